import * as fc from "fast-check";
import * as midi from "../../midi/mod.ts";

export const SEEDED = { seed: 6, numRuns: 200 };
export const DT = 1 / 60;

/** `"90 3C 7F"` as numbers. */
export function bytesOf(hex: string): number[] {
  return hex.split(" ").filter(Boolean).map((byte) => parseInt(byte, 16));
}

export function hexOf(messages: readonly midi.MidiMessage[], options?: midi.EncodeMidiOptions): string {
  return Array.from(midi.encodeMidi(messages, options), (byte) => byte.toString(16).toUpperCase().padStart(2, "0"))
    .join(" ");
}

export function decode(hex: string): midi.MidiMessage[] {
  return midi.decodeMidi(midi.createMidiDecoder(), bytesOf(hex)).messages;
}

export function step<Extra extends midi.MidiExtra>(state: midi.MidiInput<Extra>, hex: string, dt = DT) {
  return midi.stepMidiInput(state, { messages: decode(hex), dt });
}

/** The state after one frame for each string of bytes. */
export function play<Extra extends midi.MidiExtra>(state: midi.MidiInput<Extra>, ...frames: string[]) {
  return frames.reduce((state, hex) => step(state, hex).state, state);
}

export function throughJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

export const anyBytes = fc.array(fc.oneof(fc.nat(0x7f), fc.nat(0xff), fc.integer({ min: 0xf0, max: 0xff })), {
  maxLength: 120,
  size: "max",
});

const channel = fc.integer({ min: 1, max: 16 }), data = fc.nat(127), wide = fc.nat(16383);
const plain = { noNullPrototype: true };

/** Any message that decodes as itself. */
export const anyMessage: fc.Arbitrary<midi.MidiMessage> = fc.oneof(
  fc.record({ type: fc.constant("noteOn"), channel, note: data, velocity: fc.integer({ min: 1, max: 127 }) }, plain),
  fc.record({ type: fc.constant("noteOff"), channel, note: data, velocity: data }, plain),
  fc.record({ type: fc.constant("keyPressure"), channel, note: data, pressure: data }, plain),
  fc.record({ type: fc.constant("controlChange"), channel: fc.constant(1), controller: data, value: data }, plain),
  fc.record({ type: fc.constant("programChange"), channel: fc.constant(2), program: data }, plain),
  fc.record({ type: fc.constant("channelPressure"), channel, pressure: data }, plain),
  fc.record({ type: fc.constant("pitchBend"), channel, value: wide }, plain),
  fc.record({ type: fc.constant("sysex"), data: fc.array(data) }, plain),
  fc.record({ type: fc.constant("quarterFrame"), piece: fc.nat(7), value: fc.nat(15) }, plain),
  fc.record({ type: fc.constant("songPosition"), position: wide }, plain),
  fc.record({ type: fc.constant("songSelect"), song: data }, plain),
  fc.record(
    { type: fc.constantFrom("tuneRequest", "clock", "start", "continue", "stop", "activeSensing", "reset") },
    plain,
  ),
);

/** Waits for something that timers bring about, and fails if it never comes. */
export async function until(condition: () => boolean): Promise<void> {
  for (let tries = 0; !condition(); tries++) {
    if (tries > 2000) throw new Error(`Cannot wait any longer for ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}

/** Options for a test that must leave no timer, operation or resource behind. */
export const SANITIZED = { sanitizeOps: true, sanitizeResources: true, sanitizeExit: true };

/** The same, and JZZ cannot load its addon, so that the test never meets a real device. */
export const VIRTUAL_ONLY = { ...SANITIZED, permissions: "none" as const };

/** Lights on which everything has been sent, and nothing is lit. */
export function darkened(profile: midi.ControllerDescription, budget = 1024): midi.PadLights {
  let diff = midi.diffPadLights(midi.createPadLights(profile, { budget }), []);
  while (diff.pending > 0) diff = midi.diffPadLights(diff.state, []);
  return diff.state;
}

/** The events of one frame for each string of bytes, and the state after them. */
export function playEvents<Extra extends midi.MidiExtra>(state: midi.MidiInput<Extra>, ...frames: string[]) {
  const events = frames.flatMap((hex) => {
    const stepped = step(state, hex);
    state = stepped.state;
    return stepped.events;
  });
  return { state, events };
}

/** A byte as `bytesOf` reads it. */
export function hex(byte: number): string {
  return byte.toString(16).toUpperCase().padStart(2, "0");
}
