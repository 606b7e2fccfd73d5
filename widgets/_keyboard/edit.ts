// What each key does to a keyboard's text.

import { type Name, readString } from "../../_internal/check.ts";
import type { Keyboard } from "../_tree/types.ts";

const AFTER_SHIFT = { off: "once", once: "locked", locked: "off" } as const;

/** The keys that repeat while they are held. */
export function repeats(name: string): boolean {
  return name === "Backspace" || name === "Delete" || name === "ArrowLeft" || name === "ArrowRight";
}

/** The keyboard with a caller's text, and the caret at its end. */
export function withText(action: string, name: Name, keyboard: Keyboard, text: unknown): Keyboard {
  const value = readString(action, name, text);
  return { ...keyboard, value, caret: value.length };
}

/** Where the character at a code unit starts and ends. A character is what a reader sees as one, such as an emoji. */
export function characterAt(text: string, index: number): [start: number, end: number] {
  const found = new Intl.Segmenter().segment(text).containing(index);
  return found ? [found.index, found.index + found.segment.length] : [Math.max(0, index), Math.max(0, index)];
}

export function applyKey(keyboard: Keyboard, name: string): Keyboard {
  const { value, caret, shift } = keyboard;
  const replace = (start: number, end: number, text: string): Keyboard => ({
    ...keyboard,
    value: value.slice(0, start) + text + value.slice(end),
    caret: start + text.length,
  });
  switch (name) {
    case "Backspace":
      return replace(characterAt(value, caret - 1)[0], caret, "");
    case "Delete":
      return replace(caret, characterAt(value, caret)[1], "");
    case "ArrowLeft":
      return { ...keyboard, caret: characterAt(value, caret - 1)[0] };
    case "ArrowRight":
      return { ...keyboard, caret: characterAt(value, caret)[1] };
    case "Home":
      return { ...keyboard, caret: 0 };
    case "End":
      return { ...keyboard, caret: value.length };
    case "Shift":
      return { ...keyboard, shift: AFTER_SHIFT[shift] };
  }
  const key = keyboard.items.find(({ id }) => id === name)!, text = shift === "off" ? key.text : key.shifted;
  if (text === "" || value.length + text.length > keyboard.maxLength) return keyboard;
  return { ...replace(caret, caret, text), shift: shift === "once" ? "off" : shift };
}
