// The exact sum: the sources among themselves by pairs, and then their pull on the massless bodies.

import { sumPairs } from "./pairs";
import { pointAt, points, sourceCount, sumsAreFinite } from "./points";
import { pull } from "./pull";

/** Writes the accelerations of all `count` records, with `pairsBytes(count)` at `scratch`. */
export function sumExactly<T>(count: i32, scratch: usize): void {
  sumPairs<T>(scratch);
  const firstUnsolved = sumsAreFinite(sourceCount) ? sourceCount : 0;
  pull<T>(firstUnsolved, count, points, pointAt<T>(sourceCount));
}
