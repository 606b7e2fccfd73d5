import * as midi from "../../midi/mod.ts";
import type { Call, Calls } from "../_support/tables.ts";
import { decode, play } from "./_support.ts";

const fighter = () => structuredClone(midi.MIDI_FIGHTER_3D);
const launchpad = () => ({
  ...structuredClone(midi.LAUNCHPAD_X),
  buttons: { up: { channelOffset: 0, controllers: [91], light: {} } },
});
const ownDevice = (): midi.ControllerDescription => ({
  name: "Mine",
  ports: ["Mine"],
  channel: 2,
  pads: { notes: [40, 36, 50, 38], columns: 2, banks: 1 },
  buttons: {
    up: { channelOffset: 0, notes: [1], light: { controller: 5, channelOffset: 1, on: 1, off: 0, flash: 2 } },
  },
  knobs: { dial: { channelOffset: 0, controller: 16, mode: "signBit" } },
  touchNotes: [0],
  lights: {
    palette: { off: [0], red: [5] },
    budget: 8,
    steadyOffset: 1,
    effectOffsets: { flash: 2, pulse: 3, pulseOverSteady: true },
    rgbSysex: [0x47],
    rgbFormat: "akai",
    startMessages: [{ type: "start" }, { type: "sysex", data: [1] }],
  },
});
const grid = () => ({ pads: fighter().pads });
const pad = () => ({ row: 1, column: 2, bank: 0 });
const messages = () =>
  decode("92 2A 7F A2 2A 10 B3 02 7F C0 01 D0 20 E0 00 60 F0 7D F7 F1 12 F2 01 02 F3 01 F8 82 2A 00");

const inputOptions = (): midi.MidiInputOptions<midi.MidiExtra> => ({
  profile: fighter(),
  knobs: [{ controller: 1, channel: 1, mode: "paired" }],
  actions: {
    jump: [
      { type: "key", note: 42, channel: 3 },
      { type: "knob", controller: 1, channel: 1 },
      { type: "pitchBend", channel: 1 },
      { type: "pad", ...pad() },
      { type: "button", name: "leftTop" },
    ],
  },
  flipTilt: 0.8,
  flipDuration: 0.4,
  eventTimes: true,
  extras: ["transport", "program"],
  sustain: true,
  bendRange: 12,
  mpe: { lower: 3, upper: 2, bendRange: 24 },
});

const input = () =>
  play(midi.createMidiInput(inputOptions()), "FA", ...Array(24).fill("F8"), "92 2A 7F B0 01 40 E0 00 60");
const file = (): midi.MidiFile => ({
  format: 1,
  division: { ticksPerBeat: 96 },
  tracks: [
    [{ tick: 0, type: "tempo", microsecondsPerBeat: 400_000 }, {
      tick: 9,
      type: "lyric",
      text: "é",
      encoding: "latin1",
    }],
    [{ tick: 0, type: "noteOn", channel: 1, note: 60, velocity: 90 }, {
      tick: 96,
      type: "controlChange",
      channel: 1,
      controller: 7,
      value: 9,
    }],
  ],
  chunks: [{ id: "XFIH", data: [1, 2], position: 1 }],
  headerData: [0],
});
const otherEvents = (): midi.MidiFileEvent[][] => [
  [{ tick: 0, type: "timeSignature", numerator: 6, denominator: 8, clocksPerClick: 36, thirtySecondsPerBeat: 8 }, {
    tick: 0,
    type: "keySignature",
    sharps: -2,
    minor: true,
  }],
  [{ tick: 0, type: "smpteOffset", framesPerSecond: 25, hours: 1, minutes: 2, seconds: 3, frames: 4, subframes: 5 }, {
    tick: 0,
    type: "meta",
    metaType: 0x7f,
    data: [200],
  }],
  [{ tick: 0, type: "sysex", data: [1] }, { tick: 0, type: "escape", data: [0xf8] }],
  [{ tick: 0, type: "sequenceNumber", number: 300 }, { tick: 5, type: "pitchBend", channel: 1, value: 300 }],
];
const playback = () => ({ playing: true, speed: 2, loop: { start: 0.1, end: 0.3 } });
const recorder = () => midi.recordMidi(midi.createMidiRecorder(), { messages: messages(), dt: 1 });
const poll = (...rest: unknown[]): Call[] => [{ args: () => [input(), ...structuredClone(rest)] }];

