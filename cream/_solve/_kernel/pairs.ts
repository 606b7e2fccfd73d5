// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`.

// Finds the pairs of segments that may meet in a tick. Neighbours along a strand lie near each other, so the segments in
// their own order are the leaves of a good tree of boxes, with no sorting. Node k of a level has the children 4k to 4k + 3
// in the level below. The pairs of nodes that overlap are listed one level at a time, from the root down.

import { narrow, setLanes } from "./lanes";
import { Particle, PARTICLE_BYTES, particleAt, plus, TOUCHING } from "./particle";

/**
 * The boxes of four siblings make a group, in which each field is a vector with a lane for each. Besides the corners there
 * is a mask of whether anything in the box moves, and the first node of its level that it is paired with.
 */
export const GROUP_BYTES: usize = 128;
const LOW: usize = 0, HIGH: usize = 48, MOVES: usize = 96, FIRST_PARTNER: usize = 112;
/** Segments of one strand closer than this along it, in radii, touch only because they are neighbours. */
const NEIGHBORHOOD: f64 = 3;
/** Covers the rounding of a coordinate to 32 bits. */
const ROUNDING: f32 = 1e-6;

/** The indices of two segments' first particles, or of two nodes. */
@unmanaged
export class Pair {
  a: usize;
  b: usize;
}

export const PAIR_BYTES: usize = offsetof<Pair>();

/** Whether two segments are so near along one strand that they always touch. */
// @inline
function areNeighbors(a: Particle, b: Particle): bool {
  if (a.detail.strand != b.detail.strand) return false;
  const ahead = b.detail.along - a.detail.along;
  return (ahead > 0 ? ahead - a.rest : -ahead - b.rest) < NEIGHBORHOOD * a.material.radius;
}

/** The address of a node's lane in the first field of its group. */
// @inline
function laneOf(level: usize, node: usize): usize {
  return level + (node >> 2) * GROUP_BYTES + (node & 3) * 4;
}

// @inline
function storeCorner(at: usize, corner: v128): void {
  v128.store32_lane(at, corner, 0);
  v128.store32_lane(at + 16, corner, 1);
  v128.store32_lane(at + 32, corner, 2);
}

/** Empties the boxes of the nodes from `node` up to `end`. */
function clearLanes(level: usize, node: usize, end: usize): void {
  for (; node < end; node++) {
    storeCorner(laneOf(level, node) + LOW, f32x4.splat(f32.POSITIVE_INFINITY));
    storeCorner(laneOf(level, node) + HIGH, f32x4.splat(f32.NEGATIVE_INFINITY));
    store<i32>(laneOf(level, node) + MOVES, 0);
  }
}

/** Where a particle will be after some time, seen from `origin`. */
// @inline
function positionAfter(p: Particle, time: f64, origin: Particle): v128 {
  return narrow(f64x2.sub(plus(p.xy, p.vxy, time), origin.xy), p.z + p.vz * time - origin.z, 0);
}

/** Boxes each segment's sweep. Its first partner is the first segment after it that is not a neighbour. */
function boxSegments(first: usize, count: usize, leaves: usize, pad: f64, time: f64, substeps: f64): void {
  const origin = particleAt(first);
  let b0 = f32x4.splat(0), b1 = positionAfter(origin, time, origin);
  for (let i: usize = 0, partner: usize = 0; i < count - 1; i++) {
    const a = particleAt(first + i * PARTICLE_BYTES), b = a.next, at = laneOf(leaves, i), a0 = b0, a1 = b1;
    b0 = positionAfter(b, 0, origin);
    b1 = positionAfter(b, time, origin);
    if (a.rest == 0) {
      clearLanes(leaves, i, i + 1);
      partner = i + 1;
      continue;
    }
    const reach = f32x4.splat(<f32> (0.5 * a.material.reach + pad));
    const margin = f32x4.add(reach, f32x4.mul(f32x4.abs(a0), f32x4.splat(ROUNDING)));
    storeCorner(at + LOW, f32x4.sub(f32x4.pmin(f32x4.pmin(a0, a1), f32x4.pmin(b0, b1)), margin));
    storeCorner(at + HIGH, f32x4.add(f32x4.pmax(f32x4.pmax(a0, a1), f32x4.pmax(b0, b1)), margin));
    store<i32>(at + MOVES, -(i32(a.detail.heldSubsteps < substeps) | i32(b.detail.heldSubsteps < substeps)));
    for (
      let other = particleAt(first + partner * PARTICLE_BYTES);
      other.rest > 0 && areNeighbors(a, other);
      partner++
    ) {
      other = other.next;
    }
    store<usize>(at + FIRST_PARTNER, partner);
  }
  clearLanes(leaves, count - 1, (count + 3) & ~3);
}

/** Boxes each of `count` groups in the level above. */
function boxGroups(groups: usize, count: usize, above: usize): void {
  for (let node: usize = 0; node < count; node++, groups += GROUP_BYTES) {
    const at = laneOf(above, node);
    for (let axis: usize = 0; axis < HIGH; axis += 16) {
      let low = v128.load(groups + axis, LOW), high = v128.load(groups + axis, HIGH);
      low = f32x4.pmin(low, v128.shuffle<f64>(low, low, 1, 0));
      high = f32x4.pmax(high, v128.shuffle<f64>(high, high, 1, 0));
      v128.store32_lane(at + axis + LOW, f32x4.pmin(low, v128.shuffle<f32>(low, low, 1, 0, 3, 2)), 0);
      v128.store32_lane(at + axis + HIGH, f32x4.pmax(high, v128.shuffle<f32>(high, high, 1, 0, 3, 2)), 0);
    }
    store<i32>(at + MOVES, -i32(v128.any_true(v128.load(groups, MOVES))));
    store<usize>(at + FIRST_PARTNER, node);
  }
  clearLanes(above, count, (count + 3) & ~3);
}

