// What notes do to the frame that is being stepped, and how the sustain pedal holds them.

import { padOf } from "../_profile/grid.ts";
import { SUSTAIN } from "../_wire.ts";
import type { MidiExtra, MidiInput } from "../input_types.ts";
import type { Pad } from "../profile_types.ts";
import { findBankButton, selectBank } from "./banks.ts";
import { type Draft, emit } from "./draft.ts";
import { learnKey } from "./learning.ts";
import { KEY, KEY_PRESSURE, KNOB, letGo, listAwayFromRest, record, sevenBits, valueOf } from "./readings.ts";
import { isDeclared } from "./sprung.ts";
import { expressionOf, masterOf } from "./zones.ts";

function findPad({ profile }: MidiInput<MidiExtra>, channel: number, note: number): Required<Pad> | undefined {
  return profile?.channel === channel ? padOf(profile.pads, note) : undefined;
}

export function pressKey(draft: Draft, channel: number, note: number, velocity: number): void {
  const move = sevenBits(KEY + note, channel, velocity);
  const pad = findPad(draft.state, channel, note);
  // A pad also tells the bank, which may have been selected before the game began.
  selectBank(draft, pad?.bank ?? findBankButton(draft.state.profile, move));
  if (learnKey(draft, channel, note)) return;
  unsustain(draft, channel, note);
  record(draft.state, move);
  emit(draft, { type: "press", channel, note, velocity: move.value, ...pad && { pad } });
}

/** The finger leaves a key, which the pedal may go on holding. */
export function liftKey(draft: Draft, channel: number, note: number): void {
  const { state } = draft, { readings, zones } = state;
  const isHeld = valueOf(readings, { slot: KEY + note, channel }) > 0;
  if (!isHeld || !isPedalDown(draft, channel)) return releaseKey(draft, channel, note);
  letGo(state, { slot: KEY_PRESSURE + note, channel });
  if (state.sustained.some((key) => key.channel === channel && key.note === note)) return;
  state.sustained = [...state.sustained, { channel, note, ...expressionOf(readings, zones, channel, note) }];
}

function releaseKey(draft: Draft, channel: number, note: number): void {
  const { state } = draft;
  unsustain(draft, channel, note);
  letGo(state, { slot: KEY_PRESSURE + note, channel });
  const held = letGo(state, { slot: KEY + note, channel });
  if (!held) return;
  const pad = findPad(state, channel, note);
  emit(draft, { type: "release", channel, note, velocity: held.value, ...pad && { pad } });
}

/** Releases the keys of one channel, or of all, whatever the pedal does. */
export function releaseKeys(draft: Draft, channel?: number): void {
  for (const key of listAwayFromRest(draft.state.readings, channel)) {
    if (key.slot < KNOB) releaseKey(draft, key.channel, key.slot - KEY);
  }
}

/** Releases the keys that only a pedal was holding, if it is now up. */
export function followPedal(draft: Draft): void {
  for (const { channel, note } of draft.state.sustained) {
    if (!isPedalDown(draft, channel)) releaseKey(draft, channel, note);
  }
}

function isPedalDown(draft: Draft, channel: number): boolean {
  const { sustain, readings, zones } = draft.state;
  return sustain &&
    [channel, masterOf(zones, channel) ?? channel].some((channel) =>
      valueOf(readings, { slot: KNOB + SUSTAIN, channel }) >= 0.5 && !isDeclared(draft, channel, SUSTAIN)
    );
}

function unsustain({ state }: Draft, channel: number, note: number): void {
  if (state.sustained.length === 0) return;
  state.sustained = state.sustained.filter((key) => key.channel !== channel || key.note !== note);
}
