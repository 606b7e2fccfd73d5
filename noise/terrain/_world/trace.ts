// Turns the paths of water over a grid into the curves of new rivers.

import type { Field } from "../_erode/grid.ts";
import { DRY, indexIn, type Window } from "./blocks.ts";

/** The paths of water over a window. */
export interface Paths {
  readonly window: Window;
  /** The height of the ground, or of the water on it. It never rises along a path. */
  readonly surface: Field;
  readonly water: Field;
  /** The sample that each drains to. A path ends at one that is its own receiver. */
  readonly receivers: Int32Array;
  /** How many cells drain through each sample. */
  readonly areas: Field;
  /** Where a stream that comes from a point joins the older river at a sample, if there is one: x, z and height. */
  findJunction?(from: readonly number[], sample: number): readonly number[] | undefined;
}

/** A stream becomes a river, which finer levels keep, once it drains this many cells. */
export const RIVER_CELLS = 16;

/**
 * Returns a curve for each river sample in `own`. The samples are the control points of a quadratic B-spline, which
 * rounds off the grid's corners. A curve depends only on what lies downstream, so branches meet exactly.
 */
export function traceChannels(paths: Paths, own: Window, cellFlow: number): number[] {
  const { window, surface, water, receivers, areas } = paths, curves: number[] = [];
  const { left, top, width } = window;
  const pointAt = (i: number) => [left + i % width, top + Math.floor(i / width), surface[i]];
  /** Where a river passes to the next sample. A mouth is at its lake's height, so finer levels keep it wet. */
  function knotAfter(i: number): readonly number[] {
    const next = receivers[i], from = pointAt(i), to = pointAt(next);
    if (receivers[next] === next && water[next] === DRY) return paths.findJunction?.(from, next) ?? to;
    const height = water[next] === DRY ? (from[2] + to[2]) / 2 : to[2];
    return [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2, height];
  }
  for (let z = own.top; z < own.top + own.height; z++) {
    for (let i = indexIn(window, own.left, z), end = i + own.width; i < end; i++) {
      const next = receivers[i];
      if (areas[i] < RIVER_CELLS || next === i || receivers[next] === next && water[next] === DRY) continue;
      curves.push(...knotAfter(i), ...pointAt(next), ...knotAfter(next), areas[i] * cellFlow);
      // A river leaves a lake from the middle of its last sample, since the shore may lie anywhere short of the next.
      const isOutlet = water[i] !== DRY && water[next] === DRY;
      if (isOutlet) curves.push(...pointAt(i), ...pointAt(i), ...knotAfter(i), areas[i] * cellFlow);
    }
  }
  return curves;
}
