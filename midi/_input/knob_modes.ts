// What a control change means, by the mode of its controller.

import { checkArray, readChoice, readInteger, readObject } from "../../_internal/check.ts";
import { findLatest, KNOB, type Move, type Readings } from "./readings.ts";
import { checkChannel, MAX_14_BITS, MAX_DATA } from "../_wire.ts";
import type { KnobMode } from "../input_types.ts";

/** The low half of a pair is this many controllers after the high half. */
const PAIR_GAP = 32;

/** The steps that each kind of encoder means by a value. */
const ENCODERS: Partial<Record<KnobMode["mode"], (value: number) => number>> = {
  relativeTo64: (value) => value - 64,
  twosComplement: (value) => value < 64 ? value : value - 128,
  signBit: (value) => value < 64 ? value : 64 - value,
  signBitReversed: (value) => value < 64 ? 0 - value : value - 64,
};

/** Checks a caller's modes, and returns a copy. */
export function readKnobModes(action: string, knobs: readonly KnobMode[]): KnobMode[] {
  checkArray(action, { knobs });
  return Array.from(knobs, (knob, i) => {
    const name = `knobs[${i}]`;
    readObject(action, name, knob);
    const { controller, channel, mode } = knob;
    readChoice(action, `${name}.mode`, mode, ["absolute", "paired", ...Object.keys(ENCODERS)]);
    readInteger(action, `${name}.controller`, controller, 0, mode === "paired" ? PAIR_GAP - 1 : MAX_DATA);
    checkChannel(action, `${name}.channel`, channel);
    return channel === undefined ? { controller, mode } : { controller, channel, mode };
  });
}

/** The entry that covers a controller, as itself or as the low half of a pair. */
export function findKnobMode(knobs: readonly KnobMode[], channel: number, controller: number): KnobMode | undefined {
  return knobs.find((knob) =>
    (knob.channel ?? channel) === channel &&
    (knob.controller === controller || (knob.mode === "paired" && knob.controller + PAIR_GAP === controller))
  );
}

export function isEncoder(knob: KnobMode | undefined): boolean {
  return knob !== undefined && knob.mode in ENCODERS;
}

/** Where a control change leaves its knob. */
export function moveKnob(
  readings: Readings,
  knob: KnobMode | undefined,
  { channel, controller, value }: { channel: number; controller: number; value: number },
): Move {
  const slot = KNOB + (knob?.controller ?? controller);
  const last = findLatest(readings, { slot, channel })?.raw;
  const steps = knob && ENCODERS[knob.mode]?.(value);
  if (steps !== undefined) {
    const raw = Math.min(Math.max((last ?? 0) + steps, 0), MAX_DATA);
    return { slot, channel, raw, value: raw / MAX_DATA, delta: steps };
  }
  if (knob?.mode !== "paired") {
    return { slot, channel, raw: value, value: value / MAX_DATA, delta: value - (last ?? value) };
  }
  // MIDI 1.0 has a new high half clear the low half.
  const raw = controller === knob.controller ? value << 7 : (last ?? 0) & ~MAX_DATA | value;
  return { slot, channel, raw, value: raw / MAX_14_BITS, delta: raw - (last ?? raw) };
}
