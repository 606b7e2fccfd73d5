import { checkObject, readNumber } from "../../_internal/check.ts";
import { PIECE, readWholeTerrain, type Surface } from "./_surface/read_terrain.ts";
import { FAINTEST_RIVER, traceMapRivers } from "./_surface/rivers.ts";
import { toColumn, toRow } from "./_surface/samples.ts";
import { RIVER_FLOW } from "./_world/beds.ts";
import type { Terrain, TerrainTile } from "./terrain.ts";

/** A river as a polyline, from upstream to downstream. */
export interface TerrainRiver {
  /** x, y and z of each point of the water's surface, in the world. They are doubles, since a tile may be far away. */
  readonly points: Float64Array<ArrayBuffer>;
  /** The river's width at each point, in metres. */
  readonly widths: Float32Array<ArrayBuffer>;
  /** Its `flow` at each point. */
  readonly flow: Float32Array<ArrayBuffer>;
}

/** Options for {@linkcode getTerrainRivers}. */
export interface TerrainRiversOptions {
  /**
   * The `flow` from which a stream is a river: at least 0.0005. A coarse tile has none that drain under 16 cells.
   * @default {0.005}
   */
  readonly riverFlow?: number;
}

/** A straight piece of river. */
interface Piece {
  readonly start: number[];
  readonly end: number[];
  readonly flow: number;
  readonly width: number;
  /** The largest piece that ends at this one's start. */
  before?: Piece;
  after?: Piece;
}

const ACTION = "get terrain rivers";
const X = 0, Z = 2;

/**
 * Returns a terrain's rivers, the largest first. A river starts at a spring, a lake or the terrain's edge, and ends on
 * a point of a larger river, in a lake or the sea, or at the edge. One that leaves a tile starts in the next at the
 * very same point. Along a river, the water never rises and the flow never falls.
 *
 * @example The mouth of the largest river
 * ```ts
 * import { generateTerrain, getTerrainRivers } from "@playstd/kit/noise";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const valley = { width: 3, height: 2, data: [900, 500, 900, 300, -100, 300] };
 * const [{ points }] = getTerrainRivers(generateTerrain(valley, { resolution: 65, seaLevel: 0 }));
 * const [, y] = points.slice(-3);
 * assertAlmostEquals(y, 0, 1e-3);
 * ```
 */
export function getTerrainRivers(terrain: Terrain, options: TerrainRiversOptions = {}): TerrainRiver[] {
  const read = readWholeTerrain(ACTION, terrain, ["heights", "water"]);
  checkObject(ACTION, { options });
  const { riverFlow = RIVER_FLOW } = options;
  readNumber(ACTION, "riverFlow", riverFlow, FAINTEST_RIVER);

  const all = read.surroundings?.rivers ?? traceMapRivers(read, riverFlow), pieces: Piece[] = [];
  const bounds = getBounds(read);
  const isWet = ([x, , z]: number[]) =>
    read.water[Math.round(toRow(read, z)) * read.width + Math.round(toColumn(read, x))] > 0;
  for (let at = 0; at < all.length; at += PIECE) {
    const flow = all[at + 6], ends = flow >= riverFlow && clip(Array.from(all.slice(at, at + 6)), bounds);
    if (ends && !ends.every(isWet)) pieces.push({ start: ends[0], end: ends[1], flow, width: all[at + 7] });
  }
  return joinPieces(pieces).sort((a, b) => b.flow.at(-1)! - a.flow.at(-1)!);
}

/** The least and greatest coordinate along each axis. Neighbouring tiles work out their shared one alike. */
function getBounds(terrain: Terrain & Surface): number[][] {
  const { width, height, cellSize, center, surroundings } = terrain, { column, row } = terrain as TerrainTile;
  const span = (middle = 0, place: number, cells: number) =>
    [0, 1].map((end) => surroundings ? (place + end) * cells * cellSize : middle + (end - 0.5) * cells * cellSize);
  return [span(center?.x, column, width - 1), [], span(center?.z, row, height - 1)];
}

/** The ends of the part of a piece that lies within the bounds, if it has any length (Liang and Barsky). */
function clip(ends: number[], bounds: number[][]): number[][] | undefined {
  const from = ends.slice(0, 3), to = ends.slice(3), clipped = [from, to];
  let enter = 0, leave = 1;
  for (const axis of [X, Z]) {
    const run = to[axis] - from[axis], [near, far] = run < 0 ? bounds[axis].toReversed() : bounds[axis];
    if (run === 0 && (from[axis] < near || from[axis] > far)) return undefined;
    if (run === 0) continue;
    const crossing = (edge: number, share: number) =>
      from.map((value, n) => n === axis ? edge : value + share * (to[n] - value));
    const first = (near - from[axis]) / run, last = (far - from[axis]) / run;
    if (first > enter) clipped[0] = crossing(near, enter = first);
    if (last < leave) clipped[1] = crossing(far, leave = last);
  }
  return enter < leave && (from[X] !== to[X] || from[Z] !== to[Z]) ? clipped : undefined;
}

/** Strings pieces into rivers. Where several meet, the largest runs on. */
function joinPieces(pieces: readonly Piece[]): TerrainRiver[] {
  const starts = new Map(pieces.map((piece) => [piece.start.join(), piece]));
  for (const piece of pieces) {
    const next = piece.after = starts.get(piece.end.join());
    if (next && !(next.before && next.before.flow >= piece.flow)) next.before = piece;
  }
  return pieces.filter(({ before }) => !before).map((first) => {
    const run = [first];
    for (let last = first; last.after?.before === last;) run.push(last = last.after);
    const each = [...run, run.at(-1)!];
    return {
      points: Float64Array.from([...run.flatMap(({ start }) => start), ...run.at(-1)!.end]),
      widths: Float32Array.from(each, ({ width }) => width),
      flow: Float32Array.from(each, ({ flow }) => flow),
    };
  });
}
