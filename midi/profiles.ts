// The controllers that have a profile. None was tried on hardware.

import { apcMiniMk2, launchpad, midiFighter3d, nanoKontrol2, push2 } from "./_profile/devices.ts";
import type { ControllerProfile } from "./profile_types.ts";

/**
 * DJ TechTools' Midi Fighter 3D: 4 × 4 pads in four banks, tilt, and the buttons `bank0` to `bank3`, `leftTop`,
 * `leftMiddle`, `leftBottom`, `rightTop`, `rightMiddle` and `rightBottom`.
 */
export const MIDI_FIGHTER_3D: ControllerProfile = /* @__PURE__ */ midiFighter3d();

/**
 * Novation's Launchpad Mini MK3 in programmer mode: 8 × 8 pads, the buttons `top0` to `top7` from the left, and
 * `right0` to `right7` from the bottom.
 */
export const LAUNCHPAD_MINI_MK3: ControllerProfile = /* @__PURE__ */ launchpad("Launchpad Mini MK3", "LPMiniMK3", 0x0d);

/** Novation's Launchpad X in programmer mode, laid out as {@linkcode LAUNCHPAD_MINI_MK3} is. */
export const LAUNCHPAD_X: ControllerProfile = /* @__PURE__ */ launchpad("Launchpad X", "LPX", 0x0c);

/**
 * Akai's APC mini mk2: 8 × 8 pads, the buttons `bottom0` to `bottom7` from the left, `right0` to `right7` from the
 * bottom and `shift`, and the faders `fader0` to `fader7` and `master`.
 */
export const APC_MINI_MK2: ControllerProfile = /* @__PURE__ */ apcMiniMk2();

/**
 * Korg's nanoKONTROL2 with its factory scene. It has no pads. Strip 0, of 0 to 7, has `fader0`, `knob0` and the buttons
 * `solo0`, `mute0` and `arm0`. The other buttons are `play`, `stop`, `rewind`, `forward`, `record`, `cycle`, and, with
 * no lights, `trackLeft`, `trackRight`, `markerSet`, `markerLeft` and `markerRight`.
 */
export const NANOKONTROL_2: ControllerProfile = /* @__PURE__ */ nanoKontrol2();

/**
 * Ableton's Push 2 in User mode: 8 × 8 pads; the encoders `encoder0` to `encoder7`, `masterEncoder`, `tempo` and
 * `swing`; the buttons `upper0` to `upper7` and `lower0` to `lower7` by the display, `right0` to `right7` from the
 * bottom, and the rest by their labels, such as `play`, `shift` and `octaveUp`.
 */
export const PUSH_2: ControllerProfile = /* @__PURE__ */ push2();

/** Every profile that comes with the library, as {@linkcode findControllerProfile} tries them. */
export const CONTROLLER_PROFILES: readonly ControllerProfile[] = /* @__PURE__ */ Object.freeze([
  MIDI_FIGHTER_3D,
  LAUNCHPAD_MINI_MK3,
  LAUNCHPAD_X,
  APC_MINI_MK2,
  PUSH_2,
  NANOKONTROL_2,
]);