export const calls: Calls = {
  createMidiDecoder: [{ args: () => [{ maxSysexLength: 16 }] }],
  decodeMidi: [
    { args: () => [midi.createMidiDecoder(), [0x90, 60, 100, 0xf0, 1]] },
    { args: () => [midi.createMidiDecoder(), Uint8Array.of(0xb0, 7, 100)] },
  ],
  encodeMidi: [{ args: () => [messages(), { runningStatus: true }] }],
  parameterToMessages: [{ args: () => [{ channel: 1, parameter: 300, value: 100, registered: false, bits: 14 }] }],
  pairedKnobToMessages: [{ args: () => [{ channel: 1, controller: 1, value: 8300 }] }],
  semitonesToPitchBend: [{ args: () => [1, 12] }],
  noteToName: [{ args: () => [61, { middleOctave: 3, flats: true }] }],
  nameToNote: [{ args: () => ["C#4", { middleOctave: 3 }] }],

  createMidiInput: [{ args: () => [inputOptions()] }, {
    args: () => [{
      profile: ownDevice(),
      actions: {
        a: [{ type: "knob", controller: 2, channel: 1, mode: "paired" }],
        b: [{ type: "knob", controller: 6, parameter: 300, registered: true, channel: 1 }, {
          type: "program",
          program: 3,
        }],
      },
    }],
  }],
  stepMidiInput: [{ args: () => [input(), { messages: messages().map((m, i) => ({ ...m, time: i })), dt: 1 / 60 }] }],
  getKey: poll(42, 3),
  getKeyDown: poll(42, 3),
  getKeyUp: poll(42, 3),
  getVelocity: poll(42, 3),
  getKeyPressure: poll(42, 3),
  getKnob: poll(1, 1),
  getKnobDelta: poll(1, 1),
  getKnobsSeen: poll(1),
  getPitchBend: poll(1),
  getChannelPressure: poll(1),
  getTempo: poll(),
  getTransport: poll(0.42),
  getBendSemitones: poll(1),
  getMpeNotes: poll(),
  getParameter: poll(300, { channel: 1, registered: false }),
  getProgram: poll(1),
  getActionDelta: poll("jump"),
  getPad: poll(pad()),
  getPadDown: poll(pad()),
  getPadUp: poll(pad()),
  getPadBank: poll(),
  getTilt: poll(),
  getAction: poll("jump"),
  getActionDown: poll("jump"),
  getActionUp: poll("jump"),
  learnAction: poll("duck"),

  createMidiClock: [{ args: () => [{ tempo: 100, playing: true }] }],
  stepMidiClock: [{ args: () => [midi.createMidiClock(), { dt: 0.1, now: 5, tempo: 90, playing: true, seek: 4 }] }],

  decodeMidiFile: [{ args: () => [midi.encodeMidiFile(file())] }, { args: () => [[...midi.encodeMidiFile(file())]] }],
  encodeMidiFile: [
    { args: () => [file(), { runningStatus: false }] },
    ...otherEvents().map((_, i) => ({
      args: () => [{ format: 0, division: { framesPerSecond: 25, ticksPerFrame: 40 }, tracks: [otherEvents()[i]] }],
    })),
  ],
  getMidiNotes: [{ args: () => [file(), { sustain: true, track: 1 }] }],
  getMidiTimeline: [{ args: () => [file()] }],
  createMidiPlayer: [{ args: () => [file(), { ...playback(), track: 1 }] }],
  stepMidiPlayer: [{ args: () => [midi.createMidiPlayer(file()), { ...playback(), dt: 0.25, now: 5, seek: 0 }] }],
  createMidiRecorder: [{ args: () => [{ start: 5 }] }],
  recordMidi: [{ args: () => [recorder(), { messages: messages().map((m, i) => ({ ...m, time: i })), dt: 1 / 60 }] }],
  recordingToMidiFile: [{ args: () => [recorder(), { tempo: 100, ticksPerBeat: 480 }] }],

  padToNote: [{ args: () => [grid(), pad()] }],
  noteToPad: [{ args: () => [grid(), 42] }],
  createPadLights: [{ args: () => [launchpad(), { budget: 8 }] }, { args: () => [ownDevice(), { sysex: false }] }],
  findControllerProfile: [{ args: () => [["Keys", "Mine 1"], [{ ports: ["Mine"] }]] }, { args: () => ["LPX MIDI"] }],
  diffPadLights: [fighter, launchpad].map((profile): Call => ({
    args: () => [midi.createPadLights(profile()), [
      { ...pad(), color: "red", brightness: 0.5, effect: "flash" },
      { row: 0, column: 0, color: { r: 1, g: 0.5, b: 0 } },
    ]],
  })).concat({
    args: () => [midi.createPadLights(ownDevice()), [{ button: "up", color: "red", brightness: 1, effect: "flash" }]],
  }),
  releasePadLights: [{ args: () => [midi.createPadLights(launchpad())] }],
  generateLightPattern: ["ripple", "chase", "rainbow", "sparkle"].map((pattern) => ({
    args: () => [grid(), 0.7, {
      pattern,
      period: 2,
      color: { r: 1, g: 0, b: 0 },
      center: { row: 1, column: 2 },
      bank: 1,
      seed: 3,
    }],
  })),
};
