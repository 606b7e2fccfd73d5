// Vector helpers for either precision: `T` is f32, with four lanes, or f64, with two.

export function lanes<T>(): i32 {
  return 16 / <i32> sizeof<T>();
}

/** A vector of ones. It is loaded from memory, because an engine rebuilds a literal in every turn of a loop. */
export function ones<T>(): v128 {
  return v128.splat<T>(<T> load<f64>(memory.data<f64>([1])));
}

/** sum + a × b, rounded twice, as every engine does. */
export function addProduct<T>(sum: v128, a: v128, b: v128): v128 {
  return v128.add<T>(sum, v128.mul<T>(a, b));
}

/** The squared length of (x, y, z), plus the squared softening. */
export function softenedSquare<T>(x: v128, y: v128, z: v128, softening2: v128): v128 {
  return v128.add<T>(addProduct<T>(softening2, x, x), addProduct<T>(v128.mul<T>(y, y), z, z));
}

/** numerator / r³, given r². As numerator / r⁴ × r, the division need not wait for the square root. */
export function overCube<T>(numerator: v128, square: v128): v128 {
  return v128.mul<T>(v128.div<T>(numerator, v128.mul<T>(square, square)), v128.sqrt<T>(square));
}

export function sumLanes<T>(v: v128): T {
  if (sizeof<T>() == 8) return <T> (f64x2.extract_lane(v, 0) + f64x2.extract_lane(v, 1));
  return <T> (f32x4.extract_lane(v, 0) + f32x4.extract_lane(v, 1) + f32x4.extract_lane(v, 2) +
    f32x4.extract_lane(v, 3));
}

/** Lane `lane` of `v`, where the lane is not a constant. */
export function laneAt<T>(v: v128, lane: i32): T {
  const spill = memory.data(16, 16);
  v128.store(spill, v);
  return load<T>(spill + <usize> lane * sizeof<T>());
}

/** A vector of the numbers that lie `stride` bytes apart from `address` on. */
export function gather<T>(address: usize, stride: usize): v128 {
  const first = v128.load_splat<T>(address);
  if (sizeof<T>() == 8) return v128.load_lane<f64>(address + stride, first, 1);
  const two = v128.load_lane<f32>(address + stride, first, 1);
  return v128.load_lane<f32>(address + 3 * stride, v128.load_lane<f32>(address + 2 * stride, two, 2), 3);
}

/** A vector of field number `field` of the records whose addresses are listed from `entry` on. */
// @inline
export function gatherListed<T>(entry: usize, field: i32): v128 {
  const offset = <usize> field * sizeof<T>();
  const first = v128.load_splat<T>(load<usize>(entry) + offset);
  if (sizeof<T>() == 8) return v128.load_lane<f64>(load<usize>(entry, 4) + offset, first, 1);
  const two = v128.load_lane<f32>(load<usize>(entry, 4) + offset, first, 1);
  const three = v128.load_lane<f32>(load<usize>(entry, 8) + offset, two, 2);
  return v128.load_lane<f32>(load<usize>(entry, 12) + offset, three, 3);
}
