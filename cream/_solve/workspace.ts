// The kernel's memory during a tick, and where things are in its records.

import { growKernel, openKernel } from "../../_internal/wasm.ts";
import * as layout from "./_kernel.generated.ts";

const DOUBLE = Float64Array.BYTES_PER_ELEMENT;

// The fields of a particle that are used most, as offsets in doubles. Its position is at 0, 1 and 2.
export const BEFORE = layout.PARTICLE_BEFORE_X;
export const MOTION = layout.PARTICLE_VX;
export const WEIGHT = layout.PARTICLE_WEIGHT;
export const REST = layout.PARTICLE_REST;
export const TRAVEL = layout.PARTICLE_TRAVEL;
export const PARTICLE_SIZE = layout.PARTICLE_BYTES / DOUBLE;
export const EXCHANGE_SIZE = layout.EXCHANGE_BYTES / DOUBLE;
/** In a particle's `sticking`. */
export const CANNOT_STICK = -1;

/** The most pairs of segments that are kept bounds the work when thousands of spheres are in one place. */
const USUAL_PAIRS_A_SEGMENT = 16, MOST_PAIRS_A_SEGMENT = 256, MOST_PAIRS = 2 ** 21;
const BEARINGS_A_SEGMENT = 16;

type Block = "particles" | "exchanges" | "materials" | "rows" | "bearings" | "tree" | "pairs" | "contacts";

export interface Workspace {
  readonly kernel: layout.KernelExports;
  readonly sizes: Record<Block, number>;
  /** The byte address of each block. */
  at: Record<Block, number>;
  /** Views of the particles, as doubles and as 32-bit words, and of their exchanges. */
  data: Float64Array;
  words: Uint32Array;
  exchanges: Float64Array;
}

/** Makes room for some particles, all zero, for their materials, and for the `rows` of them that are taut. */
export function openWorkspace(count: number, materials: number, rows: number): Workspace {
  const sizes = {
    particles: count * layout.PARTICLE_BYTES,
    exchanges: count * layout.EXCHANGE_BYTES,
    materials: materials * layout.MATERIAL_BYTES,
    rows: rows * layout.TAUT_ROW_BYTES,
    bearings: BEARINGS_A_SEGMENT * rows * layout.BEARING_BYTES,
    // Three boxes for each particle are also room for its packed segment later.
    tree: (3 * count + 16) * layout.BOX_BYTES,
    ...roomForPairs(Math.min(USUAL_PAIRS_A_SEGMENT * count, MOST_PAIRS)),
  };
  const { kernel, at } = openKernel(layout.KERNEL, sizes), views = makeViews(kernel, at, sizes);
  views.data.fill(0);
  views.exchanges.fill(0);
  return { kernel, sizes, at, ...views };
}

function roomForPairs(count: number): Record<"pairs" | "contacts", number> {
  return { pairs: (count + 3) * layout.PAIR_BYTES, contacts: count * layout.CONTACT_BYTES };
}

function makeViews({ memory: { buffer } }: Workspace["kernel"], at: Workspace["at"], sizes: Workspace["sizes"]) {
  return {
    data: new Float64Array(buffer, at.particles, sizes.particles / DOUBLE),
    words: new Uint32Array(buffer, at.particles, sizes.particles / 4),
    exchanges: new Float64Array(buffer, at.exchanges, sizes.exchanges / DOUBLE),
  };
}

/** Pairs the segments that may meet, with more room if the list fills up, and returns where the list ends. */
export function pairSegments(workspace: Workspace, pad: number, duration: number, substeps: number): number {
  const { kernel, sizes } = workspace;
  const most = Math.min(MOST_PAIRS_A_SEGMENT * sizes.particles / layout.PARTICLE_BYTES, MOST_PAIRS);
  for (;;) {
    const { particles, tree, pairs } = workspace.at, room = sizes.contacts / layout.CONTACT_BYTES;
    const limit = pairs + room * layout.PAIR_BYTES;
    const end = kernel.findPairs(particles, particles + sizes.particles, tree, pairs, limit, pad, duration, substeps);
    if (end < limit || room === most) return end;
    workspace.at = growKernel(layout.KERNEL, Object.assign(sizes, roomForPairs(Math.min(4 * room, most))));
    Object.assign(workspace, makeViews(kernel, workspace.at, sizes));
  }
}

/** The byte address of the particle at offset `p`. */
export function addressOf({ at }: Workspace, p: number): number {
  return at.particles + DOUBLE * p;
}

/** The offset in `exchanges` of the particle at offset `p`. */
export function exchangeOf(p: number): number {
  return p / PARTICLE_SIZE * EXCHANGE_SIZE;
}
