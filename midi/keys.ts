// Polling of keys. Without a channel, each getter takes the union of all sixteen.

import { readInteger } from "../_internal/check.ts";
import { hasEdge } from "./_input/controls.ts";
import { readInput, readSource } from "./_input/read_input.ts";
import { findLatest, KEY, KEY_PRESSURE, type Source, valueOf } from "./_input/readings.ts";
import { MAX_DATA } from "./_wire.ts";
import type { MidiExtra, MidiInput } from "./input_types.ts";

function readKey(note: number, channel?: number, firstSlot = KEY): Source {
  return readSource("get key", firstSlot + readInteger("get key", "note", note, 0, MAX_DATA), channel);
}

/**
 * Returns a key's velocity, from 0 to 1, while it is held, and otherwise 0. Without a channel, it is the greatest on any.
 *
 * @example A held key
 * ```ts
 * import { createMidiInput, getKey, stepMidiInput } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const { state } = stepMidiInput(createMidiInput(), {
 *   messages: [{ type: "noteOn", channel: 2, note: 60, velocity: 127 }],
 *   dt: 1 / 60,
 * });
 * assertEquals([getKey(state, 60), getKey(state, 60, 2), getKey(state, 60, 1)], [1, 1, 0]);
 * ```
 */
export function getKey(state: MidiInput<MidiExtra>, note: number, channel?: number): number {
  return valueOf(readInput("get key", state).readings, readKey(note, channel));
}

/**
 * Returns whether a key was struck in this frame, on the given channel or on any, even if it is already up again.
 *
 * @example True for one frame
 * ```ts
 * import { createMidiInput, getKeyDown, stepMidiInput } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const { state } = stepMidiInput(createMidiInput(), {
 *   messages: [{ type: "noteOn", channel: 1, note: 60, velocity: 90 }],
 *   dt: 1 / 60,
 * });
 * assertEquals(getKeyDown(state, 60), true);
 * assertEquals(getKeyDown(stepMidiInput(state, { messages: [], dt: 1 / 60 }).state, 60), false);
 * ```
 */
export function getKeyDown(state: MidiInput<MidiExtra>, note: number, channel?: number): boolean {
  return hasEdge(readInput("get key", state), [readKey(note, channel)], "downAt");
}

/**
 * Returns whether a held key came up in this frame, on the given channel or on any.
 *
 * @example All Notes Off
 * ```ts
 * import { createMidiInput, getKeyUp, stepMidiInput } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const { state } = stepMidiInput(createMidiInput(), {
 *   messages: [
 *     { type: "noteOn", channel: 1, note: 60, velocity: 90 },
 *     { type: "controlChange", channel: 1, controller: 123, value: 0 },
 *   ],
 *   dt: 1 / 60,
 * });
 * assertEquals(getKeyUp(state, 60), true);
 * ```
 */
export function getKeyUp(state: MidiInput<MidiExtra>, note: number, channel?: number): boolean {
  return hasEdge(readInput("get key", state), [readKey(note, channel)], "upAt");
}

/**
 * Returns the velocity of a key's last press, from 0 to 1, whether or not it is still held; 0 before the first.
 *
 * @example A drum hit
 * ```ts
 * import { createMidiInput, getVelocity, stepMidiInput } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const { state } = stepMidiInput(createMidiInput(), {
 *   messages: [
 *     { type: "noteOn", channel: 10, note: 38, velocity: 127 },
 *     { type: "noteOff", channel: 10, note: 38, velocity: 0 },
 *   ],
 *   dt: 1 / 60,
 * });
 * assertEquals(getVelocity(state, 38), 1);
 * ```
 */
export function getVelocity(state: MidiInput<MidiExtra>, note: number, channel?: number): number {
  return (findLatest(readInput("get key", state).readings, readKey(note, channel))?.raw ?? 0) / MAX_DATA;
}

/**
 * Returns a key's own aftertouch, from 0 to 1. It falls to 0 when the key comes up.
 *
 * @example Leaning on a pad
 * ```ts
 * import { createMidiInput, getKeyPressure, stepMidiInput } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const { state } = stepMidiInput(createMidiInput(), {
 *   messages: [{ type: "keyPressure", channel: 1, note: 60, pressure: 127 }],
 *   dt: 1 / 60,
 * });
 * assertEquals(getKeyPressure(state, 60), 1);
 * ```
 */
export function getKeyPressure(state: MidiInput<MidiExtra>, note: number, channel?: number): number {
  return valueOf(readInput("get key", state).readings, readKey(note, channel, KEY_PRESSURE));
}
