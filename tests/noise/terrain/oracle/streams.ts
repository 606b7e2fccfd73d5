// What running water does to the ground. Every stream works toward a graded slope, which is gentler the more land it
// drains: it cuts where it is steeper than that, and drops what it carries where it is flatter.

import { type Drainage, forEachEdge, getDescent, passOn } from "./drainage.ts";
import type { Field, Ground } from "../../../../noise/terrain/_erode/grid.ts";

/** How rivers behave on one grid. */
export interface Rivers {
  /** The stream-power coefficient, for areas and distances in cells. */
  readonly erodibility: number;
  /** The graded slope of the smallest streams, as rise over run. */
  readonly grade: number;
  /** The area, in cells, past which streams grade to gentler slopes. */
  readonly headwaterArea: number;
  /** The metres from the base at which cutting slows to half. It keeps mountains high and basins deep. */
  readonly reach: number;
  /** The share of what is cut that is coarse enough to settle again. */
  readonly bedload: number;
}

/** What cutting leaves for the sediment to do, by sample. */
interface Haul {
  /** The depth of bedload that starts here. */
  readonly loads: Field;
  /** The depth of sediment that fits here. */
  readonly room: Field;
  /** The sample over which this one's lake spills, or `DRY`. */
  readonly outlets: Int32Array;
}

const DRY = -1;
/** Past this many cells a river cuts no faster, or trunks would become slots. */
const LARGEST_CUTTING_AREA = 400;
/** The root of the area below which water does not cut. Just under one cell, it spares the ridges. */
const CUTTING_THRESHOLD = 0.9;
/** A filled lake slopes toward its outlet by this share of the graded slope. */
const LAKE_FLOOR_GRADE = 0.1;
/** Filling slows to half at this share of the reach. */
const FILL_REACH = 0.7;

/** Cuts and fills once, along the drainage of the ground as it is. */
export function runRivers(ground: Ground, drainage: Drainage, rivers: Rivers): void {
  const haul = incise(ground, drainage, rivers);
  if (rivers.bedload > 0) settle(ground, drainage, haul);
}

/** Solves the stream-power law implicitly from the outlets up (Braun and Willett), which is stable at any strength. */
function incise(ground: Ground, { order, surface, receivers, areas }: Drainage, rivers: Rivers): Haul {
  const { width, cellSize, base, heights, sediment } = ground, count = heights.length;
  const cuts = new Float32Array(count), room = new Float32Array(count), outlets = new Int32Array(count).fill(DRY);
  // The level of the water after cutting, and that of the ground if it were filled to the graded slope.
  const levels = surface.slice(), graded = surface.slice();
  const gradedStep = rivers.grade * cellSize;
  for (let n = 0; n < count; n++) {
    const i = order[n], receiver = receivers[i];
    if (receiver === i) {
      // The sea has room to just above its surface, so that deltas grow out into it.
      if (surface[i] > heights[i]) {
        room[i] = Math.min(gradedStep, surface[i] - heights[i] + LAKE_FLOOR_GRADE * gradedStep);
      }
      continue;
    }
    const step = Math.abs(i - receiver), distance = step === 1 || step === width ? 1 : Math.SQRT2;
    const depth = (base[i] - heights[i]) / rivers.reach;
    let rise = gradedStep * distance / Math.sqrt(Math.sqrt(1 + areas[i] / rivers.headwaterArea));
    if (surface[i] > heights[i]) {
      outlets[i] = outlets[receiver] === DRY ? receiver : outlets[receiver];
      levels[i] = Math.max(heights[i], levels[receiver]);
      rise *= LAKE_FLOOR_GRADE;
    } else {
      const discharge = Math.sqrt(Math.min(areas[i], LARGEST_CUTTING_AREA)) - CUTTING_THRESHOLD;
      const power = rivers.erodibility * discharge / distance * fade(depth * Math.max(0, depth));
      cuts[i] = Math.max(0, heights[i] - levels[receiver] - rise) * power / (1 + power);
      levels[i] = heights[i] -= cuts[i];
    }
    graded[i] = Math.max(heights[i], graded[receiver] + rise);
    // More than one step at a time would pile sediment into dams at the foot of the slopes.
    room[i] = Math.min(graded[i] - heights[i], gradedStep * fade(Math.min(0, depth) / FILL_REACH));
  }
  // The land goes on past the map, so a dry edge sinks with its neighbour. Otherwise it would stand as a rim.
  forEachEdge(ground, (edge, inner) => {
    if (surface[edge] === heights[edge]) heights[edge] -= cuts[edge] = cuts[inner];
  });
  for (let i = 0; i < count; i++) {
    sediment[i] = Math.max(0, sediment[i] - cuts[i]);
    cuts[i] *= rivers.bedload;
  }
  return { loads: cuts, room, outlets };
}

/** 1 at 0, a half at ±1, and 0 far away. */
function fade(x: number): number {
  return 1 / (1 + x * x);
}

/** Carries the loads downstream, filling what room there is on the way. The rest leaves the map. */
function settle({ heights, sediment }: Ground, drainage: Drainage, { loads, room, outlets }: Haul): void {
  const { order, receivers } = drainage, count = heights.length;
  const shares = new Float64Array(8);
  // Both are kept at the lake's outlet, which comes after all of the lake.
  const lakeRoom = new Float32Array(count), lakeLoads = new Float32Array(count);
  for (let n = count - 1; n >= 0; n--) {
    const i = order[n], outlet = outlets[i];
    if (outlet !== DRY) {
      lakeRoom[outlet] += room[i];
      lakeLoads[outlet] += loads[i];
      continue;
    }
    loads[i] += Math.max(0, lakeLoads[i] - lakeRoom[i]);
    loads[i] -= room[i] = Math.min(room[i], loads[i]);
    if (receivers[i] === i) continue;
    // Sediment spreads more widely than water, which builds fans.
    let total = 0;
    for (let k = 0; k < 8; k++) total += shares[k] = getDescent(drainage, i, k);
    passOn(drainage, loads, i, shares, total);
  }
  // A lake shares its load over its whole bed. Following the paths across it would leave streaks.
  for (let i = 0; i < count; i++) {
    const outlet = outlets[i];
    const isShort = outlet !== DRY && lakeLoads[outlet] < lakeRoom[outlet];
    const depth = isShort ? room[i] * lakeLoads[outlet] / lakeRoom[outlet] : room[i];
    heights[i] += depth;
    sediment[i] += depth;
  }
}
