// The cake, modelled as triangles in two parts, and the things around it.

import type { Rgb, Vec3 } from "../../../cream/mod.ts";
import { hex } from "../../draw/color.ts";
import { cross, normalize, randomAt, smoothstep, subtract, vec3 } from "../../draw/math.ts";
import type { Model } from "../../draw/render.ts";
import { box, lathe } from "../../draw/shapes.ts";

/** The stand's top is at y = 0. Angles run from +x toward -z, as a turn about y does. */
export const CAKE = { radius: 0.125, height: 0.085, standRadius: 0.22, standHeight: 0.05, sliceAngle: Math.PI / 3 };

/** Swirls and strawberries take turns on a circle. These are the angles of the first of each. */
export const TOPPINGS = { count: 6, reach: 0.086, swirlAngle: 0.72, berryAngle: 0.72 - Math.PI / 6 };

const ROUNDING = 0.01, GLAZE_DEPTH = 0.0022, DRIPS = 36, BASE_HEIGHT = 0.006, BASE_SHARE = 1.16;
const BISCUIT = hex(0xb9783a);
const GLAZE = hex(0x4a2418),
  ICING = hex(0xf79ab4),
  SPONGE = hex(0xf5d48c),
  FILLING = hex(0xfff6e8),
  JAM = hex(0xc81f45);

interface Patch {
  readonly columns: number;
  readonly rows: number;
  place(u: number, v: number): Vec3;
  color(u: number, v: number): Rgb;
}

/** A point at a share of the way from the axis to the side, which is rounded at the top. */
function pointAt(angle: number, y: number, share = 1): Vec3 {
  const intoRim = Math.max(y - CAKE.height + ROUNDING, 0);
  const radius = share * (CAKE.radius - ROUNDING + Math.sqrt(Math.max(ROUNDING ** 2 - intoRim ** 2, 0)));
  return vec3(radius * Math.cos(angle), y, -radius * Math.sin(angle));
}

function baseAt(angle: number, v: number, share: number): Vec3 {
  return pointAt(angle, BASE_HEIGHT * v, BASE_SHARE * share);
}

/** A point of the glaze on the side, from the end of a drip at `v` = 0 up to the top at 1. */
function glazeAt(angle: number, v: number): Vec3 {
  const place = angle / (2 * Math.PI) * DRIPS, across = Math.abs(2 * (place % 1) - 1);
  // A drip has a round end, and so has the gap between two.
  const long = 0.03 * randomAt(3, Math.floor(place)) ** 1.5, arc = (t: number) => Math.sqrt(Math.max(1 - 4 * t * t, 0));
  const drip = long * smoothstep(0.58, 0.42, across) + 0.005 * (1 + arc(across) - arc(1 - across));
  const rim = CAKE.height - ROUNDING, end = rim - 0.004 - drip;
  const y = v < 0.5 ? end + (rim - end) * (2 * v) ** 2 : rim + ROUNDING * Math.sin(Math.PI * (v - 0.5));
  const swelling = Math.sqrt(Math.min((y - end) / 0.004, 1)) * smoothstep(1, 0.6, v);
  return pointAt(angle, y, 1 + GLAZE_DEPTH / CAKE.radius * swelling);
}

function layerAt(y: number, share: number): Rgb {
  if (y > CAKE.height - 0.005) return GLAZE;
  if (share > 0.96) return ICING;
  const phase = y / CAKE.height * 2.8 % 1;
  return phase < 0.66 ? SPONGE : phase < 0.8 ? JAM : FILLING;
}

/** A strawberry that stands on its cut end, with its seeds. */
function berryPatch({ x, y, z }: Vec3): Patch {
  const columns = 48, rows = 32;
  const isSeed = (u: number, v: number) => {
    const row = Math.round(v * rows);
    return row % 3 === 1 && (Math.round(u * columns) + 2 * (row % 2)) % 4 === 0 && v < 0.9;
  };
  return {
    columns,
    rows,
    place(u, v) {
      const radius = 0.019 * Math.sqrt(1 - v) * (1 - 0.3 * v) * (1 - 0.35 * (1 - v) ** 8);
      return vec3(
        x + radius * Math.cos(2 * Math.PI * u),
        y + 0.032 * v,
        z - radius * Math.sin(2 * Math.PI * u),
      );
    },
    color: (u, v) => hex(isSeed(u, v) ? 0xffb85c : 0xdc1a32),
  };
}

