// `deno task midi list`, and what to tell a user for whom no port could be opened.

import { listMidiPorts } from "../../midi/jzz.ts";
import type { Request } from "./frames.ts";

/** Any port but the loopback that Linux always has. */
export const ANY_DEVICE = /^(?!Midi Through)/;

/** Without every permission Deno cannot look at /dev, so only ALSA's own line tells these two apart. */
const ALSA_HINTS = `
If ALSA could not open /dev/snd/seq above, see why:
  No such file       Its sequencer is missing, and \`sudo modprobe snd-seq\` loads it.
  Permission denied  Run \`sudo usermod -aG audio $USER\`, and log in again.`;
const NO_DEVICE = "No MIDI device was found. Plug one in or start a software synthesizer, and try again." +
  (Deno.build.os === "linux" ? ALSA_HINTS : "");

const devicesAmong = (names: readonly string[]): string[] => names.filter((name) => ANY_DEVICE.test(name));

export async function list({ print }: Request): Promise<void> {
  const { inputs, outputs } = await listMidiPorts();
  for (const [title, names] of [["Inputs", inputs], ["Outputs", outputs]] as const) {
    print(names.length === 0 ? `${title}: none` : [`${title}:`, ...names].join("\n  "));
  }
  if (devicesAmong([...inputs, ...outputs]).length === 0) print(NO_DEVICE);
}

/** The cause and the next step, when `command` has found no port. `asked` is the name that the user gave, if any. */
export async function explainMissingPort(command: string, asked: string | undefined): Promise<string> {
  const { inputs, outputs } = await listMidiPorts(), listens = command === "monitor" || command === "record";
  const usable = devicesAmong(listens ? inputs : outputs), others = devicesAmong(listens ? outputs : inputs);
  const quote = (names: string[]): string => names.map((name) => `"${name}"`).join(", ");
  if (usable.length + others.length === 0) return NO_DEVICE;
  if (usable.length === 0) {
    const [side, cure] = listens ? ["input", "a controller"] : ["output", "a device that takes MIDI"];
    return `Cannot find an ${side} port on ${quote(others)}: plug in ${cure}, and try again`;
  }
  if (asked !== undefined) return `Cannot find port "${asked}": give a part of one of ${quote(usable)}`;
  return `Cannot find a known controller among ${quote(usable)}: name its port, and give the --profile that it is like`;
}
