import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import * as midi from "../../midi/mod.ts";
import { createMidiInput, getTempo, getTransport } from "../../midi/mod.ts";
import { DT, play, playEvents } from "./_support.ts";

const FRESH = createMidiInput();

function ticks(from: number, seconds: number, bpm: number): midi.TimedMidiMessage[] {
  return Array.from(
    { length: Math.round(seconds * bpm / 2.5) },
    (_, i) => ({ type: "clock", time: from + i * 2.5 / bpm }),
  );
}

/** The tempo in each frame after `from` seconds. */
function temposAfter(from: number, messages: midi.TimedMidiMessage[], timed: boolean) {
  let state = FRESH;
  return Array.from({ length: Math.floor(messages.at(-1)!.time * 60) }, (_, frame) => {
    const arrived = messages.filter(({ time }) => Math.floor(time * 60) === frame);
    state = midi.stepMidiInput(state, {
      messages: timed ? arrived : arrived.map(({ time: _, ...rest }) => rest),
      dt: DT,
    }).state;
    return getTempo(state);
  }).slice(from * 60);
}

Deno.test("a pause in the clock never bends the tempo, with or without Stop and Start", () => {
  for (const timed of [true, false]) {
    for (const pause of [0.01, 0.05, 0.15, 0.3, 0.45, 1]) {
      for (const resume of ["start", "continue", undefined] as const) {
        if (!resume && pause < 0.15) continue;
        const between = resume ? [{ type: "stop", time: 3 } as const, { type: resume, time: 3 + pause }] : [];
        const tempos = temposAfter(2, [...ticks(0, 3, 100), ...between, ...ticks(3 + pause, 3, 100)], timed);
        for (const tempo of tempos) {
          assertAlmostEquals(tempo ?? 100, 100, timed ? 1e-6 : 2, `${resume} after ${pause} s`);
        }
        assert(tempos.at(-1));
      }
    }
  }
});

Deno.test("a clock that runs through Stop and Start keeps its tempo, and one that pauses may come back with another", () => {
  const running = [
    ...ticks(0, 6, 100),
    { type: "stop", time: 3.001 } as const,
    { type: "start", time: 3.301 } as const,
  ];
  for (const tempo of temposAfter(2, running.sort((a, b) => a.time - b.time), true)) {
    assertAlmostEquals(tempo!, 100, 1e-6);
  }
  const changed = temposAfter(2, [...ticks(0, 3, 100), { type: "start", time: 3.3 }, ...ticks(3.3, 1, 140)], true);
  assertEquals([...new Set(changed.map((tempo) => tempo?.toFixed(3)))], ["100.000", undefined, "140.000"]);
});

Deno.test("the first tick after Start is beat 0, Stop holds the place, and a song position moves it", () => {
  const clock = (count: number) => Array(count).fill("F8");
  const after = (...frames: string[]) => Object.values(getTransport(play(FRESH, ...frames)));
  assertEquals(after(...clock(30)), [false, 0, 0]);
  assertEquals(after("FA", "F8"), [true, 0, 0]);
  assertEquals(after("FA", ...clock(37)), [true, 1.5, 6]);
  assertEquals(after("FA", ...clock(37), "FB"), [true, 1.5, 6]);
  assertEquals(after("FA", ...clock(36), "FC", ...clock(10)), [false, 1.5, 6]);
  assertEquals(after("FA", ...clock(36), "FC", "F8", "FB", ...clock(13)), [true, 2, 8]);
  assertEquals(after("F2 00 01"), [false, 32, 128]);
  assertEquals(after("F2 00 01", "FB", ...clock(25)), [true, 33, 132]);
  assertEquals(after("F2 00 01", "FA", "F8"), [true, 0, 0]);
  assertEquals(after("FA", ...clock(30), "FF"), [false, 0, 0]);
});

Deno.test("transport and beat events come only when asked for", () => {
  const frames = ["F2 06 00", "FB", ...Array(37).fill("F8"), "FC", "FC"];
  assertEquals(playEvents(FRESH, ...frames).events, []);
  assertEquals(playEvents(createMidiInput({ extras: ["transport", "beat"] }), ...frames).events, [
    { type: "transport", playing: false, beat: 1.5 },
    { type: "transport", playing: true, beat: 1.5 },
    { type: "beat", beat: 2 },
    { type: "beat", beat: 3 },
    { type: "transport", playing: false, beat: 73 / 24 },
  ]);
});

Deno.test("an event's time gives the beat of a hit, though its frame came late", () => {
  const hit = { type: "noteOn", channel: 1, note: 60, velocity: 90, time: 501.987 } as const;
  const messages = [{ type: "start", time: 499.9 } as const, ...ticks(500, 2.2, 120), hit].sort((a, b) =>
    a.time - b.time
  );
  const { state, events: [press] } = midi.stepMidiInput(createMidiInput({ eventTimes: true }), { messages, dt: 2.3 });
  assertAlmostEquals(getTransport(state, press.time).beat, 1.987 * 2, 1e-6);
  assertEquals([getTransport(state, 0).beat, getTransport(state, 900).beat], [0, 106 / 24]);
});

Deno.test("with eventTimes every event has a time, from its frame if its message has none", () => {
  const input = createMidiInput({ eventTimes: true, profile: midi.MIDI_FIGHTER_3D });
  const { events } = playEvents(input, "", "FE 92 39 7F", "B3 01 7F", ...Array(20).fill(""));
  assertEquals(events.map(({ type, time }) => [type, Math.round(time! * 240)]), [
    ["bank", 7],
    ["press", 7],
    ["turn", 10],
    ["flip", 10],
    // Active Sensing is missed 0.3 s after the last message.
    ["release", 10 + 72 + 4],
  ]);
});
