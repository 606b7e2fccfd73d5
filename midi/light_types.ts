// The types of a frame of lights.

import type { Rgb } from "../_internal/types.ts";
import type { Pad, PadColorName } from "./profile_types.ts";

/** How one pad is lit. */
export interface PadLight extends Pad {
  /** A name, or any colour, which shows as the nearest that the device has. */
  readonly color: PadColorName | Rgb;
  /**
   * From 0 to 1.
   * @default {1}
   */
  readonly brightness?: number;
  /**
   * An effect that the device runs by itself, in time with MIDI clock. A device without it stays steady.
   * @default {"steady"}
   */
  readonly effect?: "steady" | "flash" | "pulse";
}

/** How all the pads are lit. One that is not listed is dark, and a later entry covers an earlier, so frames layer. */
export type LightFrame = readonly PadLight[];

/** How a button of the profile is lit. A button with one colour is on for any colour but a very dark one. */
export interface ButtonLight extends Pick<PadLight, "color" | "brightness" | "effect"> {
  /** Its name in the profile. */
  readonly button: string;
}
