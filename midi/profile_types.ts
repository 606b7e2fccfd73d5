// The types that describe a controller.

import type { MidiMessage } from "./messages.ts";

/** A pad's place on a controller. */
export interface Pad {
  /** From 0, at the bottom. */
  readonly row: number;
  /** From 0, at the left. */
  readonly column: number;
  /** From 0. Left out, it means the pad at this place in every bank. */
  readonly bank?: number;
}

/**
 * A controller's pads. A pad's note is `firstNote + bank × bankStep + row × rowStep + column`. A device without pads
 * has 0 rows and 0 columns.
 */
export interface PadGrid {
  /** How many rows. */
  readonly rows: number;
  /** How many columns. */
  readonly columns: number;
  /** How many banks: sets of notes that the same pads can send. */
  readonly banks: number;
  /** The note of the bottom left pad of the first bank. */
  readonly firstNote: number;
  /** Notes from a row to the one above it; negative if notes run from the top. */
  readonly rowStep: number;
  /** Notes from a bank to the next. */
  readonly bankStep: number;
  /** The notes of a {@linkcode PadList}, which take the place of the formula. */
  readonly notes?: readonly number[];
}

/** Pads whose notes follow no formula. */
export interface PadList {
  /** Each pad's note: from the bottom left along each row, then row by row, and then bank by bank. */
  readonly notes: readonly number[];
  /** How many pads make a row. Left out, all of a bank lie in one row. */
  readonly columns?: number;
  /**
   * How many banks the notes fill.
   * @default {1}
   */
  readonly banks?: number;
}

/** How a controller's values are read. {@linkcode KnobMode} explains each. */
export type KnobEncoding = "absolute" | "paired" | "relativeTo64" | "twosComplement" | "signBit" | "signBitReversed";

/** A knob, fader or endless encoder. */
export interface ControllerKnob {
  /** Its channel, less the profile's. */
  readonly channelOffset: number;
  /** The controller that it sends. */
  readonly controller: number;
  /**
   * How its values are read.
   * @default {"absolute"}
   */
  readonly mode?: KnobEncoding;
}

/**
 * A button's light. It answers to the button's own first note or controller, unless another is given here. With `on`
 * it has one colour, and without it takes colours as a pad does.
 */
export interface ControllerButtonLight {
  /** The note that lights it. */
  readonly note?: number;
  /** The controller that lights it. Not with `note`. */
  readonly controller?: number;
  /** The channel that lights it, less the profile's. Left out, it is the button's. */
  readonly channelOffset?: number;
  /** The value that turns it on. */
  readonly on?: number;
  /**
   * The value that turns it off.
   * @default {0}
   */
  readonly off?: number;
  /** The value that makes it flash. Left out, an effect shows as `on`. */
  readonly flash?: number;
}

/** A button that is not one of the pads. Any of its notes or controllers presses it. */
export interface ControllerButton {
  /** Its channel, less the profile's. */
  readonly channelOffset: number;
  /** The notes that it sends. */
  readonly notes?: readonly number[];
  /** The controllers that it sends. */
  readonly controllers?: readonly number[];
  /** Its light, if it has one. */
  readonly light?: ControllerButtonLight;
}

/** A tilt sensor that sends four controllers, each 0 at rest. */
export interface ControllerTilt {
  /** Their channel, less the profile's. */
  readonly channelOffset: number;
  /** The controller that rises as the device leans left. */
  readonly left: number;
  /** The one that rises as it leans away from the player. */
  readonly forward: number;
  /** The one that rises as it leans right. */
  readonly right: number;
  /** The one that rises as it leans toward the player. */
  readonly back: number;
}

/** The colours that can be asked for by name on every controller. */
export type PadColorName =
  | "off"
  | "white"
  | "red"
  | "orange"
  | "yellow"
  | "lime"
  | "green"
  | "cyan"
  | "blue"
  | "purple"
  | "pink";

