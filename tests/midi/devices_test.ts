// The profiles against outside sources. No expected value here is taken from a profile.

import { assertEquals, assertLessOrEqual, assertThrows } from "@std/assert";
import * as midi from "../../midi/mod.ts";
import { APC_MINI_MK2, createMidiInput, diffPadLights, NANOKONTROL_2, PUSH_2 } from "../../midi/mod.ts";
import { darkened, hex, hexOf, play, step, throughJson } from "./_support.ts";

type Frame = Parameters<typeof diffPadLights>[1];

/** The bytes that take a dark device through each frame in turn. */
function bytesFor(profile: midi.ControllerDescription, ...frames: Frame[]): string[] {
  let state = darkened(profile);
  return frames.map((frame) => {
    const diff = diffPadLights(throughJson(state), frame);
    state = diff.state;
    return hexOf(diff.messages);
  });
}

function namesDown(profile: midi.ControllerProfile, bytes: string): string[] {
  const state = play(createMidiInput({ profile }), bytes);
  return Object.keys({ ...profile.buttons, ...profile.knobs }).filter((name) => midi.getActionDown(state, name));
}

const corner = { row: 0, column: 0, bank: 0 };
const HUES = ["red", "orange", "yellow", "lime", "green", "cyan", "blue", "purple", "pink"] as const;

Deno.test("a Midi Fighter shows each hue, by its firmware's rule and by the velocities that drivers send", () => {
  // The firmware in wunnation/Midi_Fighter_64 (display.c) indexes this table by (velocity - 1) / 6 - 1.
  const table = ["off", ...HUES.flatMap((hue) => [hue, `dim ${hue}`])];
  const shownFor = (velocity: number) => table[Math.floor((velocity - 1) / 6) - 1];
  const velocityOf = (look: Omit<midi.PadLight, keyof midi.Pad>) =>
    parseInt(bytesFor(midi.MIDI_FIGHTER_3D, [{ ...corner, ...look }])[0].split(" ")[2], 16);
  // As printer-jam-norns's driver of the Spectra has them.
  assertEquals(HUES.map((color) => velocityOf({ color })), [13, 25, 37, 49, 61, 73, 85, 97, 109]);
  for (const color of HUES) {
    const velocities = [velocityOf({ color }), velocityOf({ color, effect: "pulse", brightness: 0.3 })];
    assertEquals(velocities.map(shownFor), [color, `dim ${color}`]);
  }
});

Deno.test("a saved Midi Fighter profile with the old hues is mended by taking today's lights", () => {
  const { lights } = midi.MIDI_FIGHTER_3D;
  const saved = { ...midi.MIDI_FIGHTER_3D, channel: 5, lights: { ...lights!, palette: { off: [6], green: [37, 40] } } };
  const green: Frame = [{ ...corner, color: "green" }];
  assertEquals([bytesFor(saved, green), bytesFor({ ...saved, lights }, green)], [["94 24 25"], ["94 24 3D"]]);
});

// From uermel/padbound and git-moss/DrivenByMoss.
Deno.test("an APC mini mk2's pads, buttons and faders are where its drivers have them", () => {
  const pads = [0x00, 0x07, 0x38, 0x3f].map((note) => midi.noteToPad(APC_MINI_MK2, note)!);
  assertEquals(pads.map(({ row, column }) => `${row}${column}`), ["00", "07", "70", "77"]);
  const sent = ["90 64 7F", "90 6B 7F", "90 70 7F", "90 77 7F", "90 7A 7F", "B0 30 7F", "B0 37 7F", "B0 38 7F"];
  assertEquals(sent.flatMap((bytes) => namesDown(APC_MINI_MK2, bytes)), [
    ...["bottom0", "bottom7", "right7", "right0", "shift"],
    ...["fader0", "fader7", "master"],
  ]);
});

