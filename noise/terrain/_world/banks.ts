// How a level's ground and the rivers that it inherits are fitted to each other.

import { hashInteger } from "../../../_internal/hash.ts";
import { generateNoise } from "../../generate_noise.ts";
import { blur, type Field, getSlopes, type Ground, smoothstep } from "../_erode/grid.ts";
import type { Shift } from "../_erode/passes.ts";
import type { World } from "../_input/world.ts";
import { createField, DRY, type Window } from "./blocks.ts";

/** The depth, in cells, of a river that crosses shallows in a lake or the sea. */
const SHALLOWS_DEPTH = 0.02;
/** The share of river samples around a bank at which it moves half as far as they do. */
const HALF_PULL = 0.06;
/** Each level lifts the banks over its rivers by this share of the steepness, so that plains have valleys too. */
const BANK_SLOPE = 0.3;
/** On a mountainside they rise by this share of its slope, which keeps a torrent in a gorge. */
const GORGE_SLOPE = 0.3;
/** In cells. */
const MEANDER_WAVELENGTH = 6;
/** Rivers wind freely on slopes up to the first share of the steepness, and not at all from the second. */
const WINDING_SLOPE = 0.25, STRAIGHT_SLOPE = 0.9;

/** How far rivers are pushed aside, up to `amplitude` cells. They wind over plains, and keep still at a shore. */
export function findMeanders(
  world: World,
  ground: Ground,
  water: Field,
  window: Window,
  key: number,
  amplitude: number,
): Shift {
  const { heights } = ground, { steepness } = world, freedom = getSlopes(ground, heights);
  for (let i = 0; i < freedom.length; i++) {
    const steep = smoothstep(freedom[i], WINDING_SLOPE * steepness, STRAIGHT_SLOPE * steepness);
    freedom[i] = heights[i] < water[i] ? -1 : 1 - steep;
  }
  const smooth = blur(ground, blur(ground, freedom)), origin = { x: window.left, y: window.top };
  const [x, y] = [4, 5].map((stream) => {
    const { data } = generateNoise({
      ...window,
      origin,
      seed: hashInteger(key, stream),
      frequency: 1 / MEANDER_WAVELENGTH,
    });
    for (let i = 0; i < data.length; i++) data[i] *= amplitude * Math.max(0, smooth[i]);
    return data;
  });
  return { x, y };
}

/**
 * Brings the ground to the rivers' heights, with their banks, and leaves in `water` only what lies over the ground.
 * Returns 1 for each sample that is in a river or under water.
 */
export function fitToWater(world: World, ground: Ground, rivers: Field, water: Field): Uint8Array {
  const shallowsDepth = Math.max(SHALLOWS_DEPTH * ground.cellSize, 2 * world.heightStep);
  const lift = Math.min(1, world.strength * world.rainfall) * ground.cellSize,
    slopes = getSlopes(ground, ground.heights);
  const { heights } = ground,
    fixed = new Uint8Array(heights.length),
    rises = createField(ground),
    shares = rises.slice();
  for (let i = 0; i < heights.length; i++) {
    if (rivers[i] === Infinity || heights[i] < water[i] && rivers[i] >= water[i]) continue;
    rises[i] = rivers[i] - heights[i] +
      lift * Math.max(BANK_SLOPE * world.steepness, GORGE_SLOPE * Math.min(1, slopes[i]));
    shares[i] = 1;
  }
  const rise = blur(ground, blur(ground, rises)), share = blur(ground, blur(ground, shares));
  for (let i = 0; i < heights.length; i++) {
    if (rivers[i] === water[i]) heights[i] = Math.min(heights[i], water[i] - shallowsDepth);
    else if (shares[i] === 1) heights[i] = rivers[i];
    else if (heights[i] >= water[i]) heights[i] += rise[i] / (share[i] + HALF_PULL);
    if (heights[i] >= water[i] || rivers[i] < water[i]) water[i] = DRY;
    if (water[i] !== DRY || rivers[i] !== Infinity) fixed[i] = 1;
  }
  return fixed;
}

/**
 * How low each sample may erode. Beside a river, that is the river's height: it cannot move, so a deeper valley that
 * ate into its banks would leave it on a ridge.
 */
export function findBankFloors(ground: Ground, rivers: Field): Field {
  const { heights } = ground, levels = createField(ground), shares = createField(ground);
  for (let i = 0; i < rivers.length; i++) {
    if (rivers[i] === Infinity) continue;
    levels[i] = rivers[i];
    shares[i] = 1;
  }
  const floors = blur(ground, blur(ground, levels)), share = blur(ground, blur(ground, shares));
  for (let i = 0; i < floors.length; i++) {
    floors[i] = share[i] > 0 ? Math.min(heights[i], floors[i] / share[i]) : -Infinity;
  }
  return floors;
}
