// The figures come from user guides, published captures and open drivers. None was tried on hardware.

import type { ControllerButton, ControllerProfile } from "./profile_types.ts";

function freeze<Value>(value: Value): Value {
  if (typeof value === "object") Object.values(Object.freeze(value) as object).forEach(freeze);
  return value;
}

/** With "Bank Side Buttons" on, a side button's note rises by six a bank. */
function sideButton(note: number): ControllerButton {
  return { channelOffset: 1, notes: [note, note + 6, note + 12, note + 18] };
}

function midiFighter3d(): ControllerProfile {
  return freeze({
    name: "Midi Fighter 3D",
    ports: ["Midi Fighter 3D"],
    channel: 3,
    pads: { rows: 4, columns: 4, banks: 4, firstNote: 36, rowStep: 4, bankStep: 16 },
    buttons: {
      bank0: { channelOffset: 1, notes: [0] },
      bank1: { channelOffset: 1, notes: [1] },
      bank2: { channelOffset: 1, notes: [2] },
      bank3: { channelOffset: 1, notes: [3] },
      leftTop: sideButton(22),
      leftMiddle: sideButton(21),
      leftBottom: sideButton(20),
      rightTop: sideButton(25),
      rightMiddle: sideButton(24),
      rightBottom: sideButton(23),
    },
    bankButtons: ["bank0", "bank1", "bank2", "bank3"],
    echoOffset: 1,
    tilt: { channelOffset: 1, left: 0, forward: 1, right: 2, back: 3 },
    lights: {
      palette: {
        // Velocity 0 is not dark: it gives the pad back its stored colour.
        off: [6],
        white: [121],
        red: [13, 16],
        orange: [19, 22],
        yellow: [25, 28],
        lime: [31, 34],
        green: [37, 40],
        cyan: [43, 46],
        blue: [49, 52],
        purple: [55, 58],
        pink: [61, 64],
      },
      budget: 32,
      animation: { channelOffset: 1, none: 0, dimmest: 18, brightest: 33, flash: 38, pulse: 46 },
    },
  });
}

function launchpad(name: string, port: string, model: number): ControllerProfile {
  const novation = [0x00, 0x20, 0x29, 0x02, model];
  const buttons: Record<string, ControllerButton> = {};
  for (let i = 0; i < 8; i++) {
    buttons[`top${i}`] = { channelOffset: 0, controllers: [91 + i] };
    buttons[`right${i}`] = { channelOffset: 0, controllers: [19 + 10 * i] };
  }
  return freeze({
    name,
    // The device also has a DAW port. Windows names the right one "MIDIIN2 (LPX MIDI)", and Linux may cut it short.
    ports: [`(${port} MIDI)`, `${port} MI`],
    channel: 1,
    pads: { rows: 8, columns: 8, banks: 1, firstNote: 11, rowStep: 10, bankStep: 0 },
    buttons,
    lights: {
      palette: {
        off: [0],
        white: [3, 2, 1],
        red: [5, 6, 7],
        orange: [9, 10, 11],
        yellow: [13, 14, 15],
        lime: [17, 18, 19],
        green: [21, 22, 23],
        cyan: [37, 38, 39],
        blue: [45, 46, 47],
        purple: [49, 50, 51],
        pink: [57, 58, 59],
      },
      budget: 64,
      effectOffsets: { flash: 1, pulse: 2 },
      rgbSysex: [...novation, 0x03, 0x03],
      startSysex: [...novation, 0x0e, 1],
      stopSysex: [...novation, 0x0e, 0],
    },
  });
}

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
