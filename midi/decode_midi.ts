// From the bytes on a MIDI cable to messages.

import { checkInteger, checkObject, readInteger, readVersion, wrongType, wrongValue } from "../_internal/check.ts";
import {
  checkBytes,
  countDataBytes,
  FIRST_REAL_TIME,
  FIRST_STATUS,
  LAYOUTS,
  LONGEST_SYSEX,
  SYSEX_START,
  typeOfStatus,
} from "./_wire.ts";
import type { MidiMessage } from "./messages.ts";

/** Options for {@linkcode createMidiDecoder}. */
export interface MidiDecoderOptions {
  /**
   * The most data bytes in a SysEx, up to 1,048,576. A longer one is dropped whole, and counted.
   * @default {65536}
   */
  readonly maxSysexLength?: number;
}

/** What a decoder remembers between reads. It survives JSON. */
export interface MidiDecoder {
  /** The format of this state. */
  readonly version: 1;
  /** The most data bytes in a SysEx. */
  readonly maxSysexLength: number;
  /** The status byte to which data bytes belong, or 0 while they belong to none. */
  readonly status: number;
  /** The data bytes of the unfinished message, a character each: unlike a list, a string grows without being copied. */
  readonly data: string;
  /** How many SysEx messages have been dropped for their length. */
  readonly droppedSysex: number;
}

/** What {@linkcode decodeMidi} returns. */
export interface DecodedMidi {
  /** The state to pass with the next bytes. */
  readonly state: MidiDecoder;
  /** The messages that these bytes completed, in order. */
  readonly messages: MidiMessage[];
}

interface Decoding {
  readonly maxSysexLength: number;
  status: number;
  data: string;
  droppedSysex: number;
  readonly messages: MidiMessage[];
}

const NO_STATUS = 0;

/**
 * Returns the state from which {@linkcode decodeMidi} starts. Each byte stream needs its own.
 *
 * @example A bound on SysEx
 * ```ts
 * import { createMidiDecoder, decodeMidi } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const { state, messages } = decodeMidi(createMidiDecoder({ maxSysexLength: 2 }), [0xf0, 1, 2, 3, 0xf7]);
 * assertEquals([messages, state.droppedSysex], [[], 1]);
 * ```
 */
export function createMidiDecoder(options: MidiDecoderOptions = {}): MidiDecoder {
  checkObject("create MIDI decoder", { options });
  const { maxSysexLength = 65536 } = options;
  checkInteger("create MIDI decoder", { maxSysexLength }, 0, LONGEST_SYSEX);
  return { version: 1, maxSysexLength, status: NO_STATUS, data: "", droppedSysex: 0 };
}

/**
 * Turns bytes into messages. It follows running status, takes real-time bytes anywhere, and skips bytes that belong to
 * no message, so any bytes decode. How a stream is split into reads never changes the result.
 *
 * @example A message split across two reads, then running status
 * ```ts
 * import { createMidiDecoder, decodeMidi } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const { state } = decodeMidi(createMidiDecoder(), [0x90, 60]);
 * assertEquals(decodeMidi(state, [100, 60, 0]).messages, [
 *   { type: "noteOn", channel: 1, note: 60, velocity: 100 },
 *   { type: "noteOff", channel: 1, note: 60, velocity: 0 },
 * ]);
 * ```
 */
export function decodeMidi(state: MidiDecoder, bytes: Uint8Array | readonly number[]): DecodedMidi {
  state = readDecoder("decode MIDI", state);
  checkBytes("decode MIDI", "bytes", bytes, 0xff);

  const decoding: Decoding = { ...state, messages: [] };
  for (const byte of bytes) {
    if (byte >= FIRST_REAL_TIME) takeRealTime(decoding, byte);
    else if (byte >= FIRST_STATUS) takeStatus(decoding, byte);
    else if (decoding.status === SYSEX_START) takeSysexData(decoding, byte);
    else if (decoding.status !== NO_STATUS) takeData(decoding, byte);
  }
  const { maxSysexLength, status, data, droppedSysex, messages } = decoding;
  return { state: { version: 1, maxSysexLength, status, data, droppedSysex }, messages };
}

function readDecoder(action: string, state: MidiDecoder): MidiDecoder {
  readVersion(action, "state", state);
  if (typeof state.data !== "string") throw wrongType(action, "state", "from createMidiDecoder()", state);
  readInteger(action, "state.maxSysexLength", state.maxSysexLength, 0, LONGEST_SYSEX);
  readInteger(action, "state.droppedSysex", state.droppedSysex, 0, Number.MAX_SAFE_INTEGER);
  const status = readInteger(action, "state.status", state.status, 0, FIRST_REAL_TIME - 1);
  if (status === NO_STATUS || typeOfStatus(status)) return state;
  throw wrongValue(action, "state.status", "0 or a status byte", status);
}

function takeRealTime(decoding: Decoding, status: number): void {
  const type = typeOfStatus(status);
  if (type) decoding.messages.push(unpack(type, status, 0));
}

function takeStatus(decoding: Decoding, status: number): void {
  // Any status byte ends a SysEx, not only F7.
  if (decoding.status === SYSEX_START) {
    decoding.messages.push({ type: "sysex", data: Array.from(decoding.data, (byte) => byte.charCodeAt(0)) });
  }
  const type = typeOfStatus(status);
  decoding.status = type ? status : NO_STATUS;
  decoding.data = "";
  if (type === "tuneRequest") finish(decoding, type);
}

function takeSysexData(decoding: Decoding, byte: number): void {
  decoding.data += String.fromCharCode(byte);
  if (decoding.data.length <= decoding.maxSysexLength) return;
  decoding.status = NO_STATUS;
  decoding.data = "";
  decoding.droppedSysex++;
}

function takeData(decoding: Decoding, byte: number): void {
  const type = typeOfStatus(decoding.status)!;
  decoding.data += String.fromCharCode(byte);
  if (decoding.data.length === countDataBytes(type)) finish(decoding, type);
}

function finish(decoding: Decoding, type: MidiMessage["type"]): void {
  const { status, data } = decoding;
  const low = data.charCodeAt(0) || 0, high = data.charCodeAt(1) || 0;
  decoding.messages.push(unpack(type === "noteOn" && high === 0 ? "noteOff" : type, status, low | high << 7));
  decoding.data = "";
  // Only channel messages have running status.
  if (status > SYSEX_START) decoding.status = NO_STATUS;
}

function unpack(type: MidiMessage["type"], status: number, packed: number): MidiMessage {
  const message: Record<string, unknown> = status < SYSEX_START ? { type, channel: (status & 0x0f) + 1 } : { type };
  for (const [field, bits] of LAYOUTS[type].fields) {
    message[field] = packed & ((1 << bits) - 1);
    packed >>= bits;
  }
  return message as MidiMessage;
}
