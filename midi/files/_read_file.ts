// The one place where a caller's file is checked.

import {
  fieldOf,
  itemOf,
  type Name,
  readArray,
  readChoice,
  readInteger,
  readObject,
  readString,
  wrongType,
  wrongValue,
} from "../../_internal/check.ts";
import { CHANNELS, checkBytes, checkMessage, fits, LAYOUTS, MAX_DATA } from "../_wire.ts";
import { encodeMeta, FRAME_RATES, LARGEST_QUANTITY, META_TYPES } from "./_meta.ts";
import type { MidiDivision, MidiFile, MidiFileEvent } from "./file_types.ts";

const MOST_TRACKS = 0xffff;
/** Far beyond any song, and still an exact number. */
const LAST_TICK = 2 ** 48;

/** Checks a file, and returns it with each track in order of tick. What was in order is not copied. */
export function readFile(action: string, file: MidiFile): MidiFile {
  const { format, division, tracks, chunks, headerData } = readObject(action, "file", file);
  if ("byteLength" in file) throw wrongType(action, "file", "what decodeMidiFile makes of the bytes", file);
  readChoice(action, "file.format", format, [0, 1, 2]);
  checkDivision(action, division);
  readArray(action, "file.tracks", tracks, MOST_TRACKS);
  if (format === 0 && tracks.length > 1) throw wrongValue(action, "file.format", "1 or 2 for several tracks", format);
  if (headerData !== undefined) checkBytes(action, "file.headerData", headerData, 0xff);
  if (chunks !== undefined) checkChunks(action, chunks, tracks.length);
  return { ...file, tracks: Array.from(tracks, (track, i) => readTrack(action, `file.tracks[${i}]`, track)) };
}

function checkDivision(action: string, division: MidiDivision): void {
  readObject(action, "file.division", division);
  if ("framesPerSecond" in division && !("ticksPerBeat" in division)) {
    readChoice(action, "file.division.framesPerSecond", division.framesPerSecond, FRAME_RATES);
    readInteger(action, "file.division.ticksPerFrame", division.ticksPerFrame, 1, 0xff);
  } else readInteger(action, "file.division.ticksPerBeat", division.ticksPerBeat, 1, 0x7fff);
}

function checkChunks(action: string, chunks: NonNullable<MidiFile["chunks"]>, trackCount: number): void {
  for (const [i, chunk] of readArray(action, "file.chunks", chunks).entries()) {
    const name = `file.chunks[${i}]`, { id, data, position } = readObject(action, name, chunk);
    if (!/^[ -~]{4}$/.test(readString(action, `${name}.id`, id))) {
      throw wrongValue(action, `${name}.id`, "four letters", id);
    }
    checkBytes(action, `${name}.data`, data, 0xff);
    // A track that the header does not count can only come after those that it does.
    if (readInteger(action, `${name}.position`, position, 0, MOST_TRACKS) < trackCount && id === "MTrk") {
      throw wrongValue(action, `${name}.id`, "another than a track's", id);
    }
  }
}

function readTrack(action: string, name: string, track: readonly MidiFileEvent[]): readonly MidiFileEvent[] {
  readArray(action, name, track);
  let isInOrder = true;
  for (let i = 0; i < track.length; i++) {
    if (!isGoodCommonEvent(track[i])) checkEvent(action, itemOf(name, i), track[i]);
    if (i > 0 && track[i].tick < track[i - 1].tick) isInOrder = false;
  }
  return isInOrder ? track : track.toSorted((a, b) => a.tick - b.tick);
}

/** Passes most of a file's events quickly. */
function isGoodCommonEvent(event: MidiFileEvent): boolean {
  const type = event?.type;
  if (type !== "noteOn" && type !== "noteOff" && type !== "controlChange") return false;
  const hasData = type === "controlChange"
    ? fits(event.controller, MAX_DATA) && fits(event.value, MAX_DATA)
    : fits(event.note, MAX_DATA) && fits(event.velocity, MAX_DATA);
  return hasData && fits(event.tick, 0x7fffffff) && typeof event.channel === "number" &&
    fits(event.channel - 1, CHANNELS - 1);
}

function checkEvent(action: string, name: Name, event: MidiFileEvent): void {
  readInteger(action, fieldOf(name, "tick"), readObject(action, name, event).tick, 0, LAST_TICK);
  if (event.type === "sysex" || event.type === "sysexStart" || event.type === "escape") {
    checkBytes(
      action,
      fieldOf(name, "data"),
      event.data,
      event.type === "sysex" ? MAX_DATA : 0xff,
      LARGEST_QUANTITY - 1,
    );
  } else if (isMeta(event)) encodeMeta(action, name, event);
  else if (typeof event.type === "string" && Object.hasOwn(LAYOUTS, event.type)) checkMessage(action, name, event);
  else {readChoice(action, fieldOf(name, "type"), event.type, [
      ...Object.keys(LAYOUTS),
      ...META_TYPES,
      "sysexStart",
      "escape",
    ]);}
}

export function isMeta(event: MidiFileEvent): event is MidiFileEvent & Parameters<typeof encodeMeta>[2] {
  return META_TYPES.includes(event.type);
}
