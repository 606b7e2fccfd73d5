// Checks a step's pins, winches and loads.

import {
  fieldOf,
  itemOf,
  type Name,
  readArray,
  readInteger,
  readNumber,
  readObject,
  readPositive,
  readVec3,
  wrongValue,
} from "../../_internal/check.ts";
import { LARGEST, SHORTEST_RADII } from "../_limits.ts";
import type { Settings } from "../_state/material.ts";
import { hasSphere } from "../_state/pieces.ts";
import { SPHERE_SIZE } from "../_state/sphere.ts";
import type { CreamLoad, CreamPin, CreamStrand } from "../cream.ts";

const MOST_PINS = 4096;

function readSphere(action: string, name: Name, item: CreamPin | CreamLoad): number {
  const { sphere } = readObject(action, name, item);
  return readInteger(action, fieldOf(name, "sphere"), sphere, 0, Number.MAX_SAFE_INTEGER);
}

export function readPins(action: string, pins: readonly CreamPin[] = []): CreamPin[] {
  return [...readArray(action, "pins", pins, MOST_PINS)].map((pin, i) => {
    const name = itemOf("pins", i), sphere = readSphere(action, name, pin);
    const position = readVec3(action, fieldOf(name, "position"), pin.position, LARGEST);
    if (pin.length === undefined) return { sphere, position };
    return { sphere, position, length: readPositive(action, fieldOf(name, "length"), pin.length, LARGEST) };
  });
}

export function readLoads(action: string, loads: readonly CreamLoad[] = []): CreamLoad[] {
  return [...readArray(action, "loads", loads, MOST_PINS)].map((load, i) => {
    const name = itemOf("loads", i), sphere = readSphere(action, name, load);
    const mass = readNumber(action, fieldOf(name, "mass"), load.mass, 0, 1e20);
    const drag = load.drag === undefined
      ? {}
      : { drag: readNumber(action, fieldOf(name, "drag"), load.drag, 0, LARGEST) };
    if (load.body === undefined) return { sphere, mass, ...drag };
    const { position, velocity } = readObject(action, fieldOf(name, "body"), load.body);
    const body = {
      position: readVec3(action, fieldOf(name, "body.position"), position, LARGEST),
      velocity: readVec3(action, fieldOf(name, "body.velocity"), velocity, LARGEST),
    };
    return { sphere, mass, ...drag, body };
  });
}

/** Refuses a winch on a strand that can stick, or that would leave its segments too short. */
export function checkWinches(
  action: string,
  pins: readonly CreamPin[],
  strands: readonly CreamStrand[],
  settings: Settings,
): void {
  pins.forEach(({ sphere, length }, i) => {
    const strand = length === undefined ? undefined : strands.find((strand) => hasSphere(strand, sphere));
    if (!strand) return;
    const { stickiness, radius } = strand.material ?? settings, name = `pins[${i}]`;
    if (stickiness > 0) throw wrongValue(action, `the stickiness of the strand that ${name} winches`, "0", stickiness);
    const segments = strand.pieces[0].spheres.length / SPHERE_SIZE - 1;
    readNumber(action, `${name}.length`, length, segments * SHORTEST_RADII * radius, LARGEST);
  });
}
