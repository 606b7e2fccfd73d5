// The controls that return to rest by themselves, unlike knobs and faders.

import type { ControllerProfile } from "../profile_types.ts";
import type { Draft } from "./draft.ts";
import { findKnob } from "./knob_modes.ts";
import { CHANNEL_PRESSURE, KEY_PRESSURE, KNOB, type Move, type Source, valueOf } from "./readings.ts";
import { isTiltChannel } from "./tilt.ts";

/** Sustain, portamento, sostenuto and soft. */
const PEDALS = [64, 65, 66, 67];

/** Whether a control is a wheel, a pressure, a pedal, a button or tilt. A controller that has a mode is a knob. */
export function isSprung(draft: Draft, { slot, channel }: Required<Source>): boolean {
  if (slot < KNOB || slot > CHANNEL_PRESSURE) return false;
  if (slot >= KEY_PRESSURE) return true;
  const controller = slot - KNOB;
  if (findKnob(draft.knobs, channel, controller)) return false;
  return PEDALS.includes(controller) || isButtonOrTilt(draft.state.profile, channel, controller);
}

/** Whether a mode or the profile says what a controller is, so that it does not mean what MIDI gives it to mean. */
export function isDeclared({ knobs, state }: Draft, channel: number, controller: number): boolean {
  return findKnob(knobs, channel, controller) !== undefined || isButtonOrTilt(state.profile, channel, controller);
}

function isButtonOrTilt(profile: ControllerProfile | null, channel: number, controller: number): boolean {
  if (!profile) return false;
  const tilt = isTiltChannel(profile, channel) && profile.tilt;
  if (tilt && [tilt.left, tilt.forward, tilt.right, tilt.back].includes(controller)) return true;
  return Object.values(profile.buttons ?? {})
    .some((button) => profile.channel + button.channelOffset === channel && button.controllers?.includes(controller));
}

/** Whether a move is a control springing back. One that drops to 0 from over half way is a button, listed or not. */
export function isLettingGo(draft: Draft, move: Move): boolean {
  const last = valueOf(draft.state.readings, move);
  if (move.value === 0 && last >= 0.5) return true;
  return Math.abs(move.value) < Math.abs(last) && isSprung(draft, move);
}
