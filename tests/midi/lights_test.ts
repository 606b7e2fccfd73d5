import { assert, assertEquals, assertGreater, assertLessOrEqual, assertNotEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import * as midi from "../../midi/mod.ts";
import { createPadLights, diffPadLights, generateLightPattern, LAUNCHPAD_X, MIDI_FIGHTER_3D } from "../../midi/mod.ts";
import { darkened, hexOf, SEEDED, throughJson } from "./_support.ts";

type Look = Omit<midi.PadLight, keyof midi.Pad>;

/** The bytes that take the first pad from dark through each look in turn. */
function bytesFor(profile: midi.ControllerProfile, ...looks: Look[]): string[] {
  let state = darkened(profile);
  return looks.map((look) => {
    const diff = diffPadLights(state, [{ row: 0, column: 0, bank: 0, ...look }]);
    state = diff.state;
    return hexOf(diff.messages);
  });
}

Deno.test("a Midi Fighter is never darkened by velocity 0", () => {
  assertEquals(bytesFor(MIDI_FIGHTER_3D, { color: "white" }, { color: "off" }), ["92 24 79", "92 24 06"]);
});

Deno.test("a Midi Fighter is sent its colour and its animation, each only when it changes", () => {
  assertEquals(
    bytesFor(
      MIDI_FIGHTER_3D,
      { color: "red", brightness: 0.2 },
      { color: "red", brightness: 0.21 },
      { color: "green", brightness: 0.2 },
      { color: "green", effect: "flash" },
      { color: "green", effect: "pulse", brightness: 0.3 },
      { color: "green" },
      { color: "green", brightness: 0 },
    ),
    ["92 24 0D 93 24 15", "", "92 24 3D", "93 24 26", "92 24 43 93 24 2E", "92 24 3D 93 24 00", "92 24 06"],
  );
});

Deno.test("any colour takes the nearest of the palette, and its darkness becomes brightness", () => {
  const colors = [{ r: 1, g: 0.55, b: 0.1 }, { r: 0.9, g: 0.9, b: 1 }, { r: 0, g: 0.02, b: 0.2 }, { r: 0, g: 0, b: 0 }];
  assertEquals(
    bytesFor(MIDI_FIGHTER_3D, ...colors.map((color) => ({ color }))),
    ["92 24 19", "92 24 79", "92 24 55 93 24 15", "92 24 06 93 24 00"],
  );
});

Deno.test("a Launchpad takes names from its palette, and other colours by SysEx", () => {
  assertEquals(
    bytesFor(LAUNCHPAD_X, { color: "red" }, { color: "white" }, { color: { r: 1, g: 0.5, b: 0 } }, {
      color: "blue",
      brightness: 0.25,
    }),
    ["90 0B 05", "90 0B 03", "F0 00 20 29 02 0C 03 03 0B 7F 40 00 F7", "F0 00 20 29 02 0C 03 03 0B 00 00 20 F7"],
  );
});

Deno.test("a Launchpad flashes against dark, pulses, and is told when a flash ends", () => {
  const flash = { color: "red", effect: "flash" } as const;
  assertEquals(
    bytesFor(LAUNCHPAD_X, flash, { color: "off" }, { color: "white" }, flash, { ...flash, brightness: 0.3 }, {
      ...flash,
      effect: "pulse",
    }),
    ["91 0B 05", "90 0B 00", "90 0B 03", "90 0B 00 91 0B 05", "91 0B 06", "92 0B 05"],
  );
});

Deno.test("a device with two colours and no effects shows the nearest, steadily", () => {
  const profile = {
    ...LAUNCHPAD_X,
    lights: { palette: { off: [0], red: [3], green: [1], blue: undefined }, budget: 8 },
  };
  assertEquals(bytesFor(profile, { color: "lime", effect: "flash" }, { color: "pink", brightness: 0.1 }), [
    "90 0B 01",
    "90 0B 03",
  ]);
});

Deno.test("a pad with no bank is lit in all, and a later entry covers an earlier", () => {
  const frame: midi.LightFrame = [{ row: 0, column: 0, color: "red" }, { row: 0, column: 0, bank: 2, color: "off" }];
  assertEquals(hexOf(diffPadLights(darkened(MIDI_FIGHTER_3D), frame).messages), "92 24 0D 92 34 0D 92 54 0D");
});

Deno.test("a new state sets the device up once and sends every pad, and releasing undoes it", () => {
  const first = diffPadLights(createPadLights(midi.LAUNCHPAD_MINI_MK3), []), second = diffPadLights(first.state, []);
  assertEquals([hexOf(first.messages.slice(0, 2)), first.messages.length], ["F0 00 20 29 02 0D 0E 01 F7 90 0B 00", 64]);
  assertEquals([first.pending, hexOf(second.messages), second.pending], [1, "90 58 00", 0]);
  assertEquals(hexOf(midi.releasePadLights(second.state).slice(-1)), "F0 00 20 29 02 0D 0E 00 F7");
  const released = midi.releasePadLights(darkened(MIDI_FIGHTER_3D));
  assertEquals([released.length, hexOf(released.slice(0, 2))], [128, "92 24 00 93 24 00"]);
});

Deno.test("no pad starves when every pad changes in every frame", () => {
  let state = darkened(LAUNCHPAD_X, 8);
  const served = new Set<number>();
  for (let frame = 0; frame < 8; frame++) {
    const color = frame % 2 ? "red" : "blue";
    const diff = diffPadLights(state, generateLightPattern(LAUNCHPAD_X, 0).map((pad) => ({ ...pad, color })));
    state = diff.state;
    for (const message of diff.messages) if (message.type === "noteOn") served.add(message.note);
  }
  assertEquals(served.size, 64);
});

/** Follows messages as a device would. On a Launchpad a steady or pulsing colour ends whatever the pad was doing. */
function show(device: Map<string, string>, messages: midi.MidiMessage[], isLaunchpad: boolean): Map<string, string> {
  for (const message of messages) {
    const note = message.type === "sysex" ? message.data[7] : message.type === "noteOn" ? message.note : NaN;
    const isOverlay = message.type === "noteOn" && message.channel === (isLaunchpad ? 2 : 4);
    if (isLaunchpad && !isOverlay) device.delete(`${note} overlay`);
    device.set(isOverlay ? `${note} overlay` : `${note}`, hexOf([message]));
  }
  return device;
}

Deno.test("any frames, within any budget and through saved state, end as if the last were sent whole", async () => {
  const light = fc.record({
    row: fc.nat(1),
    column: fc.nat(1),
    color: fc.constantFrom<midi.PadLight["color"]>("off", "red", "cyan", { r: 0.2, g: 0.9, b: 0.4 }),
    brightness: fc.constantFrom(0, 0.3, 1),
    effect: fc.constantFrom("steady", "flash", "pulse"),
  });
  await fc.assert(
    fc.property(
      fc.boolean(),
      fc.integer({ min: 2, max: 9 }),
      fc.array(fc.array(light), { minLength: 1 }),
      (isLaunchpad, budget, frames) => {
        const base = isLaunchpad ? LAUNCHPAD_X : MIDI_FIGHTER_3D, last = frames.at(-1)!;
        const profile = { ...base, pads: { ...base.pads, rows: 2, columns: 2 } };
        const device = new Map<string, string>();
        let state = createPadLights(profile, { budget });
        for (let i = 0, pending = 1; i < frames.length || pending > 0; i++) {
          const diff = diffPadLights(state, frames[i] ?? last);
          assertEquals(diffPadLights(i % 2 ? throughJson(state) : structuredClone(state), frames[i] ?? last), diff);
          assertLessOrEqual(diff.messages.length, budget);
          show(device, diff.messages, isLaunchpad);
          ({ state, pending } = diff);
        }
        const whole = diffPadLights(createPadLights(profile, { budget: 1024 }), last).messages;
        assertEquals(device, show(new Map(), whole, isLaunchpad));
        assertEquals(diffPadLights(state, last).messages, []);
      },
    ),
    { ...SEEDED, numRuns: 100 },
  );
});

Deno.test("lights refuse a pad off the grid, an unknown colour, a foreign state and a device without lights", () => {
  const state = darkened(LAUNCHPAD_X);
  assertThrows(() => diffPadLights(state, [{ row: 8, column: 0, color: "red" }]), RangeError, "frame[0].row");
  assertThrows(() => diffPadLights(state, [{ row: 0, column: 0, color: "teal" as never }]), RangeError, '"cyan"');
  assertThrows(() => diffPadLights(midi.createMidiInput() as never, []), TypeError, "createPadLights()");
  assertThrows(() => createPadLights({ ...LAUNCHPAD_X, lights: undefined }), TypeError, "profile.lights");
});

function brightest(frame: midi.LightFrame): string {
  const { row, column } = frame.reduce((a, b) => b.brightness! > a.brightness! ? b : a);
  return `${row}${column}`;
}

Deno.test("a ripple spreads from its centre at a steady speed, and has left the grid when it repeats", () => {
  const at = (time: number) =>
    generateLightPattern(LAUNCHPAD_X, time, {
      pattern: "ripple",
      period: 1,
      color: "red",
      center: { row: 0, column: 0 },
    });
  const speed = Math.hypot(7, 7) + 1.2;
  for (const column of [0, 1, 2, 3, 4]) {
    assertEquals(brightest(at(column / speed).filter(({ row }) => row === 0)), `0${column}`);
  }
  assert(at(0.999).every(({ brightness }) => brightness! < 0.02));
  assertEquals(at(1.25), at(0.25));
});

Deno.test("a chase runs clockwise round the rim, and along a single row", () => {
  const heads = (pads: midi.PadGrid, steps: number) =>
    Array.from({ length: steps }, (_, step) => {
      const frame = generateLightPattern({ ...MIDI_FIGHTER_3D, pads }, step + 0.01, {
        pattern: "chase",
        period: steps,
      });
      return brightest(frame.filter(({ row, column }) => row % 3 === 0 || column % 3 === 0));
    }).join(" ");
  assertEquals(heads(MIDI_FIGHTER_3D.pads, 12), "00 10 20 30 31 32 33 23 13 03 02 01");
  assertEquals(heads({ ...MIDI_FIGHTER_3D.pads, rows: 1 }, 4), "00 01 02 03");
});

Deno.test("a rainbow lights every pad, and turns through the hues", () => {
  const at = (time: number) => generateLightPattern(MIDI_FIGHTER_3D, time, { period: 4, bank: 1 });
  assertEquals(at(0).length, 16);
  assertEquals(at(0)[0], { row: 0, column: 0, bank: 1, color: { r: 1, g: 0, b: 0 }, brightness: 1 });
  assertEquals(bytesFor(MIDI_FIGHTER_3D, ...[-4 / 3, 2, 4 / 3].map((time) => ({ color: at(time)[0].color }))), [
    "92 24 3D",
    "92 24 49",
    "92 24 55",
  ]);
});

Deno.test("sparkles depend on the seed and the time, and on nothing else", () => {
  const at = (time: number, seed: number) => generateLightPattern(LAUNCHPAD_X, time, { pattern: "sparkle", seed });
  assertEquals(at(3, 1), at(3, 1));
  assertNotEquals(at(3, 1), at(3, 2));
  assertNotEquals(at(3, 1), at(5, 1));
  assertGreater(at(3, 1).length, 24);
  assertLessOrEqual(at(3, 1).length, 52);
});

Deno.test("every pattern is a valid frame on any grid at any time", async () => {
  const pattern = fc.constantFrom("ripple", "chase", "rainbow", "sparkle"), size = fc.integer({ min: 1, max: 8 });
  await fc.assert(
    fc.property(pattern, size, size, fc.integer({ min: -1e6, max: 1e6 }), (pattern, rows, columns, ms) => {
      const profile = { ...LAUNCHPAD_X, pads: { ...LAUNCHPAD_X.pads, rows, columns } };
      const frame = generateLightPattern(profile, ms / 1000, { pattern });
      assertEquals(diffPadLights(createPadLights(profile, { budget: 65 }), frame).messages.length, rows * columns + 1);
    }),
    SEEDED,
  );
});
