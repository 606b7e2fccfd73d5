// The kernel's memory during a tick, and where things are in its records.

import { growKernel, openKernel } from "../../_internal/wasm.ts";
import * as layout from "./_kernel.generated.ts";

export const DOUBLE = Float64Array.BYTES_PER_ELEMENT, WORD = Uint32Array.BYTES_PER_ELEMENT;

// The fields of a particle that are used most, as offsets in doubles. Its position is at 0, 1 and 2.
export const BEFORE = layout.PARTICLE_BEFORE_X;
export const MOTION = layout.PARTICLE_VX;
export const WEIGHT = layout.PARTICLE_WEIGHT;
export const REST = layout.PARTICLE_REST;
export const PARTICLE_SIZE = layout.PARTICLE_BYTES / DOUBLE;
export const DETAIL_SIZE = layout.DETAIL_BYTES / DOUBLE;
/** In a particle's `sticking`. */
export const CANNOT_STICK = -1;

export const MOST_PAIRS = 2 ** 21;
const USUAL_PAIRS_A_SEGMENT = 16, USUAL_CONTACTS_A_SEGMENT = 2;
const BEARINGS_A_SEGMENT = 16;
const CACHE_LINE_BYTES = 64;

/** The byte size, or the byte address, of each block. */
type Blocks = ReturnType<typeof sizeBlocks>;

export interface Workspace {
  readonly kernel: layout.KernelExports;
  readonly sizes: Blocks;
  readonly at: Blocks;
  /** Views of the particles, as doubles and as 32-bit words, and of their details. */
  data: Float64Array;
  words: Uint32Array;
  details: Float64Array;
  /** A view from the materials on, which takes in the forms and their dues. */
  tables: Float64Array;
}

function sizeBlocks(count: number, materials: number, rows: number, solids: number) {
  const { pairs, approaches, rounds } = roomForPairs(Math.min(USUAL_PAIRS_A_SEGMENT * count, MOST_PAIRS));
  return {
    particles: count * layout.PARTICLE_BYTES,
    slack: CACHE_LINE_BYTES,
    details: count * layout.DETAIL_BYTES,
    materials: materials * layout.MATERIAL_BYTES,
    forms: solids * layout.FORM_BYTES,
    dues: solids * count * WORD,
    spans: count * layout.SPAN_BYTES,
    rows: rows * layout.TAUT_ROW_BYTES,
    bearings: BEARINGS_A_SEGMENT * rows * layout.BEARING_BYTES,
    // This holds the tree of boxes, then the packed segments, and between searches any short list.
    search: count * layout.SEGMENT_BYTES + 16 * layout.GROUP_BYTES,
    // These come last, so that they can grow.
    pairs,
    approaches,
    rounds,
    contacts: USUAL_CONTACTS_A_SEGMENT * count * layout.CONTACT_BYTES,
  };
}

export function roomForPairs(count: number): Record<"pairs" | "approaches" | "rounds", number> {
  return { pairs: (count + 3) * layout.PAIR_BYTES, approaches: count * layout.APPROACH_BYTES, rounds: count * WORD };
}

/** Makes room for some particles, their materials, the `rows` of them that are taut, and the solids that they may meet. */
export function openWorkspace(count: number, materials: number, rows: number, solids: number): Workspace {
  const sizes = sizeBlocks(count, materials, rows, solids), { kernel, at } = openKernel(layout.KERNEL, sizes);
  const { data, words, details, tables } = makeViews(kernel, align(at), sizes);
  tables.fill(0);
  return { kernel, sizes, at, data, words, details, tables };
}

/** Enlarges some blocks. Those after them are lost, and so is every view that was taken from the workspace. */
export function growWorkspace(workspace: Workspace, larger: Partial<Blocks>): void {
  const { kernel, sizes, at } = workspace;
  Object.assign(at, align(growKernel(layout.KERNEL, Object.assign(sizes, larger))));
  Object.assign(workspace, makeViews(kernel, at, sizes));
}

/** Moves the particles into the slack after them, so that each begins a line of the cache. */
function align(at: Blocks): Blocks {
  at.particles += -at.particles & (CACHE_LINE_BYTES - 1);
  return at;
}

function makeViews({ memory: { buffer } }: Workspace["kernel"], at: Blocks, sizes: Blocks) {
  return {
    data: new Float64Array(buffer, at.particles, sizes.particles / DOUBLE),
    words: new Uint32Array(buffer, at.particles, sizes.particles / WORD),
    tables: new Float64Array(buffer, at.materials, (at.spans - at.materials) / DOUBLE),
    details: new Float64Array(buffer, at.details, sizes.details / DOUBLE),
  };
}

/** The byte address of the particle at offset `p`. */
export function addressOf({ at }: Workspace, p: number): number {
  return at.particles + DOUBLE * p;
}

/** The offset in `details` of the particle at offset `p`. */
export function detailOf(p: number): number {
  return p / PARTICLE_SIZE * DETAIL_SIZE;
}

/** The index of the strand of the particle at offset `p`. */
export function strandOf({ details }: Workspace, p: number): number {
  return details[detailOf(p) + layout.DETAIL_STRAND];
}
