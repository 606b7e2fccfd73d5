// Extended position-based dynamics with small substeps (Macklin and others, "Small Steps in Physics Simulation", 2019).
// Masses are in units of a segment's, so a compliance is multiplied by the segment's mass.

import { instantiate, type Kernel, reserve } from "../_internal/wasm.ts";
import { KERNEL } from "./_kernel.generated.ts";
import { MARGIN, PARTICLE_SIZE, type Particles } from "./_particles.ts";
import { calmSpeed } from "./_settle.ts";
import { collideShape } from "./_shape_contacts.ts";
import type { Tick } from "./_tick.ts";

type Routine =
  | "findPairs"
  | "findContacts"
  | "integrate"
  | "resistBending"
  | "resistStretching"
  | "solveContacts"
  | "limitStrain"
  | "measureTravel"
  | "updateVelocities"
  | "markDisturbed";
type Solver = Kernel & Record<Routine, (...args: number[]) => number>;

/** The seconds of contact in which cream of stickiness 1 lands. */
const LANDING_TIME = 0.08;
/** How fast contact slows cream of stickiness 1, per second: at the first touch, and more by the time it lands. */
const FIRST_TACK = 60, TACK_GROWTH = 700;
/** Bending is viscous as well as elastic. This is the ratio of the two, in seconds. */
const BEND_RELAXATION = 0.03;
/** How far cream of stickiness 1 sinks into cream, as a share of the diameter. The stars' points interlock. */
const SINKING = 0.25;
/** A strand that cannot stretch is solved again, up to so many times, while a segment is this much too long. */
const STRAIN_LIMIT = 0.02, MOST_SWEEPS = 8;
const SUBSTEPS_A_SEARCH = 4;

// These are in radii.
/** A strand with any stiffness bends no tighter than this, so that its mesh does not fold over. */
const TIGHTEST_BEND = 1.5;
/** Within this gap, cream that has touched something still clings to it. */
const CLING = 0.25;
/** Segments this near are watched, even if they are not closing. */
const SLACK = 0.1;
/** Segments of one strand closer than this along it touch only because they are neighbours. */
const NEIGHBORHOOD = 3;
/** The speed at which overlapping strands part, a second. */
const EASING = 10;

const BOX_BYTES = 32, PAIR_BYTES = 16, CONTACT_BYTES = 48;
/** The limit bounds the work when thousands of spheres are in one place. */
const USUAL_PAIRS_A_SEGMENT = 16, MOST_PAIRS_A_SEGMENT = 256, MOST_PAIRS = 2 ** 22;

let solver: Solver | undefined;

/** Addresses in the kernel's memory. */
interface Scratch {
  readonly first: number;
  readonly obstacles: number;
  readonly pairs: number;
  readonly pairsEnd: number;
  readonly contacts: number;
}

/** Runs a tick's substeps on the particles, in place. */
export function solve(particles: Particles, tick: Tick): void {
  const kernel = solver ??= instantiate<Solver>(KERNEL), { data, end } = particles;
  const { first, obstacles, pairs, pairsEnd, contacts } = loadAndPair(kernel, particles, tick);
  const view = new Float64Array(kernel.memory.buffer, first, data.length);

  const { settings, shapes, substeps } = tick, { radius, stickiness, mass, friction, gravity } = settings;
  const h = tick.duration / substeps, kept = Math.exp(-settings.drag * h);
  const stretch = mass / (settings.stretchStiffness * h * h), bend = mass / (settings.bendStiffness * h * h);
  const thickness = 2 * radius * (1 - SINKING * stickiness), cling = stickiness > 0 ? CLING * radius : 0;
  const reach = thickness + Math.max(cling, SLACK * radius), tack = stickiness * h;
  const collision = { data: view, radius, cling, friction, normal: new Float64Array(3) };
  const due = new Float64Array(shapes.length * end / PARTICLE_SIZE);

  for (let substep = 0, contactsEnd = contacts; substep < substeps; substep++) {
    if (substep % SUBSTEPS_A_SEARCH === 0) {
      contactsEnd = kernel.findContacts(pairs, pairsEnd, contacts, reach, SUBSTEPS_A_SEARCH * h);
    }
    kernel.integrate(first, obstacles, h, kept, gravity.x * h, gravity.y * h, gravity.z * h);
    if (bend < Infinity) {
      kernel.resistBending(first, obstacles, bend, BEND_RELAXATION / h, 1 / (TIGHTEST_BEND * radius));
    }
    kernel.resistStretching(first, obstacles, stretch);
    kernel.solveContacts(contacts, contactsEnd, thickness, cling, friction, EASING * radius * h);
    if (settings.stretchStiffness === Number.MAX_VALUE) kernel.limitStrain(first, obstacles, STRAIN_LIMIT, MOST_SWEEPS);
    // Colliders come last, so that nothing can pull a sphere through one afterwards.
    kernel.measureTravel(first, obstacles);
    for (let i = 0; i < shapes.length; i++) collideShape(collision, end, shapes[i], due, i * end / PARTICLE_SIZE);
    kernel.updateVelocities(first, obstacles, h, tack / LANDING_TIME, tack * FIRST_TACK, tack * TACK_GROWTH);
  }
  kernel.markDisturbed(pairs, pairsEnd, obstacles, 2 * calmSpeed(settings));
  data.set(view);
}

/** Copies the particles into the kernel and pairs their segments, with more room if the list fills up. */
function loadAndPair(kernel: Solver, { data, end }: Particles, { settings, duration, substeps }: Tick): Scratch {
  const count = data.length / PARTICLE_SIZE, most = Math.min(MOST_PAIRS_A_SEGMENT * count, MOST_PAIRS);
  const pad = (1 + MARGIN) * settings.radius, apart = NEIGHBORHOOD * settings.radius;
  for (let room = Math.min(USUAL_PAIRS_A_SEGMENT * count, most);; room = Math.min(4 * room, most)) {
    const { first, tree, pairs, contacts } = reserve(kernel, {
      first: data.byteLength,
      tree: (3 * count + 16) * BOX_BYTES,
      pairs: room * PAIR_BYTES,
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
      return { first, obstacles: first + end * data.BYTES_PER_ELEMENT, pairs, pairsEnd, contacts };
    }
  }
}
