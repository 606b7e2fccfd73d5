// The types of polled input: its options, its state and its events.

import type { Vec3 } from "../_internal/types.ts";
import type { Readings } from "./_input/readings.ts";
import type { MidiMessage, TimedMidiMessage } from "./messages.ts";
import type { ControllerProfile, Pad } from "./profile_types.ts";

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
  readonly mode: "absolute" | "paired" | "relativeTo64" | "twosComplement" | "signBit" | "signBitReversed";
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
  };

/** The controls of each named action. It survives JSON, so a player's bindings can be saved. */
export type MidiActions = Readonly<Record<string, readonly MidiControl[]>>;

/** Options for {@linkcode createMidiInput}. */
export interface MidiInputOptions {
  /** The controller, if its pads, buttons, banks or tilt are wanted. */
  readonly profile?: ControllerProfile;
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
    /** The action given to {@linkcode learnAction} has its control. */
    readonly type: "learn";
    /** The action's name. */
    readonly action: string;
    /** What was touched. */
    readonly control: MidiControl;
  };

/** All that is known of a device after a frame. It survives JSON. Read it with {@linkcode getKey} and its kin. */
export interface MidiInput {
  /** The format of this state. */
  readonly version: 1;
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
  } | null;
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
  /** Seconds without any message, if the device sends Active Sensing. */
  readonly sinceMessage: number | null;
}
