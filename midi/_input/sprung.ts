// The controls that return to rest by themselves, unlike knobs and faders.

import { findKnobMode } from "./knob_modes.ts";
import { KEY_PRESSURE, KNOB, type Move, type Source, valueOf } from "./readings.ts";
import { isTiltChannel } from "./tilt.ts";
import type { MidiInput } from "../input_types.ts";
import type { ControllerProfile } from "../profile_types.ts";

/** Sustain, portamento, sostenuto and soft. */
const PEDALS = [64, 65, 66, 67];

/** Whether a control is a wheel, a pressure, a pedal, a button or tilt. A controller that has a mode is a knob. */
export function isSprung({ profile, knobs }: MidiInput, { slot, channel }: Required<Source>): boolean {
  if (slot < KNOB) return false;
  if (slot >= KEY_PRESSURE) return true;
  const controller = slot - KNOB;
  if (findKnobMode(knobs, channel, controller)) return false;
  return PEDALS.includes(controller) || (profile !== null && listSprung(profile, channel).includes(controller));
}

/** The controllers of a channel's buttons and tilt. */
function listSprung(profile: ControllerProfile, channel: number): number[] {
  const buttons = Object.values(profile.buttons ?? {})
    .flatMap(({ channelOffset, controllers = [] }) => profile.channel + channelOffset === channel ? controllers : []);
  const tilt = isTiltChannel(profile, channel) && profile.tilt;
  return tilt ? [...buttons, tilt.left, tilt.forward, tilt.right, tilt.back] : buttons;
}

/** Whether a move is a control springing back. One that drops to 0 from over half way is a button, listed or not. */
export function isLettingGo(state: MidiInput, move: Move): boolean {
  const last = valueOf(state.readings, move);
  if (move.value === 0 && last >= 0.5) return true;
  return Math.abs(move.value) < Math.abs(last) && isSprung(state, move);
}
