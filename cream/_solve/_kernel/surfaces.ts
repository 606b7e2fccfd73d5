// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`.

// How a strand answers contact with a collider. Planes are tested here too, since nothing can get behind one unseen.

import { larger, LEAST_WEIGHT, NEAR, Particle, PARTICLE_BYTES, particleAt, smaller, TOUCHING } from "./particle";

/** How much of an old overlap is undone in a substep, in radii. */
const EASING: f64 = 0.25;

/** Tells a particle how close it is to a surface, which rides on `carrier` at the velocity v. The closest counts. */
export function noteSurface(p: Particle, touch: f64, carrier: f64, vx: f64, vy: f64, vz: f64): void {
  const exchange = p.exchange;
  if (touch < p.touch) return;
  p.touch = touch;
  exchange.carrier = carrier;
  exchange.vx = vx;
  exchange.vy = vy;
  exchange.vz = vz;
}

/** Moves a particle by a share of a push. Its earlier position follows by `eased`, which so gives it no speed. */
// @inline
function give(p: Particle, share: f64, px: f64, py: f64, pz: f64, eased: f64, nx: f64, ny: f64, nz: f64): void {
  p.move(share, px, py, pz);
  p.beforeX += share * eased * nx;
  p.beforeY += share * eased * ny;
  p.beforeZ += share * eased * nz;
}

/**
 * Pushes the point a fraction `t` along a segment out of a surface, in which it is `depth` deep along the normal n after
 * moving by m relative to it. Only the part of the overlap that this move made changes the velocity, or has Coulomb
 * friction; the rest is undone a little at a time. Returns how much of the overlap is left.
 */
export function pushOut(a: Particle, t: f64, depth: f64, nx: f64, ny: f64, nz: f64, mx: f64, my: f64, mz: f64): f64 {
  const material = a.material, parting = mx * nx + my * ny + mz * nz;
  const fresh = smaller(depth, larger(0, -parting)), old = smaller(depth - fresh, EASING * material.radius);
  const sx = mx - parting * nx, sy = my - parting * ny, sz = mz - parting * nz;
  const held = smaller(1, material.friction * fresh / sqrt(sx * sx + sy * sy + sz * sz)), push = fresh + old;
  const px = push * nx - held * sx, py = push * ny - held * sy, pz = push * nz - held * sz;
  if (t == 0) {
    if (a.weight > 0) give(a, 1, px, py, pz, old, nx, ny, nz);
  } else {
    const b = a.next, wa = (1 - t) * a.weight, wb = t * b.weight;
    const mass = 1 / larger((1 - t) * wa + t * wb, LEAST_WEIGHT * larger(a.freeWeight, b.freeWeight));
    give(a, mass * wa, px, py, pz, old, nx, ny, nz);
    give(b, mass * wb, px, py, pz, old, nx, ny, nz);
  }
  return depth - fresh - old;
}

/** Keeps each particle out of a still plane, which is `level` along its normal. */
export function collidePlane(first: usize, end: usize, nx: f64, ny: f64, nz: f64, level: f64, carrier: f64): void {
  for (let at = first; at < end; at += PARTICLE_BYTES) {
    const p = particleAt(at), depth = level + p.material.radius - (p.x * nx + p.y * ny + p.z * nz);
    if (depth <= -p.material.cling || p.weight == 0) continue;
    noteSurface(p, depth > 0 ? TOUCHING : TOUCHING + (TOUCHING - NEAR) * depth / p.material.cling, carrier, 0, 0, 0);
    if (depth > 0) pushOut(p, 0, depth, nx, ny, nz, p.x - p.beforeX, p.y - p.beforeY, p.z - p.beforeZ);
  }
}
