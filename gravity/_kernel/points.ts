// The bodies as the kernel works on them: records (x, y, z, mass) of type `T`, in units that keep every intermediate
// value in range. The units are powers of two, so changing to them rounds nothing.

export const X = 0, Y = 1, Z = 2, MASS = 3;

/** In kernel units the largest coordinate is about 2^16, and the largest mass about 2^40. */
const LENGTH_EXPONENT = 16, MASS_EXPONENT = 40;
/** The lightest mass whose pull across the whole swarm is still a normal Float32: 2^-50. */
const LIGHTEST_SINGLE: f64 = 8.881784197001252e-16;

/** The records. */
export let points: usize = 0;
/** For each record, the index of its body, as an i32. */
let owners: usize = 0;
/** For each record, its acceleration in kernel units, as three f64. */
let sums: usize = 0;

/** From the caller's units to the kernel's. */
export let lengthScale: f64 = 1;
let massScale: f64 = 1;
/** From the kernel's units to the caller's, with `g`. */
export let accelerationScale: f64 = 1;

/** How many bodies have mass. `loadPoints` puts them first. */
export let sourceCount: i32 = 0;
/** The squared softening, in kernel units. */
export let softeningSquared: f64 = 0;
/** Whether the masses span a range that Float32 can hold. */
export let fitsSingle: bool = true;

export function pointBytes<T>(): usize {
  return 4 * sizeof<T>();
}

export function pointAt<T>(index: i32): usize {
  return points + <usize> index * pointBytes<T>();
}

export function read<T>(record: usize, field: i32): T {
  return load<T>(record + <usize> field * sizeof<T>());
}

export function write<T>(record: usize, field: i32, value: T): void {
  store<T>(record + <usize> field * sizeof<T>(), value);
}

export function copyPoint<T>(to: usize, from: usize): void {
  v128.store(to, v128.load(from));
  if (sizeof<T>() == 8) v128.store(to, v128.load(from, 16), 16);
}

export function swapPoints<T>(i: i32, j: i32): void {
  const a = pointAt<T>(i), b = pointAt<T>(j);
  for (let offset: usize = 0; offset < pointBytes<T>(); offset += 16) {
    const held = v128.load(a + offset);
    v128.store(a + offset, v128.load(b + offset));
    v128.store(b + offset, held);
  }
  const owner = load<i32>(owners + 4 * i);
  store<i32>(owners + 4 * i, load<i32>(owners + 4 * j));
  store<i32>(owners + 4 * j, owner);
}

/** Room for the records, a vector's worth of reading past their end, their sums and their owners. */
export function pointsBytes(count: i32): usize {
  return <usize> (count + 4) * 32 + ((<usize> count * (24 + 4) + 15) & ~15);
}

/** The power of two that brings `largest` to about 2^`exponent`. */
function scaleFor(largest: f64, exponent: i32): f64 {
  const present = <i32> (reinterpret<u64>(largest) >> 52) - 1023;
  return reinterpret<f64>(<u64> (1023 + max(-1000, min(1000, exponent - present))) << 52);
}

/**
 * Lays out the records at `scratch`, and chooses units that suit these bodies and any others out to `reach`. Returns
 * false if a position is not finite.
 */
export function prepare(
  count: i32,
  masses: usize,
  positions: usize,
  scratch: usize,
  g: f64,
  softening: f64,
  reach: f64,
): bool {
  points = scratch;
  sums = points + <usize> (count + 4) * 32;
  owners = sumAt(count);

  let heaviest: f64 = 0, lightest: f64 = Infinity, farthest = max(softening, reach);
  sourceCount = 0;
  for (let i = 0; i < count; i++) {
    const mass = load<f64>(masses + 8 * i);
    if (mass == 0) continue;
    sourceCount++;
    if (mass > heaviest) heaviest = mass;
    if (mass < lightest) lightest = mass;
  }
  for (let i = 0; i < 3 * count; i++) {
    const distance = abs(load<f64>(positions + 8 * i));
    if (distance <= farthest) continue;
    if (!isFinite(distance)) return false;
    farthest = distance;
  }

  lengthScale = farthest > 0 ? scaleFor(farthest, LENGTH_EXPONENT) : 1;
  massScale = heaviest > 0 ? scaleFor(heaviest, MASS_EXPONENT) : 1;
  accelerationScale = g / massScale * lengthScale * lengthScale;
  softeningSquared = (softening * lengthScale) * (softening * lengthScale);
  fitsSingle = lightest * massScale >= LIGHTEST_SINGLE;
  return true;
}

/** Fills the records from the caller's f64 arrays, sources first. */
export function loadPoints<T>(count: i32, masses: usize, positions: usize): void {
  let nextSource = 0, nextMassless = sourceCount;
  for (let body = 0; body < count; body++) {
    const mass = load<f64>(masses + 8 * body), position = positions + 24 * body;
    const index = mass > 0 ? nextSource++ : nextMassless++;
    const point = pointAt<T>(index);
    write<T>(point, X, <T> (read<f64>(position, X) * lengthScale));
    write<T>(point, Y, <T> (read<f64>(position, Y) * lengthScale));
    write<T>(point, Z, <T> (read<f64>(position, Z) * lengthScale));
    write<T>(point, MASS, <T> (mass * massScale));
    store<i32>(owners + 4 * index, body);
  }
}

export function sumAt(index: i32): usize {
  return sums + <usize> index * 24;
}

export function writeSum(index: i32, x: f64, y: f64, z: f64): void {
  write<f64>(sumAt(index), X, x);
  write<f64>(sumAt(index), Y, y);
  write<f64>(sumAt(index), Z, z);
}

export function addToSum(index: i32, x: f64, y: f64, z: f64): void {
  const sum = sumAt(index);
  writeSum(index, read<f64>(sum, X) + x, read<f64>(sum, Y) + y, read<f64>(sum, Z) + z);
}

/** The squared length of the three f64 at `vector`. */
export function lengthSquared(vector: usize): f64 {
  const x = read<f64>(vector, X), y = read<f64>(vector, Y), z = read<f64>(vector, Z);
  return x * x + y * y + z * z;
}

/** Whether the accelerations of the first `count` records are finite. */
export function sumsAreFinite(count: i32): bool {
  let total: f64 = 0;
  for (let index = 0; index < count; index++) total += lengthSquared(sumAt(index));
  return isFinite(total);
}

/** Hands the accelerations to the caller, in the caller's order and units. */
export function storeAccelerations(count: i32, out: usize): void {
  for (let index = 0; index < count; index++) {
    const vector = out + 24 * load<i32>(owners + 4 * index);
    for (let axis = X; axis <= Z; axis++) write<f64>(vector, axis, read<f64>(sumAt(index), axis) * accelerationScale);
  }
}
