// Bytes from a pad controller become presses, and lights go back as bytes. The manual: docs/midi.md
import * as midi from "@playstd/kit/midi";

const budget = 32; // The most light messages in a frame.
const seed = 0;

const profile = midi.MIDI_FIGHTER_3D;
let decoder = midi.createMidiDecoder();
let input = midi.createMidiInput({ profile });
let lights = midi.createPadLights(profile, { budget });

// The bytes of three frames: nothing, a pad going down, and the pad coming up.
// With a real device, `openMidi` of "@playstd/kit/midi/jzz" brings the messages.
for (const [frame, bytes] of [[], [0x92, 36, 127], [0x82, 36, 0]].entries()) {
  const decoded = midi.decodeMidi(decoder, bytes);
  const { state, events } = midi.stepMidiInput(input, { messages: decoded.messages, dt: 1 / 60 });
  decoder = decoded.state;
  input = state;
  for (const event of events) if ("pad" in event) console.log(event.type, event.pad);

  // Say what every pad should show. Only the differences are sent.
  const wanted = midi.generateLightPattern(profile, frame / 60, { pattern: "sparkle", seed })
    .map((pad) => midi.getPad(input, pad) > 0 ? { ...pad, color: "white" as const, brightness: 1 } : pad);
  const diff = midi.diffPadLights(lights, wanted);
  lights = diff.state;
  console.log(`Frame ${frame} sends ${midi.encodeMidi(diff.messages).length} bytes to the lights`);
}
