// Checks a caller's frame of lights, and finds the light that each entry means.

import { fieldOf, readArray, readChoice, readNumber, readObject } from "../../_internal/check.ts";
import { listNotes, notesOf, readPad } from "../_profile/grid.ts";
import type { ButtonLight, PadLight } from "../light_types.ts";
import type { PadGrid } from "../profile_types.ts";
import { readColor } from "./colors.ts";
import type { Look } from "./light_messages.ts";

const EFFECTS = ["steady", "flash", "pulse"] as const;

/** The look of each light that the frame lists, by its place among the pads and then the buttons. */
export function readFrame(
  action: string,
  frame: readonly (PadLight | ButtonLight)[],
  grid: PadGrid,
  buttons: readonly string[],
): Look[] {
  readArray(action, "frame", frame);
  const notes = listNotes(grid), looks: Look[] = [];
  for (const [i, light] of frame.entries()) {
    const name = `frame[${i}]`;
    const places = "button" in readObject(action, name, light) && !("row" in light)
      ? [notes.length + findButton(action, name, light.button, buttons)]
      : notesOf(grid, readPad(action, name, light as PadLight, grid)).map((note) => notes.indexOf(note));
    const { brightness = 1, effect = "steady" } = light;
    const look = {
      brightness: readNumber(action, fieldOf(name, "brightness"), brightness, 0, 1),
      effect: readChoice(action, fieldOf(name, "effect"), effect, EFFECTS),
      color: readColor(action, `${name}.color`, light.color),
    };
    for (const place of places) looks[place] = look;
  }
  return looks;
}

function findButton(action: string, name: string, button: string, buttons: readonly string[]): number {
  if (buttons.length > 0) return buttons.indexOf(readChoice(action, fieldOf(name, "button"), button, buttons));
  throw new RangeError(`Cannot ${action}: ${name} names a button, and the profile has none with a light`);
}
