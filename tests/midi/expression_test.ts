import { assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import * as midi from "../../midi/mod.ts";
import { createMidiInput, getBendSemitones, getKey, getMpeNotes, getParameter } from "../../midi/mod.ts";
import { DT, hex, hexOf, play, playEvents, SEEDED } from "./_support.ts";

const FRESH = createMidiInput();
const PAIRED = createMidiInput({ knobs: [{ controller: 1, mode: "paired" }] });

const halves = (value: number) => [`B0 01 ${hex(value >> 7)}`, `B0 21 ${hex(value & 127)}`];
const deltasOf = (events: midi.MidiInputEvent[]) => events.flatMap((event) => "delta" in event ? event.delta : []);

Deno.test("a paired knob makes one turn for its two halves, even if a frame ends between them", () => {
  for (const [from, to] of [[8300, 8301], [8301, 8300], [8320, 8319], [8319, 8320], [9000, 100]]) {
    const start = play(PAIRED, halves(from).join(" "));
    assertEquals(
      deltasOf(
        playEvents(start, halves(to).join(" F8 B1 01 00 ")).events.filter((event) =>
          "channel" in event && event.channel === 1
        ),
      ),
      [to - from],
    );
    assertEquals(deltasOf(playEvents(start, ...halves(to), "").events).filter(Boolean), [to - from]);
  }
});

Deno.test("a paired knob never moves against the turn, wherever the frames end", async () => {
  const moves = fc.array(fc.tuple(fc.integer({ min: 1, max: 200 }), fc.boolean()), { maxLength: 30 });
  await fc.assert(
    fc.property(moves, fc.constantFrom(1, -1), (moves, way) => {
      let value = 8192;
      const bytes = moves.map(([steps, splits]) => halves(value += way * steps).join(splits ? " | " : " ")).join(" ");
      const { state, events } = playEvents(play(PAIRED, "B0 01 40 B0 21 00"), ...bytes.split("|"));
      assertEquals([deltasOf(events).filter((delta) => delta * way < 0), midi.getKnob(state, 1)], [[], value / 16383]);
    }),
    SEEDED,
  );
});

Deno.test("a high half whose low half never comes counts in the next frame, or at the next high half", () => {
  const start = play(PAIRED, "B0 01 40 B0 21 10", "B0 01 20");
  assertEquals([midi.getKnob(start, 1), midi.getKnob(play(start, ""), 1)], [8208 / 16383, 4096 / 16383]);
  assertEquals(deltasOf(playEvents(start, "B0 01 21").events), [4096 - 8208, 128]);
  assertEquals(midi.getKnob(play(PAIRED, "B0 01 40", "B0 01 20"), 1), 4096 / 16383);
});

Deno.test("with the sustain option, the pedal holds its channel's keys until it is lifted", () => {
  const bytes = "90 3C 7F B0 40 7F 80 3C 00 80 3C 00 90 3E 7F 91 40 7F 81 40 00";
  assertEquals(getKey(play(FRESH, bytes), 60), 0);
  const held = play(createMidiInput({ sustain: true }), bytes);
  assertEquals([60, 62, 64].map((note) => getKey(held, note)), [1, 1, 0]);
  const released = (hex: string) =>
    playEvents(held, hex).events.flatMap((event) => event.type === "release" ? event.note : []);
  assertEquals(["B0 40 3F", "B0 79 00", "B0 7B 00", "FF", "B0 40 40", "90 3C 10 B0 40 00"].map(released), [
    [60],
    [60],
    [60, 62],
    [60, 62],
    [],
    [],
  ]);
  // A nanoKONTROL2's first R button is controller 64.
  assertEquals(getKey(play(createMidiInput({ sustain: true, profile: midi.NANOKONTROL_2 }), bytes), 60), 0);
});

Deno.test("parameters go out as MIDI 1.0 lays them out, and come back in", async () => {
  assertEquals(
    hexOf(midi.parameterToMessages({ channel: 3, parameter: 0x12c, value: 0x2345 })),
    "B2 63 02 B2 62 2C B2 06 46 B2 26 45 B2 65 7F B2 64 7F",
  );
  assertThrows(
    () => midi.parameterToMessages({ channel: 1, parameter: 0, value: 128, bits: 7 }),
    RangeError,
    "0 to 127",
  );
  const change = fc.record({
    channel: fc.integer({ min: 1, max: 2 }),
    parameter: fc.constantFrom(1, 129, 16382),
    value: fc.nat(16383),
    registered: fc.boolean(),
  });
  await fc.assert(
    fc.property(fc.array(change), (changes) => {
      const messages = changes.flatMap((change) => midi.parameterToMessages(change));
      const { state, events } = midi.stepMidiInput(createMidiInput({ extras: ["parameter"] }), {
        messages,
        dt: DT,
      });
      assertEquals<unknown>(
        events.map((event) =>
          event.type === "parameter" && [event.channel, event.parameter, event.registered, event.raw]
        ),
        changes.map(({ channel, parameter, registered, value }) => [channel, parameter, registered, value]),
      );
      const last = changes.at(-1);
      if (last) assertEquals(getParameter(state, last.parameter, last), last.value);
    }),
    { ...SEEDED, numRuns: 50 },
  );
});

Deno.test("a parameter is stepped, and takes no data entry once it is deselected", () => {
  const selected = play(FRESH, "B0 63 00 B0 62 05 B0 06 01");
  const after = (bytes: string) => getParameter(play(selected, bytes, ""), 5);
  assertEquals(
    ["", "B0 60 00 B0 60 00 B0 61 00", "B0 26 02", "B0 65 7F B0 64 7F B0 06 09", "B0 79 00 B0 06 09", "B1 06 09"].map(
      after,
    ),
    [128, 129, 130, 128, 128, 128],
  );
  assertEquals(playEvents(FRESH, "B0 63 00 B0 62 05 B0 06 01").events.map(({ type }) => type), [
    "turn",
    "turn",
    "turn",
  ]);
});

Deno.test("a knob of 14 bits goes out in two halves that read back", () => {
  const messages = midi.pairedKnobToMessages({ channel: 1, controller: 1, value: 8301 });
  assertEquals([hexOf(messages), midi.getKnob(play(PAIRED, hexOf(messages)), 1)], ["B0 01 40 B0 21 6D", 8301 / 16383]);
});

Deno.test("bend is in semitones, by the option until the device gives its channel's range", () => {
  assertEquals([getBendSemitones(FRESH), getBendSemitones(play(FRESH, "E0 7F 7F"))], [0, 2]);
  const state = play(createMidiInput({ bendRange: 7 }), "B0 65 00 B0 64 00 B0 06 0C B0 26 32 E0 00 20 E1 00 00");
  assertEquals([getBendSemitones(state, 1), getBendSemitones(state, 2), getBendSemitones(state)], [-6.25, -7, -7]);
  for (const semitones of [-12, -0.37, 0, 5, 12]) {
    const messages = [{ type: "pitchBend", channel: 1, value: midi.semitonesToPitchBend(semitones, 12) } as const];
    const bent = midi.stepMidiInput(createMidiInput({ bendRange: 12 }), { messages, dt: DT }).state;
    assertAlmostEquals(getBendSemitones(bent), semitones, 12 / 8192);
  }
  assertEquals([midi.semitonesToPitchBend(-3), midi.semitonesToPitchBend(3)], [0, 16383]);
});

Deno.test("each MPE note has its own bend, pressure and slide, and the master's bend on top", () => {
  const bytes = "E1 00 20 B1 4A 7F D1 00 91 3C 7F 92 3C 7F D2 7F E0 00 00";
  const expected = [
    { note: 60, channel: 2, velocity: 1, bend: -26, pressure: 0, slide: 1 },
    { note: 60, channel: 3, velocity: 1, bend: -2, pressure: 1, slide: 64 / 127 },
  ];
  assertEquals(getMpeNotes(play(createMidiInput({ mpe: true }), bytes)), expected);
  const announced = play(FRESH, "B0 65 00 B0 64 06 B0 06 0F", bytes);
  assertEquals(getMpeNotes(announced), expected);
  // A range sent on one member holds for all of them, and a zone of no members ends MPE.
  assertEquals(getMpeNotes(play(announced, "B5 65 00 B5 64 00 B5 06 18"))[0].bend, -14);
  assertEquals(getMpeNotes(play(announced, "B0 06 00")).map(({ bend }) => bend), [-1, 0]);
  assertEquals(getMpeNotes(play(announced, "81 3C 00 82 3C 00")), []);
});

Deno.test("the upper MPE zone counts down from 15, and takes channels from the lower", () => {
  const notes = "E1 00 00 91 01 7F ED 00 00 9D 02 7F EF 00 00";
  const bends = (state: midi.MidiInput) => getMpeNotes(play(state, notes)).map(({ bend }) => bend);
  assertEquals(bends(createMidiInput({ mpe: { upper: 2, bendRange: 24 }, bendRange: 3 })), [-3, -27]);
  assertEquals(bends(play(createMidiInput({ mpe: true }), "BF 65 00 BF 64 06 BF 06 02")), [-48, -50]);
  assertThrows(() => createMidiInput({ mpe: { lower: 8, upper: 7 } }), RangeError, "mpe.lower");
});

Deno.test("the master's pedal holds an MPE note as the finger left it", () => {
  const state = play(
    createMidiInput({ mpe: true, sustain: true }),
    "B0 40 7F E1 00 20 91 3C 7F 81 3C 00 E1 00 40 91 40 7F",
  );
  assertEquals(getMpeNotes(state).map(({ note, bend }) => [note, bend]), [[60, -24], [64, 0]]);
  assertEquals(getMpeNotes(play(state, "B0 40 00")).map(({ note }) => note), [64]);
});

Deno.test("a program is a control that goes down each time, and up when another is selected", () => {
  const input = createMidiInput({ extras: ["program"], actions: { bow: [{ type: "program", program: 3 }] } });
  const poll = (...frames: string[]) => {
    const state = play(input, ...frames);
    return [
      midi.getActionDown(state, "bow"),
      midi.getAction(state, "bow"),
      midi.getActionUp(state, "bow"),
      midi.getProgram(state),
    ];
  };
  assertEquals([poll(), poll("C0 03"), poll("C0 03", "B0 79 00"), poll("C0 03", "C0 03"), poll("C0 03", "C0 00")], [
    [false, 0, false, undefined],
    [true, 1, false, 3],
    [false, 1, false, 3],
    [true, 1, false, 3],
    [false, 0, true, 0],
  ]);
  assertEquals([
    playEvents(createMidiInput(), "C1 03").events,
    playEvents(input, "C1 03").events,
  ], [
    [],
    [{ type: "program", channel: 2, program: 3 }],
  ]);
});
