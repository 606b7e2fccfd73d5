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
import { add, length, subtract } from "../../draw/math.ts";
import {
  drawLine,
  drawNight,
  drawPlanet,
  drawStar,
  drawTrail,
  FAINT_INK,
  INK,
  pixelUnit,
  toPoints,
} from "../../draw/space.ts";
import { drawText, labelSize } from "../../draw/text.ts";
import type { Pointer } from "../../scene.ts";
import { type Chart, heaviestOf, toChart } from "./chart.ts";
import type { Grip } from "./fling.ts";
import { drawNames } from "./names.ts";
import type { NamedBody } from "./read_bodies.ts";

export interface Sky {
  readonly g: number;
  readonly chart: Chart;
  readonly bodies: readonly (NamedBody & { readonly trail: Trail })[];
  readonly grip?: Grip;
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

/** Whether another planet pulls it harder than the sun does, so that it keeps no orbit around the sun. */
function isMoon(body: Body, sun: Body, bodies: readonly Body[]): boolean {
  const pull = (other: Body): number => other.mass / length(subtract(other.position, body.position)) ** 2;
  return bodies.some((other) => other !== body && other.mass > body.mass && pull(other) > pull(sun));
}

/** A ring around the planet that is held, and a line to the pointer. */
function drawAim(context: CanvasRenderingContext2D, camera: Camera, planet: Vec3, pointer: Pointer): void {
  const spot = project(camera, planet), unit = pixelUnit(context);
  if (!spot) return;
  const angle = Math.atan2(pointer.y - spot.y, pointer.x - spot.x);
  context.beginPath();
  context.arc(spot.x, spot.y, 10 * unit, angle, angle + 2 * Math.PI);
  context.lineTo(pointer.x, pointer.y);
  Object.assign(context, { strokeStyle: INK, lineWidth: unit });
  context.stroke();
}

export function drawSky(context: CanvasRenderingContext2D, camera: Camera, sky: Sky, pointer?: Pointer): void {
  const { g, chart, bodies } = sky, held = sky.grip?.index;
  const place = (point: Vec3): Vec3 => toChart(chart, point), sun = heaviestOf(bodies);
  const isStar = ({ mass }: Body): boolean => mass > STAR_SHARE * sun.mass;
  const hasOneStar = bodies.filter(isStar).length === 1;
  drawNight(context);
  bodies.forEach((body, i) => {
    if (hasOneStar && body !== sun && !isMoon(body, sun, bodies)) {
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
  drawNames(
    context,
    camera,
    bodies.map((body) => {
      return { name: body.name, color: css(body.color), position: place(body.position), radius: radiusOf(body) };
    }),
  );
  if (pointer && held !== undefined) drawAim(context, camera, place(bodies[held].position), pointer);
  const size = labelSize(context), note = chart.squeezed ? "Distances on a logarithmic scale" : "";
  drawText(context, note, 1.5 * size, context.canvas.height - 1.5 * size, { size: 0.85 * size, color: FAINT_INK });
}
