import { assert, assertAlmostEquals, assertEquals, assertMatch, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { parseMidi } from "midi-file";
import * as midi from "../../midi/mod.ts";
import { decodeMidiFile, encodeMidiFile, getMidiNotes } from "../../midi/mod.ts";
import { chunk, END, fileOf, filesOf, header, lettersOf, songMessage } from "./_files.ts";
import { bytesOf, SEEDED, throughJson } from "./_support.ts";

const NOTE = "00 90 3C 7F 60 80 3C 40";
const PLAIN = decodeMidiFile(fileOf(0, `${NOTE} ${END}`));

const eventsOf = (hex: string) => decodeMidiFile(fileOf(0, `${hex} ${END}`)).tracks[0].slice(0, -1);
const spans = (bytes: number[], options?: midi.MidiNotesOptions) =>
  getMidiNotes(decodeMidiFile(bytes), options).map(({ note, time, duration }) => [note, time, duration]);

Deno.test("each kind of event is read as the standard defines it, and written back byte for byte", () => {
  const cases: [string, object][] = [
    ["FF 00 02 01 2C", { type: "sequenceNumber", number: 300 }],
    ["FF 03 02 48 69", { type: "trackName", text: "Hi" }],
    ["FF 05 05 EF BB BF C3 A9", { type: "lyric", text: "\ufeffé" }],
    ["FF 02 02 A9 80", { type: "copyright", text: "©\u0080", encoding: "latin1" }],
    ["FF 09 00", { type: "deviceName", text: "" }],
    ["FF 20 01 0F", { type: "channelPrefix", channel: 16 }],
    ["FF 21 01 02", { type: "port", port: 2 }],
    ["FF 51 03 07 A1 20", { type: "tempo", microsecondsPerBeat: 500_000 }],
    ["FF 54 05 41 02 03 04 05", {
      type: "smpteOffset",
      framesPerSecond: 29.97,
      hours: 1,
      minutes: 2,
      seconds: 3,
      frames: 4,
      subframes: 5,
    }],
    ["FF 58 04 06 03 24 08", {
      type: "timeSignature",
      numerator: 6,
      denominator: 8,
      clocksPerClick: 36,
      thirtySecondsPerBeat: 8,
    }],
    ["FF 59 02 FD 01", { type: "keySignature", sharps: -3, minor: true }],
    ["FF 59 02 00 FF", { type: "meta", metaType: 0x59, data: [0, 255] }],
    ["FF 51 03 00 00 00", { type: "meta", metaType: 0x51, data: [0, 0, 0] }],
    ["FF 00 00", { type: "meta", metaType: 0, data: [] }],
    ["FF 7F 03 00 00 C1", { type: "meta", metaType: 0x7f, data: [0, 0, 0xc1] }],
    ["F0 03 43 12 F7", { type: "sysex", data: [0x43, 0x12] }],
    ["F0 02 43 12", { type: "sysexStart", data: [0x43, 0x12] }],
    ["F0 03 43 90 F7", { type: "sysexStart", data: [0x43, 0x90, 0xf7] }],
    ["F7 02 F3 01", { type: "escape", data: [0xf3, 1] }],
    ["99 26 00", { type: "noteOn", channel: 10, note: 38, velocity: 0 }],
    ["EF 01 40", { type: "pitchBend", channel: 16, value: 8193 }],
  ];
  for (const [hex, event] of cases) {
    const bytes = fileOf(0, `00 ${hex} ${END}`), file = decodeMidiFile(bytes);
    assertEquals<unknown>(file.tracks[0][0], { tick: 0, ...event });
    assertEquals([...encodeMidiFile(throughJson(file))], bytes);
  }
});

Deno.test("times of one to four bytes are those of the standard's table", () => {
  const table = {
    "7F": 0x7f,
    "81 00": 0x80,
    "C0 00": 0x2000,
    "81 80 00": 0x4000,
    "FF FF 7F": 0x1fffff,
    "FF FF FF 7F": 0xfffffff,
  };
  for (const [hex, tick] of Object.entries(table)) {
    const bytes = fileOf(0, `${hex} FF 2F 00`);
    assertEquals([decodeMidiFile(bytes).tracks[0][0].tick, [...encodeMidiFile(decodeMidiFile(bytes))]], [tick, bytes]);
  }
  assertThrows(
    () => encodeMidiFile({ ...PLAIN, tracks: [[{ tick: 2 ** 28, type: "endOfTrack" }]] }),
    RangeError,
    "the gap before",
  );
});

Deno.test("any file survives a round trip, and midi-file reads the same from its bytes", async () => {
  const names = { note: "noteNumber", controller: "controllerType", program: "programNumber", pressure: "amount" };
  await fc.assert(
    fc.property(filesOf(songMessage, fc.constantFrom(0, 1, 200, 70_000)), fc.boolean(), (file, runningStatus) => {
      const bytes = encodeMidiFile(file, { runningStatus });
      assertEquals(decodeMidiFile(bytes), file);
      parseMidi(bytes).tracks.forEach((theirs, i) => {
        assertEquals(theirs.length, file.tracks[i].length);
        let tick = 0;
        theirs.forEach((event, j) => {
          const other = { ...event, tick: tick += event.deltaTime } as Record<string, unknown>;
          if (event.type === "pitchBend") other.value = event.value + 8192;
          if ("channel" in event) other.channel = event.channel + 1;
          if (event.type === "sysEx") other.data = Array.from(event.data).slice(0, -1);
          const { type: _, ...fields } = file.tracks[i][j];
          for (const [name, value] of Object.entries(fields)) assertEquals(other[names[name as "note"] ?? name], value);
        });
      });
    }),
    { ...SEEDED, numRuns: 60 },
  );
});

Deno.test("files open as they are really found", () => {
  const plain = fileOf(0, `${NOTE} ${END}`), size = (bytes: number[]) => [bytes.length, 0, 0, 0];
  const body = [
    ...lettersOf("RMIDDISP"),
    1,
    0,
    0,
    0,
    9,
    0,
    ...lettersOf("data"),
    ...size(plain),
    ...plain,
    ...lettersOf("LIST"),
    0,
    0,
    0,
    0,
  ];
  const forms = {
    "no end of track": fileOf(0, NOTE),
    "bytes after the end of the track": fileOf(0, `${NOTE} ${END} 00 00 90`),
    "a missing last byte": plain.slice(0, -1),
    "a length that counts its own head": [...header(0, 1), ...chunk("MTrk", `${NOTE} ${END}`, 20)],
    "padding": [...plain, ...Array(40).fill(0x1a)],
    "trailing text": [...plain, ...lettersOf("Downloaded from a web site")],
    "a RIFF wrapper": [...lettersOf("RIFF"), ...size(body), ...body],
    "a MacBinary head": [...Array(128).fill(0), ...plain],
    "an ArrayBuffer": Uint8Array.from(plain).buffer,
    "a part of a buffer": Uint8Array.of(9, ...plain, 9).subarray(1, -1),
  };
  for (const [name, bytes] of Object.entries(forms)) assertEquals(decodeMidiFile(bytes), PLAIN, name);

  const running = eventsOf("00 90 3C 7F 00 FF 06 01 41 00 3E 7F 00 F0 01 F7 00 40 7F 00 F8 00 F2 01 02 00 41 7F");
  assertEquals(running.map((event) => "note" in event ? event.note : event.type), [
    60,
    "marker",
    62,
    "sysex",
    64,
    "escape",
    "escape",
    65,
  ]);
  assertEquals(decodeMidiFile(fileOf(0, END, END)).format, 1);
});

Deno.test("unknown chunks, a longer header and an uncounted track are kept where they were", () => {
  const bytes = [
    ...chunk("MThd", "00 01 00 01 00 60 AB CD"),
    ...chunk("XFIH", "01 F2"),
    ...chunk("MTrk", `${NOTE} ${END}`),
    ...chunk("MTrk", END),
  ];
  const file = decodeMidiFile(bytes);
  assertEquals([file.tracks, file.headerData, file.chunks![0]], [PLAIN.tracks, [0xab, 0xcd], {
    id: "XFIH",
    data: [1, 0xf2],
    position: 0,
  }]);
  assertEquals([...encodeMidiFile(file)], bytes);
});

Deno.test("a broken file's error has the track and the offset, whatever length it claims", () => {
  // The second track's events start at offset 34.
  const second = (hex: string) => fileOf(1, END, hex);
  const cases: [number[], string][] = [
    [[], "the header, at offset 0, is missing"],
    [lettersOf("<html>"), 'it starts with "<htm"'],
    [chunk("MThd", "00 01", 0xffffffff), "the header, at offset 4, claims 4294967295 bytes"],
    [header(3, 0), "at offset 8, gives the format 3"],
    [header(0, 0, "00 00"), "at offset 12, gives the division"],
    [header(0, 0, "E9 04"), "at offset 12, gives the division"],
    [lettersOf("RIFF....RMIDdata\xff\xff\xff\xff"), "holds no MIDI data"],
    [second(END).slice(0, 26), "track 1, at offset 26, is missing: the header promises 2"],
    [[...header(1, 1), ...chunk("JUNK", "", 0xfffffff0)], "track 0, at offset 14, is missing"],
    [
      [...header(1, 1), ...chunk("MTrk", END, 0xffffffff)],
      "track 0, at offset 18, claims 4294967295 bytes, and only 4",
    ],
    [second(`${NOTE} ${END}`).slice(0, -4), "track 1, at offset 30, claims 12 bytes"],
    [second("00 3C 7F"), "track 1, at offset 35, has the data byte 0x3C before any status"],
    [second("00 90 3C 80"), "track 1, at offset 37, has 0x80 where a data byte"],
    [second("00 90 3C"), "track 1, at offset 37, ends in the middle"],
    [second("00 F4"), "track 1, at offset 35, has the status byte 0xF4"],
    [second("80 80 80 80 00"), "track 1, at offset 34, has a time or a length of more than four"],
    [second("00 FF 01 FF FF FF 7F 41"), "track 1, at offset 37, has an event that claims 268435455 bytes"],
    [second("00 F0 FF FF FF 7F"), "track 1, at offset 36, has an event that claims"],
  ];
  for (const [bytes, text] of cases) assertThrows(() => decodeMidiFile(bytes), RangeError, text);
});

Deno.test("a damaged file is refused by name, or opens as one that plays and survives a round trip", async () => {
  const good = fileOf(
    1,
    `00 FF 51 03 07 A1 20 00 FF 58 04 04 02 18 08 00 FF 59 02 00 00 00 FF 54 05 41 02 03 04 05 00 FF 03 02 C3 A9 ${END}`,
    `00 F0 02 43 12 10 F7 02 00 F7 00 C0 05 00 B0 40 7F 81 00 90 3C 7F 00 3E 7F 10 E0 00 50 ${NOTE} ${END}`,
  );
  const edit = fc.tuple(
    fc.nat(good.length),
    fc.nat(2),
    fc.array(fc.oneof(fc.nat(255), fc.constantFrom(0, 0x7f, 0x80, 0xff)), { maxLength: 2 }),
  );
  let opened = 0;
  await fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), fc.boolean(), (edits, inPlace) => {
      const bytes = [...good];
      for (const [at, cut, added] of edits) bytes.splice(at, inPlace ? added.length : cut, ...added);
      let file;
      try {
        file = decodeMidiFile(bytes);
      } catch (error) {
        return assertMatch(
          String(error),
          /^RangeError: Cannot decode MIDI file: (the header|track \d+), at offset \d+, /,
        );
      }
      opened++;
      assertEquals(decodeMidiFile(encodeMidiFile(file)), file);
      assert(getMidiNotes(file, { sustain: true }).every(({ time, duration }) => time >= 0 && duration >= 0));
      midi.encodeMidi(midi.stepMidiPlayer(midi.createMidiPlayer(file), { dt: 1e9 }).messages);
    }),
    { ...SEEDED, numRuns: 4000 },
  );
  assert(opened > 500 && opened < 3500, `${opened} opened`);
});