/** How a controller's pads are lit: by a note-on of the pad's note, with the colour as its velocity. */
export interface ControllerLights {
  /**
   * The velocities of each colour, brightest first, each about a third as bright as the last. `off` and one other
   * colour are required, and a colour left out shows as the nearest.
   */
  readonly palette: { readonly [Name in PadColorName]?: readonly number[] };
  /** The most messages to send in one frame, from 2 to 1,024. */
  readonly budget: number;
  /**
   * The channel of a steady colour, less the profile's.
   * @default {0}
   */
  readonly steadyOffset?: number;
  /** For a device that takes a second note-on to animate a pad, as the Midi Fighter does. */
  readonly animation?: {
    /** Its channel, less the profile's. */
    readonly channelOffset: number;
    /** The velocity for a steady light at full brightness. */
    readonly none: number;
    /** The velocity for brightness 0. */
    readonly dimmest: number;
    /** The velocity for brightness 1. */
    readonly brightest: number;
    /** The velocity that flashes, which also sets the rate. */
    readonly flash: number;
    /** The velocity that pulses, which also sets the rate. */
    readonly pulse: number;
  };
  /** For a device on which the colour's channel picks the effect, as on the Launchpad. Not with `animation`. */
  readonly effectOffsets?: {
    /** The channel that flashes, less the profile's. */
    readonly flash: number;
    /** The channel that pulses, less the profile's. */
    readonly pulse: number;
    /** Whether a pulse alternates with the steady colour, as a flash does, so that the pad is darkened first. */
    readonly pulseOverSteady?: boolean;
  };
  /** The start of a SysEx that shows any colour. Not with `animation`. */
  readonly rgbSysex?: readonly number[];
  /**
   * What follows `rgbSysex`. For `"novation"` it is the note, and red, green and blue up to 127. For `"akai"` it is the
   * note twice, and each of the three up to 255, as its top bit and then its low seven.
   * @default {"novation"}
   */
  readonly rgbFormat?: "novation" | "akai";
  /** A SysEx to send before any light. */
  readonly startSysex?: readonly number[];
  /** More messages to send before any light, after `startSysex`. */
  readonly startMessages?: readonly MidiMessage[];
  /** A SysEx that undoes `startSysex`. */
  readonly stopSysex?: readonly number[];
}

/** All that is particular to one controller, as plain data that survives JSON. Spread one to override a part. */
export interface ControllerProfile {
  /** What to call the device. */
  readonly name: string;
  /** Parts of its ports' names, best first, for the adapter's `openMidi`. */
  readonly ports: readonly string[];
  /** The pads' channel, 1 to 16. Every other channel of the profile counts from it. */
  readonly channel: number;
  /** The pads. */
  readonly pads: PadGrid;
  /** The other buttons, by name. Each name is also an action. */
  readonly buttons?: Readonly<Record<string, ControllerButton>>;
  /** The knobs, faders and encoders, by name. Each name is also an action. */
  readonly knobs?: Readonly<Record<string, ControllerKnob>>;
  /** Notes that are sent when a finger rests on a knob or a strip. Learning passes over them. */
  readonly touchNotes?: readonly number[];
  /** The name of the button that selects each bank. */
  readonly bankButtons?: readonly string[];
  /** If each pad also sends the controller of its number, that channel, less the profile's. Input ignores them. */
  readonly echoOffset?: number;
  /** The tilt sensor. */
  readonly tilt?: ControllerTilt;
  /** How its pads and buttons are lit. */
  readonly lights?: ControllerLights;
}

/**
 * A profile as you may write it: with its pads as a grid, as a list, or left out. Every function that takes a profile
 * takes this, and a state keeps it as a {@linkcode ControllerProfile}.
 */
export interface ControllerDescription extends Omit<ControllerProfile, "pads"> {
  /** The pads, if it has any. */
  readonly pads?: PadGrid | PadList;
}
