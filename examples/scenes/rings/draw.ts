// Draws the planet, its moons, and the ring as points of light, which the planet hides and shades.

/// <reference lib="dom" />

import type { SwarmWithRadii, Vec3 } from "../../../gravity/mod.ts";
import type { Camera } from "../../draw/camera.ts";
import { hex, mixColors } from "../../draw/color.ts";
import { addScaled, length, normalize, subtract, vec3 } from "../../draw/math.ts";
import { scratch } from "../../draw/render/scratch.ts";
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

const lendColors = scratch(Float32Array);

/** Gives each particle a colour by its distance, dims it in the planet's shadow, and hides it behind the planet. */
function paintParticles(rings: Rings, positions: Float32Array, center: Vec3, eye: Vec3): Float32Array {
  const { swarm, count, innerRadius, outerRadius } = rings, colors = lendColors(positions.length);
  // The loop runs over every particle in every frame, so all that it reads is put in plain constants first.
  const { x: centerX, y: centerY, z: centerZ } = center, { x: sunX, y: sunY, z: sunZ } = TO_SUN;
  const { x: eyeX, y: eyeY, z: eyeZ } = subtract(eye, center), eye2 = eyeX ** 2 + eyeY ** 2 + eyeZ ** 2;
  const size2 = swarm.radii[0] ** 2, full = TOTAL_LIGHT / count, perWidth = 1 / (outerRadius - innerRadius);
  const { r, g, b } = INNER, towardR = OUTER.r - r, towardG = OUTER.g - g, towardB = OUTER.b - b;
  for (let i = 0; i < positions.length; i += 3) {
    const x = positions[i] - centerX, y = positions[i + 1] - centerY, z = positions[i + 2] - centerZ;
    const distance2 = x * x + y * y + z * z, sunward = x * sunX + y * sunY + z * sunZ;
    // The line of sight passes the centre at a squared distance of eye2 − ahead² / range2.
    const toward = x * eyeX + y * eyeY + z * eyeZ, ahead = eye2 - toward, range2 = eye2 - 2 * toward + distance2;
    // The rarer condition comes first in each, since the other is a coin toss that the processor cannot predict.
    const isHidden = ahead * ahead > (eye2 - size2) * range2 && ahead < range2 && ahead > 0;
    const isShaded = distance2 - sunward * sunward < size2 && sunward < 0;
    const light = isHidden ? 0 : isShaded ? SHADE * full : full;
    const outward = (Math.sqrt(distance2) - innerRadius) * perWidth;
    const share = outward < 0 ? 0 : outward > 1 ? 1 : outward;
    colors[i] = light * (r + share * towardR);
    colors[i + 1] = light * (g + share * towardG);
    colors[i + 2] = light * (b + share * towardB);
  }
  return colors;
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
  const particles = positions.subarray(3 * first), colors = paintParticles(rings, particles, center, camera.position);
  drawStarlight(context, camera, { positions: particles, colors, glow: 0.14 });

  const size = labelSize(context), lost = (rings.count + first - masses.length).toLocaleString("en");
  const caption = `${Math.floor(rings.orbits)} orbits, ${lost} particles swept up`;
  drawText(context, caption, size, context.canvas.height - size, { size, color: FAINT_INK });
}
