// Arithmetic on four samples at once.
//
// Constants are read from memory, because engines rebuild a vector literal from scalars each time a loop meets it.

export const HALF = memory.data<f32>([0.5]);
export const ONE = memory.data<f32>([1]);
const SIX = memory.data<f32>([6]);
const TEN = memory.data<f32>([10]);
const FIFTEEN = memory.data<f32>([15]);

/** Bytes in a vector. Loops count in bytes along a row of floats. */
export const VECTOR = 16;

/** The 32 bits at an address, in every lane. */
export function all(address: usize): v128 {
  return v128.load32_splat(address);
}

export function zeros(): v128 {
  return i32x4.splat(0);
}

export function plus(a: v128, b: v128): v128 {
  return f32x4.add(a, b);
}

export function minus(a: v128, b: v128): v128 {
  return f32x4.sub(a, b);
}

export function times(a: v128, b: v128): v128 {
  return f32x4.mul(a, b);
}

export function square(a: v128): v128 {
  return times(a, a);
}

export function lerp(from: v128, to: v128, weight: v128): v128 {
  return plus(from, times(minus(to, from), weight));
}

/** Perlin's quintic, 6t⁵ − 15t⁴ + 10t³. */
export function fade(t: v128): v128 {
  return times(times(square(t), t), plus(times(t, minus(times(t, all(SIX)), all(FIFTEEN))), all(TEN)));
}

/** How much of a simplex bump is left where r² − distance² is `room`. */
export function falloff(room: v128): v128 {
  return square(square(f32x4.pmax(room, zeros())));
}

/** Rounds two pairs of doubles to four floats. */
export function narrow(low: v128, high: v128): v128 {
  return i64x2.shuffle(f32x4.demote_f64x2_zero(low), f32x4.demote_f64x2_zero(high), 0, 2);
}

/** Brings whole numbers that are less than a period out of range into [0, period). A period of 0 changes nothing. */
export function wrap(cell: v128, period: v128): v128 {
  const under = v128.and(i32x4.shr_s(cell, 31), period);
  const over = v128.andnot(period, i32x4.lt_s(cell, period));
  return i32x4.sub(i32x4.add(cell, under), over);
}
