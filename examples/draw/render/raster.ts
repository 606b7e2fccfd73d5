// A scanline rasteriser that records, for each sample, which triangle is nearest. Shading comes later, once a pixel.

import type { Geometry } from "./geometry.ts";

/** Rows of samples. An anti-aliased picture has four rows a pixel, each shifted sideways: a rotated grid. */
export interface Target {
  readonly width: number;
  readonly rows: number;
  /** How far into its pixel a sample lies, for each of four rows in turn. */
  readonly shifts: readonly number[];
  /** Larger is nearer. It is linear across a triangle's picture, as 1/z is. */
  readonly nearness: Float32Array;
  /** Each sample's offset in `Geometry.triangles`, or -1. A shadow map has none. */
  readonly owners?: Int32Array;
}

export const ROTATED_GRID: readonly number[] = [0.375, 0.875, 0.125, 0.625];

/** The triangle to fill: x, y and nearness of three corners. Arguments would box nine numbers a call. */
export const corners: Float64Array = new Float64Array(9);

export function fillTriangle({ width, rows, shifts, nearness, owners }: Target, owner: number): void {
  let top = 0, middle = 3, bottom = 6, swap = 0;
  if (corners[top + 1] > corners[middle + 1]) swap = top, top = middle, middle = swap;
  if (corners[middle + 1] > corners[bottom + 1]) swap = middle, middle = bottom, bottom = swap;
  if (corners[top + 1] > corners[middle + 1]) swap = top, top = middle, middle = swap;
  const ax = corners[top], ay = corners[top + 1], az = corners[top + 2];
  const bx = corners[middle], by = corners[middle + 1], bz = corners[middle + 2];
  const cx = corners[bottom], cy = corners[bottom + 1], cz = corners[bottom + 2];
  const firstRow = Math.max(0, Math.ceil(ay - 0.5)), endRow = Math.min(rows, Math.ceil(cy - 0.5));
  const area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay);
  if (!(firstRow < endRow) || area === 0) return;

  const perX = ((bz - az) * (cy - ay) - (cz - az) * (by - ay)) / area;
  const perY = ((cz - az) * (bx - ax) - (bz - az) * (cx - ax)) / area;
  const longSlope = (cx - ax) / (cy - ay), upperSlope = (bx - ax) / (by - ay), lowerSlope = (cx - bx) / (cy - by);
  for (let row = firstRow | 0; row < endRow; row++) {
    const y = row + 0.5, shift = shifts[row & 3];
    const long = ax + (y - ay) * longSlope;
    const short = y < by ? ax + (y - ay) * upperSlope : bx + (y - by) * lowerSlope;
    const from = Math.max(0, Math.ceil((area > 0 ? long : short) - shift));
    const to = Math.min(width, Math.ceil((area > 0 ? short : long) - shift));
    if (!(from < to)) continue;
    let near = az + (from + shift - ax) * perX + (y - ay) * perY;
    for (let i = row * width + from | 0, end = row * width + to | 0; i < end; i++, near += perX) {
      if (near <= nearness[i]) continue;
      nearness[i] = near;
      if (owners) owners[i] = owner;
    }
  }
}

/** Perspective, from view space to samples. */
export interface Lens {
  readonly focalLength: number;
  /** Triangles are cut off closer than this. */
  readonly near: number;
}

function setCorner(corner: number, x: number, y: number, z: number, target: Target, lens: Lens): void {
  const nearness = 1 / z;
  corners[corner] = target.width / 2 + x * nearness * lens.focalLength;
  corners[corner + 1] = target.rows / 2 - 4 * y * nearness * lens.focalLength;
  corners[corner + 2] = nearness;
}

/** Cuts a triangle at the near plane, and fills what is left as a fan. */
function fillClipped({ vertices, triangles }: Geometry, owner: number, target: Target, lens: Lens): void {
  const kept: [number, number, number][] = [];
  for (let edge = 0; edge < 3; edge++) {
    const a = triangles[owner + edge], b = triangles[owner + (edge + 1) % 3];
    const aheadA = vertices[a + 2] - lens.near, aheadB = vertices[b + 2] - lens.near;
    if (aheadA >= 0) kept.push([vertices[a], vertices[a + 1], vertices[a + 2]]);
    if (aheadA >= 0 === aheadB >= 0) continue;
    const cut = (axis: number): number =>
      vertices[a + axis] + (vertices[b + axis] - vertices[a + axis]) * aheadA / (aheadA - aheadB);
    kept.push([cut(0), cut(1), lens.near]);
  }
  for (let i = 2; i < kept.length; i++) {
    [kept[0], kept[i - 1], kept[i]].forEach((point, corner) => setCorner(3 * corner, ...point, target, lens));
    fillTriangle(target, owner);
  }
}

/** Rasterises the triangles, of the models that are `chosen`, that face the camera. */
export function rasterize(geometry: Geometry, chosen: readonly boolean[], target: Target, lens: Lens): void {
  const { vertices: v, triangles, models } = geometry;
  const doubleSided = models.map((model) => model.doubleSided === true);
  for (let owner = 0; owner < triangles.length; owner += 4) {
    if (!chosen[triangles[owner + 3]]) continue;
    const a = triangles[owner], b = triangles[owner + 1], c = triangles[owner + 2];
    const ax = v[a], ay = v[a + 1], az = v[a + 2], bx = v[b], by = v[b + 1], bz = v[b + 2];
    const cx = v[c], cy = v[c + 1], cz = v[c + 2];
    const facing = ax * (by * cz - bz * cy) + ay * (bz * cx - bx * cz) + az * (bx * cy - by * cx);
    if (!(facing > 0 || facing < 0 && doubleSided[triangles[owner + 3]])) continue;
    if (az >= lens.near && bz >= lens.near && cz >= lens.near) {
      setCorner(0, ax, ay, az, target, lens);
      setCorner(3, bx, by, bz, target, lens);
      setCorner(6, cx, cy, cz, target, lens);
      fillTriangle(target, owner);
    } else if (az >= lens.near || bz >= lens.near || cz >= lens.near) {
      fillClipped(geometry, owner, target, lens);
    }
  }
}
