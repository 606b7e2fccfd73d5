// How each message lies on the wire. The decoder, the encoder and the checks all read this one table.

import {
  fieldOf,
  isObject,
  itemOf,
  type Name,
  readArray,
  readChoice,
  readInteger,
  wrongType,
  wrongValue,
} from "../_internal/check.ts";
import { isTypedArray, wrongArray } from "../_internal/typed_arrays.ts";
import type { MidiMessage } from "./messages.ts";

export const CHANNELS = 16;
export const MAX_DATA = 0x7f;
export const MAX_14_BITS = 0x3fff;
export const FIRST_STATUS = 0x80;
export const SYSEX_START = 0xf0;
export const SYSEX_END = 0xf7;
export const FIRST_REAL_TIME = 0xf8;
export const LONGEST_SYSEX = 1 << 20;

export const BEND_AT_REST = 8192;
export const TICKS_A_BEAT = 24;
export const TICKS_A_SIXTEENTH = 6;

/** The low half of a controller of 14 bits is this many controllers after the high half. */
export const PAIR_GAP = 32;

// Controllers, and then registered parameters, to which MIDI 1.0 and MPE give a meaning.
export const DATA_ENTRY = 6;
export const SUSTAIN = 64;
export const SLIDE = 74;
export const DATA_INCREMENT = 96;
export const DATA_DECREMENT = 97;
export const NRPN_LOW = 98;
export const NRPN_HIGH = 99;
export const RPN_LOW = 100;
export const RPN_HIGH = 101;
export const ALL_SOUND_OFF = 120;
export const RESET_ALL_CONTROLLERS = 121;
const ALL_NOTES_OFF = 123;
export const BEND_RANGE_RPN = 0;
export const MPE_ZONE_RPN = 6;

/** A message's fields are packed from the lowest bit up, and then sent seven bits a byte. */
interface Layout {
  readonly status: number;
  readonly fields: readonly (readonly [name: string, bits: number])[];
}

export const LAYOUTS: Readonly<Record<MidiMessage["type"], Layout>> = {
  noteOff: { status: 0x80, fields: [["note", 7], ["velocity", 7]] },
  noteOn: { status: 0x90, fields: [["note", 7], ["velocity", 7]] },
  keyPressure: { status: 0xa0, fields: [["note", 7], ["pressure", 7]] },
  controlChange: { status: 0xb0, fields: [["controller", 7], ["value", 7]] },
  programChange: { status: 0xc0, fields: [["program", 7]] },
  channelPressure: { status: 0xd0, fields: [["pressure", 7]] },
  pitchBend: { status: 0xe0, fields: [["value", 14]] },
  sysex: { status: 0xf0, fields: [] },
  quarterFrame: { status: 0xf1, fields: [["value", 4], ["piece", 3]] },
  songPosition: { status: 0xf2, fields: [["position", 14]] },
  songSelect: { status: 0xf3, fields: [["song", 7]] },
  tuneRequest: { status: 0xf6, fields: [] },
  clock: { status: 0xf8, fields: [] },
  start: { status: 0xfa, fields: [] },
  continue: { status: 0xfb, fields: [] },
  stop: { status: 0xfc, fields: [] },
  activeSensing: { status: 0xfe, fields: [] },
  reset: { status: 0xff, fields: [] },
};

/** The type that a status byte starts; MIDI leaves F4, F5, F9 and FD undefined, and F7 starts nothing. */
export function typeOfStatus(status: number): MidiMessage["type"] | undefined {
  const withoutChannel = status < SYSEX_START ? status & 0xf0 : status;
  for (const key in LAYOUTS) {
    const type = key as MidiMessage["type"];
    if (LAYOUTS[type].status === withoutChannel) return type;
  }
}

export function countDataBytes(type: MidiMessage["type"]): number {
  return LAYOUTS[type].fields.reduce((sum, [, bits]) => sum + bits, 0) / 7;
}

/** Whether a controller ends its channel's notes. The four mode changes after All Notes Off do so too. */
export function endsNotes(controller: number): boolean {
  return controller === ALL_SOUND_OFF || controller >= ALL_NOTES_OFF;
}

/** Whether a controller is one of the four that select a parameter. */
export function isSelector(controller: number): boolean {
  return controller >= NRPN_LOW && controller <= RPN_HIGH;
}

/** Checks a channel that may be left out. */
export function checkChannel(action: string, name: Name, channel: number | undefined): void {
  if (channel !== undefined) readInteger(action, name, channel, 1, CHANNELS);
}

/** Whether a value is a whole number from 0 to `max`, which is one less than a power of two. */
export function fits(value: unknown, max: number): value is number {
  return typeof value === "number" && (value & max) === value;
}

/** Checks an array or `Uint8Array` of whole numbers from 0 to `max`, which is 127 or 255. */
export function checkBytes(action: string, name: Name, bytes: unknown, max: number, longest = Infinity): void {
  if (!Array.isArray(bytes) && !isTypedArray(bytes, "Uint8Array")) {
    throw wrongArray(action, name, "an array of numbers or a Uint8Array", bytes);
  }
  if (bytes.length > longest) throw wrongValue(action, fieldOf(name, "length"), `at most ${longest}`, bytes.length);
  for (let i = 0; i < bytes.length; i++) {
    if (!fits(bytes[i], max)) readInteger(action, itemOf(name, i), bytes[i], 0, max);
  }
}

/** Checks that a caller's message can go on the wire. */
export function checkMessage(action: string, name: Name, message: unknown): void {
  if (!isObject(message)) throw wrongType(action, name, "an object", message);
  const type = message.type as MidiMessage["type"];
  if (typeof type !== "string" || !Object.hasOwn(LAYOUTS, type)) {
    readChoice(action, fieldOf(name, "type"), type, Object.keys(LAYOUTS));
  }
  const { status, fields } = LAYOUTS[type];
  if (status < SYSEX_START) readInteger(action, fieldOf(name, "channel"), message.channel, 1, CHANNELS);
  if (status === SYSEX_START) checkBytes(action, fieldOf(name, "data"), message.data, MAX_DATA, LONGEST_SYSEX);
  for (const [field, bits] of fields) readInteger(action, fieldOf(name, field), message[field], 0, (1 << bits) - 1);
}

/** Checks each of a caller's messages. */
export function checkMessages(action: string, messages: readonly MidiMessage[]): void {
  readArray(action, "messages", messages);
  for (let i = 0; i < messages.length; i++) checkMessage(action, itemOf("messages", i), messages[i]);
}

/** A copy of a checked message, without any field that its type does not have. */
export function copyMessage(message: MidiMessage): MidiMessage {
  if (message.type === "sysex") return { type: "sysex", data: Array.from(message.data) };
  const { type } = message, { status, fields } = LAYOUTS[type], source: Readonly<Record<string, unknown>> = message;
  const copy: Record<string, unknown> = status < SYSEX_START ? { type, channel: source.channel } : { type };
  for (const [field] of fields) copy[field] = source[field];
  return copy as MidiMessage;
}
