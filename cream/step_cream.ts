import { checkArray, checkInteger, checkNotNegative, checkObject, named, readVec3 } from "../_internal/check.ts";
import type { Stepped } from "../_internal/types.ts";
import { dropStrands } from "./_state/budget.ts";
import { LARGEST } from "./_limits.ts";
import { type Jet, readJets, spray } from "./_solve/nozzles.ts";
import { loadParticles } from "./_solve/particles.ts";
import { checkCream } from "./_state/pieces.ts";
import { findFirstAwake, wakeForInput, wakeTouched } from "./_solve/resting.ts";
import { settle } from "./_solve/settle.ts";
import { readShape, type Shape } from "./_colliders/shapes.ts";
import { solve } from "./_solve/solver.ts";
import type { Tick } from "./_solve/tick.ts";
import type { Cream, CreamEvent, CreamPin } from "./cream.ts";
import type { CreamInput } from "./cream_input.ts";

const ACTION = "step cream";
const LONGEST_STEP = 1;
const MOST_COLLIDERS = 256;
const MOST_PINS = 4096;

/**
 * Sprays, moves, sticks and breaks cream for `dt` seconds. The solver's substep is fixed, so the result is about the same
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
  checkCream(ACTION, state);
  checkObject(ACTION, { input });
  checkNotNegative(ACTION, { dt: input.dt });
  const { settings } = state, events: CreamEvent[] = [];
  const jets = readJets(ACTION, input.nozzle, settings), shapes = readShapes(input), pins = readPins(input);

  const h = 1 / (60 * settings.substeps), time = state.leftover + Math.min(input.dt, LONGEST_STEP);
  // The allowance keeps a rounding error from putting off the last substep of an exact frame.
  const total = Math.floor(time / h + 1e-6), leftover = Math.max(time - total * h, 0);

  let strands = wakeForInput(state, shapes, pins), { nextSphere } = state;
  for (let left = total; left > 0; left -= settings.substeps) {
    const substeps = Math.min(left, settings.substeps), duration = substeps * h, share = substeps / left;
    const firstAwake = findFirstAwake(strands), holds = new Map();
    const tick = { settings, shapes, pins, substeps, duration, share, holds, strands, firstAwake, nextSphere, events };
    advance(tick, jets);
    nextSphere = tick.nextSphere;
    strands = dropStrands(tick.strands, firstAwake, nextSphere, settings, events);
  }
  const colliders = shapes.map(({ numbers }) => numbers);
  return { state: { version: 1, settings, strands, nextSphere, leftover, colliders, pins }, events };
}

function advance(tick: Tick, jets: readonly (Jet | null)[]): void {
  spray(tick, jets);
  const particles = loadParticles(tick);
  if (particles.end === 0) return;
  solve(particles, tick);
  wakeTouched(particles, tick);
  settle(particles, tick);
}

function readShapes({ colliders = [] }: CreamInput): Shape[] {
  checkArray(ACTION, { colliders });
  checkInteger(ACTION, { "colliders.length": colliders.length }, 0, MOST_COLLIDERS);
  return Array.from(colliders, (collider, i) => readShape(ACTION, `colliders[${i}]`, collider));
}

function readPins({ pins = [] }: CreamInput): CreamPin[] {
  checkArray(ACTION, { pins });
  checkInteger(ACTION, { "pins.length": pins.length }, 0, MOST_PINS);
  return Array.from(pins, (pin, i) => {
    checkObject(ACTION, named(`pins[${i}]`, pin));
    checkInteger(ACTION, named(`pins[${i}].sphere`, pin.sphere), 0, Number.MAX_SAFE_INTEGER);
    return { sphere: pin.sphere, position: readVec3(ACTION, `pins[${i}].position`, pin.position, LARGEST) };
  });
}