Deno.test("an APC mini mk2 is lit at full brightness, by its own SysEx for any colour, and on its buttons", () => {
  const orange = { r: 1, g: 128 / 255, b: 64 / 255 }, sysex = "F0 47 7F 4F 24 00 08 00 00 01 7F 01 00 00 40 F7";
  const looks = [{ color: "green" }, { color: "red", effect: "pulse" }, { color: "blue", effect: "flash" }] as const;
  assertEquals(
    bytesFor(
      APC_MINI_MK2,
      ...[...looks, { color: orange }, { color: orange }, { color: "red", brightness: 0.2 } as const].map((
        look,
      ) => [{ ...corner, ...look }]),
    ),
    [
      "96 00 15",
      "99 00 05",
      "96 00 00 9E 00 2D",
      `96 00 00 ${sysex}`,
      "",
      "F0 47 7F 4F 24 00 08 00 00 00 33 00 00 00 00 F7",
    ],
  );
  assertEquals(
    bytesFor(
      APC_MINI_MK2,
      [{ button: "bottom0", color: "red" }, { button: "right7", color: "white", effect: "flash" }],
      [],
    ),
    ["90 64 01 90 70 02", "90 64 00 90 70 00"],
  );
  assertThrows(() => bytesFor(APC_MINI_MK2, [{ button: "shift", color: "red" }]), RangeError, "frame[0].button");
});

// From Ardour's Korg_nanoKONTROL2.map and kripton/jukuzregie.
Deno.test("a nanoKONTROL2 has named controls, lights by controller, and no pads", () => {
  // deno-fmt-ignore
  const controllers = {
    fader0: 0x00, fader7: 0x07, knob0: 0x10, knob7: 0x17, solo0: 0x20, solo7: 0x27, play: 0x29, stop: 0x2a, rewind: 0x2b,
    forward: 0x2c, record: 0x2d, cycle: 0x2e, mute0: 0x30, mute7: 0x37, trackLeft: 0x3a, trackRight: 0x3b,
    markerSet: 0x3c, markerLeft: 0x3d, markerRight: 0x3e, arm0: 0x40, arm7: 0x47,
  };
  for (const [name, controller] of Object.entries(controllers)) {
    assertEquals(namesDown(NANOKONTROL_2, `B0 ${hex(controller)} 7F`), [name]);
  }
  const { state, events } = step(createMidiInput({ profile: NANOKONTROL_2 }), "B0 03 40");
  assertEquals(events, [{
    type: "turn",
    channel: 1,
    controller: 3,
    value: 64 / 127,
    raw: 64,
    delta: 0,
    name: "fader3",
  }]);
  assertEquals([midi.getKnob(state, "fader3"), midi.getAction(state, "fader3")], [64 / 127, 64 / 127]);
  assertEquals(bytesFor(NANOKONTROL_2, [], [{ button: "play", color: "green" }], []), ["", "B0 29 7F", "B0 29 00"]);
  assertEquals([midi.generateLightPattern(NANOKONTROL_2, 1), midi.noteToPad(NANOKONTROL_2, 0)], [[], undefined]);
  assertThrows(() => midi.getPad(state, corner), RangeError, "the profile has none");
  assertThrows(() => midi.getKnob(state, "fader8"), RangeError, '"fader7"');
});

