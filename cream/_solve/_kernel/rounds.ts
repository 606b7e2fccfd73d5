// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`.

// Makes contacts of the close pairs, sorted into rounds. Each goes in the round after the last one that has any of its
// particles, so that solving them round by round gives just what solving them in the order of the pairs would.

import { Approach, APPROACH_BYTES } from "./closest";
import { Contact, CONTACT_BYTES } from "./contacts";
import { PARTICLE_BYTES, particleAt } from "./particle";

/** The speed at which overlapping strands part, in radii a second. */
const EASING: f64 = 25;
/** Only so many approaches in a row share rounds, so that a round finds its particles where the last left them, in the cache. */
const WINDOW: usize = 1024;
const WORD: usize = sizeof<usize>();

/**
 * Numbers each approach's round, and counts the approaches of each round at `rounds`. `taken` holds how many rounds each
 * particle has been in. Returns how many rounds there are.
 */
function numberRounds(approaches: usize, end: usize, taken: usize, rounds: usize): usize {
  let count: usize = 0, earliest: usize = 0;
  for (let at = approaches; at < end; at += APPROACH_BYTES) {
    const approach = changetype<Approach>(at), a = taken + approach.a * WORD, b = taken + approach.b * WORD;
    if ((at - approaches) % (WINDOW * APPROACH_BYTES) == 0) earliest = count;
    const round = max(
      earliest,
      max(max(load<usize>(a), load<usize>(a, WORD)), max(load<usize>(b), load<usize>(b, WORD))),
    );
    store<usize>(a, round + 1);
    store<usize>(a, round + 1, WORD);
    store<usize>(b, round + 1);
    store<usize>(b, round + 1, WORD);
    if (round == count) store<usize>(rounds + WORD * count++, 0);
    store<usize>(rounds + WORD * round, load<usize>(rounds + WORD * round) + 1);
    approach.round = round;
  }
  return count;
}

// @inline
function makeContact(contact: Contact, approach: Approach, first: usize, h: f64): void {
  const x: f64 = approach.x, y: f64 = approach.y, z: f64 = approach.z, distance = sqrt(x * x + y * y + z * z);
  const scale = distance > 0 ? 1 / distance : 0;
  const a = particleAt(first + approach.a * PARTICLE_BYTES), b = particleAt(first + approach.b * PARTICLE_BYTES);
  const ma = a.material, mb = b.material;
  contact.a = a;
  contact.b = b;
  contact.s = approach.s;
  contact.t = approach.t;
  contact.thickness = 0.5 * (ma.thickness + mb.thickness);
  contact.friction = 0.5 * (ma.friction + mb.friction);
  contact.easing = 0.5 * EASING * h * (ma.radius + mb.radius);
  contact.nx = scale * x;
  // Axes that coincide part upward.
  contact.ny = distance > 0 ? scale * y : 1;
  contact.nz = scale * z;
  contact.anchorX = contact.anchorY = contact.anchorZ = 0;
}

/**
 * Lists the contacts, and at `rounds` the address at which each round ends. Returns where the last one does. `taken` is
 * scratch, with a word for each particle.
 */
export function makeContacts(
  first: usize,
  end: usize,
  approaches: usize,
  approachesEnd: usize,
  taken: usize,
  rounds: usize,
  contacts: usize,
  h: f64,
): usize {
  memory.fill(taken, 0, (end - first) / PARTICLE_BYTES * WORD);
  const roundsEnd = rounds + WORD * numberRounds(approaches, approachesEnd, taken, rounds);
  // Each count becomes the address at which its round begins, and moves on as the round is filled.
  for (let at = rounds; at < roundsEnd; at += WORD) {
    const count = load<usize>(at);
    store<usize>(at, contacts);
    contacts += count * CONTACT_BYTES;
  }
  for (let at = approaches; at < approachesEnd; at += APPROACH_BYTES) {
    const approach = changetype<Approach>(at), next = rounds + WORD * approach.round, contact = load<usize>(next);
    store<usize>(next, contact + CONTACT_BYTES);
    makeContact(changetype<Contact>(contact), approach, first, h);
  }
  return contacts;
}
