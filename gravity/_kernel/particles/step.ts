// Steps a swarm that is nearly all massless. There the force sum is cheap, and separate passes to widen, drift, kick and
// narrow would be most of the step, so this does them all to one cache-sized block at a time. Each body goes through
// the operations of `accelerate` and of the integrator in the same order, and so gets the same bits.

import { sumExactly } from "../exact";
import { addProduct, lanes, overCube, softenedSquare } from "../lanes";
import {
  accelerationScale,
  fitsSingle,
  lengthScale,
  loadPoints,
  MASS,
  pointAt,
  pointBytes,
  points,
  pointsBytes,
  prepare,
  read,
  softeningSquared,
  sourceCount,
  sumAt,
  write,
  X,
  Y,
  Z,
} from "../points";
import { markHits } from "./hits";
import {
  after,
  before,
  BLOCK_BODIES,
  coordinateAtKick,
  isSingle,
  kick,
  largerLane,
  loadHalf,
  PLACES,
  positions,
  PULLS,
  SOURCE_MASSES,
  SOURCE_POSITIONS,
  sourceIndex,
  startFrom,
  storeFour,
  velocities,
  velocitiesOf,
} from "./stage";
import { loadAxis, storeInterleaved } from "./transpose";

/** Where the stage's result goes. It may be the motion that it starts from. */
let newPositions: usize = 0, newVelocities: usize = 0, endsSingle: bool = false;

/** Two of the four coordinates at the address `at`, as they are at the kick. Their velocities are `apart` further on. */
// @inline
function halfAtKick(at: usize, apart: usize, isLast: bool, single: bool, time: v128): v128 {
  return addProduct<f64>(loadHalf(at, isLast, single), loadHalf(at + apart, isLast, single), time);
}

/** The largest of the first `end` coordinates at the kick, which sets the kernel's units. */
// @inline
function farthestAtKick(end: i32, single: bool): f64 {
  const size: usize = single ? 4 : 8, last = positions + end * size, apart = velocities - positions;
  const time = f64x2.splat(before);
  let low = f64x2.splat(0), high = low;
  for (let at = positions; at < last; at += 4 * size) {
    low = f64x2.pmax(low, f64x2.abs(halfAtKick(at, apart, false, single, time)));
    high = f64x2.pmax(high, f64x2.abs(halfAtKick(at, apart, true, single, time)));
  }
  return largerLane(f64x2.pmax(low, high));
}

/** Fills `PLACES` from coordinates `first` to `end`. The sign of a zero there changes no acceleration. */
// @inline
function placeBlock<T>(first: i32, end: i32, single: bool): void {
  const size: usize = single ? 4 : 8, last = positions + end * size, apart = velocities - positions;
  const time = f64x2.splat(before), scale = f64x2.splat(lengthScale);
  for (let at = positions + first * size, out = PLACES; at < last; at += 4 * size, out += 4 * sizeof<T>()) {
    const low = halfAtKick(at, apart, false, single, time), high = halfAtKick(at, apart, true, single, time);
    storeFour(out, sizeof<T>() == 4, f64x2.mul(low, scale), f64x2.mul(high, scale));
  }
}

/** Fills `PULLS` for the first `bodies` of `PLACES`, as `pull` would. */
function pullBlock<T>(bodies: i32): void {
  const softening2 = v128.splat<T>(<T> softeningSquared), zero = v128.splat<T>(0);
  const sources = points, sourcesEnd = pointAt<T>(sourceCount), stride = 3 * sizeof<T>();
  for (let at: usize = 0; at < <usize> bodies * stride; at += lanes<T>() * stride) {
    const x = loadAxis<T>(PLACES + at, X), y = loadAxis<T>(PLACES + at, Y), z = loadAxis<T>(PLACES + at, Z);
    let ax = zero, ay = zero, az = zero;
    for (let source = sources; source < sourcesEnd; source += pointBytes<T>()) {
      const dx = v128.sub<T>(v128.load_splat<T>(source, X * sizeof<T>()), x);
      const dy = v128.sub<T>(v128.load_splat<T>(source, Y * sizeof<T>()), y);
      const dz = v128.sub<T>(v128.load_splat<T>(source, Z * sizeof<T>()), z);
      const square = softenedSquare<T>(dx, dy, dz, softening2);
      const overR3 = overCube<T>(v128.load_splat<T>(source, MASS * sizeof<T>()), square);
      const weight = v128.and(overR3, v128.ne<T>(square, zero));
      ax = addProduct<T>(ax, dx, weight);
      ay = addProduct<T>(ay, dy, weight);
      az = addProduct<T>(az, dz, weight);
    }
    storeInterleaved<T>(PULLS + at, ax, ay, az);
  }
}

