import { borrowVec3, checkObject, itemOf, readArray, readNumber, readVersion, wrongValue } from "../_internal/check.ts";
import type { Stepped, Vec3 } from "../_internal/types.ts";
import { cellOf, offsetInCell, sideOf } from "./_grid.ts";
import { LONGEST, POCKET_SIZE, positionOf, SHORTEST } from "./_options.ts";
import type { DustCamera } from "./types.ts";

/** Options for {@linkcode createDustPockets}. */
export interface DustPocketsOptions {
  /**
   * The side of a pocket, in metres.
   * @default {40}
   */
  readonly pocketSize?: number;
  /**
   * How many metres the camera may stray out of its cell before the pockets change: at most a quarter of `pocketSize`.
   * It is taken off the fade radius.
   * @default {pocketSize / 20}
   */
  readonly margin?: number;
}

/** Which pockets an engine holds. It survives JSON and `structuredClone`. */
export interface DustPockets {
  /** The format of this state. */
  readonly version: 1;
  /** The side of a pocket, in metres. */
  readonly pocketSize: number;
  /** How many metres the camera may stray out of its cell. */
  readonly margin: number;
  /** The distance in metres by which specks must have faded, for none to pop into view. */
  readonly fadeRadius: number;
  /** The grid index of the pocket in each of the eight slots. It is empty until the first step. */
  readonly pockets: readonly Vec3[];
}

/** Input for {@linkcode stepDustPockets}. */
export interface DustPocketsInput {
  /** Where the camera is now. */
  readonly camera: DustCamera;
}

/** A pocket to drop or to fill. All of a step's removals come before its additions. */
export interface DustPocketEvent {
  /** Which of the two. */
  readonly type: "remove" | "add";
  /** Its grid index. */
  readonly pocket: Vec3;
  /** From 0 to 7. An added pocket takes the slot of a removed one, so eight buffers serve for ever. */
  readonly slot: number;
}

/**
 * Starts to track pockets, for an engine that keeps a buffer for each and uploads only when one changes.
 *
 * @example The margin comes off the fade radius
 * ```ts
 * import { createDustPockets } from "@playstd/kit/dust";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(createDustPockets({ pocketSize: 40, margin: 3 }).fadeRadius, 17);
 * ```
 */
export function createDustPockets(options: DustPocketsOptions = {}): DustPockets {
  const action = "create dust pockets";
  checkObject(action, { options });
  const { pocketSize = POCKET_SIZE } = options;
  readNumber(action, "pocketSize", pocketSize, SHORTEST, LONGEST);
  const { margin = pocketSize / 20 } = options;
  readNumber(action, "margin", margin, 0, pocketSize / 4);
  return { version: 1, pocketSize, margin, fadeRadius: pocketSize / 2 - margin, pockets: [] };
}

/** The reader of a `DustPockets` state: checks it, and returns it in today's format. */
function readDustPockets(action: string, state: DustPockets): DustPockets {
  readVersion(action, "state", state);
  const pocketSize = readNumber(action, "state.pocketSize", state.pocketSize, SHORTEST, LONGEST);
  readNumber(action, "state.margin", state.margin, 0, pocketSize / 4);
  readNumber(action, "state.fadeRadius", state.fadeRadius, 0, pocketSize / 2);
  const { length } = readArray(action, "state.pockets", state.pockets);
  if (length !== 0 && length !== 8) throw wrongValue(action, "state.pockets.length", "0 or 8", length);
  for (let slot = 0; slot < length; slot++) borrowVec3(action, itemOf("state.pockets", slot), state.pockets[slot]);
  return state;
}

/** The cell to hold on one axis: the one held so far, while the camera is within the margin of it. */
function chooseCell({ pockets, pocketSize, margin }: DustPockets, eye: Vec3, axis: keyof Vec3): number {
  const cell = cellOf(eye[axis], pocketSize);
  if (pockets.length === 0) return cell;
  // The first and the last slot differ on every axis.
  const held = Math.min(pockets[0][axis], pockets[7][axis]);
  const offset = (cell - held) * pocketSize + offsetInCell(eye[axis], pocketSize);
  return offset >= -margin && offset <= pocketSize + margin ? held : cell;
}

/**
 * Says which pockets to remove and which to add after the camera has moved, by any distance. With no change, the state
 * is the same object.
 *
 * @example Wobbling on a border changes nothing
 * ```ts
 * import { createDustPockets, stepDustPockets } from "@playstd/kit/dust";
 * import { assertEquals } from "@std/assert";
 *
 * let pockets = createDustPockets({ pocketSize: 40, margin: 2 });
 * const counts = [39, 41, 39, 43].map((x) => {
 *   const { state, events } = stepDustPockets(pockets, { camera: { x, y: 0, z: 0 } });
 *   pockets = state;
 *   return events.filter(({ type }) => type === "add").length;
 * });
 * assertEquals(counts, [8, 0, 0, 4]);
 * ```
 */
export function stepDustPockets(state: DustPockets, input: DustPocketsInput): Stepped<DustPockets, DustPocketEvent> {
  const action = "step dust pockets";
  readDustPockets(action, state);
  checkObject(action, { input });
  const eye = positionOf(action, input.camera, state);
  const x = chooseCell(state, eye, "x"), y = chooseCell(state, eye, "y"), z = chooseCell(state, eye, "z");
  const removed: DustPocketEvent[] = [], added: DustPocketEvent[] = [];
  const pockets = Array.from({ length: 8 }, (_, slot) => {
    const old = state.pockets.at(slot);
    const pocket = { x: x + sideOf(x, slot), y: y + sideOf(y, slot >> 1), z: z + sideOf(z, slot >> 2) };
    if (old?.x === pocket.x && old.y === pocket.y && old.z === pocket.z) return old;
    if (old) removed.push({ type: "remove", pocket: old, slot });
    added.push({ type: "add", pocket, slot });
    return pocket;
  });
  return { state: added.length === 0 ? state : { ...state, pockets }, events: [...removed, ...added] };
}
