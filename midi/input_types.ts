// The types of polled input: its options, its state and its events.

import type { Vec3 } from "../_internal/types.ts";
import type { Readings } from "./_input/readings.ts";
import type { Halves, Selection, SustainedKey, Trail, Transport, Zones } from "./_input/records.ts";
import type { MidiMessage, TimedMidiMessage } from "./messages.ts";
import type { ControllerDescription, ControllerProfile, KnobEncoding, Pad } from "./profile_types.ts";

/** How one controller's values are read. */
export interface KnobMode {
  /** 0 to 127; for `"paired"`, 0 to 31. */
  readonly controller: number;
  /** 1 to 16, or every channel if left out. */
  readonly channel?: number;
  /**
   * | Mode | Meaning |
   * | --- | --- |
   * | `"absolute"` | A position. It is the default, and also makes a knob of a pedal, or of a controller from 120 to 127. |
   * | `"paired"` | A position of 14 bits, whose low seven come on `controller + 32` |
   * | `"relativeTo64"` | An endless encoder: 65 is +1, and 63 is −1 |
   * | `"twosComplement"` | 1 is +1, and 127 is −1 |
   * | `"signBit"` | 1 is +1, and 65 is −1 |
   * | `"signBitReversed"` | 65 is +1, and 1 is −1 |
   */
  readonly mode: KnobEncoding;
}

/** Something on a device to which an action can be bound. */
export type MidiControl =
  | {
    /** A key, or anything else that sends a note. */
    readonly type: "key";
    /** 0 to 127. */
    readonly note: number;
    /** 1 to 16, or any channel if left out. */
    readonly channel?: number;
  }
  | {
    /** A knob, or anything else that sends a controller. */
    readonly type: "knob";
    /** 0 to 127. */
    readonly controller: number;
    /** 1 to 16, or any channel if left out. */
    readonly channel?: number;
    /** How its values are read, unless the `knobs` option says. Learning fills it in for a knob that is not plain. */
    readonly mode?: KnobEncoding;
  }
  | {
    /** A knob that sends a parameter: an NRPN, or an RPN. */
    readonly type: "parameter";
    /** Its number, 0 to 16,383. */
    readonly parameter: number;
    /** Whether it is an RPN. */
    readonly registered?: boolean;
    /** 1 to 16, or any channel if left out. */
    readonly channel?: number;
  }
  | {
    /** A switch that sends a program change. It goes down each time, and is held until another program is selected. */
    readonly type: "program";
    /** 0 to 127. */
    readonly program: number;
    /** 1 to 16, or any channel if left out. */
    readonly channel?: number;
  }
  | {
    /** The pitch wheel, or aftertouch. */
    readonly type: "pitchBend" | "channelPressure";
    /** 1 to 16, or any channel if left out. */
    readonly channel?: number;
  }
  | Pad & {
    /** A pad of the profile. */
    readonly type: "pad";
  }
  | {
    /** A button of the profile. */
    readonly type: "button";
    /** Its name there. */
    readonly name: string;
  }
  | {
    /** A knob, fader or encoder of the profile. */
    readonly type: "namedKnob";
    /** Its name there. */
    readonly name: string;
  };

