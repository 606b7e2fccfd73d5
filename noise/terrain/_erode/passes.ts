// The passes that run in the kernel. Each copies its fields in and out, so nothing lasts there between calls.

import { openKernel } from "../../../_internal/wasm.ts";
import { FIXED, KERNEL, type KernelExports } from "../_kernel.generated.ts";
import { cutOut, type Field, type Ground, type Size } from "./grid.ts";

/** How water and gravity act in one pass. */
export interface Weather {
  /** -Infinity where there is no sea. */
  readonly seaLevel: number;
  /** The height below which streams do not cut, or -Infinity. */
  readonly floor: number;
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
  /** The steepest slope that rock keeps, and how fast steeper rock slides, from 0 to 1. */
  readonly talus: number;
  readonly slideRate: number;
  /** The same for wet sediment. At a rate of 0 there is no rain. */
  readonly creepSlope: number;
  readonly creepRate: number;
}

/** How far aside each sample of a grid is read, in cells. */
export interface Shift {
  readonly x: Field;
  readonly y: Field;
}

/** The paths of water over a grid. */
export interface Drainage {
  /** The ground, with every hollow filled to its outlet. */
  readonly surface: Field;
  /** How many cells drain through each sample, its own included. */
  readonly areas: Field;
  /** The neighbour that each sample mainly drains to. Water leaves the grid at one that is its own receiver. */
  readonly receivers: Int32Array;
}

/** The ground that water runs over. */
type Relief = Size & { readonly heights: Field };

const FLOAT = 4, WORK_FIELDS = 5, ENLARGED_FIELDS = 4;
const CREEPS_PER_PASS = 2;
/** The cells that a warped cubic reaches past the edge of a wrapped grid. */
const WRAP_MARGIN = 4;

function view(kernel: KernelExports, address: number, length: number): Float32Array {
  return new Float32Array(kernel.memory.buffer, address, length);
}

/** Hands a grid to the kernel. Water leaves it, and the ground does not move, wherever `fixed` is 1. */
function openGrid({ width, height, wrap = false, heights }: Relief, fixed?: Uint8Array) {
  const count = heights.length, field = FLOAT * count;
  const ground = { heights: field, base: field, sediment: field, flags: count };
  const scratch = { surface: field, areas: field, order: field, receivers: field, work: WORK_FIELDS * field };
  const { kernel, at } = openKernel(KERNEL, { ...ground, ...scratch });
  const flags = new Uint8Array(kernel.memory.buffer, at.flags, count).fill(0);
  for (let i = 0; fixed && i < count; i++) flags[i] = fixed[i] * FIXED;
  view(kernel, at.heights, count).set(heights);
  kernel.setGround(at.heights, at.base, at.sediment, at.flags);
  kernel.setScratch(at.surface, at.areas, at.order, at.receivers, at.work);
  kernel.setSize(width, height, wrap);
  return { kernel, at };
}

/** Cuts and fills along the drainage of the ground as it is, and then lets steep ground slide. */
export function weather(ground: Ground, settings: Weather, fixed?: Uint8Array): void {
  const { kernel, at } = openGrid(ground, fixed), { cellSize, heights, sediment } = ground, count = heights.length;
  const { erodibility, grade, headwaterArea, reach, floor, bedload, creepRate } = settings;
  view(kernel, at.base, count).set(ground.base);
  view(kernel, at.sediment, count).set(sediment);
  if (creepRate > 0) {
    kernel.flood(settings.seaLevel);
    kernel.accumulate();
    kernel.incise(erodibility, grade * cellSize, headwaterArea, reach, floor);
    kernel.pickUp(bedload);
    if (bedload > 0) kernel.settle();
  }
  kernel.slide(settings.talus * cellSize, settings.slideRate, false);
  for (let n = 0; creepRate > 0 && n < CREEPS_PER_PASS; n++) {
    kernel.slide(settings.creepSlope * cellSize, creepRate, true);
  }
  heights.set(view(kernel, at.heights, count));
  sediment.set(view(kernel, at.sediment, count));
}

/** Where the water goes on the ground as it is. */
export function findDrainage(relief: Relief, seaLevel: number, fixed?: Uint8Array): Drainage {
  const { kernel, at } = openGrid(relief, fixed), count = relief.heights.length;
  kernel.flood(seaLevel);
  kernel.accumulate();
  const receivers = new Int32Array(kernel.memory.buffer, at.receivers, count).slice();
  for (let i = 0; i < count; i++) receivers[i] /= FLOAT;
  return { surface: view(kernel, at.surface, count).slice(), areas: view(kernel, at.areas, count).slice(), receivers };
}

/**
 * Enlarges up to four fields by Catmull-Rom cubics, reading each new sample from `shift` new cells away. The corners of
 * the two grids meet, unless the source reaches `margin` of its cells past the result on every side.
 */
export function enlargeWarped(fields: readonly Field[], from: Size, to: Size, shift: Shift, margin = 0): Field[] {
  let scaleX = (from.width - 1 - 2 * margin) / (to.width - 1);
  let scaleY = (from.height - 1 - 2 * margin) / (to.height - 1);
  let source = from;
  if (from.wrap) {
    [scaleX, scaleY, margin] = [from.width / to.width, from.height / to.height, WRAP_MARGIN];
    source = { width: from.width + 2 * margin, height: from.height + 2 * margin };
    fields = fields.map((field) => cutOut(from, field, -margin, -margin, source));
  }
  const small = source.width * source.height, large = to.width * to.height, all = ENLARGED_FIELDS * FLOAT;
  const sizes = { fields: all * small, source: 2 * all * small, x: FLOAT * large, y: FLOAT * large, out: all * large };
  const { kernel, at } = openKernel(KERNEL, sizes);
  fields.forEach((field, n) => view(kernel, at.fields + n * FLOAT * small, small).set(field));
  view(kernel, at.x, large).set(shift.x);
  view(kernel, at.y, large).set(shift.y);
  kernel.setSource(at.fields, at.source, source.width, source.height, scaleX, scaleY);
  kernel.enlarge(at.out, at.x, at.y, to.width, to.height, margin);
  return fields.map((_, n) => view(kernel, at.out + n * FLOAT * large, large).slice());
}
