// Keeps a live mesh up to date: finds the pieces that have changed since it was last drawn, and redraws their slots.

import type { Span } from "../../_internal/types.ts";
import type { Piece } from "../_state/pieces.ts";
import { type Carrier, type Carriers, IDENTITY, moveSpheres, NO_CARRIERS, type Rigid } from "../_state/poses.ts";
import { RING_SIZE } from "../_state/ring.ts";
import { COLOR, ID, SPHERE_SIZE, type Spheres } from "../_state/sphere.ts";
import type { Cream, CreamStrand } from "../cream.ts";
import type { LiveCreamMesh } from "../cream_mesh.ts";
import { writeRings } from "./extrude.ts";
import { claimSlot, createPlaces, findSlot, freeSlot, type Places } from "./places.ts";
import { colorRings, type Layout, LOOK_SIZE, sampleSlot, tipFlags, writeSlotBands } from "./slots.ts";

// What each slot was last drawn from: the looks of its two spheres, its joint, and a number that stands for its bands.
const JOINT = 2 * LOOK_SIZE, BANDS = JOINT + 1, RECORD_SIZE = BANDS + 1;
const NO_BANDS = 0;
const SLOTS_A_BATCH = 64;

export interface Cache {
  readonly layout: Layout;
  readonly budget: number;
  readonly records: Float64Array;
  readonly places: Places;
  /** Marks the slots of pieces that have been replaced, until a new piece claims them. */
  readonly vacated: Uint8Array;
  /** Scratch for a batch of slots. */
  readonly rings: Float64Array;
  strands: readonly CreamStrand[];
  carriers: Carriers;
}

/** One update's work. The lists are of slots. */
interface Update {
  readonly mesh: LiveCreamMesh;
  readonly cache: Cache;
  readonly movedRings: number[];
  readonly movedBands: number[];
}

/** A piece to draw. Its first sphere belongs to the piece before, if there is one. */
type Arrival = readonly [piece: Piece, isFirst: boolean];

export function createCache(layout: Layout, budget: number): Cache {
  return {
    layout,
    budget,
    records: new Float64Array(budget * RECORD_SIZE),
    places: createPlaces(budget),
    vacated: new Uint8Array(budget),
    rings: new Float64Array(SLOTS_A_BATCH * layout.subdivisions * RING_SIZE),
    strands: [],
    carriers: NO_CARRIERS,
  };
}

export function redraw(mesh: LiveCreamMesh, { strands, carriers, nextSphere }: Cream): LiveCreamMesh {
  const cache = mesh.cache as Cache, { layout, places, vacated } = cache, left: number[] = [], arrivals: Arrival[] = [];
  findChanges(cache.strands, strands, (piece, isFirst) => mark(cache, piece, isFirst, 1, left), arrivals);
  if (!mesh.skin && carriers !== cache.carriers) findCarried(cache, strands, carriers, arrivals);
  for (const [piece, isFirst] of left.length > 0 ? arrivals : []) mark(cache, piece, isFirst, 0, null);
  const freed = left.filter((slot) => vacated[slot] === 1);
  for (const slot of freed) freeSlot(places, slot);

  const update: Update = { mesh, cache, movedRings: [], movedBands: [] };
  for (const [{ spheres, carrier }, isFirst] of arrivals) {
    const pose = carrier > 0 && !mesh.skin && carriers[carrier];
    if (pose) drawSpheres(update, moveSpheres(pose, spheres.slice()), isFirst, 0);
    else drawSpheres(update, spheres, isFirst, Math.max(carrier, 0));
  }
  for (const slot of freed) if (vacated[slot]) setBands(update, slot, -1, 0);
  const moved = toSpans(update.movedRings);
  for (const run of moved) drawSlots(mesh, cache, run);
  if (mesh.skin && carriers !== cache.carriers) Object.assign(mesh.skin, { poses: carriers.map(toPose) });
  cache.strands = strands;
  cache.carriers = carriers;

  const slots = Math.min(nextSphere, cache.budget);
  return Object.assign(mesh, {
    vertexCount: slots * layout.slotVertices,
    indexCount: slots * layout.slotIndices,
    changedVertices: scaleSpans(moved, layout.slotVertices),
    changedIndices: scaleSpans(toSpans(update.movedBands), layout.slotIndices),
  });
}

/** A copy, so that what an engine does to it reaches no state. */
export function toPose(carrier: Carrier | null): Rigid {
  const { position, rotation } = carrier ?? IDENTITY;
  return { position: { ...position }, rotation: { ...rotation } };
}

/** Walks two lists of strands in order of id. Whatever is the very same object as before is skipped unread. */
function findChanges(
  old: readonly CreamStrand[],
  now: readonly CreamStrand[],
  leave: (...piece: Arrival) => void,
  arrivals: Arrival[],
): void {
  for (let i = 0, j = 0; i < old.length || j < now.length;) {
    if (i < old.length && j < now.length && (old[i] === now[j] || old[i].pieces === now[j].pieces)) {
      i++;
      j++;
      continue;
    }
    const a = i < old.length ? old[i].id : Infinity, b = j < now.length ? now[j].id : Infinity;
    const were = a <= b ? old[i++].pieces : [], are = b <= a ? now[j++].pieces : [];
    for (let m = 0, n = 0; m < were.length || n < are.length;) {
      const isSame = were[m] === are[n] && (m === 0) === (n === 0);
      const order = isSame ? 0 : (were[m]?.spheres[ID] ?? Infinity) - (are[n]?.spheres[ID] ?? Infinity);
      const keepsSlots = isSame || (order === 0 && (m === 0) === (n === 0) && hasSameSpheres(were[m], are[n]));
      if (order <= 0 && !keepsSlots) leave(were[m], m === 0);
      if (order >= 0 && !isSame) arrivals.push([are[n], n === 0]);
      if (order <= 0) m++;
      if (order >= 0) n++;
    }
  }
}

