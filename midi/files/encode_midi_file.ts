import { checkBoolean, readObject, wrongValue } from "../../_internal/check.ts";
import { MAX_DATA, SYSEX_END, SYSEX_START } from "../_wire.ts";
import { encodeMidi } from "../encode_midi.ts";
import type { MidiMessage } from "../messages.ts";
import { encodeMeta, END_OF_TRACK, LARGEST_QUANTITY, META } from "./_meta.ts";
import { isMeta, readFile } from "./_read_file.ts";
import type { MidiDivision, MidiFile, MidiFileEvent } from "./file_types.ts";

/** Options for {@linkcode encodeMidiFile}. */
export interface EncodeMidiFileOptions {
  /**
   * Whether to leave out a status byte that repeats, as most files do.
   * @default {true}
   */
  readonly runningStatus?: boolean;
}

/** Bytes as they are written, in a buffer that doubles when it is full. */
interface Writer {
  bytes: Uint8Array<ArrayBuffer>;
  length: number;
  /** The status that need not be written again, or 0. */
  status: number;
  readonly runningStatus: boolean;
}

const ACTION = "encode MIDI file";

/**
 * Writes a Standard MIDI File. A track's events may be in any order of `tick`, and it is given one `"endOfTrack"`, at
 * its last tick. Decoding the result gives back all that {@linkcode decodeMidiFile} gave.
 *
 * @example A note at 60 beats a minute
 * ```ts
 * import { decodeMidiFile, encodeMidiFile, getMidiNotes } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const bytes = encodeMidiFile({
 *   format: 0,
 *   division: { ticksPerBeat: 480 },
 *   tracks: [[
 *     { tick: 0, type: "tempo", microsecondsPerBeat: 1_000_000 },
 *     { tick: 480, type: "noteOn", channel: 1, note: 60, velocity: 127 },
 *     { tick: 720, type: "noteOff", channel: 1, note: 60, velocity: 0 },
 *   ]],
 * });
 * assertEquals(getMidiNotes(decodeMidiFile(bytes)), [{ note: 60, channel: 1, velocity: 1, time: 1, duration: 0.5 }]);
 * ```
 */
export function encodeMidiFile(file: MidiFile, options: EncodeMidiFileOptions = {}): Uint8Array<ArrayBuffer> {
  const { format, division, tracks, chunks = [], headerData = [] } = readFile(ACTION, file);
  const { runningStatus = true } = readObject(ACTION, "options", options);
  checkBoolean(ACTION, { runningStatus });

  const writer: Writer = { bytes: new Uint8Array(1024), length: 0, status: 0, runningStatus };
  const header = [0, format, tracks.length >> 8, tracks.length & 0xff, ...encodeDivision(division), ...headerData];
  writeChunk(writer, "MThd", () => writeAll(writer, header));
  const parts = [
    ...chunks.map(({ id, data, position }) => ({ id, position, write: () => writeAll(writer, data) })),
    ...tracks.map((track, position) => ({ id: "MTrk", position, write: () => writeTrack(writer, track, position) })),
  ];
  for (const { id, write } of parts.sort((a, b) => a.position - b.position)) writeChunk(writer, id, write);
  return writer.bytes.slice(0, writer.length);
}

function encodeDivision(division: MidiDivision): number[] {
  if ("ticksPerBeat" in division) return [division.ticksPerBeat >> 8, division.ticksPerBeat & 0xff];
  return [256 - Math.floor(division.framesPerSecond), division.ticksPerFrame];
}

function write(writer: Writer, byte: number): void {
  if (writer.length === writer.bytes.length) {
    const larger = new Uint8Array(2 * writer.length);
    larger.set(writer.bytes);
    writer.bytes = larger;
  }
  writer.bytes[writer.length++] = byte;
}

function writeAll(writer: Writer, bytes: ArrayLike<number>): void {
  for (let i = 0; i < bytes.length; i++) write(writer, bytes[i]);
}

function writeQuantity(writer: Writer, value: number): void {
  for (let shift = 21; shift > 0; shift -= 7) if (value >> shift > 0) write(writer, 0x80 | value >> shift & MAX_DATA);
  write(writer, value & MAX_DATA);
}

function writeChunk(writer: Writer, id: string, writeBody: () => void): void {
  writeAll(writer, [...Array.from(id, (letter) => letter.charCodeAt(0)), 0, 0, 0, 0]);
  const start = writer.length;
  writeBody();
  new DataView(writer.bytes.buffer).setUint32(start - 4, writer.length - start);
}

function writeTrack(writer: Writer, track: readonly MidiFileEvent[], index: number): void {
  let last = 0;
  const writeDelta = (tick: number): void => {
    if (tick - last > LARGEST_QUANTITY) {
      const name = `the gap before tick ${tick} of file.tracks[${index}]`;
      throw wrongValue(ACTION, name, `at most ${LARGEST_QUANTITY} ticks`, tick - last);
    }
    writeQuantity(writer, tick - last);
    last = tick;
  };
  for (const event of track) {
    if (event.type === "endOfTrack") continue;
    writeDelta(event.tick);
    writeEvent(writer, event);
  }
  writeDelta(track.at(-1)?.tick ?? 0);
  writeCounted(writer, [META, END_OF_TRACK], []);
}

function writeEvent(writer: Writer, event: MidiFileEvent): void {
  switch (event.type) {
    case "noteOff":
      return writeMessage(writer, 0x80, event.channel, event.note, event.velocity);
    case "noteOn":
      return writeMessage(writer, 0x90, event.channel, event.note, event.velocity);
    case "keyPressure":
      return writeMessage(writer, 0xa0, event.channel, event.note, event.pressure);
    case "controlChange":
      return writeMessage(writer, 0xb0, event.channel, event.controller, event.value);
    case "programChange":
      return writeMessage(writer, 0xc0, event.channel, event.program);
    case "channelPressure":
      return writeMessage(writer, 0xd0, event.channel, event.pressure);
    case "pitchBend":
      return writeMessage(writer, 0xe0, event.channel, event.value & MAX_DATA, event.value >> 7);
    case "sysex":
      return writeCounted(writer, [SYSEX_START], [...event.data, SYSEX_END]);
    case "sysexStart":
    case "escape":
      return writeCounted(writer, [event.type === "escape" ? SYSEX_END : SYSEX_START], event.data);
  }
  // A file has no form of its own for a clock or a song position, so these go in an escape.
  if (!isMeta(event)) return writeCounted(writer, [SYSEX_END], encodeMidi([event as MidiMessage]));
  const [metaType, data] = encodeMeta(ACTION, "event", event);
  writeCounted(writer, [META, metaType], data);
}

function writeMessage(writer: Writer, kind: number, channel: number, first: number, second?: number): void {
  const status = kind + channel - 1;
  if (status !== writer.status) write(writer, status);
  if (writer.runningStatus) writer.status = status;
  write(writer, first);
  if (second !== undefined) write(writer, second);
}

/** Writes an event whose data comes after its length. Each such event ends running status. */
function writeCounted(writer: Writer, head: readonly number[], data: ArrayLike<number>): void {
  writeAll(writer, head);
  writeQuantity(writer, data.length);
  writeAll(writer, data);
  writer.status = 0;
}
