// Draws the curves of rivers onto a grid.

import type { Field } from "../_erode/grid.ts";
import { stepOf } from "../_input/scale.ts";
import type { World } from "../_input/world.ts";
import { createField, type Window } from "./blocks.ts";
import { CURVE, END, FLOW, getRiverWidth, HEIGHT, Z } from "./channels.ts";

/** The samples of a window that lie in rivers. */
export interface Beds {
  /** The height of the river, or Infinity outside one. */
  readonly heights: Field;
  /** Where in the list the curve lies that gave that height. */
  readonly curves: Int32Array;
  /** The flow in a river. It fades out over the banks. */
  readonly flow: Field;
}

/** In cells of level 0. It keeps a river within the margins of the blocks. */
export const WIDEST_RIVER = 32;
/** The `flow` at which the weights show water by default, doubled for each level. At half of it they show none. */
export const RIVER_FLOW = 0.005;
/** Half a bed's least width, in cells. A brook's samples meet at their corners, and a river's at their sides. */
const BROOK_RADIUS = 0.5, RIVER_RADIUS = Math.SQRT1_2;
/** The cells past the bank over which the flow fades. */
const BANK = 1.3;

/** The width of a river in an endless world, in metres. */
export function getWidth(world: World, flow: number): number {
  return Math.min(getRiverWidth(flow, world.flowSide), WIDEST_RIVER * world.cellSize);
}

/** Where curves overlap, the lowest wins, so that water can always run on. Each is drawn as its chord. */
export function drawBeds(world: World, level: number, curves: readonly number[], window: Window): Beds {
  const { left, top, width, height } = window, cellSize = world.cellSize * stepOf(level);
  const shown = RIVER_FLOW * stepOf(level);
  const heights = createField(window).fill(Infinity), flow = createField(window), owners = new Int32Array(flow.length);
  for (let c = 0; c < curves.length; c += CURVE) {
    const x0 = curves[c] - left, z0 = curves[c + Z] - top, start = curves[c + HEIGHT], carried = curves[c + FLOW];
    const dx = curves[c + END] - curves[c], dz = curves[c + END + Z] - curves[c + Z];
    const fall = start - curves[c + END + HEIGHT], perLength = 1 / (dx * dx + dz * dz || 1);
    const isRiver = carried > shown / 2, half = getWidth(world, carried) / 2 / cellSize;
    const radius = Math.max(half, isRiver ? RIVER_RADIUS : BROOK_RADIUS), reach = radius + (isRiver ? BANK : BANK / 2);
    const bank = Math.max(half, BROOK_RADIUS / 2), bankFlow = Math.min(carried, shown);
    const firstX = Math.max(0, Math.ceil(x0 + Math.min(0, dx) - reach)) | 0;
    const lastX = Math.min(width - 1, x0 + Math.max(0, dx) + reach);
    const lastZ = Math.min(height - 1, z0 + Math.max(0, dz) + reach);
    for (let z = Math.max(0, Math.ceil(z0 + Math.min(0, dz) - reach)) | 0; z <= lastZ; z++) {
      for (let x = firstX, i = z * width + x; x <= lastX; x++, i++) {
        const along = Math.max(0, Math.min(1, ((x - x0) * dx + (z - z0) * dz) * perLength));
        const asideX = x - x0 - along * dx, asideZ = z - z0 - along * dz, square = asideX * asideX + asideZ * asideZ;
        if (square >= reach * reach) continue;
        const distance = Math.sqrt(square);
        const here = distance <= Math.max(bank, BROOK_RADIUS)
          ? carried
          : bankFlow * (reach - distance) / (reach - bank);
        if (here > flow[i]) flow[i] = here;
        if (distance > radius || start - along * fall >= heights[i]) continue;
        heights[i] = start - along * fall;
        owners[i] = c;
      }
    }
  }
  return { heights, curves: owners, flow };
}
