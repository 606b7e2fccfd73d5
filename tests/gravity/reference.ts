// The reference integrations in data/, and plain versions of the mathematics to hold the kernel to.

import type { Body, Swarm, Vec3 } from "../../gravity/mod.ts";
import benchmarksGame from "./data/benchmarks-game-5body.json" with { type: "json" };
import figureEight from "./data/figure-eight.json" with { type: "json" };
import eccentricPair from "./data/kepler-e099.json" with { type: "json" };
import outerSolarSystem from "./data/outer-solar-system.json" with { type: "json" };
import pythagorean from "./data/pythagorean.json" with { type: "json" };
import solarSystem from "./data/solar-system.json" with { type: "json" };

export const PROBLEMS = { benchmarksGame, figureEight, eccentricPair, outerSolarSystem, pythagorean, solarSystem };

export function vec([x = 0, y = 0, z = 0]: readonly number[]): Vec3 {
  return { x, y, z };
}

export function body(mass: number, position: readonly number[] = [], velocity: readonly number[] = []): Body {
  return { mass, position: vec(position), velocity: vec(velocity) };
}

export function bodiesOf(problem: typeof solarSystem): Body[] {
  return problem.bodies.map(({ mass, position, velocity }) => body(mass, position, velocity));
}

export function distance(a: Vec3, b: Vec3): number {
  return Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
}

/** How far the worst body is from where it should be. */
export function worstMiss(bodies: readonly Body[], positions: readonly (readonly number[])[]): number {
  return Math.max(...bodies.map(({ position }, i) => distance(position, vec(positions[i]))));
}

/** Newton's law, for every `stride`th body. */
export function plainAccelerations({ masses, positions }: Swarm, { g = 1, softening = 0, stride = 1 } = {}): Vec3[] {
  const result = [];
  for (let i = 0; i < masses.length; i += stride) {
    let x = 0, y = 0, z = 0;
    for (let j = 0; j < masses.length; j++) {
      const dx = positions[3 * j] - positions[3 * i];
      const dy = positions[3 * j + 1] - positions[3 * i + 1];
      const dz = positions[3 * j + 2] - positions[3 * i + 2];
      const r = Math.sqrt(dx * dx + dy * dy + dz * dz + softening * softening);
      const weight = r > 0 ? g * masses[j] / (r * r * r) : 0;
      x += dx * weight;
      y += dy * weight;
      z += dz * weight;
    }
    result.push({ x, y, z });
  }
  return result;
}

/** The RMS and the largest of each body's error over its own acceleration, for every `stride`th body. */
export function forceError(actual: ArrayLike<number>, expected: Vec3[], stride = 1): { rms: number; worst: number } {
  let sum = 0, worst = 0;
  expected.forEach((exact, k) => {
    const i = 3 * k * stride, miss = distance(vec([actual[i], actual[i + 1], actual[i + 2]]), exact);
    const error = miss === 0 ? 0 : miss / distance(exact, vec([]));
    sum += error * error;
    worst = Math.max(worst, error);
  });
  return { rms: Math.sqrt(sum / (expected.length || 1)), worst };
}
