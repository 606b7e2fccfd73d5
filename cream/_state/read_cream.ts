// Where a state or a strand enters: it is checked, and an older format is brought up to date.

import {
  fieldOf,
  isObject,
  itemOf,
  type Name,
  readArray,
  readInteger,
  readNumber,
  readObject,
  readPositive,
  readVersion,
  wrongType,
} from "../../_internal/check.ts";
import { readTypedArray } from "../../_internal/typed_arrays.ts";
import type { Cream, CreamStrand } from "../cream.ts";
import { makeStrand } from "./pieces.ts";
import { NO_CARRIERS, ZERO } from "./poses.ts";
import { RING_SIZE } from "./ring.ts";
import { COLOR, SPHERE_SIZE, VELOCITY } from "./sphere.ts";

export const VERSION = 2;
/** In version 1 a sphere had no colour after its ring, and no carrier at its end. */
const VERSION_1_SPHERE_SIZE = 19;

/** Whatever spoils one array of a state spoils them all, so only the first is looked at, however large the state is. */
export function readCream(action: string, state: Cream): Cream {
  const version = readVersion(action, "state", state, VERSION);
  const { radius, substeps } = readObject(action, "state.settings", state.settings);
  readPositive(action, "state.settings.radius", radius);
  readPositive(action, "state.settings.substeps", substeps);
  readInteger(action, "state.nextSphere", state.nextSphere, 0, Number.MAX_SAFE_INTEGER);
  readNumber(action, "state.leftover", state.leftover, 0, 1);
  const strands = readArray(action, "state.strands", state.strands);
  checkList(action, "state.colliders", state.colliders, readArray);
  checkList(action, "state.pins", state.pins, readObject);
  if (version === 1) {
    return {
      ...state,
      version: VERSION,
      settings: { ...state.settings, whenFull: "drop" },
      strands: strands.map((strand, i) => readStrand(action, itemOf("state.strands", i), strand)),
      pins: state.pins.map((pin) => ({ ...pin, force: ZERO })),
      loads: [],
      carriers: NO_CARRIERS,
      gaps: [],
      budgetGaps: [],
      cutSides: [],
    };
  }
  checkList(action, "state.loads", state.loads, readObject);
  readArray(action, "state.carriers", state.carriers);
  checkList(action, "state.gaps", state.gaps, readArray);
  checkList(action, "state.budgetGaps", state.budgetGaps, readArray);
  checkList(action, "state.cutSides", state.cutSides, readObject);
  if (strands.length > 0) readStrand(action, "state.strands[0]", strands[0]);
  return state;
}

function checkList(action: string, name: string, list: readonly unknown[], readItem: typeof readObject): void {
  if (readArray(action, name, list).length > 0) readItem(action, `${name}[0]`, list[0]);
}

/** A strand has no version of its own. One from version 1 has no `material`. */
export function readStrand(action: string, name: Name, strand: CreamStrand): CreamStrand {
  const isStrand = isObject(strand) && Array.isArray(strand.pieces) && isObject(strand.pieces[0]);
  if (!isStrand) throw wrongType(action, name, "one of a state's strands", strand);
  readTypedArray(action, fieldOf(name, "pieces[0].spheres"), strand.pieces[0].spheres, "Float64Array");
  if (strand.material !== undefined) return strand;

  const { id, color, resting, bounds, feed } = strand;
  const pieces = strand.pieces.map(({ spheres: old, settled, bounds }) => {
    const spheres = new Float64Array(old.length / VERSION_1_SPHERE_SIZE * SPHERE_SIZE);
    for (let from = 0, to = 0; from < old.length; from += VERSION_1_SPHERE_SIZE, to += SPHERE_SIZE) {
      spheres.set(old.subarray(from, from + RING_SIZE), to);
      spheres.set([color.r, color.g, color.b], to + COLOR);
      spheres.set(old.subarray(from + RING_SIZE, from + VERSION_1_SPHERE_SIZE), to + VELOCITY);
    }
    return { spheres, settled, carrier: 0, bounds };
  });
  return { ...makeStrand(id, color, null, pieces, feed), resting, bounds };
}
