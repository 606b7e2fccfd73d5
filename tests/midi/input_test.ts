import { assert, assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import * as midi from "../../midi/mod.ts";
import { createMidiInput, getKey, getKeyDown, getKeyUp, getKnob, getKnobDelta, getVelocity } from "../../midi/mod.ts";
import { anyBytes, decode, DT, play, SEEDED, step, throughJson } from "./_support.ts";

const FRESH = createMidiInput();

function poll(state: midi.MidiInput, note: number, channel?: number) {
  return {
    down: getKeyDown(state, note, channel),
    held: getKey(state, note, channel) > 0,
    up: getKeyUp(state, note, channel),
  };
}

Deno.test("a note-on and one of velocity 0 are one press and one release", () => {
  const key = { channel: 1, note: 48, velocity: 79 / 127 };
  const expected: midi.MidiInputEvent[] = [{ type: "press", ...key }, { type: "release", ...key }];
  assertEquals(step(FRESH, "90 30 4F 90 30 00").events, expected);
  const messages = [79, 0].map((velocity) => ({ type: "noteOn", channel: 1, note: 48, velocity } as const));
  assertEquals(midi.stepMidiInput(FRESH, { messages, dt: DT }).events, expected);
});

Deno.test("a tap within one frame is down and up, not held, and keeps its velocity", () => {
  const state = play(FRESH, "99 26 64 89 26 00");
  assertEquals(poll(state, 38, 10), { down: true, held: false, up: true });
  assertEquals([getVelocity(state, 38), getVelocity(play(state, "", ""), 38, 10)], [100 / 127, 100 / 127]);
});

Deno.test("a second strike without a release is down again", () => {
  const first = play(FRESH, "99 26 64"), second = play(first, "99 26 50");
  assertEquals([poll(first, 38), poll(second, 38)], Array(2).fill({ down: true, held: true, up: false }));
  assertEquals(getKey(second, 38), 80 / 127);
});

Deno.test("edges last one frame, and a release of a key that is not held is nothing", () => {
  assertEquals(poll(FRESH, 60), { down: false, held: false, up: false });
  assertEquals(poll(play(FRESH, "90 3C 01", ""), 60), { down: false, held: true, up: false });
  assertEquals(poll(play(FRESH, "90 3C 01", "80 3C 00", "80 3C 00"), 60), { down: false, held: false, up: false });
  assertEquals(step(FRESH, "80 3C 00").events, []);
  assertEquals(getVelocity(FRESH, 60), 0);
});

Deno.test("keys with no channel are the union, with the velocity of the last press", () => {
  const both = play(FRESH, "90 3C 7F 9F 3C 20");
  assertEquals([getKey(both, 60), getKey(both, 60, 16), getKey(both, 60, 2)], [1, 32 / 127, 0]);
  const one = play(both, "80 3C 00");
  assertEquals([poll(one, 60), getVelocity(one, 60)], [{ down: false, held: true, up: true }, 32 / 127]);
});

Deno.test("All Notes Off and its kin put a channel's held keys up for one frame", () => {
  for (const controller of ["78", "7B", "7C", "7D", "7E", "7F"]) {
    const state = play(FRESH, "90 3C 7F 90 40 7F 91 3E 7F", `B0 ${controller} 00`);
    assertEquals([poll(state, 60), poll(state, 64)], Array(2).fill({ down: false, held: false, up: true }));
    assertEquals([getKey(state, 62), getKeyUp(play(state, ""), 60), midi.getKnobsSeen(state)], [1, false, []]);
  }
  assertEquals(getKey(play(FRESH, "90 3C 7F", "B0 7A 00 B0 79 00"), 60), 1);
});

Deno.test("Reset All Controllers lets go of the wheel, pressure and pedals, but not of knobs", () => {
  const state = play(FRESH, "E0 00 00 D0 7F A0 3C 7F B0 40 7F B0 07 7F E1 7F 7F", "B0 79 00");
  const values = [midi.getPitchBend(state, 1), midi.getChannelPressure(state), midi.getKeyPressure(state, 60)];
  assertEquals([...values, getKnob(state, 64), getKnob(state, 7), midi.getPitchBend(state)], [0, 0, 0, 0, 1, 1]);
});

Deno.test("a pedal's controller that has been given a mode is a knob, and stays where it is", () => {
  const input = createMidiInput({ knobs: [{ controller: 64, mode: "absolute" }] });
  const state = play(input, "B0 40 7F B0 41 7F", "B0 79 00");
  assertEquals([getKnob(state, 64), getKnob(state, 65)], [1, 0]);
});

Deno.test("a reset releases keys on every channel", () => {
  assertEquals(step(play(FRESH, "90 3C 7F 9F 3E 7F"), "FF").events.map(({ type }) => type), ["release", "release"]);
});

Deno.test("a device that stops its Active Sensing is unplugged after 0.3 s, but one stalled frame proves nothing", () => {
  const silence = (frames: number) => Array(frames).fill("");
  const held = play(FRESH, "FE 90 3C 7F");
  assertEquals(getKey(play(held, ...silence(17), "C0 00", ...silence(17)), 60), 1);
  assertEquals(getKey(play(held, ...silence(19)), 60), 0);
  assertEquals(getKey(step(held, "", 5).state, 60), 1);
  assertEquals(getKey(play(held, ...silence(19), "90 3C 7F", ...silence(60)), 60), 1);
});

Deno.test("knobs with no channel give the latest value, and are listed once seen", () => {
  const state = play(FRESH, "B0 4A 7F B1 4A 40 B1 07 00", "B0 4A 10");
  assertEquals([getKnob(state, 74), getKnob(state, 74, 2), getKnob(state, 75)], [16 / 127, 64 / 127, 0]);
  assertEquals([midi.getKnobsSeen(state), midi.getKnobsSeen(state, 1)], [[7, 74], [74]]);
  assertEquals([getKnobDelta(state, 74), getKnobDelta(state, 7), getKnobDelta(play(FRESH, "B0 01 7F"), 1)], [
    -111,
    0,
    0,
  ]);
});

Deno.test("a paired knob has 14 bits, and a new high half clears the low", () => {
  const input = createMidiInput({ knobs: [{ controller: 1, mode: "paired" }] });
  const { state, events } = step(input, "B0 01 40 B0 21 10 B0 01 41");
  assertEquals(events.map((event) => event.type === "turn" && event.raw), [8208, 8320]);
  assertEquals([getKnob(state, 1), getKnobDelta(state, 1), midi.getKnobsSeen(state)], [8320 / 16383, 112, [1]]);
  assertEquals(getKnob(play(input, "B0 01 7F", "B0 21 00 B0 21 7F"), 1), 1);
  assertEquals(getKnob(play(input, "B0 21 05"), 1), 5 / 16383);
  assertEquals(midi.getKnobsSeen(play(FRESH, "B0 01 40 B0 21 10")), [1, 33]);
});

Deno.test("each encoder mode sums a frame's steps", () => {
  const modes = {
    relativeTo64: "41 3F 3D",
    twosComplement: "01 7F 7D",
    signBit: "01 41 43",
    signBitReversed: "41 01 03",
  };
  for (const [mode, values] of Object.entries(modes)) {
    const [forward, back, backThree] = values.split(" ").map((value) => `B0 10 ${value}`);
    const input = createMidiInput({ knobs: [{ controller: 16, mode: mode as midi.KnobMode["mode"] }] });
    const state = play(input, `${forward} ${forward} ${back}`);
    assertEquals([getKnobDelta(state, 16), getKnob(state, 16), getKnobDelta(play(state, ""), 16)], [1, 1 / 127, 0]);
    const atEnd = play(state, backThree);
    assertEquals([getKnobDelta(atEnd, 16), getKnob(atEnd, 16)], [-3, 0]);
  }
});

Deno.test("a mode can be for one channel, and can make a knob of controller 123", () => {
  const knobs = [{ controller: 16, channel: 2, mode: "twosComplement" }, {
    controller: 123,
    mode: "absolute",
  }] as const;
  const state = play(createMidiInput({ knobs }), "90 3C 7F B0 10 7F B1 10 7F B0 7B 7F");
  assertEquals([getKnob(state, 16, 1), getKnobDelta(state, 16, 2), getKnob(state, 123), getKey(state, 60)], [
    1,
    -1,
    1,
    1,
  ]);
  assertThrows(() => createMidiInput({ knobs: [{ controller: 32, mode: "paired" }] }), RangeError, "from 0 to 31");
});

Deno.test("the wheel reaches both ends and rests at 0, and a key's pressure ends with the key", () => {
  assertEquals(["E0 00 00", "E0 00 40", "E0 7F 7F"].map((hex) => midi.getPitchBend(play(FRESH, hex))), [-1, 0, 1]);
  const state = play(FRESH, "90 3C 7F A0 3C 7F A1 3C 01 D3 40");
  assertEquals([midi.getKeyPressure(state, 60), midi.getChannelPressure(state, 4)], [1, 64 / 127]);
  assertEquals(midi.getKeyPressure(play(state, "80 3C 00"), 60, 1), 0);
});

/** The tempo read in each frame of a steady clock, whose ticks arrive at `arrival(when sent)`. */
function listenToClock(bpm: number, fps: number, timed: boolean, arrival = (time: number) => time) {
  let state = FRESH, tick = 0;
  return Array.from({ length: 10 * fps }, (_, frame) => {
    const messages: midi.MidiFrameInput["messages"][number][] = [];
    for (let time; (time = arrival(tick * 2.5 / bpm)) < (frame + 1) / fps; tick++) {
      messages.push(timed ? { type: "clock", time: 1000 + time } : { type: "clock" });
    }
    state = midi.stepMidiInput(state, { messages, dt: 1 / fps }).state;
    return midi.getTempo(state);
  });
}

Deno.test("tempo is exact from timestamps, and within 1.5% from frames alone", () => {
  for (let bpm = 60; bpm <= 200; bpm += 7) {
    assertAlmostEquals(listenToClock(bpm, 60, true).at(-1)!, bpm, 1e-6);
    for (const tempo of listenToClock(bpm, 60, false).slice(5 * 60)) assertAlmostEquals(tempo!, bpm, bpm * 0.015);
  }
});

Deno.test("tempo holds through a stall, and follows a change within four beats", () => {
  const stalled = listenToClock(120, 60, true, (time) => time > 5 && time < 5.3 ? 5.3 : time);
  for (const tempo of stalled.slice(2 * 60)) assertAlmostEquals(tempo!, 120, 0.5);
  const faster = listenToClock(120, 60, true, (time) => time < 5 ? time : 5 + (time - 5) * 0.8);
  assertAlmostEquals(faster[Math.ceil((5 + 4 * 0.4) * 60) + 1]!, 150, 1e-6);
});

Deno.test("there is no tempo before a beat, after the clock stops, from a burst, or when time goes back", () => {
  const ticks = (count: number) => Array(count).fill("F8");
  assertEquals(midi.getTempo(play(FRESH, ...ticks(23))), undefined);
  const running = play(FRESH, ...ticks(24));
  assertAlmostEquals(midi.getTempo(play(running, ...Array(29).fill("")))!, 150, 1e-6);
  assertEquals(midi.getTempo(play(running, ...Array(31).fill(""))), undefined);
  const after = (state: midi.MidiInput, count: number) =>
    midi.getTempo(
      midi.stepMidiInput(state, { messages: Array(count).fill({ type: "clock", time: -5 }), dt: DT }).state,
    );
  assertEquals([after(FRESH, 50), after(running, 1)], [undefined, undefined]);
});

Deno.test("keys agree with a plain model on any traffic", async () => {
  const event = fc.tuple(
    fc.constantFrom("90", "91", "80", "81"),
    fc.constantFrom("3C", "3D"),
    fc.constantFrom("00", "40"),
  );
  await fc.assert(
    fc.property(fc.array(fc.array(event)), (frames) => {
      let state = FRESH;
      const held = new Set<string>();
      for (const events of frames) {
        const down = new Set<string>(), up = new Set<string>();
        for (const [status, note, velocity] of events) {
          const key = status[1] + note;
          if (status[0] === "9" && velocity !== "00") [held, down].forEach((set) => set.add(key));
          else if (held.delete(key)) up.add(key);
        }
        state = play(state, events.flat().join(" "));
        for (const [channel, keys] of [[1, ["03C"]], [2, ["13C"]], [undefined, ["03C", "13C"]]] as const) {
          const inSet = (set: Set<string>) => keys.some((key) => set.has(key));
          assertEquals(poll(state, 60, channel), { down: inSet(down), held: inSet(held), up: inSet(up) });
        }
      }
    }),
    SEEDED,
  );
});

Deno.test("any bytes step without changing the old state, and saved state continues identically", async () => {
  const knobs = [{ controller: 1, mode: "paired" }, { controller: 2, mode: "signBitReversed" }] as const;
  await fc.assert(
    fc.property(fc.array(anyBytes, { maxLength: 5 }), (frames) => {
      let state = createMidiInput({ profile: midi.MIDI_FIGHTER_3D, knobs });
      for (const bytes of frames) {
        if (bytes.length % 2) state = midi.learnAction(state, "jump");
        const input = { messages: midi.decodeMidi(midi.createMidiDecoder(), bytes).messages, dt: DT };
        const copy = structuredClone(state), next = midi.stepMidiInput(state, input);
        assertEquals(state, copy);
        assertEquals(midi.stepMidiInput(copy, input), next);
        assertEquals(midi.stepMidiInput(throughJson(state), input), next);
        state = next.state;
      }
    }),
    { ...SEEDED, numRuns: 60 },
  );
});

Deno.test("input refuses channel 0, a foreign state and a bad time, but takes a frame of any length", () => {
  assertThrows(() => getKey(FRESH, 60, 0), RangeError, "channel must be a whole number from 1 to 16");
  assertThrows(() => getKnob(midi.createMidiDecoder() as never, 1), TypeError, "createMidiInput()");
  assertThrows(
    () => midi.stepMidiInput(FRESH, { messages: [{ type: "clock", time: NaN }], dt: DT }),
    RangeError,
    "time",
  );
  const asleep = { messages: decode("F8"), dt: Number.MAX_VALUE };
  assert(Number.isFinite(midi.stepMidiInput(midi.stepMidiInput(FRESH, asleep).state, asleep).state.time));
});
