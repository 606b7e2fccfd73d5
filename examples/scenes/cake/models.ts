// The cake, modelled as triangles in two parts, and the things around it.

import type { Rgb, Vec3 } from "../../../cream/mod.ts";
import { hex } from "../../draw/color.ts";
import { cross, normalize, subtract, vec3 } from "../../draw/math.ts";
import type { Model } from "../../draw/render.ts";
import { box, lathe } from "../../draw/shapes.ts";

/** The stand's top is at y = 0. Angles run from +x toward -z, as a turn about y does. */
export const CAKE = { radius: 0.125, height: 0.085, standRadius: 0.2, standHeight: 0.05, sliceAngle: Math.PI / 3 };

const FLUTES = 18, ROUNDING = 0.016;
const GLAZE = hex(0xe2577c), SPONGE = hex(0xf2cf86), FILLING = hex(0xfff3e0), JAM = hex(0xb3203f);

interface Patch {
  readonly columns: number;
  readonly rows: number;
  place(u: number, v: number): Vec3;
  color(u: number, v: number): Rgb;
}

/** The distance from the axis to the side, which is fluted, and rounded at the top. */
function radiusAt(angle: number, y: number): number {
  const intoRim = Math.max(y - CAKE.height + ROUNDING, 0);
  return CAKE.radius + 0.005 * Math.abs(Math.sin(FLUTES * angle / 2)) - ROUNDING +
    Math.sqrt(Math.max(ROUNDING ** 2 - intoRim ** 2, 0));
}

function pointAt(angle: number, y: number, share = 1): Vec3 {
  const radius = share * radiusAt(angle, y);
  return vec3(radius * Math.cos(angle), y, -radius * Math.sin(angle));
}

function layerAt(y: number, share: number): Rgb {
  if (share > 0.97 || y > CAKE.height - 0.004) return GLAZE;
  const phase = y / CAKE.height * 2.8 % 1;
  return phase < 0.7 ? SPONGE : phase < 0.8 ? JAM : FILLING;
}

function joinPatches(patches: Patch[]): Model {
  const positions: number[] = [], normals: number[] = [], colors: number[] = [], indices: number[] = [];
  for (const { columns, rows, place, color } of patches) {
    for (let row = 0; row <= rows; row++) {
      for (let column = 0; column <= columns; column++) {
        const u = column / columns, v = row / rows, at = positions.length / 3, above = at + columns + 1;
        const inner = (t: number) => 0.001 + 0.998 * t,
          near = (du: number, dv: number) => place(inner(u) + du, inner(v) + dv);
        const point = place(u, v), { r, g, b } = color(u, v);
        const normal = normalize(
          cross(subtract(near(1e-4, 0), near(-1e-4, 0)), subtract(near(0, 1e-4), near(0, -1e-4))),
        );
        positions.push(point.x, point.y, point.z);
        normals.push(normal.x, normal.y, normal.z);
        colors.push(r, g, b);
        if (row < rows && column < columns) indices.push(at, at + 1, above + 1, at, above + 1, above);
      }
    }
  }
  const mesh = {
    positions: new Float32Array(positions),
    normals: new Float32Array(normals),
    indices: new Uint16Array(indices),
  };
  return { mesh, colors: new Float32Array(colors), gloss: 0.45, softness: 0.4 };
}

/** The part of the cake between two angles. It has no bottom, as a model often has not. */
export function cakeModel(from: number, to: number): Model {
  const columns = Math.round(30 * (to - from)), angleAt = (u: number) => from + u * (to - from);
  const heightAt = (v: number) => CAKE.height * Math.sin(v * Math.PI / 2), color = () => GLAZE;
  const face = (angle: number, shareAt: (u: number) => number): Patch => ({
    columns: 40,
    rows: 56,
    place: (u, v) => pointAt(angle, CAKE.height * v, shareAt(u)),
    color: (u, v) => layerAt(CAKE.height * v, shareAt(u)),
  });
  return joinPatches([
    { columns, rows: 20, place: (u, v) => pointAt(angleAt(u), heightAt(v)), color },
    { columns, rows: 1, place: (u, v) => pointAt(angleAt(u), CAKE.height, 1 - v), color },
    face(from, (u) => u),
    face(to, (u) => 1 - u),
  ]);
}

const { standRadius: wide, standHeight: tall } = CAKE;
export const STAND: Model = {
  mesh: lathe([[0.09, -tall], [0.03, 0.012 - tall], [0.03, -0.016], [wide, -0.006], [wide, 0], [wide, 0], [0, 0]], 64),
  color: hex(0xf4f1ec),
  gloss: 0.7,
};

/** Along +x from the cake's axis, with its edge at y = 0. */
export const KNIFE: Model[] = [
  { mesh: box(0.17, 0.036, 0.0016), pose: { position: vec3(0.085, 0.018, 0) }, color: hex(0xdfe4ea), gloss: 0.9 },
  { mesh: box(0.09, 0.02, 0.013, 0.005), pose: { position: vec3(0.21, 0.026, 0) }, color: hex(0x42291c), gloss: 0.5 },
];
