// `deno task midi`: lists the real ports, prints what a controller sends, runs a light show on it, or plays or
// records a file.

import { parseArgs } from "@std/cli";
import { listMidiPorts, type MidiPorts, openMidi } from "../midi/jzz.ts";
import * as midi from "../midi/mod.ts";
import { ANY_DEVICE, frames, type Request, type Terminal } from "./midi/frames.ts";
import { play, record } from "./midi/songs.ts";

const PROFILES: Record<string, midi.ControllerProfile> = Object.fromEntries(
  midi.CONTROLLER_PROFILES.map((profile) => [profile.name.toLowerCase().replaceAll(" ", "-"), profile]),
);
const COMMANDS = ["list", "monitor", "lights", "play", "record"] as const;
const PATTERNS = ["rainbow", "ripple", "chase", "sparkle"] as const;
const SECONDS_A_PATTERN = 6;

const HELP = `Talks to real MIDI ports.

Usage: deno task midi [list]               List the ports
       deno task midi monitor [port]       Print what a controller sends
       deno task midi lights [port]        Run a light show; a held pad turns white
       deno task midi play file [port]     Play a .mid file on a synthesizer
       deno task midi record file [port]   Record a controller into a .mid file

A port is any part of its name. Without one, monitor and lights look for a known controller, and play and record take
the first device.

  --profile name   For lights, if the port's name does not tell:
                   ${Object.keys(PROFILES).join(", ")}
  --pattern name   For lights, one pattern and not each in turn: ${PATTERNS.join(", ")}
  --loop           For play, repeat the song
  --force          For record, replace a file that exists
  --seconds n      Stop after this long, and not only at Ctrl+C
  --help           Show this help`;

const NO_DEVICE = "No MIDI device was found. Plug one in or start a software synthesizer, and try again." +
  (Deno.build.os === "linux"
    ? "\nIf ALSA could not open /dev/snd/seq above, its sequencer is missing: `sudo modprobe snd-seq` loads it."
    : "");

interface LightsRequest extends Request {
  readonly profile?: midi.ControllerProfile;
  readonly pattern?: typeof PATTERNS[number];
}

function hasDevice({ inputs, outputs }: MidiPorts): boolean {
  return [...inputs, ...outputs].some((name) => ANY_DEVICE.test(name));
}

async function list({ print }: Request): Promise<void> {
  const { inputs, outputs } = await listMidiPorts();
  for (const [title, names] of [["Inputs", inputs], ["Outputs", outputs]] as const) {
    print(names.length === 0 ? `${title}: none` : [`${title}:`, ...names].join("\n  "));
  }
  if (!hasDevice({ inputs, outputs })) print(NO_DEVICE);
}

async function monitor(request: Request): Promise<void> {
  const known = Object.values(PROFILES).flatMap(({ ports }) => ports);
  await using port = await openMidi(request.port ?? [...known, ANY_DEVICE], { only: "input" });
  request.print(`Listening to ${port.input}. Ctrl+C stops.`);
  let input = midi.createMidiInput(), tempo = 0;
  const start = performance.now() / 1000;

  for await (const { messages, dt } of frames(port, request)) {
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

async function lights(request: LightsRequest): Promise<void> {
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

function choose<Choice extends string>(what: string, name: string, choices: readonly Choice[]): Choice {
  if (choices.includes(name as Choice)) return name as Choice;
  throw new RangeError(`Cannot find ${what} "${name}": choose from ${choices.join(", ")}`);
}

/** Runs one command line. */
export async function runMidiCommand(args: string[], terminal: Terminal): Promise<void> {
  const flags = parseArgs(args, {
    boolean: ["help", "loop", "force"],
    string: ["_", "profile", "pattern", "seconds"],
    unknown(arg, key): void {
      if (key !== undefined) throw new RangeError(`Cannot read flag ${arg}: see --help`);
    },
  });
  if (flags.help) return terminal.print(HELP);
  const [name = "list", ...words] = flags._.map(String), command = choose("command", name, COMMANDS);
  const path = command === "play" || command === "record" ? words.shift() : "";
  if (path === undefined) {
    throw new RangeError(`Cannot ${command}: give a file, as in \`deno task midi ${command} song.mid\``);
  }
  const seconds = Number(flags.seconds ?? Infinity);
  if (!(seconds > 0)) throw new RangeError(`Cannot read --seconds: it must be positive, received "${flags.seconds}"`);

  const request = {
    ...terminal,
    port: words.join(" ") || undefined,
    profile: flags.profile === undefined
      ? undefined
      : PROFILES[choose("profile", flags.profile, Object.keys(PROFILES))],
    pattern: flags.pattern === undefined ? undefined : choose("pattern", flags.pattern, PATTERNS),
    path,
    loop: flags.loop,
    force: flags.force,
    seconds,
  };
  try {
    await { list, monitor, lights, play, record }[command](request);
  } catch (cause) {
    const foundNoPort = cause instanceof RangeError && cause.message.startsWith("Cannot open MIDI port");
    throw foundNoPort && !hasDevice(await listMidiPorts()) ? new RangeError(NO_DEVICE, { cause }) : cause;
  }
}

if (import.meta.main) {
  const interrupt = new AbortController();
  // However it is stopped, the device must get its own lights back, and a recording must be saved.
  const signals: Deno.Signal[] = Deno.build.os === "windows" ? ["SIGINT"] : ["SIGINT", "SIGTERM", "SIGHUP"];
  for (const signal of signals) Deno.addSignalListener(signal, () => interrupt.abort());
  try {
    // `deno task` runs in the repository's root, and passes on where it was called from.
    const mayAsk = Deno.permissions.querySync({ name: "env", variable: "INIT_CWD" }).state === "granted";
    const folder = mayAsk ? Deno.env.get("INIT_CWD") : undefined;
    await runMidiCommand(Deno.args, { print: console.log, interrupt: interrupt.signal, folder });
  } catch (error) {
    console.error((error as Error).message);
    Deno.exitCode = 1;
  }
}
