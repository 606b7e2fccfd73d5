// `deno task midi`: lists the real ports, prints what a controller sends, runs a light show on it, or plays or
// records a file.

import { parseArgs } from "@std/cli";
import type { Terminal } from "./midi/frames.ts";
import { lights, PATTERNS, PROFILES } from "./midi/lights.ts";
import { monitor } from "./midi/monitor.ts";
import { explainMissingPort, list } from "./midi/ports.ts";
import { play, record } from "./midi/songs.ts";

const COMMANDS = ["list", "monitor", "lights", "play", "record"] as const;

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
    throw foundNoPort ? new RangeError(await explainMissingPort(command, request.port), { cause }) : cause;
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