Deno.test("encodeMidiFile() sorts a track, ends it once, and names a bad event", () => {
  const [on, off, end] = PLAIN.tracks[0];
  const write = (...events: unknown[]) =>
    decodeMidiFile(encodeMidiFile({ ...PLAIN, tracks: [events as midi.MidiFileEvent[]] }));
  assertEquals([write(off, on), write(on, { ...end, tick: 5 }, off)], [PLAIN, PLAIN]);
  assertEquals(
    write({ tick: 0, type: "songSelect", song: 1 }, { tick: 0, type: "text", text: "音", encoding: "latin1" })
      .tracks[0],
    [
      { tick: 0, type: "escape", data: bytesOf("F3 01") },
      { tick: 0, type: "text", text: "音" },
      { tick: 0, type: "endOfTrack" },
    ],
  );
  assertThrows(() => write(on, { ...off, velocity: 0.5 }), RangeError, "file.tracks[0][1].velocity");
  assertThrows(() => write({ tick: 0, type: "setTempo" }), RangeError, '"tempo"');
  assertThrows(() => write({ tick: 0, type: "meta", metaType: 0x2f, data: [] }), RangeError, "endOfTrack");
  assertThrows(() => encodeMidiFile({ ...PLAIN, tracks: [[], []] }), RangeError, "1 or 2 for several tracks");
  assertThrows(
    () => encodeMidiFile({ ...PLAIN, chunks: [{ id: "MTrk", data: [], position: 0 }] }),
    RangeError,
    "chunks[0].id",
  );
});

