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

/**
 * What the `extras` option can ask for. Each adds the event of its name, and `"program"` adds a control too. The types
 * of states, events and controls take the extras as an argument, as in `MidiInput<"beat">`, and have none without it.
 */
export type MidiExtra = "transport" | "beat" | "program" | "parameter" | "rebind";

/** Something on a device to which an action can be bound. */
export type MidiControl<Extra extends MidiExtra = never> =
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
    /** For a knob that sends an NRPN or an RPN, its number, 0 to 16,383. `controller` is then 6, for data entry. */
    readonly parameter?: number;
    /** Whether that parameter is an RPN. */
    readonly registered?: boolean;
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
    /** Only with the extra `"program"`. */
    program: {
      /** A switch that sends a program change. It goes down each time, and is held until another program is selected. */
      readonly type: "program";
      /** 0 to 127. */
      readonly program: number;
      /** 1 to 16, or any channel if left out. */
      readonly channel?: number;
    };
  }[Extra & "program"];

/** The controls of each named action. It survives JSON, so a player's bindings can be saved. */
export type MidiActions<Extra extends MidiExtra = never> = Readonly<Record<string, readonly MidiControl<Extra>[]>>;
