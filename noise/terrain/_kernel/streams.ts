// What running water does to the ground. Every stream works toward a graded slope, which is gentler the more land it
// drains: it cuts where it is steeper than that, and drops what it carries where it is flatter.

import * as grid from "./grid";
import { add, FLOAT, isFixed, least, most, nextEdge, NONE, read, stepsFrom, write } from "./grid";
import { getDescents, passOn } from "./spread";

/** Past this many cells a river cuts no faster, or trunks would become slots. */
const LARGEST_CUTTING_AREA: f64 = 400;
/** The root of the area below which water does not cut. Just under one cell, it spares the ridges. */
const CUTTING_THRESHOLD: f64 = 0.9;
/** A filled lake slopes toward its outlet by this share of the graded slope. */
const LAKE_FLOOR_GRADE: f64 = 0.1;
/** Filling slows to half at this share of the reach. */
const FILL_REACH: f64 = 0.7;
const DISTANCES = memory.data<f64>([Math.SQRT2, 1]);

// The work fields that cutting leaves for settling, by their place.
/** The depth of bedload that starts at a sample. */
const LOADS = 0;
/** The depth of sediment that fits at a sample. */
const ROOM = 1;
/** The sample over which this one's lake spills, or `NONE`. */
const OUTLETS = 2;
const FIRST_FREE = 3;

// @inline
function workField(place: i32): usize {
  return grid.work + place * grid.bytes;
}

/** 1 at 0, a half at ±1, and 0 far away. */
// @inline
function fade(x: f64): f64 {
  return 1 / (1 + x * x);
}

/**
 * Solves the stream-power law implicitly from the outlets up (Braun and Willett), which is stable at any strength.
 * The arguments are those of `Weather` in `_erode/passes.ts`, and `gradedStep` is the graded rise over one cell.
 */
export function incise(erodibility: f64, gradedStep: f64, headwaterArea: f64, reach: f64, floor: f64): void {
  const order = grid.order, receivers = grid.receivers, surface = grid.surface, areas = grid.areas;
  const heights = grid.heights, base = grid.base, wrapFlags = grid.wrapFlags, bytes = grid.bytes;
  const cuts = workField(LOADS), room = workField(ROOM), outlets = workField(OUTLETS);
  // The level of the water after cutting, and that of the ground if it were filled to the graded slope.
  const levels = workField(FIRST_FREE), graded = workField(FIRST_FREE + 1);
  memory.fill(cuts, 0, 2 * bytes);
  memory.fill(outlets, <u8> NONE, bytes);
  memory.copy(levels, surface, bytes);
  memory.copy(graded, surface, bytes);
  for (let n = 0; n < bytes; n += 4) {
    const i = load<i32>(order + n), receiver = load<i32>(receivers + i), water = read(surface, i);
    let height = read(heights, i);
    if (receiver === i) {
      // The sea has room to just above its surface, so that deltas grow out into it.
      if (water > height) write(room, i, least(gradedStep, water - height + LAKE_FLOOR_GRADE * gradedStep));
      continue;
    }
    const isStraight = v128.any_true(i32x4.eq(v128.load(stepsFrom(wrapFlags, i)), i32x4.splat(receiver - i)));
    const distance = load<f64>(DISTANCES + 8 * <i32> isStraight), area = read(areas, i);
    const depth = (read(base, i) - height) / reach, below = read(levels, receiver);
    let rise = gradedStep * distance / Math.sqrt(Math.sqrt(1 + area / headwaterArea));
    if (water > height) {
      const outlet = load<i32>(outlets + receiver);
      store<i32>(outlets + i, outlet === NONE ? receiver : outlet);
      write(levels, i, most(height, below));
      rise *= LAKE_FLOOR_GRADE;
    } else {
      const discharge = Math.sqrt(least(area, LARGEST_CUTTING_AREA)) - CUTTING_THRESHOLD;
      const power = erodibility * discharge / distance * fade(depth * most(0, depth));
      const cut = <f32> (most(0, height - most(below, floor) - rise) * power / (1 + power));
      height = <f32> (height - cut);
      write(cuts, i, cut);
      write(heights, i, height);
      write(levels, i, height);
    }
    const filled = <f64> <f32> most(height, read(graded, receiver) + rise);
    write(graded, i, filled);
    // More than one step at a time would pile sediment into dams at the foot of the slopes.
    write(room, i, least(filled - height, gradedStep * fade(least(0, depth) / FILL_REACH)));
  }
  if (!grid.wraps) sinkEdges(cuts, floor);
}

