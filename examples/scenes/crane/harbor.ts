// How the quay, the sea and the far shore look. The quay's top is at y = 0, and the sea is on its +x side.

import type { Vec3 } from "../../../cream/mod.ts";
import type { Camera } from "../../draw/camera.ts";
import { hex, mixColors } from "../../draw/color.ts";
import { randomAt, smoothstep, vec3 } from "../../draw/math.ts";
import type { Model } from "../../draw/render.ts";
import { lathe, sphere } from "../../draw/shapes.ts";
import { buildBarrel, buildCrate } from "../props/meshes.ts";
import { block, join, type Part, prop, rod, times, tube } from "./parts.ts";

export const QUAY_EDGE = 3, SEA_LEVEL = -1.2;
export const BOLLARDS = [-7.5, -2, 3, 7].map((z) => vec3(QUAY_EDGE - 0.5, 0.22, z));

const SLAB = 2, DARK = 0x2b2f38;
const BOLLARD = lathe([[0.24, -0.22], [0.15, -0.15], [0.14, 0.12], [0.23, 0.18], [0.2, 0.27], [0, 0.3]], 14);

/** A shipping container along z, with ribs. */
function container(x: number, y: number, z: number, color: number): Part[] {
  return [
    block(vec3(x, y, z), vec3(1.4, 1.44, 3.4), color),
    ...times(11, (i) => block(vec3(x, y + 0.03, z + 0.31 * (i - 5)), vec3(1.48, 1.45, 0.15), color)),
    ...[-0.4, -0.15, 0.15, 0.4].map((dx) => block(vec3(x + dx, y + 0.08, z), vec3(0.035, 1.3, 3.46), 0xdfe2e6)),
  ];
}

function tyre(z: number): Part {
  const ring = times(
    8,
    (i) => vec3(QUAY_EDGE + 0.12, -0.5 + 0.3 * Math.sin(i * Math.PI / 4), z + 0.3 * Math.cos(i * Math.PI / 4)),
  );
  return tube(ring, 0.12, DARK, true);
}

const slabs = times(9 * 11, (i) => {
  const foot = vec3(QUAY_EDGE - SLAB * (i % 9 + 0.5), -2, SLAB * (Math.floor(i / 9) - 6));
  return block(foot, vec3(SLAB - 0.04, 2, SLAB - 0.04), [0xcfc6b6, 0xc8bfb0, 0xd4ccbd][Math.floor(3 * randomAt(1, i))]);
});

export const QUAY: Model = {
  ...join([
    block(vec3(QUAY_EDGE - 9, -2, -2), vec3(17.95, 1.98, 21.95), 0x8d867b),
    ...slabs,
    ...times(
      44,
      (i) => block(vec3(QUAY_EDGE - 0.09, -0.1, -12.75 + i / 2), vec3(0.2, 0.16, 0.5), i % 2 ? DARK : 0xf7c531),
    ),
    ...times(8, (i) => tyre(-11 + 2.7 * i)),
  ], 0),
  castsShadow: false,
};

const CRATE = buildCrate(), GREEN_CRATE = buildCrate({ r: 0.12, g: 0.38, b: 0.3 });
const BARREL = buildBarrel({ r: 0.03, g: 0.2, b: 0.55 }, { r: 0.8, g: 0.8, b: 0.8 });

/** All out of the crate's way. */
export const CARGO: Model = join([
  ...BOLLARDS.map((position) => ({ mesh: BOLLARD, position, color: DARK })),
  ...container(-4.6, 0, -1.6, 0xd8503a),
  ...container(-4.6, 1.5, -1.9, 0xf0ece2),
  ...container(-6.2, 0, -1.2, 0x2a7fb8),
  ...container(-3, 0, -6, 0x2f9c86),
  ...container(-4.6, 0, -5.8, 0xf0a32a),
  ...container(-3.8, 1.5, -6.1, 0x2a7fb8),
  ...container(-1.4, 0, -7, 0xd8503a),
  prop(CRATE, vec3(-3.4, 0, 2.2), 1.2, 0.1),
  prop(GREEN_CRATE, vec3(-4.8, 0, 2.5), 1.2, -0.1),
  prop(CRATE, vec3(-4.1, 1.2, 2.3), 1, 0.4),
  ...[[-2.1, 1.9], [-2.5, 3.3], [-3.3, 3.6]].map(([x, z]) => prop(BARREL, vec3(x, 0, z), 0.9)),
]);

