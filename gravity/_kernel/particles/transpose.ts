// Between xyz interleaved in memory and a vector for each axis, for as many bodies as a vector of `T` has lanes. Every
// Float32 shuffle takes two lanes from its first vector and then two from its second, which is one instruction on x86.

import { X, Y } from "../points";

/** One axis of the bodies at `address`. */
// @inline
export function loadAxis<T>(address: usize, axis: i32): v128 {
  const a = v128.load(address), b = v128.load(address, 16), c = v128.load(address, 32);
  if (sizeof<T>() == 8) {
    if (axis == X) return f64x2.shuffle(a, b, 0, 3);
    return axis == Y ? f64x2.shuffle(a, c, 1, 2) : f64x2.shuffle(b, c, 0, 3);
  }
  const lateXy = f32x4.shuffle(b, c, 2, 3, 5, 6), earlyYz = f32x4.shuffle(a, b, 1, 2, 4, 5);
  if (axis == X) return f32x4.shuffle(a, lateXy, 0, 3, 4, 6);
  return axis == Y ? f32x4.shuffle(earlyYz, lateXy, 0, 2, 5, 7) : f32x4.shuffle(earlyYz, c, 1, 3, 4, 7);
}

// @inline
export function storeInterleaved<T>(address: usize, x: v128, y: v128, z: v128): void {
  if (sizeof<T>() == 8) {
    v128.store(address, f64x2.shuffle(x, y, 0, 2));
    v128.store(address, f64x2.shuffle(z, x, 0, 3), 16);
    v128.store(address, f64x2.shuffle(y, z, 1, 3), 32);
  } else {
    const xy = f32x4.shuffle(x, y, 0, 2, 4, 6),
      yz = f32x4.shuffle(y, z, 1, 3, 5, 7),
      zx = f32x4.shuffle(z, x, 0, 2, 5, 7);
    v128.store(address, f32x4.shuffle(xy, zx, 0, 2, 4, 6));
    v128.store(address, f32x4.shuffle(yz, xy, 0, 2, 5, 7), 16);
    v128.store(address, f32x4.shuffle(zx, yz, 1, 3, 5, 7), 32);
  }
}