/** The land goes on past the map, so a dry edge sinks with its neighbour. Otherwise it would stand as a rim. */
function sinkEdges(cuts: usize, floor: f64): void {
  const width = grid.width, heights = grid.heights;
  for (let i = 0; i < grid.bytes; i = nextEdge(i)) {
    if (read(grid.surface, i) !== read(heights, i) || isFixed(grid.flags, i)) continue;
    const x = max(1, min(width - 2, i / FLOAT % width)), y = max(1, min(grid.height - 2, i / FLOAT / width));
    write(cuts, i, least(read(cuts, (y * width + x) * FLOAT), most(0, read(heights, i) - floor)));
    add(heights, i, -read(cuts, i));
  }
}

/** Takes the cuts out of the sediment, and keeps the share of them that is coarse enough to settle again. */
export function pickUp(bedload: f64): void {
  const sediment = grid.sediment, loads = workField(LOADS), bytes = grid.bytes;
  for (let i = 0; i < bytes; i += FLOAT) {
    write(sediment, i, most(0, read(sediment, i) - read(loads, i)));
    write(loads, i, read(loads, i) * bedload);
  }
}

/** Carries the loads downstream, filling what room there is on the way. The rest leaves the map. */
export function settle(): void {
  const order = grid.order,
    receivers = grid.receivers,
    surface = grid.surface,
    wrapFlags = grid.wrapFlags,
    bytes = grid.bytes;
  const loads = workField(LOADS), room = workField(ROOM), outlets = workField(OUTLETS);
  // Both are kept at the lake's outlet, which comes after all of the lake.
  const lakeRoom = workField(FIRST_FREE), lakeLoads = workField(FIRST_FREE + 1);
  memory.fill(lakeRoom, 0, 2 * bytes);
  for (let n = bytes - 4; n >= 0; n -= 4) {
    const i = load<i32>(order + n), outlet = load<i32>(outlets + i);
    if (outlet !== NONE) {
      add(lakeRoom, outlet, read(room, i));
      add(lakeLoads, outlet, read(loads, i));
      continue;
    }
    const carried = <f64> <f32> (read(loads, i) + most(0, read(lakeLoads, i) - read(lakeRoom, i)));
    const dropped = least(read(room, i), carried), receiver = load<i32>(receivers + i);
    write(room, i, dropped);
    write(loads, i, carried - dropped);
    if (receiver === i || carried === dropped) continue;
    // Sediment spreads more widely than water, which builds fans.
    const steps = stepsFrom(wrapFlags, i), at = surface + i;
    const a = getDescents(at, steps, 0), b = getDescents(at, steps, 2);
    passOn(loads, i, receiver, steps, a, b, getDescents(at, steps, 4), getDescents(at, steps, 6));
  }
  // A lake shares its load over its whole bed. Following the paths across it would leave streaks.
  const heights = grid.heights, sediment = grid.sediment;
  for (let i = 0; i < bytes; i += FLOAT) {
    const outlet = load<i32>(outlets + i);
    let depth = read(room, i);
    if (outlet !== NONE && read(lakeLoads, outlet) < read(lakeRoom, outlet)) {
      depth = depth * read(lakeLoads, outlet) / read(lakeRoom, outlet);
    }
    add(heights, i, depth);
    add(sediment, i, depth);
  }
}
