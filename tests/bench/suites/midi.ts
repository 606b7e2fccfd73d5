import { type MidiData, parseMidi, writeMidi } from "midi-file";
import * as midi from "../../../midi/mod.ts";
import type { Comparison } from "../comparison.ts";
import type { ClockErrors } from "../midi_clock.ts";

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

/** As karaoke files are: running status, releases as note-ons, and syllables in Latin-1, some with accents. */
function makeKaraoke(): Uint8Array {
  const song = midi.decodeMidiFile(makeSong(10_000)), syllables = ["L'é", "té ", "in", "di", "en ", "là"];
  const tracks = song.tracks.map((track) =>
    track.map((event): midi.MidiFileEvent =>
      event.type === "noteOff" ? { ...event, type: "noteOn", velocity: 0 } : event
    )
  );
  const lyrics = Array.from(
    { length: 400 },
    (_, i): midi.MidiFileEvent => ({
      tick: 240 * i,
      type: "lyric",
      text: syllables[i % syllables.length],
      encoding: "latin1",
    }),
  );
  return midi.encodeMidiFile({ ...song, tracks: [...tracks, lyrics] });
}

function decoding(name: string, make: () => Uint8Array): Comparison {
  return {
    name: `decoding ${name}`,
    peer: "midi-file",
    atLeast: 2,
    prepare() {
      const bytes = make();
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

/** Loading JZZ slows a thread's array methods down, and the other rows' garbage would pause the clock. */
function timeClockInWorker(): Promise<ClockErrors> {
  const worker = new Worker(new URL("../midi_clock.ts", import.meta.url), { type: "module" });
  return new Promise<ClockErrors>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
  }).finally(() => worker.terminate());
}

function describeErrors(errors: number[]): string {
  const sorted = errors.toSorted((a, b) => a - b),
    [least, median, most] = [0, sorted.length >> 1, -1].map((i) => sorted.at(i)!.toFixed(2));
  return `from ${least} to ${most} ms, median ${median} ms, ${countMisses(errors)} of ${errors.length} beyond 2 ms`;
}

function countMisses(errors: number[]): number {
  return errors.filter((error) => Math.abs(error) > 2).length;
}

export const comparisons: Comparison[] = [
  decoding("a file of 10,000 events", () => makeSong(10_000)),
  decoding("a song with Latin-1 lyrics", makeKaraoke),
  decoding("a file of 1,000,000 events", () => makeSong(1_000_000)),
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
  {
    name: "a step of a clock, and how evenly its ticks reach a port",
    peer: "a step of input",
    async prepare() {
      const { timed, untimed, bare } = await timeClockInWorker();
      const clock = midi.createMidiClock(), input = midi.createMidiInput();
      const { messages } = midi.stepMidiClock(clock, { dt: 1 / 60 });
      const verdict = countMisses(timed) === 0 ? "met" : "MISSED";
      return {
        ours: () => midi.stepMidiClock(clock, { dt: 1 / 60 }),
        theirs: () => midi.stepMidiInput(input, { messages, dt: 1 / 60 }),
        note: () =>
          `ticks after their places: ${describeErrors(timed)} (none allowed: ${verdict}); ` +
          `sent at once, ${describeErrors(untimed)}; a bare timer set for the same times, ${describeErrors(bare)}`,
      };
    },
  },
];