function hasSameSpheres({ spheres: a }: Piece, { spheres: b }: Piece): boolean {
  let at = ID;
  for (const size = SPHERE_SIZE; at < a.length && a[at] === b[at];) at += size;
  return a.length === b.length && at >= a.length;
}

/** Adds the pieces whose carriers have moved, for a mesh that is drawn in the world's coordinates. */
function findCarried(cache: Cache, strands: readonly CreamStrand[], carriers: Carriers, arrivals: Arrival[]): void {
  const known = new Set(arrivals.map(([piece]) => piece));
  for (const { carrier, pieces } of strands) {
    for (let i = 0; carrier !== 0 && i < pieces.length; i++) {
      const piece = pieces[i],
        hasMoved = piece.carrier > 0 && carriers[piece.carrier] !== cache.carriers[piece.carrier];
      if (hasMoved && !known.has(piece)) arrivals.push([piece, i === 0]);
    }
  }
}

/** Sets `vacated` for those of a piece's spheres that have slots, and lists the slots. */
function mark(
  { places, vacated }: Cache,
  { spheres }: Piece,
  isFirst: boolean,
  value: number,
  slots: number[] | null,
): void {
  for (let size = SPHERE_SIZE, at = (isFirst ? 0 : size) + ID; at < spheres.length; at += size) {
    const slot = findSlot(places, spheres[at]);
    if (slot < 0) continue;
    vacated[slot] = value;
    slots?.push(slot);
  }
}

function drawSpheres(update: Update, spheres: Spheres, isFirst: boolean, joint: number): void {
  const { mesh, cache: { layout, places, records } } = update, { subdivisions, section, slotVertices } = layout;
  let before = isFirst ? -1 : claimSlot(places, spheres[ID]);
  for (let to = isFirst ? 0 : SPHERE_SIZE; to < spheres.length; to += SPHERE_SIZE) {
    const from = Math.max(to - SPHERE_SIZE, 0), slot = claimSlot(places, spheres[to + ID]), at = slot * RECORD_SIZE;
    const isRecolored = remember(records, at + COLOR, spheres, from + COLOR, to + COLOR, 3);
    if (isRecolored) colorRings(mesh.colors, slot * slotVertices, subdivisions, section, spheres, from, to);
    const isRejoined = records[at + JOINT] !== joint;
    if (isRejoined) {
      mesh.skin!.joints.fill(records[at + JOINT] = joint, 4 * slot * slotVertices, 4 * (slot + 1) * slotVertices);
    }
    if (remember(records, at, spheres, from, to, RING_SIZE) || isRecolored || isRejoined) update.movedRings.push(slot);
    setBands(update, slot, before, tipFlags(spheres, from, to));
    before = slot;
  }
}

/** Stores `count` fields of two spheres in a slot's record, and returns whether they differ from what was there. */
function remember(
  records: Float64Array,
  at: number,
  spheres: Spheres,
  from: number,
  to: number,
  count: number,
): boolean {
  const second = at + LOOK_SIZE;
  let field = 0;
  while (
    field < count && records[at + field] === spheres[from + field] && records[second + field] === spheres[to + field]
  ) {
    field++;
  }
  if (field === count) return false;
  for (; field < count; field++) {
    records[at + field] = spheres[from + field];
    records[second + field] = spheres[to + field];
  }
  return true;
}

/** Writes the vertices of a run of slots, from their records. */
function drawSlots(mesh: LiveCreamMesh, { layout, records, rings }: Cache, { start, count }: Span): void {
  const size = layout.subdivisions * RING_SIZE;
  for (let first = start; first < start + count; first += SLOTS_A_BATCH) {
    const batch = Math.min(SLOTS_A_BATCH, start + count - first);
    for (let i = 0, at = first * RECORD_SIZE; i < batch; i++, at += RECORD_SIZE) {
      sampleSlot(rings, i * size, layout, records, at, at + LOOK_SIZE);
    }
    writeRings(mesh, first * layout.slotVertices, layout.section, rings.subarray(0, batch * size));
  }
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
  const spans: Span[] = [], sorted = slots.length > 1 ? new Int32Array(slots).sort() : slots;
  for (let first = 0, i = 1; i <= sorted.length; i++) {
    if (i < sorted.length && sorted[i] === sorted[i - 1] + 1) continue;
    spans.push({ start: sorted[first], count: i - first });
    first = i;
  }
  return spans;
}

function scaleSpans(spans: Span[], size: number): Span[] {
  return spans.map(({ start, count }) => ({ start: start * size, count: count * size }));
}
