import { assert, assertAlmostEquals, assertEquals, assertLess, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import * as midi from "../../midi/mod.ts";
import {
  createMidiPlayer,
  createMidiRecorder,
  recordingToMidiFile,
  recordMidi,
  stepMidiPlayer,
} from "../../midi/mod.ts";
import { fileOf, filesOf, songMessage } from "./_files.ts";
import { decode, DT, hexOf, SEEDED, throughJson } from "./_support.ts";

const songs = filesOf(songMessage, fc.constantFrom(0, 0, 7, 48));
const playerOf = (track: string, options?: midi.MidiPlayerOptions) =>
  createMidiPlayer(midi.decodeMidiFile(fileOf(0, track)), options);

/** The bytes of each step. */
function bytesFrom(player: midi.MidiPlayer, ...inputs: Partial<midi.MidiPlayerInput>[]): string[] {
  return inputs.map((input) => {
    const { state, messages } = stepMidiPlayer(throughJson(player), { dt: 0, ...input });
    player = state;
    return hexOf(messages);
  });
}

/** A General MIDI synthesizer: what is sounding, and each setting that is not as it starts. */
function createSynth() {
  const first: Record<string, number> = { 7: 100, 10: 64, 11: 127, 74: 64, pitchBend: 8192 };
  const notes = new Map<string, number>(), settings = new Map<string, number>();
  function take(message: midi.MidiMessage | midi.MidiFileEvent): void {
    if (!("channel" in message)) return;
    const set = (name: string | number, value = first[name] ?? 0) =>
      value === (first[name] ?? 0)
        ? settings.delete(`${message.channel} ${name}`)
        : settings.set(`${message.channel} ${name}`, value);
    if (message.type === "noteOn" || message.type === "noteOff") {
      const key = `${message.channel} ${message.note}`;
      const count = (notes.get(key) ?? 0) + (message.type === "noteOn" && message.velocity > 0 ? 1 : -1);
      count > 0 ? notes.set(key, count) : notes.delete(key);
    } else if (message.type === "controlChange") {
      if (message.controller === 121) [1, 11, 64, 66, "pitchBend", "channelPressure"].forEach((name) => set(name));
      else if (message.controller < 120) set(message.controller, message.value);
      else for (const key of notes.keys()) if (key.startsWith(`${message.channel} `)) notes.delete(key);
    } else if (message.type === "pitchBend") set(message.type, message.value);
    else if (message.type === "channelPressure") set(message.type, message.pressure);
    else if (message.type === "programChange") set(message.type, message.program);
  }
  return { notes, settings, take };
}

Deno.test("however a song is paused, sought, looped and sped, settings are the song's and no note hangs", async () => {
  const seconds = fc.nat(400).map((hundredths) => hundredths / 100);
  const loop = fc.oneof(
    fc.boolean(),
    fc.tuple(seconds, seconds).map(([start, length]) => ({ start, end: start + length + 0.02 })),
  );
  const input = fc.record({
    dt: fc.constantFrom(0, DT, 0.3, 2),
    seek: seconds,
    loop,
    playing: fc.boolean(),
    speed: fc.constantFrom(0.5, 1, 3),
  }, { requiredKeys: ["dt"] });
  await fc.assert(
    fc.property(songs, fc.array(input, { maxLength: 12 }), (file, inputs) => {
      const synth = createSynth(), timeline = midi.getMidiTimeline(file);
      let player = createMidiPlayer(file), last = 0;
      for (const input of [...inputs, { dt: 0, playing: false }]) {
        const { state, messages } = stepMidiPlayer(player, input);
        for (const message of messages) {
          assert(message.time >= last && message.time <= state.now, "A message is out of order");
          last = message.time;
          synth.take(message);
        }
        player = state;
        if (player.playing && !player.ended) {
          const expected = createSynth(), isOver = player.position >= player.duration;
          timeline.filter(({ time }) => time < player.position || isOver).forEach(expected.take);
          assertEquals(new Map([...synth.settings].sort()), new Map([...expected.settings].sort()));
        } else {
          const held = [...synth.settings].filter(([name, value]) =>
            /64|66|Bend|Pressure/.test(name) && value !== undefined
          );
          assertEquals([[...synth.notes], held], [[], []]);
        }
      }
    }),
    { ...SEEDED, numRuns: 400 },
  );
});

Deno.test("a song played frame by frame strikes each note at its time, and recording it gives it back", async () => {
  await fc.assert(
    fc.property(songs, (file) => {
      let player = createMidiPlayer(file),
        input = midi.createMidiInput({ eventTimes: true }),
        recorder = createMidiRecorder();
      const presses = [];
      while (!player.ended) {
        const { state, messages } = stepMidiPlayer(player, { dt: 0.1 }),
          stepped = midi.stepMidiInput(input, { messages, dt: 0.1 });
        [player, input, recorder] = [state, stepped.state, recordMidi(recorder, { messages, dt: 0.1 })];
        presses.push(...stepped.events.filter(({ type }) => type === "press"));
      }
      const written = midi.getMidiNotes(file), bytes = midi.encodeMidiFile(recordingToMidiFile(recorder));
      const recorded = midi.getMidiNotes(midi.decodeMidiFile(bytes));
      assertEquals([presses.length, recorded.length, midi.getMpeNotes(input)], [written.length, written.length, []]);
      for (const [i, { note, velocity, time }] of written.entries()) {
        assertAlmostEquals(presses[i].time!, time, 1e-9);
        assertAlmostEquals(recorded[i].time, time, 0.5 / 1920 + 1e-9);
        assertEquals([recorded[i].note, recorded[i].velocity], [note, velocity]);
      }
    }),
    { ...SEEDED, numRuns: 50 },
  );
});

Deno.test("a player sends what a device would: note-offs, whole SysEx messages, and no meta events", () => {
  const player = playerOf("00 FF 03 01 41 00 F0 02 43 12 10 F7 02 00 F7 00 F7 01 FA 00 90 3C 7F 10 3C 00 00 3C 00");
  assertEquals(bytesFrom(player, { dt: 1 }, { dt: 1 }), ["F0 43 12 00 F7 FA 90 3C 7F 80 3C 00", ""]);
});

Deno.test("a seek restores the bank before the program, and each parameter under its own number", () => {
  const setUp =
    "00 B0 00 01 00 C0 05 00 B0 00 02 00 65 00 00 64 00 00 06 0C 00 26 00 00 63 01 00 62 08 00 06 40 00 60 00";
  const player = playerOf(`60 B0 07 10 ${setUp} 83 00 FF 2F 00`);
  const [forward, back] = bytesFrom(player, { seek: 1 }, { seek: 0 });
  assertEquals(
    forward,
    "B0 07 10 B0 00 01 C0 05 B0 00 02 B0 65 00 B0 64 00 B0 06 0C B0 26 00 B0 63 01 B0 62 08 B0 06 40 B0 60 00 B0 63 01 B0 62 08",
  );
  const input =
    midi.stepMidiInput(midi.createMidiInput(), { messages: decode(`${forward} ${back} E0 7F 7F`), dt: DT }).state;
  assertEquals([midi.getBendSemitones(input), midi.getProgram(input), midi.getKnob(input, 0), midi.getKnob(input, 7)], [
    2,
    0,
    0,
    100 / 127,
  ]);
});

Deno.test("a seek sends the SysEx that it skips, and a General MIDI reset forgets what came before", () => {
  const player = playerOf("00 B0 07 10 00 F0 05 7E 7F 09 01 F7 00 B0 0A 10 83 00 F0 02 41 F7 83 00 FF 2F 00");
  const [reset, other, pan] = ["F0 7E 7F 09 01 F7", "F0 41 F7", "B0 0A 10"];
  assertEquals(bytesFrom(player, { seek: 1 }, { seek: 0.5 }, { seek: 3 }, { seek: 1 }), [
    `${reset} ${pan}`,
    pan,
    `${other} ${pan}`,
    `${reset} ${pan}`,
  ]);
});

Deno.test("a loop keeps exact time, sends only what differs, and does not flood after a stall", () => {
  const bar = "00 B1 07 10 60 90 3C 7F 60 3E 7F 60 3C 00";
  let player = playerOf(bar, { loop: { start: 0.5, end: 1 } });
  const strikes: number[] = [], all: midi.MidiMessage[] = [];
  for (let frame = 0; frame < 6000; frame++) {
    const { state, messages } = stepMidiPlayer(player, { dt: 0.017, now: 100 + 0.017 * (frame + 1) });
    player = state;
    all.push(...messages);
    strikes.push(...messages.filter(({ type }) => type === "noteOn").map(({ time }) => time));
  }
  assertEquals(hexOf(all.slice(0, 5)), "B1 07 10 90 3C 7F 80 3C 00 90 3C 7F 80 3C 00");
  strikes.forEach((time, lap) => assertAlmostEquals(time, 100.5 + lap / 2, 1e-9));
  assertLess(stepMidiPlayer(player, { dt: 1e6 }).messages.length, 40);
});

Deno.test("a song that has ended plays again after a seek, or once it is looped", () => {
  const player = playerOf("00 90 3C 7F 60 FF 2F 00");
  assertEquals(bytesFrom(player, { dt: 1 }, { dt: 1 }, { dt: 1, seek: 0 }, { dt: 0.1, loop: true }), [
    "90 3C 7F 80 3C 00",
    "",
    "90 3C 7F 80 3C 00",
    "90 3C 7F",
  ]);
  assertEquals(stepMidiPlayer(playerOf("00 FF 2F 00", { loop: true }), { dt: 100 }).messages, []);
});

Deno.test("a recording keeps a port's own times, leaves out the clock, and lets go at its end", () => {
  const at = (time: number, hex: string) => decode(hex).map((message) => ({ ...message, time }));
  const frames = [
    [],
    [...at(700.25, "F8 90 3C 7F"), ...at(700.5, "B0 40 7F FE")],
    at(700.75, "F0 01 F7"),
    at(700.7, "E0 00 00"),
  ];
  const recorder = frames.reduce(
    (state, messages) => recordMidi(throughJson(state), { messages, dt: 0.5 }),
    createMidiRecorder(),
  );
  assertEquals(
    midi.getMidiTimeline(recordingToMidiFile(recorder, { tempo: 60 })).map(({ type, time }) => `${type} ${time}`),
    [
      ...["tempo 0", "noteOn 0.75", "controlChange 1", "sysex 1.25", "pitchBend 1.25"],
      ...["noteOff 2", "controlChange 2", "pitchBend 2", "endOfTrack 2"],
    ],
  );
});

Deno.test("a long recording keeps every message, and an earlier state of it is unchanged", () => {
  let recorder = createMidiRecorder(), early = recorder;
  for (let frame = 0; frame < 1000; frame++) {
    recorder = recordMidi(recorder, { messages: decode("90 3C 7F 80 3C 00"), dt: DT });
    if (frame === 299) early = recorder;
  }
  assertEquals([early, recorder].map((state) => midi.getMidiNotes(recordingToMidiFile(state)).length), [300, 1000]);
});

Deno.test("a drum track that never releases its notes does not end in a flood of releases", () => {
  const { messages } = stepMidiPlayer(playerOf("01 99 24 7F ".repeat(500)), { dt: 10 });
  assertEquals(messages.filter(({ type }) => type === "noteOff").length, 32);
});

Deno.test("a file's bytes in the place of the file are refused with the function that decodes them", () => {
  for (const take of [createMidiPlayer, midi.getMidiNotes, midi.getMidiTimeline, midi.encodeMidiFile]) {
    for (const bytes of [new Uint8Array(20), new ArrayBuffer(20)]) {
      assertThrows(() => take(bytes as never), TypeError, "file must be what decodeMidiFile makes of the bytes");
    }
  }
});
