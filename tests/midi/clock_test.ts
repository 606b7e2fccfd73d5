import { assertAlmostEquals, assertEquals, assertLessOrEqual, assertRejects, assertThrows } from "@std/assert";
import { createOutbox } from "../../midi/_jzz/outbox.ts";
import { createVirtualMidiDevice, openMidi } from "../../midi/jzz.ts";
import * as midi from "../../midi/mod.ts";
import { createMidiClock, stepMidiClock } from "../../midi/mod.ts";
import { decode, DT, hexOf, throughJson, VIRTUAL_ONLY } from "./_support.ts";

/**
 * Takes the place of `performance.now` and the timers. Like Deno's, they wait for whole milliseconds, at least one,
 * and for about one more. Every seventh is late by `hiccup` milliseconds besides.
 */
function fakeTime(hiccup = 0) {
  const real = { now: performance.now, setTimeout, clearTimeout };
  const timers = new Map<number, { at: number; run: () => void }>();
  let ms = 5000, count = 0;
  performance.now = () => ms;
  Object.assign(globalThis, {
    setTimeout: (
      run: () => void,
      delay: number,
    ) => (timers.set(++count, { at: ms + Math.max(Math.floor(delay), 1) + 1.1 + (count % 7 ? 0 : hiccup), run }),
      count),
    clearTimeout: (id: number) => timers.delete(id),
  });
  return {
    advance(by: number) {
      const end = ms + by;
      for (let next; (next = [...timers].sort((a, b) => a[1].at - b[1].at)[0]) && next[1].at <= end;) {
        timers.delete(next[0]);
        ms = next[1].at;
        next[1].run();
      }
      ms = end;
    },
    [Symbol.dispose]() {
      performance.now = real.now;
      Object.assign(globalThis, { setTimeout: real.setTimeout, clearTimeout: real.clearTimeout });
    },
  };
}

Deno.test(
  "a clock sent from an uneven 60 Hz loop reaches the port within 2 ms of each tick's place",
  VIRTUAL_ONLY,
  async () => {
    await using device = await createVirtualMidiDevice("Drums");
    await using port = await openMidi("Drums");
    using time = fakeTime(1.5);
    let clock = createMidiClock({ tempo: 120 });
    for (let frame = 0; frame < 600; frame++) {
      const ms = frame % 50 === 49 ? 34 : 14 + frame % 6;
      time.advance(ms);
      const { state, messages } = stepMidiClock(clock, { dt: ms / 1000, now: performance.now() / 1000 });
      clock = state;
      port.send(messages, { delay: 0.05 });
    }
    time.advance(100);
    const [start, ...ticks] = device.drain().messages;
    assertEquals([start.type, ticks.length], ["start", Math.ceil(48 * (clock.now - 5))]);
    for (const [i, tick] of ticks.entries()) assertLessOrEqual(Math.abs(tick.time - (5.05 + i / 48)), 0.002);
  },
);

Deno.test("timed messages go in order of time, and an unplug forgets those that wait", VIRTUAL_ONLY, async () => {
  await using device = await createVirtualMidiDevice("Synth");
  await using port = await openMidi("Synth");
  {
    using time = fakeTime();
    port.send(decode("C0 03 C0 04"), { delay: 0.2 });
    port.send(decode("C0 02"), { time: 5.1 });
    port.send(decode("C0 01"), { time: -1 });
    assertEquals(hexOf(device.drain().messages), "C0 01");
    time.advance(300);
    assertEquals(hexOf(device.drain().messages), "C0 02 C0 03 C0 04");
  }
  assertThrows(
    () => port.send([{ type: "start", time: NaN } as midi.MidiMessage], { delay: 0 }),
    RangeError,
    "messages[0].time",
  );
  assertThrows(() => port.send([], { time: Infinity }), RangeError, "time");
  port.send(decode("80 3C 00"), { delay: 1e9 });
  await device.unplug();
  await device.plug();
  await port.close();
  assertEquals(device.drain().messages, []);
});

Deno.test("closing sends what is due soon, and of the rest what would leave a note hanging", VIRTUAL_ONLY, async () => {
  await using device = await createVirtualMidiDevice("Synth");
  const port = await openMidi("Synth");
  port.send(decode("90 3C 7F"), { delay: 0.02 });
  port.send(decode("90 3E 7F 80 3C 00 B0 40 00 F8"), { delay: 600 });
  await port.close();
  assertEquals(hexOf(device.drain().messages), "90 3C 7F 80 3C 00 B0 40 00");
  await assertRejects(async () => await port.send([], { delay: 0 }), Error, "closed");
});

Deno.test("a port that sends at a given time gets messages early, and one that fails is reported once", () => {
  using time = fakeTime();
  const handed: number[][] = [];
  let failures = 0;
  const send = (bytes: number[], at?: number) => {
    if (bytes[0] === 0xfc) throw new Error("Gone");
    handed.push([at!, Math.round(performance.now() / 100) / 10]);
  };
  const outbox = createOutbox({ lookahead: 1.5, send, close: () => Promise.resolve() }, () => failures++);
  decode("FA FB FC FC").forEach((message, i) => outbox.add(message, 6 + 2 * i));
  outbox.flush();
  time.advance(20_000);
  assertEquals([handed, failures], [[[6, 5], [8, 6.5]], 1]);
});

Deno.test("a clock keeps its place through a change of tempo, a stop and a seek, and input follows it", () => {
  const cues: Record<number, Partial<midi.MidiClockInput>> = {
    120: { tempo: 90 },
    400: { playing: false },
    430: { playing: true },
    500: { seek: 16.3 },
    560: { playing: false, seek: 0 },
    570: { playing: true },
  };
  let clock = createMidiClock(), input = midi.createMidiInput();
  const transport: midi.MidiMessage[] = [];
  for (let frame = 0; frame < 600; frame++) {
    const { state, messages } = stepMidiClock(throughJson(clock), { dt: DT, ...cues[frame] });
    clock = state;
    input = midi.stepMidiInput(input, { messages, dt: DT }).state;
    transport.push(...messages.filter(({ type }) => type !== "clock"));
    const { playing, beat } = midi.getTransport(input, clock.now);
    assertEquals(playing, clock.playing);
    assertAlmostEquals(beat, clock.beat, 1 / 24);
    if (frame === 399) assertAlmostEquals(clock.beat, 4 + 280 / 60 * 1.5, 1e-9);
  }
  assertEquals(hexOf(transport), "FA FC FB FC F2 41 00 FB FC F2 00 00 FA");
  assertAlmostEquals(midi.getTempo(input)!, 90, 1e-6);
});

Deno.test("after an hour a clock has not drifted, and a stall does not flood the port", () => {
  let clock = createMidiClock({ tempo: 133 }), count = 0, last = 0;
  for (let frame = 0; frame < 36_000; frame++) {
    const { state, messages } = stepMidiClock(clock, { dt: 0.1 });
    [clock, count, last] = [state, count + messages.length, messages.at(-1)!.time];
  }
  assertAlmostEquals(last, (count - 2) * 2.5 / 133, 1e-6);
  assertEquals(stepMidiClock(createMidiClock({ playing: false }), { dt: 1000 }).messages.length, 4 * 48);
});
