// Terrain as a block cut out of the ground, and the picture of two of them.

import { buildTerrainMesh, type Terrain } from "../../../noise/mod.ts";
import { type Camera, orbitCamera, type Rect } from "../../draw/camera.ts";
import { fillBackdrop, hex } from "../../draw/color.ts";
import { clamp } from "../../draw/math.ts";
import { drawModels, type Lighting, type Model } from "../../draw/render.ts";
import { drawText, labelSize } from "../../draw/text.ts";
import type { Frame } from "../../scene.ts";
import { bakeLight, withWaterSurface } from "./paint.ts";

export interface Diorama {
  readonly label: string;
  readonly models: readonly Model[];
}

/** The textures already hold the sun. */
const EVEN_LIGHT: Lighting = { sunColor: hex(0), skyColor: hex(0xffffff), groundColor: hex(0xffffff), shadows: false };
/** The depth of the block under height 0, as a share of its size. */
const PLINTH = 0.025;
/** The width over the height of a square block on screen. */
const BLOCK_ASPECT = 1.5;

/** `cells` is how many the mesh has on its longer side. */
export function buildDiorama(label: string, terrain: Terrain, colors: Float32Array, cells: number): Diorama {
  const longest = Math.max(terrain.width, terrain.height) - 1, stride = Math.ceil(longest / cells);
  const surface = withWaterSurface(terrain), mesh = buildTerrainMesh(surface, { stride });
  const columns = Math.ceil((terrain.width - 1) / stride) + 1, rows = mesh.positions.length / 3 / columns;
  const wall = (first: number, step: number, count: number, color: number): Model => ({
    mesh: buildWall(mesh.positions, first, step, count, -PLINTH * longest * terrain.cellSize),
    color: hex(color),
    gloss: 0,
  });
  const models = [
    { mesh, texture: bakeLight(surface, colors), gloss: 0 },
    wall(0, columns, rows, 0x7a6654),
    wall((rows - 1) * columns, 1, columns, 0x54463c),
    wall(rows * columns - 1, -columns, rows, 0x38312e),
    wall(columns - 1, -1, columns, 0x54463c),
  ];
  return { label, models };
}

/** Hangs a strip from `count` vertices of the surface's edge down to `floor`. */
function buildWall(surface: Float32Array, first: number, step: number, count: number, floor: number): Model["mesh"] {
  const positions = new Float32Array(6 * count), indices = new Uint16Array(6 * (count - 1));
  for (let n = 0; n < count; n++) {
    const [x, y, z] = surface.subarray(3 * (first + n * step));
    positions.set([x, y, z, x, Math.min(y, floor), z], 6 * n);
    if (n > 0) indices.set([2 * n - 2, 2 * n - 1, 2 * n, 2 * n, 2 * n - 1, 2 * n + 1], 6 * (n - 1));
  }
  // Under even light any normal will do.
  return { positions, normals: positions.map((_, i) => i % 3 === 1 ? 1 : 0), indices };
}

/** Draws `after` large, with `before` small in the corner above it. Both sway, so that their depth shows. */
export function drawDioramas(context: CanvasRenderingContext2D, before: Diorama, after: Diorama, frame: Frame): void {
  const { width, height, time, camera } = frame, size = labelSize(context);
  const orbit = { ...camera.orbit, yaw: camera.orbit.yaw + 0.15 * Math.sin(2 * Math.PI * time / 3) };
  const place = (x: number, y: number, w: number, h: number): Rect => ({
    x: Math.round(x * width),
    y: Math.round(y * height),
    width: Math.round(w * width),
    height: Math.round(h * height),
  });
  const viewIn = (rect: Rect): Camera => {
    // A viewport narrower than the block steps back, so that the corners stay in.
    const distance = orbit.distance * clamp(BLOCK_ASPECT * rect.height / rect.width, 1, BLOCK_ASPECT * 0.75);
    return orbitCamera({ ...orbit, distance }, rect);
  };
  const isWide = width > 1.2 * height;
  const small = isWide ? place(0, 0.07, 0.31, 0.34) : place(0, 0.05, 0.7, 0.3);
  const large = isWide ? place(0.18, 0, 0.82, 1) : place(0, 0.3, 1, 0.7);

  fillBackdrop(context, "#141a26", "#2a3548");
  drawModels(context, viewIn(large), after.models, EVEN_LIGHT);
  drawModels(context, viewIn(small), before.models, EVEN_LIGHT);
  const style = { size, color: "#dfe6f2", halo: "#141a26" };
  drawText(context, before.label, 1.5 * size, 2.5 * size, style);
  drawText(context, after.label, width - 1.5 * size, height - 1.5 * size, { ...style, align: "right" });
}
