// Between a profile's pads and their notes.

import { checkInteger } from "../_internal/check.ts";
import { noteOf, padOf, readGrid, readPad } from "./_profile/grid.ts";
import { MAX_DATA } from "./_wire.ts";
import type { ControllerDescription, Pad } from "./profile_types.ts";

/**
 * Returns the note that a pad sends; in the first bank, if the pad names none.
 *
 * @example The top right pad of a Launchpad
 * ```ts
 * import { LAUNCHPAD_X, padToNote } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(padToNote(LAUNCHPAD_X, { row: 7, column: 7 }), 88);
 * ```
 */
export function padToNote(profile: ControllerDescription, pad: Pad): number {
  const grid = readGrid("find pad's note", profile);
  return noteOf(grid, { bank: 0, ...readPad("find pad's note", "pad", pad, grid) });
}

/**
 * Returns the pad that sends a note, if one does.
 *
 * @example A note of the second bank
 * ```ts
 * import { MIDI_FIGHTER_3D, noteToPad } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(noteToPad(MIDI_FIGHTER_3D, 57), { row: 1, column: 1, bank: 1 });
 * ```
 */
export function noteToPad(profile: ControllerDescription, note: number): Required<Pad> | undefined {
  const grid = readGrid("find note's pad", profile);
  checkInteger("find note's pad", { note }, 0, MAX_DATA);
  return padOf(grid, note);
}
