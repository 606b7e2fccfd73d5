// The pull of a list of sources on a run of targets, a vector of targets at a time. Every target adds the sources up in
// the same order, so bodies that coincide get the same bits and stay together.

import { addProduct, gather, laneAt, lanes, overCube, softenedSquare } from "./lanes";
import { addToSum, MASS, pointAt, pointBytes, softeningSquared, writeSum, X, Y, Z } from "./points";

// @inline
function addPull<T>(first: i32, end: i32, list: usize, listEnd: usize, mayCoincide: bool): void {
  const softening2 = v128.splat<T>(<T> softeningSquared), zero = v128.splat<T>(0);
  for (let index = first; index < end; index += lanes<T>()) {
    const targets = pointAt<T>(index);
    const x = gather<T>(targets + X * sizeof<T>(), pointBytes<T>());
    const y = gather<T>(targets + Y * sizeof<T>(), pointBytes<T>());
    const z = gather<T>(targets + Z * sizeof<T>(), pointBytes<T>());

    let ax = zero, ay = zero, az = zero;
    for (let source = list; source < listEnd; source += pointBytes<T>()) {
      const dx = v128.sub<T>(v128.load_splat<T>(source, X * sizeof<T>()), x);
      const dy = v128.sub<T>(v128.load_splat<T>(source, Y * sizeof<T>()), y);
      const dz = v128.sub<T>(v128.load_splat<T>(source, Z * sizeof<T>()), z);
      const square = softenedSquare<T>(dx, dy, dz, softening2);
      let weight = overCube<T>(v128.load_splat<T>(source, MASS * sizeof<T>()), square);
      if (mayCoincide) weight = v128.and(weight, v128.ne<T>(square, zero));
      ax = addProduct<T>(ax, dx, weight);
      ay = addProduct<T>(ay, dy, weight);
      az = addProduct<T>(az, dz, weight);
    }

    for (let lane = 0; lane < min(lanes<T>(), end - index); lane++) {
      addToSum(index + lane, laneAt<T>(ax, lane), laneAt<T>(ay, lane), laneAt<T>(az, lane));
    }
  }
}

/** Writes the accelerations of records `first` to `end`, due to the records at addresses `list` to `listEnd`. */
export function pull<T>(first: i32, end: i32, list: usize, listEnd: usize): void {
  for (let index = first; index < end; index++) writeSum(index, 0, 0, 0);
  addPull<T>(first, end, list, listEnd, true);
}

/** Adds to those accelerations the pull of more sources. None may coincide with a target, which saves a test. */
export function addDistantPull<T>(first: i32, end: i32, list: usize, listEnd: usize): void {
  addPull<T>(first, end, list, listEnd, false);
}
