// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`.

// Contact between segments, as capsules.

import { dot, Drag, LANDED, larger, LEAST_WEIGHT, NEAR, Particle, plus, smaller, times, TOUCHING } from "./particle";
import { noteSurface } from "./surfaces";

/** The speed at which overlapping strands part, in radii a second. */
const EASING: f64 = 25;

@unmanaged
export class Contact {
  /** The direction from b's closest point to a's. */
  nx: f64;
  ny: f64;
  /** The offset across the normal at which friction holds them. */
  anchorX: f64;
  anchorY: f64;
  nz: f64;
  anchorZ: f64;
  /** The axes touch at this distance. */
  thickness: f64;
  a: Particle;
  b: Particle;
  /** The closest points, as fractions along the two segments. */
  s: f32;
  t: f32;
  /** The gap within which one can cling to the other. */
  cling: f64;
}

// @inline
function mix(from: f64, to: f64, share: f64): f64 {
  return from + share * (to - from);
}

// @inline
function mixLanes(from: v128, to: v128, share: f64): v128 {
  return plus(from, f64x2.sub(to, from), share);
}

/** Cream sticks only to cream that has landed, and then rides on what that does. */
// @inline
function noteTouch(p: Particle, other: Particle, touch: f64): void {
  if (other.sticking < LANDED || p.weight == 0) return;
  noteSurface(p, touch, other.exchange.carrier, other.vx, other.vy, other.vz);
}

/** Gives the settling particles that have a contact, and are slower than `speed`, the drag of a heap. */
export function markHeaped(contacts: usize, end: usize, speed: f64): void {
  for (let at = contacts; at < end; at += offsetof<Contact>()) {
    const contact = changetype<Contact>(at);
    for (let i = 0; i < 4; i++) {
      const start = i < 2 ? contact.a : contact.b, p = i & 1 ? start.next : start;
      if (p.drag == Drag.Settling && dot(p.vxy, p.vz, p.vxy, p.vz) < speed * speed) p.drag = Drag.Heap;
    }
  }
}

/**
 * Keeps the axes apart, with Coulomb friction. An old overlap is undone slowly, which limits the speed that it gives.
 * Cream that is close enough to cling to other cream is told so, if any `canCling`.
 */
export function solveContacts(contacts: usize, end: usize, h: f64, canCling: bool): void {
  const easing = 0.5 * EASING * h;
  for (let at = contacts; at < end; at += offsetof<Contact>()) {
    const contact = changetype<Contact>(at), a = contact.a, b = contact.b, a1 = a.next, b1 = b.next;
    const s: f64 = contact.s, t: f64 = contact.t, nxy = v128.load(at), nz = contact.nz, thickness = contact.thickness;
    const xy = f64x2.sub(mixLanes(a.xy, a1.xy, s), mixLanes(b.xy, b1.xy, t)), z = mix(a.z, a1.z, s) - mix(b.z, b1.z, t);
    const distance = dot(xy, z, nxy, nz), acrossXy = plus(xy, nxy, -distance), acrossZ = z - distance * nz;
    if (canCling && distance < thickness + contact.cling && contact.cling > 0) {
      const nearA = select(a1, a, s > 0.5), nearB = select(b1, b, t > 0.5);
      if (larger(nearA.sticking, nearB.sticking) >= LANDED) {
        const touch = distance < thickness ? TOUCHING : NEAR;
        noteTouch(nearA, nearB, touch);
        noteTouch(nearB, nearA, touch);
      }
    }
    const anchor = at + offsetof<Contact>("anchorX");
    if (distance >= thickness) {
      v128.store(anchor, acrossXy);
      contact.anchorZ = acrossZ;
      continue;
    }
    const beforeXy = f64x2.sub(mixLanes(a.beforeXy, a1.beforeXy, s), mixLanes(b.beforeXy, b1.beforeXy, t));
    const before = dot(beforeXy, mix(a.beforeZ, a1.beforeZ, s) - mix(b.beforeZ, b1.beforeZ, t), nxy, nz);
    const ma = a.material, mb = b.material;
    const push = larger(0, smaller(thickness, before + easing * (ma.radius + mb.radius)) - distance);

    // Friction takes back what it can of the slip, and the anchor follows the rest.
    const slipXy = f64x2.sub(acrossXy, v128.load(anchor)), slipZ = acrossZ - contact.anchorZ;
    const held = smaller(1, 0.5 * (ma.friction + mb.friction) * push / sqrt(dot(slipXy, slipZ, slipXy, slipZ)));
    v128.store(anchor, plus(acrossXy, slipXy, -held));
    contact.anchorZ = acrossZ - held * slipZ;

    const wa = (1 - s) * a.weight, wa1 = s * a1.weight, wb = (1 - t) * b.weight, wb1 = t * b1.weight;
    const least = LEAST_WEIGHT * larger(larger(a.weight, a1.weight), larger(b.weight, b1.weight));
    if (least == 0) continue;
    const mass = 1 / larger(least, mix(wa, wa1, s) + mix(wb, wb1, t));
    const pxy = plus(times(nxy, push), slipXy, -held), pz = push * nz - held * slipZ;
    a.shift(mass * wa, pxy, pz);
    a1.shift(mass * wa1, pxy, pz);
    b.shift(-mass * wb, pxy, pz);
    b1.shift(-mass * wb1, pxy, pz);
  }
}