// From Ableton's Push2-map.json and git-moss/DrivenByMoss.
Deno.test("a Push 2's buttons and encoders are where its maker has them", () => {
  // deno-fmt-ignore
  const controllers = {
    3: "tapTempo", 9: "metronome", 20: "lower0", 27: "lower7", 28: "master", 29: "stop", 30: "setup", 31: "layout",
    35: "convert", 36: "right0", 43: "right7", 44: "left", 45: "right", 46: "up", 47: "down", 48: "select", 49: "shift",
    50: "note", 51: "session", 52: "addDevice", 53: "addTrack", 54: "octaveDown", 55: "octaveUp", 56: "repeat",
    57: "accent", 58: "scale", 59: "user", 60: "mute", 61: "solo", 62: "pageLeft", 63: "pageRight", 85: "play",
    86: "record", 87: "new", 88: "duplicate", 89: "automate", 90: "fixedLength", 102: "upper0", 109: "upper7",
    110: "device", 111: "browse", 112: "mix", 113: "clip", 116: "quantize", 117: "doubleLoop", 118: "delete", 119: "undo",
  };
  for (const [controller, name] of Object.entries(controllers)) {
    assertEquals(namesDown(PUSH_2, `B0 ${hex(+controller)} 7F`), [name]);
  }
  const state = play(createMidiInput({ profile: PUSH_2 }), "B0 47 01 B0 4E 7F B0 4F 02 B0 0E 7C B0 0F 03");
  const encoders = ["encoder0", "encoder7", "masterEncoder", "tempo", "swing"];
  assertEquals(encoders.map((name) => midi.getKnobDelta(state, name)), [1, -1, 2, -4, 3]);
  assertEquals([midi.padToNote(PUSH_2, corner), midi.padToNote(PUSH_2, { row: 7, column: 7 })], [36, 99]);
});

Deno.test("a Push 2 is put in User mode and given its palette, within any budget, before it is lit", () => {
  let state = midi.createPadLights(PUSH_2, { budget: 4 });
  const sent: midi.MidiMessage[] = [];
  for (let pending = 1; pending > 0;) {
    const diff = diffPadLights(state, [{ ...corner, color: "blue" }, { row: 0, column: 1, color: "orange" }]);
    assertLessOrEqual(diff.messages.length, 4);
    sent.push(...diff.messages);
    ({ state, pending } = diff);
  }
  const start = sent.findIndex(({ type }) => type === "start");
  assertEquals(hexOf([sent[0], sent[start - 1]]), "F0 00 21 1D 01 01 0A 01 F7 F0 00 21 1D 01 01 05 F7");

  // The manual's "Set LED Color Palette Entry": an index, and then each part's low seven bits and its top bit.
  const palette = new Map<number, number[]>([[0, [0, 0, 0]]]);
  for (const message of sent) {
    if (message.type !== "sysex" || message.data[5] !== 3) continue;
    assertEquals(message.data.length, 15);
    palette.set(message.data[6], [7, 9, 11].map((at) => message.data[at] + 128 * message.data[at + 1]));
  }
  const pads = sent.slice(start + 1).map((message) => message.type === "noteOn" && palette.get(message.velocity));
  assertEquals([pads.length, pads.slice(0, 3)], [64, [[0, 0, 255], [255, 128, 0], [0, 0, 0]]]);
  assertEquals(hexOf(midi.releasePadLights(state).slice(-1)), "F0 00 21 1D 01 01 0A 00 F7");
});

Deno.test("a Push 2's effects start from dark, and its buttons are lit by controller", () => {
  const white = { ...corner, color: "white" } as const;
  assertEquals(
    bytesFor(PUSH_2, [white], [{ ...white, effect: "pulse" }], [{ ...white, effect: "flash" }], [
      { button: "mute", color: "white" },
      { button: "master", color: "red" },
    ]),
    ["90 24 7A", "90 24 00 9A 24 7A", "9E 24 7A", "90 24 00 B0 3C 7A B0 1C 7F"],
  );
});

Deno.test("a Launchpad's buttons are left alone until they are lit, and only those are given back", () => {
  const lit = diffPadLights(darkened(midi.LAUNCHPAD_X), [{ button: "top0", color: "red" }]);
  assertEquals(hexOf(lit.messages), "B0 5B 05");
  assertEquals(hexOf(midi.releasePadLights(lit.state).filter(({ type }) => type === "controlChange")), "B0 5B 00");
  assertThrows(
    () => bytesFor(midi.MIDI_FIGHTER_3D, [{ button: "bank0", color: "red" }]),
    RangeError,
    "none with a light",
  );
});

