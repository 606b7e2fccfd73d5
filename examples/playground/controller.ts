// A real pad controller, through Web MIDI. The page loads this file, and JZZ with it, only when asked to connect.

import { listMidiPorts, openMidi } from "../../midi/jzz.ts";
import * as midi from "../../midi/mod.ts";
import type { Frame } from "../scene.ts";

export interface Controller {
  readonly profile: midi.ControllerProfile;
  poll(dt: number): Frame["controller"];
  show(frame: midi.LightFrame): void;
}

const PROFILES = midi.CONTROLLER_PROFILES.filter(({ pads }) => pads.rows > 0);

export async function connectController(): Promise<Controller> {
  const { inputs } = await listMidiPorts();
  const profile = midi.findControllerProfile(inputs, PROFILES);
  if (!profile) {
    const wanted = PROFILES.map(({ name }) => name).join(", ");
    throw new Error(`Cannot connect: none of ${wanted} is among the inputs (${inputs.join(", ") || "none"})`);
  }
  const port = await openMidi(profile.ports);
  let input = midi.createMidiInput({ profile }), lights = midi.createPadLights(profile, { sysex: port.sysex });
  addEventListener("pagehide", () => port.send(midi.releasePadLights(lights)));

  return {
    profile,
    poll(dt: number): Frame["controller"] {
      const { messages, replugged } = port.drain();
      if (replugged) lights = midi.createPadLights(profile, { sysex: port.sysex });
      const { state, events } = midi.stepMidiInput(input, { messages, dt });
      input = state;
      return port.connected || events.length > 0 ? { events } : undefined;
    },
    show(frame: midi.LightFrame): void {
      const bank = midi.getPadBank(input), diff = midi.diffPadLights(lights, frame.map((pad) => ({ ...pad, bank })));
      port.send(diff.messages);
      lights = diff.state;
    },
  };
}
