// Each level of a world is an endless grid, which is made in square blocks. Every sample belongs to one block.

import type { Field, Size } from "../_erode/grid.ts";

/** A rectangle of a level's samples. `left` and `top` count from the world's origin, and may pass 32 bits. */
export interface Window extends Size {
  readonly left: number;
  readonly top: number;
}

/** A block, and the samples that its arrays hold. */
export interface Placed<Block> {
  readonly window: Window;
  readonly block: Block;
}

/** The finished ground of a block. */
export type Land = {
  readonly heights: Field;
  readonly base: Field;
  readonly sediment: Field;
  /** The height of the sea or a lake, or `DRY`. */
  readonly water: Field;
  readonly flow: Field;
  /** The pieces of river that belong to the block, as `channels.ts` lays them out. */
  readonly channels: Float64Array;
};

export const DRY = -Infinity;
/** Samples along the side of a block. */
export const BLOCK = 64;
/** Each step's blocks lie half a block aside from those of the step before, so that one needs only four of those. */
export const ALIGNED = 0, STAGGERED = BLOCK / 2;

export function grow({ left, top, width, height }: Window, margin: number): Window {
  return { left: left - margin, top: top - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** The block that a sample belongs to. */
export function blockAt(x: number, z: number, offset: number): Window {
  const start = (value: number) => Math.floor((value - offset) / BLOCK) * BLOCK + offset;
  return { left: start(x), top: start(z), width: BLOCK, height: BLOCK };
}

/** Gets every block that has a sample in the window, in rows. */
export function findBlocks<Block>(window: Window, offset: number, get: (own: Window) => Block): Placed<Block>[] {
  const first = blockAt(window.left, window.top, offset), found: Placed<Block>[] = [];
  for (let top = first.top; top < window.top + window.height; top += BLOCK) {
    for (let left = first.left; left < window.left + window.width; left += BLOCK) {
      const own = { left, top, width: BLOCK, height: BLOCK };
      found.push({ window: own, block: get(own) });
    }
  }
  return found;
}

/** The samples that two windows share. The size is 0 or less if there are none. */
export function overlap(a: Window, b: Window): Window {
  const left = Math.max(a.left, b.left), top = Math.max(a.top, b.top);
  const right = Math.min(a.left + a.width, b.left + b.width), bottom = Math.min(a.top + a.height, b.top + b.height);
  return { left, top, width: right - left | 0, height: bottom - top | 0 };
}

/** Where a sample of the world lies in a window's arrays. */
export function indexIn(window: Window, x: number, z: number): number {
  return (z - window.top) * window.width + (x - window.left) | 0;
}

/** Copies the samples that both windows have, and returns `out`. */
export function copyInto<Values extends Field | Float64Array<ArrayBuffer>>(
  out: Values,
  to: Window,
  values: Values,
  from: Window,
): Values {
  const { left, top, width, height } = overlap(from, to);
  let source = indexIn(from, left, top), target = indexIn(to, left, top);
  for (let row = 0; row < height && width > 0; row++, source += from.width, target += to.width) {
    out.set(values.subarray(source, source + width), target);
  }
  return out;
}

export function createField({ width, height }: Size): Field {
  return new Float32Array(width * height);
}

export function crop(values: Field, from: Window, to: Window): Field {
  return copyInto(createField(to), to, values, from);
}

/** One field of several blocks, as one array. */
export function gather<Name extends string>(
  blocks: readonly Placed<Readonly<Record<Name, Field>>>[],
  name: Name,
  window: Window,
): Field {
  const out = createField(window);
  for (const placed of blocks) copyInto(out, window, placed.block[name], placed.window);
  return out;
}

/** Steps to the eight neighbours, the four diagonal ones last. The way back from neighbour `k` is `k ^ 1`. */
export const STEP_X: readonly number[] = [1, -1, 0, 0, 1, -1, 1, -1];
export const STEP_Z: readonly number[] = [0, 0, 1, -1, 1, -1, -1, 1];

export function getSteps({ width }: Size): Int32Array {
  return Int32Array.from(STEP_X, (x, k) => STEP_Z[k] * width + x);
}

/** The neighbour, from 0 to 7, to which the ground falls most steeply, or -1 if none is lower. */
export function findSteepest(heights: Field | Float64Array, sample: number, steps: Int32Array): number {
  let found = -1;
  for (let k = 0, steepest = 0; k < 8; k++) {
    const slope = (heights[sample] - heights[sample + steps[k]]) * (k < 4 ? 1 : Math.SQRT1_2);
    if (slope <= steepest) continue;
    steepest = slope;
    found = k;
  }
  return found;
}
