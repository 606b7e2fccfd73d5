import { createCreamMesh } from "../../cream/mod.ts";
import { createSubscriptions, deliverMessages, subscribe, type TopicMessage } from "../../messenger/mod.ts";
import * as midi from "../../midi/mod.ts";
import { defineScene } from "../scene.ts";
import { drawKitchen, layOut } from "./kitchen/draw.ts";
import { perform } from "./kitchen/performer.ts";
import { COLUMNS, HANDLERS, type Kitchen, layTable, stepKitchen } from "./kitchen/world.ts";
import { createFighter, lightFighter, playFighter } from "./midi/fighter.ts";
import { pointerToHands } from "./midi/fighter_layout.ts";

const profile = midi.MIDI_FIGHTER_3D;
const ROW_COLORS = ["yellow", "pink", "red", "cyan"] as const;
const IDLE_SECONDS = 2.5;

// The controller only broadcasts. It does not know about the cans, the pantry or the table.
const subscriptions = subscribe(createSubscriptions(), [
  { subscriber: "cans", topic: "spray", callback: "pressTrigger" },
  { subscriber: "cans", topic: "stop", callback: "releaseTrigger" },
  { subscriber: "pantry", topic: "toss", callback: "tossFood" },
  { subscriber: "table", topic: "flip", callback: "flipTable" },
]);

/** The two lower rows spray a column's cake, and the two upper ones toss food at it. */
function toMessages(event: midi.MidiInputEvent): TopicMessage<midi.Pad>[] {
  if (event.type === "flip") return [{ topic: "flip" }];
  if (!("pad" in event && event.pad)) return [];
  const value = { row: event.pad.row % 4, column: event.pad.column % COLUMNS };
  if (value.row < 2) return [{ topic: event.type === "press" ? "spray" : "stop", value }];
  return event.type === "press" ? [{ topic: "toss", value }] : [];
}

function light(kitchen: Kitchen, idle: number, device: midi.ControllerProfile): midi.LightFrame {
  const rainbow = midi.generateLightPattern(device, idle, { pattern: "rainbow" });
  if (kitchen.flipAge !== undefined) return rainbow.map((pad) => ({ ...pad, color: "red", effect: "flash" }));
  if (idle > IDLE_SECONDS) return rainbow;
  return rainbow.map(({ row, column }) => {
    const can = kitchen.cans[column % COLUMNS];
    const isBusy = can.held.includes(row % 4) ||
      kitchen.food.some(({ pad, age }) => age < 0.4 && pad.row === row % 4 && pad.column === column % COLUMNS);
    return { row, column, color: isBusy ? "white" : ROW_COLORS[row % 4], brightness: isBusy ? 1 : 0.5 };
  });
}

export default defineScene({
  title: "Kitchen",
  about: "A MIDI controller's pads broadcast to spray cream and toss tinted food, and tilting it flips the table.",
  pointerHint: "Hold the lower pads to spray, tap the upper ones to toss, and hold the rim to flip the table.",
  multiTouch: true,
  parameters: { force: { about: "How hard the table is flipped", value: 1, min: 0.3, max: 2, live: true } },
  orbit: { target: { x: 0, y: 0.03, z: 0 }, distance: 1.2, yaw: 0.12, pitch: 0.4 },
  still: 3.3,
  clip: [2, 6.4],

  init({ values, seed }) {
    const kitchen = layTable(seed, values.force);
    return {
      kitchen,
      mesh: createCreamMesh(kitchen.cream),
      idle: 0,
      fighter: createFighter(),
      decoder: midi.createMidiDecoder(),
      input: midi.createMidiInput({ profile }),
      lights: midi.createPadLights(profile),
    };
  },

  carry: (previous, _, { seed }) => ({ ...previous, kitchen: { ...previous.kitchen, seed } }),

  step(state, { time, dt, width, height, values, pointers, controller }) {
    const hands = pointers ? pointerToHands(layOut(width, height).device, pointers) : perform(time);
    const { fighter, bytes } = playFighter(state.fighter, hands, dt);
    const { state: decoder, messages } = midi.decodeMidi(state.decoder, bytes);
    const { state: input, events } = midi.stepMidiInput(state.input, { messages, dt });

    const heard = [...events, ...controller?.events ?? []].flatMap(toMessages);
    const before = { ...state.kitchen, force: values.force };
    const delivered = deliverMessages(subscriptions, heard, { state: before, handlers: HANDLERS });
    if (delivered.errors.length > 0) throw delivered.errors[0].error;
    const kitchen = stepKitchen(delivered.state, dt);

    const idle = heard.length > 0 || kitchen.cans.some(({ held }) => held.length > 0) ? 0 : state.idle + dt;
    const bank = midi.getPadBank(input), frame = light(kitchen, idle, profile).map((pad) => ({ ...pad, bank }));
    const diff = midi.diffPadLights(state.lights, frame);
    const lit = lightFighter(fighter, midi.encodeMidi(diff.messages));
    return { ...state, kitchen, idle, fighter: lit, decoder, input, lights: diff.state };
  },

  lights: ({ kitchen, idle }, device) => light(kitchen, idle, device),
  draw: (context, state, frame) => drawKitchen(context, frame, state),
});
