import {
  checkBetween,
  checkBoolean,
  checkInteger,
  checkObject,
  fieldOf,
  itemOf,
  type Name,
  readArray,
  readNumber,
  readObject,
  readString,
  wrongValue,
} from "../_internal/check.ts";
import { poseAt } from "./_input/pose.ts";
import { advanceKeyboard } from "./_keyboard/advance.ts";
import { characterAt, withText } from "./_keyboard/edit.ts";
import { checkSize, LONGEST } from "./_numbers.ts";
import { readBacking } from "./_tree/backing.ts";
import { stepGroup } from "./_tree/step.ts";
import type { Keyboard, KeyboardKey } from "./_tree/types.ts";
import { createButtonFace } from "./button.ts";
import type { WidgetFaceOptions } from "./face.ts";
import type { WidgetEvent, WidgetInput, WidgetStep } from "./input.ts";

export type { Keyboard, KeyboardKey };

const MOST_ROWS = 32;
const MOST_KEYS_IN_A_ROW = 128;
const LONGEST_TEXT = 1e6;

/** One key of a keyboard's row, or a gap. */
export interface KeyOptions {
  /**
   * The key's name, which no other key may have. `"Backspace"`, `"Delete"`, `"ArrowLeft"`, `"ArrowRight"`, `"Home"`,
   * `"End"` and `"Shift"` edit. Leave it out for a gap.
   */
  readonly key?: string;
  /**
   * What it types.
   * @default {its name if that is one character, a space for "Space", and otherwise nothing}
   */
  readonly text?: string;
  /**
   * What it types while shifted.
   * @default {its text in upper case}
   */
  readonly shifted?: string;
  /**
   * Its width in keys, from 0.1 to 100.
   * @default {1}
   */
  readonly width?: number;
}

/** Options for {@linkcode createKeyboard}. Those of a face apply to each of its keys. */
export interface KeyboardOptions extends WidgetFaceOptions {
  /**
   * Up to 32 rows from the top down, each centred, of up to 128 keys or their names.
   * @default {a US layout, with Shift, Backspace, Enter, Space and two arrows}
   */
  readonly rows?: readonly (readonly (string | KeyOptions)[])[];
  /**
   * The size of an ordinary key along x, in metres.
   * @default {0.028}
   */
  readonly keyWidth?: number;
  /**
   * The size of every key along y, in metres.
   * @default {keyWidth}
   */
  readonly keyHeight?: number;
  /**
   * Metres between keys.
   * @default {0.004}
   */
  readonly gap?: number;
  /**
   * The first text.
   * @default {""}
   */
  readonly value?: string;
  /**
   * The longest that typing makes the text, in UTF-16 code units, up to 1e6.
   * @default {1e6}
   */
  readonly maxLength?: number;
  /**
   * Whether a pointer plays each key that it slides onto, and fingers of one hand play together, as on a piano.
   * @default {false}
   */
  readonly slide?: boolean;
}

function usLayout(): (string | KeyOptions)[][] {
  const pairs = (text: string) => text.split(" ").map(([key, shifted]) => ({ key, shifted }));
  return [
    [...pairs("`~ 1! 2@ 3# 4$ 5% 6^ 7& 8* 9( 0) -_ =+"), { key: "Backspace", width: 1.5 }],
    [{ width: 1.5 }, ..."qwertyuiop", ...pairs("[{ ]} \\|")],
    [{ width: 1.75 }, ..."asdfghjkl", ...pairs(";: '\""), { key: "Enter", width: 1.75 }],
    [{ key: "Shift", width: 2.25 }, ..."zxcvbnm", ...pairs(",< .> /?"), { width: 2.25 }],
    [{ width: 4.25 }, { key: "Space", width: 6 }, { width: 2.25 }, "ArrowLeft", "ArrowRight"],
  ];
}

/**
 * Creates a keyboard, for typing or for playing. It has a backing, so nothing passes between its keys.
 *
 * @example A keypad for a code of four digits
 * ```ts
 * import { createKeyboard } from "@playstd/kit/widgets";
 * import { assertEquals } from "@std/assert";
 *
 * const rows = [[..."123"], [..."456"], [..."789"], ["Backspace", "0", "Enter"]];
 * const keypad = createKeyboard({ rows, maxLength: 4 });
 * assertEquals(keypad.items.length, 12);
 * ```
 */
