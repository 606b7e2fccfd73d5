/**
 * Play a game from a MIDI controller, and light the controller back: a codec for all of MIDI 1.0, input that is polled
 * each frame like a gamepad's, controller profiles, light frames that are sent as differences, a clock, and MIDI files
 * to read, write, play and record. All of it is pure;
 * real ports are in `@playstd/kit/midi/jzz`. Channels are 1 to 16, as printed on devices.
 *
 * @example Bytes in, a light out
 * ```ts
 * import * as midi from "@playstd/kit/midi";
 * import { assert, assertEquals } from "@std/assert";
 *
 * const profile = midi.MIDI_FIGHTER_3D;
 * const { messages } = midi.decodeMidi(midi.createMidiDecoder(), [0x92, 36, 127]);
 * const { state } = midi.stepMidiInput(midi.createMidiInput({ profile }), { messages, dt: 1 / 60 });
 * assert(midi.getPadDown(state, { row: 0, column: 0 }));
 *
 * const diff = midi.diffPadLights(midi.createPadLights(profile), [{ row: 0, column: 0, color: "red" }]);
 * assertEquals([...midi.encodeMidi(diff.messages).slice(0, 3)], [0x92, 36, 13]);
 * ```
 *
 * @module
 */

export type { Rgb, Stepped, Vec3 } from "../_internal/types.ts";

export type { MidiMessage, TimedMidiMessage } from "./messages.ts";
export {
  createMidiDecoder,
  type DecodedMidi,
  decodeMidi,
  type MidiDecoder,
  type MidiDecoderOptions,
} from "./decode_midi.ts";
export { encodeMidi, type EncodeMidiOptions } from "./encode_midi.ts";
export {
  type PairedKnobChange,
  pairedKnobToMessages,
  type ParameterChange,
  parameterToMessages,
  semitonesToPitchBend,
} from "./control_messages.ts";
export { nameToNote, type NameToNoteOptions, noteToName, type NoteToNameOptions } from "./note_names.ts";

export type {
  KnobMode,
  MidiActions,
  MidiControl,
  MidiExtra,
  MidiFrameInput,
  MidiInput,
  MidiInputEvent,
  MidiInputOptions,
  MpeOptions,
} from "./input_types.ts";
export { createMidiInput } from "./create_midi_input.ts";
export { stepMidiInput } from "./step_midi_input.ts";
export { getKey, getKeyDown, getKeyPressure, getKeyUp, getVelocity } from "./keys.ts";
export { getChannelPressure, getKnob, getKnobDelta, getKnobsSeen, getPitchBend } from "./knobs.ts";
export { getPad, getPadBank, getPadDown, getPadUp, getTilt } from "./pads.ts";
export { getAction, getActionDelta, getActionDown, getActionUp, learnAction } from "./actions.ts";
export { getTempo, getTransport, type MidiTransport } from "./tempo.ts";
export {
  getBendSemitones,
  getMpeNotes,
  getParameter,
  type GetParameterOptions,
  getProgram,
  type MpeNote,
} from "./expression.ts";

export type {
  ControllerButton,
  ControllerButtonLight,
  ControllerDescription,
  ControllerKnob,
  ControllerLights,
  ControllerProfile,
  ControllerTilt,
  KnobEncoding,
  Pad,
  PadColorName,
  PadGrid,
  PadList,
} from "./profile_types.ts";
export {
  APC_MINI_MK2,
  CONTROLLER_PROFILES,
  LAUNCHPAD_MINI_MK3,
  LAUNCHPAD_X,
  MIDI_FIGHTER_3D,
  NANOKONTROL_2,
  PUSH_2,
} from "./profiles.ts";
export { findControllerProfile } from "./find_controller_profile.ts";
export { noteToPad, padToNote } from "./pad_notes.ts";

export type { ButtonLight, LightFrame, PadLight } from "./light_types.ts";
export {
  createPadLights,
  diffPadLights,
  type PadLights,
  type PadLightsDiff,
  type PadLightsOptions,
  releasePadLights,
} from "./pad_lights.ts";
export { generateLightPattern, type LightPatternOptions } from "./light_patterns.ts";

export {
  createMidiClock,
  type MidiClock,
  type MidiClockInput,
  type MidiClockOptions,
  stepMidiClock,
  type SteppedMidiClock,
} from "./clock.ts";

export type { MidiDivision, MidiFile, MidiFileChunk, MidiFileEvent, MidiMetaEvent } from "./files/file_types.ts";
export { decodeMidiFile } from "./files/decode_midi_file.ts";
export { encodeMidiFile, type EncodeMidiFileOptions } from "./files/encode_midi_file.ts";
export { getMidiNotes, type MidiNote, type MidiNotesOptions } from "./files/get_midi_notes.ts";
export { getMidiTimeline, type MidiTimelineEvent } from "./files/get_midi_timeline.ts";
export type {
  MidiLoop,
  MidiPlayback,
  MidiPlayer,
  MidiPlayerInput,
  MidiPlayerOptions,
  SteppedMidiPlayer,
} from "./files/player_types.ts";
export { createMidiPlayer, stepMidiPlayer } from "./files/player.ts";
export {
  createMidiRecorder,
  type MidiRecorder,
  type MidiRecorderOptions,
  recordingToMidiFile,
  type RecordingToMidiFileOptions,
  recordMidi,
} from "./files/recorder.ts";
