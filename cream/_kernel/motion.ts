// The start and the end of a substep.

import { LANDED, larger, PARTICLE_BYTES, particleAt, smaller, TOUCHING } from "./particle";

/**
 * Moves each particle by its velocity, of which a free one keeps the share `kept` and gains (gx, gy, gz). Whatever it
 * clings to bears the share `borne` of its weight.
 */
export function integrate(first: usize, end: usize, h: f64, kept: f64, gx: f64, gy: f64, gz: f64, borne: f64): void {
  for (let at = first; at < end; at += PARTICLE_BYTES) {
    const p = particleAt(at);
    p.beforeX = p.x;
    p.beforeY = p.y;
    p.beforeZ = p.z;
    if (p.hold > 0) {
      p.hold -= 1;
      p.weight = 0;
      p.move(h, p.vx, p.vy, p.vz);
    } else {
      p.weight = 1;
      const falls = p.holding > 0 ? 1 - borne : 1;
      p.move(h, kept * p.vx + falls * gx, kept * p.vy + falls * gy, kept * p.vz + falls * gz);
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

/**
 * Cream that touches something also gains grip, until it lands, and is slowed by `tack` plus `growth` times its grip.
 */
export function updateVelocities(first: usize, end: usize, h: f64, gain: f64, tack: f64, growth: f64): void {
  const rate = 1 / h;
  for (let at = first; at < end; at += PARTICLE_BYTES) {
    const p = particleAt(at), grip = p.holding;
    if (p.weight == 0) continue;
    let scale = rate;
    if (grip >= 0) {
      const clings = p.touch == TOUCHING || (p.touch > 0 && grip > 0);
      p.touch = 0;
      p.holding = clings ? smaller(grip + gain, LANDED) : 0;
      if (clings) scale /= 1 + tack + growth * grip;
      if (p.holding == LANDED) {
        p.hold = Infinity;
        scale = 0;
      }
    }
    p.vx = scale * (p.x - p.beforeX);
    p.vy = scale * (p.y - p.beforeY);
    p.vz = scale * (p.z - p.beforeZ);
  }
}
