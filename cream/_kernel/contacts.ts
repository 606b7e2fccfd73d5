// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`.

// Contact between segments, as capsules.

import { LANDED, larger, NEAR, Particle, smaller, TOUCHING } from "./particle";

/** The least inverse mass that a contact works with, so that one beside a fixed end has no great leverage. */
const LEAST_WEIGHT: f64 = 0.25;

@unmanaged
export class Contact {
  a: Particle;
  b: Particle;
  /** The closest points, as fractions along the two segments. */
  s: f64;
  t: f64;
  /** The direction from b's to a's. */
  nx: f64;
  ny: f64;
  nz: f64;
  /** The offset across the normal at which friction holds them. */
  anchorX: f64;
  anchorY: f64;
  anchorZ: f64;
}

function mix(from: f64, to: f64, share: f64): f64 {
  return from + share * (to - from);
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
    const distance = x * nx + y * ny + z * nz;
    if (cling > 0 && distance < thickness + cling) {
      const nearA = s > 0.5 ? a1 : a, nearB = t > 0.5 ? b1 : b, touch = distance < thickness ? TOUCHING : NEAR;
      noteTouch(nearA, nearB, touch);
      noteTouch(nearB, nearA, touch);
    }
    let push: f64 = 0;
    if (distance < thickness) {
      const before = nx * (mix(a.beforeX, a1.beforeX, s) - mix(b.beforeX, b1.beforeX, t)) +
        ny * (mix(a.beforeY, a1.beforeY, s) - mix(b.beforeY, b1.beforeY, t)) +
        nz * (mix(a.beforeZ, a1.beforeZ, s) - mix(b.beforeZ, b1.beforeZ, t));
      push = larger(0, smaller(thickness, before + easing) - distance);
    }

    // Friction takes back what it can of the slip, and the anchor follows the rest.
    const sx = x - distance * nx - contact.anchorX,
      sy = y - distance * ny - contact.anchorY,
      sz = z - distance * nz - contact.anchorZ;
    if (push == 0) {
      contact.anchorX += sx;
      contact.anchorY += sy;
      contact.anchorZ += sz;
      continue;
    }
    const grip = smaller(1, friction * push / sqrt(sx * sx + sy * sy + sz * sz));
    contact.anchorX += (1 - grip) * sx;
    contact.anchorY += (1 - grip) * sy;
    contact.anchorZ += (1 - grip) * sz;

    const wa = (1 - s) * a.weight, wa1 = s * a1.weight, wb = (1 - t) * b.weight, wb1 = t * b1.weight;
    const mass = 1 / larger(LEAST_WEIGHT, mix(wa, wa1, s) + mix(wb, wb1, t));
    const px = push * nx - grip * sx, py = push * ny - grip * sy, pz = push * nz - grip * sz;
    a.move(mass * wa, px, py, pz);
    a1.move(mass * wa1, px, py, pz);
    b.move(-mass * wb, px, py, pz);
    b1.move(-mass * wb1, px, py, pz);
  }
}
