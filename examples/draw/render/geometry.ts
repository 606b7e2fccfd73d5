// Gathers all models into one list of vertices and one of triangles, in view space: x right, y up, z ahead.

import type { Rgb, Vec3 } from "../../../tint/mod.ts";
import type { Camera } from "../camera.ts";
import { toLinear } from "../color.ts";
import { dot, rotate, scale, subtract, vec3 } from "../math.ts";
import type { Model } from "./model.ts";
import { scratch } from "./scratch.ts";

/** Where each attribute lies within a vertex, after the position. V8 folds a file's own constants, not imported ones. */
export const LAYOUT = { NORMAL: 3, COLOR: 6, GLOW: 9, UV: 12, OPACITY: 14, VERTEX_SIZE: 15 } as const;
const { NORMAL, COLOR, GLOW, UV, OPACITY, VERTEX_SIZE } = LAYOUT;

export interface Geometry {
  readonly vertices: Float32Array;
  /** Four numbers a triangle: the offsets of its corners in `vertices`, then the index of its model. */
  readonly triangles: Int32Array;
  readonly models: readonly Model[];
}

const WHITE: Rgb = { r: 1, g: 1, b: 1 }, BLACK: Rgb = { r: 0, g: 0, b: 0 };
const AXES = [vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)];
const lendVertices = scratch(Float32Array), lendTriangles = scratch(Int32Array);

/** A direction of the world, in view space. */
export function toView(camera: Camera, v: Vec3): Vec3 {
  return vec3(dot(v, camera.right), dot(v, camera.up), dot(v, camera.forward));
}

function transform(out: Float32Array, at: number, source: Float32Array, [a, b, c]: Vec3[], shift: Vec3): void {
  for (let i = 0; i < source.length; i += 3, at += VERTEX_SIZE) {
    const x = source[i], y = source[i + 1], z = source[i + 2];
    out[at] = a.x * x + b.x * y + c.x * z + shift.x;
    out[at + 1] = a.y * x + b.y * y + c.y * z + shift.y;
    out[at + 2] = a.z * x + b.z * y + c.z * z + shift.z;
  }
}

function paint(out: Float32Array, at: number, count: number, color: Rgb, perVertex?: Float32Array): void {
  const r = toLinear(color.r), g = toLinear(color.g), b = toLinear(color.b);
  for (let i = 0; i < 3 * count; i += 3, at += VERTEX_SIZE) {
    out[at] = perVertex ? r * toLinear(perVertex[i]) : r;
    out[at + 1] = perVertex ? g * toLinear(perVertex[i + 1]) : g;
    out[at + 2] = perVertex ? b * toLinear(perVertex[i + 2]) : b;
  }
}

/** A model's pose in view space. */
export interface Placement {
  /** Its x, y and z, each of length 1, and its scale along them. */
  readonly axes: readonly Vec3[];
  readonly sizes: readonly number[];
  readonly origin: Vec3;
  readonly isMirrored: boolean;
}

export function placeInView({ pose }: Model, camera: Camera): Placement {
  const { position = vec3(0, 0, 0), rotation, scale: size = 1 } = pose ?? {};
  const sizes = typeof size === "number" ? [size, size, size] : [size.x, size.y, size.z];
  const axes = AXES.map((axis) => toView(camera, rotation ? rotate(rotation, axis) : axis));
  const origin = toView(camera, subtract(position, camera.position));
  return { axes, sizes, origin, isMirrored: sizes[0] * sizes[1] * sizes[2] < 0 };
}

function writeVertices(out: Float32Array, at: number, model: Model, { axes, sizes, origin }: Placement): void {
  const { mesh, color = WHITE, colors, glow = BLACK, opacity = 1 } = model;
  transform(out, at, mesh.positions, axes.map((axis, i) => scale(axis, sizes[i])), origin);
  transform(out, at + NORMAL, mesh.normals, axes.map((axis, i) => scale(axis, 1 / (sizes[i] || 1))), vec3(0, 0, 0));

  const count = mesh.positions.length / 3;
  paint(out, at + COLOR, count, color, colors);
  if (glow instanceof Float32Array) paint(out, at + GLOW, count, WHITE, glow);
  else paint(out, at + GLOW, count, glow);
  for (let i = 0; i < count; i++, at += VERTEX_SIZE) {
    out[at + UV] = mesh.uvs ? mesh.uvs[2 * i] : 0;
    out[at + UV + 1] = mesh.uvs ? mesh.uvs[2 * i + 1] : 0;
    out[at + OPACITY] = typeof opacity === "number" ? opacity : opacity[i];
  }
}

export function gatherGeometry(models: readonly Model[], camera: Camera): Geometry {
  const vertices = lendVertices(models.reduce((sum, { mesh }) => sum + mesh.positions.length / 3, 0) * VERTEX_SIZE);
  const triangles = lendTriangles(models.reduce((sum, { mesh }) => sum + mesh.indices.length / 3, 0) * 4);
  let first = 0, at = 0;
  models.forEach((model, index) => {
    const { positions, indices } = model.mesh;
    const placement = placeInView(model, camera), second = placement.isMirrored ? 2 : 1;
    writeVertices(vertices, first, model, placement);
    for (let i = 0; i < indices.length; i += 3) {
      triangles[at++] = first + indices[i] * VERTEX_SIZE;
      triangles[at++] = first + indices[i + second] * VERTEX_SIZE;
      triangles[at++] = first + indices[i + 3 - second] * VERTEX_SIZE;
      triangles[at++] = index;
    }
    first += positions.length / 3 * VERTEX_SIZE;
  });
  return { vertices, triangles, models };
}