Deno.test("without SysEx, every colour comes from the palette", () => {
  for (const profile of midi.CONTROLLER_PROFILES) {
    const { state, messages } = diffPadLights(
      midi.createPadLights(profile, { sysex: false, budget: 1024 }),
      midi.generateLightPattern(profile, 0.3),
    );
    assertEquals([...messages, ...midi.releasePadLights(state)].filter(({ type }) => type === "sysex"), []);
  }
});

Deno.test("pads may be any list of notes, or left out", () => {
  const base = { name: "Drums", ports: [], channel: 10 };
  const drums = { ...base, pads: { notes: [36, 38, 42, 51, 49, 41, 1, 2, 3, 4, 5, 6], columns: 3, banks: 2 } };
  assertEquals([49, 4, 37].map((note) => midi.noteToPad(drums, note)), [
    { row: 1, column: 1, bank: 0 },
    { row: 1, column: 0, bank: 1 },
    undefined,
  ]);
  const state = play(createMidiInput({ profile: drums }), "99 29 7F");
  assertEquals(midi.getPad(state, { row: 1, column: 2 }), 1);
  assertEquals(createMidiInput({ profile: throughJson(state.profile!) }).profile, state.profile);
  assertEquals(midi.padToNote({ ...base, pads: { notes: [9, 3, 5] } }, { row: 0, column: 2 }), 5);
  for (const profile of [base, { ...base, pads: { notes: [] } }]) {
    assertEquals(createMidiInput({ profile }).profile!.pads.rows, 0);
  }

  const refuse = (part: Partial<midi.ControllerDescription>, text: string) =>
    assertThrows(() => createMidiInput({ profile: { ...base, ...part } }), RangeError, text);
  refuse({ pads: { notes: [1, 2, 3], columns: 2 } }, "a multiple of columns × banks");
  refuse({ pads: { notes: [1, 1] } }, "used once");
  refuse(
    { buttons: { a: { channelOffset: 0, notes: [1] } }, knobs: { a: { channelOffset: 0, controller: 1 } } },
    "no button has",
  );
  refuse({ buttons: { a: { channelOffset: 0, notes: [1], light: { note: 1, controller: 1 } } } }, "beside a note");
});

Deno.test("a button's light may answer to another message than the button sends", () => {
  const buttons = {
    a: { channelOffset: 0, notes: [1], light: { controller: 9, channelOffset: 2, on: 5, off: 1 } },
    b: { channelOffset: 1, controllers: [2], light: { note: 8 } },
  };
  const profile = {
    name: "Mine",
    ports: [],
    channel: 1,
    buttons,
    lights: { palette: { off: [0], red: [3] }, budget: 2 },
  };
  assertEquals(bytesFor(profile, [{ button: "a", color: "red", effect: "pulse" }, { button: "b", color: "red" }], []), [
    "B2 09 05 91 08 03",
    "B2 09 01 91 08 00",
  ]);
});

Deno.test("findControllerProfile() knows a device by its right port, and takes a caller's own profiles", () => {
  const names = ["Midi Fighter 3D MIDI 1", "MIDIIN2 (2- LPX MIDI)", "Launchpad Mini MK3 MIDI 2", "2- APC mini mk2"];
  assertEquals(
    [...names, "nanoKONTROL2 SLIDER/KNOB", "Ableton Push 2 24:1"].map((name) => midi.findControllerProfile(name)?.name),
    ["Midi Fighter 3D", "Launchpad X", "Launchpad Mini MK3", "APC mini mk2", "nanoKONTROL2", "Push 2"],
  );
  const others = ["Launchpad X LPX DAW Out", "Ableton Push 2 Live Port", "Launchkey Mini MK3 MIDI 2", "APC MINI"];
  assertEquals(midi.findControllerProfile(others), undefined);
  const mine = { name: "Mine", ports: ["launchkey"], channel: 1 };
  assertEquals(midi.findControllerProfile(others, [...midi.CONTROLLER_PROFILES, mine]), mine);
});
