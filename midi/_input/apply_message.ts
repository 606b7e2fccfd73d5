// What each message does to the state of the frame that is being stepped.

import { sourcesOf } from "./controls.ts";
import { padOf } from "../_profile/grid.ts";
import { findKnobMode, isEncoder, moveKnob } from "./knob_modes.ts";
import {
  CHANNEL_PRESSURE,
  KEY,
  KEY_PRESSURE,
  KNOB,
  letGo,
  listAwayFromRest,
  type Move,
  PITCH_BEND,
  type Readings,
  record,
  type Table,
  valueOf,
} from "./readings.ts";
import { isLettingGo, isSprung } from "./sprung.ts";
import { followFlip, isTiltChannel, tiltOf } from "./tilt.ts";
import { ALL_SOUND_OFF, endsNotes, MAX_DATA, RESET_ALL_CONTROLLERS } from "../_wire.ts";
import type { MidiControl, MidiInput, MidiInputEvent } from "../input_types.ts";
import type { MidiMessage } from "../messages.ts";
import type { ControllerProfile, Pad } from "../profile_types.ts";

/** The next state while it is made, and the events so far. */
export interface Draft {
  readonly state: { -readonly [Field in keyof MidiInput]: MidiInput[Field] } & Table;
  readonly events: MidiInputEvent[];
}

type ControlChange = Extract<MidiMessage, { type: "controlChange" }>;

const BEND_AT_REST = 8192;
/** A bar of four beats, and the tick that ends it. */
const TICKS_KEPT = 4 * 24 + 1;
/** How far a control must move to be learnt, so that a jittering fader or a shaky hand is not. */
const LEARNING_TRAVEL = 0.1;

export function applyMessage(draft: Draft, message: MidiMessage, now: number): void {
  const { state } = draft;
  switch (message.type) {
    case "noteOn":
      if (message.velocity === 0) return releaseKey(draft, message.channel, message.note);
      return pressKey(draft, message.channel, message.note, message.velocity);
    case "noteOff":
      return releaseKey(draft, message.channel, message.note);
    case "controlChange":
      return changeControl(draft, message, now);
    case "keyPressure":
      record(state, sevenBits(KEY_PRESSURE + message.note, message.channel, message.pressure));
      return;
    case "channelPressure": {
      const { type, channel, pressure } = message;
      return moveControl(draft, { type, channel }, sevenBits(CHANNEL_PRESSURE, channel, pressure));
    }
    case "pitchBend": {
      const { type, channel, value: raw } = message;
      // There is one step fewer above the middle than below it, and both ends must reach 1.
      const value = (raw - BEND_AT_REST) / (raw > BEND_AT_REST ? BEND_AT_REST - 1 : BEND_AT_REST);
      return moveControl(draft, { type, channel }, { slot: PITCH_BEND, channel, value, raw, delta: 0 });
    }
    case "clock":
      state.ticks = now < state.ticks.at(-1)! ? [now] : [...state.ticks.slice(1 - TICKS_KEPT), now];
      state.sinceTick = 0;
      return;
    case "activeSensing":
      state.sinceMessage = 0;
      return;
    case "reset":
      return releaseEverything(draft);
  }
}

/** Leaves the state as if the player had let go of the device. */
export function releaseEverything(draft: Draft): void {
  releaseKeys(draft);
  releaseControls(draft);
  draft.state.sinceMessage = null;
}

function sevenBits(slot: number, channel: number, raw: number): Move {
  return { slot, channel, value: raw / MAX_DATA, raw, delta: 0 };
}

function findPad({ profile }: MidiInput, channel: number, note: number): Required<Pad> | undefined {
  return profile?.channel === channel ? padOf(profile.pads, note) : undefined;
}

function pressKey(draft: Draft, channel: number, note: number, velocity: number): void {
  const move = sevenBits(KEY + note, channel, velocity);
  const pad = findPad(draft.state, channel, note);
  // A pad also tells the bank, which may have been selected before the game began.
  selectBank(draft, pad?.bank ?? findBankButton(draft.state.profile, move));
  if (draft.state.learning) return learn(draft, { type: "key", note, channel });
  record(draft.state, move);
  draft.events.push({ type: "press", channel, note, velocity: move.value, ...pad && { pad } });
}

