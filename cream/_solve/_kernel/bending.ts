// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`.

// Bending. The constraint is the change of direction at a sphere b between a and c, which is linear in their positions.
// Its viscosity acts on the last substep's velocities, so that it adds nothing to a strand at rest.

import { dot, firsts, lane0, lane1, Particle, PARTICLE_BYTES, particleAt, plus, seconds, times } from "./particle";
import { skipTo, Span, SPAN_BYTES } from "./spans";
import { addReaction } from "./stretching";

/** Bending is viscous as well as elastic. This is the ratio of the two, in seconds. */
const RELAXATION: f64 = 0.05;
/** A strand with any stiffness bends no tighter than this many radii, so that its mesh does not fold over. */
const TIGHTEST_BEND: f64 = 1.5;
/** Constraints this far apart share no particle. */
const STRIDE: usize = 3 * PARTICLE_BYTES;

/**
 * The push for each unit of the constraint, and for each unit of its rate, as two lanes. The constraint is
 * `ahead` (a − b) + `behind` (c − b), where those are the rest lengths after and before b, and a unit of push changes it
 * by `weight`.
 */
// @inline
function springAndDashpot(behind: f64, ahead: f64, weight: f64, compliance: f64, damping: f64): v128 {
  const softness = compliance * volumeOf(behind, ahead) * behind * ahead, viscous = damping * weight + softness;
  return times(f64x2(viscous, RELAXATION * softness), -1 / ((weight + softness) * viscous));
}

/** The size of the constraint for each unit of curvature. */
// @inline
function volumeOf(behind: f64, ahead: f64): f64 {
  return 0.5 * (behind + ahead) * behind * ahead;
}

/** The share of what is `left` of a constraint, given as a square, that brings it back to the most. It is negative. */
// @inline
function excessOf(left: f64, most: f64): f64 {
  return most / left * sqrt(left) - 1;
}

/** Solves the bend that begins at any particle. Whatever is left of it above the most is taken out rigidly. */
// @inline
function bendAny(a: Particle, compliance: f64, damping: f64, sharpest: f64): void {
  const b = a.next, c = b.next, ga = b.rest, gc = a.rest, gb = -ga - gc;
  if (ga * gc == 0) return;
  const wa = ga * a.weight, wb = gb * b.weight, wc = gc * c.weight, weight = wa * ga + wb * gb + wc * gc;
  if (weight == 0) return;
  const coefficients = springAndDashpot(gc, ga, weight, compliance, damping);
  const spring = lane0(coefficients), dashpot = lane1(coefficients), most = sharpest * volumeOf(gc, ga);

  const xy = plus(plus(times(a.xy, ga), b.xy, gb), c.xy, gc), z = ga * a.z + gb * b.z + gc * c.z;
  let pushXy = plus(times(xy, spring), plus(plus(times(a.vxy, ga), b.vxy, gb), c.vxy, gc), dashpot);
  let pushZ = spring * z + dashpot * (ga * a.vz + gb * b.vz + gc * c.vz);
  const leftXy = plus(xy, pushXy, weight), leftZ = z + weight * pushZ, left = dot(leftXy, leftZ, leftXy, leftZ);
  if (left > most * most) {
    const excess = excessOf(left, most) / weight;
    pushXy = plus(pushXy, leftXy, excess);
    pushZ += excess * leftZ;
  }
  a.shift(wa, pushXy, pushZ);
  b.shift(wb, pushXy, pushZ);
  c.shift(wc, pushXy, pushZ);
  if (wa * wb * wc != 0) return;
  addReaction(a, ga, pushXy, pushZ);
  addReaction(b, gb, pushXy, pushZ);
  addReaction(c, gc, pushXy, pushZ);
}

/** a − 2b + c. */
// @inline
function curve(a: v128, b: v128, c: v128): v128 {
  return f64x2.sub(f64x2.add(a, c), f64x2.add(b, b));
}

