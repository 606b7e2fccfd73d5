// A user's program. It is copied outside the checkout, and there uses every entry point by the package's name.

import { buildStrandMesh, createCream, stepCream } from "@playstd/kit/cream";
import { generateDust, pocketsAround } from "@playstd/kit/dust";
import { type Body, step } from "@playstd/kit/gravity";
import { broadcast, createMessenger, createSubscriptions, subscribe } from "@playstd/kit/messenger";
import { createMidiInput, getKey, stepMidiInput } from "@playstd/kit/midi";
import { createVirtualMidiDevice, openMidi } from "@playstd/kit/midi/jzz";
import { generateClouds } from "@playstd/kit/noise";
import { tintFromByte } from "@playstd/kit/tint";
import { createButton, stepButton } from "@playstd/kit/widgets";

const at = (x: number, y = 0, z = 0) => ({ x, y, z });

const stars: (Body & { name: string })[] = [-1, 1].map((x) => ({
  name: "star",
  mass: 1,
  position: at(x),
  velocity: at(0),
}));
const [left] = step(stars, 1, { integrator: "euler" });

const messenger = createMessenger<{ score: number }>(), scores: number[] = [];
messenger.subscribe("score", (points) => scores.push(points));
messenger.broadcast("score", 10);
// @ts-expect-error: the types have arrived only if this is refused.
export const mistake = () => messenger.broadcast("score", "ten");
const table = subscribe(createSubscriptions(), { subscriber: 1, topic: "__proto__", callback: "hear" });

const hovered = stepButton(createButton(), { pointers: [{ id: 1, position: at(0, 0, 0.05) }], dt: 0.1 }).state;

const device = await createVirtualMidiDevice("Pads"), port = await openMidi("Pads");
device.send([{ type: "noteOn", channel: 1, note: 60, velocity: 127 }]);
const keys = stepMidiInput(createMidiInput(), { messages: port.drain().messages, dt: 0.1 }).state;
await port.close();
await device.close();

console.log(JSON.stringify({
  cream: [
    buildStrandMesh([at(0), at(1)], { radius: 0.1 }).indices.length > 0,
    stepCream(createCream(), { dt: 0.2, nozzle: { position: at(0) } }).state.strands.length,
  ],
  dust: [pocketsAround(at(-32), 5)[0].x, generateDust(at(0), { density: 2 }).opacities.length],
  gravity: [left.name, left.velocity.x],
  messenger: [scores, broadcast(JSON.parse(JSON.stringify(table)), "__proto__").length],
  midi: getKey(keys, 60),
  noise: generateClouds({ width: 8, height: 4 }).data.length,
  tint: tintFromByte(0),
  widgets: stepButton(hovered, { pointers: [{ id: 1, position: at(0, 0, -0.05) }], dt: 0.1 }).events[0].type,
}));
