// Contact between segments, as capsules. Every few substeps each close pair is given a separating plane, which the
// substeps then enforce, so that two segments cannot pass through each other however fast they close.

import { Pair } from "./pairs";
import { LANDED, larger, NEAR, Particle, smaller, TOUCHING } from "./particle";

/** The least inverse mass that a contact works with, so that one beside a fixed end has no great leverage. */
const LEAST_WEIGHT: f64 = 0.25;

@unmanaged
class Contact {
  a: Particle;
  b: Particle;
  /** The closest points, as fractions along the two segments. */
  s: f64;
  t: f64;
  /** The direction from b's to a's. */
  nx: f64;
  ny: f64;
  nz: f64;
}

function clamp01(value: f64): f64 {
  return smaller(1, larger(0, value));
}

function mix(from: f64, to: f64, share: f64): f64 {
  return from + share * (to - from);
}

/** At least as far as a segment will have travelled after `time`, if nothing speeds it up. */

function horizon(p: Particle, time: f64): f64 {
  return p.travel + time * larger(p.pace, p.next.pace);
}

/** Lists the pairs whose axes may come within `reach` in `time`, and returns where the list ends. */
export function findContacts(pairs: usize, end: usize, contacts: usize, reach: f64, time: f64): usize {
  for (let at = pairs; at < end; at += offsetof<Pair>()) {
    const pair = changetype<Pair>(at), a = pair.a, b = pair.b, a1 = a.next, b1 = b.next;
    if (pair.due > 0 && horizon(a, time) + horizon(b, time) < pair.due) continue;

    // The closest points of two segments (Ericson, Real-Time Collision Detection, 5.1.9).
    const ux = a1.x - a.x, uy = a1.y - a.y, uz = a1.z - a.z, vx = b1.x - b.x, vy = b1.y - b.y, vz = b1.z - b.z;
    const rx = a.x - b.x, ry = a.y - b.y, rz = a.z - b.z;
    const uu = ux * ux + uy * uy + uz * uz, vv = vx * vx + vy * vy + vz * vz, uv = ux * vx + uy * vy + uz * vz;
    const ur = ux * rx + uy * ry + uz * rz, vr = vx * rx + vy * ry + vz * rz;
    const t = clamp01((uv * clamp01((uv * vr - ur * vv) / (uu * vv - uv * uv)) + vr) / vv);
    const s = clamp01((uv * t - ur) / uu);
    const x = rx + s * ux - t * vx, y = ry + s * uy - t * vy, z = rz + s * uz - t * vz;
    const distance = sqrt(x * x + y * y + z * z);
    pair.due = a.travel + b.travel + distance - reach;

    // A closest point at a segment's far end belongs to the next segment.
    if ((s == 1 && a1.rest > 0) || (t == 1 && b1.rest > 0)) continue;
    const parting = x * (mix(a.vx, a1.vx, s) - mix(b.vx, b1.vx, t)) + y * (mix(a.vy, a1.vy, s) - mix(b.vy, b1.vy, t)) +
      z * (mix(a.vz, a1.vz, s) - mix(b.vz, b1.vz, t));
    if (distance * (distance - reach) + time * smaller(0, parting) > 0) continue;

    // Axes that coincide part upward.
    const contact = changetype<Contact>(contacts), scale = distance > 0 ? 1 / distance : 0;
    contact.a = a;
    contact.b = b;
    contact.s = s;
    contact.t = t;
    contact.nx = scale * x;
    contact.ny = distance > 0 ? scale * y : 1;
    contact.nz = scale * z;
    contacts += offsetof<Contact>();
  }
  return contacts;
}

/** Cream sticks only to cream that has landed. */

function noteTouch(p: Particle, other: Particle, touch: f64): void {
  if (other.holding >= LANDED && p.weight > 0) p.touch = larger(p.touch, touch);
}

/**
 * Keeps the axes `thickness` apart, with Coulomb friction. Only `easing` of an old overlap is undone, which limits the
 * speed that it gives. Cream within `cling` of other cream is told so.
 */
export function solveContacts(
  contacts: usize,
  end: usize,
  thickness: f64,
  cling: f64,
  friction: f64,
  easing: f64,
): void {
  for (let at = contacts; at < end; at += offsetof<Contact>()) {
    const contact = changetype<Contact>(at), a = contact.a, b = contact.b, a1 = a.next, b1 = b.next;
    const s = contact.s, t = contact.t, nx = contact.nx, ny = contact.ny, nz = contact.nz;
    const x = mix(a.x, a1.x, s) - mix(b.x, b1.x, t),
      y = mix(a.y, a1.y, s) - mix(b.y, b1.y, t),
      z = mix(a.z, a1.z, s) - mix(b.z, b1.z, t);
    const depth = thickness - (x * nx + y * ny + z * nz);
    if (depth <= -cling) continue;
    if (cling > 0) {
      const nearA = s > 0.5 ? a1 : a, nearB = t > 0.5 ? b1 : b, touch = depth > 0 ? TOUCHING : NEAR;
      noteTouch(nearA, nearB, touch);
      noteTouch(nearB, nearA, touch);
    }

    const mx = x - mix(a.beforeX, a1.beforeX, s) + mix(b.beforeX, b1.beforeX, t),
      my = y - mix(a.beforeY, a1.beforeY, s) + mix(b.beforeY, b1.beforeY, t),
      mz = z - mix(a.beforeZ, a1.beforeZ, s) + mix(b.beforeZ, b1.beforeZ, t);
    const parting = mx * nx + my * ny + mz * nz, push = smaller(depth, easing - parting);
    if (push <= 0) continue;
    const sx = mx - parting * nx, sy = my - parting * ny, sz = mz - parting * nz;
    const grip = smaller(1, friction * push / sqrt(sx * sx + sy * sy + sz * sz));

    const wa = (1 - s) * a.weight, wa1 = s * a1.weight, wb = (1 - t) * b.weight, wb1 = t * b1.weight;
    const mass = 1 / larger(LEAST_WEIGHT, mix(wa, wa1, s) + mix(wb, wb1, t));
    const px = push * nx - grip * sx, py = push * ny - grip * sy, pz = push * nz - grip * sz;
    a.move(mass * wa, px, py, pz);
    a1.move(mass * wa1, px, py, pz);
    b.move(-mass * wb, px, py, pz);
    b1.move(-mass * wb1, px, py, pz);
  }
}
