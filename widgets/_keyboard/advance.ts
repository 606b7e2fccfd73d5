// One step of a keyboard: its keys are pressed, they edit the text, and one that is held repeats.

import type { Stepped } from "../../_internal/types.ts";
import type { Context } from "../_input/context.ts";
import type { Keyboard } from "../_tree/types.ts";
import type { WidgetEvent } from "../input.ts";
import { applyKey, repeats } from "./edit.ts";
import { advanceKeys } from "./keys.ts";

/** Seconds before a held key first repeats, and between repeats. */
const REPEAT_DELAY = 0.5;
const REPEAT_PERIOD = 0.08;
/** A long frame does not wipe a whole text. */
const MOST_REPEATS = 16;

export function advanceKeyboard(keyboard: Keyboard, context: Context): Stepped<Keyboard, WidgetEvent<string>> {
  const keys = advanceKeys(keyboard, context), events: WidgetEvent<string>[] = [];
  let { state } = keys;
  const apply = (key: string): void => {
    const { value } = state;
    state = applyKey(state, key);
    if (state.value !== value) events.push({ type: "change", value: state.value });
  };

  // Inside a scroll panel a press may yet become a drag, so a key acts on release there, and does not repeat.
  const trigger = context.scrollable ? "release" : "press";
  let { repeating } = keyboard, repeatIn = keyboard.repeatIn - context.dt;
  for (const event of keys.events) {
    const key = event.key!;
    events.push(event);
    if (event.type === trigger) apply(key);
    if (event.type === "press") {
      [repeating, repeatIn] = [repeats(key) && !context.scrollable ? key : null, REPEAT_DELAY];
    } else if (key === repeating) repeating = null;
  }
  if (repeating === null) return { state: { ...state, repeating, repeatIn: 0 }, events };
  for (let count = 0; repeatIn <= 0 && count < MOST_REPEATS; count++, repeatIn += REPEAT_PERIOD) apply(repeating);
  return { state: { ...state, repeating, repeatIn: Math.max(repeatIn, 0) }, events };
}
