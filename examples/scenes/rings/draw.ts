// Draws the planet, its moons, and the ring as points of light, which the planet hides and shades.

/// <reference lib="dom" />

import type { SwarmWithRadii, Vec3 } from "../../../gravity/mod.ts";
import type { Camera } from "../../draw/camera.ts";
import { hex, mixColors } from "../../draw/color.ts";
import { addScaled, clamp, dot, length, normalize, subtract, vec3 } from "../../draw/math.ts";
import { drawNight, drawPlanet, FAINT_INK } from "../../draw/space.ts";
import { drawStarlight } from "../../draw/starlight.ts";
import { drawText, labelSize } from "../../draw/text.ts";

export interface Rings {
  /** The planet, then its moons, and then the particles, which are massless. */
  readonly swarm: SwarmWithRadii<Float32Array>;
  /** How many particles there were at the start. */
  readonly count: number;
  readonly orbits: number;
  readonly innerRadius: number;
  readonly outerRadius: number;
}

const TO_SUN = normalize(vec3(-0.8, 0.22, 0.55));
const PLANET = hex(0xd9a866), MOON = hex(0xe8f0ff), INNER = hex(0xffc488), OUTER = hex(0x9cc4ff);
/** The light of the whole ring, and the share of it that is left in the planet's shadow. */
const TOTAL_LIGHT = 170_000, SHADE = 0.1;

let colors = new Float32Array();

/** Gives each particle a colour by its distance, dims it in the planet's shadow, and hides it behind the planet. */
function paintParticles(rings: Rings, first: number, center: Vec3, eye: Vec3): Float32Array {
  const { swarm: { positions, radii }, count, innerRadius, outerRadius } = rings, size2 = radii[0] ** 2;
  if (colors.length < positions.length) colors = new Float32Array(positions.length);
  const view = subtract(eye, center), view2 = dot(view, view);
  for (let i = 3 * first; i < positions.length; i += 3) {
    const x = positions[i] - center.x, y = positions[i + 1] - center.y, z = positions[i + 2] - center.z;
    const distance2 = x * x + y * y + z * z, sunward = x * TO_SUN.x + y * TO_SUN.y + z * TO_SUN.z;
    // The line of sight passes the centre at a squared distance of view2 − ahead² / range2.
    const toward = x * view.x + y * view.y + z * view.z,
      ahead = view2 - toward,
      range2 = view2 - 2 * toward + distance2;
    const isHidden = ahead < range2 && ahead > 0 && ahead * ahead > (view2 - size2) * range2;
    const isShaded = sunward < 0 && distance2 - sunward * sunward < size2;
    const light = (isHidden ? 0 : isShaded ? SHADE : 1) * TOTAL_LIGHT / count;
    const share = clamp((Math.sqrt(distance2) - innerRadius) / (outerRadius - innerRadius));
    colors[i] = light * (INNER.r + share * (OUTER.r - INNER.r));
    colors[i + 1] = light * (INNER.g + share * (OUTER.g - INNER.g));
    colors[i + 2] = light * (INNER.b + share * (OUTER.b - INNER.b));
  }
  return colors.subarray(3 * first, positions.length);
}

export function drawRings(context: CanvasRenderingContext2D, camera: Camera, rings: Rings): void {
  const { masses, positions, radii } = rings.swarm, first = masses.includes(0) ? masses.indexOf(0) : masses.length;
  const worlds = Array.from({ length: first }, (_, i) => ({
    position: vec3(positions[3 * i], positions[3 * i + 1], positions[3 * i + 2]),
    radius: radii[i],
    color: i === 0 ? PLANET : mixColors(MOON, PLANET, 0.1 * i),
  }));
  const center = worlds[0].position, depthOf = (position: Vec3) => length(subtract(position, camera.position));
  drawNight(context, 200);
  for (const world of worlds.toSorted((a, b) => depthOf(b.position) - depthOf(a.position))) {
    drawPlanet(context, camera, world, addScaled(world.position, TO_SUN, 1));
  }
  const particles = {
    positions: positions.subarray(3 * first),
    colors: paintParticles(rings, first, center, camera.position),
  };
  drawStarlight(context, camera, { ...particles, glow: 0.14 });

  const size = labelSize(context), lost = (rings.count + first - masses.length).toLocaleString("en");
  const caption = `${Math.floor(rings.orbits)} orbits, ${lost} particles swept up`;
  drawText(context, caption, size, context.canvas.height - size, { size, color: FAINT_INK });
}
