// Spheres in straight motion, and when two of them touch. At time t, from 0 to 1, a sphere is at origin + move × t.

/** A closing speed below this share of the bodies' own speeds is the rounding left over from a bounce. */
const ROUNDING: f64 = 1e-9;
/** The share of their radii by which resting bodies may close in one sweep: as a rule, and in the coarsest steps. */
const SINKING: f64 = 0.025, MOST_SINKING: f64 = 0.2;

export let count: i32 = 0;
let origins: usize = 0, moves: usize = 0, radii: usize = 0;
let mustClose: bool = false, mostBounces: i32 = 0, pins: usize = 0, changes: usize = 0, restMoves: usize = 0;
let islands: usize = 0, rounding: f64 = ROUNDING;

/** The arrays are f64, with xyz interleaved. A negative radius means that the sphere is gone. */
export function setSpheres(sphereCount: i32, originsAt: usize, movesAt: usize, radiiAt: usize): void {
  count = sphereCount;
  origins = originsAt;
  moves = movesAt;
  radii = radiiAt;
}

/**
 * Says which spheres rest on others. At `restMovesAt` is an f64 for each, and two that close by no more than the lesser
 * of theirs do not count as touching. At `islandsAt` is an i32 for each: 0, or 1 more than the index of a sphere with
 * the same f64 that it travels with.
 */
export function setResting(restMovesAt: usize, islandsAt: usize): void {
  restMoves = restMovesAt;
  islands = islandsAt;
}

/**
 * Says which contacts count. None does between two spheres that both have a 1 among the bytes at `pinsAt`. If they
 * `bounce`, two that touch count only if they are closing, and only until both of their i32 at `changesAt` have reached
 * `bounceLimit`.
 */
export function setRule(pinsAt: usize, bounce: bool, changesAt: usize, bounceLimit: i32): void {
  pins = pinsAt;
  mustClose = bounce;
  changes = changesAt;
  mostBounces = bounceLimit;
  rounding = ROUNDING;
}

/** Says whether a closing speed counts even if it could be rounding. After `setRule` it does not. */
export function countAnyClosing(counts: bool): void {
  rounding = counts ? 0 : ROUNDING;
}

// @inline
export function originOf(sphere: i32, axis: i32): f64 {
  return load<f64>(origins + 24 * sphere + 8 * axis);
}

// @inline
export function moveOf(sphere: i32, axis: i32): f64 {
  return load<f64>(moves + 24 * sphere + 8 * axis);
}

// @inline
export function radiusOf(sphere: i32): f64 {
  return load<f64>(radii + 8 * sphere);
}

/** How far two spheres may close in a sweep and still be at rest, given their `reach`. */
// @inline
function restLimit(restMove: f64, reach: f64): f64 {
  return min(restMove, max(SINKING * reach, min(restMove / 4, MOST_SINKING * reach)));
}

/** The sphere's island, if it moves so little within it that it cannot collide with another that does too; or 0. */
export function calmIslandOf(sphere: i32): i32 {
  const island = load<i32>(islands + 4 * sphere);
  if (island == 0) return 0;
  let move2: f64 = 0;
  for (let axis = 0; axis < 3; axis++) {
    const move = moveOf(sphere, axis) - moveOf(island - 1, axis);
    move2 += move * move;
  }
  return sqrt(move2) <= restLimit(load<f64>(restMoves + 8 * sphere), 2 * radiusOf(sphere)) / 2 ? island : 0;
}

// @inline
function isIgnored(a: i32, b: i32): bool {
  if (load<u8>(pins + a) & load<u8>(pins + b)) return true;
  return mustClose && min(load<i32>(changes + 4 * a), load<i32>(changes + 4 * b)) >= mostBounces;
}

/** When sphere `a` first touches `b`, from the time `now` on; Infinity if it never does, or if that does not count. */
export function touchTime(a: i32, b: i32, now: f64): f64 {
  const reach = radiusOf(a) + radiusOf(b);
  if (a == b || radiusOf(b) < 0 || reach == 0 || isIgnored(a, b)) return Infinity;
  const wx = moveOf(b, 0) - moveOf(a, 0), wy = moveOf(b, 1) - moveOf(a, 1), wz = moveOf(b, 2) - moveOf(a, 2);
  const dx = originOf(b, 0) - originOf(a, 0) + wx * now;
  const dy = originOf(b, 1) - originOf(a, 1) + wy * now;
  const dz = originOf(b, 2) - originOf(a, 2) + wz * now;
  const distance2 = dx * dx + dy * dy + dz * dz, touches = distance2 <= reach * reach;
  if (touches && !mustClose) return now;

  // This is the closing speed times the distance.
  const closing = -(dx * wx + dy * wy + dz * wz);
  let speeds: f64 = 0;
  for (let axis = 0; axis < 3; axis++) speeds += abs(moveOf(a, axis)) + abs(moveOf(b, axis));
  if (!(closing > (mustClose ? rounding * reach * speeds : 0))) return Infinity;
  const rest = restLimit(min(load<f64>(restMoves + 8 * a), load<f64>(restMoves + 8 * b)), reach);
  if (touches) return rest > 0 && closing <= rest * sqrt(distance2) ? Infinity : now;

  // Working from the closest approach avoids the cancellation that the quadratic has for a small, distant target.
  const speed2 = wx * wx + wy * wy + wz * wz, toClosest = closing / speed2;
  const mx = dx + wx * toClosest, my = dy + wy * toClosest, mz = dz + wz * toClosest;
  const depth2 = reach * reach - (mx * mx + my * my + mz * mz);
  if (!(depth2 >= 0) || (rest > 0 && sqrt(depth2 * speed2) <= rest * reach)) return Infinity;
  return now + max(0, toClosest - sqrt(depth2 / speed2));
}
