// Resting contact under the adaptive integrator. For one step, each pair at rest pushes apart with a force of constant
// size along the line between their centres. That is exact for a body that lies still or slides evenly, and for others
// the step is cut until the gap keeps to what was planned.

import { getVector, type System } from "../_bodies/system.ts";
import type { SolidSystem } from "./impacts.ts";
import { along, centrifugalOf, mendableOverlap, type NearPair, pressOf } from "./near_pairs.ts";
import { solvePushes } from "./pushes.ts";

/** A hop is too low to follow below this share of the smaller radius, or this share of the two radii. */
const LOWEST_HOP = 1e-4, LOWEST_HOP_OF_REACH = 1e-8;
/** So is one that is slower than this share of the outward speed that sliding gives in one step. */
const SKIMMING = 1 / 8;
/** The share of the lowest hop by which a gap may stray from the plan in one step. */
const STRAY = 0.25;
/** The pushes are worked out to this share of the forces, or for this many rounds. */
const TOLERANCE = 1e-11, ROUNDS = 256;

/** A pair at rest, and the plan for its gap: `pair.gap + parting × t + bend × t² / 2`, with t counted as positive. */
export interface Support {
  readonly pair: NearPair;
  /** The height of the lowest hop that counts as a bounce. */
  readonly height: number;
  readonly parting: number;
  readonly bend: number;
  /** The acceleration with which the two push each other apart. */
  readonly push: number;
}

/** How far rounding can put a pair's gap out. */
function roundingOf({ second, reach }: NearPair, positions: Float64Array): number {
  const { x, y, z } = getVector(positions, second), farthest = Math.max(Math.abs(x), Math.abs(y), Math.abs(z));
  return 2 * Number.EPSILON * (farthest + reach);
}

/** The height of the lowest hop that counts as a bounce, in a call of `dt` whose steps may be up to `longest`. */
function lowestHopOf(pair: NearPair, { system, radii }: SolidSystem, dt: number, longest: number): number {
  const { first, second, reach, island: { weight } } = pair;
  const bySize = Math.max(LOWEST_HOP * Math.min(radii[first], radii[second]), LOWEST_HOP_OF_REACH * reach);
  // Collisions are sought along the chord of a step, which for a sliding body dips into the ground. Closing in on a
  // landing that is far slower than that dip would take thousands of steps.
  const skimming = SKIMMING * Math.min(centrifugalOf(pair, system.velocities), weight) *
    Math.min(Math.abs(dt), longest);
  // A hop that outlasts the call is never too low for its size.
  return Math.max(
    Math.min(bySize, weight * dt * dt),
    skimming * skimming / (2 * weight),
    32 * roundingOf(pair, system.positions),
  );
}

/**
 * Finds which of the `near` pairs rest, and holds them up for a step of `h` within a call of `dt`: stops them from
 * closing, and adds their pushes to `system.accelerations`.
 */
export function supportPairs(
  solids: SolidSystem,
  near: readonly NearPair[],
  h: number,
  dt: number,
  longest: number,
): Support[] {
  const { system } = solids, { positions, velocities, accelerations } = system, sign = Math.sign(h), time = Math.abs(h);
  const pairs = near.filter((pair) => {
    const speed = along(pair, velocities);
    return Math.max(pair.gap, 0) + speed * speed / (2 * pair.island.weight) <= lowestHopOf(pair, solids, dt, longest);
  });
  if (!pairs.some((pair) => pressOf(pair, system) > 0)) return [];

  // Each gap is to be closed, and each overlap mended, by the end of the step.
  const heights = pairs.map((pair) => lowestHopOf(pair, solids, dt, longest));
  const gaps = pairs.map((pair, i) => {
    if (Math.abs(pair.gap) <= roundingOf(pair, positions)) return 0;
    return pair.gap > 0
      ? pair.gap
      : -Math.min(mendableOverlap(pair), STRAY * heights[i], pair.island.weight * h * h / 8);
  });
  solvePushes(pairs, gaps.map((gap) => -Math.max(gap, 0) / time), velocities, sign, {
    tolerance: TOLERANCE * time,
    rounds: ROUNDS,
  });
  const partings = pairs.map((pair) => sign * along(pair, velocities));
  const least = pairs.map((pair, i) => -2 * (gaps[i] / time + partings[i]) / time - centrifugalOf(pair, velocities));
  const pushes = solvePushes(pairs, least, accelerations, 1, { tolerance: TOLERANCE, rounds: ROUNDS });
  return pairs.map((pair, i) => {
    return { pair, height: heights[i], parting: partings[i], bend: -pressOf(pair, system), push: pushes[i] };
  });
}

/** Sets `line` to the vector from the first body to the second, when they have moved by `offsets`. Returns its length. */
function lineOf({ first, second }: NearPair, positions: Float64Array, offsets: Float64Array, line: number[]): number {
  for (let axis = 0, i = 3 * first, j = 3 * second; axis < 3; axis++, i++, j++) {
    line[axis] = positions[j] - positions[i] + (offsets[j] - offsets[i]);
  }
  return Math.sqrt(line[0] * line[0] + line[1] * line[1] + line[2] * line[2]);
}

/** Returns a function that adds the pushes to the accelerations `out`, when the bodies have moved by `offsets`. */
export function supportForces(
  { positions }: System,
  supports: readonly Support[],
): (offsets: Float64Array, out: Float64Array) => void {
  const line = [0, 0, 0];
  return (offsets, out) => {
    for (const { pair, push } of supports) {
      const share = push / (lineOf(pair, positions, offsets, line) || Infinity);
      for (let axis = 0; axis < 3; axis++) {
        out[3 * pair.first + axis] -= line[axis] * share * pair.firstYield;
        out[3 * pair.second + axis] += line[axis] * share * pair.secondYield;
      }
    }
  };
}

/** The furthest that a gap strays from its plan in a step of `time` that ends at `offsets`, over what is allowed. */
export function strayOf(
  { positions }: System,
  supports: readonly Support[],
  offsets: Float64Array,
  time: number,
): number {
  const line = [0, 0, 0];
  let worst = 0;
  for (const { pair, height, parting, bend, push } of supports) {
    const gap = lineOf(pair, positions, offsets, line) - pair.reach;
    const planned = pair.gap + (parting + bend * time / 2) * time;
    // Bodies that do not push are free to part.
    worst = Math.max(worst, (push > 0 ? Math.abs(gap - planned) : Math.min(planned, 0) - gap) / (STRAY * height));
  }
  return worst;
}

/** The least speed at which any of the supported pairs would bounce. */
export function slowestHopOf(supports: readonly Support[]): number {
  return supports.reduce(
    (least, { pair, height }) => Math.min(least, Math.sqrt(2 * pair.island.weight * height)),
    Infinity,
  );
}
