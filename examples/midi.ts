// `deno task midi`: lists the real ports, prints what a controller sends, or runs a light show on it.

import { parseArgs } from "@std/cli";
import { type DrainedMidi, listMidiPorts, type MidiConnection, openMidi } from "../midi/jzz.ts";
import * as midi from "../midi/mod.ts";

const PROFILES: Record<string, midi.ControllerProfile> = {
  "midi-fighter-3d": midi.MIDI_FIGHTER_3D,
  "launchpad-mini-mk3": midi.LAUNCHPAD_MINI_MK3,
  "launchpad-x": midi.LAUNCHPAD_X,
};
const PATTERNS = ["rainbow", "ripple", "chase", "sparkle"] as const;
const FRAME_MS = 16, SECONDS_A_PATTERN = 6;

const HELP = `Talks to real MIDI ports.

Usage: deno task midi [list]           List the ports
       deno task midi monitor [port]   Print what a controller sends
       deno task midi lights [port]    Run a light show; a held pad turns white

A port is any part of its name. Without one, a known controller is looked for.

  --profile name   For lights, if the port's name does not tell: ${Object.keys(PROFILES).join(", ")}
  --pattern name   For lights, one pattern and not each in turn: ${PATTERNS.join(", ")}
  --seconds n      Stop after this long, and not only at Ctrl+C
  --help           Show this help`;

/** What a command runs in. */
export interface Terminal {
  print(line: string): void;
  /** Ctrl+C. */
  readonly interrupt: AbortSignal;
}

interface Request extends Terminal {
  readonly port?: string;
  readonly profile?: midi.ControllerProfile;
  readonly pattern?: typeof PATTERNS[number];
  readonly seconds: number;
}

async function list({ print }: Request): Promise<void> {
  const { inputs, outputs } = await listMidiPorts();
  for (const [title, names] of [["Inputs", inputs], ["Outputs", outputs]] as const) {
    print(names.length === 0 ? `${title}: none` : [`${title}:`, ...names].join("\n  "));
  }
}

async function monitor(request: Request): Promise<void> {
  const known = Object.values(PROFILES).flatMap(({ ports }) => ports);
  await using port = await openMidi(request.port ?? [...known, /^(?!Midi Through)/], { only: "input" });
  request.print(`Listening to ${port.input}. Ctrl+C stops.`);
  let input = midi.createMidiInput(), tempo = 0;
  const start = performance.now() / 1000;

  for await (const { messages, dropped, dt } of frames(port, request)) {
    if (dropped > 0) request.print(`${dropped} messages were dropped`);
    // These two come many times a second, and would bury the rest.
    for (const message of messages.filter(({ type }) => type !== "clock" && type !== "activeSensing")) {
      request.print(`${Math.max(message.time - start, 0).toFixed(3).padStart(8)}  ${describeMessage(message)}`);
    }
    input = midi.stepMidiInput(input, { messages, dt }).state;
    const measured = midi.getTempo(input) ?? tempo;
    if (Math.abs(measured - tempo) < 1) continue;
    tempo = measured;
    request.print(`Clock at ${tempo.toFixed(0)} BPM`);
  }
}

function describeMessage({ time: _, ...message }: midi.TimedMidiMessage): string {
  const bytes = Array.from(midi.encodeMidi([message]), (byte) => byte.toString(16).toUpperCase().padStart(2, "0"));
  const fields = Object.entries(message).filter(([name]) => name !== "type" && name !== "data")
    .map(([name, value]) => name === "note" ? `note ${value} (${midi.noteToName(Number(value))})` : `${name} ${value}`);
  return [bytes.join(" ").padEnd(8), message.type, ...fields].join("  ");
}

async function lights(request: Request): Promise<void> {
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
    const diff = midi.diffPadLights(shown, [...midi.generateLightPattern(profile, time, { pattern, bank }), ...held]);
    port.send(diff.messages);
    shown = diff.state;
  }
  port.send(midi.releasePadLights(shown));
}

function recognize(portName: string): midi.ControllerProfile {
  const profile = Object.values(PROFILES)
    .find(({ ports }) => ports.some((part) => portName.toLowerCase().includes(part.toLowerCase())));
  if (profile) return profile;
  throw new RangeError(`Cannot tell what "${portName}" is: give --profile ${Object.keys(PROFILES).join(", ")}`);
}

/** The game loop: drains the port about 60 times a second until it is time to stop, and says when it is unplugged. */
async function* frames(
  port: MidiConnection,
  { print, interrupt, seconds }: Request,
): AsyncGenerator<DrainedMidi & { time: number; dt: number }> {
  const start = performance.now();
  for (let time = 0, connected = true; time < seconds && !interrupt.aborted;) {
    await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
    const dt = (performance.now() - start) / 1000 - time;
    time += dt;
    if (port.connected !== connected) print(connected ? "Unplugged; waiting for it to come back" : "Plugged in again");
    connected = port.connected;
    yield { ...port.drain(), time, dt: Math.max(dt, 0) };
  }
}

function choose<Choice extends string>(what: string, name: string, choices: readonly Choice[]): Choice {
  if (choices.includes(name as Choice)) return name as Choice;
  throw new RangeError(`Cannot find ${what} "${name}": choose from ${choices.join(", ")}`);
}

/** Runs one command line. */
export async function runMidiCommand(args: string[], terminal: Terminal): Promise<void> {
  const flags = parseArgs(args, {
    boolean: ["help"],
    string: ["_", "profile", "pattern", "seconds"],
    unknown(arg, key): void {
      if (key !== undefined) throw new RangeError(`Cannot read flag ${arg}: see --help`);
    },
  });
  if (flags.help) return terminal.print(HELP);
  const [command = "list", ...words] = flags._.map(String);
  const seconds = Number(flags.seconds ?? Infinity);
  if (!(seconds > 0)) throw new RangeError(`Cannot read --seconds: it must be positive, received "${flags.seconds}"`);

  await { list, monitor, lights }[choose("command", command, ["list", "monitor", "lights"])]({
    ...terminal,
    port: words.join(" ") || undefined,
    profile: flags.profile === undefined
      ? undefined
      : PROFILES[choose("profile", flags.profile, Object.keys(PROFILES))],
    pattern: flags.pattern === undefined ? undefined : choose("pattern", flags.pattern, PATTERNS),
    seconds,
  });
}

if (import.meta.main) {
  const interrupt = new AbortController();
  // However it is stopped, the device must get its own lights back.
  const signals: Deno.Signal[] = Deno.build.os === "windows" ? ["SIGINT"] : ["SIGINT", "SIGTERM", "SIGHUP"];
  for (const signal of signals) Deno.addSignalListener(signal, () => interrupt.abort());
  try {
    await runMidiCommand(Deno.args, { print: console.log, interrupt: interrupt.signal });
  } catch (error) {
    console.error((error as Error).message);
    Deno.exitCode = 1;
  }
}
