import {
  checkArray,
  checkBetween,
  checkBoolean,
  checkObject,
  checkPositive,
  readArray,
  readChoice,
  readInteger,
  readNumber,
  readObject,
} from "../_internal/check.ts";
import { readControl } from "./_input/controls.ts";
import { EXTRAS } from "./_input/draft.ts";
import { readKnobMode } from "./_input/knob_modes.ts";
import { createVersion2Fields } from "./_input/read_input.ts";
import type { Zones } from "./_input/records.ts";
import { BEND_RANGE, createZones, MEMBER_BEND_RANGE, MOST_MEMBERS, setBendRange, setZone } from "./_input/zones.ts";
import { readProfile } from "./_profile/read_profile.ts";
import { CHANNELS } from "./_wire.ts";
import type { MidiActions, MidiExtra, MidiInput, MidiInputOptions } from "./input_types.ts";
import type { ControllerProfile } from "./profile_types.ts";

const ACTION = "create MIDI input";
/** Semitones: what seven bits can announce. */
const WIDEST_BEND = 128;

/**
 * Returns the state of a device on which nothing has been touched. Pass it to {@linkcode stepMidiInput} each frame.
 *
 * @example A modulation wheel of 14 bits
 * ```ts
 * import { createMidiInput, getKnob, stepMidiInput } from "@playstd/kit/midi";
 * import { assertEquals } from "@std/assert";
 *
 * const input = createMidiInput({ knobs: [{ controller: 1, mode: "paired" }] });
 * const { state } = stepMidiInput(input, {
 *   messages: [
 *     { type: "controlChange", channel: 1, controller: 1, value: 64 },
 *     { type: "controlChange", channel: 1, controller: 33, value: 16 },
 *   ],
 *   dt: 1 / 60,
 * });
 * assertEquals(getKnob(state, 1), 8208 / 16383);
 * ```
 */
export function createMidiInput<Extra extends MidiExtra = never>(options?: MidiInputOptions<Extra>): MidiInput<Extra>;
/** Without `extras`. `ReturnType` and `Parameters` see this form. */
export function createMidiInput(options?: MidiInputOptions): MidiInput;
export function createMidiInput(options: MidiInputOptions<MidiExtra> = {}): MidiInput<MidiExtra> {
  checkObject(ACTION, { options });
  const { knobs = [], actions = {}, flipTilt = 0.75, flipDuration = 0.5 } = options;
  checkBetween(ACTION, { flipTilt }, 0.3, 1);
  checkPositive(ACTION, { flipDuration });
  const { eventTimes = false, extras = [], sustain = false } = options;
  checkBoolean(ACTION, { eventTimes, sustain });
  checkArray(ACTION, { extras });
  const profile = options.profile === undefined ? null : readProfile(ACTION, options.profile);
  return {
    ...createVersion2Fields(),
    eventTimes,
    extras: Array.from(extras, (type, i) => readChoice(ACTION, `extras[${i}]`, type, EXTRAS)),
    sustain,
    zones: readZones(options),
    profile,
    knobs: Array.from(readArray(ACTION, "knobs", knobs), (knob, i) => readKnobMode(ACTION, `knobs[${i}]`, knob)),
    actions: readActions(actions, profile),
    learning: null,
    frame: 0,
    time: 0,
    readings: {},
    bank: 0,
    flip: { tilt: flipTilt, duration: flipDuration, start: "level" },
    ticks: [],
    sinceTick: 0,
    sinceMessage: null,
  };
}

function readActions(actions: MidiActions<MidiExtra>, profile: ControllerProfile | null): MidiActions<MidiExtra> {
  checkObject(ACTION, { actions });
  return Object.fromEntries(
    Object.entries(actions).map(([name, controls]) => {
      readArray(ACTION, `actions.${name}`, controls);
      return [
        name,
        Array.from(controls, (control, i) => readControl(ACTION, `actions.${name}[${i}]`, control, profile)),
      ];
    }),
  );
}

function readZones({ bendRange = BEND_RANGE, mpe = false }: MidiInputOptions<MidiExtra>): Zones {
  const plain = createZones(readNumber(ACTION, "bendRange", bendRange, 0, WIDEST_BEND));
  if (mpe === false) return plain;
  const { upper = 0, ...rest } = mpe === true ? {} : readObject(ACTION, "mpe", mpe);
  readInteger(ACTION, "mpe.upper", upper, 0, MOST_MEMBERS);
  const { lower = upper > 0 ? 0 : MOST_MEMBERS, bendRange: memberRange = MEMBER_BEND_RANGE } = rest;
  readInteger(ACTION, "mpe.lower", lower, 0, upper > 0 ? Math.max(MOST_MEMBERS - 1 - upper, 0) : MOST_MEMBERS);
  readNumber(ACTION, "mpe.bendRange", memberRange, 0, WIDEST_BEND);
  const addZone = (zones: Zones, master: number, members: number): Zones =>
    members === 0 ? zones : setBendRange(setZone(zones, master, members, memberRange), master, bendRange);
  return addZone(addZone(plain, 1, lower), CHANNELS, upper);
}
