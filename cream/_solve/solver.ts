// Extended position-based dynamics with small substeps (Macklin and others, "Small Steps in Physics Simulation", 2019).
// Masses are in units of a segment's, so a compliance is multiplied by the segment's mass.

import { reserve } from "../../_internal/wasm.ts";
import { clingOf, pairingDistance, reachOf, thicknessOf } from "./distances.ts";
import { type CreamKernel, loadKernel } from "../_load_kernel.ts";
import { PARTICLE_SIZE, type Particles } from "./particles.ts";
import { calmSpeed } from "./settle.ts";
import { collideShape, undoCrossings } from "./solids.ts";
import { isPlane } from "../_colliders/shapes.ts";
import type { Tick } from "./tick.ts";

/** The seconds of contact in which cream of stickiness 1 lands. */
const LANDING_TIME = 0.08;
/** How fast contact slows cream of stickiness 1, per second: at the first touch, and more by the time it lands. */
const FIRST_TACK = 60, TACK_GROWTH = 700;
/** Bending is viscous as well as elastic. This is the ratio of the two, in seconds. */
const BEND_RELAXATION = 0.05;
/** A bending compliance above this has no effect that a double could hold. */
const LIMP = 1e60;
/** In every other substep, a strand that cannot stretch is swept up to so many times while it is strained this much. */
const STRAIN_LIMIT = 0.025, MOST_SWEEPS = 8;
const SUBSTEPS_A_SEARCH = 6;
/** A strand wakes the ropes beside it at this many times the calm speed, which is above the tremor of a heap. */
const WAKING_SPEEDS = 16;

// These are in radii.
/** A strand with any stiffness bends no tighter than this, so that its mesh does not fold over. */
const TIGHTEST_BEND = 1.5;
/** Segments of one strand closer than this along it touch only because they are neighbours. */
const NEIGHBORHOOD = 3;
/** The speed at which overlapping strands part, a second. */
const STRAND_EASING = 25;
/** How much of an old overlap with a collider is undone in a substep. */
const COLLIDER_EASING = 0.25;

/** The boxes take three for each particle, which is also room for its packed segment later. */
const BOX_BYTES = 32, PAIR_BYTES = 8, CONTACT_BYTES = 72;
/** The limit bounds the work when thousands of spheres are in one place. */
const USUAL_PAIRS_A_SEGMENT = 16, MOST_PAIRS_A_SEGMENT = 256, MOST_PAIRS = 2 ** 21;

/** Addresses in the kernel's memory. */
interface Scratch {
  readonly first: number;
  readonly obstacles: number;
  readonly tree: number;
  readonly pairs: number;
  readonly pairsEnd: number;
  readonly contacts: number;
}

/** Runs a tick's substeps on the particles, in place. */
export function solve(particles: Particles, tick: Tick): void {
  const kernel = loadKernel(), { data } = particles;
  const { first, obstacles, tree, pairs, pairsEnd, contacts } = loadAndPair(kernel, particles, tick);
  const view = new Float64Array(kernel.memory.buffer, first, data.length), last = first + data.byteLength;
  const collide = prepareColliders(kernel, view, particles.end, tick);

  const { settings, substeps } = tick, { radius, mass, friction, gravity, stretchStiffness } = settings;
  const h = tick.duration / substeps, kept = Math.exp(-settings.drag * h), tack = settings.stickiness * h;
  const stretch = mass / (stretchStiffness * h * h), bend = mass / (settings.bendStiffness * h * h);
  const isRigid = stretchStiffness === Number.MAX_VALUE;
  const thickness = thicknessOf(settings), cling = clingOf(settings), reach = reachOf(settings);

  for (let substep = 0, contactsEnd = contacts; substep < substeps; substep++) {
    if (substep % SUBSTEPS_A_SEARCH === 0) {
      contactsEnd = kernel.findContacts(first, last, tree, pairs, pairsEnd, contacts, reach, SUBSTEPS_A_SEARCH * h);
    }
    kernel.integrate(first, obstacles, h, kept, gravity.x * h, gravity.y * h, gravity.z * h, settings.stickiness);
    if (bend < LIMP) {
      kernel.resistBending(first, obstacles, bend, BEND_RELAXATION, h, 1 / (TIGHTEST_BEND * radius));
    }
    kernel.resistStretching(first, obstacles, stretch);
    kernel.solveContacts(contacts, contactsEnd, thickness, cling, friction, STRAND_EASING * radius * h);
    if (isRigid && (substeps - substep) % 2 === 1) kernel.limitStrain(first, obstacles, STRAIN_LIMIT, MOST_SWEEPS);
    // Colliders come last, so that nothing can pull a sphere through one afterwards.
    collide();
    kernel.updateVelocities(first, obstacles, h, tack / LANDING_TIME, tack * FIRST_TACK, tack * TACK_GROWTH);
  }
  kernel.markDisturbed(first, obstacles, pairs, pairsEnd, WAKING_SPEEDS * calmSpeed(settings));
  data.set(view);
}

/** Returns the function that pushes the particles of `data`, up to `end`, out of all the colliders. */
function prepareColliders(
  kernel: CreamKernel,
  data: Float64Array,
  end: number,
  { settings, shapes }: Tick,
): () => void {
  const { radius, friction } = settings, cling = clingOf(settings), easing = COLLIDER_EASING * radius;
  const planes = shapes.filter(isPlane), solids = shapes.filter((shape) => !isPlane(shape));
  const first = data.byteOffset, last = first + end * data.BYTES_PER_ELEMENT, count = end / PARTICLE_SIZE;
  const collision = { data, radius, cling, friction, easing, normal: new Float64Array(3), struck: new Set<number>() };
  const due = new Float64Array(solids.length * count);
  return () => {
    for (const { numbers: s } of planes) {
      const level = s[1] * s[4] + s[2] * s[5] + s[3] * s[6] + radius;
      kernel.collidePlane(first, last, s[4], s[5], s[6], level, cling, friction, easing);
    }
    if (solids.length > 0) kernel.measureTravel(first, last);
    for (let i = 0; i < solids.length; i++) collideShape(collision, end, solids[i], due, i * count);
    if (collision.struck.size > 0) undoCrossings(collision, solids);
  };
}

/** Copies the particles into the kernel and pairs their segments, with more room if the list fills up. */
function loadAndPair(kernel: CreamKernel, { data, end }: Particles, { settings, duration, substeps }: Tick): Scratch {
  const count = data.length / PARTICLE_SIZE, most = Math.min(MOST_PAIRS_A_SEGMENT * count, MOST_PAIRS);
  const pad = pairingDistance(settings, duration) / 2, apart = NEIGHBORHOOD * settings.radius;
  for (let room = Math.min(USUAL_PAIRS_A_SEGMENT * count, most);; room = Math.min(4 * room, most)) {
    const { first, tree, pairs, contacts } = reserve(kernel, {
      first: data.byteLength,
      tree: (3 * count + 16) * BOX_BYTES,
      pairs: (room + 3) * PAIR_BYTES,
      contacts: room * CONTACT_BYTES,
    });
    new Float64Array(kernel.memory.buffer, first).set(data);
    const limit = pairs + room * PAIR_BYTES;
    const pairsEnd = kernel.findPairs(
      first,
      first + data.byteLength,
      tree,
      pairs,
      limit,
      pad,
      duration,
      substeps,
      apart,
    );
    if (pairsEnd < limit || room === most) {
      return { first, obstacles: first + end * data.BYTES_PER_ELEMENT, tree, pairs, pairsEnd, contacts };
    }
  }
}
