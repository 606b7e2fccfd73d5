// The kernel's memory during a tick, and where things are in its records.

import { growKernel, openKernel } from "../../_internal/wasm.ts";
import * as layout from "./_kernel.generated.ts";

export const DOUBLE = Float64Array.BYTES_PER_ELEMENT, FLOAT = Float32Array.BYTES_PER_ELEMENT;

// The fields of a particle that are used most, as offsets in doubles. Its position is at 0, 1 and 2.
export const BEFORE = layout.PARTICLE_BEFORE_X;
export const MOTION = layout.PARTICLE_VX;
export const WEIGHT = layout.PARTICLE_WEIGHT;
export const REST = layout.PARTICLE_REST;
export const PARTICLE_SIZE = layout.PARTICLE_BYTES / DOUBLE;
export const DETAIL_SIZE = layout.DETAIL_BYTES / DOUBLE;
/** In a particle's `sticking`. */
export const CANNOT_STICK = -1;

/** The most pairs of segments that are kept bounds the work when thousands of spheres are in one place. */
const USUAL_PAIRS_A_SEGMENT = 16, MOST_PAIRS_A_SEGMENT = 256, MOST_PAIRS = 2 ** 21;
const BEARINGS_A_SEGMENT = 16;
const CACHE_LINE_BYTES = 64;

/** The blocks whose size follows the number of pairs. They come last, so that they can grow. */
type PairBlock = "pairs" | "approaches" | "rounds" | "contacts";
type Block =
  | "particles"
  | "slack"
  | "details"
  | "materials"
  | "forms"
  | "dues"
  | "spans"
  | "rows"
  | "bearings"
  | "search"
  | PairBlock;

export interface Workspace {
  readonly kernel: layout.KernelExports;
  readonly sizes: Record<Block, number>;
  /** The byte address of each block. */
  at: Record<Block, number>;
  /** Views of the particles, as doubles and as 32-bit words, and of their details. */
  data: Float64Array;
  words: Uint32Array;
  details: Float64Array;
  /** A view from the materials on, which takes in the forms and their dues. */
  tables: Float64Array;
}

/** Makes room for some particles, their materials, the `rows` of them that are taut, and the solids that they may meet. */
export function openWorkspace(count: number, materialCount: number, rows: number, solids: number): Workspace {
  const sizes = {
    particles: count * layout.PARTICLE_BYTES,
    slack: CACHE_LINE_BYTES,
    details: count * layout.DETAIL_BYTES,
    materials: materialCount * layout.MATERIAL_BYTES,
    forms: solids * layout.FORM_BYTES,
    dues: solids * count * FLOAT,
    spans: count * layout.SPAN_BYTES,
    rows: rows * layout.TAUT_ROW_BYTES,
    bearings: BEARINGS_A_SEGMENT * rows * layout.BEARING_BYTES,
    // This holds the tree of boxes, then the packed segments, and between searches any short list.
    search: count * layout.SEGMENT_BYTES + 16 * layout.GROUP_BYTES,
    pairs: 0,
    approaches: 0,
    rounds: 0,
    contacts: 0,
  };
  setRoomForPairs(sizes, Math.min(USUAL_PAIRS_A_SEGMENT * count, MOST_PAIRS));
  const { kernel, at } = openKernel(layout.KERNEL, sizes);
  const { data, words, details, tables } = makeViews(kernel, align(at), sizes);
  tables.fill(0);
  return { kernel, sizes, at, data, words, details, tables };
}

/** Moves the particles into the slack after them, so that each begins a line of the cache. */
function align(at: Workspace["at"]): Workspace["at"] {
  at.particles += -at.particles & (CACHE_LINE_BYTES - 1);
  return at;
}

function setRoomForPairs(sizes: Record<PairBlock, number>, count: number): void {
  sizes.pairs = (count + 3) * layout.PAIR_BYTES;
  sizes.approaches = count * layout.APPROACH_BYTES;
  sizes.rounds = count * Uint32Array.BYTES_PER_ELEMENT;
  sizes.contacts = count * layout.CONTACT_BYTES;
}

function makeViews({ memory: { buffer } }: Workspace["kernel"], at: Workspace["at"], sizes: Workspace["sizes"]) {
  return {
    data: new Float64Array(buffer, at.particles, sizes.particles / DOUBLE),
    words: new Uint32Array(buffer, at.particles, sizes.particles / 4),
    tables: new Float64Array(buffer, at.materials, (at.spans - at.materials) / DOUBLE),
    details: new Float64Array(buffer, at.details, sizes.details / DOUBLE),
  };
}

/** Pairs the segments that may meet, with more room if the list fills up, and returns where the list ends. */
export function pairSegments(workspace: Workspace, pad: number, duration: number, substeps: number): number {
  const { kernel, sizes } = workspace;
  const most = Math.min(MOST_PAIRS_A_SEGMENT * sizes.particles / layout.PARTICLE_BYTES, MOST_PAIRS);
  for (;;) {
    const { particles: first, search, pairs, approaches: spare } = workspace.at, last = first + sizes.particles;
    const room = sizes.contacts / layout.CONTACT_BYTES, bytes = room * layout.PAIR_BYTES;
    const end = kernel.findPairs(first, last, search, pairs, spare, bytes, pad, duration, substeps);
    if (!kernel.hasLostPairs() || room === most) return end;
    setRoomForPairs(sizes, Math.min(4 * room, most));
    workspace.at = align(growKernel(layout.KERNEL, sizes));
    Object.assign(workspace, makeViews(kernel, workspace.at, sizes));
  }
}

/** Makes contacts of the pairs that may touch within some substeps, and returns where their list ends. */
export function findContacts({ kernel, at, sizes }: Workspace, pairsEnd: number, substeps: number, h: number): number {
  const { particles: first, search, pairs, approaches, rounds, contacts } = at, last = first + sizes.particles;
  const approachesEnd = kernel.findApproaches(first, last, search, pairs, pairsEnd, approaches, substeps * h);
  return kernel.makeContacts(first, last, approaches, approachesEnd, search, rounds, contacts, h);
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
