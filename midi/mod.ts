/**
 * Play a game from a MIDI controller, and light the controller back: a codec for all of MIDI 1.0, input that is polled
 * each frame like a gamepad's, controller profiles, and light frames that are sent as differences. All of it is pure;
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

export * from "./messages.ts";
export * from "./decode_midi.ts";
export * from "./encode_midi.ts";
export * from "./note_names.ts";

export * from "./input_types.ts";
export * from "./create_midi_input.ts";
export * from "./step_midi_input.ts";
export * from "./keys.ts";
export * from "./knobs.ts";
export * from "./pads.ts";
export * from "./actions.ts";
export * from "./tempo.ts";

export * from "./profile_types.ts";
export * from "./profiles.ts";
export * from "./pad_notes.ts";

export * from "./light_types.ts";
export * from "./pad_lights.ts";
export * from "./light_patterns.ts";
