// The finished land of an endless world, at any level and place.
//
// The top level decides where the great rivers run and where the lakes stand (`routes.ts`, `basins.ts`). Each level
// below has cells of half the size, and is made from the one above in two steps (`erode_block.ts`, `drain_block.ts`).
// Users' worlds are built from the constants in this folder, so they never change.

import type { World } from "../_input/world.ts";
import { makeTopLand } from "./basins.ts";
import { ALIGNED, findBlocks, type Land, type Placed, STAGGERED, type Window } from "./blocks.ts";
import { recall } from "./cache.ts";
import { drainBlock } from "./drain_block.ts";
import { erodeBlock, type Eroded } from "./erode_block.ts";

function getEroded(world: World, level: number, own: Window): Eroded {
  const findCoarser = (window: Window) => findLand(world, level + 1, window);
  return recall(
    `eroded ${level}`,
    `${world.id} ${own.left} ${own.top}`,
    () => erodeBlock(world, level, own, findCoarser),
  );
}

function makeLand(world: World, level: number, own: Window): Land {
  if (level === world.top) return makeTopLand(world, own);
  return drainBlock(world, level, own, findBlocks(own, ALIGNED, (at) => getEroded(world, level, at)));
}

/** The blocks of a level that have a sample in the window. */
export function findLand(world: World, level: number, window: Window): Placed<Land>[] {
  const get = (own: Window) =>
    recall(`land ${level}`, `${world.id} ${own.left} ${own.top}`, () => makeLand(world, level, own));
  return findBlocks(window, STAGGERED, get);
}
