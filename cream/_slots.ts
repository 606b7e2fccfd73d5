// In a mesh of cream each sphere has a slot: the rings from the sphere before it up to its own, and the bands that lead to
// them. A slot depends on those two spheres alone, so it is final once both have stuck.

import { checkInteger, checkObject } from "../_internal/check.ts";
import type { Mesh, Rgb } from "../_internal/types.ts";
import { checkVertexCount, ENDS_AT_POINT, STARTS_AT_POINT, writeBand, writeRing } from "./_extrude.ts";
import { checkCream } from "./_pieces.ts";
import { DISTANCE, RADIUS, RING_SIZE, rollBetween, rollNormal, sampleSpan, transportNormal } from "./_ring.ts";
import { readSection, type Section } from "./_section.ts";
import type { Cream } from "./cream.ts";
import type { CreamMeshOptions } from "./cream_mesh.ts";

/** What a slot is drawn from: the rings of the two spheres, and room for one between them. */
export const FROM = 0, TO = RING_SIZE, BETWEEN = 2 * RING_SIZE, SPAN_SIZE = 3 * RING_SIZE;

export interface Layout {
  readonly section: Section;
  readonly subdivisions: number;
  readonly slotVertices: number;
  readonly slotIndices: number;
}

export function readLayout(action: string, state: Cream, options: CreamMeshOptions): Layout {
  checkCream(action, state);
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

export function loadSpan(span: Float64Array, spheres: Float64Array, from: number, to: number): void {
  for (let field = 0; field < RING_SIZE; field++) {
    span[FROM + field] = spheres[from + field];
    span[TO + field] = spheres[to + field];
  }
}

/** The frame is carried along the curve, and rolls evenly to meet the far sphere's. */
export function writeSlotRings(mesh: Mesh, { section, subdivisions }: Layout, first: number, span: Float64Array): void {
  const roll = rollBetween(span, FROM, TO);
  for (let i = 1; i < subdivisions; i++, first += section.vertexCount) {
    const t = i / subdivisions;
    sampleSpan(span, FROM, TO, t, span, BETWEEN);
    span[BETWEEN + DISTANCE] = span[FROM + DISTANCE] + t * (span[TO + DISTANCE] - span[FROM + DISTANCE]);
    transportNormal(span, FROM, span, BETWEEN);
    if (Math.abs(roll) > 1e-6) rollNormal(span, BETWEEN, t * roll);
    writeRing(mesh, first, section, span, BETWEEN);
  }
  writeRing(mesh, first, section, span, TO);
}

export function tipFlags(span: Float64Array): number {
  return (span[FROM + RADIUS] === 0 ? STARTS_AT_POINT : 0) | (span[TO + RADIUS] === 0 ? ENDS_AT_POINT : 0);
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

export function fillColor(colors: Float32Array, first: number, count: number, { r, g, b }: Rgb): void {
  for (let at = 3 * first; at < 3 * (first + count); at += 3) {
    colors[at] = r;
    colors[at + 1] = g;
    colors[at + 2] = b;
  }
}
