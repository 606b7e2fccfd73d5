import { type MidiData, parseMidi, writeMidi } from "midi-file";
import * as midi from "../../../midi/mod.ts";
import type { Comparison } from "../comparison.ts";

/** Sixteen tracks of what songs are made of: mostly notes, some controllers and bends, and a few tempo changes. */
function makeSong(events: number): Uint8Array {
  let seed = 1;
  const random = (count: number) => (seed = Math.imul(seed, 1664525) + 1013904223 >>> 0, (seed >>> 8) % count);
  const tracks = Array.from({ length: 16 }, (_, index) => {
    const channel = index + 1, track: midi.MidiFileEvent[] = [{ tick: 0, type: "trackName", text: `Part ${channel}` }];
    for (let tick = 0; track.length < events / 16;) {
      const kind = random(200), note = 36 + random(60);
      tick += [0, 0, 60, 240][random(4)];
      if (kind === 0) track.push({ tick, type: "tempo", microsecondsPerBeat: 400_000 + random(200_000) });
      else if (kind < 30) track.push({ tick, type: "controlChange", channel, controller: 11, value: random(128) });
      else if (kind < 45) track.push({ tick, type: "pitchBend", channel, value: random(16384) });
      else {
        track.push({ tick, type: "noteOn", channel, note, velocity: 1 + random(127) });
        track.push({ tick: tick += 120, type: "noteOff", channel, note, velocity: 64 });
      }
    }
    return track;
  });
  return midi.encodeMidiFile({ format: 1, division: { ticksPerBeat: 480 }, tracks });
}

function decoding(events: number): Comparison {
  return {
    name: `decoding a file of ${events.toLocaleString("en")} events`,
    peer: "midi-file",
    atLeast: 2,
    prepare() {
      const bytes = makeSong(events);
      return { ours: () => midi.decodeMidiFile(bytes), theirs: () => parseMidi(bytes) };
    },
  };
}

/** Both sides keep a million events alive, since that costs the garbage collector more than the decoding does. */
function scaling(name: string, run: (bytes: Uint8Array) => unknown): Comparison {
  return {
    name: `${name} of 1,000,000 events, against a hundred of 10,000`,
    peer: "a hundred of 10,000",
    atMost: 1.5,
    prepare() {
      const large = makeSong(1_000_000), small = makeSong(10_000);
      return { ours: () => run(large), theirs: () => Array.from({ length: 100 }, () => run(small)) };
    },
  };
}

/** Runs a clock for five seconds from a loop of about 60 Hz, and returns how far each tick was from its place, in ms. */
async function sendClock(isTimed: boolean): Promise<number[]> {
  const { createVirtualMidiDevice, openMidi } = await import("../../../midi/jzz.ts");
  await using device = await createVirtualMidiDevice("Bench drums");
  await using port = await openMidi(device.name);
  const start = performance.now() / 1000, delay = isTimed ? 0.05 : 0;
  let clock = midi.createMidiClock({ tempo: 120, playing: false });
  for (let last = start; last < start + 5;) {
    await new Promise((resolve) => setTimeout(resolve, 16));
    const now = performance.now() / 1000, { state, messages } = midi.stepMidiClock(clock, { dt: now - last, now });
    port.send(messages, isTimed ? { delay } : {});
    [clock, last] = [state, now];
  }
  await port.close();
  return device.drain().messages.map(({ time }, i) => 1000 * Math.abs(time - (start + delay + i / 48)));
}

/** How late a bare timer fires, in ms. No message can be more punctual than the machine lets a timer be. */
async function timeBareTimers(): Promise<number[]> {
  const errors: number[] = [];
  while (errors.length < 240) {
    const due = performance.now() + 20;
    await new Promise((resolve) => setTimeout(resolve, 20));
    errors.push(Math.abs(performance.now() - due));
  }
  return errors;
}

function describeErrors(errors: number[]): string {
  const sorted = errors.toSorted((a, b) => a - b),
    at = (part: number) => sorted[Math.floor(part * (sorted.length - 1))].toFixed(2);
  return `median ${at(0.5)} ms, 99% within ${at(0.99)} ms, worst ${at(1)} ms`;
}

export const comparisons: Comparison[] = [
  decoding(10_000),
  decoding(1_000_000),
  scaling("reading a file", (bytes) => midi.decodeMidiFile(bytes)),
  scaling("listing the notes", (bytes) => {
    const file = midi.decodeMidiFile(bytes);
    return [file, midi.getMidiNotes(file)];
  }),
  {
    name: "encoding a file of 10,000 events",
    peer: "midi-file",
    atLeast: 1,
    prepare() {
      const bytes = makeSong(10_000), ours = midi.decodeMidiFile(bytes), theirs: MidiData = parseMidi(bytes);
      return { ours: () => midi.encodeMidiFile(ours), theirs: () => writeMidi(theirs, { running: true }) };
    },
  },
  // Last, because loading JZZ slows the thread's array methods down.
  {
    name: "a step of a clock, and how evenly its ticks reach a port",
    peer: "a step of input",
    async prepare() {
      const timed = await sendClock(true), untimed = await sendClock(false), bare = await timeBareTimers();
      const clock = midi.createMidiClock(), input = midi.createMidiInput();
      const { messages } = midi.stepMidiClock(clock, { dt: 1 / 60 });
      const verdict = Math.max(...timed) <= 2 ? "met" : "MISSED";
      return {
        ours: () => midi.stepMidiClock(clock, { dt: 1 / 60 }),
        theirs: () => midi.stepMidiInput(input, { messages, dt: 1 / 60 }),
        note: () =>
          `${timed.length} ticks from their places: ${describeErrors(timed)} (at most 2 ms: ${verdict}); ` +
          `sent at once, ${describeErrors(untimed)}; a bare timer, ${describeErrors(bare)}`,
      };
    },
  },
];
