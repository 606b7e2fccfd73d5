import { checkState, isObject, wrongType, wrongValue } from "../_internal/check.ts";
import type { Rgb, Span } from "../_internal/types.ts";
import { allocateMesh, writeRings } from "./_mesh/extrude.ts";
import { checkCream, ID, type Piece, SPHERE_SIZE, type Spheres } from "./_state/pieces.ts";
import { RING_SIZE } from "./_state/ring.ts";
import {
  checkSlotCount,
  fillColor,
  type Layout,
  readLayout,
  sampleSlot,
  tipFlags,
  writeSlotBands,
} from "./_mesh/slots.ts";
import type { Cream, CreamStrand } from "./cream.ts";
import type { CreamMeshOptions, LiveCreamMesh } from "./cream_mesh.ts";

// What each slot was last drawn from: the rings of its two spheres, its colour, and a number that stands for its bands.
const COLOR = 2 * RING_SIZE, BANDS = COLOR + 3, RECORD_SIZE = BANDS + 1;
const NO_BANDS = 0;
const SLOTS_A_BATCH = 64;

interface Cache {
  readonly layout: Layout;
  readonly budget: number;
  readonly records: Float64Array;
  /** Marks the slots of pieces that have been replaced, until a new piece claims them. */
  readonly vacated: Uint8Array;
  /** Scratch for a batch of slots. */
  readonly rings: Float64Array;
  strands: readonly CreamStrand[];
}

/** One update's work. The lists are of slots. */
interface Update {
  readonly mesh: LiveCreamMesh;
  readonly cache: Cache;
  readonly movedRings: number[];
  readonly movedBands: number[];
}

/**
 * Allocates one mesh with room for the state's whole budget, and draws the state into it. With the default options it
 * takes 1,800 bytes of vertices and indices for each sphere of the budget.
 *
 * @example Buffers that never grow
 * ```ts
 * import { createCream, createCreamMesh } from "@playstd/kit/cream";
 * import { assertEquals } from "@std/assert";
 *
 * const mesh = createCreamMesh(createCream({ budget: 1000 }));
 *
 * assertEquals([mesh.positions.length / 3, mesh.indexCount], [30_000, 0]);
 * ```
 */
export function createCreamMesh(state: Cream, options: CreamMeshOptions = {}): LiveCreamMesh {
  const action = "create cream mesh", layout = readLayout(action, state, options), { budget } = state.settings;
  checkSlotCount(action, layout, budget);
  const mesh = allocateMesh(budget * layout.slotVertices, budget * layout.slotIndices);
  const cache: Cache = {
    layout,
    budget,
    records: new Float64Array(budget * RECORD_SIZE),
    vacated: new Uint8Array(budget),
    rings: new Float64Array(SLOTS_A_BATCH * layout.subdivisions * RING_SIZE),
    strands: [],
  };
  const colors = new Float32Array(mesh.positions.length);
  const counts = { vertexCount: 0, indexCount: 0, changedVertices: [], changedIndices: [] };
  return updateCreamMeshInto({ version: 1, ...mesh, colors, ...counts, cache }, state);
}

/**
 * Makes a mesh show a state, by rewriting only the segments that have moved, come or gone since it was last updated,
 * and lists them in `changedVertices` and `changedIndices`. Any state with the same budget will do, so steps can be
 * skipped or rolled back.
 *
 * @example Uploading only what changed
 * ```ts
 * import { createCream, createCreamMesh, stepCream, updateCreamMeshInto } from "@playstd/kit/cream";
 * import { assertEquals } from "@std/assert";
 *
 * let cream = createCream({ budget: 500 });
 * const mesh = createCreamMesh(cream);
 * const uploaded = mesh.positions.slice();
 *
 * for (let frame = 0; frame < 60; frame++) {
 *   const nozzle = { position: { x: frame / 300, y: 0.08, z: 0 } };
 *   cream = stepCream(cream, { dt: 1 / 60, nozzle, colliders: [{ type: "plane" }] }).state;
 *   for (const { start, count } of updateCreamMeshInto(mesh, cream).changedVertices) {
 *     uploaded.set(mesh.positions.subarray(3 * start, 3 * (start + count)), 3 * start);
 *   }
 * }
 *
 * assertEquals(uploaded, mesh.positions);
 * ```
 */
export function updateCreamMeshInto(out: LiveCreamMesh, state: Cream): LiveCreamMesh {
  const action = "update cream mesh";
  checkState(action, out, "out");
  if (!isObject(out.cache)) throw wrongType(action, "out", "a mesh from createCreamMesh", out);
  checkCream(action, state);
  const cache = out.cache as unknown as Cache, { layout, budget, vacated } = cache;
  if (state.settings.budget !== budget) {
    throw wrongValue(action, "the state's budget", `${budget}, as the mesh's is`, state.settings.budget);
  }

  // Whatever is the very same object as before is skipped unread.
  const gone: number[] = [], come: [CreamStrand, number][] = [];
  compare(cache.strands, state.strands, ({ id }) => id, (i, j) => {
    const old = cache.strands[i]?.pieces ?? [], strand = state.strands[j];
    compare(old, strand?.pieces ?? [], ({ spheres }: Piece) => spheres[ID], (before, now) => {
      if (before >= 0) vacate(cache, old[before], before === 0, gone);
      if (now >= 0) come.push([strand, now]);
    });
  });

  const update: Update = { mesh: out, cache, movedRings: [], movedBands: [] };
  for (const [strand, index] of come) drawPiece(update, strand, index);
  for (const slot of gone) if (vacated[slot]) setBands(update, slot, -1, 0);
  const moved = toSpans(update.movedRings);
  for (const run of moved) drawSlots(out, cache, run);
  cache.strands = state.strands;

  const slots = Math.min(state.nextSphere, budget);
  return Object.assign(out, {
    vertexCount: slots * layout.slotVertices,
    indexCount: slots * layout.slotIndices,
    changedVertices: scaleSpans(moved, layout.slotVertices),
    changedIndices: scaleSpans(toSpans(update.movedBands), layout.slotIndices),
  });
}

