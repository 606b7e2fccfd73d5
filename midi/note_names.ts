// Between note numbers and their names.

import { checkBoolean, checkInteger, checkObject, wrongType, wrongValue } from "../_internal/check.ts";
import { MAX_DATA } from "./_wire.ts";

/** Options for {@linkcode nameToNote}. */
export interface NameToNoteOptions {
  /**
   * The octave of note 60, from 3 to 5. Yamaha and Ableton call it C3.
   * @default {4}
   */
  readonly middleOctave?: number;
}

/** Options for {@linkcode noteToName}. */
export interface NoteToNameOptions extends NameToNoteOptions {
  /**
   * Whether black keys are named by flats, and not by sharps.
   * @default {false}
   */
  readonly flats?: boolean;
}

const MIDDLE_C = 60;
/** The letter at each semitone of an octave, with a gap for each black key. */
const LETTERS = "C D EF G A B";
const NOTE_NAME = /^([A-Ga-g])([#♯]{0,2}|[b♭]{0,2})(-?\d{1,2})$/;

function readMiddleOctave(action: string, options: NameToNoteOptions): number {
  checkObject(action, { options });
  const { middleOctave = 4 } = options;
  checkInteger(action, { middleOctave }, 3, 5);
  return middleOctave;
}

/**
 * Names a note, such as `"C#4"`.
 *
 * @example Sharps and flats
 * ```ts
 * import { noteToName } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(noteToName(61), "C#4");
 * assertEquals(noteToName(61, { flats: true, middleOctave: 3 }), "Db3");
 * ```
 */
export function noteToName(note: number, options: NoteToNameOptions = {}): string {
  checkInteger("name note", { note }, 0, MAX_DATA);
  const octave = readMiddleOctave("name note", options) + Math.floor((note - MIDDLE_C) / 12);
  const { flats = false } = options;
  checkBoolean("name note", { flats });
  const semitone = note % 12;
  if (LETTERS[semitone] !== " ") return `${LETTERS[semitone]}${octave}`;
  return flats ? `${LETTERS[semitone + 1]}b${octave}` : `${LETTERS[semitone - 1]}#${octave}`;
}

/**
 * Returns the note of a name: a letter in either case, up to two sharps (`#`, `♯`) or flats (`b`, `♭`), and an octave.
 *
 * @example Concert pitch, and the lowest note
 * ```ts
 * import { nameToNote } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals([nameToNote("A4"), nameToNote("C-1")], [69, 0]);
 * ```
 */
export function nameToNote(name: string, options: NameToNoteOptions = {}): number {
  const action = "read note name";
  if (typeof name !== "string") throw wrongType(action, "name", "a string", name);
  const middleOctave = readMiddleOctave(action, options);
  const match = NOTE_NAME.exec(name);
  if (!match) throw wrongValue(action, "name", 'like "C4", "F#2" or "Bb-1"', name);
  const [, letter, accidentals, octave] = match;
  const shift = /[#♯]/.test(accidentals) ? accidentals.length : -accidentals.length;
  const note = MIDDLE_C + 12 * (Number(octave) - middleOctave) + LETTERS.indexOf(letter.toUpperCase()) + shift;
  if (note >= 0 && note <= MAX_DATA) return note;
  const range = `from ${noteToName(0, { middleOctave })} to ${noteToName(MAX_DATA, { middleOctave })}`;
  throw wrongValue(action, "name", range, name);
}
