// The two searches for contact between strands: for pairs of segments once in a tick, and among those for contacts.

import { APPROACH_BYTES, CONTACT_BYTES, PAIR_BYTES, PARTICLE_BYTES } from "./_kernel.generated.ts";
import { sagOf } from "./obstacles.ts";
import type { Particles } from "./particles.ts";
import type { Tick } from "./tick.ts";
import { growWorkspace, MOST_PAIRS, roomForPairs } from "./workspace.ts";

/** With `MOST_PAIRS`, this bounds the work when thousands of spheres are in one place. */
const MOST_PAIRS_A_SEGMENT = 256;

/** Pairs the segments that may meet, with more room if the list fills up, and returns where the list ends. */
export function pairSegments(particles: Particles, tick: Tick): number {
  const { kernel, sizes, runs } = particles, { duration, substeps, strands } = tick, pad = sagOf(tick) / 2;
  const most = Math.min(MOST_PAIRS_A_SEGMENT * sizes.particles / PARTICLE_BYTES, MOST_PAIRS);
  for (;;) {
    const { particles: first, search, pairs, approaches: spare } = particles.at, last = first + sizes.particles;
    const room = sizes.approaches / APPROACH_BYTES;
    const end = kernel.findPairs(first, last, search, pairs, spare, room * PAIR_BYTES, pad, duration, substeps);
    if (kernel.hasLostPairs() && room < most) {
      growWorkspace(particles, roomForPairs(Math.min(4 * room, most)));
      continue;
    }
    return runs.some(({ strand }) => strands[strand].pieces.length > 1) ? kernel.dropNeighbors(first, pairs, end) : end;
  }
}

/** Makes contacts of the pairs that may touch within some substeps of `h` seconds, and returns where their list ends. */
export function findContacts(particles: Particles, pairsEnd: number, substeps: number, h: number): number {
  const { kernel, sizes, at: { particles: first, search, pairs, approaches, rounds, contacts } } = particles;
  const last = first + sizes.particles;
  const approachesEnd = kernel.findApproaches(first, last, search, pairs, pairsEnd, approaches, substeps * h);
  const bytes = (approachesEnd - approaches) / APPROACH_BYTES * CONTACT_BYTES;
  if (bytes > sizes.contacts) growWorkspace(particles, { contacts: bytes });
  return kernel.makeContacts(first, last, approaches, approachesEnd, search, rounds, contacts, h);
}
