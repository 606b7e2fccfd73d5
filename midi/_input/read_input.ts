// The one place where a caller's input state is checked, and an older one brought up to date.

import {
  isObject,
  readArray,
  readBoolean,
  readNumber,
  readObject,
  readVersion,
  wrongType,
} from "../../_internal/check.ts";
import { checkChannel } from "../_wire.ts";
import type { MidiExtra, MidiInput } from "../input_types.ts";
import type { Source } from "./readings.ts";
import { BEND_RANGE, createZones } from "./zones.ts";

/** The fields that version 2 added, as they are before anything is played. */
export function createVersion2Fields(): Pick<
  MidiInput,
  | "version"
  | "eventTimes"
  | "extras"
  | "sustain"
  | "sustained"
  | "zones"
  | "selections"
  | "halves"
  | "trails"
  | "lastLearnt"
  | "transport"
  | "lastMessageTime"
> {
  return {
    version: 2,
    eventTimes: false,
    extras: [],
    sustain: false,
    sustained: [],
    zones: createZones(BEND_RANGE),
    selections: {},
    halves: {},
    trails: {},
    lastLearnt: null,
    transport: { playing: false, nextTick: 0, changed: false, moving: false },
    lastMessageTime: 0,
  };
}

/** Every getter comes through here, so it looks at each field's shape, and not into the tables. */
export function readInput<Extra extends MidiExtra>(action: string, state: MidiInput<Extra>): MidiInput<Extra> {
  const version = readVersion(action, "state", state, 2);
  if (!isObject(state.readings)) throw wrongType(action, "state", "from createMidiInput()", state);
  if (version === 1) state = { ...state, ...createVersion2Fields() };
  checkSettings(action, state);
  checkProgress(action, state);
  return state;
}

function checkRecords(action: string, name: string, list: readonly object[]): void {
  for (const entry of readArray(action, name, list)) {
    if (!isObject(entry)) throw wrongType(action, `each of ${name}`, "an object", entry);
  }
}

function checkSettings(action: string, state: MidiInput<MidiExtra>): void {
  const { profile, flip } = state;
  if (profile !== null) readObject(action, "state.profile.pads", readObject(action, "state.profile", profile).pads);
  checkRecords(action, "state.knobs", state.knobs);
  readObject(action, "state.actions", state.actions);
  readBoolean(action, "state.eventTimes", state.eventTimes);
  readBoolean(action, "state.sustain", state.sustain);
  readArray(action, "state.extras", state.extras);
  readNumber(action, "state.flip.duration", readObject(action, "state.flip", flip).duration);
  readArray(action, "state.zones.bendRanges", readObject(action, "state.zones", state.zones).bendRanges);
}

function checkProgress(action: string, state: MidiInput<MidiExtra>): void {
  const { learning, lastLearnt, sinceMessage, transport } = state;
  readNumber(action, "state.frame", state.frame, 0);
  readNumber(action, "state.time", state.time, 0);
  readNumber(action, "state.bank", state.bank, 0);
  readNumber(action, "state.sinceTick", state.sinceTick, 0);
  readNumber(action, "state.lastMessageTime", state.lastMessageTime);
  if (sinceMessage !== null) readNumber(action, "state.sinceMessage", sinceMessage, 0);
  if (learning !== null) {
    readObject(action, "state.learning.before", readObject(action, "state.learning", learning).before);
  }
  if (lastLearnt !== null) {
    readNumber(action, "state.lastLearnt.time", readObject(action, "state.lastLearnt", lastLearnt).time);
  }
  readNumber(action, "state.transport.nextTick", readObject(action, "state.transport", transport).nextTick, 0);
  readArray(action, "state.ticks", state.ticks);
  checkRecords(action, "state.sustained", state.sustained);
  readObject(action, "state.selections", state.selections);
  readObject(action, "state.halves", state.halves);
  readObject(action, "state.trails", state.trails);
}

/** Checks the channel given to a getter of one slot. */
export function readSource(action: string, slot: number, channel?: number): Source {
  checkChannel(action, "channel", channel);
  return { slot, channel };
}
