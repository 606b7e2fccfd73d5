// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`.

// Contact between segments, as capsules. Contacts are solved in rounds, within which no two share a particle. So all of
// a round can be measured before any is solved, and neither loop has to guess or to wait.

import { joinHeap } from "./motion";
import { dot, firsts, LANDED, lane0, lane1, larger, LEAST_WEIGHT, NEAR, Particle, plus } from "./particle";
import { seconds, smaller, times, TOUCHING } from "./particle";
import { heldShare, noteSurface } from "./surfaces";

@unmanaged
export class Contact {
  /** The direction from b's closest point to a's. */
  nx: f64;
  ny: f64;
  nz: f64;
  /** The axes touch at this distance. */
  thickness: f64;
  /** The closest points, as fractions along the two segments. */
  s: f64;
  t: f64;
  /** The offset between those at which friction holds them. Only its part across the normal counts. */
  anchorX: f64;
  anchorY: f64;
  anchorZ: f64;
  a: Particle;
  b: Particle;
  friction: f64;
  /** How much of an old overlap is undone in a substep. */
  easing: f64;
}

export const CONTACT_BYTES: usize = offsetof<Contact>();
const NORMAL: usize = offsetof<Contact>("nx"), NZ_THICKNESS: usize = offsetof<Contact>("nz");
const FRACTIONS: usize = offsetof<Contact>("s"), ANCHOR: usize = offsetof<Contact>("anchorX");

/** A contact whose capsules overlap, and how far its closest points have moved from its anchor. */
@unmanaged
export class Overlap {
  moveX: f64;
  moveY: f64;
  moveZ: f64;
  /** Between the axes, along the normal. */
  distance: f64;
  contact: Contact;
}

const OVERLAP_BYTES: usize = 48;
/** So many contacts are measured at a time, whose particles are then still in the fastest cache. */
const CHUNK: usize = 48;
const OVERLAPS = memory.data(<i32> (CHUNK * OVERLAP_BYTES), 16);

// @inline
function mix(from: v128, to: v128, share: v128): v128 {
  return f64x2.add(from, f64x2.mul(f64x2.sub(to, from), share));
}

/** The x and y of the offset between the closest points, from those of the four ends. */
// @inline
function offsetXy(a: v128, aNext: v128, b: v128, bNext: v128, st: v128): v128 {
  return f64x2.sub(mix(a, aNext, firsts(st, st)), mix(b, bNext, seconds(st, st)));
}

/** Its z, from vectors whose first lanes are those of the four ends. */
// @inline
function offsetZ(a: v128, aNext: v128, b: v128, bNext: v128, st: v128): f64 {
  const both = mix(firsts(a, b), firsts(aNext, bNext), st);
  return lane0(both) - lane1(both);
}

/** Lets the particles of each contact that are slower than `speed` join a heap. */
export function markHeaped(contacts: usize, end: usize, speed: f64): void {
  for (let at = contacts; at < end; at += CONTACT_BYTES) {
    const contact = changetype<Contact>(at);
    for (let i = 0; i < 4; i++) {
      const start = i < 2 ? contact.a : contact.b;
      joinHeap(i & 1 ? start.next : start, speed);
    }
  }
}

/** Cream sticks only to cream that has landed, and then rides on what that does. */
// @inline
function noteTouch(p: Particle, other: Particle, touch: f64): void {
  if (other.sticking < LANDED || p.weight == 0) return;
  noteSurface(p, touch, other.carrier, other.vx, other.vy, other.vz);
}

/** Tells cream that is close enough to cling to other cream so. */
// @inline
function noteClinging(contact: Contact, distance: f64): void {
  const a = select(contact.a.next, contact.a, contact.s > 0.5), b = select(contact.b.next, contact.b, contact.t > 0.5);
  if (larger(a.sticking, b.sticking) < LANDED) return;
  const cling = larger(a.material.cling, b.material.cling), touch = distance < contact.thickness ? TOUCHING : NEAR;
  if (distance >= contact.thickness + cling || cling == 0) return;
  noteTouch(a, b, touch);
  noteTouch(b, a, touch);
}

/** Lists the contacts that overlap, and returns where the list ends. Each anchor is moved to where its points now are. */
// @inline
function findOverlaps(contacts: usize, end: usize, canCling: bool): usize {
  let overlaps = OVERLAPS;
  for (let at = contacts; at < end; at += CONTACT_BYTES) {
    const contact = changetype<Contact>(at), a = contact.a, b = contact.b;
    const st = v128.load(at, FRACTIONS), nzThickness = v128.load(at, NZ_THICKNESS);
    const xy = offsetXy(a.xy, a.next.xy, b.xy, b.next.xy, st);
    const z = offsetZ(a.zVx, a.next.zVx, b.zVx, b.next.zVx, st);
    const distance = dot(xy, z, v128.load(at, NORMAL), lane0(nzThickness));
    if (canCling) noteClinging(contact, distance);

    // Every contact is written to the end of the list, where only one that overlaps stays.
    v128.store(overlaps, f64x2.sub(xy, v128.load(at, ANCHOR)));
    v128.store(overlaps, f64x2(z - contact.anchorZ, distance), offsetof<Overlap>("moveZ"));
    changetype<Overlap>(overlaps).contact = contact;
    overlaps += usize(distance < lane1(nzThickness)) * OVERLAP_BYTES;
    v128.store(at, xy, ANCHOR);
    contact.anchorZ = z;
  }
  return overlaps;
}

