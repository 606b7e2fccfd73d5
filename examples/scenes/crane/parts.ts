// Rods, blocks and crates, and a way to join many into one model.

import { buildStrandMesh, type Vec3 } from "../../../cream/mod.ts";
import { type BatchItem, type BatchMesh, buildBatch, type Quat } from "../../../tint/mod.ts";
import { hex } from "../../draw/color.ts";
import { addScaled, length, normalize, subtract, turn, vec3 } from "../../draw/math.ts";
import type { Model } from "../../draw/render.ts";
import { box, cylinder } from "../../draw/shapes.ts";

export type Part = BatchItem & { readonly color?: number };

export const UP = vec3(0, 1, 0), ORIGIN = vec3(0, 0, 0);
/** The corners of a square, in order. */
export const CORNERS = [[1, 1], [1, -1], [-1, -1], [-1, 1]];

const ROD = cylinder(1, 1, 6), DRUM = cylinder(1, 1, 18), CUBE = box(1, 1, 1);

/** The rotation that takes y to a direction. */
export function upTo(direction: Vec3): Quat {
  const { x, y, z } = normalize(direction);
  return turn(vec3(z, 0, -x || 1e-9), Math.acos(Math.min(y, 1)));
}

export function times<T>(count: number, make: (i: number) => T | T[]): T[] {
  return Array.from({ length: count }, (_, i) => i).flatMap(make);
}

export function rod(from: Vec3, to: Vec3, radius: number, color: number): Part {
  const span = subtract(to, from), position = addScaled(from, span, 0.5);
  return {
    mesh: radius > 0.1 ? DRUM : ROD,
    color,
    position,
    rotation: upTo(span),
    scale: vec3(radius, length(span), radius),
  };
}

/** A box that stands on `foot`. */
export function block(foot: Vec3, size: Vec3, color: number): Part {
  return { mesh: CUBE, color, position: addScaled(foot, UP, size.y / 2), scale: size };
}

/** A round tube through some points. */
export function tube(points: Vec3[], radius: number, color: number, closed = false): Part {
  const style = { radius, closed, starPoints: 4, innerRatio: 1, twist: 0, wobble: 0, taper: 0, subdivisions: 3 };
  return { mesh: buildStrandMesh(points, style), color, position: ORIGIN };
}

/** A mesh of one metre with colours of its own, standing on `foot`. */
export function prop(mesh: BatchMesh, foot: Vec3, size: number, angle = 0): Part {
  return { mesh, position: addScaled(foot, UP, size / 2), rotation: turn(UP, angle), scale: size };
}

export function join(parts: readonly Part[], gloss = 0.3): Model {
  const mesh = buildBatch(parts), colors = mesh.colors.map((linear) => linear ** (1 / 2.2));
  mesh.ranges.forEach(({ vertices: { start, count } }, i) => {
    if (parts[i].color === undefined) return;
    const { r, g, b } = hex(parts[i].color);
    for (let vertex = start; vertex < start + count; vertex++) colors.set([r, g, b], 3 * vertex);
  });
  return { mesh, colors, gloss };
}
