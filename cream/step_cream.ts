import { checkObject, readNumber } from "../_internal/check.ts";
import type { Stepped } from "../_internal/types.ts";
import { readColliders } from "./_colliders/placed.ts";
import { advance } from "./_solve/advance.ts";
import { readJets } from "./_solve/jets.ts";
import { checkWinches, readLoads, readPins } from "./_solve/read_rigging.ts";
import { readCream } from "./_state/read_cream.ts";
import type { Cream, CreamEvent } from "./cream.ts";
import type { CreamInput } from "./cream_input.ts";

const ACTION = "step cream";
const LONGEST_STEP = 1;

/** A distance function runs in the middle of a step, whose particles another step would overwrite. */
let isStepping = false;

/**
 * Sprays, moves, sticks and breaks cream for `dt` seconds. The solver's substep does not follow `dt`, so the result is about the same
 * at any frame rate, and the work follows the cream that is moving, however much has settled.
 *
 * @example A dollop on the floor
 * ```ts
 * import { createCream, stepCream } from "@playstd/kit/cream";
 * import { assert } from "@std/assert";
 *
 * let cream = createCream();
 * for (let frame = 0; frame < 240; frame++) {
 *   const nozzle = { position: { x: 0, y: 0.15, z: 0 }, spraying: frame < 90 };
 *   cream = stepCream(cream, { dt: 1 / 60, nozzle, colliders: [{ type: "plane" }] }).state;
 * }
 *
 * assert(cream.strands[0].resting);
 * ```
 */
export function stepCream(state: Cream, input: CreamInput): Stepped<Cream, CreamEvent> {
  if (isStepping) throw new Error(`Cannot ${ACTION}: it was called from a distance function, inside another step`);
  const cream = readCream(ACTION, state), events: CreamEvent[] = [];
  checkObject(ACTION, { input });
  const checked = {
    dt: Math.min(readNumber(ACTION, "dt", input.dt, 0), LONGEST_STEP),
    jets: readJets(ACTION, input.nozzle, cream.settings),
    colliders: readColliders(ACTION, input.colliders),
    pins: readPins(ACTION, input.pins),
    loads: readLoads(ACTION, input.loads),
  };
  checkWinches(ACTION, checked.pins, cream.strands, cream.settings);
  isStepping = true;
  try {
    return { state: advance(cream, checked, events), events };
  } finally {
    isStepping = false;
  }
}
