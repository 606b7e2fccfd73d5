// Finds the pairs of bodies that touch or nearly do, and how hard the forces press them together.

import type { System } from "../_bodies/system.ts";
import { type SolidSystem, yieldOf } from "./impacts.ts";
import { scaled } from "./sweep.ts";
import { buildSweepTree, touchingPairs } from "./sweep_tree.ts";

/** Bodies are near if the gap between them is under this share of their radii; in a coarse step, up to the second. */
const NEAR = 0.05, WIDEST_NEAR = 0.4;
/** Two bodies that overlap by more than this share of their radii were placed so, and are not pushed apart. */
const DEEP = 0.1;
/** In a heap, blows drive bodies deeper. It was placed so only if over this share of its pairs are this deep. */
const DEEP_SHARE = 0.05, DEEP_IN_HEAP = 0.35;
/** A heap has more near pairs than this, and no fewer than it has bodies. */
const HEAP_PAIRS = 16;

/** Bodies that are joined by near pairs. */
export interface Island {
  /** The lowest index among them. */
  readonly first: number;
  /** The largest acceleration of one of them relative to another, roughly. It sets the scale of what counts as slow. */
  weight: number;
  bodies: number;
  pairs: number;
  /** How many of those overlap too deeply even for a heap. */
  deepPairs: number;
  /** Whether the forces press some pair together. */
  isPressed: boolean;
}

export interface NearPair {
  readonly first: number;
  readonly second: number;
  /** The share of a push that each takes. */
  readonly firstYield: number;
  readonly secondYield: number;
  /** The sum of their radii. */
  readonly reach: number;
  readonly island: Island;
  /** The unit vector from the first to the second, and the gap between them, which is negative for an overlap. */
  x: number;
  y: number;
  z: number;
  gap: number;
}

/** Takes a pair's direction and gap from the present positions. */
export function measure(pair: NearPair, positions: Float64Array): void {
  const i = 3 * pair.first, j = 3 * pair.second;
  const x = positions[j] - positions[i],
    y = positions[j + 1] - positions[i + 1],
    z = positions[j + 2] - positions[i + 2];
  const distance = Math.sqrt(x * x + y * y + z * z), share = distance > 0 ? 1 / distance : 0;
  pair.x = x * share;
  pair.y = y * share;
  pair.z = z * share;
  pair.gap = distance - pair.reach;
}

/** The second body's vector less the first's, along the line from the first to the second. */
export function along({ first, second, x, y, z }: NearPair, vectors: Float64Array): number {
  const i = 3 * first, j = 3 * second;
  return (vectors[j] - vectors[i]) * x + (vectors[j + 1] - vectors[i + 1]) * y + (vectors[j + 2] - vectors[i + 2]) * z;
}

function differenceSquared(vectors: Float64Array, first: number, second: number): number {
  const i = 3 * first, j = 3 * second;
  const x = vectors[j] - vectors[i], y = vectors[j + 1] - vectors[i + 1], z = vectors[j + 2] - vectors[i + 2];
  return x * x + y * y + z * z;
}

/** The acceleration of the gap that comes from the one body sliding past the other. */
export function centrifugalOf(pair: NearPair, velocities: Float64Array): number {
  const parting = along(pair, velocities), distance = pair.reach + pair.gap;
  // Head on, rounding can leave this below zero, which would pass for a force that presses the two together.
  const sliding2 = differenceSquared(velocities, pair.first, pair.second) - parting * parting;
  return distance > 0 && sliding2 > 0 ? sliding2 / distance : 0;
}

/** How fast the closing speed grows. */
export function pressOf(pair: NearPair, { velocities, accelerations }: System): number {
  return -along(pair, accelerations) - centrifugalOf(pair, velocities);
}

export function isHeap({ pairs, bodies }: Island): boolean {
  return pairs > HEAP_PAIRS && pairs >= bodies;
}

/** The overlap that may be mended by pushing the bodies apart; or 0. */
export function mendableOverlap({ gap, reach, island }: NearPair): number {
  const isMendable = isHeap(island)
    ? island.deepPairs <= DEEP_SHARE * island.pairs && gap > -reach
    : gap > -DEEP * reach;
  return gap < 0 && isMendable ? -gap : 0;
}

/** For each body, the lowest index among those that it is joined to (a union-find). */
function findRoots(count: number, indices: Int32Array): Int32Array {
  const roots = new Int32Array(count);
  for (let body = 0; body < count; body++) roots[body] = body;
  const rootOf = (body: number): number => {
    while (roots[body] !== body) body = roots[body] = roots[roots[body]];
    return body;
  };
  for (let i = 0; i < indices.length; i += 2) {
    const a = rootOf(indices[i]), b = rootOf(indices[i + 1]);
    roots[Math.max(a, b)] = Math.min(a, b);
  }
  for (let body = 0; body < count; body++) roots[body] = roots[roots[body]];
  return roots;
}

/** The pairs of spheres that touch, as two indices each. If they overlap too much for that, it is none, so none rests. */
function listNear(origins: Float64Array, radii: Float64Array, pinned: ReadonlySet<number>): Int32Array {
  for (const pairsPerBody of [8, 64]) {
    const tree = buildSweepTree({ origins, radii }, { pinned, mustClose: false, pairsPerBody });
    const indices = touchingPairs(tree);
    if (indices.length < tree.found.length) return indices;
  }
  return new Int32Array(0);
}

/** The near pairs of every island in which some pair is pressed together, by `system.accelerations`. */
export function findNearPairs({ system, radii }: SolidSystem, near = NEAR): NearPair[] {
  const { positions, accelerations, pinned } = system;
  const indices = listNear(positions, scaled(radii, 1 + near), pinned);
  if (indices.length === 0) return [];

  const roots = findRoots(radii.length, indices), islands = new Array<Island>(radii.length);
  const pairs: NearPair[] = [];
  for (let i = 0; i < indices.length; i += 2) {
    const first = indices[i], second = indices[i + 1], reach = radii[first] + radii[second];
    const island = islands[roots[first]] ??= {
      first: roots[first],
      weight: 0,
      bodies: 1,
      pairs: 0,
      deepPairs: 0,
      isPressed: false,
    };
    island.pairs++;
    const firstYield = yieldOf(system, first, second), secondYield = yieldOf(system, second, first);
    const pair = { first, second, firstYield, secondYield, reach, island, x: NaN, y: NaN, z: NaN, gap: NaN };
    measure(pair, positions);
    if (pair.gap < -DEEP_IN_HEAP * reach) island.deepPairs++;
    island.isPressed ||= pressOf(pair, system) > 0;
    pairs.push(pair);
  }
  for (let body = 0; body < roots.length; body++) {
    if (roots[body] === body) continue;
    const island = islands[roots[body]];
    island.bodies++;
    island.weight = Math.max(island.weight, Math.sqrt(differenceSquared(accelerations, body, roots[body])));
  }
  return pairs.filter(({ island }) => island.isPressed);
}

/** The same for a step of `h`, which in a heap takes in the pairs that one kick could bring together. */
export function findNearPairsFor(solids: SolidSystem, h: number): NearPair[] {
  const pairs = findNearPairs(solids);
  let near = 0;
  for (const { island, reach } of pairs) if (isHeap(island)) near = Math.max(near, island.weight * h * h / (2 * reach));
  return near > 2 * NEAR ? findNearPairs(solids, Math.min(near, WIDEST_NEAR)) : pairs;
}