/** Drifts, kicks and drifts coordinates `first` to `end`, and returns the sum of their speeds, which keeps any NaN. */
// @inline
function moveBlock<T>(first: i32, end: i32, single: bool, toSingle: bool, driftsFirst: bool): f64 {
  const early = f64x2.splat(before), time = f64x2.splat(kick), late = f64x2.splat(after);
  const scale = f64x2.splat(accelerationScale);
  let speeds = f64x2.splat(0);
  const size: usize = single ? 4 : 8, toSize: usize = toSingle ? 4 : 8, last = positions + end * size;
  const apart = velocities - positions, toApart = newVelocities - newPositions;
  let out = newPositions + first * toSize, pull = PULLS;
  for (let at = positions + first * size; at < last; at += 4 * size, out += 4 * toSize, pull += 4 * sizeof<T>()) {
    let x0 = loadHalf(at, false, single), v0 = loadHalf(at + apart, false, single);
    let x1 = loadHalf(at, true, single), v1 = loadHalf(at + apart, true, single);
    if (driftsFirst) x0 = addProduct<f64>(x0, v0, early), x1 = addProduct<f64>(x1, v1, early);
    v0 = addProduct<f64>(v0, f64x2.mul(loadHalf(pull, false, sizeof<T>() == 4), scale), time);
    v1 = addProduct<f64>(v1, f64x2.mul(loadHalf(pull, true, sizeof<T>() == 4), scale), time);
    storeFour(out, toSingle, addProduct<f64>(x0, v0, late), addProduct<f64>(x1, v1, late));
    storeFour(out + toApart, toSingle, v0, v1);
    speeds = f64x2.add(speeds, f64x2.add(f64x2.abs(v0), f64x2.abs(v1)));
  }
  return largerLane(speeds);
}

function stepBlocks<T>(count: i32, scratch: usize, hits: usize, farthest: f64): bool {
  loadPoints<T>(sourceCount, SOURCE_MASSES, SOURCE_POSITIONS);
  sumExactly<T>(sourceCount, scratch + pointsBytes(sourceCount));
  for (let first = 0, source = 0; first < count; first += BLOCK_BODIES) {
    const bodies = min(BLOCK_BODIES, count - first), padded = (bodies + 3) & ~3;
    const start = 3 * first, end = start + 3 * padded;
    if (isSingle) placeBlock<T>(start, end, true);
    else placeBlock<T>(start, end, false);
    pullBlock<T>(padded);
    // The padding stays at rest, and the sources keep the sums that they took among themselves.
    memory.fill(PULLS + 3 * sizeof<T>() * bodies, 0, 3 * sizeof<T>() * (padded - bodies));
    for (; source < sourceCount && sourceIndex(source) < first + bodies; source++) {
      const pull = PULLS + 3 * sizeof<T>() * (sourceIndex(source) - first);
      for (let axis = X; axis <= Z; axis++) write<T>(pull, axis, <T> read<f64>(sumAt(source), axis));
    }
    if (hits) markHits<T>(first, bodies, hits);
    // The usual case gets a loop without branches. A drift of no time is skipped, since it could turn −0 into 0.
    const speeds = isSingle && endsSingle && before != 0
      ? moveBlock<T>(start, end, true, true, true)
      : moveBlock<T>(start, end, isSingle, endsSingle, before != 0);
    if (!(farthest + speeds * (1 + abs(after)) < 0.5 * (endsSingle ? <f64> f32.MAX_VALUE : f64.MAX_VALUE))) {
      return false;
    }
  }
  return true;
}

/** Says which motion the next stage reads and which it writes, and whether each is Float32. */
export function setMotions(count: i32, from: usize, fromSingle: bool, to: usize, toSingle: bool): void {
  startFrom(from, count, fromSingle);
  newPositions = to;
  newVelocities = velocitiesOf(to, count, toSingle);
  endsSingle = toSingle;
}

/**
 * Takes `count` bodies through one stage, with `scratchBytes(sources, 0)` at `scratch`. Unless `hits` is 0, it is a
 * byte for each body, and is set for those that may hit a source. Returns false if any number may be out of range.
 */
export function stepParticles(
  count: i32,
  sources: i32,
  scratch: usize,
  hits: usize,
  g: f64,
  softening: f64,
  single: bool,
): bool {
  const end = 3 * ((count + 3) & ~3), farthest = isSingle ? farthestAtKick(end, true) : farthestAtKick(end, false);
  for (let i = 0; i < 3 * sources; i++) {
    store<f64>(SOURCE_POSITIONS + 8 * i, coordinateAtKick(3 * sourceIndex(i / 3) + i % 3));
  }
  if (!prepare(sources, SOURCE_MASSES, SOURCE_POSITIONS, scratch, g, softening, farthest)) return false;
  return single && fitsSingle
    ? stepBlocks<f32>(count, scratch, hits, farthest)
    : stepBlocks<f64>(count, scratch, hits, farthest);
}
