// White, value and Perlin noise, which blend what the corners of a cell hold.
//
// Along one line of the lattice, the blend over x and z at each column is a straight line in y. A strip keeps that
// line's height and slope, so a sample costs two multiply-adds and one blend.

import { HASH_SCALE, PERLIN_SCALE_2, PERLIN_SCALE_3, WIDEN_EASE, WIDEN_GAIN } from "../_constants";
import { FLOAT_ROW, rowBytes } from "./block";
import { is3d, X, Y, Z } from "./field";
import {
  CIRCLE_X,
  CIRCLE_Y,
  component,
  CUBE_X,
  CUBE_Y,
  CUBE_Z,
  GRADIENT_UNIT,
  pickOnCircle,
  pickOnCube,
} from "./gradients";
import { hash2, hash3 } from "./hash";
import { all, fade, lerp, minus, ONE, plus, square, times, VECTOR, zeros } from "./lanes";
import { along, fractionAt, isScattered, neighborAt } from "./lattice";
import { slopesOf } from "./points";

export const PERLIN_2 = memory.data<f32>([f32(PERLIN_SCALE_2) * GRADIENT_UNIT]);
export const PERLIN_3 = memory.data<f32>([f32(PERLIN_SCALE_3) * GRADIENT_UNIT]);
export const VALUE_SCALE = memory.data<f32>([f32(HASH_SCALE)]);
const GAIN = memory.data<f32>([f32(WIDEN_GAIN)]);
const EASE = memory.data<f32>([f32(WIDEN_EASE)]);
const EASE_SLOPE = memory.data<f32>([f32(5 * WIDEN_EASE)]);

/** A strip is a row of heights, then a row of slopes. */
const SLOPES = FLOAT_ROW;

const WEIGHTS = memory.data(3 * FLOAT_ROW, 64);

/** Computes the share of a cell's far side in each sample. White noise is value noise that gives it none. */
export function weigh(axis: i32, bytes: i32, isWhite: bool): void {
  for (let at = 0; at < bytes; at += VECTOR) {
    v128.store(axis * FLOAT_ROW + at, isWhite ? zeros() : fade(fractionAt(axis, at)), WEIGHTS);
  }
}

export function weightAt(axis: i32, at: i32): v128 {
  return v128.load(axis * FLOAT_ROW + along(axis, at), WEIGHTS);
}

function storeLine(strip: usize, at: i32, height: v128, slope: v128, scale: usize): void {
  v128.store(strip + at, times(height, all(scale)));
  v128.store(strip + at, times(slope, all(scale)), SLOPES);
}

function lineAt(strip: usize, at: i32, y: v128): v128 {
  return plus(v128.load(strip + at), times(v128.load(strip + at, SLOPES), y));
}

function blendValues(left: v128, right: v128, j: v128, k: v128, weight: v128): v128 {
  return lerp(f32x4.convert_i32x4_s(hash3(left, j, k)), f32x4.convert_i32x4_s(hash3(right, j, k)), weight);
}

/** Fills a strip of value noise for the lattice line `step` past the samples' own. */
export function buildValueStrip(strip: usize, step: i32): void {
  for (let at = 0; at < rowBytes; at += VECTOR) {
    const left = neighborAt(X, at, 0), right = neighborAt(X, at, 1), j = neighborAt(Y, at, step), u = weightAt(X, at);
    let height = blendValues(left, right, j, is3d ? neighborAt(Z, at, 0) : zeros(), u);
    if (is3d) height = lerp(height, blendValues(left, right, j, neighborAt(Z, at, 1), u), weightAt(Z, at));
    storeLine(strip, at, height, zeros(), VALUE_SCALE);
  }
}

export function buildPerlinStrip2(strip: usize, step: i32): void {
  for (let at = 0; at < rowBytes; at += VECTOR) {
    const j = neighborAt(Y, at, step), x = fractionAt(X, at), u = weightAt(X, at);
    const left = pickOnCircle(hash2(neighborAt(X, at, 0), j)), right = pickOnCircle(hash2(neighborAt(X, at, 1), j));
    const height = lerp(times(component(CIRCLE_X, left), x), times(component(CIRCLE_X, right), minus(x, all(ONE))), u);
    storeLine(strip, at, height, lerp(component(CIRCLE_Y, left), component(CIRCLE_Y, right), u), PERLIN_2);
  }
}

function rampAcross(pick: v128, x: v128, z: v128): v128 {
  return plus(times(component(CUBE_X, pick), x), times(component(CUBE_Z, pick), z));
}

export function buildPerlinStrip3(strip: usize, step: i32): void {
  for (let at = 0; at < rowBytes; at += VECTOR) {
    const left = neighborAt(X, at, 0), right = neighborAt(X, at, 1), j = neighborAt(Y, at, step);
    const near = neighborAt(Z, at, 0), far = neighborAt(Z, at, 1);
    const a = pickOnCube(hash3(left, j, near)), b = pickOnCube(hash3(right, j, near));
    const c = pickOnCube(hash3(left, j, far)), d = pickOnCube(hash3(right, j, far));
    const x0 = fractionAt(X, at), x1 = minus(x0, all(ONE)), u = weightAt(X, at);
    const z0 = fractionAt(Z, along(Z, at)), z1 = minus(z0, all(ONE)), w = weightAt(Z, at);
    const nearHeight = lerp(rampAcross(a, x0, z0), rampAcross(b, x1, z0), u);
    const farHeight = lerp(rampAcross(c, x0, z1), rampAcross(d, x1, z1), u);
    const nearSlope = lerp(component(CUBE_Y, a), component(CUBE_Y, b), u);
    const farSlope = lerp(component(CUBE_Y, c), component(CUBE_Y, d), u);
    storeLine(strip, at, lerp(nearHeight, farHeight, w), lerp(nearSlope, farSlope, w), PERLIN_3);
  }
}

function blendLines(lower: usize, upper: usize, at: i32, y: v128, yFromUpper: v128, weight: v128): v128 {
  return lerp(lineAt(lower, at, y), lineAt(upper, at, yFromUpper), weight);
}

/** Fills a row of samples that lie between two strips. */
export function blendStrips(out: usize, lower: usize, upper: usize): void {
  const one = all(ONE), end = rowBytes;
  if (isScattered()) {
    for (let at = 0; at < end; at += VECTOR) {
      const y = fractionAt(Y, at);
      v128.store(out + at, blendLines(lower, upper, at, y, minus(y, one), weightAt(Y, at)));
    }
  } else {
    const y = fractionAt(Y, 0), yFromUpper = minus(y, one), weight = weightAt(Y, 0);
    for (let at = 0; at < end; at += VECTOR) v128.store(out + at, blendLines(lower, upper, at, y, yFromUpper, weight));
  }
}

/** Puts a row of 3D Perlin noise through the curve that `../_constants.ts` explains. */
export function widenRow(out: usize, withSlopes: bool): void {
  for (let at = 0, end = rowBytes; at < end; at += VECTOR) {
    const n = v128.load(out + at), fourth = square(square(n));
    v128.store(out + at, times(n, minus(all(GAIN), times(all(EASE), fourth))));
    for (let axis = X; withSlopes && axis <= Z; axis++) {
      const slope = slopesOf(out, axis) + at;
      v128.store(slope, times(v128.load(slope), minus(all(GAIN), times(all(EASE_SLOPE), fourth))));
    }
  }
}
