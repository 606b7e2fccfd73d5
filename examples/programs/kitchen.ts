// A pad's messages work a can of cream, and then throw the cream into the air. The manual: docs/messenger.md
import { buildCreamMesh, type Cream, createCream, releaseCream, stepCream } from "@playstd/kit/cream";
import { createSubscriptions, deliverMessages, type MessageHandler, subscribe } from "@playstd/kit/messenger";
import { createMidiInput, MIDI_FIGHTER_3D, type MidiMessage, stepMidiInput } from "@playstd/kit/midi";

const force = 1;

type Kitchen = { cream: Cream; spraying: boolean };
const handlers: Record<string, MessageHandler<Kitchen>> = {
  spray: (kitchen) => ({ state: { ...kitchen, spraying: true } }),
  flip: ({ cream }) => ({
    state: { cream: releaseCream(cream, { velocity: { x: 0, y: 2 * force, z: 0 } }), spraying: false },
  }),
};
const table = subscribe(createSubscriptions(), [
  { subscriber: "can", topic: "press", callback: "spray" },
  { subscriber: "table", topic: "release", callback: "flip" },
]);

// A pad is held for a second. With a real controller, each frame's messages are `port.drain().messages`.
const played: Record<number, MidiMessage[]> = {
  0: [{ type: "noteOn", channel: 3, note: 36, velocity: 127 }],
  60: [{ type: "noteOff", channel: 3, note: 36, velocity: 0 }],
};

let kitchen: Kitchen = { cream: createCream(), spraying: false };
let input = createMidiInput({ profile: MIDI_FIGHTER_3D });
for (let frame = 0; frame < 66; frame++) {
  const { state, events } = stepMidiInput(input, { messages: played[frame] ?? [], dt: 1 / 60 });
  input = state;
  kitchen = deliverMessages(table, events.map(({ type }) => ({ topic: type })), { state: kitchen, handlers }).state;

  const nozzle = { position: { x: 0, y: 0.1, z: 0 }, spraying: kitchen.spraying };
  const cream = stepCream(kitchen.cream, { dt: 1 / 60, nozzle, colliders: [{ type: "plane" }] }).state;
  kitchen = { ...kitchen, cream };
}
const heights = buildCreamMesh(kitchen.cream).positions.filter((_, i) => i % 3 === 1);
console.log(`The cream has flown ${heights.reduce((a, b) => Math.min(a, b)).toFixed(2)} m clear of the table`);
