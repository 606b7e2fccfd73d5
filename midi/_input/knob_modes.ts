// What a control change means, by the mode of its controller.

import { readChoice, readInteger, readObject } from "../../_internal/check.ts";
import { checkChannel, MAX_DATA, PAIR_GAP } from "../_wire.ts";
import type { KnobMode, MidiExtra, MidiInput } from "../input_types.ts";
import { findLatest, type Move, type Readings, type Source } from "./readings.ts";

/** A controller whose mode is known, from the options, from a binding or from the profile. */
export interface KnownKnob extends KnobMode {
  /** Whether a binding gave the mode. */
  readonly isBound?: boolean;
}

/** The steps that each kind of encoder means by a value. */
const ENCODERS: Partial<Record<KnobMode["mode"], (value: number) => number>> = {
  relativeTo64: (value) => value - 64,
  twosComplement: (value) => value < 64 ? value : value - 128,
  signBit: (value) => value < 64 ? value : 64 - value,
  signBitReversed: (value) => value < 64 ? 0 - value : value - 64,
};

/** Checks a caller's mode, and returns a copy. */
export function readKnobMode(action: string, name: string, knob: KnobMode): KnobMode {
  const { controller, channel, mode } = readObject(action, name, knob);
  readChoice(action, `${name}.mode`, mode, ["absolute", "paired", ...Object.keys(ENCODERS)]);
  readInteger(action, `${name}.controller`, controller, 0, mode === "paired" ? PAIR_GAP - 1 : MAX_DATA);
  checkChannel(action, `${name}.channel`, channel);
  return channel === undefined ? { controller, mode } : { controller, channel, mode };
}

/** Every controller that has a mode, in the order in which they are asked. */
export function listKnownKnobs({ knobs, actions, profile }: MidiInput<MidiExtra>): KnownKnob[] {
  const known: KnownKnob[] = [...knobs];
  for (const controls of Object.values(actions)) {
    for (const control of controls) {
      if (control.type !== "knob" || control.mode === undefined) continue;
      known.push({ controller: control.controller, channel: control.channel, mode: control.mode, isBound: true });
    }
  }
  for (const { controller, channelOffset, mode = "absolute" } of Object.values(profile?.knobs ?? {})) {
    known.push({ controller, channel: profile!.channel + channelOffset, mode });
  }
  return known;
}

/** The entry that covers a controller, as itself or as the low half of a pair. */
export function findKnob(knobs: readonly KnownKnob[], channel: number, controller: number): KnownKnob | undefined {
  return knobs.find((knob) =>
    (knob.channel ?? channel) === channel &&
    (knob.controller === controller || (knob.mode === "paired" && knob.controller + PAIR_GAP === controller))
  );
}

/** Where a value leaves a knob of seven bits, or an encoder. */
export function moveKnob(readings: Readings, source: Required<Source>, mode: KnobMode["mode"], value: number): Move {
  const last = findLatest(readings, source)?.raw;
  const steps = ENCODERS[mode]?.(value);
  if (steps === undefined) return { ...source, raw: value, value: value / MAX_DATA, delta: value - (last ?? value) };
  const raw = Math.min(Math.max((last ?? 0) + steps, 0), MAX_DATA);
  return { ...source, raw, value: raw / MAX_DATA, delta: steps, isClick: steps !== 0 };
}
