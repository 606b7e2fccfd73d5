// Fills a block of a grid, or samples a row of points, from the field that `../_field/upload.ts` has set.

import { placeBlock, rowBytes, rows, setBlockSize, sumPlane } from "./block";
import { dimensions, is3d, MAIN_FRACTAL, warpAmplitude, X, Y, Z } from "./field";
import { sumAtPoints, sumOverBlock } from "./fractal";
import { plus, times, VECTOR, zeros } from "./lanes";
import { loadBlockAxis, loadExchange, slopesOf, storeExchange, warpPoints } from "./points";
import { dropSlopeTables, fillSlopeTables } from "./slope_tables";

export { BLOCK_HEIGHT, BLOCK_WIDTH, setBlockAxes, sumPlane } from "./block";
export { MAIN_FRACTAL, MAX_OCTAVES, setAxis, setField, setFractal, setLattice, setOctave } from "./field";
export { EXCHANGE } from "./points";
export { Cellular, NoiseType, Shape } from "./types";
export { idOfSite, offsetToSite } from "./voronoi";

/** Leaves in the main fractal's plane the block whose first sample is (x, y, z) of the grid. */
export function fillBlock(x: f64, y: f64, z: f64, columns: i32, rowCount: i32): void {
  setBlockSize(columns, rowCount);
  placeBlock(x, y, z);
  if (warpAmplitude == 0) return sumOverBlock(sumPlane(MAIN_FRACTAL), MAIN_FRACTAL);
  for (let axis = 0; axis < dimensions; axis++) sumOverBlock(sumPlane(axis), axis);
  fillSlopeTables();
  for (let row = 0; row < rows; row++) {
    for (let axis = 0; axis < dimensions; axis++) loadBlockAxis(axis, row);
    warpPoints(row);
    sumAtPoints(sumPlane(MAIN_FRACTAL) + row * rowBytes, MAIN_FRACTAL, false, false);
  }
  dropSlopeTables();
}

/** After one point has been sampled: how far the warp moved it along an axis. */
export function warpOfPoint(axis: i32): f64 {
  return warpAmplitude == 0 ? 0 : warpAmplitude * load<f32>(sumPlane(axis));
}

function slopeAt(fractal: i32, axis: i32, at: i32): v128 {
  return v128.load(slopesOf(sumPlane(fractal), axis) + at);
}

/** The chain rule: moving a point along one axis also changes how far the warp pushes it along each. */
function chainWarp(): void {
  const amplitude = f32x4.splat(f32(warpAmplitude));
  for (let at = 0, end = rowBytes; at < end; at += VECTOR) {
    const dx = slopeAt(MAIN_FRACTAL, X, at), dy = slopeAt(MAIN_FRACTAL, Y, at), dz = slopeAt(MAIN_FRACTAL, Z, at);
    for (let axis = 0; axis < dimensions; axis++) {
      const across = plus(times(dx, slopeAt(X, axis, at)), times(dy, slopeAt(Y, axis, at)));
      const pushed = times(plus(across, is3d ? times(dz, slopeAt(Z, axis, at)) : zeros()), amplitude);
      v128.store(slopesOf(sumPlane(MAIN_FRACTAL), axis) + at, plus(slopeAt(MAIN_FRACTAL, axis, at), pushed));
    }
  }
}

/**
 * Samples `count` points of `given` coordinates from `EXCHANGE`. Their values are left in the main fractal's plane,
 * and with `withSlopes` also in `EXCHANGE`, each followed by `given` derivatives. `roundsAsGrid` is the slower way to a
 * grid's very bits.
 */
export function samplePoints(count: i32, given: i32, withSlopes: bool, roundsAsGrid: bool): void {
  setBlockSize(count, 1);
  loadExchange(count, given);
  if (warpAmplitude != 0) {
    // A wide warp magnifies any difference in rounding, so it is rounded as in a grid.
    for (let axis = 0; axis < dimensions; axis++) sumAtPoints(sumPlane(axis), axis, withSlopes, true);
    warpPoints(0);
  }
  sumAtPoints(sumPlane(MAIN_FRACTAL), MAIN_FRACTAL, withSlopes, warpAmplitude == 0 && roundsAsGrid);
  if (!withSlopes) return;
  if (warpAmplitude != 0) chainWarp();
  storeExchange(sumPlane(MAIN_FRACTAL), given);
}
