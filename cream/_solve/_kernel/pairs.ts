// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`.

// Finds the pairs of segments that may meet in a tick. Neighbours along a strand lie near each other, so the segments in
// their own order are the leaves of a good tree of boxes, with no sorting. Node k's children are 4k + 1 to 4k + 4.
//
// A box is two vectors, its least and its greatest corner. The fourth lane runs from 0 to 1 if anything in it moves, and
// from 1 to 0 if not, so that two still boxes never overlap.

import { Particle, PARTICLE_BYTES, particleAt, TOUCHING } from "./particle";

export const BOX_BYTES: usize = 32;
/** Segments of one strand closer than this along it, in radii, touch only because they are neighbours. */
const NEIGHBORHOOD: f64 = 3;
/** Covers the rounding of a coordinate to 32 bits. */
const ROUNDING: f32 = 1e-6;

/** The indices of two segments' first particles. */
@unmanaged
export class Pair {
  a: usize;
  b: usize;
}

export const PAIR_BYTES: usize = offsetof<Pair>();

let boxes: usize = 0, firstLeaf: usize = 0, particles: usize = 0;
let nextPair: usize = 0, pairsEnd: usize = 0;

function low(node: usize): v128 {
  return v128.load(boxes + node * BOX_BYTES);
}

function high(node: usize): v128 {
  return v128.load(boxes + node * BOX_BYTES, 16);
}

function setBox(node: usize, least: v128, greatest: v128): void {
  v128.store(boxes + node * BOX_BYTES, least);
  v128.store(boxes + node * BOX_BYTES, greatest, 16);
}

function clearBox(node: usize): void {
  setBox(node, f32x4.splat(f32.POSITIVE_INFINITY), f32x4.splat(f32.NEGATIVE_INFINITY));
}

// @inline
function overlaps(least: v128, greatest: v128, node: usize): bool {
  return i32x4.all_true(v128.and(f32x4.le(least, high(node)), f32x4.le(low(node), greatest)));
}

/** Where a particle will be after some time, seen from the first particle. */
// @inline
function positionAfter(p: Particle, time: f64): v128 {
  const origin = particleAt(particles);
  return f32x4(
    <f32> (p.x + p.vx * time - origin.x),
    <f32> (p.y + p.vy * time - origin.y),
    <f32> (p.z + p.vz * time - origin.z),
    0,
  );
}

function boxSegment(node: usize, a: Particle, pad: f64, time: f64, substeps: f64): void {
  const b = a.next, moves: f32 = a.heldSubsteps < substeps || b.heldSubsteps < substeps ? 1 : 0;
  const a0 = positionAfter(a, 0), a1 = positionAfter(a, time), b0 = positionAfter(b, 0), b1 = positionAfter(b, time);
  const margin = f32x4.add(
    f32x4.splat(<f32> (0.5 * a.material.reach + pad)),
    f32x4.mul(f32x4.abs(a0), f32x4.splat(ROUNDING)),
  );
  const least = f32x4.sub(f32x4.pmin(f32x4.pmin(a0, a1), f32x4.pmin(b0, b1)), margin);
  const greatest = f32x4.add(f32x4.pmax(f32x4.pmax(a0, a1), f32x4.pmax(b0, b1)), margin);
  setBox(node, f32x4.replace_lane(least, 3, 1 - moves), f32x4.replace_lane(greatest, 3, moves));
}

/** Fills in the levels above `count` leaves. */
function buildTree(count: usize): void {
  for (let first = firstLeaf; first > 0; count >>= 2) {
    while (count & 3) clearBox(first + count++);
    first = (first - 1) >> 2;
    for (let node = first; node < first + (count >> 2); node++) {
      const child = node * 4 + 1;
      setBox(
        node,
        f32x4.pmin(f32x4.pmin(low(child), low(child + 1)), f32x4.pmin(low(child + 2), low(child + 3))),
        f32x4.pmax(f32x4.pmax(high(child), high(child + 1)), f32x4.pmax(high(child + 2), high(child + 3))),
      );
    }
  }
}

// @inline
function addPair(leafA: usize, leafB: usize): void {
  const a = particleAt(particles + (leafA - firstLeaf) * PARTICLE_BYTES);
  const b = particleAt(particles + (leafB - firstLeaf) * PARTICLE_BYTES);
  if (a.strand == b.strand) {
    const ahead = b.along - a.along;
    if ((ahead > 0 ? ahead - a.rest : -ahead - b.rest) < NEIGHBORHOOD * a.material.radius) return;
  }
  if (nextPair == pairsEnd) return;
  const pair = changetype<Pair>(nextPair);
  pair.a = leafA - firstLeaf;
  pair.b = leafB - firstLeaf;
  nextPair += PAIR_BYTES;
}

/** Pairs the leaves under two overlapping nodes of one level, where `a` is not after `b`. */
function pairNodes(a: usize, b: usize): void {
  const firstA = a * 4 + 1, firstB = b * 4 + 1;
  for (let i = firstA; i < firstA + 4 && nextPair < pairsEnd; i++) {
    const least = low(i), greatest = high(i);
    let hits = i32(overlaps(least, greatest, firstB)) | i32(overlaps(least, greatest, firstB + 1)) << 1 |
      i32(overlaps(least, greatest, firstB + 2)) << 2 | i32(overlaps(least, greatest, firstB + 3)) << 3;
    if (a == b) hits &= -1 << <i32> (i - firstA);
    for (; hits != 0; hits &= hits - 1) {
      if (i >= firstLeaf) addPair(i, firstB + ctz(hits));
      else pairNodes(i, firstB + ctz(hits));
    }
  }
}

/**
 * Lists the pairs whose sweeps over `time`, padded by their reach and by `pad`, overlap, the earlier segment first, and
 * returns where the list ends. `tree` needs room for three times as many boxes as there are particles, and for 16 more.
 */
export function findPairs(
  first: usize,
  end: usize,
  tree: usize,
  pairs: usize,
  limit: usize,
  pad: f64,
  time: f64,
  substeps: f64,
): usize {
  const count = (end - first) / PARTICLE_BYTES;
  boxes = tree;
  particles = first;
  nextPair = pairs;
  pairsEnd = limit;
  firstLeaf = 1;
  while (firstLeaf * 3 + 1 < count) firstLeaf = firstLeaf * 4 + 1;

  for (let i: usize = 0; i < count; i++) {
    const p = particleAt(first + i * PARTICLE_BYTES);
    if (p.rest > 0) boxSegment(firstLeaf + i, p, pad, time, substeps);
    else clearBox(firstLeaf + i);
  }
  buildTree(count);
  pairNodes(0, 0);
  return nextPair;
}

/** Sets `touch` on each obstacle, from `obstacles` on, that is paired with a segment moving faster than `speed`. */
export function markDisturbed(first: usize, obstacles: usize, pairs: usize, end: usize, speed: f64): void {
  for (let at = pairs; at < end; at += PAIR_BYTES) {
    const pair = changetype<Pair>(at), b = first + pair.b * PARTICLE_BYTES;
    if (b < obstacles) continue;
    const a = particleAt(first + pair.a * PARTICLE_BYTES);
    if (abs(a.vx) + abs(a.vy) + abs(a.vz) > speed) particleAt(b).touch = TOUCHING;
  }
}
