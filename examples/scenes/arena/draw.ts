// Draws the arena, the buggy, and ghosts of its last jump.

import type { Pose } from "../../../tint/mod.ts";
import type { BorderGlow } from "../../../gravity/mod.ts";
import type { Camera } from "../../draw/camera.ts";
import { fillBackdrop, hex, mixColors } from "../../draw/color.ts";
import { attach, length, normalize, smoothstep, subtract, turn, vec3 } from "../../draw/math.ts";
import { drawModels, type Model } from "../../draw/render.ts";
import { box, cylinder, lathe, sphere } from "../../draw/shapes.ts";
import { type Buggy, CORNERS, groundHeight, groundNormal, JUMP } from "./buggy.ts";
import { buildForceField, type Ripple } from "./force_field.ts";

interface Arena {
  readonly buggy: Buggy;
  readonly ghosts: readonly Buggy[];
  readonly glows: BorderGlow[];
  readonly ripple: Ripple | undefined;
}

const PAINT = hex(0xff5a2a), DARK = hex(0x22252e), STEEL = hex(0xc8ccd6), FIELD = hex(0x50d8ff), FLOOR = hex(0x55608a);
const SIDEWAYS = turn(vec3(0, 0, 1), Math.PI / 2), pitched = (angle: number) => turn(vec3(1, 0, 0), angle);
const at = (x: number, y: number, z: number, rotation?: Pose["rotation"]): Pose => ({
  position: vec3(x, y, z),
  rotation,
});
const TYRE = lathe([[0.25, -0.2], [0.44, -0.22], [0.52, -0.12], [0.52, 0.12], [0.44, 0.22], [0.25, 0.2]], 14);
const BUGGY: Model[] = [
  { mesh: box(1.3, 0.42, 2.5, 0.16), pose: at(0, 0.68, 0.1), color: PAINT, gloss: 0.7 },
  { mesh: box(1, 0.3, 1, 0.13), pose: at(0, 0.72, -1.15, pitched(-0.25)), color: PAINT, gloss: 0.7 },
  { mesh: box(0.8, 0.4, 0.6, 0.06), pose: at(0, 1, 1), color: DARK },
  { mesh: box(1.8, 0.07, 0.5), pose: at(0, 1.6, 1.35, pitched(-0.2)), color: PAINT, gloss: 0.7 },
  { mesh: box(1.05, 0.07, 0.75), pose: at(0, 1.68, 0.15), color: hex(0xffffff) },
  { mesh: sphere(0.26, 10), pose: at(0, 1.22, 0.1), color: hex(0xffd84d), gloss: 0.8 },
  ...[-1, 1].flatMap((side): Model[] => [
    { mesh: cylinder(0.045, 1, 6), pose: at(0.48 * side, 1.27, -0.45, pitched(0.6)), color: DARK },
    { mesh: cylinder(0.045, 0.9, 6), pose: at(0.48 * side, 1.27, 0.65, pitched(-0.4)), color: DARK },
    { mesh: cylinder(0.04, 0.8, 6), pose: at(0.5 * side, 1.2, 1.3), color: DARK },
    { mesh: sphere(0.12, 8), pose: at(0.32 * side, 0.78, -1.55), glow: hex(0xfff0c0) },
    ...[-0.95, 0.95].flatMap((z): Model[] => [
      { mesh: TYRE, pose: at(0.92 * side, 0.52, z, SIDEWAYS), color: DARK, gloss: 0.1 },
      { mesh: cylinder(0.27, 0.34, 10), pose: at(0.92 * side, 0.52, z, SIDEWAYS), color: STEEL },
    ]),
  ]),
];

/** The floor, as a fan of triangles around the origin. */
function floorMesh(): Model["mesh"] {
  const points = [{ x: 0, z: 0 }, ...CORNERS];
  return {
    positions: Float32Array.from(points.flatMap(({ x, z }) => [x, 0, z])),
    normals: Float32Array.from(points.flatMap(() => [0, 1, 0])),
    uvs: Float32Array.from(points.flatMap(({ x, z }) => [x / 5, z / 5])),
    indices: Uint16Array.from(CORNERS.flatMap((_, i) => [0, 1 + (i + 1) % CORNERS.length, 1 + i])),
  };
}