Deno.test("notes follow the tempo map of any track, SMPTE time ignores it, and type 2 plays its tracks in turn", () => {
  const slow = "00 FF 51 03 0F 42 40", late = `30 FF 51 03 0F 42 40 ${END}`;
  assertEquals(getMidiNotes(PLAIN), [{ note: 60, channel: 1, velocity: 1, time: 0, duration: 0.5 }]);
  assertEquals(spans(fileOf(1, `${NOTE} ${NOTE}`, late)), [[60, 0, 0.75], [60, 0.75, 1]]);
  assertEquals(spans(fileOf(2, `${slow} ${NOTE}`, NOTE)), [[60, 0, 1], [60, 1, 0.5]]);
  assertEquals(spans(fileOf(2, `${slow} ${NOTE}`, NOTE), { track: 1 }), [[60, 0, 0.5]]);
  assertEquals(spans(fileOf(1, `${slow} 00 91 01 01`, NOTE), { track: 1 }), [[60, 0, 1]]);
  assertThrows(() => spans(fileOf(1, NOTE), { track: 1 }), RangeError, "track");

  const smpte = (division: string) => [...header(0, 1, division), ...chunk("MTrk", `${slow} ${NOTE} ${END}`)];
  assertEquals(spans(smpte("E7 28")), [[60, 0, 0.096]]);
  assertAlmostEquals(spans(smpte("E3 04"))[0][2], 24 * 1.001 / 30, 1e-12);
  for (const division of ["E8 04", "E7 28", "E3 04", "E2 50"]) {
    assertEquals([...encodeMidiFile(decodeMidiFile(smpte(division)))], smpte(division));
  }
  assertEquals(
    midi.getMidiTimeline(decodeMidiFile(fileOf(1, NOTE, late))).map(({ type, time, track }) =>
      `${type} ${time} ${track}`
    ),
    [
      "noteOn 0 0",
      "tempo 0.25 1",
      "endOfTrack 0.25 1",
      "noteOff 0.75 0",
      "endOfTrack 0.75 0",
    ],
  );
});

