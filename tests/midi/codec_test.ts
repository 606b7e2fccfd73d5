import { assertEquals, assertLessOrEqual, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { createMidiDecoder, decodeMidi, encodeMidi, type MidiMessage, nameToNote, noteToName } from "../../midi/mod.ts";
import { anyBytes, anyMessage, bytesOf, decode, hexOf, SEEDED, throughJson } from "./_support.ts";

const EVERY_TYPE: [string, MidiMessage][] = [
  ["80 3C 40", { type: "noteOff", channel: 1, note: 60, velocity: 64 }],
  ["9F 7F 01", { type: "noteOn", channel: 16, note: 127, velocity: 1 }],
  ["A9 26 50", { type: "keyPressure", channel: 10, note: 38, pressure: 80 }],
  ["B2 07 64", { type: "controlChange", channel: 3, controller: 7, value: 100 }],
  ["C0 05", { type: "programChange", channel: 1, program: 5 }],
  ["D1 7F", { type: "channelPressure", channel: 2, pressure: 127 }],
  ["E0 01 40", { type: "pitchBend", channel: 1, value: 8193 }],
  ["F0 7E 7F 06 01 F7", { type: "sysex", data: [0x7e, 0x7f, 6, 1] }],
  ["F0 F7", { type: "sysex", data: [] }],
  ["F1 6B", { type: "quarterFrame", piece: 6, value: 11 }],
  ["F2 02 01", { type: "songPosition", position: 130 }],
  ["F3 09", { type: "songSelect", song: 9 }],
  ["F6", { type: "tuneRequest" }],
  ["F8", { type: "clock" }],
  ["FA", { type: "start" }],
  ["FB", { type: "continue" }],
  ["FC", { type: "stop" }],
  ["FE", { type: "activeSensing" }],
  ["FF", { type: "reset" }],
];

Deno.test("the codec knows every message of MIDI 1.0, both ways", () => {
  for (const [hex, message] of EVERY_TYPE) {
    assertEquals(decode(hex), [message]);
    assertEquals(hexOf([message]), hex);
  }
});

Deno.test("decodeMidi() reads a note-on of velocity 0 as a note-off", () => {
  assertEquals(decode("90 30 4F 90 30 00"), [
    { type: "noteOn", channel: 1, note: 48, velocity: 79 },
    { type: "noteOff", channel: 1, note: 48, velocity: 0 },
  ]);
});

Deno.test("decodeMidi() takes real-time bytes inside a SysEx and inside a note", () => {
  assertEquals(decode("F0 7D F8 01 F7 90 3C F8 7F"), [
    { type: "clock" },
    { type: "sysex", data: [0x7d, 1] },
    { type: "clock" },
    { type: "noteOn", channel: 1, note: 60, velocity: 127 },
  ]);
});

Deno.test("decodeMidi() ends a SysEx at any status byte", () => {
  assertEquals(decode("F0 01 90 3C 7F"), [
    { type: "sysex", data: [1] },
    { type: "noteOn", channel: 1, note: 60, velocity: 127 },
  ]);
  assertEquals(hexOf(decode("F0 01 F0 02 F6")), "F0 01 F7 F0 02 F7 F6");
});

Deno.test("decodeMidi() keeps running status through real-time bytes, and through nothing else", () => {
  assertEquals(hexOf(decode("90 3C 7F F8 F9 FD 3E 7F C0 01 02")), "90 3C 7F F8 90 3E 7F C0 01 C0 02");
  for (const common of ["F0 F7", "F1 00", "F2 00 00", "F3 00", "F6"]) {
    assertEquals(hexOf(decode(`90 3C 7F ${common} 3E 7F`)), `90 3C 7F ${common}`);
  }
  for (const stray of ["F4", "F5", "F7"]) assertEquals(hexOf(decode(`90 3C 7F ${stray} 3E 7F`)), "90 3C 7F");
});

Deno.test("decodeMidi() skips data with no status, and a message that is cut short", () => {
  assertEquals(hexOf(decode("3C 7F 90 3C B0 01 02")), "B0 01 02");
});

Deno.test("decodeMidi() drops a SysEx past the bound whole, counts it, and holds no more than the bound", () => {
  const decoder = createMidiDecoder({ maxSysexLength: 3 });
  const { state, messages } = decodeMidi(decoder, bytesOf("F0 01 02 03 F7 F0 01 02 03 04 F8 05 F7 90 3C 7F"));
  assertEquals([hexOf(messages), state.droppedSysex], ["F0 01 02 03 F7 F8 90 3C 7F", 1]);
  const endless = new Uint8Array(200_000).fill(0xf0, 0, 1);
  assertLessOrEqual(decodeMidi(createMidiDecoder(), endless).state.data.length, 65536);
});

Deno.test("the longest SysEx can arrive a few bytes at a time", () => {
  const data = Array.from({ length: 2 ** 20 }, (_, i) => i % 127);
  let { state } = decodeMidi(createMidiDecoder({ maxSysexLength: data.length }), [0xf0]);
  for (let i = 0; i < data.length; i += 16) state = decodeMidi(state, data.slice(i, i + 16)).state;
  const [message] = decodeMidi(state, [0xf7]).messages;
  assertEquals(message.type === "sysex" && message.data.join(), data.join());
});

Deno.test("any bytes decode the same however they are split, also through saved state", async () => {
  await fc.assert(
    fc.property(anyBytes, fc.array(fc.nat(120)), fc.nat(8), (bytes, cuts, maxSysexLength) => {
      const start = createMidiDecoder({ maxSysexLength });
      const edges = [0, ...cuts.toSorted((a, b) => a - b), bytes.length];
      let state = start;
      const messages = edges.slice(1).flatMap((end, i) => {
        const read = decodeMidi(i % 2 ? throughJson(state) : structuredClone(state), bytes.slice(edges[i], end));
        state = read.state;
        return read.messages;
      });
      assertEquals({ state, messages }, decodeMidi(start, Uint8Array.from(bytes)));
      assertEquals(decode(hexOf(messages)), messages);
    }),
    SEEDED,
  );
});

Deno.test("any messages survive encoding, with or without running status", async () => {
  await fc.assert(
    fc.property(fc.array(anyMessage, { maxLength: 40, size: "max" }), fc.boolean(), (messages, runningStatus) => {
      assertEquals(decode(hexOf(messages, { runningStatus })), messages);
    }),
    SEEDED,
  );
});

Deno.test("encodeMidi() leaves out only the status bytes that running status allows", () => {
  const messages = decode("90 3C 7F F8 90 3E 7F F3 01 F3 02 90 40 7F FF 90 41 7F 91 41 7F");
  assertEquals(hexOf(messages, { runningStatus: true }), "90 3C 7F F8 3E 7F F3 01 F3 02 90 40 7F FF 90 41 7F 91 41 7F");
});

Deno.test("encodeMidi() refuses values out of range, and names them", () => {
  const note = { type: "noteOn", channel: 1, note: 60, velocity: 100 } as const;
  const cases: [unknown, string][] = [
    [{ ...note, channel: 0 }, "messages[1].channel must be a whole number from 1 to 16, received 0"],
    [{ ...note, channel: 17 }, "channel"],
    [{ ...note, velocity: 200 }, "messages[1].velocity must be a whole number from 0 to 127, received 200"],
    [{ ...note, note: 60.5 }, "note"],
    [{ type: "pitchBend", channel: 1, value: 16384 }, "from 0 to 16383"],
    [{ type: "quarterFrame", piece: 8, value: 0 }, "from 0 to 7"],
    [{ type: "sysex", data: [1, 0xf7] }, "messages[1].data[1]"],
    [{ type: "sysex", data: new Uint8Array(2 ** 20 + 1) }, "at most 1048576"],
    [{ type: "toString" }, 'one of "noteOff", "noteOn"'],
  ];
  for (const [message, text] of cases) assertThrows(() => encodeMidi([note, message as MidiMessage]), RangeError, text);
  assertThrows(() => encodeMidi(note as never), TypeError, "messages must be an array");
  assertThrows(() => encodeMidi([null as never]), TypeError, "messages[0] must be an object");
});

Deno.test("decodeMidi() refuses what is not bytes, and what is not its state", () => {
  assertThrows(() => decodeMidi(createMidiDecoder(), [256]), RangeError, "bytes[0]");
  assertThrows(() => decodeMidi(createMidiDecoder(), "90" as never), TypeError, "Uint8Array");
  assertThrows(() => decodeMidi({ ...createMidiDecoder(), version: 2 as never }, []), RangeError, "state.version");
  assertThrows(() => decodeMidi({ version: 1 } as never, []), TypeError, "createMidiDecoder");
});

Deno.test("note names follow scientific pitch, and every note survives every spelling", () => {
  assertEquals([0, 21, 60, 61, 127].map((note) => noteToName(note)), ["C-1", "A0", "C4", "C#4", "G9"]);
  assertEquals(noteToName(70, { flats: true, middleOctave: 3 }), "Bb3");
  assertEquals(["Cb4", "B#3", "bb3", "F♯4", "E♭4", "G##4"].map((name) => nameToNote(name)), [59, 60, 58, 66, 63, 69]);
  for (const options of [{}, { flats: true }, { middleOctave: 3 }, { middleOctave: 5, flats: true }]) {
    for (let note = 0; note < 128; note++) assertEquals(nameToNote(noteToName(note, options), options), note);
  }
});

Deno.test("nameToNote() refuses what is no note", () => {
  for (const name of ["H4", "C", "C#b4", " C4", ""]) assertThrows(() => nameToNote(name), RangeError, 'like "C4"');
  for (const name of ["G#9", "Cb-1"]) assertThrows(() => nameToNote(name), RangeError, "from C-1 to G9");
  assertThrows(() => nameToNote(60 as never), TypeError, "a string");
});
