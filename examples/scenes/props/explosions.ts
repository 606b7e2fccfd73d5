// What a blast looks like: a ring along the ground, a ball of fire that turns to smoke, and sparks.

import type { BlastExplodeEvent, Vec3 } from "../../../tint/mod.ts";
import { hex, mixColors } from "../../draw/color.ts";
import { addScaled, clamp, normalize, randomAt, scale, smoothstep, vec3 } from "../../draw/math.ts";
import type { Model } from "../../draw/render.ts";
import { lathe, sphere } from "../../draw/shapes.ts";

/** How long a blast stays in sight. */
export const SMOKE_SECONDS = 1.1;
const FIRE_SECONDS = 0.5, RING_SECONDS = 0.35, SPARK_SECONDS = 0.7;
const PUFF = sphere(1, 16), SPARK = sphere(1, 6), RING = lathe([[1, 0], [0.8, 0]], 48);
const RING_OPACITY = Float32Array.from(
  { length: RING.positions.length / 3 },
  (_, i) => i < RING.positions.length / 6 ? 1 : 0,
);
const BLACK = hex(0x000000), SMOKE = hex(0x6c6a70), YELLOW = hex(0xffd23c), RED = hex(0xe83a08);

/** Directions into the upper half of the sky, of uneven lengths, that are always the same for one blast. */
function scatter({ time }: BlastExplodeEvent, count: number): Vec3[] {
  return Array.from({ length: count }, (_, i) => {
    const [x, y, z, reach] = [0, 1, 2, 3].map((part) => randomAt(Math.round(1000 * time) + count, 4 * i + part));
    return scale(normalize(vec3(x - 0.5, 0.7 * y, z - 0.5)), 0.3 + 0.7 * reach);
  });
}

/** The outer puffs cool first, so the fire has a yellow heart. */
function puffModels(explosion: BlastExplodeEvent, age: number): Model[] {
  const { center, radius } = explosion.blast, spread = 1.5 * radius * (1 - Math.exp(-11 * age - 0.2));
  const middle = addScaled(center, vec3(-0.8, 2.4, -0.5), age), left = smoothstep(SMOKE_SECONDS, 0.25, age);
  return scatter(explosion, 22).map((way) => {
    const reach = Math.hypot(way.x, way.y, way.z), cooled = age / FIRE_SECONDS + 0.9 * (reach - 0.6);
    const sooty = smoothstep(0.7, 1.2, cooled), flame = mixColors(YELLOW, RED, clamp(1.3 * cooled));
    return {
      mesh: PUFF,
      pose: { position: addScaled(middle, way, 0.36 * spread), scale: spread * left * (0.24 - 0.14 * reach) },
      color: mixColors(mixColors(flame, BLACK, 0.35), SMOKE, sooty),
      glow: mixColors(flame, BLACK, 0.15 + 0.85 * sooty),
      gloss: 0,
      castsShadow: false,
    };
  });
}

function sparkModels(explosion: BlastExplodeEvent, age: number): Model[] {
  return scatter(explosion, 16).map((way) => {
    const position = addScaled(addScaled(explosion.blast.center, way, 12 * age), vec3(0, -6, 0), age * age);
    const pose = { position, scale: 0.09 * (1 - age / SPARK_SECONDS) };
    return { mesh: SPARK, pose, color: RED, glow: YELLOW, castsShadow: false };
  });
}

function ringModel({ blast: { center, radius } }: BlastExplodeEvent, age: number): Model {
  const life = age / RING_SECONDS, pose = { position: { ...center, y: 0.05 }, scale: radius * Math.sqrt(life) };
  return { mesh: RING, pose, glow: YELLOW, opacity: RING_OPACITY.map((opacity) => opacity * (1 - life * life)) };
}

export function explosionModels(explosion: BlastExplodeEvent, time: number): Model[] {
  const age = Math.max(0, time - explosion.time);
  return [
    ...puffModels(explosion, age),
    ...age < SPARK_SECONDS ? sparkModels(explosion, age) : [],
    ...age < RING_SECONDS ? [ringModel(explosion, age)] : [],
  ];
}
