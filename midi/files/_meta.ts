// Meta events, to and from their bytes. One that could not be written again from its fields is kept as bytes.

import {
  fieldOf,
  type Name,
  readBoolean,
  readChoice,
  readInteger,
  readString,
  wrongValue,
} from "../../_internal/check.ts";
import { CHANNELS, checkBytes } from "../_wire.ts";
import { decodeUtf8 } from "./_utf8.ts";
import type { MidiFileEvent, MidiMetaEvent } from "./file_types.ts";

export const META = 0xff;
export const END_OF_TRACK = 0x2f;
/** The most that a length or a delta time can be: four bytes of seven bits. */
export const LARGEST_QUANTITY = 0x0fffffff;
export const FRAME_RATES = [24, 25, 29.97, 30];

const SEQUENCE_NUMBER = 0x00, CHANNEL_PREFIX = 0x20, PORT = 0x21, TEMPO = 0x51, SMPTE_OFFSET = 0x54;
const TIME_SIGNATURE = 0x58, KEY_SIGNATURE = 0x59;

/** The meta types 1 to 9. */
// deno-fmt-ignore
const TEXTS = [
  "text", "copyright", "trackName", "instrumentName", "lyric", "marker", "cuePoint", "programName", "deviceName",
] as const;
// deno-fmt-ignore
export const META_TYPES: readonly string[] = [
  "tempo", "timeSignature", "keySignature", ...TEXTS, "smpteOffset", "sequenceNumber", "channelPrefix", "port",
  "endOfTrack", "meta",
];

const DENOMINATORS = [1, 2, 4, 8, 16, 32, 64, 128];

export function decodeMeta(tick: number, metaType: number, data: Uint8Array): MidiFileEvent {
  const { length } = data, first = data[0], second = data[1];
  if (metaType >= 1 && metaType <= TEXTS.length) return decodeText(tick, TEXTS[metaType - 1], data);
  if (metaType === TEMPO && length === 3 && (first | second | data[2]) > 0) {
    return { tick, type: "tempo", microsecondsPerBeat: first << 16 | second << 8 | data[2] };
  }
  if (metaType === TIME_SIGNATURE && length === 4 && second < DENOMINATORS.length) {
    const denominator = DENOMINATORS[second];
    return {
      tick,
      type: "timeSignature",
      numerator: first,
      denominator,
      clocksPerClick: data[2],
      thirtySecondsPerBeat: data[3],
    };
  }
  const sharps = first << 24 >> 24;
  if (metaType === KEY_SIGNATURE && length === 2 && Math.abs(sharps) <= 7 && second <= 1) {
    return { tick, type: "keySignature", sharps, minor: second === 1 };
  }
  if (metaType === SMPTE_OFFSET && length === 5 && first < 0x80) {
    const [, minutes, seconds, frames, subframes] = data, framesPerSecond = FRAME_RATES[first >> 5];
    return { tick, type: "smpteOffset", framesPerSecond, hours: first & 0x1f, minutes, seconds, frames, subframes };
  }
  if (metaType === SEQUENCE_NUMBER && length === 2) {
    return { tick, type: "sequenceNumber", number: first << 8 | second };
  }
  if (metaType === CHANNEL_PREFIX && length === 1 && first < CHANNELS) {
    return { tick, type: "channelPrefix", channel: first + 1 };
  }
  if (metaType === PORT && length === 1) return { tick, type: "port", port: first };
  return { tick, type: "meta", metaType, data: copyBytes(data) };
}

/** The same as `Array.from`, which is many times slower on typed arrays. */
export function copyBytes(bytes: Uint8Array): number[] {
  const copy: number[] = [];
  for (let i = 0; i < bytes.length; i++) copy.push(bytes[i]);
  return copy;
}

function decodeText(tick: number, type: typeof TEXTS[number], data: Uint8Array): MidiFileEvent {
  const text = decodeUtf8(data);
  if (text !== undefined) return { tick, type, text };
  let latin1 = "";
  for (let i = 0; i < data.length; i++) latin1 += String.fromCharCode(data[i]);
  return { tick, type, text: latin1, encoding: "latin1" };
}

/** Checks a caller's meta event, and returns its type byte and its data. */
export function encodeMeta(
  action: string,
  name: Name,
  event: Exclude<MidiMetaEvent, { type: "sysexStart" | "escape" }>,
): [metaType: number, data: ArrayLike<number>] {
  const read = (field: string, min: number, max: number, fallback?: number): number =>
    readInteger(action, fieldOf(name, field), Reflect.get(event, field) ?? fallback, min, max);
  const choose = (field: string, choices: readonly number[]): number =>
    choices.indexOf(readChoice(action, fieldOf(name, field), Reflect.get(event, field), choices));
  switch (event.type) {
    case "tempo": {
      const length = read("microsecondsPerBeat", 1, 0xffffff);
      return [TEMPO, [length >> 16, length >> 8 & 0xff, length & 0xff]];
    }
    case "timeSignature":
      return [TIME_SIGNATURE, [
        read("numerator", 0, 0xff),
        choose("denominator", DENOMINATORS),
        read("clocksPerClick", 0, 0xff, 24),
        read("thirtySecondsPerBeat", 0, 0xff, 8),
      ]];
    case "keySignature":
      return [KEY_SIGNATURE, [read("sharps", -7, 7) & 0xff, +readBoolean(action, fieldOf(name, "minor"), event.minor)]];
    case "smpteOffset": {
      const rest = ["minutes", "seconds", "frames", "subframes"].map((field) => read(field, 0, 0xff));
      return [SMPTE_OFFSET, [choose("framesPerSecond", FRAME_RATES) << 5 | read("hours", 0, 0x1f), ...rest]];
    }
    case "sequenceNumber":
      return [SEQUENCE_NUMBER, [read("number", 0, 0xffff) >> 8, event.number & 0xff]];
    case "channelPrefix":
      return [CHANNEL_PREFIX, [read("channel", 1, CHANNELS) - 1]];
    case "port":
      return [PORT, [read("port", 0, 0xff)]];
    case "endOfTrack":
      return [END_OF_TRACK, []];
    case "meta":
      checkBytes(action, fieldOf(name, "data"), event.data, 0xff, LARGEST_QUANTITY);
      if (event.metaType !== END_OF_TRACK) return [read("metaType", 0, 0xff), event.data];
      throw wrongValue(action, fieldOf(name, "metaType"), 'another than that of "endOfTrack"', event.metaType);
    default:
      return [TEXTS.indexOf(event.type) + 1, encodeText(action, name, event)];
  }
}

/** Text that Latin-1 cannot hold, as after an edit, is written as UTF-8. */
function encodeText(action: string, name: Name, event: { text: string; encoding?: "latin1" }): ArrayLike<number> {
  const text = readString(action, fieldOf(name, "text"), event.text);
  if (event.encoding !== undefined) readChoice(action, fieldOf(name, "encoding"), event.encoding, ["latin1"]);
  const isLatin1 = event.encoding === "latin1" && !/[\u0100-\uffff]/.test(text);
  return isLatin1 ? Array.from(text, (letter) => letter.charCodeAt(0)) : new TextEncoder().encode(text);
}
