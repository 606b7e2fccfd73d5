// The types that name a device's controls. `input_types.ts` exports them.

import type { KnobEncoding, Pad } from "../profile_types.ts";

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
