// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`.

// Takes a run past a solid, probe by probe. A segment is a row of overlapping probe spheres, so that nothing is thin
// enough to pass between them, and it is skipped until it has travelled as far as the gap that it last had. A slow probe
// beside a still, simple shape is answered here. Any other is handed to `probes.ts`, and the sweep then goes on.

import { distancesTo, Form, Kind } from "./forms";
import { dot, LANDED, lane0, lane1, larger, NEAR, Particle, PARTICLE_BYTES, particleAt, plus } from "./particle";
import { smaller, times, TOUCHING } from "./particle";
import { noteSurface, push } from "./surfaces";

export const MOST_PROBES: i32 = 256;
// These are in radii.
/** A push deeper than this is checked afterwards, since it may swing a segment through something. */
export const HARD_PUSH: f64 = 0.2;
export const GRADIENT_STEP: f64 = 1e-4;
/** The widest gap between probes. */
const PROBE_GAP: f64 = 0.9;

/** The sweep in progress: its particles, and the list of the travel at which each one's segment may touch the solid. */
let first: usize = 0, end: usize = 0, dues: usize = 0, isTaut = false;
/** The solid, how far it has moved in this tick, and the gap within which it matters. */
let form = changetype<Form>(0), carrier: u32 = 0, solidTravel: f64 = 0, margin: f64 = 0;
/** The segment that it has got to, its length, its probes, how many of them are done, and the least gap of those. */
let segment: usize = 0, length: f64 = 0, probes: i32 = 0, done: i32 = 0, least: f64 = 0;

/** Counts each particle's move in this substep toward the travel of both its segments. */
export function measureTravel(first: usize, end: usize): void {
  let ahead: f64 = 0;
  for (let at = end; at > first;) {
    const p = particleAt(at -= PARTICLE_BYTES), xy = f64x2.abs(f64x2.sub(p.xy, p.beforeXy));
    const moved = lane0(xy) + lane1(xy) + abs(p.z - p.beforeZ);
    p.travel += <f32> larger(moved, ahead);
    ahead = moved;
  }
}

/** Counts a further move of a particle, in a run that begins at `first`. */
// @inline
export function addTravel(p: Particle, first: usize, distance: f64): void {
  p.travel += <f32> distance;
  if (changetype<usize>(p) > first) particleAt(changetype<usize>(p) - PARTICLE_BYTES).travel += <f32> distance;
}

/** The longer of a segment's lengths before and after this substep. */
// @inline
export function longestLength(a: Particle): f64 {
  const b = a.next, xy = f64x2.sub(b.xy, a.xy), z = b.z - a.z;
  const beforeXy = f64x2.sub(b.beforeXy, a.beforeXy), beforeZ = b.beforeZ - a.beforeZ;
  return sqrt(larger(dot(xy, z, xy, z), dot(beforeXy, beforeZ, beforeXy, beforeZ)));
}

// @inline
function dueOf(at: usize): usize {
  return dues + (at - first) / PARTICLE_BYTES * sizeof<f32>();
}

/** Going backward settles both ends of a segment before the probes between them, which would otherwise lever it up. */
// @inline
function findDueSegment(): bool {
  const travel = <f32> solidTravel;
  for (let at = segment; at > first;) {
    const a = particleAt(at -= PARTICLE_BYTES);
    if (a.travel + travel < load<f32>(dueOf(at))) continue;
    const b = a.rest > 0 ? a.next : a;
    if (!isTaut && a.weight + b.weight == 0) {
      if (a.sticking >= LANDED && b.sticking >= LANDED) store<f32>(dueOf(at), f32.POSITIVE_INFINITY);
      continue;
    }
    segment = at;
    length = a.rest > 0 ? longestLength(a) : 0;
    probes = <i32> larger(1, smaller(MOST_PROBES, ceil(length / (PROBE_GAP * a.material.radius))));
    done = 0;
    least = Infinity;
    return true;
  }
  return false;
}

// @inline
function postponeSegment(): void {
  const a = particleAt(segment), spacing = PROBE_GAP * a.material.radius, count: f64 = probes, free = least - margin;
  // The probes keep their places along the segment until its length has changed by enough to change their number.
  const lasting = 0.5 * smaller(count * spacing - length, length - (count - 1) * spacing);
  store<f32>(dueOf(segment), <f32> (a.travel + solidTravel + larger(free - length / count, smaller(free, lasting))));
}

/** Tells the nearer end of the probe a fraction `t` along the segment how close it is to a surface of the velocity v. */
// @inline
export function touchProbe(t: f64, touch: f64, vx: f64, vy: f64, vz: f64): void {
  // A sphere rides on what it touches itself, rather than on what the segment beside it does.
  const nearer = particleAt(t > 0.5 ? segment + PARTICLE_BYTES : segment);
  if (t > 0 && touch < TOUCHING) touch = NEAR;
  if (t == 0 || nearer.touch < touch) noteSurface(nearer, touch, carrier, vx, vy, vz);
}

