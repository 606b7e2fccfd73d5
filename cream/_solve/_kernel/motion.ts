// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`.

// The start and the end of a substep.

import { dot, Drag, LANDED, Particle, PARTICLE_BYTES, particleAt, plus, smaller, times, TOUCHING } from "./particle";

/** The seconds of contact in which cream of stickiness 1 lands. */
const LANDING_TIME: f64 = 0.08;
/** How fast contact slows cream of stickiness 1, per second: at the first touch, and more by the time it lands. */
const FIRST_TACK: f64 = 60, TACK_GROWTH: f64 = 700;
/**
 * A constraint's stiffness goes with the masses that it moves. So a particle in a heap has so many times its inertia,
 * with the same weight, to keep it from being crushed; and this much more drag.
 */
const HEAP_INERTIA: f64 = 8, HEAP_DRAG: f64 = 50;

/** Brings cream that touches something nearer to landing, and drags it toward that surface's velocity. */
// @inline
function cling(p: Particle, h: f64): void {
  const sticking = p.sticking, clings = p.touch == TOUCHING || (p.touch > 0 && sticking > 0);
  p.sticking = p.touch = 0;
  if (!clings) return;
  const tack = p.material.stickiness * h, surface = p.detail;
  let kept = 1 / (1 + tack * FIRST_TACK + tack * TACK_GROWTH * sticking);
  p.sticking = smaller(sticking + tack / LANDING_TIME, LANDED);
  if (p.sticking == LANDED) {
    p.detail.heldSubsteps = Infinity;
    p.weight = kept = 0;
  }
  p.vx = surface.vx + kept * (p.vx - surface.vx);
  p.vy = surface.vy + kept * (p.vy - surface.vy);
  p.vz = surface.vz + kept * (p.vz - surface.vz);
}

// @inline
function mayCling(p: Particle): bool {
  return p.sticking >= 0 && p.sticking + p.touch > 0;
}

/** Ends a substep: each free particle takes its velocity from its move. */
export function updateVelocities(first: usize, end: usize, h: f64): void {
  const rate = 1 / h;
  for (let at = first; at < end; at += PARTICLE_BYTES) {
    const p = particleAt(at);
    if (p.weight == 0) continue;
    p.setVelocity(times(f64x2.sub(p.xy, p.beforeXy), rate), rate * (p.z - p.beforeZ));
    if (mayCling(p)) cling(p, h);
  }
}

// @inline
function advance(p: Particle, xy: v128, z: f64, vxy: v128, vz: f64, h: f64): void {
  v128.store(changetype<usize>(p), xy, offsetof<Particle>("beforeX"));
  p.beforeZ = z;
  p.place(plus(xy, vxy, h), z + h * vz);
}

/**
 * Moves a particle by its velocity, to which gravity adds if it is free. Whatever it clings to bears a share of its
 * weight, equal to its stickiness.
 */
// @inline
function integrateOne(p: Particle, h: f64): void {
  const material = p.material, drag = p.drag;
  if (p.weight == 0) {
    const detail = p.detail;
    if (detail.heldSubsteps > 0) {
      detail.heldSubsteps -= 1;
      advance(p, p.xy, p.z, p.vxy, p.vz, h);
      return;
    }
    p.weight = drag == Drag.Heap ? detail.freeWeight / HEAP_INERTIA : detail.freeWeight;
  }
  let falls = p.sticking > 0 ? 1 - material.stickiness : 1, kept = drag == Drag.None ? 1 : material.kept;
  if (drag == Drag.Heap) {
    falls *= 1 / HEAP_INERTIA;
    kept /= 1 + HEAP_DRAG * h;
  }
  const vxy = plus(times(p.vxy, kept), f64x2(material.fallX, material.fallY), falls);
  advance(p, p.xy, p.z, vxy, kept * p.vz + falls * material.fallZ, h);
}

/** Begins a substep. */
export function integrate(first: usize, end: usize, h: f64): void {
  for (let at = first; at < end; at += PARTICLE_BYTES) integrateOne(particleAt(at), h);
}

/**
 * `updateVelocities` and then `integrate`, in one pass over particles of one material, and with a short cut for those in
 * plain flight. Returns whether any particle's weight has changed.
 */
export function updateAndIntegrate(first: usize, end: usize, h: f64): bool {
  const material = particleAt(first).material, fallXy = f64x2(material.fallX, material.fallY), fallZ = material.fallZ;
  const rate = 1 / h, kept = material.kept;
  let hasChanged = false;
  for (let at = first; at < end; at += PARTICLE_BYTES) {
    const p = particleAt(at), xy = p.xy, z = p.z, weight = p.weight;
    if (weight > 0) {
      const vxy = times(f64x2.sub(xy, p.beforeXy), rate), vz = rate * (z - p.beforeZ);
      p.setVelocity(vxy, vz);
      if (mayCling(p)) cling(p, h);
      else if (p.drag <= Drag.Settling) {
        advance(p, xy, z, f64x2.add(times(vxy, kept), fallXy), kept * vz + fallZ, h);
        continue;
      }
    }
    integrateOne(p, h);
    if (p.weight != weight) hasChanged = true;
  }
  return hasChanged;
}

/** Gives a settling particle that is slower than `speed` the inertia and the drag of a heap. */
// @inline
export function joinHeap(p: Particle, speed: f64): void {
  if (p.drag != Drag.Settling || dot(p.vxy, p.vz, p.vxy, p.vz) >= speed * speed) return;
  p.drag = Drag.Heap;
  p.weight /= HEAP_INERTIA;
}
