// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`.

// The start and the end of a substep.

import { Drag, LANDED, larger, Particle, PARTICLE_BYTES, particleAt, plus, smaller, times, TOUCHING } from "./particle";

/** The seconds of contact in which cream of stickiness 1 lands. */
const LANDING_TIME: f64 = 0.08;
/** How fast contact slows cream of stickiness 1, per second: at the first touch, and more by the time it lands. */
const FIRST_TACK: f64 = 60, TACK_GROWTH: f64 = 700;
/**
 * A constraint's stiffness goes with the masses that it moves. So a particle in a heap has so many times its inertia,
 * with the same weight, to keep it from being crushed; and this much more drag.
 */
const HEAP_INERTIA: f64 = 8, HEAP_DRAG: f64 = 50;

/**
 * Moves each particle by its velocity, to which a free one adds (gx, gy, gz). Whatever it clings to bears a share of its
 * weight, equal to its stickiness.
 */
export function integrate(first: usize, end: usize, h: f64, gx: f64, gy: f64, gz: f64): void {
  const gxy = f64x2(gx, gy), keptInHeap = 1 / (1 + HEAP_DRAG * h);
  for (let at = first; at < end; at += PARTICLE_BYTES) {
    const p = particleAt(at);
    v128.store(at + offsetof<Particle>("beforeX"), p.xy);
    p.beforeZ = p.z;
    if (p.heldSubsteps > 0) {
      p.heldSubsteps -= 1;
      p.weight = 0;
      p.shift(h, p.vxy, p.vz);
    } else {
      let falls = p.sticking > 0 ? 1 - p.material.stickiness : 1, kept = p.drag == Drag.None ? 1 : p.material.kept;
      p.weight = p.freeWeight;
      if (p.drag == Drag.Heap) {
        p.weight /= HEAP_INERTIA;
        falls /= HEAP_INERTIA;
        kept *= keptInHeap;
      }
      p.shift(h, plus(times(p.vxy, kept), gxy, falls), kept * p.vz + falls * gz);
    }
  }
}

export function measureTravel(first: usize, end: usize): void {
  let ahead: f64 = 0;
  for (let at = end; at > first;) {
    const p = particleAt(at -= PARTICLE_BYTES);
    const moved = abs(p.x - p.beforeX) + abs(p.y - p.beforeY) + abs(p.z - p.beforeZ);
    p.travel += larger(moved, ahead);
    ahead = moved;
  }
}

/** Cream that touches something also comes nearer to landing, and is dragged toward that surface's velocity. */
export function updateVelocities(first: usize, end: usize, h: f64): void {
  const rate = 1 / h;
  for (let at = first; at < end; at += PARTICLE_BYTES) {
    const p = particleAt(at), sticking = p.sticking;
    if (p.weight == 0) continue;
    v128.store(at + offsetof<Particle>("vx"), times(f64x2.sub(p.xy, p.beforeXy), rate));
    p.vz = rate * (p.z - p.beforeZ);
    if (sticking < 0) continue;

    const clings = p.touch == TOUCHING || (p.touch > 0 && sticking > 0);
    p.touch = p.sticking = 0;
    if (!clings) continue;
    const tack = p.material.stickiness * h, surface = p.exchange;
    let kept = 1 / (1 + tack * FIRST_TACK + tack * TACK_GROWTH * sticking);
    p.sticking = smaller(sticking + tack / LANDING_TIME, LANDED);
    if (p.sticking == LANDED) {
      p.heldSubsteps = Infinity;
      kept = 0;
    }
    p.vx = surface.vx + kept * (p.vx - surface.vx);
    p.vy = surface.vy + kept * (p.vy - surface.vy);
    p.vz = surface.vz + kept * (p.vz - surface.vz);
  }
}
