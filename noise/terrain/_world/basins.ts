// The top level of a world. Each river basin is solved whole, from its mouth to its springs, however many blocks it
// crosses. So a river's flow counts all the land that it drains, and a lake takes its one level from its outlet.

import { smoothstep } from "../_erode/grid.ts";
import { stepOf } from "../_input/scale.ts";
import { getCellFlow, type World } from "../_input/world.ts";
import { BLOCK, blockAt, createField, crop, DRY, grow, indexIn, STAGGERED, STEP_X, STEP_Z } from "./blocks.ts";
import type { Land, Window } from "./blocks.ts";
import { getRoutes, type Routes } from "./routes.ts";
import { holdWater, roundBed } from "./shores.ts";
import { RIVER_CELLS, traceChannels } from "./trace.ts";

/** A sample in a basin's tree. */
interface Node {
  readonly x: number;
  readonly z: number;
  /** The node that it drains to. */
  readonly receiver?: Node;
  readonly direction: number;
  readonly distance: number;
  readonly inflows: number;
  readonly base: number;
  readonly softness: number;
  /** The cells that drain through it, and the lowest ground among them. */
  area: number;
  lowest: number;
  /** The height of the ground, and of the water in or on it. */
  height: number;
  level: number;
  isWet: boolean;
}

/** The samples around a block that tracing and shores look at. */
const MARGIN = 3;
/** The stream-power coefficient for areas in cells, and the root of the area below which water does not cut. */
const ERODIBILITY = 0.45, CUTTING_THRESHOLD = 0.9;
/** The graded slope of a stream that drains one cell, and that of a plain of silt, as shares of the steepness. */
const GRADE = 0.14, SILT_GRADE = 0.03;
/** In the height that the steepness gains between valleys: how deep rivers cut, and how deep a lake must be to last. */
const DEEPEST_CUT = 2.6, SHALLOWEST_LAKE = 0.34;
/** The hardest rock is cut this share as deep as the softest. Its sills hold the lakes. */
const HARDEST_ROCK = 0.12;
/** Even hard rock is cut this share of a fall. Otherwise finer levels would wear the slope down around its river. */
const GORGE_DEPTH = 0.8;

/** Finds the routes at any sample, remembering the last block since the next sample is mostly in it. */
function createReader(world: World): (x: number, z: number, receiver?: Node, distance?: number) => Node {
  let own: Window | undefined, routes: Routes;
  return (x, z, receiver, distance = 1) => {
    if (!own || x < own.left || x >= own.left + BLOCK || z < own.top || z >= own.top + BLOCK) {
      routes = getRoutes(world, own = blockAt(x, z, STAGGERED));
    }
    const i = indexIn(own, x, z), base = routes.heights[i], direction = routes.directions[i];
    const inflows = routes.inflows[i], softness = routes.softness[i], level = routes.pools[i];
    return {
      x,
      z,
      receiver,
      direction,
      distance,
      inflows,
      base,
      softness,
      area: 1,
      lowest: base,
      height: base,
      level,
      isWet: false,
    };
  };
}

/** The basin that a sample lies in, with each node after its receiver. */
function findBasin(read: ReturnType<typeof createReader>, x: number, z: number): Node[] {
  let mouth = read(x, z);
  while (mouth.direction >= 0) mouth = read(mouth.x + STEP_X[mouth.direction], mouth.z + STEP_Z[mouth.direction]);
  const nodes = [mouth];
  for (const node of nodes) {
    for (let k = 0; node.inflows >> k !== 0; k++) {
      if (node.inflows >> k & 1) nodes.push(read(node.x + STEP_X[k], node.z + STEP_Z[k], node, k < 4 ? 1 : Math.SQRT2));
    }
  }
  for (let n = nodes.length - 1; n > 0; n--) {
    const node = nodes[n], receiver = node.receiver!;
    receiver.area += node.area;
    receiver.lowest = Math.min(receiver.lowest, node.lowest);
  }
  return nodes;
}

