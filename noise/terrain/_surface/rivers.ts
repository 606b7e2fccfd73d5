// The rivers of a single map, as straight pieces in the layout that a tile has in `surroundings.rivers`.

import { cutOut, getRange } from "../_erode/grid.ts";
import { findDrainage } from "../_erode/passes.ts";
import { getRiverWidth } from "../_world/channels.ts";
import { sumAreas } from "../_world/receivers.ts";
import type { Terrain } from "../terrain.ts";

/** The least flow whose rivers a tile keeps. */
export const FAINTEST_RIVER = 0.0005;
/** Water within this share of the relief of the lowest surface is the sea. Its level is rounded in a terrain. */
const SEA_TOLERANCE = 1e-5;

/**
 * Follows the water of a single map down its steepest paths. A piece runs from the middle of one step to the middle of
 * the next, which cuts the grid's corners. A wrapped map has a copy of each piece that crosses its edge.
 */
export function traceMapRivers(terrain: Terrain, leastFlow: number): number[] {
  const { cellSize, wrap, center } = terrain as Terrain & { center?: { x: number; z: number } };
  const cellsX = terrain.width - 1, cellsZ = terrain.height - 1, ends = wrap ? 0 : 1;
  const grid = { width: cellsX + ends, height: cellsZ + ends, wrap }, { width } = grid;
  const water = cutOut(terrain, terrain.water, 0, 0, grid);
  const heights = cutOut(terrain, terrain.heights, 0, 0, grid).map((height, i) => height + water[i]);
  const { lowest, highest } = getRange(heights), seaLevel = lowest + SEA_TOLERANCE * (highest - lowest);
  const sea = Uint8Array.from(water, (depth, i) => depth > 0 && heights[i] <= seaLevel ? 1 : 0);
  const { surface, receivers } = findDrainage({ ...grid, heights }, -Infinity, sea);
  const areas = sumAreas(receivers), side = cellSize * Math.sqrt(heights.length), pieces: number[] = [];

  /** Where a river passes from a sample to the next, or the next itself at a mouth, with `x` and `z` for the sample. */
  function knotAfter(i: number, x: number, z: number): Record<"x" | "y" | "z" | "nextX" | "nextZ", number> {
    const next = receivers[i], share = receivers[next] === next ? 1 : 0.5;
    const stepX = toStep(next % width - i % width), stepZ = toStep(Math.floor(next / width) - Math.floor(i / width));
    const y = water[next] > 0 ? surface[next] : surface[i] + share * (surface[next] - surface[i]);
    return { x: x + share * stepX, y, z: z + share * stepZ, nextX: x + stepX, nextZ: z + stepZ };
  }
  for (let i = 0; i < areas.length; i++) {
    const next = receivers[i], flow = areas[i] / areas.length;
    if (flow < leastFlow || areas[i] < 2 || receivers[next] === next) continue;
    const start = knotAfter(i, i % width, Math.floor(i / width)), end = knotAfter(next, start.nextX, start.nextZ);
    for (const shiftX of listShifts(start.x, end.x, cellsX)) {
      for (const shiftZ of listShifts(start.z, end.z, cellsZ)) {
        for (const { x, y, z } of [start, end]) {
          pieces.push((center?.x ?? 0) + (x + shiftX - cellsX / 2) * cellSize, y);
          pieces.push((center?.z ?? 0) + (z + shiftZ - cellsZ / 2) * cellSize);
        }
        pieces.push(flow, getRiverWidth(flow, side));
      }
    }
  }
  return pieces;
}

/** A step to a neighbour, from the difference of their columns or rows, which is large across a wrapped edge. */
function toStep(difference: number): number {
  return Math.abs(difference) > 1 ? -Math.sign(difference) : difference;
}

function listShifts(a: number, b: number, cells: number): number[] {
  return Math.min(a, b) < 0 ? [0, cells] : Math.max(a, b) > cells ? [0, -cells] : [0];
}
