// `deno task midi lights`.

import { openMidi } from "../../midi/jzz.ts";
import * as midi from "../../midi/mod.ts";
import { frames, type Request } from "./frames.ts";

/** By the names that --profile takes. */
export const PROFILES: Record<string, midi.ControllerProfile> = Object.fromEntries(
  midi.CONTROLLER_PROFILES.map((profile) => [profile.name.toLowerCase().replaceAll(" ", "-"), profile]),
);
export const PATTERNS = ["rainbow", "ripple", "chase", "sparkle"] as const;
const SECONDS_A_PATTERN = 6;

interface LightsRequest extends Request {
  readonly profile?: midi.ControllerProfile;
  readonly pattern?: typeof PATTERNS[number];
}

export async function lights(request: LightsRequest): Promise<void> {
  const candidates = request.profile ? [request.profile] : Object.values(PROFILES);
  await using port = await openMidi(request.port ?? candidates.flatMap(({ ports }) => ports));
  if (port.output === undefined) throw new RangeError(`Cannot light "${port.input}": it has no output port`);
  const profile = request.profile ?? recognize(port.output);
  request.print(`Lighting ${port.output} as a ${profile.name}. Ctrl+C stops.`);
  let input = midi.createMidiInput({ profile }), shown = midi.createPadLights(profile);

  for await (const { messages, replugged, time, dt } of frames(port, request)) {
    if (replugged) shown = midi.createPadLights(profile);
    input = midi.stepMidiInput(input, { messages, dt }).state;
    const bank = midi.getPadBank(input);
    const pattern = request.pattern ?? PATTERNS[Math.floor(time / SECONDS_A_PATTERN) % PATTERNS.length];
    // A rainbow lists every pad.
    const held = midi.generateLightPattern(profile, 0, { pattern: "rainbow", bank })
      .filter((pad) => midi.getPad(input, pad) > 0).map((pad) => ({ ...pad, color: "white" as const }));
    const pads = [...midi.generateLightPattern(profile, time, { pattern, bank }), ...held];
    const diff = midi.diffPadLights(shown, [...pads, ...chaseButtons(profile, time)]);
    port.send(diff.messages);
    shown = diff.state;
  }
  port.send(midi.releasePadLights(shown));
}

/** A light that runs along the buttons of a device that has no pads. */
function chaseButtons({ pads, buttons = {} }: midi.ControllerProfile, time: number): midi.ButtonLight[] {
  const lit = pads.rows > 0 ? [] : Object.keys(buttons).filter((name) => buttons[name].light);
  return lit.filter((_, i) => i % 8 === Math.floor(8 * time) % 8).map((button) => ({ button, color: "red" }));
}

function recognize(portName: string): midi.ControllerProfile {
  const profile = midi.findControllerProfile(portName);
  if (profile) return profile;
  throw new RangeError(`Cannot tell what "${portName}" is: give --profile ${Object.keys(PROFILES).join(", ")}`);
}
