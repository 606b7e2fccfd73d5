// Files for tests, written byte by byte without the library.

import * as fc from "fast-check";
import type * as midi from "../../midi/mod.ts";
import { bytesOf } from "./_support.ts";

export const END = "00 FF 2F 00";

export function lettersOf(text: string): number[] {
  return Array.from(text, (letter) => letter.charCodeAt(0));
}

export function chunk(id: string, hex: string, length = bytesOf(hex).length): number[] {
  return [...lettersOf(id), ...[24, 16, 8, 0].map((shift) => length >>> shift & 0xff), ...bytesOf(hex)];
}

export function header(format: number, tracks: number, division = "00 60"): number[] {
  return chunk("MThd", `00 0${format} 00 0${tracks} ${division}`);
}

/** A file of 96 ticks a beat. */
export function fileOf(format: number, ...tracks: string[]): number[] {
  return [...header(format, tracks.length), ...tracks.flatMap((track) => chunk("MTrk", track))];
}

const plain = { noNullPrototype: true },
  type = <const Type extends string>(...types: Type[]) => fc.constantFrom(...types);
const channel = fc.integer({ min: 1, max: 2 }), data = fc.nat(127), note = fc.integer({ min: 60, max: 63 });

/** What a song is made of, on few channels and notes so that they meet. */
export const songMessage = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record(
      { type: type("noteOn", "noteOff"), channel, note, velocity: fc.constantFrom(0, 1, 100) },
      plain,
    ),
  },
  {
    weight: 5,
    arbitrary: fc.record({
      type: type("controlChange"),
      channel,
      controller: fc.constantFrom(1, 7, 10, 11, 64, 64, 66, 74, 121, 123),
      value: fc.constantFrom(0, 30, 127),
    }, plain),
  },
  fc.record({ type: type("programChange"), channel, program: data }, plain),
  fc.record({ type: type("channelPressure"), channel, pressure: data }, plain),
  fc.record({ type: type("keyPressure"), channel, note, pressure: data }, plain),
  fc.record({ type: type("pitchBend"), channel, value: fc.nat(16383) }, plain),
  fc.record({ type: type("sysex"), data: fc.array(data) }, plain),
  fc.record({ type: type("tempo"), microsecondsPerBeat: fc.integer({ min: 200_000, max: 900_000 }) }, plain),
);

export function filesOf(event: fc.Arbitrary<object>, delta: fc.Arbitrary<number>): fc.Arbitrary<midi.MidiFile> {
  const track = fc.array(fc.tuple(delta, event), { maxLength: 40, size: "max" }).map((events) => {
    let tick = 0;
    const timed = events.map(([delta, event]) => ({ tick: tick += delta, ...event }));
    return [...timed, { tick, type: "endOfTrack" }] as midi.MidiFileEvent[];
  });
  const tracks = fc.array(track, { minLength: 1, maxLength: 3 });
  return fc.record({ format: fc.constantFrom(1, 2), division: fc.constant({ ticksPerBeat: 96 }), tracks }, plain);
}
