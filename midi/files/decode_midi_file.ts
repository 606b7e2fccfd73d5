import { isTypedArray } from "../../_internal/typed_arrays.ts";
import { checkBytes } from "../_wire.ts";
import { brokenFile, decodeTrack } from "./_decode_track.ts";
import { copyBytes, END_OF_TRACK, META } from "./_meta.ts";
import type { MidiDivision, MidiFile, MidiFileChunk, MidiFileEvent } from "./file_types.ts";

/** A chunk starts with four letters and four bytes of length. */
const CHUNK_HEAD = 8;
/** The format, the count of tracks and the division, of two bytes each. */
const HEADER_LENGTH = 6;
/** Files from old Macs may start with so many bytes about the file. */
const MACBINARY_HEAD = 128;

/**
 * Reads a Standard MIDI File of type 0, 1 or 2, also inside a RIFF wrapper. It takes files as they are found: with
 * unknown chunks, running status across meta events, no end of track, or bytes after the end. For one that is broken
 * it throws a `RangeError` that gives the track, from 0, and the offset in the file.
 *
 * @example A quarter note of middle C
 * ```ts
 * import { decodeMidiFile } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const header = [0x4d, 0x54, 0x68, 0x64, 0, 0, 0, 6, 0, 0, 0, 1, 0, 96];
 * const track = [0x4d, 0x54, 0x72, 0x6b, 0, 0, 0, 11, 0, 0x90, 60, 100, 96, 60, 0, 0, 0xff, 0x2f, 0];
 * assertEquals(decodeMidiFile(Uint8Array.of(...header, ...track)), {
 *   format: 0,
 *   division: { ticksPerBeat: 96 },
 *   tracks: [[
 *     { tick: 0, type: "noteOn", channel: 1, note: 60, velocity: 100 },
 *     { tick: 96, type: "noteOn", channel: 1, note: 60, velocity: 0 },
 *     { tick: 96, type: "endOfTrack" },
 *   ]],
 * });
 * ```
 */
export function decodeMidiFile(bytes: Uint8Array | ArrayBuffer | readonly number[]): MidiFile {
  const { data, start } = unwrap(readBytes(bytes));
  const headerLength = numberAt(data, start + 4, 4), body = start + CHUNK_HEAD;
  if (body + Math.max(headerLength, HEADER_LENGTH) > data.length || headerLength < HEADER_LENGTH) {
    const problem = `claims ${headerLength} bytes; it needs 6, and ${Math.max(data.length - body, 0)} are left`;
    throw brokenFile("the header", start + 4, problem);
  }
  const format = numberAt(data, body, 2);
  if (format > 2) throw brokenFile("the header", body, `gives the format ${format}, and only 0, 1 and 2 exist`);
  const division = readDivision(data, body + 4);
  const { tracks, chunks } = readChunks(data, body + headerLength, numberAt(data, body + 2, 2));
  return {
    // Several tracks that claim to be type 0 are meant to play together.
    format: format === 0 && tracks.length > 1 ? 1 : format as MidiFile["format"],
    division,
    tracks,
    ...chunks.length > 0 && { chunks },
    ...headerLength > HEADER_LENGTH &&
      { headerData: copyBytes(data.subarray(body + HEADER_LENGTH, body + headerLength)) },
  };
}

function readBytes(bytes: Uint8Array | ArrayBuffer | readonly number[]): Uint8Array {
  if (isTypedArray(bytes, "Uint8Array")) return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  if (Object.prototype.toString.call(bytes) === "[object ArrayBuffer]") return new Uint8Array(bytes as ArrayBuffer);
  checkBytes("decode MIDI file", "bytes", bytes, 0xff);
  return Uint8Array.from(bytes as number[]);
}

function idAt(data: Uint8Array, at: number): string {
  return String.fromCharCode(data[at], data[at + 1], data[at + 2], data[at + 3]);
}

/** A number whose highest byte comes first. Bytes past the end count as 0. */
function numberAt(data: Uint8Array, at: number, size: number): number {
  let value = 0;
  for (let i = 0; i < size; i++) value = 256 * value + (data[at + i] ?? 0);
  return value;
}

/** Finds where the header starts, and cuts off what a wrapper puts after the file. */
function unwrap(data: Uint8Array): { data: Uint8Array; start: number } {
  if (idAt(data, 0) === "RIFF" && idAt(data, 8) === "RMID") {
    // RIFF's lengths have their lowest byte first, and its chunks are padded to an even length.
    const view = new DataView(data.buffer, data.byteOffset, data.length);
    for (let at = 12; at + CHUNK_HEAD <= data.length;) {
      const start = at + CHUNK_HEAD, length = view.getUint32(at + 4, true);
      if (idAt(data, at) === "data" && idAt(data, start) === "MThd") {
        return { data: data.subarray(0, start + length), start };
      }
      at = start + length + length % 2;
    }
    throw brokenFile("the RIFF wrapper", 12, "holds no MIDI data");
  }
  const start = [0, MACBINARY_HEAD].find((at) => idAt(data, at) === "MThd");
  if (start !== undefined) return { data, start };
  const found = data.length === 0
    ? "it is empty"
    : `it starts with ${JSON.stringify(idAt(data, 0).slice(0, data.length))}`;
  throw brokenFile("the header", 0, `is missing: a MIDI file starts with "MThd", and ${found}`);
}

function readDivision(data: Uint8Array, at: number): MidiDivision {
  const ticksPerBeat = numberAt(data, at, 2), frames = 256 - data[at], ticksPerFrame = data[at + 1];
  if (ticksPerBeat > 0 && ticksPerBeat < 0x8000) return { ticksPerBeat };
  if ([24, 25, 29, 30].includes(frames) && ticksPerFrame > 0) {
    return { framesPerSecond: frames === 29 ? 29.97 : frames, ticksPerFrame };
  }
  throw brokenFile(
    "the header",
    at,
    `gives the division 0x${ticksPerBeat.toString(16)}, which makes no length of a tick`,
  );
}

function readChunks(
  data: Uint8Array,
  at: number,
  count: number,
): { tracks: MidiFileEvent[][]; chunks: MidiFileChunk[] } {
  const tracks: MidiFileEvent[][] = [], chunks: MidiFileChunk[] = [];
  for (;;) {
    const id = idAt(data, at), start = at + CHUNK_HEAD, length = numberAt(data, at + 4, 4), left = data.length - start;
    const isWanted = tracks.length < count, place = `track ${tracks.length}`;
    if (isWanted && id === "MTrk" && left >= 0) {
      if (length > left && !isNearlyAllThere(data, length - left)) {
        throw brokenFile(place, at + 4, `claims ${length} bytes, and only ${left} are left`);
      }
      tracks.push(decodeTrack(data, tracks.length, start, start + Math.min(length, left)));
    } else if (length <= left && /^[ -~]{4}$/.test(id)) {
      chunks.push({ id, data: copyBytes(data.subarray(start, start + length)), position: tracks.length });
    } else if (isWanted) {
      const problem = left < 0 ? "the file ends" : `there is no chunk, but ${JSON.stringify(id)}`;
      throw brokenFile(place, Math.min(at, data.length), `is missing: the header promises ${count}, and ${problem}`);
    } else return { tracks, chunks };
    at = start + length;
  }
}

/** Some writers count a last track's own head in its length, and some files have lost the 0 that ends them. */
function isNearlyAllThere(data: Uint8Array, missing: number): boolean {
  const end = data.at(-1) === 0 ? data.length - 1 : data.length;
  return missing <= CHUNK_HEAD && data[end - 2] === META && data[end - 1] === END_OF_TRACK;
}
