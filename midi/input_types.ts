// The types of polled input: its options, its state and its events.

import type { KnobMode, MidiActions, MidiExtra } from "./_input/control_types.ts";
import type { Readings } from "./_input/readings.ts";
import type { Halves, Selection, SustainedKey, Trail, Transport, Zones } from "./_input/records.ts";
import type { MidiMessage, TimedMidiMessage } from "./messages.ts";
import type { ControllerDescription, ControllerProfile } from "./profile_types.ts";

export type { KnobMode, MidiActions, MidiControl, MidiExtra } from "./_input/control_types.ts";
export type { MidiInputEvent } from "./_input/event_types.ts";

/** How a device with MIDI Polyphonic Expression shares out its channels. */
export interface MpeOptions {
  /** How many channels, from 2 up, carry the notes of the zone whose master is 1. The default is 15, or 0 with `upper`. */
  readonly lower?: number;
  /**
   * How many channels, from 15 down, carry the notes of the zone whose master is 16.
   * @default {0}
   */
  readonly upper?: number;
  /**
   * The semitones that a note's own bend reaches.
   * @default {48}
   */
  readonly bendRange?: number;
}

/** Options for {@linkcode createMidiInput}. */
export interface MidiInputOptions<Extra extends MidiExtra = never> {
  /** The controller, if its pads, buttons, named knobs, banks or tilt are wanted. */
  readonly profile?: ControllerDescription;
  /**
   * The controllers that are not plain knobs. The first entry that fits a message decides.
   * @default {[]}
   */
  readonly knobs?: readonly KnobMode[];
  /**
   * The controls of each named action.
   * @default {{}}
   */
  readonly actions?: MidiActions<NoInfer<Extra>>;
  /**
   * How far the device must lean for a flip, from 0.3 to 1. It is level up to 0.25.
   * @default {0.75}
   */
  readonly flipTilt?: number;
  /**
   * The most seconds that it may take to get there from level.
   * @default {0.5}
   */
  readonly flipDuration?: number;
  /**
   * Whether each event has the `time` of its message.
   * @default {false}
   */
  readonly eventTimes?: boolean;
  /**
   * More kinds of event to report. With `"parameter"`, the controllers that carry one make no `"turn"` events. With
   * `"program"`, a program change is also a control, which can be bound and learnt.
   * @default {[]}
   */
  readonly extras?: readonly Extra[];
  /**
   * Whether the sustain pedal holds keys down until it is lifted.
   * @default {false}
   */
  readonly sustain?: boolean;
  /**
   * The semitones that the pitch wheel reaches, until the device announces its own range.
   * @default {2}
   */
  readonly bendRange?: number;
  /**
   * Whether the device uses MPE, or how. One that announces its zones needs no option.
   * @default {false}
   */
  readonly mpe?: boolean | MpeOptions;
}

/** What {@linkcode stepMidiInput} takes each frame. */
export interface MidiFrameInput {
  /** Every message since the last frame, in order. Those without a `time` count as spread over the frame. */
  readonly messages: readonly (MidiMessage | TimedMidiMessage)[];
  /** Seconds since the last frame. */
  readonly dt: number;
}

/** All that is known of a device after a frame. It survives JSON. Read it with {@linkcode getKey} and its kin. */
export interface MidiInput<Extra extends MidiExtra = never> {
  /** The format of this state. */
  readonly version: 2;
  /** The controller, if one was given. */
  readonly profile: ControllerProfile | null;
  /** The controllers that are not plain knobs. */
  readonly knobs: readonly KnobMode[];
  /** The bindings, with what has been learnt. Save them, and pass them to {@linkcode createMidiInput} next time. */
  readonly actions: MidiActions<Extra>;
  /** The action that waits for a control, if any. */
  readonly learning: {
    /** Its name. */
    readonly action: string;
    /** Where the controls stood when the wait began. */
    readonly before: Readings;
  } | null;
  /** @internal The action that has just been bound to what looked like a plain knob, and when, on `time`. */
  readonly lastLearnt: { readonly action: string; readonly time: number } | null;
  /** @internal What each control has sent lately, while either of those two is set. */
  readonly trails: Readonly<Record<string, Trail>>;
  /** Whether events have their time. */
  readonly eventTimes: boolean;
  /** The extra kinds of event that are reported. */
  readonly extras: readonly Extra[];
  /** Whether the sustain pedal holds keys. */
  readonly sustain: boolean;
  /** @internal The keys that only the pedal holds. */
  readonly sustained: readonly SustainedKey[];
  /** @internal The MPE zones and the bend ranges. */
  readonly zones: Zones;
  /** @internal The parameter that each channel has selected. */
  readonly selections: Readonly<Record<number, Selection>>;
  /** @internal How the two halves of each 14-bit value stand. */
  readonly halves: Readonly<Record<string, Halves>>;
  /** How many frames have been stepped. */
  readonly frame: number;
  /** Seconds stepped. */
  readonly time: number;
  /** Where each control that has been seen stands. */
  readonly readings: Readings;
  /** The bank that was last selected or played. */
  readonly bank: number;
  /** The flip gesture. */
  readonly flip: {
    /** How far the device must lean. */
    readonly tilt: number;
    /** The most seconds that it may take. */
    readonly duration: number;
    /** The moment at which it left level; `"level"` until then, and `"spent"` once it has leant far enough. */
    readonly start: number | "level" | "spent";
  };
  /** The moments of the last bar's clock ticks, in seconds. */
  readonly ticks: readonly number[];
  /** Seconds without a clock tick. */
  readonly sinceTick: number;
  /** @internal Where the clock's song is. */
  readonly transport: Transport;
  /** @internal The time of the last message. */
  readonly lastMessageTime: number;
  /** Seconds without any message, if the device sends Active Sensing. */
  readonly sinceMessage: number | null;
}
