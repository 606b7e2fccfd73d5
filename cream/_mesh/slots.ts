// In a mesh of cream each sphere has a slot: the rings from the sphere before it up to its own, and the bands that lead to
// them. A slot depends on those two spheres alone, so it is final once both have stuck.

import { checkInteger, checkObject } from "../../_internal/check.ts";
import type { Mesh } from "../../_internal/types.ts";
import { checkVertexCount, ENDS_AT_POINT, STARTS_AT_POINT, writeBand } from "./extrude.ts";
import { COLOR } from "../_state/sphere.ts";
import {
  CAP_SLOPE,
  DISTANCE,
  RADIUS,
  RING_SIZE,
  rollBetween,
  rollNormal,
  sampleSpan,
  SLOPE,
  TANGENT,
  transportNormal,
} from "../_state/ring.ts";
import { readSection, type Section } from "./section.ts";
import type { Cream } from "../cream.ts";
import type { CreamMeshOptions } from "../cream_mesh.ts";

/** The fields of a sphere that the mesh shows: its ring and its colour. */
export const LOOK_SIZE = COLOR + 3;

/** A cap is domed by so many radii, which also narrows the gap that a cut segment leaves. */
const CAP_BULGE = 0.4;

/** Scratch for the two rings of a slot. */
const uncapped = new Float64Array(2 * RING_SIZE);

export interface Layout {
  readonly section: Section;
  readonly subdivisions: number;
  readonly slotVertices: number;
  readonly slotIndices: number;
}

export function readLayout(action: string, state: Cream, options: CreamMeshOptions): Layout {
  checkObject(action, { options });
  const { subdivisions = 2 } = options;
  checkInteger(action, { subdivisions }, 1, 16);
  const section = readSection(action, options, state.settings.radius);
  const slotVertices = subdivisions * section.vertexCount, slotIndices = subdivisions * 6 * section.sides.length;
  return { section, subdivisions, slotVertices, slotIndices };
}

export function checkSlotCount(action: string, layout: Layout, slots: number): void {
  checkVertexCount(action, slots * layout.slotVertices, "the budget, subdivisions or starPoints");
}

/**
 * Fills `rings`, from offset `at` on, with those of the slot between the spheres at `from` and `to`. The frame is carried
 * along the curve, and rolls evenly to meet the far sphere's.
 */
export function sampleSlot(
  rings: Float64Array,
  at: number,
  layout: Layout,
  spheres: Float64Array,
  from: number,
  to: number,
): void {
  const { subdivisions } = layout, roll = rollBetween(spheres, from, to);
  const startsAtCap = isCap(spheres, from), endsAtCap = isCap(spheres, to);
  copyRing(rings, at + (subdivisions - 1) * RING_SIZE, spheres, to);
  if (startsAtCap || endsAtCap) {
    uncapped.set(spheres.subarray(from, from + RING_SIZE));
    uncapped.set(spheres.subarray(to, to + RING_SIZE), RING_SIZE);
    [spheres, from, to] = [uncapped, 0, RING_SIZE];
    if (startsAtCap) uncapped[from + SLOPE] = 0;
    if (endsAtCap) uncapped[to + SLOPE] = 0;
  }
  // The ring beside a cap is its rim.
  const first = startsAtCap ? 1 : 0, count = subdivisions - first - (endsAtCap ? 1 : 0);
  for (let i = 1; i < subdivisions; i++, at += RING_SIZE) {
    const t = count > 0 ? (i - first) / count : 0.5;
    sampleSpan(spheres, from, to, t, rings, at);
    rings[at + DISTANCE] = spheres[from + DISTANCE] + t * (spheres[to + DISTANCE] - spheres[from + DISTANCE]);
    transportNormal(spheres, from, rings, at);
    if (Math.abs(roll) > 1e-6) rollNormal(rings, at, t * roll);
  }
}

function isCap(spheres: Float64Array, at: number): boolean {
  return Math.abs(spheres[at + SLOPE]) === CAP_SLOPE;
}

/** Copies a sphere's ring. That of a cut end becomes the middle of its cap. */
export function copyRing(rings: Float64Array, at: number, spheres: Float64Array, from: number): void {
  for (let field = 0, size = RING_SIZE; field < size; field++) rings[at + field] = spheres[from + field];
  if (!isCap(rings, at)) return;
  const bulge = -Math.sign(rings[at + SLOPE]) * CAP_BULGE * rings[at + RADIUS];
  for (let axis = 0; axis < 3; axis++) rings[at + axis] += bulge * rings[at + TANGENT + axis];
  rings[at + RADIUS] = 0;
}

export function tipFlags(spheres: Float64Array, from: number, to: number): number {
  return (spheres[from + RADIUS] === 0 || isCap(spheres, from) ? STARTS_AT_POINT : 0) |
    (spheres[to + RADIUS] === 0 || isCap(spheres, to) ? ENDS_AT_POINT : 0);
}

/** Joins the ring at vertex `before` to a slot's rings at `first`, writing from index `at`. Returns where it stopped. */
export function writeSlotBands(
  mesh: Mesh,
  layout: Layout,
  at: number,
  before: number,
  first: number,
  tips: number,
): number {
  const { section, subdivisions } = layout;
  for (let i = 0; i < subdivisions; i++, before = first, first += section.vertexCount) {
    const flags = (i === 0 ? tips & STARTS_AT_POINT : 0) | (i === subdivisions - 1 ? tips & ENDS_AT_POINT : 0);
    at = writeBand(mesh, at, section, before, first, flags);
  }
  return at;
}

/** Colours some rings, from vertex `first` on, fading from the colour of the sphere at `from` to that at `to`. */
export function colorRings(
  colors: Float32Array,
  first: number,
  rings: number,
  { vertexCount }: Section,
  spheres: Float64Array,
  from: number,
  to: number,
): void {
  for (let ring = 1, at = 3 * first; ring <= rings; ring++) {
    const mix = (channel: number) =>
      spheres[to + channel] + (1 - ring / rings) * (spheres[from + channel] - spheres[to + channel]);
    const r = mix(COLOR), g = mix(COLOR + 1), b = mix(COLOR + 2);
    for (const end = at + 3 * vertexCount; at < end; at += 3) {
      colors[at] = r;
      colors[at + 1] = g;
      colors[at + 2] = b;
    }
  }
}
