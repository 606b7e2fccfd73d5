// The sun's shadow map, fitted around everything that casts one.

import type { Vec3 } from "../../../tint/mod.ts";
import type { Rect } from "../camera.ts";
import { cross, length, normalize, scale, vec3 } from "../math.ts";
import { type Geometry, LAYOUT } from "./geometry.ts";
import type { Model } from "./model.ts";
import { corners, fillTriangle } from "./raster.ts";
import { scratch } from "./scratch.ts";

export interface ShadowMap {
  readonly size: number;
  /** A point's texel is (point · across + shiftX, point · along + shiftY), and its height point · sun. */
  readonly across: Vec3;
  readonly along: Vec3;
  readonly sun: Vec3;
  readonly shiftX: number;
  readonly shiftY: number;
  /** A texel's longer side, in metres. */
  readonly texel: number;
  readonly heights: Float32Array;
}

/** Empty texels around the casters, so that filtering needs no clamping. */
export const SHADOW_MARGIN = 4;
const { VERTEX_SIZE } = LAYOUT;
const CENTERS = [0.5, 0.5, 0.5, 0.5];
const lendHeights = scratch(Float32Array);

export function castsShadow(model: Model): boolean {
  return model.castsShadow !== false && model.opacity === undefined;
}

export function shadowMapSize({ width, height }: Rect): number {
  return Math.min(2048, 64 + Math.ceil(Math.sqrt(width * height)));
}

/** The map's axes follow the world's, so shadows hold still as the camera turns. */
export function shadowAxes(sun: Vec3, worldUp: Vec3): [Vec3, Vec3] {
  const level = cross(worldUp, sun), xAxis = normalize(length(level) > 1e-3 ? level : cross(vec3(1, 0, 0), sun));
  return [xAxis, cross(sun, xAxis)];
}

/** The range that the casting models' vertices cover along `axis`. */
function extent({ vertices, models }: Geometry, casts: readonly boolean[], axis: Vec3): [number, number] {
  let min = Infinity, max = -Infinity, at = 0;
  for (let index = 0; index < models.length; index++) {
    const end = at + models[index].mesh.positions.length / 3 * VERTEX_SIZE;
    for (; casts[index] && at < end; at += VERTEX_SIZE) {
      const along = vertices[at] * axis.x + vertices[at + 1] * axis.y + vertices[at + 2] * axis.z;
      if (along < min) min = along;
      if (along > max) max = along;
    }
    at = end;
  }
  return [min, max];
}

/** `sun` and `worldUp` are in view space. */
export function buildShadowMap(geometry: Geometry, sun: Vec3, worldUp: Vec3, size: number): ShadowMap | undefined {
  const { vertices: v, triangles, models } = geometry;
  const casts = models.map(castsShadow);
  const doubleSided = models.map((model) => model.doubleSided === true);
  const [xAxis, yAxis] = shadowAxes(sun, worldUp);
  const [minX, maxX] = extent(geometry, casts, xAxis), [minY, maxY] = extent(geometry, casts, yAxis);
  if (!(maxX > minX && maxY > minY)) return undefined;

  const perX = (size - 2 * SHADOW_MARGIN) / (maxX - minX), perY = (size - 2 * SHADOW_MARGIN) / (maxY - minY);
  const across = scale(xAxis, perX), along = scale(yAxis, perY);
  const shiftX = SHADOW_MARGIN - minX * perX, shiftY = SHADOW_MARGIN - minY * perY;
  const heights = lendHeights(size * size).fill(-Infinity);
  const target = { width: size, rows: size, shifts: CENTERS, nearness: heights, owners: undefined };
  for (let owner = 0; owner < triangles.length; owner += 4) {
    if (!casts[triangles[owner + 3]]) continue;
    for (let corner = 0; corner < 3; corner++) {
      const at = triangles[owner + corner], x = v[at], y = v[at + 1], z = v[at + 2];
      corners[3 * corner] = x * across.x + y * across.y + z * across.z + shiftX;
      corners[3 * corner + 1] = x * along.x + y * along.y + z * along.z + shiftY;
      corners[3 * corner + 2] = x * sun.x + y * sun.y + z * sun.z;
    }
    const area = (corners[3] - corners[0]) * (corners[7] - corners[1]) -
      (corners[6] - corners[0]) * (corners[4] - corners[1]);
    // View space is left-handed, so a face that the sun sees has a negative area.
    if (area < 0 || doubleSided[triangles[owner + 3]]) fillTriangle(target, owner);
  }
  return { size, across, along, sun, shiftX, shiftY, texel: 1 / Math.min(perX, perY), heights };
}

/** The share of the sun that reaches a point, filtered over a square three texels wide. */
export function sunlightAt(map: ShadowMap, x: number, y: number, z: number): number {
  const { size, across, along, sun, heights } = map;
  const u = x * across.x + y * across.y + z * across.z + map.shiftX - 1.5;
  const v = x * along.x + y * along.y + z * along.z + map.shiftY - 1.5;
  if (!(u >= 0 && v >= 0 && u < size - 3 && v < size - 3)) return 1;
  const height = x * sun.x + y * sun.y + z * sun.z + map.texel;
  const column = u | 0, row = v | 0, right = u - column, down = v - row;
  let lit = 0;
  for (let j = 0, at = row * size + column; j < 4; j++, at += size) {
    let line = 0;
    if (heights[at] < height) line += 1 - right;
    if (heights[at + 1] < height) line += 1;
    if (heights[at + 2] < height) line += 1;
    if (heights[at + 3] < height) line += right;
    lit += j === 0 ? line * (1 - down) : j === 3 ? line * down : line;
  }
  return lit / 9;
}