function lighthouse({ x, z }: Vec3): Part[] {
  const band = (i: number) => lathe([[1 - 0.08 * i, i], [0.92 - 0.08 * i, i + 1]], 16), position = vec3(x, 0, z);
  return [
    ...times(9, (i) => {
      const scale = vec3(1.2 + randomAt(2, i), 0.8 + 0.7 * randomAt(3, i), 1.5);
      return {
        mesh: sphere(1, 6),
        position: vec3(x + 1.6 * Math.sin(2.4 * i), SEA_LEVEL, z + 0.25 * i * Math.cos(2.4 * i)),
        scale,
        color: 0x7f8790,
      };
    }),
    ...times(5, (i) => ({ mesh: band(i), position, color: i % 2 ? 0xd8402f : 0xffffff })),
    rod(vec3(x, 5, z), vec3(x, 5.15, z), 0.95, DARK),
    rod(vec3(x, 5.15, z), vec3(x, 5.9, z), 0.45, 0xffe9a0),
    { mesh: lathe([[0.7, 5.9], [0, 6.6]], 16), position, color: 0xd8402f },
  ];
}

const HILL = lathe([[1, 0], [0.75, 0.3], [0.45, 0.75], [0.2, 0.96], [0, 1]], 20), PUFF = sphere(1, 12);

/** So many metres away, in one of `count` directions around the harbour. */
function around(i: number, count: number, distance: number, y: number): Vec3 {
  return vec3(distance * Math.cos(2 * Math.PI * i / count), y, distance * Math.sin(2 * Math.PI * i / count));
}

export const SHORE: Model = {
  ...join([
    ...lighthouse(vec3(38, 0, -19)),
    ...times(30, (i) => {
      const scale = vec3(16 + 12 * randomAt(4, i), 3 + 7 * randomAt(5, i) ** 2, 20);
      return {
        mesh: HILL,
        position: around(i, 30, 110 + 25 * (i % 2), SEA_LEVEL),
        scale,
        color: i % 2 ? 0x6f9fa8 : 0x5c9a80,
      };
    }),
  ], 0),
  castsShadow: false,
};

export const CLOUDS: Model = {
  mesh: join(times(22 * 5, (i) => {
    const cloud = Math.floor(i / 5), puff = i % 5 - 2, size = 3.2 - 0.8 * Math.abs(puff) + randomAt(6, i);
    const position = around(cloud + 0.09 * puff, 22, 120, 12 + 9 * randomAt(7, cloud) + 0.45 * size);
    return { mesh: PUFF, position, scale: vec3(size, 0.6 * size, size) };
  })).mesh,
  color: hex(0x777777),
  glow: hex(0xf0f4fa),
  gloss: 0,
  castsShadow: false,
};

/** Rings ever farther apart, paler toward the horizon and dappled nearby. */
function seaModel(): Model {
  const mesh = lathe(times(41, (i) => [[400 * (1 - i / 40) ** 3, SEA_LEVEL] as const]), 90);
  const colors = new Float32Array(mesh.positions.length);
  for (let at = 0; at < colors.length; at += 3) {
    const far = smoothstep(5, 110, Math.hypot(mesh.positions[at], mesh.positions[at + 2]));
    const { r, g, b } = mixColors(hex(0x14809f), hex(0x6cc0d6), far + 0.14 * randomAt(8, at));
    colors.set([r, g, b], at);
  }
  return { mesh, colors, gloss: 0.5, castsShadow: false };
}

export const SEA: Model = seaModel();

/** Blue overhead, and pale at the horizon. */
export function fillSky(context: CanvasRenderingContext2D, { viewport, focalLength, orbit }: Camera): void {
  const horizon = viewport.y + viewport.height / 2 - focalLength * Math.tan(orbit.pitch);
  const sky = context.createLinearGradient(0, horizon - 0.22 * focalLength, 0, horizon);
  sky.addColorStop(0, "#3c8ddd");
  sky.addColorStop(1, "#cfe8f4");
  context.fillStyle = sky;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}