/** The jump, as a grid over `groundHeight`. */
function jumpModel(): Model {
  const positions: number[] = [], normals: number[] = [], colors: number[] = [], indices: number[] = [], cells = 24;
  for (let row = 0; row <= cells; row++) {
    for (let column = 0; column <= cells; column++) {
      const x = JUMP.x - JUMP.run + (JUMP.run + JUMP.drop) * column / cells, here = row * (cells + 1) + column;
      const z = JUMP.z + JUMP.halfWidth * (2 * row / cells - 1), y = groundHeight(x, z);
      const normal = normalize(groundNormal(x, z, 0.1));
      const { r, g, b } = mixColors(FLOOR, hex(0xffc233), smoothstep(0, 0.12, y));
      positions.push(x, y + 0.005, z);
      normals.push(normal.x, normal.y, normal.z);
      colors.push(r, g, b);
      if (row > 0 && column > 0) {
        indices.push(here, here - cells - 1, here - cells - 2, here, here - cells - 2, here - 1);
      }
    }
  }
  const mesh = {
    positions: Float32Array.from(positions),
    normals: Float32Array.from(normals),
    indices: Uint16Array.from(indices),
  };
  return { mesh, colors: Float32Array.from(colors), gloss: 0 };
}

/** The glowing strip along the foot of a wall. */
function railModel(wall: number): Model {
  const from = CORNERS[wall], to = CORNERS[(wall + 1) % CORNERS.length], x = to.x - from.x, z = to.z - from.z;
  const pose = at(from.x + x / 2, 0, from.z + z / 2, turn(vec3(0, 1, 0), Math.atan2(x, z)));
  return { mesh: box(0.2, 0.2, Math.hypot(x, z)), pose, color: DARK, glow: FIELD, castsShadow: false };
}

const POST = lathe([[0.5, 0], [0.45, 0.3], [0.2, 0.5], [0.14, 2.2]], 10), LAMP = sphere(0.24, 10);
const TILE = {
  width: 32,
  height: 32,
  data: Uint8ClampedArray.from({ length: 4 * 32 * 32 }, (_, i) => (i >> 6 ^ i >> 11) & 1 ? 255 : 232),
};
const SCENERY: Model[] = [
  { mesh: floorMesh(), color: FLOOR, texture: TILE, gloss: 0, castsShadow: false },
  jumpModel(),
  ...CORNERS.flatMap(({ x, z }, i): Model[] => [
    railModel(i),
    { mesh: POST, pose: at(x, 0, z), color: hex(0x596178), gloss: 0.6, castsShadow: false },
    { mesh: LAMP, pose: at(x, 2.35, z), color: FIELD, glow: FIELD, castsShadow: false },
  ]),
];
const forceField = buildForceField(CORNERS);

export function drawArena(
  context: CanvasRenderingContext2D,
  camera: Camera,
  { buggy, ghosts, glows, ripple }: Arena,
): void {
  const place = (where: Buggy, paleness = 0): Model[] =>
    BUGGY.map((part) => {
      return {
        ...part,
        pose: attach(where, part.pose!),
        color: mixColors(part.color ?? STEEL, hex(0x9aa8e0), paleness),
      };
    });
  const behind = ghosts.filter(({ position }) => length(subtract(position, buggy.position)) > 3);
  const models = [
    ...SCENERY,
    ...place(buggy),
    ...behind.flatMap((ghost, i) => place(ghost, 0.7 - 0.08 * i)),
    forceField(glows, ripple),
  ];
  fillBackdrop(context, "#0d1230", "#2a2440");
  drawModels(context, camera, models, { sun: vec3(-0.45, 0.7, 0.5), skyColor: hex(0x8a8fc0), sunColor: hex(0xffe8cc) });
}
