// Short names for arithmetic on four floats.

export const VECTOR: usize = 16;

export function add(a: v128, b: v128): v128 {
  return f32x4.add(a, b);
}

export function sub(a: v128, b: v128): v128 {
  return f32x4.sub(a, b);
}

export function mul(a: v128, b: v128): v128 {
  return f32x4.mul(a, b);
}

export function div(a: v128, b: v128): v128 {
  return f32x4.div(a, b);
}

/** a × b + c, rounded twice on every engine. */
export function mulAdd(a: v128, b: v128, c: v128): v128 {
  return add(mul(a, b), c);
}

export function lerp(from: v128, to: v128, share: v128): v128 {
  return mulAdd(sub(to, from), share, from);
}

const BROADCAST = memory.data(4);

/** Four copies of a constant, by way of memory: engines rebuild a vector literal each time round a loop. */
export function constant(value: f32): v128 {
  store<f32>(BROADCAST, value);
  return v128.load32_splat(BROADCAST);
}

/** Adding this to a float under 2^22 rounds it, and leaves the whole number in the low bits. */
export const ROUNDER: f32 = 12582912;
