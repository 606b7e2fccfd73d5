/// <reference lib="dom" />

import {
  type Body,
  elementsToStateVectors,
  stateVectorsToElements,
  type Trail,
  type Vec3,
} from "../../../gravity/mod.ts";
import { type Camera, project } from "../../draw/camera.ts";
import { css } from "../../draw/color.ts";
import { add, clamp, length, subtract, vec3 } from "../../draw/math.ts";
import { drawText, labelSize, measureText } from "../../draw/text.ts";
import { type Chart, heaviestOf, toChart } from "./chart.ts";
import type { NamedBody } from "./read_bodies.ts";
import { drawLine, drawNight, drawPlanet, drawStar, drawTrail, FAINT_INK, toPoints } from "./space.ts";

export interface Sky {
  readonly g: number;
  readonly chart: Chart;
  readonly bodies: readonly (NamedBody & { readonly trail: Trail })[];
  /** The index of the planet that is being aimed, or -1. */
  readonly held: number;
}

const CONIC_POINTS = 120;
/** A body shines if it has this share of the heaviest one's mass. */
const STAR_SHARE = 0.05;

/** The orbit that a planet would keep if it were alone with the sun. */
function conicOf(planet: Body, sun: Body, g: number): Vec3[] {
  const state = {
    position: subtract(planet.position, sun.position),
    velocity: subtract(planet.velocity, sun.velocity),
  };
  if (length(state.position) === 0) return [];
  const options = { mu: g * (sun.mass + planet.mass) }, elements = stateVectorsToElements(state, options);
  if (elements.eccentricity === 1) return [];
  const reach = elements.eccentricity < 1 ? Math.PI : 0.99 * Math.acos(-1 / elements.eccentricity);
  return Array.from({ length: CONIC_POINTS + 1 }, (_, i) => {
    // Points crowd toward the far end, where a long ellipse turns sharply.
    const share = 2 * i / CONIC_POINTS - 1, trueAnomaly = reach * share * (1.5 - share * share / 2);
    return add(sun.position, elementsToStateVectors({ ...elements, trueAnomaly }, options).position);
  });
}

/** Writes a name on the side of the body that faces away from the crowded middle of the chart. */
function drawName(context: CanvasRenderingContext2D, camera: Camera, body: NamedBody, at: Vec3, radius: number): void {
  const spot = project(camera, at), middle = project(camera, vec3(0, 0, 0)), size = 0.85 * labelSize(context);
  if (!spot || !middle) return;
  const name = body.name.slice(0, 24), gap = radius * spot.scale + 0.6 * size;
  const angle = Math.atan2(spot.y - middle.y, spot.x - middle.x), halfWidth = measureText(name, size) / 2;
  const x = clamp(spot.x + (gap + halfWidth) * Math.cos(angle), halfWidth + 2, context.canvas.width - halfWidth - 2);
  const y = spot.y + (gap + size / 2) * clamp(2 * Math.sin(angle), -1, 1) + size / 2;
  drawText(context, name, x, y, { size, color: css(body.color), align: "center", halo: "rgba(6,8,18,0.7)" });
}

export function drawSky(context: CanvasRenderingContext2D, camera: Camera, { g, chart, bodies, held }: Sky): void {
  const place = (point: Vec3): Vec3 => toChart(chart, point), sun = heaviestOf(bodies);
  const isStar = ({ mass }: Body): boolean => mass > STAR_SHARE * sun.mass;
  const hasOneStar = bodies.filter(isStar).length === 1;
  drawNight(context);
  bodies.forEach((body, i) => {
    if (hasOneStar && body !== sun) {
      drawLine(
        context,
        camera,
        conicOf(body, sun, g).map(place),
        css(body.color, i === held ? 0.9 : 0.2),
        i === held ? 1.4 : 0.8,
      );
    }
    drawTrail(context, camera, toPoints(body.trail.points).map(place), body.color, 1.8);
  });
  // Sizes only hint at the masses: to scale, no planet would cover a pixel.
  const radiusOf = ({ mass }: Body): number => 0.01 + 0.04 * (mass / sun.mass || 0) ** 0.14;
  for (const body of bodies) {
    const position = place(body.position), radius = radiusOf(body);
    if (isStar(body)) drawStar(context, camera, position, radius, body.color);
    else drawPlanet(context, camera, { position, radius, color: body.color }, place(sun.position));
  }
  for (const body of bodies) {
    if (body !== sun || !hasOneStar) drawName(context, camera, body, place(body.position), radiusOf(body));
  }
  const size = labelSize(context), note = chart.squeezed ? "Distances on a logarithmic scale" : "";
  drawText(context, note, 1.5 * size, context.canvas.height - 1.5 * size, { size: 0.85 * size, color: FAINT_INK });
}
