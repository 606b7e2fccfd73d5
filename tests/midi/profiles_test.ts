import { assert, assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import * as midi from "../../midi/mod.ts";
import { createMidiInput, LAUNCHPAD_MINI_MK3, LAUNCHPAD_X, MIDI_FIGHTER_3D } from "../../midi/mod.ts";
import { play, step, throughJson } from "./_support.ts";

const FIGHTER = createMidiInput({ profile: MIDI_FIGHTER_3D });

Deno.test("profiles are frozen plain data", () => {
  const isFrozen = (value: unknown): boolean =>
    Object.isFrozen(value) && (typeof value !== "object" || Object.values(value!).every(isFrozen));
  for (const profile of midi.CONTROLLER_PROFILES) {
    assert(isFrozen(profile));
    assertEquals(createMidiInput({ profile: throughJson(profile) }).profile, profile);
  }
});

Deno.test("pads and notes map both ways, as the devices' guides have it", () => {
  for (let note = 0; note < 128; note++) {
    const fighter = { row: (note - 36) >> 2 & 3, column: note & 3, bank: (note - 36) >> 4 };
    assertEquals(midi.noteToPad(MIDI_FIGHTER_3D, note), note >= 36 && note < 100 ? fighter : undefined);
    if (note >= 36 && note < 100) assertEquals(midi.padToNote(MIDI_FIGHTER_3D, fighter), note);
    const launchpad = { row: Math.floor(note / 10) - 1, column: note % 10 - 1, bank: 0 };
    assertEquals(midi.noteToPad(LAUNCHPAD_X, note), /^[1-8]{2}$/.test(`${note}`) ? launchpad : undefined);
  }
  assertEquals(midi.padToNote(MIDI_FIGHTER_3D, { row: 3, column: 0 }), 48);
});

Deno.test("a Midi Fighter's pad is polled by place, tells its bank, and its echo is no knob", () => {
  const pad = { row: 1, column: 1, bank: 1 }, key = { channel: 3, note: 57, velocity: 1, pad };
  const pressed = step(FIGHTER, "92 39 7F B3 39 7F");
  assertEquals(pressed.events, [{ type: "bank", bank: 1 }, { type: "press", ...key }]);
  assertEquals([midi.getPadDown(pressed.state, pad), midi.getKnobsSeen(pressed.state)], [true, []]);
  assertEquals([undefined, 0, 1].map((bank) => midi.getPad(pressed.state, { ...pad, bank })), [1, 0, 1]);
  const released = step(pressed.state, "82 39 7F B3 39 00");
  assertEquals([released.events, midi.getPadUp(released.state, pad)], [[{ type: "release", ...key }], true]);
});

Deno.test("a Midi Fighter's bank buttons select the bank, and its side buttons are not pads in any bank", () => {
  assertEquals(midi.getPadBank(play(FIGHTER, "93 03 7F", "83 03 7F 92 02 7F")), 3);
  const sides = { leftTop: 22, leftMiddle: 21, leftBottom: 20, rightTop: 25, rightMiddle: 24, rightBottom: 23 };
  for (const [name, note] of Object.entries(sides)) {
    for (const bank of [0, 1, 2, 3]) {
      const { state, events } = step(FIGHTER, `93 ${(note + 6 * bank).toString(16)} 7F`);
      assertEquals(Object.keys(sides).filter((side) => midi.getActionDown(state, side)), [name]);
      assertEquals(events, [{ type: "press", channel: 4, note: note + 6 * bank, velocity: 1 }]);
    }
  }
});

Deno.test("overriding the channel moves the whole profile", () => {
  const state = play(
    createMidiInput({ profile: { ...MIDI_FIGHTER_3D, channel: 7 } }),
    "96 24 7F B7 24 7F 97 16 7F B7 02 7F",
  );
  const values = [midi.getPad(state, { row: 0, column: 0 }), midi.getAction(state, "leftTop"), midi.getTilt(state).x];
  assertEquals([values, midi.getKnobsSeen(state)], [[1, 1, 1], [2]]);
});

Deno.test("a Launchpad's round buttons send controllers, and come up on Reset All Controllers", () => {
  const state = play(createMidiInput({ profile: LAUNCHPAD_MINI_MK3 }), "B0 5B 7F B0 59 7F");
  assertEquals(["top0", "top1", "right7"].map((name) => midi.getActionDown(state, name)), [true, false, true]);
  assertEquals(midi.getActionUp(play(state, "B0 79 00"), "top0"), true);
  assertEquals(midi.getTilt(state), { x: 0, y: 0, z: 0 });
});

Deno.test("tilt is a vector on glTF's axes", () => {
  const tilts = ["00", "01", "02", "03"].map((controller) => midi.getTilt(play(FIGHTER, `B3 ${controller} 7F`)));
  assertEquals(tilts.map(({ x, z }) => [x, z]), [[-1, 0], [0, -1], [1, 0], [0, 1]]);
  assertEquals(midi.getTilt(play(FIGHTER, "B3 00 7F", "B3 79 00 B0 02 7F")), { x: 0, y: 0, z: 0 });
});

/** The flips from leaning forward by each value in turn, a frame apart. */
function flipsOf(values: number[], start = FIGHTER) {
  let state = start;
  return values.flatMap((value) => {
    const next = step(state, value < 0 ? "" : `B3 01 ${value.toString(16)}`);
    state = next.state;
    return next.events.filter((event) => event.type === "flip");
  });
}

Deno.test("a quick lean flips once, and must come level before it flips again", () => {
  const [flip, ...more] = flipsOf([20, 40, 60, 80, 100, 127, 60, 127]);
  assertEquals([flip.direction, more], [{ x: 0, y: 0, z: -1 }, []]);
  assertAlmostEquals(flip.strength, 1 - 3 / 60 / 0.5, 1e-9);
  assertEquals(flipsOf([127, 10, 127]).length, 2);
  assertEquals(flipsOf([...Array(120).fill(-1), 50, 127]).length, 1);
  assertEquals(step(FIGHTER, "B3 02 7F B3 02 00").events.filter(({ type }) => type === "flip").length, 1);
});

Deno.test("a slow or a slight lean is no flip, unless the options say so", () => {
  const slow = Array.from({ length: 128 }, (_, value) => value);
  assertEquals([flipsOf(slow), flipsOf([90])], [[], []]);
  assertEquals(flipsOf(slow, createMidiInput({ profile: MIDI_FIGHTER_3D, flipDuration: 2 })).length, 1);
  assertEquals(flipsOf([90], createMidiInput({ profile: MIDI_FIGHTER_3D, flipTilt: 0.5 })).length, 1);
});

Deno.test("a user's own profile may be tiny, run from the top, and is copied", () => {
  const pads = { rows: 2, columns: 4, banks: 1, firstNote: 4, rowStep: -4, bankStep: 0 };
  const input = createMidiInput({ profile: { name: "Mine", ports: [], channel: 10, pads } });
  pads.firstNote = 40;
  assertEquals(midi.getPad(play(input, "99 01 7F B9 01 00 B9 79 00"), { row: 1, column: 1 }), 1);
});

Deno.test("a faulty profile is refused by the name of the fault", () => {
  const { pads, lights } = MIDI_FIGHTER_3D;
  const cases: [Partial<midi.ControllerProfile>, string][] = [
    [{ channel: 16 }, "with profile.channel 16"],
    [{ pads: { ...pads, rowStep: 3 } }, "used once, received 39"],
    [{ pads: { ...pads, firstNote: 100 } }, "each note of profile.pads"],
    [{ pads: { ...pads, rows: 128 } }, "the number of pads"],
    [{ bankButtons: ["shift"] }, "profile.bankButtons[0]"],
    [{ lights: { ...lights!, rgbSysex: [1] } }, "beside effectOffsets or rgbSysex"],
    [{ lights: { ...lights!, palette: { off: [0] } } }, "at least 2"],
    [{ lights: { ...lights!, palette: { off: [0], red: [] } } }, "palette.red.length"],
  ];
  for (const [part, text] of cases) {
    assertThrows(() => createMidiInput({ profile: { ...MIDI_FIGHTER_3D, ...part } }), RangeError, text);
  }
  const mute = { ...LAUNCHPAD_X, buttons: { shift: { channelOffset: 0 } } };
  assertThrows(() => createMidiInput({ profile: mute }), TypeError, "profile.buttons.shift.notes or .controllers");
  assertThrows(() => createMidiInput({ profile: { ...LAUNCHPAD_X, ports: [/LPX/ as never] } }), TypeError, "ports[0]");
  assertThrows(() => midi.getPad(createMidiInput(), { row: 0, column: 0 }), TypeError, "profile option");
});