/** Whether the box in the lane at `lane` overlaps each box of a group, along the axis whose fields are `axis` bytes on. */
// @inline
function overlaps(lane: usize, group: usize, axis: usize): v128 {
  return v128.and(
    f32x4.le(v128.load32_splat(lane + axis, LOW), v128.load(group + axis, HIGH)),
    f32x4.le(v128.load(group + axis, LOW), v128.load32_splat(lane + axis, HIGH)),
  );
}

/** Adds the pairs of node `a`, whose lane is at `lane`, with the nodes of a group. Returns where the list then ends. */
// @inline
function pairWithGroup(a: usize, lane: usize, group: usize, firstNode: v128, nodes: v128, pairs: usize): usize {
  const meet = v128.and(v128.and(overlaps(lane, group, 0), overlaps(lane, group, 16)), overlaps(lane, group, 32));
  const move = v128.or(v128.load32_splat(lane, MOVES), v128.load(group, MOVES));
  const isTooEarly = i32x4.lt_s(nodes, v128.load32_splat(lane, FIRST_PARTNER));
  const mask = i32x4.bitmask(v128.andnot(v128.and(meet, move), isTooEarly));
  const firsts = i32x4.splat(<i32> a), seconds = i32x4.add(firstNode, setLanes(mask));
  v128.store(pairs, v128.shuffle<i32>(firsts, seconds, 0, 4, 1, 5));
  v128.store(pairs, v128.shuffle<i32>(firsts, seconds, 2, 6, 3, 7), 16);
  return pairs + popcnt(mask) * PAIR_BYTES;
}

/** Whether a list of pairs has run out of room. */
let isFull = false;

/** Lists the overlapping children of each pair of parents, whose groups are at `level`. Returns where the list ends. */
function pairChildren(level: usize, parents: usize, parentsEnd: usize, pairs: usize, limit: usize): usize {
  const lanes = i32x4(0, 1, 2, 3);
  for (; parents < parentsEnd && pairs + 16 * PAIR_BYTES <= limit; parents += PAIR_BYTES) {
    const parent = changetype<Pair>(parents), a = 4 * parent.a, own = level + parent.a * GROUP_BYTES;
    const group = level + parent.b * GROUP_BYTES, firstNode = i32x4.splat(4 * <i32> parent.b);
    const nodes = i32x4.add(firstNode, lanes);
    pairs = pairWithGroup(a, own, group, firstNode, nodes, pairs);
    pairs = pairWithGroup(a + 1, own + 4, group, firstNode, nodes, pairs);
    pairs = pairWithGroup(a + 2, own + 8, group, firstNode, nodes, pairs);
    pairs = pairWithGroup(a + 3, own + 12, group, firstNode, nodes, pairs);
  }
  if (parents < parentsEnd) isFull = true;
  return pairs;
}

/**
 * Lists at `pairs` the overlapping pairs among a level of `count` nodes, after building and pairing the levels above it,
 * and returns where the list ends. The lists of the levels take turns between `pairs` and `spare`.
 */
function pairLevel(level: usize, count: usize, pairs: usize, spare: usize, bytes: usize): usize {
  if (count == 1) {
    memory.fill(pairs, 0, PAIR_BYTES);
    return pairs + PAIR_BYTES;
  }
  const groups = (count + 3) >> 2, above = level + groups * GROUP_BYTES;
  boxGroups(level, groups, above);
  return pairChildren(level, spare, pairLevel(above, groups, spare, pairs, bytes), pairs, pairs + bytes);
}

/**
 * Lists the pairs whose sweeps over `time`, padded by their reach and by `pad`, overlap, the earlier segment first, and
 * returns where the list ends. `pairs` and `spare` are each `bytes` long. `tree` needs room for a third as many groups as
 * there are particles, and for 16 more.
 */
export function findPairs(
  first: usize,
  end: usize,
  tree: usize,
  pairs: usize,
  spare: usize,
  bytes: usize,
  pad: f64,
  time: f64,
  substeps: f64,
): usize {
  const count = (end - first) / PARTICLE_BYTES;
  isFull = false;
  if (count < 2) return pairs;
  boxSegments(first, count, tree, pad, time, substeps);
  return pairLevel(tree, count, pairs, spare, bytes);
}

/** Whether the last search left pairs out for lack of room. */
export function hasLostPairs(): bool {
  return isFull;
}

/** Takes out of a list the pairs of neighbours in different runs, which `findPairs` leaves in. Returns its new end. */
export function dropNeighbors(first: usize, pairs: usize, end: usize): usize {
  let kept = pairs;
  for (let at = pairs; at < end; at += PAIR_BYTES) {
    const pair = changetype<Pair>(at);
    if (areNeighbors(particleAt(first + pair.a * PARTICLE_BYTES), particleAt(first + pair.b * PARTICLE_BYTES))) {
      continue;
    }
    store<u64>(kept, load<u64>(at));
    kept += PAIR_BYTES;
  }
  return kept;
}

/** Sets `touch` on each obstacle, from `obstacles` on, that is paired with a segment moving faster than `speed`. */
export function markDisturbed(first: usize, obstacles: usize, pairs: usize, end: usize, speed: f64): void {
  for (let at = pairs; at < end; at += PAIR_BYTES) {
    const pair = changetype<Pair>(at), b = first + pair.b * PARTICLE_BYTES;
    if (b < obstacles) continue;
    const a = particleAt(first + pair.a * PARTICLE_BYTES);
    if (abs(a.vx) + abs(a.vy) + abs(a.vz) > speed) particleAt(b).touch = <f32> TOUCHING;
  }
}
