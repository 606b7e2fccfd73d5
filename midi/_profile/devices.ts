// The facts about each controller that has a profile. They come from makers' manuals, firmware and open drivers, which
// docs/midi-controllers.md lists. None was tried on hardware.

import { COLORS } from "../_lights/colors.ts";
import { MAX_DATA } from "../_wire.ts";
import type { MidiMessage } from "../messages.ts";
import type {
  ControllerButton,
  ControllerButtonLight,
  ControllerKnob,
  ControllerLights,
  ControllerProfile,
} from "../profile_types.ts";
import { emptyGrid } from "./grid.ts";

const HUES = ["red", "orange", "yellow", "lime", "green", "cyan", "blue", "purple", "pink"] as const;

function freeze<Value>(value: Value): Value {
  if (typeof value === "object") Object.values(Object.freeze(value) as object).forEach(freeze);
  return value;
}

/** The numbers of `name0` to `name7`. */
function eight(name: string, first: number, step = 1): Record<string, number> {
  return Object.fromEntries(Array.from({ length: 8 }, (_, i) => [`${name}${i}`, first + step * i]));
}

function each<Entry>(numbers: Record<string, number>, make: (number: number) => Entry): Record<string, Entry> {
  return Object.fromEntries(Object.entries(numbers).map(([name, number]) => [name, make(number)]));
}

function controllerButtons(
  numbers: Record<string, number>,
  light: ControllerButtonLight,
): Record<string, ControllerButton> {
  return each(numbers, (controller) => ({ channelOffset: 0, controllers: [controller], light }));
}

function knobs(numbers: Record<string, number>, mode?: ControllerKnob["mode"]): Record<string, ControllerKnob> {
  return each(numbers, (controller) => ({ channelOffset: 0, controller, ...mode && { mode } }));
}

/** The palette of the Launchpads, which Akai uses too. */
function novationPalette(): ControllerLights["palette"] {
  const brightest = { red: 5, orange: 9, yellow: 13, lime: 17, green: 21, cyan: 37, blue: 45, purple: 49, pink: 57 };
  return { off: [0], white: [3, 2, 1], ...each(brightest, (first) => [first, first + 1, first + 2]) };
}

export function midiFighter3d(): ControllerProfile {
  const sides = { leftTop: 22, leftMiddle: 21, leftBottom: 20, rightTop: 25, rightMiddle: 24, rightBottom: 23 };
  // From 13 up, each hue has six velocities that are bright and then six that are dim.
  const hues = Object.fromEntries(HUES.map((hue, i) => [hue, [13 + 12 * i, 19 + 12 * i]]));
  return freeze({
    name: "Midi Fighter 3D",
    ports: ["Midi Fighter 3D"],
    channel: 3,
    pads: { rows: 4, columns: 4, banks: 4, firstNote: 36, rowStep: 4, bankStep: 16 },
    buttons: {
      ...each({ bank0: 0, bank1: 1, bank2: 2, bank3: 3 }, (note) => ({ channelOffset: 1, notes: [note] })),
      // With "Bank Side Buttons" on, a side button's note rises by six a bank.
      ...each(sides, (note) => ({ channelOffset: 1, notes: [note, note + 6, note + 12, note + 18] })),
    },
    bankButtons: ["bank0", "bank1", "bank2", "bank3"],
    echoOffset: 1,
    tilt: { channelOffset: 1, left: 0, forward: 1, right: 2, back: 3 },
    lights: {
      // Velocity 0 is not dark: it gives the pad back its stored colour.
      palette: { off: [6], white: [121], ...hues },
      budget: 32,
      animation: { channelOffset: 1, none: 0, dimmest: 18, brightest: 33, flash: 38, pulse: 46 },
    },
  });
}

export function launchpad(name: string, port: string, model: number): ControllerProfile {
  const novation = [0x00, 0x20, 0x29, 0x02, model];
  return freeze({
    name,
    // Windows; macOS and newer Linux, which may cut the name short; older Linux. The last entry is for any other
    // system, and must stay last: on Windows it fits the DAW port.
    ports: [`${port} MIDI)`, `${name} ${port} MI`, `${name} MIDI 2`, `${port} MI`],
    channel: 1,
    pads: { rows: 8, columns: 8, banks: 1, firstNote: 11, rowStep: 10, bankStep: 0 },
    buttons: controllerButtons({ ...eight("top", 91), ...eight("right", 19, 10) }, {}),
    lights: {
      palette: novationPalette(),
      budget: 64,
      effectOffsets: { flash: 1, pulse: 2 },
      rgbSysex: [...novation, 0x03, 0x03],
      startSysex: [...novation, 0x0e, 1],
      stopSysex: [...novation, 0x0e, 0],
    },
  });
}