function joinPatches(patches: Patch[]): Model {
  const positions: number[] = [], normals: number[] = [], colors: number[] = [], indices: number[] = [];
  for (const { columns, rows, place, color } of patches) {
    for (let row = 0; row <= rows; row++) {
      for (let column = 0; column <= columns; column++) {
        const u = column / columns, v = row / rows, at = positions.length / 3, above = at + columns + 1;
        const inner = (t: number) => 0.001 + 0.998 * t;
        const near = (du: number, dv: number) => place(inner(u) + du, inner(v) + dv);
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
  return { mesh, colors: new Float32Array(colors), gloss: 0.6, softness: 0.3 };
}

/** The part of the cake between two angles. It has no bottom, as a model often has not. */
export function cakeModel(from: number, to: number): Model {
  const columns = Math.round(15 * (to - from)), angleAt = (u: number) => from + u * (to - from);
  const berries = Array.from(
    { length: TOPPINGS.count },
    (_, i) => TOPPINGS.berryAngle + 2 * Math.PI * i / TOPPINGS.count,
  )
    .filter((angle) => angle > from && angle < to);
  const face = (angle: number, shareAt: (u: number) => number): Patch => ({
    columns: 8,
    rows: 56,
    place: (u, v) => pointAt(angle, BASE_HEIGHT + (CAKE.height - BASE_HEIGHT) * v, shareAt(u)),
    color: (u, v) => layerAt(CAKE.height * v, shareAt(u)),
  });
  return joinPatches([
    { columns, rows: 1, place: (u, v) => pointAt(angleAt(u), v * (CAKE.height - ROUNDING)), color: () => ICING },
    { columns: 8 * columns, rows: 12, place: (u, v) => glazeAt(angleAt(u), v), color: () => GLAZE },
    { columns, rows: 1, place: (u, v) => pointAt(angleAt(u), CAKE.height, 1.002 * (1 - v)), color: () => GLAZE },
    ...berries.map((angle) => berryPatch(pointAt(angle, CAKE.height, 0.79))),
    // The biscuit base, which carries the border.
    { columns, rows: 1, place: (u, v) => baseAt(angleAt(u), v, 1), color: () => BISCUIT },
    { columns, rows: 1, place: (u, v) => baseAt(angleAt(u), 1, 1 - v), color: () => BISCUIT },
    { columns: 1, rows: 1, place: (u, v) => baseAt(from, v, u), color: () => BISCUIT },
    { columns: 1, rows: 1, place: (u, v) => baseAt(to, v, 1 - u), color: () => BISCUIT },
    // The columns crowd toward the side, where the icing is.
    face(from, (u) => 1 - (1 - u) ** 3),
    face(to, (u) => 1 - u ** 3),
  ]);
}

const { standRadius: wide, standHeight: tall } = CAKE;
export const STAND: Model = {
  mesh: lathe([[0.1, -tall], [0.035, 0.012 - tall], [0.03, -0.016], [wide, -0.006], [wide, 0], [wide, 0], [0, 0]], 64),
  color: hex(0xf4f1ec),
  gloss: 0.7,
};

export const GOLD_RIM: Model = {
  mesh: lathe([[wide, -0.005], [wide + 0.003, -0.001], [wide, 0.002], [wide - 0.004, 0]], 64),
  color: hex(0xe2b04a),
  gloss: 0.9,
};

/** Along +x from the cake's axis, with its edge at y = 0. */
export const KNIFE: Model[] = [
  { mesh: box(0.17, 0.036, 0.0016), pose: { position: vec3(0.085, 0.018, 0) }, color: hex(0xdfe4ea), gloss: 0.9 },
  { mesh: box(0.09, 0.02, 0.013, 0.005), pose: { position: vec3(0.21, 0.026, 0) }, color: hex(0x42291c), gloss: 0.5 },
];
