// Work on four things at once, in 32 bits.

/** For each mask of four bits, the lanes that are set, from the first on. */
const SET_LANES = memory.data(16 * 16, 16);
for (let mask = 0; mask < 16; mask++) {
  for (let left = mask, at = SET_LANES + 16 * mask; left != 0; left &= left - 1, at += 4) store<i32>(at, ctz(left));
}

/** The lanes that a mask has set. Storing them all, and then moving on by their count, makes a list with no branch. */
// @inline
export function setLanes(mask: i32): v128 {
  return v128.load(SET_LANES + (mask << 4));
}

/** A vector whose x and y are given as the lanes of a vector of doubles. */
// @inline
export function narrow(xy: v128, z: f64, w: f64): v128 {
  return v128.shuffle<f64>(f32x4.demote_f64x2_zero(xy), f32x4.demote_f64x2_zero(f64x2(z, w)), 0, 2);
}

// @inline
export function dot(ax: v128, ay: v128, az: v128, bx: v128, by: v128, bz: v128): v128 {
  return f32x4.add(f32x4.add(f32x4.mul(ax, bx), f32x4.mul(ay, by)), f32x4.mul(az, bz));
}

/** a b − c d. */
// @inline
export function crossed(a: v128, b: v128, c: v128, d: v128): v128 {
  return f32x4.sub(f32x4.mul(a, b), f32x4.mul(c, d));
}

/** The quotient, clamped from 0 to 1. NaN gives 0. */
// @inline
export function fraction(numerator: v128, denominator: v128): v128 {
  return f32x4.pmin(f32x4.splat(1), f32x4.pmax(f32x4.splat(0), f32x4.div(numerator, denominator)));
}

// @inline
export function sumOfLanes(v: v128): f32 {
  const halves = f32x4.add(v, v128.shuffle<f64>(v, v, 1, 0));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}