/** Moves the ends of an even bend by a vector, and its middle twice as far back. That changes its curve by six times as much. */
// @inline
function straighten(a: Particle, axy: v128, bxy: v128, cxy: v128, az: f64, bz: f64, cz: f64, xy: v128, z: f64): void {
  a.place(f64x2.add(axy, xy), az + z);
  a.next.place(f64x2.sub(bxy, f64x2.add(xy, xy)), bz - (z + z));
  a.next.next.place(f64x2.add(cxy, xy), cz + z);
}

/**
 * As `bendAny`, for the bends that begin from `at` until `end` in an even span. Returns where it stopped. The few that
 * are too tight are listed at `scratch` and eased afterwards, since a branch for them would often be guessed wrong.
 */
function bendEven(at: usize, end: usize, scratch: usize, compliance: f64, damping: f64, sharpest: f64): usize {
  const model = particleAt(at), rest = model.rest, unit = model.weight * rest * rest;
  const coefficients = times(springAndDashpot(rest, rest, 6 * unit, compliance, damping), unit);
  const springs = firsts(coefficients, coefficients), dashpots = seconds(coefficients, coefficients);
  const tightest = sharpest * rest * rest, tightestSquared = tightest * tightest, six = f64x2.splat(6);
  let tight = scratch;
  for (; at < end; at += STRIDE) {
    const a = particleAt(at), b = a.next, c = b.next;
    const axy = a.xy, bxy = b.xy, cxy = c.xy, azVx = a.zVx, bzVx = b.zVx, czVx = c.zVx;
    const xy = curve(axy, bxy, cxy), zVx = curve(azVx, bzVx, czVx), vyVz = curve(a.vyVz, b.vyVz, c.vyVz);
    const moveXy = f64x2.add(f64x2.mul(xy, springs), f64x2.mul(v128.shuffle<f64>(zVx, vyVz, 1, 2), dashpots));
    const moveZ = lane0(zVx) * lane0(springs) + lane1(vyVz) * lane0(dashpots);
    straighten(a, axy, bxy, cxy, lane0(azVx), lane0(bzVx), lane0(czVx), moveXy, moveZ);
    const leftXy = f64x2.add(xy, f64x2.mul(moveXy, six)), leftZ = lane0(zVx) + moveZ * lane0(six);
    store<usize>(tight, at);
    tight += usize(dot(leftXy, leftZ, leftXy, leftZ) > tightestSquared) * sizeof<usize>();
  }
  for (; scratch < tight; scratch += sizeof<usize>()) {
    const a = load<Particle>(scratch), b = a.next, c = b.next, xy = curve(a.xy, b.xy, c.xy), z = a.z + c.z - 2 * b.z;
    const share = excessOf(dot(xy, z, xy, z), tightest) * (1.0 / 6);
    straighten(a, a.xy, b.xy, c.xy, a.z, b.z, c.z, times(xy, share), share * z);
  }
  return at;
}

/** Solves the bends of some particles of one material in three passes. `scratch` has a word for each particle. */
export function resistBending(first: usize, end: usize, spans: usize, scratch: usize, h: f64): void {
  const material = particleAt(first).material, compliance = material.bendCompliance;
  // A particle is in three constraints, so each takes at most a third of its rate away.
  const damping = 3 * RELAXATION / h, sharpest = 1 / (TIGHTEST_BEND * material.radius);
  for (let start = first; start < first + STRIDE; start += PARTICLE_BYTES) {
    for (let at = start, next = spans;; next += SPAN_BYTES) {
      const span = changetype<Span>(next), spanLast = span.end - 2 * PARTICLE_BYTES;
      for (const until = min(span.first, end - 2 * PARTICLE_BYTES); at < until; at += STRIDE) {
        bendAny(particleAt(at), compliance, damping, sharpest);
      }
      if (span.first == end) break;
      if (particleAt(at).weight == 0) at = skipTo(at, spanLast, STRIDE);
      else at = bendEven(at, spanLast, scratch, compliance, damping, sharpest);
    }
  }
}