export function createKeyboard(options: KeyboardOptions = {}): Keyboard {
  const action = "create keyboard";
  checkObject(action, { options });
  const { rows = usLayout(), keyWidth = 0.028, gap = 0.004, value = "", maxLength = LONGEST_TEXT, slide = false } =
    options;
  const { keyHeight = keyWidth } = options;
  checkSize(action, { keyWidth, keyHeight });
  checkBetween(action, { gap }, 0, LONGEST);
  checkInteger(action, { maxLength }, 0, LONGEST_TEXT);
  checkBoolean(action, { slide });

  const items: KeyboardKey[] = [], names = new Set<string>(), pitch = keyWidth + gap;
  for (const [index, row] of readArray(action, "rows", rows, MOST_ROWS).entries()) {
    const name = itemOf("rows", index), y = ((rows.length - 1) / 2 - index) * (keyHeight + gap);
    const keys = Array.from(
      readArray(action, name, row, MOST_KEYS_IN_A_ROW),
      (key, i) => readKey(action, itemOf(name, i), key),
    );
    let left = -keys.reduce((sum, { width }) => sum + width, 0) * pitch / 2;
    for (const { key, text, shifted, width } of keys) {
      const span = width * pitch, pose = poseAt(left + span / 2, y, 0);
      left += span;
      if (key === undefined) continue;
      if (names.has(key)) throw wrongValue(action, "each key's name", "unique", key);
      names.add(key);
      const face = createButtonFace(action, { ...options, width: Math.max(span - gap, span / 2), height: keyHeight });
      items.push({ id: key, widget: { kind: "button", ...face }, pose, text, shifted });
    }
  }
  if (items.length === 0) throw wrongValue(action, "the number of keys", "at least 1", 0);
  const backing = readBacking(action, true, items, options);
  const empty = {
    version: 1,
    kind: "keyboard",
    value: "",
    caret: 0,
    shift: "off",
    repeating: null,
    repeatIn: 0,
  } as const;
  return withText(action, "value", { ...empty, maxLength, slide, items, backing }, value);
}

function readKey(
  action: string,
  name: Name,
  given: string | KeyOptions,
): Required<Omit<KeyOptions, "key">> & KeyOptions {
  const options: KeyOptions = typeof given === "string" ? { key: given } : readObject(action, name, given);
  const read = (field: "key" | "text" | "shifted") =>
    options[field] === undefined ? undefined : readString(action, fieldOf(name, field), options[field]);
  const key = read("key"),
    isCharacter = key !== undefined && (key.length === 1 || characterAt(key, 0)[1] === key.length);
  const text = read("text") ?? (isCharacter ? key : key === "Space" ? " " : ""), { width = 1 } = options;
  return {
    key,
    text,
    shifted: read("shifted") ?? text.toUpperCase(),
    width: readNumber(action, fieldOf(name, "width"), width, 0.1, 100),
  };
}

/**
 * Moves a keyboard on by one frame. Presses name their `key`, and a `"change"` with the new text follows each edit.
 * A key with no text, such as `"Enter"`, only reports its press.
 *
 * @example Typing with a ray
 * ```ts
 * import { createKeyboard, stepKeyboard } from "@playstd/kit/widgets";
 * import { assertEquals } from "@std/assert";
 *
 * let keyboard = createKeyboard();
 * for (const key of ["Shift", "h", "i"]) {
 *   const { x, y } = keyboard.items.find(({ id }) => id === key)!.pose.position;
 *   for (const pressed of [false, true, false]) {
 *     const ray = { id: "mouse", origin: { x, y, z: 1 }, direction: { x: 0, y: 0, z: -1 }, pressed };
 *     keyboard = stepKeyboard(keyboard, { pointers: [ray], dt: 1 / 60 }).state;
 *   }
 * }
 * assertEquals(keyboard.value, "Hi");
 * ```
 */
export function stepKeyboard<const Feedback = false>(
  state: Keyboard,
  input: WidgetInput<Feedback>,
): WidgetStep<Keyboard, WidgetEvent<string>, Feedback> {
  return stepGroup("step keyboard", "keyboard", state, input, advanceKeyboard);
}