Deno.test("a release ends the first of its key's notes on its own track, and no note is endless", () => {
  assertEquals(spans(fileOf(0, "00 90 3C 7F 60 3C 7F 00 3C 00 60 3C 00 60 3C 00")), [[60, 0, 0.5], [60, 0.5, 0.5]]);
  assertEquals(spans(fileOf(1, "00 90 3C 7F 83 00 3C 00", "60 90 3C 7F 60 3C 00")), [[60, 0, 2], [60, 0.5, 0.5]]);
  assertEquals(spans(fileOf(0, "00 90 3C 7F 00 91 3E 7F 60 B0 7B 00 60 FF 2F 00")), [[60, 0, 0.5], [62, 0, 1]]);
});

Deno.test("with the sustain option a note lasts until the pedal lifts, its key is struck again, or the song ends", () => {
  const bytes = fileOf(
    1,
    `00 B0 40 7F 83 00 40 00 00 40 7F 83 00 FF 2F 00`,
    `${NOTE} 60 90 3C 7F 60 3C 00 60 3E 7F 60 3E 00`,
  );
  assertEquals(spans(bytes), [[60, 0, 0.5], [60, 1, 0.5], [62, 2, 0.5]]);
  assertEquals(spans(bytes, { sustain: true }), [[60, 0, 1], [60, 1, 1], [62, 2, 2]]);
  assertEquals(spans(bytes, { sustain: true, track: 1 }), spans(bytes, { sustain: true }));
});
