// The one place where a caller's input state is checked, and an older one brought up to date.

import { isObject, readArray, readNumber, readObject, readVersion, wrongType } from "../../_internal/check.ts";
import { checkChannel } from "../_wire.ts";
import type { MidiInput } from "../input_types.ts";
import type { Source } from "./readings.ts";
import { BEND_RANGE, createZones } from "./zones.ts";

/** The fields that version 2 added, as they are before anything is played. */
export function createVersion2Fields(): Pick<
  MidiInput,
  | "version"
  | "eventTimes"
  | "extraEvents"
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
    extraEvents: [],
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

/** Every getter comes through here, so it looks at the state's own fields and not into them. */
export function readInput(action: string, state: MidiInput): MidiInput {
  const version = readVersion(action, "state", state, 2);
  if (!isObject(state.readings)) throw wrongType(action, "state", "from createMidiInput()", state);
  if (version === 1) {
    const learning = state.learning && { ...state.learning, programs: false };
    state = { ...state, ...createVersion2Fields(), learning };
  }
  readNumber(action, "state.frame", state.frame, 0);
  readNumber(action, "state.time", state.time, 0);
  readArray(action, "state.knobs", state.knobs);
  readArray(action, "state.ticks", state.ticks);
  readArray(action, "state.extraEvents", state.extraEvents);
  readArray(action, "state.sustained", state.sustained);
  readObject(action, "state.actions", state.actions);
  readObject(action, "state.flip", state.flip);
  readObject(action, "state.zones", state.zones);
  readObject(action, "state.selections", state.selections);
  readObject(action, "state.halves", state.halves);
  readObject(action, "state.trails", state.trails);
  readObject(action, "state.transport", state.transport);
  return state;
}

/** Checks the channel given to a getter of one slot. */
export function readSource(action: string, slot: number, channel?: number): Source {
  checkChannel(action, "channel", channel);
  return { slot, channel };
}
