// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`.

// Every few substeps each close pair of segments is given a separating plane, which the substeps then enforce, so that two
// segments cannot pass through each other however fast they close. Four pairs are measured at once, in 32 bits.

import { Contact } from "./contacts";
import { Pair, PAIR_BYTES } from "./pairs";
import { larger, PARTICLE_BYTES, particleAt } from "./particle";

/** A packed segment is four vectors: its start, its span, its start's velocity, and what its end's adds to that. */
const SEGMENT_BYTES: usize = 64;
const START: usize = 0, SPAN: usize = 16, VELOCITY: usize = 32, SHEAR: usize = 48;

/** The parts of the four vectors that `transpose` was last given. */
let xs = f32x4.splat(0), ys = f32x4.splat(0), zs = f32x4.splat(0), ws = f32x4.splat(0);

// @inline
function transpose(a: v128, b: v128, c: v128, d: v128): void {
  const lowAB = v128.shuffle<f32>(a, b, 0, 4, 1, 5), lowCD = v128.shuffle<f32>(c, d, 0, 4, 1, 5);
  const highAB = v128.shuffle<f32>(a, b, 2, 6, 3, 7), highCD = v128.shuffle<f32>(c, d, 2, 6, 3, 7);
  xs = v128.shuffle<f64>(lowAB, lowCD, 0, 2);
  ys = v128.shuffle<f64>(lowAB, lowCD, 1, 3);
  zs = v128.shuffle<f64>(highAB, highCD, 0, 2);
  ws = v128.shuffle<f64>(highAB, highCD, 1, 3);
}

// @inline
function gather(field: usize, a: usize, b: usize, c: usize, d: usize): void {
  transpose(v128.load(a + field), v128.load(b + field), v128.load(c + field), v128.load(d + field));
}

// @inline
function offset(field: usize, a: usize, b: usize): v128 {
  return f32x4.sub(v128.load(a + field), v128.load(b + field));
}

// @inline
function dot(ax: v128, ay: v128, az: v128, bx: v128, by: v128, bz: v128): v128 {
  return f32x4.add(f32x4.add(f32x4.mul(ax, bx), f32x4.mul(ay, by)), f32x4.mul(az, bz));
}

/** a b − c d. */
// @inline
function crossed(a: v128, b: v128, c: v128, d: v128): v128 {
  return f32x4.sub(f32x4.mul(a, b), f32x4.mul(c, d));
}

/** The quotient, clamped from 0 to 1. NaN gives 0. */
// @inline
function fraction(numerator: v128, denominator: v128): v128 {
  return f32x4.pmin(f32x4.splat(1), f32x4.pmax(f32x4.splat(0), f32x4.div(numerator, denominator)));
}

// @inline
function vector(x: f64, y: f64, z: f64, w: f32): v128 {
  return f32x4(<f32> x, <f32> y, <f32> z, w);
}

/**
 * Starts are measured from the first particle. The span's fourth lane is where the segment hands over to the next,
 * and the shear's is half the material's reach.
 */
function packSegments(first: usize, end: usize, segments: usize): void {
  const origin = particleAt(first);
  for (let at = first; at < end; at += PARTICLE_BYTES, segments += SEGMENT_BYTES) {
    const a = particleAt(at), b = a.next;
    if (a.rest == 0) continue;
    v128.store(segments + START, vector(a.x - origin.x, a.y - origin.y, a.z - origin.z, 0));
    v128.store(segments + SPAN, vector(b.x - a.x, b.y - a.y, b.z - a.z, b.rest > 0 ? 1 : 2));
    v128.store(segments + VELOCITY, vector(a.vx, a.vy, a.vz, 0));
    v128.store(segments + SHEAR, vector(b.vx - a.vx, b.vy - a.vy, b.vz - a.vz, <f32> (0.5 * a.material.reach)));
  }
}

/** The vectors of s, t and the offset's x, y and z, for reading lane by lane. */
const RESULTS = memory.data(5 * 16, 16);

// @inline
function result(index: usize, lane: i32): f64 {
  return load<f32>(RESULTS + index * 16 + lane * 4);
}

// @inline
function addContact(contact: Contact, first: usize, pair: Pair, lane: i32): void {
  const x = result(2, lane), y = result(3, lane), z = result(4, lane), distance = sqrt(x * x + y * y + z * z);
  const scale = distance > 0 ? 1 / distance : 0;
  contact.a = particleAt(first + pair.a * PARTICLE_BYTES);
  contact.b = particleAt(first + pair.b * PARTICLE_BYTES);
  contact.s = <f32> result(0, lane);
  contact.t = <f32> result(1, lane);
  const a = contact.a.material, b = contact.b.material;
  contact.thickness = 0.5 * (a.thickness + b.thickness);
  contact.cling = larger(a.cling, b.cling);
  contact.nx = scale * x;
  // Axes that coincide part upward.
  contact.ny = distance > 0 ? scale * y : 1;
  contact.nz = scale * z;
  contact.anchorX = contact.anchorY = contact.anchorZ = 0;
}

