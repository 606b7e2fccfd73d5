// The rule for opening nodes. A node stands in for its bodies when the error of doing so, its second moment over
// distance⁴, is small enough. For the same accuracy, that opens far fewer nodes than a fixed opening angle.

import { addProduct, gatherListed, lanes } from "./lanes";
import { softeningSquared, X, Y, Z } from "./points";
import { diagonal, highX, highY, highZ, lowX, lowY, lowZ, RADIUS2, SPREAD } from "./tree";

/** However small its error looks, a node's radius must be under this share of its distance. */
const WIDEST_ANGLE: f64 = 0.9;
/** Few bodies lie on the very edge of their box, so errors are judged this share of its diagonal further in. */
const DEPTH: f64 = 0.04;

/** Whether distances are softened here too, as they are in the forces. */
export let isSoftened: bool = false;

export function softenOpening(wanted: bool): void {
  isSoftened = wanted;
}

/** How far each lane of `at` lies outside the interval from `low` to `high`. */
function gapTo<T>(at: v128, low: v128, high: v128): v128 {
  return v128.sub<T>(at, v128.pmin<T>(high, v128.pmax<T>(low, at)));
}

/**
 * Judges the nodes whose addresses are listed from `head` to `tail`, as seen from the box that was just measured. The
 * list must be padded with nodes to a whole vector. Each verdict is as wide as `T`: all ones to open, or else zero.
 */
export function judge<T>(verdicts: usize, head: usize, tail: usize, allowedError: f64): void {
  const x0 = v128.splat<T>(<T> lowX), y0 = v128.splat<T>(<T> lowY), z0 = v128.splat<T>(<T> lowZ);
  const x1 = v128.splat<T>(<T> highX), y1 = v128.splat<T>(<T> highY), z1 = v128.splat<T>(<T> highZ);
  const depth = v128.splat<T>(<T> (DEPTH * diagonal()));
  const spreadLimit = v128.splat<T>(<T> sqrt(allowedError));
  const radiusLimit = v128.splat<T>(<T> (WIDEST_ANGLE * WIDEST_ANGLE));
  const blur2 = v128.splat<T>(<T> (isSoftened ? softeningSquared : 0));
  for (let entry = head, verdict = verdicts; entry < tail; entry += 4 * lanes<T>(), verdict += 16) {
    const dx = gapTo<T>(gatherListed<T>(entry, X), x0, x1);
    const dy = gapTo<T>(gatherListed<T>(entry, Y), y0, y1);
    const dz = gapTo<T>(gatherListed<T>(entry, Z), z0, z1);
    const gap2 = addProduct<T>(addProduct<T>(addProduct<T>(blur2, dx, dx), dy, dy), dz, dz);
    const distance = v128.add<T>(v128.sqrt<T>(gap2), depth), distance2 = v128.mul<T>(distance, distance);
    const tooSpread = v128.gt<T>(gatherListed<T>(entry, SPREAD), v128.mul<T>(spreadLimit, distance2));
    const tooWide = v128.gt<T>(gatherListed<T>(entry, RADIUS2), v128.mul<T>(radiusLimit, gap2));
    v128.store(verdict, v128.or(tooSpread, tooWide));
  }
}