/** Works up a basin: rivers cut toward their graded slope, shallow hollows silt up, and deep ones fill with water. */
function erodeBasin(nodes: readonly Node[], world: World, cellSize: number): void {
  const { heightStep, seaLevel, floor } = world, rain = world.strength * world.rainfall;
  const valleyDepth = world.steepness * world.valleySpacing, stepUp = world.steepness * cellSize;
  const shallowest = 2 * world.deposition * SHALLOWEST_LAKE * valleyDepth * Math.min(1, rain);
  const [mouth] = nodes;
  mouth.level = mouth.base <= seaLevel ? seaLevel : Math.ceil(mouth.level / heightStep) * heightStep;
  mouth.height = Math.min(mouth.base, mouth.level - heightStep);
  mouth.isWet = true;
  for (let n = 1; n < nodes.length; n++) {
    const node = nodes[n], { level: below, isWet } = node.receiver!, root = Math.sqrt(node.area);
    if (node.base < below - heightStep && (isWet || below - node.lowest > shallowest)) {
      node.level = below;
      node.isWet = true;
      continue;
    }
    const run = stepUp * node.distance / Math.sqrt(root), power = ERODIBILITY * rain * (root - CUTTING_THRESHOLD);
    const excess = Math.max(0, node.base - Math.max(below, floor) - GRADE * run) * power / (1 + power);
    const softness = HARDEST_ROCK + (1 - HARDEST_ROCK) * smoothstep(node.softness, -0.6, 0.2);
    const deepest = Math.max(DEEPEST_CUT * valleyDepth * softness, GORGE_DEPTH * excess);
    const cut = excess > 0 ? excess * deepest / Math.sqrt(excess * excess + deepest * deepest) : 0;
    node.height = node.level = Math.ceil(Math.max(node.base - cut, below + SILT_GRADE * run) / heightStep) * heightStep;
  }
}

/** Gives every lake with an outlet a river out of it, however little land it drains. */
function openOutlets(nodes: readonly Node[]): void {
  for (let n = nodes.length - 1; n > 0; n--) {
    const node = nodes[n], receiver = node.receiver!;
    // The river starts some way out, since the water next to the outlet may turn into a sill.
    const second = receiver.receiver ?? receiver, third = second.receiver ?? second;
    if (node.isWet && !(receiver.isWet && second.isWet && third.isWet)) node.area = Math.max(node.area, RIVER_CELLS);
    receiver.area = Math.max(receiver.area, node.area);
  }
}

export function makeTopLand(world: World, own: Window): Land {
  const window = grow(own, MARGIN), { left, top, width, height } = window, read = createReader(world);
  const cellSize = world.cellSize * stepOf(world.top), cellFlow = getCellFlow(world, world.top);
  const [heights, base, surface, water, areas] = Array.from({ length: 5 }, () => createField(window));
  const receivers = new Int32Array(heights.length);
  for (let first = 0; first < heights.length; first++) {
    if (areas[first] > 0) continue;
    const nodes = findBasin(read, left + first % width, top + Math.floor(first / width));
    erodeBasin(nodes, world, cellSize);
    openOutlets(nodes);
    for (const node of nodes) {
      if (node.x < left || node.x >= left + width || node.z < top || node.z >= top + height) continue;
      const i = indexIn(window, node.x, node.z), { x, z } = node.receiver ?? node;
      heights[i] = node.isWet ? roundBed(node.height, node.level, world.heightStep) : node.height;
      base[i] = node.base;
      surface[i] = node.level;
      water[i] = node.isWet ? node.level : DRY;
      areas[i] = node.area;
      receivers[i] = indexIn(window, x, z);
    }
  }
  const channels = Float64Array.from(traceChannels({ window, surface, water, receivers, areas }, own, cellFlow));
  holdWater(window, heights, water, surface);
  const sediment = heights.map((ground, i) => Math.max(0, ground - base[i]));
  const cut = (field: typeof heights) => crop(field, window, own), flow = cut(areas).map((area) => area * cellFlow);
  return { heights: cut(heights), base: cut(base), sediment: cut(sediment), water: cut(water), flow, channels };
}
