// How each message lies on the wire. The decoder, the encoder and the checks all read this one table.

import { checkChoice, invalidNumber, isObject, named, wrongType, wrongValue } from "../_internal/check.ts";
import type { MidiMessage } from "./messages.ts";

export const CHANNELS = 16;
export const MAX_DATA = 0x7f;
export const MAX_14_BITS = 0x3fff;
export const FIRST_STATUS = 0x80;
export const SYSEX_START = 0xf0;
export const SYSEX_END = 0xf7;
export const FIRST_REAL_TIME = 0xf8;
export const LONGEST_SYSEX = 1 << 20;

export const ALL_SOUND_OFF = 120;
export const RESET_ALL_CONTROLLERS = 121;
const ALL_NOTES_OFF = 123;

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

function isWhole(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

function notWhole(action: string, name: string, value: unknown, min: number, max: number): Error {
  return invalidNumber(action, name, `a whole number from ${min} to ${max}`, value);
}

/** Checks a whole number from `min` to `max`, and returns it. */
export function readWhole(action: string, name: string, value: unknown, min: number, max: number): number {
  if (!isWhole(value, min, max)) throw notWhole(action, name, value, min, max);
  return value;
}

/** Checks a channel that may be left out. */
export function checkChannel(action: string, name: string, channel: number | undefined): void {
  if (channel !== undefined) readWhole(action, name, channel, 1, CHANNELS);
}

/** Checks an array or `Uint8Array` of whole numbers from 0 to `max`. */
export function checkBytes(action: string, name: string, bytes: unknown, max: number, longest = Infinity): void {
  if (!Array.isArray(bytes) && !(bytes instanceof Uint8Array)) {
    throw wrongType(action, name, "an array of numbers or a Uint8Array", bytes);
  }
  if (bytes.length > longest) throw wrongValue(action, `${name}.length`, `at most ${longest}`, bytes.length);
  for (let i = 0; i < bytes.length; i++) {
    if (!isWhole(bytes[i], 0, max)) throw notWhole(action, `${name}[${i}]`, bytes[i], 0, max);
  }
}

function checkMessage(action: string, name: string, message: unknown): void {
  if (!isObject(message)) throw wrongType(action, name, "an object", message);
  const type = message.type as MidiMessage["type"];
  if (typeof type !== "string" || !Object.hasOwn(LAYOUTS, type)) {
    checkChoice(action, named(`${name}.type`, type), Object.keys(LAYOUTS));
  }
  const { status, fields } = LAYOUTS[type];
  if (status < SYSEX_START) readWhole(action, `${name}.channel`, message.channel, 1, CHANNELS);
  if (status === SYSEX_START) checkBytes(action, `${name}.data`, message.data, MAX_DATA, LONGEST_SYSEX);
  for (const [field, bits] of fields) readWhole(action, `${name}.${field}`, message[field], 0, (1 << bits) - 1);
}

/** Checks that each of a caller's messages can go on the wire. */
export function checkMessages(action: string, messages: readonly MidiMessage[]): void {
  if (!Array.isArray(messages)) throw wrongType(action, "messages", "an array", messages);
  for (let i = 0; i < messages.length; i++) checkMessage(action, `messages[${i}]`, messages[i]);
}
