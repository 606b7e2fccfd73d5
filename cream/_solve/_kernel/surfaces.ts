// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`.

// How a strand answers contact with a collider. Planes are tested here too, since nothing can get behind one unseen.

import {
  dot,
  larger,
  LEAST_WEIGHT,
  NEAR,
  Particle,
  PARTICLE_BYTES,
  particleAt,
  plus,
  smaller,
  times,
  TOUCHING,
} from "./particle";

/** How much of an old overlap is undone in a substep, in radii. */
const EASING: f64 = 0.25;

/** Tells a particle how close it is to a surface, which rides on `carrier` at the velocity v. The closest counts. */
// @inline
export function noteSurface(p: Particle, touch: f64, carrier: u32, vx: f64, vy: f64, vz: f64): void {
  if (<f32> touch < p.touch) return;
  p.touch = <f32> touch;
  p.carrier = carrier;
  if (p.sticking < 0) return;
  const detail = p.detail;
  detail.vx = vx;
  detail.vy = vy;
  detail.vz = vz;
}

/** The share of a slip that Coulomb friction takes back, if it can take back a length of `grip`. */
// @inline
export function heldShare(grip: f64, slipXy: v128, slipZ: f64): f64 {
  const squared = dot(slipXy, slipZ, slipXy, slipZ);
  return smaller(1, grip / squared * sqrt(squared));
}

/** Moves a particle by a share of a push. Its earlier position follows by `eased`, which so gives it no speed. */
// @inline
function give(p: Particle, share: f64, pushXy: v128, pushZ: f64, eased: f64, nxy: v128, nz: f64): void {
  p.shift(share, pushXy, pushZ);
  v128.store(changetype<usize>(p), plus(p.beforeXy, nxy, share * eased), offsetof<Particle>("beforeX"));
  p.beforeZ += share * eased * nz;
}

/**
 * Pushes the point a fraction `t` along a segment out of a surface, in which it is `depth` deep along the normal n after
 * moving by m relative to it. Only the part of the overlap that this move made changes the velocity, or has Coulomb
 * friction; the rest is undone a little at a time. Returns how much of the overlap is left.
 */
// @inline
export function push(a: Particle, t: f64, depth: f64, nxy: v128, nz: f64, mxy: v128, mz: f64): f64 {
  const material = a.material, parting = dot(mxy, mz, nxy, nz);
  const fresh = smaller(depth, larger(0, -parting)), old = smaller(depth - fresh, EASING * material.radius);
  const slipXy = plus(mxy, nxy, -parting), slipZ = mz - parting * nz;
  const held = heldShare(material.friction * fresh, slipXy, slipZ);
  const pushXy = plus(times(nxy, fresh + old), slipXy, -held), pushZ = (fresh + old) * nz - held * slipZ;
  if (t == 0) {
    if (a.weight > 0) give(a, 1, pushXy, pushZ, old, nxy, nz);
  } else {
    const b = a.next, wa = (1 - t) * a.weight, wb = t * b.weight;
    const mass = 1 / larger((1 - t) * wa + t * wb, LEAST_WEIGHT * larger(a.detail.freeWeight, b.detail.freeWeight));
    give(a, mass * wa, pushXy, pushZ, old, nxy, nz);
    give(b, mass * wb, pushXy, pushZ, old, nxy, nz);
  }
  return depth - fresh - old;
}

/**
 * Keeps each particle of one material out of a still plane, which is `level` along its normal. `scratch` has a word for
 * each particle.
 */
export function collidePlane(
  first: usize,
  end: usize,
  scratch: usize,
  nx: f64,
  ny: f64,
  nz: f64,
  level: f64,
  carrier: u32,
): void {
  const material = particleAt(first).material, cling = material.cling, nxy = f64x2(nx, ny);
  const fading = cling > 0 ? (TOUCHING - NEAR) / cling : 0, touching = level + material.radius, near = touching + cling;
  // Listing the near particles first saves a branch that would often be guessed wrong.
  let listed = scratch;
  for (let at = first; at < end; at += PARTICLE_BYTES) {
    store<usize>(listed, at);
    listed += usize(dot(particleAt(at).xy, particleAt(at).z, nxy, nz) < near) * sizeof<usize>();
  }
  for (; scratch < listed; scratch += sizeof<usize>()) {
    const p = load<Particle>(scratch), depth = touching - dot(p.xy, p.z, nxy, nz);
    if (p.weight == 0) continue;
    if (depth > 0) push(p, 0, depth, nxy, nz, f64x2.sub(p.xy, p.beforeXy), p.z - p.beforeZ);
    noteSurface(p, TOUCHING + fading * smaller(0, depth), carrier, 0, 0, 0);
  }
}