/** Pushes that probe out, as `push` does. Returns its gap: 0, or less if it is a sphere that is still buried. */
export function pushProbe(t: f64, depth: f64, nx: f64, ny: f64, nz: f64, mx: f64, my: f64, mz: f64): f64 {
  const a = particleAt(segment), left = push(a, t, depth, f64x2(nx, ny), nz, f64x2(mx, my), mz);
  // The push is no longer than the depth and the slip, and the lever of a probe at most doubles it.
  const pushed = 2 * (depth + abs(mx) + abs(my) + abs(mz));
  if (a.weight > 0) addTravel(a, first, pushed);
  if (t > 0 && a.next.weight > 0) addTravel(a.next, first, pushed);
  return t == 0 && a.weight > 0 && left > 0 ? -depth : 0;
}

/** Answers a probe, and returns its gap; or NaN if it is so fast that its path has to be traced or checked. */
// @inline
function probeForm(t: f64): f64 {
  const a = particleAt(segment), b = t > 0 ? a.next : a, radius = a.material.radius, cling = a.material.cling;
  const xy = plus(times(a.xy, 1 - t), b.xy, t), z = (1 - t) * a.z + t * b.z;
  const moveXy = f64x2.sub(xy, plus(times(a.beforeXy, 1 - t), b.beforeXy, t));
  const moveZ = z - ((1 - t) * a.beforeZ + t * b.beforeZ);
  const xs = f64x2.splat(lane0(xy) - form.x), ys = f64x2.splat(lane1(xy) - form.y), zs = f64x2.splat(z - form.z);
  const distance = lane0(distancesTo(form, xs, ys, zs)), gap = distance - radius;
  const fastest = smaller(abs(distance), (gap < 0 ? HARD_PUSH : 0.5) * radius);
  if (dot(moveXy, moveZ, moveXy, moveZ) > fastest * fastest) return NaN;
  if (gap >= 0) {
    if (gap < cling) touchProbe(t, TOUCHING - (TOUCHING - NEAR) * gap / cling, 0, 0, 0);
    return gap;
  }

  // The gradient comes from samples at a tetrahedron's corners: (+, −, −) and (−, +, −), then (−, −, +) and (+, +, +).
  const step = f64x2.splat(GRADIENT_STEP * radius), opposite = f64x2.mul(step, f64x2(1, -1));
  const low = distancesTo(form, f64x2.add(xs, opposite), f64x2.sub(ys, opposite), f64x2.sub(zs, step));
  const high = distancesTo(form, f64x2.sub(xs, opposite), f64x2.sub(ys, opposite), f64x2.add(zs, step));
  const lowSlope = lane0(low) - lane1(low), highSlope = lane1(high) - lane0(high);
  const gx = highSlope + lowSlope,
    gy = highSlope - lowSlope,
    gz = lane0(high) - lane0(low) + (lane1(high) - lane1(low));
  const scale = 1 / sqrt(gx * gx + gy * gy + gz * gz);
  if (scale == Infinity) return NaN;
  touchProbe(t, TOUCHING, 0, 0, 0);
  return pushProbe(t, -gap, gx * scale, gy * scale, gz * scale, lane0(moveXy), lane1(moveXy), moveZ);
}

/**
 * Goes on from a probe that had this gap. Returns the next probe that needs an answer, as the number of its segment in
 * the run plus the fraction along that; or -1 at the end.
 */
export function continueSweep(gap: f64): f64 {
  while (true) {
    least = smaller(least, gap);
    // A sphere that is still buried rises alone, at the pace of all the others.
    if (++done >= probes || least < 0) {
      if (segment < end) postponeSegment();
      if (!findDueSegment()) break;
    }
    const t = <f64> done / <f64> probes;
    gap = isTaut || form.kind == Kind.Other ? NaN : probeForm(t);
    if (isNaN(gap)) return <f64> ((segment - first) / PARTICLE_BYTES) + t;
  }
  return -1;
}

/** Begins a sweep, and returns as `continueSweep` does. The run's list at `runDues` starts the tick as zeros. */
export function beginSweep(
  runFirst: usize,
  runEnd: usize,
  runDues: usize,
  runIsTaut: bool,
  solidForm: Form,
  solidCarrier: u32,
  travel: f64,
  within: f64,
): f64 {
  first = runFirst;
  segment = end = runEnd;
  dues = runDues;
  isTaut = runIsTaut;
  form = solidForm;
  carrier = solidCarrier;
  solidTravel = travel;
  margin = within;
  probes = 0;
  return continueSweep(0);
}