/** Walks two lists in order of `key`, and reports the indices of items that differ; -1 where one list has no such key. */
function compare<T>(
  old: readonly T[],
  now: readonly T[],
  key: (item: T) => number,
  report: (i: number, j: number) => void,
): void {
  for (let i = 0, j = 0; i < old.length || j < now.length;) {
    if (old[i] === now[j]) {
      i++;
      j++;
      continue;
    }
    const a = i < old.length ? key(old[i]) : Infinity, b = j < now.length ? key(now[j]) : Infinity;
    report(a <= b ? i++ : -1, b <= a ? j++ : -1);
  }
}

/** A piece's first sphere belongs to the piece before, if there is one. */
function vacate({ budget, vacated }: Cache, { spheres }: Piece, isFirst: boolean, gone: number[]): void {
  for (let at = isFirst ? 0 : SPHERE_SIZE; at < spheres.length; at += SPHERE_SIZE) {
    const slot = spheres[at + ID] % budget;
    vacated[slot] = 1;
    gone.push(slot);
  }
}

function drawPiece(update: Update, { pieces, color }: CreamStrand, index: number): void {
  const { mesh, cache: { layout, budget, records } } = update, { spheres } = pieces[index];
  for (let to = index === 0 ? 0 : SPHERE_SIZE; to < spheres.length; to += SPHERE_SIZE) {
    const from = Math.max(to - SPHERE_SIZE, 0), slot = spheres[to + ID] % budget;
    const isRecolored = rememberColor(records, slot * RECORD_SIZE + COLOR, color);
    if (isRecolored) fillColor(mesh.colors, slot * layout.slotVertices, layout.slotVertices, color);
    if (rememberRings(records, slot * RECORD_SIZE, spheres, from, to) || isRecolored) update.movedRings.push(slot);
    setBands(update, slot, to === 0 ? -1 : spheres[from + ID] % budget, tipFlags(spheres, from, to));
  }
}

/** Stores two spheres' rings in a slot's record, and returns whether they differ from what was there. */
function rememberRings(records: Float64Array, at: number, spheres: Spheres, from: number, to: number): boolean {
  let differs = false;
  for (let field = 0, size = RING_SIZE; field < size; field++, at++) {
    differs ||= records[at] !== spheres[from + field] || records[at + size] !== spheres[to + field];
    records[at] = spheres[from + field];
    records[at + size] = spheres[to + field];
  }
  return differs;
}

/** Writes the vertices of a run of slots, from their records. */
function drawSlots(mesh: LiveCreamMesh, { layout, records, rings }: Cache, { start, count }: Span): void {
  const size = layout.subdivisions * RING_SIZE;
  for (let first = start; first < start + count; first += SLOTS_A_BATCH) {
    const batch = Math.min(SLOTS_A_BATCH, start + count - first);
    for (let i = 0, at = first * RECORD_SIZE; i < batch; i++, at += RECORD_SIZE) {
      sampleSlot(rings, i * size, layout, records, at, at + RING_SIZE);
    }
    writeRings(mesh, first * layout.slotVertices, layout.section, rings.subarray(0, batch * size));
  }
}

function rememberColor(records: Float64Array, at: number, { r, g, b }: Rgb): boolean {
  if (records[at] === r && records[at + 1] === g && records[at + 2] === b) return false;
  records.set([r, g, b], at);
  return true;
}

/** Joins a slot to the slot `before`, or to nothing when that is -1. */
function setBands({ mesh, cache, movedBands }: Update, slot: number, before: number, tips: number): void {
  const { layout, records } = cache, { section, slotVertices, slotIndices } = layout;
  const bands = before < 0 ? NO_BANDS : 4 * (before + 1) + tips;
  cache.vacated[slot] = 0;
  if (records[slot * RECORD_SIZE + BANDS] === bands) return;
  records[slot * RECORD_SIZE + BANDS] = bands;
  movedBands.push(slot);

  const start = slot * slotIndices, lastRing = (before + 1) * slotVertices - section.vertexCount;
  const end = before < 0 ? start : writeSlotBands(mesh, layout, start, lastRing, slot * slotVertices, tips);
  mesh.indices.fill(0, end, start + slotIndices);
}

function toSpans(slots: number[]): Span[] {
  const spans: { start: number; count: number }[] = [];
  for (const slot of slots.sort((a, b) => a - b)) {
    const last = spans.at(-1);
    if (last && last.start + last.count === slot) last.count++;
    else spans.push({ start: slot, count: 1 });
  }
  return spans;
}

function scaleSpans(spans: Span[], size: number): Span[] {
  return spans.map(({ start, count }) => ({ start: start * size, count: count * size }));
}