/**
 * Lists the pairs whose axes may come within their reach in `time`, and returns where the list ends. `segments` is scratch,
 * and the list of pairs needs room for three more.
 */
export function findContacts(
  first: usize,
  end: usize,
  segments: usize,
  pairs: usize,
  pairsEnd: usize,
  contacts: usize,
  time: f32,
): usize {
  packSegments(first, end, segments);
  memory.fill(pairsEnd, 0, PAIR_BYTES * 3);
  for (let at = pairs; at < pairsEnd; at += PAIR_BYTES * 4) {
    const p0 = changetype<Pair>(at), p1 = changetype<Pair>(at + PAIR_BYTES);
    const p2 = changetype<Pair>(at + PAIR_BYTES * 2), p3 = changetype<Pair>(at + PAIR_BYTES * 3);
    const a0 = segments + p0.a * SEGMENT_BYTES, b0 = segments + p0.b * SEGMENT_BYTES;
    const a1 = segments + p1.a * SEGMENT_BYTES, b1 = segments + p1.b * SEGMENT_BYTES;
    const a2 = segments + p2.a * SEGMENT_BYTES, b2 = segments + p2.b * SEGMENT_BYTES;
    const a3 = segments + p3.a * SEGMENT_BYTES, b3 = segments + p3.b * SEGMENT_BYTES;
    gather(SPAN, a0, a1, a2, a3);
    const ux = xs, uy = ys, uz = zs, endA = ws;
    gather(SPAN, b0, b1, b2, b3);
    const vx = xs, vy = ys, vz = zs, endB = ws;
    transpose(offset(START, a0, b0), offset(START, a1, b1), offset(START, a2, b2), offset(START, a3, b3));

    // The closest points of two segments (Ericson, Real-Time Collision Detection, 5.1.9).
    const uu = dot(ux, uy, uz, ux, uy, uz), vv = dot(vx, vy, vz, vx, vy, vz), uv = dot(ux, uy, uz, vx, vy, vz);
    const ur = dot(ux, uy, uz, xs, ys, zs), vr = dot(vx, vy, vz, xs, ys, zs);
    const guess = fraction(crossed(uv, vr, ur, vv), crossed(uu, vv, uv, uv));
    const t = fraction(f32x4.add(f32x4.mul(uv, guess), vr), vv), s = fraction(f32x4.sub(f32x4.mul(uv, t), ur), uu);
    const x = f32x4.add(xs, crossed(s, ux, t, vx)),
      y = f32x4.add(ys, crossed(s, uy, t, vy)),
      z = f32x4.add(zs, crossed(s, uz, t, vz));
    const distance = f32x4.sqrt(dot(x, y, z, x, y, z));

    // How fast they part, times the distance.
    gather(SHEAR, a0, a1, a2, a3);
    const shearA = dot(x, y, z, xs, ys, zs), reachA = ws;
    gather(SHEAR, b0, b1, b2, b3);
    const shear = crossed(s, shearA, t, dot(x, y, z, xs, ys, zs)), reach = f32x4.add(reachA, ws);
    transpose(offset(VELOCITY, a0, b0), offset(VELOCITY, a1, b1), offset(VELOCITY, a2, b2), offset(VELOCITY, a3, b3));
    const closing = f32x4.pmax(f32x4.splat(0), f32x4.neg(f32x4.add(shear, dot(x, y, z, xs, ys, zs))));

    // A closest point at a segment's far end belongs to the next segment.
    const gap = f32x4.mul(distance, f32x4.sub(distance, reach));
    const isOwn = v128.and(f32x4.lt(s, endA), f32x4.lt(t, endB));
    let hits = i32x4.bitmask(v128.and(isOwn, f32x4.le(gap, f32x4.mul(closing, f32x4.splat(time)))));
    v128.store(RESULTS, s);
    v128.store(RESULTS, t, 16);
    v128.store(RESULTS, x, 32);
    v128.store(RESULTS, y, 48);
    v128.store(RESULTS, z, 64);
    for (; hits != 0; hits &= hits - 1) {
      const lane = ctz(hits), pair = at + PAIR_BYTES * lane;
      if (pair >= pairsEnd) break;
      addContact(changetype<Contact>(contacts), first, changetype<Pair>(pair), lane);
      contacts += offsetof<Contact>();
    }
  }
  return contacts;
}
