// The derivatives of value and Perlin noise, at points that `sampleFromStrips` has located and weighed.
// The noise is a sum over the corners of share × height, so the product rule gives each corner's part.

import { rowBytes } from "./block";
import { dimensions, is3d, X, Y, Z } from "./field";
import { CIRCLE_X, CIRCLE_Y, component, CUBE_X, CUBE_Y, CUBE_Z, pickOnCircle, pickOnCube } from "./gradients";
import { hash3 } from "./hash";
import { PERLIN_2, PERLIN_3, VALUE_SCALE, weightAt } from "./interpolated";
import { all, minus, ONE, plus, square, times, VECTOR, zeros } from "./lanes";
import { fractionAt, neighborAt } from "./lattice";
import { slopesOf } from "./points";

const THIRTY = memory.data<f32>([30]);

/** The share in the blend of a cell's near side (0) or far side (1). */
// @inline
function shareOf(axis: i32, at: i32, side: i32): v128 {
  return side ? weightAt(axis, at) : minus(all(ONE), weightAt(axis, at));
}

// @inline
function shareSlopeOf(axis: i32, at: i32, side: i32): v128 {
  const t = fractionAt(axis, at), slope = times(square(times(t, minus(all(ONE), t))), all(THIRTY));
  return side ? slope : f32x4.neg(slope);
}

// @inline
function offsetFrom(axis: i32, at: i32, side: i32): v128 {
  return side ? minus(fractionAt(axis, at), all(ONE)) : fractionAt(axis, at);
}

// @inline
function addSlope(out: usize, axis: i32, at: i32, slope: v128): void {
  v128.store(slopesOf(out, axis) + at, plus(v128.load(slopesOf(out, axis) + at), slope));
}

function addCorner(out: usize, isPerlin: bool, di: i32, dj: i32, dk: i32): void {
  const scale = all(!isPerlin ? VALUE_SCALE : is3d ? PERLIN_3 : PERLIN_2);
  for (let at = 0, end = rowBytes; at < end; at += VECTOR) {
    const hash = hash3(neighborAt(X, at, di), neighborAt(Y, at, dj), is3d ? neighborAt(Z, at, dk) : zeros());
    let height = f32x4.convert_i32x4_s(hash), gx = zeros(), gy = zeros(), gz = zeros();
    if (isPerlin) {
      const pick = is3d ? pickOnCube(hash) : pickOnCircle(hash);
      gx = component(is3d ? CUBE_X : CIRCLE_X, pick);
      gy = component(is3d ? CUBE_Y : CIRCLE_Y, pick);
      height = plus(times(gx, offsetFrom(X, at, di)), times(gy, offsetFrom(Y, at, dj)));
      if (is3d) height = plus(height, times(gz = component(CUBE_Z, pick), offsetFrom(Z, at, dk)));
    }
    const a = shareOf(X, at, di), b = shareOf(Y, at, dj), c = is3d ? shareOf(Z, at, dk) : all(ONE);
    addSlope(out, X, at, times(times(times(b, c), scale), plus(times(a, gx), times(shareSlopeOf(X, at, di), height))));
    addSlope(out, Y, at, times(times(times(a, c), scale), plus(times(b, gy), times(shareSlopeOf(Y, at, dj), height))));
    if (!is3d) continue;
    addSlope(out, Z, at, times(times(times(a, b), scale), plus(times(c, gz), times(shareSlopeOf(Z, at, dk), height))));
  }
}

/** Adds to the slopes of `out`, which start at zero. */
export function addBlendSlopes(out: usize, isPerlin: bool): void {
  for (let corner = 0; corner < 1 << dimensions; corner++) {
    addCorner(out, isPerlin, corner & 1, (corner >> 1) & 1, corner >> 2);
  }
}