export function apcMiniMk2(): ControllerProfile {
  const lit = { ...eight("bottom", 100), ...eight("right", 119, -1) };
  return freeze({
    name: "APC mini mk2",
    // macOS and newer Linux, which cuts the name short; older Linux; Windows.
    ports: ["APC mini mk2 Contr", "APC mini mk2 MIDI 1", "APC mini mk2"],
    channel: 1,
    pads: { rows: 8, columns: 8, banks: 1, firstNote: 0, rowStep: 8, bankStep: 0 },
    buttons: {
      ...each(lit, (note) => ({ channelOffset: 0, notes: [note], light: { on: 1, flash: 2 } })),
      shift: { channelOffset: 0, notes: [122] },
    },
    knobs: knobs({ ...eight("fader", 48), master: 56 }),
    lights: {
      palette: novationPalette(),
      budget: 64,
      // Channel 7 is full brightness, and these two effects take a quarter note.
      steadyOffset: 6,
      effectOffsets: { flash: 14, pulse: 9 },
      rgbSysex: [0x47, 0x7f, 0x4f, 0x24, 0x00, 0x08],
      rgbFormat: "akai",
    },
  });
}

export function nanoKontrol2(): ControllerProfile {
  const transport = { play: 41, stop: 42, rewind: 43, forward: 44, record: 45, cycle: 46 };
  const unlit = { trackLeft: 58, trackRight: 59, markerSet: 60, markerLeft: 61, markerRight: 62 };
  return freeze({
    name: "nanoKONTROL2",
    ports: ["nanoKONTROL2"],
    channel: 1,
    pads: emptyGrid(),
    buttons: {
      ...controllerButtons({ ...eight("solo", 32), ...eight("mute", 48), ...eight("arm", 64), ...transport }, {
        on: 127,
      }),
      ...each(unlit, (controller) => ({ channelOffset: 0, controllers: [controller] })),
    },
    knobs: knobs({ ...eight("fader", 0), ...eight("knob", 16) }),
    lights: { palette: { off: [0], red: [127] }, budget: 32 },
  });
}

export function push2(): ControllerProfile {
  const ableton = [0x00, 0x21, 0x1d, 0x01, 0x01];
  const colored = { play: 85, record: 86, automate: 89, mute: 60, solo: 61, stop: 29 };
  // deno-fmt-ignore
  const white = {
    left: 44, right: 45, up: 46, down: 47, select: 48, shift: 49, user: 59, setup: 30, tapTempo: 3, metronome: 9,
    delete: 118, undo: 119, convert: 35, doubleLoop: 117, quantize: 116, duplicate: 88, new: 87, fixedLength: 90,
    addDevice: 52, addTrack: 53, device: 110, mix: 112, browse: 111, clip: 113, master: 28, repeat: 56, accent: 57,
    scale: 58, layout: 31, note: 50, session: 51, octaveUp: 55, octaveDown: 54, pageLeft: 62, pageRight: 63,
  };

  // Of the device's own palette only 0 and 122 to 127 are documented, so three shades of each hue are put at 1 to 27.
  const hues = Object.fromEntries(HUES.map((hue, i) => [hue, [3 * i + 1, 3 * i + 2, 3 * i + 3]]));
  const entries = HUES.flatMap((hue) =>
    [255, 85, 28].map((level, shade): MidiMessage => {
      const { r, g, b } = COLORS[hue];
      // Red, green, blue, and then the level of a white LED, each with its low seven bits first.
      const parts = [r, g, b, 1].map((part) => Math.round(part * level)).flatMap((
        part,
      ) => [part & MAX_DATA, part >> 7]);
      return { type: "sysex", data: [...ableton, 0x03, hues[hue][shade], ...parts] };
    })
  );
  return freeze({
    name: "Push 2",
    // The User port: on macOS and newer Linux, on Windows, and in two spellings on older Linux.
    ports: ["Ableton Push 2 User", "Ableton Push 2)", "Ableton Push 2 MIDI 2", "Ableton Push 2 *:1"],
    channel: 1,
    pads: { rows: 8, columns: 8, banks: 1, firstNote: 36, rowStep: 8, bankStep: 0 },
    buttons: {
      ...controllerButtons({ ...eight("upper", 102), ...eight("lower", 20), ...eight("right", 36), ...colored }, {}),
      ...controllerButtons(white, { on: 127 }),
    },
    knobs: knobs({ ...eight("encoder", 71), masterEncoder: 79, tempo: 14, swing: 15 }, "twosComplement"),
    touchNotes: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12],
    lights: {
      palette: { off: [0], white: [122, 123, 124], ...hues },
      budget: 64,
      effectOffsets: { flash: 14, pulse: 10, pulseOverSteady: true },
      startSysex: [...ableton, 0x0a, 1],
      // 05 applies the palette, and effects run only after a Start.
      startMessages: [...entries, { type: "sysex", data: [...ableton, 0x05] }, { type: "start" }],
      stopSysex: [...ableton, 0x0a, 0],
    },
  });
}