function releaseKey({ state, events }: Draft, channel: number, note: number): void {
  letGo(state, { slot: KEY_PRESSURE + note, channel });
  const held = letGo(state, { slot: KEY + note, channel });
  if (!held) return;
  const pad = findPad(state, channel, note);
  events.push({ type: "release", channel, note, velocity: held.value, ...pad && { pad } });
}

function releaseKeys(draft: Draft, channel?: number): void {
  for (const key of listAwayFromRest(draft.state.readings, channel)) {
    if (key.slot < KNOB) releaseKey(draft, key.channel, key.slot - KEY);
  }
}

/** Lets go of all that springs back by itself. Knobs and faders stay where they are. */
function releaseControls({ state }: Draft, channel?: number): void {
  for (const control of listAwayFromRest(state.readings, channel)) if (isSprung(state, control)) letGo(state, control);
  if (channel === undefined || isTiltChannel(state.profile, channel)) state.flip = { ...state.flip, start: "level" };
}

function isPadEcho(profile: ControllerProfile | null, { channel, controller }: ControlChange): boolean {
  return profile?.echoOffset !== undefined && profile.channel + profile.echoOffset === channel &&
    padOf(profile.pads, controller) !== undefined;
}

function changeControl(draft: Draft, message: ControlChange, now: number): void {
  const { state, events } = draft;
  const { channel } = message;
  const knob = findKnobMode(state.knobs, channel, message.controller);
  if (!knob && isPadEcho(state.profile, message)) return;
  if (!knob && message.controller >= ALL_SOUND_OFF) return changeMode(draft, message);

  const move = moveKnob(state.readings, knob, message);
  const controller = move.slot - KNOB;
  events.push({ type: "turn", channel, controller, value: move.value, raw: move.raw, delta: move.delta });
  moveControl(draft, { type: "knob", controller, channel }, move, isEncoder(knob) && move.delta !== 0);
  if (isTiltChannel(state.profile, channel)) {
    state.flip = followFlip(state.flip, tiltOf(state.profile, state.readings), now, events);
  }
}

function changeMode(draft: Draft, { channel, controller }: ControlChange): void {
  if (endsNotes(controller)) releaseKeys(draft, channel);
  else if (controller === RESET_ALL_CONTROLLERS) releaseControls(draft, channel);
}

function moveControl(draft: Draft, control: MidiControl, move: Move, isClick = false): void {
  const { state } = draft, { learning } = state;
  const isRelease = learning !== null && !isClick && isLettingGo(state, move);
  const isLearnt = learning !== null && !isRelease && (isClick || hasTravelled(learning.before, move));
  if (isLearnt) learn(draft, control);
  if (record(state, move, isLearnt)) selectBank(draft, findBankButton(state.profile, move));
  // A control that has been let go can be touched again, from where it is now.
  if (isRelease) {
    state.learning = { ...learning, before: { ...learning.before, [move.slot]: state.readings[move.slot] } };
  }
}

/** Whether a control has moved far enough to be learnt. */
function hasTravelled(before: Readings, move: Move): boolean {
  return Math.abs(move.value - valueOf(before, move)) >= LEARNING_TRAVEL;
}

function learn({ state, events }: Draft, control: MidiControl): void {
  const { action } = state.learning!;
  state.actions = { ...state.actions, [action]: [control] };
  state.learning = null;
  events.push({ type: "learn", action, control: { ...control } });
}

function findBankButton(profile: ControllerProfile | null, move: Move): number | undefined {
  const bank = profile?.bankButtons?.findIndex((name) =>
    sourcesOf(profile, { type: "button", name }).some(({ slot, channel }) =>
      slot === move.slot && channel === move.channel
    )
  );
  return bank === -1 ? undefined : bank;
}

function selectBank({ state, events }: Draft, bank: number | undefined): void {
  if (bank === undefined || bank === state.bank) return;
  state.bank = bank;
  events.push({ type: "bank", bank });
}
