// Finds the pairs of bodies that touch or nearly do, and how hard the forces press them together.

import type { System } from "../_bodies/system.ts";
import { type SolidSystem, yieldOf } from "./impacts.ts";
import { scaled } from "./sweep.ts";
import { buildSweepTree, touchingPairs } from "./sweep_tree.ts";

/** Bodies are near if the gap between them is under this share of their radii. */
const NEAR = 0.05;
/** Outside a heap, bodies that overlap by more than this share of their radii were placed so, and are not pushed apart. */
const DEEPEST_MENDED = 0.1;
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
  return distance > 0 ? (differenceSquared(velocities, pair.first, pair.second) - parting * parting) / distance : 0;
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
  return gap < 0 && (gap > -DEEPEST_MENDED * reach || (isHeap(island) && gap > -reach)) ? -gap : 0;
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

/** The near pairs of every island in which some pair is pressed together, by `system.accelerations`. */
export function findNearPairs({ system, radii }: SolidSystem): NearPair[] {
  const { positions, accelerations, pinned } = system;
  const spheres = { origins: positions, radii: scaled(radii, 1 + NEAR) };
  const indices = touchingPairs(buildSweepTree(spheres, { pinned, mustClose: false }));
  if (indices.length === 0) return [];

  const roots = findRoots(radii.length, indices), islands = new Array<Island>(radii.length);
  const pairs: NearPair[] = [];
  for (let i = 0; i < indices.length; i += 2) {
    const first = indices[i], second = indices[i + 1], reach = radii[first] + radii[second];
    const island = islands[roots[first]] ??= { first: roots[first], weight: 0, bodies: 1, pairs: 0, isPressed: false };
    island.pairs++;
    const firstYield = yieldOf(system, first, second), secondYield = yieldOf(system, second, first);
    const pair = { first, second, firstYield, secondYield, reach, island, x: NaN, y: NaN, z: NaN, gap: NaN };
    measure(pair, positions);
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
