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
/** Each level lifts the banks over a river by this share of the slope there, which keeps a torrent in a gorge. */
const GORGE_SLOPE = 0.55;
/** Plains rise as if their slope were this share of the steepness, so that they have shallow valleys too. */
const PLAIN_SLOPE = 0.15;
/** The rise grows with the slope, and fades again toward this one, or each level would make its cliffs steeper. */
const CLIFF_SLOPE = 1.6;
/** Nothing rises where one in this many of the samples around is under water. */
const SHORE_CALM = 4;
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
export function fitToWater(world: World, ground: Ground, slopes: Field, rivers: Field, water: Field): Uint8Array {
  const shallowsDepth = Math.max(SHALLOWS_DEPTH * ground.cellSize, 2 * world.heightStep);
  const lift = GORGE_SLOPE * Math.min(1, world.strength * world.rainfall) * ground.cellSize, { heights } = ground;
  const fixed = new Uint8Array(heights.length), rises = createField(ground), shares = createField(ground);
  for (let i = 0; i < heights.length; i++) {
    if (rivers[i] === Infinity || heights[i] < water[i] && rivers[i] >= water[i]) continue;
    rises[i] = rivers[i] - heights[i] + lift * Math.min(1, slopes[i]);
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
 * The metres that each sample rises before a pass of erosion, for an `amount` in cells at a slope of 1. Inherited
 * rivers cannot cut down, so the land between them rises instead, and its streams carve it into ridges and spurs.
 */
export function findUplift(
  world: World,
  ground: Ground,
  slopes: Field,
  fixed: Uint8Array,
  water: Field,
  amount: number,
): Field {
  const rain = world.strength * world.rainfall, metres = amount * ground.cellSize * Math.min(rain, Math.sqrt(rain));
  const least = PLAIN_SLOPE * Math.min(1, world.steepness), smooth = blur(ground, blur(ground, slopes));
  const uplift = createField(ground);
  for (let i = 0; i < uplift.length; i++) {
    if (!fixed[i]) uplift[i] = metres * Math.max(least, Math.min(smooth[i], (CLIFF_SLOPE - smooth[i]) / 2));
  }
  if (water.every((level) => level === DRY)) return uplift;
  // The rise fades toward a shore, or every coast would be a bluff.
  const wet = blur(ground, blur(ground, water.map((level) => level === DRY ? 0 : 1)));
  for (let i = 0; i < uplift.length; i++) uplift[i] *= Math.max(0, 1 - SHORE_CALM * wet[i]);
  return uplift;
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
  const [floors, share] = [levels, shares].map((field) => blur(ground, blur(ground, blur(ground, field))));
  for (let i = 0; i < floors.length; i++) {
    floors[i] = share[i] > 0 ? Math.min(heights[i], floors[i] / share[i]) : -Infinity;
  }
  return floors;
}
