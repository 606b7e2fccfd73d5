// What the passes over a swarm of particles share: where its motion is, and the times of the present stage, which is a
// drift, a kick and another drift.

/** The most bodies with mass. Past that many, the force sum is nearly all of a step. */
export const MOST_SOURCES = 128;
/** For each of them in order, its index as an i32, and its mass and its radius as f64. The caller fills these. */
export const SOURCE_INDICES = memory.data(4 * MOST_SOURCES, 16);
export const SOURCE_MASSES = memory.data(8 * MOST_SOURCES, 16), SOURCE_RADII = memory.data(8 * MOST_SOURCES, 16);
/** Where each is at the kick, as three f64. */
export const SOURCE_POSITIONS = memory.data(24 * MOST_SOURCES, 16);

export const BLOCK_BODIES = 256;
/** For one block, in kernel units and xyz interleaved: where the bodies are at the kick, and their accelerations. */
export const PLACES = memory.data(24 * BLOCK_BODIES, 16), PULLS = memory.data(24 * BLOCK_BODIES, 16);

export let before: f64 = 0, kick: f64 = 0, after: f64 = 0;
/** The motion that the stage starts from. */
export let positions: usize = 0, velocities: usize = 0, isSingle: bool = false;

/** Sets how long the first drift, the kick and the second drift last. */
export function setStage(firstDrift: f64, kickTime: f64, secondDrift: f64): void {
  before = firstDrift;
  kick = kickTime;
  after = secondDrift;
}

/** A motion is all the positions and then all the velocities, each padded with zeros to a multiple of four bodies. */
export function velocitiesOf(motion: usize, count: i32, single: bool): usize {
  return motion + <usize> ((count + 3) & ~3) * (single ? 12 : 24);
}

export function startFrom(motion: usize, count: i32, single: bool): void {
  positions = motion;
  velocities = velocitiesOf(motion, count, single);
  isSingle = single;
}

export function sourceIndex(source: i32): i32 {
  return load<i32>(SOURCE_INDICES + 4 * source);
}

/** The first two or the last two of the four numbers at `address`, as f64. */
// @inline
export function loadHalf(address: usize, isLast: bool, single: bool): v128 {
  if (!single) return isLast ? v128.load(address, 16) : v128.load(address);
  return f64x2.promote_low_f32x4(isLast ? v128.load64_zero(address, 8) : v128.load64_zero(address));
}

// @inline
export function storeFour(address: usize, single: bool, first: v128, last: v128): void {
  if (single) {
    v128.store(address, i64x2.shuffle(f32x4.demote_f64x2_zero(first), f32x4.demote_f64x2_zero(last), 0, 2));
  } else {
    v128.store(address, first);
    v128.store(address, last, 16);
  }
}

export function loadOne(array: usize, index: i32, single: bool): f64 {
  return single ? <f64> load<f32>(array + 4 * index) : load<f64>(array + 8 * index);
}

/** Coordinate number `index` at the kick. */
export function coordinateAtKick(index: i32): f64 {
  const start = loadOne(positions, index, isSingle);
  return before == 0 ? start : start + loadOne(velocities, index, isSingle) * before;
}

export function largerLane(pair: v128): f64 {
  return max(f64x2.extract_lane(pair, 0), f64x2.extract_lane(pair, 1));
}
