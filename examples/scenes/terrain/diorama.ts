// Terrain as a block cut out of the ground, and the picture of two of them.

import { buildTerrainMesh, type Terrain } from "../../../noise/mod.ts";
import { type Camera, orbitCamera, type Rect } from "../../draw/camera.ts";
import { fillBackdrop, hex, mixColors } from "../../draw/color.ts";
import { clamp, scale } from "../../draw/math.ts";
import { drawModels, type Lighting, type Model } from "../../draw/render.ts";
import { drawText, labelSize } from "../../draw/text.ts";
import type { Frame } from "../../scene.ts";
import { bakeLight } from "./bake_light.ts";
import { getExtremes } from "./rough_map.ts";

export interface Diorama {
  readonly label: string;
  readonly models: readonly Model[];
  /** The summit's height, in metres, and the block's longer side. */
  readonly summit: number;
  readonly size: number;
}

/** The textures already hold the sun. */
const EVEN_LIGHT: Lighting = { sunColor: hex(0), skyColor: hex(0xffffff), groundColor: hex(0xffffff), shadows: false };
/** The depth of the block under height 0, as a share of its size. */
const PLINTH = 0.025;
/** The width over the height of a square block on screen. */
const BLOCK_ASPECT = 1.5;
/** The tallest block that the scene's orbit takes in, as a share of its size. */
const TALLEST_IN_VIEW = 0.16;
const EARTH = hex(0x7a6654), WATER = hex(0x2a6c9e), DARKNESS = hex(0x0c1018);

/** `cells` is how many the mesh has on its longer side, and the height `bottom` is drawn at 0. */
export function buildDiorama(
  label: string,
  source: Terrain,
  colors: Float32Array,
  cells: number,
  bottom: number,
): Diorama {
  const terrain = { ...source, heights: source.heights.map((height) => height - bottom) };
  const longest = Math.max(terrain.width, terrain.height) - 1, stride = Math.ceil(longest / cells);
  const size = longest * terrain.cellSize;
  const surface = { ...terrain, heights: terrain.heights.map((height, i) => height + terrain.water[i]) };
  const mesh = buildTerrainMesh(surface, { stride }), bed = buildTerrainMesh(terrain, { stride }).positions;
  const floor = bed.map((value, i) => i % 3 === 1 ? Math.min(value, -PLINTH * size) : value);
  const columns = Math.ceil((terrain.width - 1) / stride) + 1, rows = bed.length / 3 / columns;
  const side = (first: number, step: number, length: number, shade: number): Model[] => {
    const edge = Array.from({ length }, (_, n) => first + n * step);
    return [
      { mesh: buildWall(edge, mesh.positions, bed), color: mixColors(WATER, DARKNESS, shade), gloss: 0 },
      { mesh: buildWall(edge, bed, floor), color: mixColors(EARTH, DARKNESS, shade), gloss: 0 },
    ];
  };
  const models = [
    { mesh, texture: bakeLight(surface, colors), gloss: 0, isStatic: true },
    ...side(0, columns, rows, 0),
    ...side((rows - 1) * columns, 1, columns, 0.35),
    ...side(rows * columns - 1, -columns, rows, 0.6),
    ...side(columns - 1, -1, columns, 0.35),
  ];
  return { label, models, summit: getExtremes(surface.heights).highest, size };
}

/** A strip between two surfaces, along the vertices of an edge. */
function buildWall(edge: readonly number[], top: Float32Array, bottom: Float32Array): Model["mesh"] {
  const positions = new Float32Array(6 * edge.length), indices = new Uint16Array(6 * (edge.length - 1));
  edge.forEach((vertex, n) => {
    positions.set(top.subarray(3 * vertex, 3 * vertex + 3), 6 * n);
    positions.set(bottom.subarray(3 * vertex, 3 * vertex + 3), 6 * n + 3);
    if (n > 0) indices.set([2 * n - 2, 2 * n - 1, 2 * n, 2 * n, 2 * n - 1, 2 * n + 1], 6 * (n - 1));
  });
  // Under even light any normal will do.
  return { positions, normals: positions.map((_, i) => i % 3 === 1 ? 1 : 0), indices };
}

/**
 * Draws `after` large, with `before` in the corner above it. Both sway, so that their depth shows. They are `enlarged`
 * times the size that the frame's orbit suits.
 */
export function drawDioramas(
  context: CanvasRenderingContext2D,
  before: Diorama,
  after: Diorama,
  frame: Frame,
  enlarged: number,
): void {
  const { width, height, time, camera } = frame, size = labelSize(context);
  const target = scale(camera.orbit.target!, enlarged), distance = enlarged * camera.orbit.distance;
  const excess = Math.max(0, before.summit - TALLEST_IN_VIEW * before.size);
  const orbit = {
    ...camera.orbit,
    target: { ...target, y: target.y + excess / 2 },
    distance: distance * (1 + 0.7 * excess / before.size),
    yaw: camera.orbit.yaw + 0.15 * Math.sin(2 * Math.PI * time / 3),
  };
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
  const small = isWide ? place(0, 0.06, 0.41, 0.49) : place(0, 0.07, 0.85, 0.37);
  const large = isWide ? place(0.26, 0.03, 0.78, 0.97) : place(0, 0.4, 1, 0.58);

  fillBackdrop(context, "#141a26", "#2a3548");
  drawModels(context, viewIn(large), after.models, EVEN_LIGHT);
  drawModels(context, viewIn(small), before.models, EVEN_LIGHT);
  const style = { size, color: "#dfe6f2", halo: "#141a26" };
  drawText(context, before.label, 1.5 * size, 2.5 * size, style);
  drawText(context, after.label, width - 1.5 * size, height - 1.5 * size, { ...style, align: "right" });
}
