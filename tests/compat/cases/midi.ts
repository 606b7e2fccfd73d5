import type * as Kit from "../../../mod.ts";
import type { Saves } from "../saves.ts";

type Library = typeof Kit;

const bytesOf = (hex: string) => hex.split(" ").filter(Boolean).map((byte) => parseInt(byte, 16));
const decode = (kit: Library, hex: string) => kit.decodeMidi(kit.createMidiDecoder(), bytesOf(hex)).messages;
const throughJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

function play(kit: Library, state: Kit.MidiInput, frames: string[]): Kit.MidiInput {
  return frames.reduce((state, hex) => kit.stepMidiInput(state, { messages: decode(kit, hex), dt: 0.02 }).state, state);
}

/** All that the getters tell. */
function poll(kit: Library, state: Kit.MidiInput) {
  return {
    keys: [36, 57, 60, 64].map((note) => [
      kit.getKey(state, note),
      kit.getKeyDown(state, note),
      kit.getKeyUp(state, note),
      kit.getVelocity(state, note),
      kit.getKeyPressure(state, note),
    ]),
    knobs: kit.getKnobsSeen(state).map((knob) => [knob, kit.getKnob(state, knob), kit.getKnobDelta(state, knob)]),
    wheels: [kit.getPitchBend(state), kit.getChannelPressure(state)],
    actions: Object.keys(state.actions).map((name) => [
      kit.getAction(state, name),
      kit.getActionDown(state, name),
      kit.getActionUp(state, name),
    ]),
    device: [kit.getPadBank(state), kit.getTilt(state), kit.getTempo(state)],
  };
}

/** The polls as loaded and after each frame, with the events, and the bindings at the end. */
function watch(kit: Library, state: Kit.MidiInput, frames: string[]) {
  const polls = [poll(kit, state)], events = [];
  for (const hex of frames) {
    const stepped = kit.stepMidiInput(state, { messages: decode(kit, hex), dt: 0.02 });
    state = stepped.state;
    polls.push(poll(kit, state));
    events.push(stepped.events);
  }
  return { polls, events, actions: state.actions };
}

function show(kit: Library, state: Kit.PadLights, frames: Kit.LightFrame[]) {
  const sent = frames.map((frame) => {
    const { messages, pending, state: next } = kit.diffPadLights(state, frame);
    state = next;
    return { bytes: kit.encodeMidi(messages), pending };
  });
  return { state, sent, released: kit.encodeMidi(kit.releasePadLights(state)) };
}

const BEFORE: Kit.LightFrame = [
  { row: 0, column: 1, color: "green", effect: "flash" },
  { row: 1, column: 0, color: "cyan", brightness: 0.4 },
  { row: 3, column: 3, color: { r: 1, g: 0.4, b: 0.1 } },
];
const AFTER: Kit.LightFrame = [{ row: 0, column: 1, color: "blue", effect: "pulse" }, ...BEFORE.slice(1)];

function decoderAfter(hex: string, rest: string): Saves[string] {
  return {
    play: (kit) => kit.decodeMidi(kit.createMidiDecoder({ maxSysexLength: 4 }), bytesOf(hex)).state,
    resume(kit, state: Kit.MidiDecoder) {
      const { messages, state: { droppedSysex } } = kit.decodeMidi(state, bytesOf(rest));
      return { messages, droppedSysex };
    },
  };
}

function lightsOf(name: "MIDI_FIGHTER_3D" | "LAUNCHPAD_X", framesBefore: number): Saves[string] {
  return {
    play: (kit) => show(kit, kit.createPadLights(kit[name], { budget: 24 }), Array(framesBefore).fill(BEFORE)).state,
    resume: (kit, state: Kit.PadLights) => ({ ...show(kit, state, Array(6).fill(AFTER)), state: undefined }),
  };
}

function profileOf(name: "MIDI_FIGHTER_3D" | "LAUNCHPAD_MINI_MK3", frames: string[]): Saves[string] {
  return {
    play: (kit) => throughJson(kit[name]),
    resume: (kit, profile: Kit.ControllerProfile) => ({
      input: watch(kit, kit.createMidiInput({ profile }), frames),
      lights: show(kit, kit.createPadLights(profile, { budget: 200 }), [BEFORE, AFTER]).sent,
      pads: [kit.padToNote(profile, { row: 2, column: 1 }), kit.noteToPad(profile, 57)],
    }),
  };
}

export const saves: Saves = {
  "decoder-in-a-note": decoderAfter("F0 01 02 03 04 05 F7 92 3C 40 3E", "F8 50 3C 00"),
  "decoder-in-a-sysex": decoderAfter("F0 7D 01", "02 F7 F0 01 02 03 04 05 F7 C0 01"),
  "input-with-held-notes-and-a-clock": {
    play: (kit) =>
      play(
        kit,
        kit.createMidiInput({
          profile: kit.MIDI_FIGHTER_3D,
          knobs: [{ controller: 1, channel: 1, mode: "paired" }, { controller: 16, mode: "signBit" }],
          actions: { jump: [{ type: "key", note: 60 }], steer: [{ type: "pitchBend" }] },
        }),
        [
          ...Array(30).fill("F8"),
          "F8 FE 90 3C 50 91 40 30 A0 3C 22 B0 01 40 B0 21 6C B0 10 05 B0 07 20",
          "F8 92 39 7F E0 00 70 D0 15 B0 40 7F B3 01 30 B0 07 28",
        ],
      ),
    resume: (kit, state: Kit.MidiInput) =>
      watch(kit, state, ["F8 B0 21 70 B0 10 42", "F8 B3 01 7F 80 3C 00", "F8 B0 07 30", ...Array(27).fill("")]),
    tolerance: 1e-9,
  },
  "input-that-is-learning": {
    play: (kit) => play(kit, kit.learnAction(play(kit, kit.createMidiInput(), ["B0 07 40"]), "throttle"), ["B0 07 46"]),
    resume: (kit, state: Kit.MidiInput) => watch(kit, state, ["B0 07 4A", "B0 07 4F", "B0 07 7F"]),
  },
  "bindings": {
    play(kit) {
      const actions: Kit.MidiActions = {
        fire: [{ type: "pad", row: 1, column: 1 }, { type: "button", name: "leftTop" }],
        lean: [{ type: "channelPressure" }, { type: "pitchBend", channel: 2 }],
      };
      let state = kit.createMidiInput({ profile: kit.MIDI_FIGHTER_3D, actions });
      state = play(kit, kit.learnAction(state, "jump"), ["99 26 64"]);
      return throughJson(play(kit, kit.learnAction(state, "brake"), ["B0 40 7F"]).actions);
    },
    resume: (kit, actions: Kit.MidiActions) =>
      watch(kit, kit.createMidiInput({ profile: kit.MIDI_FIGHTER_3D, actions }), [
        "92 39 7F 99 26 10",
        "82 39 00 B0 40 7F D4 50",
        "93 16 7F E1 00 00 90 26 7F",
      ]),
  },
  "midi-fighter-lights-half-sent": lightsOf("MIDI_FIGHTER_3D", 2),
  "launchpad-lights-half-sent": lightsOf("LAUNCHPAD_X", 2),
  "launchpad-lights-not-begun": lightsOf("LAUNCHPAD_X", 0),
  "midi-fighter-profile": profileOf("MIDI_FIGHTER_3D", ["92 39 7F B3 39 7F", "93 02 7F B3 02 7F", "82 39 7F"]),
  "launchpad-profile": profileOf("LAUNCHPAD_MINI_MK3", ["90 39 7F B0 5B 7F", "B0 62 7F 80 39 00", "B0 79 00"]),
};
