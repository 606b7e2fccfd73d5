/**
 * Real MIDI ports for `@playstd/kit/midi`, through [JZZ](https://github.com/jazz-soft/JZZ): its native addon in Deno
 * (with `--allow-ffi`), Node and Bun, and Web MIDI in browsers. Unlike the rest of the package it does I/O, and
 * importing it defines `navigator.requestMIDIAccess` where that is missing. It has been tested on virtual ports and on
 * mocks of the addon and of Web MIDI, and on no hardware.
 *
 * @example One frame, with a virtual device standing in for a controller
 * ```ts
 * import { createMidiInput, getKeyDown, stepMidiInput } from "@playstd/kit/midi";
 * import { createVirtualMidiDevice, openMidi } from "@playstd/kit/midi/jzz";
 * import { assert } from "@std/assert";
 *
 * await using device = await createVirtualMidiDevice("Practice Keys");
 * await using port = await openMidi("Practice Keys");
 * device.send([{ type: "noteOn", channel: 1, note: 60, velocity: 100 }]);
 *
 * const { state } = stepMidiInput(createMidiInput(), { messages: port.drain().messages, dt: 1 / 60 });
 * assert(getKeyDown(state, 60));
 * ```
 *
 * @module
 */

// deno-lint-ignore no-import-prefix
import JZZ from "npm:jzz@1.9.6";
import { checkChoice, checkInteger, checkObject, wrongType, wrongValue } from "../_internal/check.ts";
import type { Jzz } from "./_jzz/api.ts";
import { choosePorts } from "./_jzz/claims.ts";
import { connect } from "./_jzz/connection.ts";
import { describePorts, explainMissingEngine } from "./_jzz/engine.ts";
import { DEFAULT_QUEUE_SIZE } from "./_jzz/inbox.ts";
import { describePatterns, readPatterns } from "./_jzz/patterns.ts";
import { SIDES } from "./_jzz/port.ts";
import { listLabels, startSystem } from "./_jzz/system.ts";
import { addVirtualDevice } from "./_jzz/virtual_device.ts";
import type { MidiConnection, MidiPortPattern, MidiPorts, OpenMidiOptions, VirtualMidiDevice } from "./port_types.ts";

export type { MidiMessage, TimedMidiMessage } from "./messages.ts";
export type {
  DrainedMidi,
  MidiClosable,
  MidiConnection,
  MidiPortPattern,
  MidiPorts,
  OpenMidiOptions,
  SendMidiOptions,
  VirtualMidiDevice,
} from "./port_types.ts";

const jzz = JZZ as unknown as Jzz;

/**
 * Lists the ports, virtual ones included. If there are none because real ports are out of reach, as without
 * `--allow-ffi`, it rejects with the reason. In a browser, the first call of this module asks the user's permission,
 * and a second port called `"Pads"` is listed as `"Pads #2"`.
 *
 * @example Finding a device
 * ```ts
 * import { createVirtualMidiDevice, listMidiPorts } from "@playstd/kit/midi/jzz";
 * import { assert } from "@std/assert";
 *
 * await using device = await createVirtualMidiDevice("Practice Pads");
 * assert((await listMidiPorts()).inputs.includes(device.name));
 * ```
 */
export async function listMidiPorts(): Promise<MidiPorts> {
  const system = await startSystem(jzz);
  const ports = listLabels(system), problem = explainMissingEngine(system.engine);
  if (problem && ports.inputs.length + ports.outputs.length === 0) {
    throw new Error(`Cannot list MIDI ports: ${problem}`);
  }
  return ports;
}

/**
 * Opens the input and the output that `port` picks. If it picks neither, the error lists the ports that there are.
 * The connection survives an unplug, and reopens the ports when the device is back. Of several devices with one name,
 * it opens one that is not open yet.
 *
 * @example Lighting a pad, and surviving an unplug
 * ```ts
 * import { createVirtualMidiDevice, openMidi } from "@playstd/kit/midi/jzz";
 * import { assertEquals } from "@std/assert";
 *
 * await using device = await createVirtualMidiDevice("Practice Grid");
 * await using port = await openMidi(/^Practice Grid/);
 * const red = { type: "noteOn", channel: 1, note: 11, velocity: 5 } as const;
 * assertEquals(port.send([red]), true);
 *
 * await device.unplug();
 * assertEquals(port.send([red]), false);
 * await device.plug();
 * assertEquals(port.drain().replugged, true);
 * ```
 */
export async function openMidi(
  port: MidiPortPattern,
  options: OpenMidiOptions = {},
): Promise<Required<MidiConnection>> {
  const action = "open MIDI port";
  const patterns = readPatterns(action, port);
  checkObject(action, { options });
  const { only, queueSize = DEFAULT_QUEUE_SIZE } = options;
  if (only !== undefined) checkChoice(action, { only }, ["input", "output"]);
  checkInteger(action, { queueSize }, 1, 65536);

  const system = await startSystem(jzz), ports = choosePorts(system, only ? [only] : SIDES, patterns);
  if (ports.input || ports.output) return await connect(system, ports, patterns, queueSize);

  const problem = explainMissingEngine(system.engine);
  const missing = `no ${only ?? "port"} matches ${describePatterns(patterns)} (${describePorts(listLabels(system))})`;
  throw new RangeError(`Cannot ${action}: ${missing}${problem ? `, and ${problem}` : ""}`);
}

/**
 * Plugs in an input and an output that exist only in this program, and returns the device's end of them: for tests,
 * and for controllers drawn on screen. It needs no permission.
 *
 * @example Seeing what a game sends
 * ```ts
 * import { createVirtualMidiDevice, openMidi } from "@playstd/kit/midi/jzz";
 * import { assertEquals } from "@std/assert";
 *
 * await using device = await createVirtualMidiDevice("Practice Synth");
 * await using port = await openMidi(device.name);
 * port.send([{ type: "start" }]);
 * assertEquals(device.drain().messages.map((message) => message.type), ["start"]);
 * ```
 */
export async function createVirtualMidiDevice(name: string): Promise<VirtualMidiDevice> {
  const action = "plug in virtual MIDI device";
  if (typeof name !== "string") throw wrongType(action, "name", "a string", name);
  if (name === "" || name.includes("\0")) throw wrongValue(action, "name", "some printable text", name);
  return await addVirtualDevice(jzz, await startSystem(jzz), name);
}
