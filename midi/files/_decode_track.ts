// The events of one track, from its bytes. A length in the file is checked against the bytes that are there before it
// is used.

import { countDataBytes, MAX_DATA, SYSEX_END, SYSEX_START, typeOfStatus } from "../_wire.ts";
import { copyBytes, decodeMeta, END_OF_TRACK, META } from "./_meta.ts";
import type { MidiFileEvent } from "./file_types.ts";

/** A place in a track. The offsets count from the start of the file. */
interface Cursor {
  readonly bytes: Uint8Array;
  readonly track: number;
  readonly end: number;
  at: number;
}

/** The error for a file that cannot be read. */
export function brokenFile(place: string, offset: number, problem: string): RangeError {
  return new RangeError(`Cannot decode MIDI file: ${place}, at offset ${offset}, ${problem}`);
}

function brokenTrack({ track }: Cursor, offset: number, problem: string): RangeError {
  return brokenFile(`track ${track}`, offset, problem);
}

function cutShort(cursor: Cursor): RangeError {
  return brokenTrack(cursor, cursor.end, "ends in the middle of an event");
}

function notData(cursor: Cursor, start: number): RangeError {
  const offset = cursor.bytes[start] >= 0x80 ? start : start + 1;
  return brokenTrack(cursor, offset, `has ${toHex(cursor.bytes[offset])} where a data byte up to 0x7F belongs`);
}

function toHex(byte: number): string {
  return `0x${byte.toString(16).toUpperCase().padStart(2, "0")}`;
}

/** Reads up to the end-of-track event, and adds one if the bytes run out first. */
export function decodeTrack(bytes: Uint8Array, track: number, start: number, end: number): MidiFileEvent[] {
  const cursor: Cursor = { bytes, track, end, at: start };
  // A note takes at least three bytes, so the list seldom has to grow.
  const events: MidiFileEvent[] = new Array(Math.ceil((end - start) / 3) + 1);
  // Channel messages are nearly all of a file, so they are read here, with the place in a local variable.
  let at = start, tick = 0, status = 0, count = 0;
  while (at < end) {
    const delta = bytes[at];
    if (delta < 0x80) {
      tick += delta;
      at++;
    } else if (at + 1 < end && bytes[at + 1] < 0x80) {
      tick += (delta & 0x7f) << 7 | bytes[at + 1];
      at += 2;
    } else {
      cursor.at = at;
      tick += readQuantity(cursor);
      at = cursor.at;
    }
    if (at >= end) throw cutShort(cursor);

    const byte = bytes[at];
    if (byte >= 0xf0) {
      // By the standard these events end running status, but files go on using it after them.
      cursor.at = at;
      const event = readSystemEvent(cursor, tick);
      if (!event) break;
      events[count++] = event;
      at = cursor.at;
      continue;
    }
    if (byte >= 0x80) status = bytes[at++];
    else if (status === 0) throw brokenTrack(cursor, at, `has the data byte ${toHex(byte)} before any status byte`);

    const kind = status >> 4, channel = (status & 0x0f) + 1;
    if (kind <= 0x9) {
      if (at + 2 > end) throw cutShort(cursor);
      const note = bytes[at], velocity = bytes[at + 1];
      if ((note | velocity) >= 0x80) throw notData(cursor, at);
      events[count++] = { tick, type: kind === 0x8 ? "noteOff" : "noteOn", channel, note, velocity };
      at += 2;
      continue;
    }
    const size = kind === 0xc || kind === 0xd ? 1 : 2;
    if (at + size > end) throw cutShort(cursor);
    const first = bytes[at], last = bytes[at + size - 1];
    if ((first | last) >= 0x80) throw notData(cursor, at);
    at += size;
    events[count++] = toEvent(tick, kind, channel, first, last);
  }
  events[count++] = { tick, type: "endOfTrack" };
  events.length = count;
  return events;
}

/** A channel message that is no note. `kind` is the top of its status, and a lone data byte is `first` and `last`. */
function toEvent(tick: number, kind: number, channel: number, first: number, last: number): MidiFileEvent {
  if (kind === 0xb) return { tick, type: "controlChange", channel, controller: first, value: last };
  if (kind === 0xe) return { tick, type: "pitchBend", channel, value: last << 7 | first };
  if (kind === 0xd) return { tick, type: "channelPressure", channel, pressure: first };
  if (kind === 0xc) return { tick, type: "programChange", channel, program: first };
  return { tick, type: "keyPressure", channel, note: first, pressure: last };
}

/** A variable-length quantity: seven bits a byte, the highest first, with the top bit set in all bytes but the last. */
function readQuantity(cursor: Cursor): number {
  const start = cursor.at;
  for (let value = 0; cursor.at < start + 4;) {
    if (cursor.at >= cursor.end) throw cutShort(cursor);
    const byte = cursor.bytes[cursor.at++];
    value = value << 7 | byte & 0x7f;
    if (byte < 0x80) return value;
  }
  throw brokenTrack(cursor, start, "has a time or a length of more than four bytes");
}

/** Bytes that come after their count. */
function readCounted(cursor: Cursor): Uint8Array {
  const start = cursor.at, length = readQuantity(cursor), left = cursor.end - cursor.at;
  if (length > left) {
    throw brokenTrack(cursor, start, `has an event that claims ${length} bytes, and only ${left} are left`);
  }
  return cursor.bytes.subarray(cursor.at, cursor.at += length);
}

/** An event whose status is from `F0` up. The end of the track gives `undefined`. */
function readSystemEvent(cursor: Cursor, tick: number): MidiFileEvent | undefined {
  const { bytes } = cursor, start = cursor.at, status = bytes[cursor.at++];
  if (status === META) {
    if (cursor.at >= cursor.end) throw cutShort(cursor);
    const metaType = bytes[cursor.at++];
    return metaType === END_OF_TRACK ? undefined : decodeMeta(tick, metaType, readCounted(cursor));
  }
  if (status === SYSEX_END) return { tick, type: "escape", data: copyBytes(readCounted(cursor)) };
  if (status === SYSEX_START) {
    const data = copyBytes(readCounted(cursor));
    const isWhole = data.at(-1) === SYSEX_END && data.findIndex((byte) => byte > MAX_DATA) === data.length - 1;
    if (isWhole) data.pop();
    return { tick, type: isWhole ? "sysex" : "sysexStart", data };
  }
  // Simple recorders write a clock or a song position bare, where the standard wants it in an escape.
  const type = typeOfStatus(status);
  if (!type) throw brokenTrack(cursor, start, `has the status byte ${toHex(status)}, which MIDI does not define`);
  cursor.at += countDataBytes(type);
  if (cursor.at > cursor.end) throw cutShort(cursor);
  return { tick, type: "escape", data: copyBytes(bytes.subarray(start, cursor.at)) };
}
