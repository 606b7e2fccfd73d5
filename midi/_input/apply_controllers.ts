// What a control change does to the frame that is being stepped.

import { padOf } from "../_profile/grid.ts";
import { ALL_SOUND_OFF, endsNotes, PAIR_GAP, RESET_ALL_CONTROLLERS } from "../_wire.ts";
import type { ControllerProfile } from "../profile_types.ts";
import { followPedal, releaseKeys } from "./apply_keys.ts";
import { moveParameter, takeParameterMessage } from "./apply_parameters.ts";
import { findBankButton, selectBank } from "./banks.ts";
import { changeBoundMode } from "./bindings.ts";
import { type ControlChange, type Draft, emit, peekChange } from "./draft.ts";
import { moveTo, takeHalf, takeOverdue } from "./halves.ts";
import { correctEncoder } from "./knob_kinds.ts";
import { findKnob, moveKnob } from "./knob_modes.ts";
import { recordAndLearn } from "./learning.ts";
import { KNOB, letGo, listAwayFromRest, type Move, PARAMETER, record } from "./readings.ts";
import { isDeclared, isSprung } from "./sprung.ts";
import { followFlip, isTiltChannel, tiltOf } from "./tilt.ts";

export function changeControl(draft: Draft, message: ControlChange): void {
  const { state } = draft, { channel, controller, value } = message;
  const knob = findKnob(draft.knobs, channel, controller);
  if (!knob && isPadEcho(state.profile, message)) return;
  if (!knob && controller >= ALL_SOUND_OFF) return changeMode(draft, message);

  const source = { slot: KNOB + (knob?.controller ?? controller), channel };
  if (knob?.mode === "paired") {
    const next = peekChange(draft, channel, [knob.controller, knob.controller + PAIR_GAP]);
    return takeHalf(
      draft,
      source.slot,
      message,
      next?.controller === controller + PAIR_GAP,
      (move) => turn(draft, move),
    );
  }
  const corrected = knob?.isBound ? correctEncoder(knob.mode, value) : undefined;
  if (corrected) changeBoundMode(draft, channel, controller, corrected);
  const move = moveKnob(state.readings, source, corrected ?? knob?.mode ?? "absolute", value);
  if (isDeclared(draft, channel, controller) || !takeParameterMessage(draft, message)) return turn(draft, move);

  // The controllers that carry a parameter can be read as knobs too, but are never learnt.
  if (!state.extras.includes("parameter")) reportTurn(draft, move);
  record(state, move);
}

/** Applies the high halves of 14-bit values whose low halves have not come. */
export function applyOverdueHalves(draft: Draft): void {
  for (const half of takeOverdue(draft)) {
    draft.now = half.time;
    (half.slot >= PARAMETER ? moveParameter : turn)(draft, moveTo(draft, half, half.high << 7));
  }
}

/** Lets go of all that springs back by itself, on one channel or on all. Knobs and faders stay where they are. */
export function releaseControls(draft: Draft, channel?: number): void {
  const { state } = draft;
  for (const control of listAwayFromRest(state.readings, channel)) if (isSprung(draft, control)) letGo(state, control);
  if (channel === undefined || isTiltChannel(state.profile, channel)) state.flip = { ...state.flip, start: "level" };
  const { [channel ?? 0]: _, ...others } = state.selections;
  state.selections = channel === undefined ? {} : others;
  followPedal(draft);
}

function isPadEcho(profile: ControllerProfile | null, { channel, controller }: ControlChange): boolean {
  return profile?.echoOffset !== undefined && profile.channel + profile.echoOffset === channel &&
    padOf(profile.pads, controller) !== undefined;
}

function changeMode(draft: Draft, { channel, controller }: ControlChange): void {
  if (endsNotes(controller)) releaseKeys(draft, channel);
  else if (controller === RESET_ALL_CONTROLLERS) releaseControls(draft, channel);
}

function reportTurn(draft: Draft, { slot, channel, value, raw, delta }: Move): void {
  const { profile } = draft.state, controller = slot - KNOB;
  const [name] = Object.entries(profile?.knobs ?? {})
    .find(([, knob]) => knob.controller === controller && profile!.channel + knob.channelOffset === channel) ?? [];
  emit(draft, { type: "turn", channel, controller, value, raw, delta, ...name !== undefined && { name } });
}

function turn(draft: Draft, move: Move): void {
  const { state } = draft, { channel } = move, controller = move.slot - KNOB;
  reportTurn(draft, move);
  // A mode that only a binding gives must go into this one too, which may outlast it.
  const knob = findKnob(draft.knobs, channel, controller), mode = knob?.isBound && { mode: knob.mode };
  if (recordAndLearn(draft, { type: "knob", controller, channel, ...mode }, move)) {
    selectBank(draft, findBankButton(state.profile, move));
  }
  followPedal(draft);
  if (!isTiltChannel(state.profile, channel)) return;
  const tilt = tiltOf(state.profile, state.readings);
  state.flip = followFlip(state.flip, tilt, draft.now, (event) => emit(draft, event));
}