/** The controls of each named action. It survives JSON, so a player's bindings can be saved. */
export type MidiActions = Readonly<Record<string, readonly MidiControl[]>>;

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
export interface MidiInputOptions {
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
  readonly actions?: MidiActions;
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
   * More kinds of event to report. With `"parameter"`, the controllers that carry one make no `"turn"` events.
   * @default {[]}
   */
  readonly extraEvents?: readonly ("transport" | "beat" | "program" | "parameter")[];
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

/** Something that happened in one frame. */
export type MidiInputEvent =
  & {
    /** With the `eventTimes` option, the `time` of its message; for one with none, seconds on the state's `time`. */
    readonly time?: number;
  }
  & (
    | {
      /** A key or pad went down, or came up. */
      readonly type: "press" | "release";
      /** 1 to 16. */
      readonly channel: number;
      /** 0 to 127. */
      readonly note: number;
      /** Of the press, from 0 to 1. */
      readonly velocity: number;
      /** Its place, if it is a pad of the profile. */
      readonly pad?: Required<Pad>;
    }
    | {
      /** A knob sent a value. */
      readonly type: "turn";
      /** 1 to 16. */
      readonly channel: number;
      /** 0 to 119, or up to 127 where given a mode. */
      readonly controller: number;
      /** Its position, from 0 to 1. */
      readonly value: number;
      /** Its position in the device's steps: up to 127, or 16,383 if paired. */
      readonly raw: number;
      /** The steps that it moved. */
      readonly delta: number;
      /** Its name, if it is a knob of the profile. */
      readonly name?: string;
    }
    | {
      /** The device changed bank. */
      readonly type: "bank";
      /** The new bank, from 0. */
      readonly bank: number;
    }
    | {
      /** The device was tipped over quickly. It must come level before it flips again. */
      readonly type: "flip";
      /** The way it leant, of length 1, on the axes of {@linkcode getTilt}. */
      readonly direction: Vec3;
      /** From 0, if it took all of `flipDuration`, to 1, if it took no time. */
      readonly strength: number;
    }
    | {
      /** The action given to {@linkcode learnAction} has its control, or the control has turned out to be of another kind. */
      readonly type: "learn";
      /** The action's name. */
      readonly action: string;
      /** What was touched. */
      readonly control: MidiControl;
    }
    | {
      /** An extra event: the sequencer started, stopped or moved within its song. */
      readonly type: "transport";
      /** Whether it now plays. */
      readonly playing: boolean;
      /** The beat from which it goes on. */
      readonly beat: number;
    }
    | {
      /** An extra event: the clock of a sequencer that is playing reached a quarter note. */
      readonly type: "beat";
      /** Counted from 0, at the start of the song. */
      readonly beat: number;
    }
    | {
      /** An extra event: a program was selected. */
      readonly type: "program";
      /** 1 to 16. */
      readonly channel: number;
      /** 0 to 127. */
      readonly program: number;
    }
    | {
      /** An extra event: an NRPN or an RPN got a value. */
      readonly type: "parameter";
      /** 1 to 16. */
      readonly channel: number;
      /** Its number, 0 to 16,382. */
      readonly parameter: number;
      /** Whether it is an RPN. */
      readonly registered: boolean;
      /** From 0 to 1. */
      readonly value: number;
      /** From 0 to 16,383. */
      readonly raw: number;
      /** The steps that it moved. */
      readonly delta: number;
    }
  );

/** All that is known of a device after a frame. It survives JSON. Read it with {@linkcode getKey} and its kin. */
export interface MidiInput {
  /** The format of this state. */
  readonly version: 2;
  /** The controller, if one was given. */
  readonly profile: ControllerProfile | null;
  /** The controllers that are not plain knobs. */
  readonly knobs: readonly KnobMode[];
  /** The bindings, with what has been learnt. Save them, and pass them to {@linkcode createMidiInput} next time. */
  readonly actions: MidiActions;
  /** The action that waits for a control, if any. */
  readonly learning: {
    /** Its name. */
    readonly action: string;
    /** Where the controls stood when the wait began. */
    readonly before: Readings;
    /** Whether a program change counts. */
    readonly programs: boolean;
  } | null;
  /** The action that has just been bound to what looked like a plain knob, and when, on `time`. */
  readonly lastLearnt: { readonly action: string; readonly time: number } | null;
  /** What each control has sent lately, while either of those two is set. */
  readonly trails: Readonly<Record<string, Trail>>;
  /** Whether events have their time. */
  readonly eventTimes: boolean;
  /** The extra kinds of event that are reported. */
  readonly extraEvents: NonNullable<MidiInputOptions["extraEvents"]>;
  /** Whether the sustain pedal holds keys. */
  readonly sustain: boolean;
  /** The keys that only the pedal holds. */
  readonly sustained: readonly SustainedKey[];
  /** The MPE zones and the bend ranges. */
  readonly zones: Zones;
  /** The parameter that each channel has selected. */
  readonly selections: Readonly<Record<number, Selection>>;
  /** How the two halves of each 14-bit value stand. */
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
  /** Where the clock's song is. */
  readonly transport: Transport;
  /** The time of the last message. */
  readonly lastMessageTime: number;
  /** Seconds without any message, if the device sends Active Sensing. */
  readonly sinceMessage: number | null;
}
