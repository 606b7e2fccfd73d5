// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`.

// Stretching. It is solved in two passes over segments that share no particle, so that neither end is favoured and none
// waits for the one before.

import { dot, firsts, lane0, lane1, larger, Particle, PARTICLE_BYTES, particleAt, seconds } from "./particle";
import { skipTo, Span, SPAN_BYTES } from "./spans";

/** Segments this far apart share no particle. */
const STRIDE: usize = 2 * PARTICLE_BYTES;
/** A segment whose squared length is below this has no direction. */
const NO_LENGTH: f64 = 1e-200;

/** Records a constraint's push on a particle that is held, and so does not move. */
// @inline
export function addReaction(p: Particle, scale: f64, xy: v128, z: f64): void {
  if (p.weight == 0) p.detail.addForce(scale, lane0(xy), lane1(xy), z);
}

/** Pulls a segment toward its rest length, and returns by how much it was too long. */
// @inline
export function pull(a: Particle, compliance: f64): f64 {
  const b = a.next, weight = a.weight + b.weight;
  const xy = f64x2.sub(b.xy, a.xy), z = b.z - a.z, squared = dot(xy, z, xy, z);
  if (a.rest * weight == 0 || squared < NO_LENGTH) return 0;
  const length = sqrt(squared);
  // Dividing by the square lets the division and the root run side by side.
  const mass = 1 / (weight + compliance * a.rest), share = mass - mass * a.rest / squared * length;
  a.pull += mass * (length - a.rest);
  a.shift(a.weight * share, xy, z);
  b.shift(-b.weight * share, xy, z);
  if (a.weight * b.weight == 0) {
    addReaction(a, share, xy, z);
    addReaction(b, -share, xy, z);
  }
  return length - a.rest;
}

export function scaleLengths(first: usize, end: usize, factor: f64): void {
  for (let at = first; at < end; at += PARTICLE_BYTES) particleAt(at).rest *= factor;
}

/** The squared lengths of two vectors, given the x and y of each and the z of both. */
// @inline
function squaredLengths(firstXy: v128, secondXy: v128, z: v128): v128 {
  const x = firsts(firstXy, secondXy), y = seconds(firstXy, secondXy);
  return f64x2.add(f64x2.add(f64x2.mul(x, x), f64x2.mul(y, y)), f64x2.mul(z, z));
}

/**
 * As `pull`, for the segments that begin from `at` until `end` in an even span, two at a time, which are the lanes.
 * Returns where it stopped.
 */
function pullEven(at: usize, end: usize, compliance: f64): usize {
  const model = particleAt(at), weight = model.weight, mass = 1 / (2 * weight + compliance * model.rest);
  const rest = f64x2.splat(model.rest), masses = f64x2.splat(mass), given = f64x2.splat(weight * mass);
  const givenRest = f64x2.mul(given, rest), tiny = f64x2.splat(NO_LENGTH);
  for (; at + STRIDE < end; at += 2 * STRIDE) {
    const a = particleAt(at), b = a.next, c = b.next, d = c.next, axy = a.xy, bxy = b.xy, cxy = c.xy, dxy = d.xy;
    const nearZ = firsts(a.zVx, c.zVx), farZ = firsts(b.zVx, d.zVx);
    const firstXy = f64x2.sub(bxy, axy), secondXy = f64x2.sub(dxy, cxy), z = f64x2.sub(farZ, nearZ);
    const squared = f64x2.pmax(tiny, squaredLengths(firstXy, secondXy, z)), length = f64x2.sqrt(squared);
    const share = f64x2.sub(given, f64x2.mul(f64x2.div(givenRest, squared), length));
    const firstMove = f64x2.mul(firstXy, firsts(share, share)), secondMove = f64x2.mul(secondXy, seconds(share, share));
    const moveZ = f64x2.mul(z, share), newNearZ = f64x2.add(nearZ, moveZ), newFarZ = f64x2.sub(farZ, moveZ);
    a.place(f64x2.add(axy, firstMove), lane0(newNearZ));
    b.place(f64x2.sub(bxy, firstMove), lane0(newFarZ));
    c.place(f64x2.add(cxy, secondMove), lane1(newNearZ));
    d.place(f64x2.sub(dxy, secondMove), lane1(newFarZ));
    const pulled = f64x2.mul(f64x2.sub(length, rest), masses);
    a.pull += lane0(pulled);
    c.pull += lane1(pulled);
  }
  return at;
}

export function resistStretching(first: usize, end: usize, spans: usize): void {
  const compliance = particleAt(first).material.stretchCompliance;
  for (let start = first; start < first + STRIDE; start += PARTICLE_BYTES) {
    for (let at = start, next = spans;; next += SPAN_BYTES) {
      const span = changetype<Span>(next), spanLast = span.end - PARTICLE_BYTES;
      for (const until = min(span.first, end - PARTICLE_BYTES); at < until; at += STRIDE) {
        pull(particleAt(at), compliance);
      }
      if (span.first == end) break;
      at = particleAt(at).weight == 0 ? skipTo(at, spanLast, STRIDE) : pullEven(at, spanLast, compliance);
    }
  }
}

/** Pulls each segment of a run in turn, and back again. Returns whether any was then stretched by more than `strain`. */
function pullToAndFro(first: usize, last: usize, strain: f64): bool {
  let worst: f64 = -1;
  for (let at = first; at < last; at += PARTICLE_BYTES) pull(particleAt(at), 0);
  for (let at = last; at > first;) {
    const p = particleAt(at -= PARTICLE_BYTES);
    worst = larger(worst, pull(p, 0) - strain * p.rest);
  }
  return worst > 0;
}

/** Sweeps each run that has a segment stretched by more than `strain` again, to and fro, at most `sweeps` times. */
export function limitStrain(first: usize, end: usize, strain: f64, sweeps: i32): void {
  const longest = (1 + strain) * (1 + strain);
  let isStrained = false;
  for (let start = first, at = first; at < end; at += PARTICLE_BYTES) {
    const a = particleAt(at);
    if (a.rest > 0) {
      const b = a.next, xy = f64x2.sub(b.xy, a.xy), z = b.z - a.z;
      if (dot(xy, z, xy, z) > longest * a.rest * a.rest && a.weight + b.weight > 0) isStrained = true;
      continue;
    }
    for (let sweep = 0; isStrained && sweep < sweeps; sweep++) isStrained = pullToAndFro(start, at, strain);
    isStrained = false;
    start = at + PARTICLE_BYTES;
  }
}
