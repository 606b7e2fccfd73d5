// Searches of the tree: for what one sphere meets on its way, and for every pair that meets.

import { moveOf, originOf, radiusOf, touchTime } from "./spheres";
import {
  AXIS_BYTES,
  calmIslandIn,
  hasSize,
  HIGH,
  NODE_BYTES,
  root,
  secondChildOf,
  slackOf,
  sphereOf,
  widthOf,
} from "./tree";

/** A probe is this much larger than its sphere, so that rounding in the boxes hides no contact. */
const MARGIN: f64 = 1 + 1e-9;

// The present search: the sphere that looks and its radius, the span of time, and where its results go.
let probe: i32 = 0, probeRadius: f64 = 0, now: f64 = 0, until: f64 = 0;
let found: i32 = 0, next: usize = 0, outEnd: usize = 0;

/** The soonest, from `now` to `until`, that the probe could touch anything in `node`; Infinity if it cannot. */
function entryTime(node: usize): f64 {
  if (load<f64>(node) == Infinity) return Infinity;
  const radius = probeRadius;
  let from = now, to = until, clearance2: f64 = 0;
  for (let axis = 0, face = node; axis < 3; axis++) {
    for (let side: f64 = 1; side >= -1; side -= 2, face += HIGH) {
      // The probe's centre is outside this face of the box by gap + rate × t.
      const start = load<f64>(face), gap = side * (start - originOf(probe, axis));
      const rate = side * (load<f64>(face, 8) - start - moveOf(probe, axis));
      const early = gap + rate * from, late = gap + rate * to, least = early < late ? early : late;
      if (least > 0) clearance2 += least * least;
      // Summing over the axes cuts off the corners that a box around a large sphere would have.
      if (clearance2 > radius * radius) return Infinity;
      if (early > radius) from = (radius - gap) / rate;
      else if (late > radius) to = (radius - gap) / rate;
    }
  }
  return from;
}

function aim(sphere: i32, skin: f64, from: f64, to: f64): void {
  probe = sphere;
  probeRadius = (radiusOf(sphere) + skin) * MARGIN;
  now = from;
  until = to;
}

function findFirst(node: usize): void {
  const first = node + NODE_BYTES, second = secondChildOf(node);
  if (second == 0) {
    const time = touchTime(probe, sphereOf(node), now);
    if (time < until) until = time, found = sphereOf(node);
    return;
  }
  // The sooner child goes first, so that its contact rules out most of the other.
  const firstTime = entryTime(first), secondTime = entryTime(second);
  if (min(firstTime, secondTime) < until) findFirst(firstTime <= secondTime ? first : second);
  if (max(firstTime, secondTime) < until) findFirst(firstTime <= secondTime ? second : first);
}

/** The sphere that `sphere` touches first, from the time `from` to just before `to`; or −1. */
export function firstContact(sphere: i32, from: f64, to: f64): i32 {
  aim(sphere, 0, from, to);
  found = -1;
  findFirst(root);
  return found;
}

function findAlong(node: usize): void {
  if (!(entryTime(node) <= until)) return;
  if (secondChildOf(node) == 0) {
    store<i32>(next, sphereOf(node));
    next += 4;
  } else {
    findAlong(node + NODE_BYTES);
    findAlong(secondChildOf(node));
  }
}

/** Lists at `out` the spheres whose boxes `sphere`, made larger by `skin`, could touch. Returns how many there are. */
export function listAlong(sphere: i32, skin: f64, from: f64, to: f64, out: usize): i32 {
  aim(sphere, skin, from, to);
  next = out;
  findAlong(root);
  return <i32> ((next - out) / 4);
}

/** For each side along one axis, how far the one box is beyond the other both at the start and at the end. */
// @inline
function clearances(a: usize, b: usize): v128 {
  const above = f64x2.sub(v128.load(a), v128.load(b, HIGH)), below = f64x2.sub(v128.load(b), v128.load(a, HIGH));
  return f64x2.pmin(f64x2.shuffle(above, below, 0, 2), f64x2.shuffle(above, below, 1, 3));
}

/** Whether the boxes are not kept apart by any one face, and hold more than points. */
// @inline
function mayMeet(a: usize, b: usize): bool {
  const xy = f64x2.pmax(clearances(a, b), clearances(a + AXIS_BYTES, b + AXIS_BYTES));
  const widest = f64x2.pmax(xy, clearances(a + 2 * AXIS_BYTES, b + 2 * AXIS_BYTES));
  return i64x2.all_true(f64x2.le(widest, f64x2.splat(slackOf(a) + slackOf(b)))) & (hasSize(a) | hasSize(b));
}

function findPairsAcross(a: usize, b: usize): void {
  if (next == outEnd || (calmIslandIn(a) != 0 && calmIslandIn(a) == calmIslandIn(b))) return;
  const isLeafA = secondChildOf(a) == 0, isLeafB = secondChildOf(b) == 0;
  if (isLeafA && isLeafB) {
    const first = min(sphereOf(a), sphereOf(b)), second = max(sphereOf(a), sphereOf(b));
    if (!(touchTime(first, second, 0) < until)) return;
    store<i32>(next, first);
    store<i32>(next, second, 4);
    next += 8;
  } else {
    const opensA = isLeafB || (!isLeafA && widthOf(a) > widthOf(b)), opened = opensA ? a : b, other = opensA ? b : a;
    if (mayMeet(opened + NODE_BYTES, other)) findPairsAcross(opened + NODE_BYTES, other);
    if (mayMeet(secondChildOf(opened), other)) findPairsAcross(secondChildOf(opened), other);
  }
}

function findPairsWithin(node: usize): void {
  const first = node + NODE_BYTES, second = secondChildOf(node);
  if (second == 0 || !hasSize(node) || calmIslandIn(node) != 0 || next == outEnd) return;
  findPairsWithin(first);
  findPairsWithin(second);
  if (mayMeet(first, second)) findPairsAcross(first, second);
}

/**
 * Lists at `out`, as two i32 each, the pairs that touch before the time `to`, which may be a hair over 1. Returns how
 * many it listed, and stops at `most`. This takes a fraction of the time of a search for each sphere.
 */
export function listPairs(to: f64, out: usize, most: i32): i32 {
  until = to;
  next = out;
  outEnd = out + 8 * most;
  findPairsWithin(root);
  return <i32> ((next - out) / 8);
}