/**
 * Replaces an overlap's move with the push that undoes it, with Coulomb friction. An old overlap is undone slowly, which
 * limits the speed that it gives.
 */
// @inline
function findPush(overlap: usize): void {
  const contact = changetype<Overlap>(overlap).contact,
    at = changetype<usize>(contact),
    a = contact.a,
    b = contact.b,
    st = v128.load(at, FRACTIONS);
  const nxy = v128.load(at, NORMAL), nzThickness = v128.load(at, NZ_THICKNESS), nz = lane0(nzThickness);
  const moveXy = v128.load(overlap), zDistance = v128.load(overlap, offsetof<Overlap>("moveZ"));
  const frictionEasing = v128.load(at, offsetof<Contact>("friction"));
  const beforeXy = offsetXy(a.beforeXy, a.next.beforeXy, b.beforeXy, b.next.beforeXy, st);
  const beforeZ = offsetZ(a.beforeZPull, a.next.beforeZPull, b.beforeZPull, b.next.beforeZPull, st);
  const goal = smaller(lane1(nzThickness), dot(beforeXy, beforeZ, nxy, nz) + lane1(frictionEasing));
  const push = larger(0, goal - lane1(zDistance));

  // Friction takes back what it can of the slip, and the anchor goes back as far.
  const parting = dot(moveXy, lane0(zDistance), nxy, nz);
  const slipXy = f64x2.sub(moveXy, times(nxy, parting)), slipZ = lane0(zDistance) - parting * nz;
  const held = heldShare(lane0(frictionEasing) * push, slipXy, slipZ);
  const backXy = times(slipXy, held), backZ = held * slipZ;
  v128.store(at, f64x2.sub(v128.load(at, ANCHOR), backXy), ANCHOR);
  contact.anchorZ -= backZ;
  v128.store(overlap, f64x2.sub(times(nxy, push), backXy));
  v128.store(overlap, f64x2.splat(push * nz - backZ), offsetof<Overlap>("moveZ"));
}

/** Shares an overlap's push among the four ends. The lanes of each weight and z are the two segments. */
// @inline
function applyPush(overlap: usize): void {
  const contact = changetype<Overlap>(overlap).contact,
    at = changetype<usize>(contact),
    a = contact.a,
    b = contact.b,
    st = v128.load(at, FRACTIONS);
  const pushXy = v128.load(overlap), pushZ = v128.load(overlap, offsetof<Overlap>("moveZ"));
  const a0 = a.zVx, a1 = a.next.zVx, b0 = b.zVx, b1 = b.next.zVx;
  const nearWeight = f64x2(a.weight, b.weight),
    farWeight = f64x2(a.next.weight, b.next.weight),
    heaviest = f64x2.pmax(nearWeight, farWeight);
  let near = f64x2.sub(nearWeight, f64x2.mul(nearWeight, st)), far = f64x2.mul(farWeight, st);
  const least = LEAST_WEIGHT * larger(lane0(heaviest), lane1(heaviest)), weights = mix(near, far, st);
  if (least == 0) return;
  const mass = 1 / larger(least, lane0(weights) + lane1(weights)), opposed = f64x2(mass, 0 - mass);
  near = f64x2.mul(near, opposed);
  far = f64x2.mul(far, opposed);
  const nearZ = f64x2.add(firsts(a0, b0), f64x2.mul(near, pushZ)),
    farZ = f64x2.add(firsts(a1, b1), f64x2.mul(far, pushZ));
  a.place(plus(a.xy, pushXy, lane0(near)), lane0(nearZ));
  b.place(plus(b.xy, pushXy, lane1(near)), lane1(nearZ));
  a.next.place(plus(a.next.xy, pushXy, lane0(far)), lane0(farZ));
  b.next.place(plus(b.next.xy, pushXy, lane1(far)), lane1(farZ));
}

/** Keeps the axes of each contact apart. `rounds` lists the address at which each round ends. */
export function solveContacts(contacts: usize, end: usize, rounds: usize, canCling: bool): void {
  while (contacts < end) {
    const roundEnd = load<usize>(rounds), chunkEnd = min(roundEnd, contacts + CHUNK * CONTACT_BYTES);
    const overlapsEnd = findOverlaps(contacts, chunkEnd, canCling);
    // Short loops let the processor work on several overlaps at once.
    for (let at = OVERLAPS; at < overlapsEnd; at += OVERLAP_BYTES) findPush(at);
    for (let at = OVERLAPS; at < overlapsEnd; at += OVERLAP_BYTES) applyPush(at);
    if (chunkEnd == roundEnd) rounds += sizeof<usize>();
    contacts = chunkEnd;
  }
}
