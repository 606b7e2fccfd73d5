// Reads the command line of `deno task examples`.

import { parseArgs } from "@std/cli";
import { parseNumber, parseSeed } from "../values.ts";

export interface Request {
  readonly scenes: readonly string[];
  readonly out: string;
  readonly seed: number;
  readonly width: number;
  readonly height: number;
  /** The text of each `--set`, by name. */
  readonly settings: ReadonlyMap<string, string>;
  readonly at: number | undefined;
  readonly animate: boolean;
  readonly list: boolean;
  readonly help: boolean;
}

export const HELP = `Renders the example scenes: a PNG of each, and an index.html gallery.

Usage: deno task examples [scene…] [flags]

  --out dir          Where the files go (out)
  --seed n           The whole number that scenes are generated from (0)
  --size WxH         The size of the PNGs, in pixels (960x540)
  --set name=value   A scene's parameter; give it once for each
  --at seconds       The moment of the PNGs (each scene has its own)
  --animate          Also write a GIF of each scene that moves, at half the size
  --list             List the scenes and their parameters
  --help             Show this help`;

const TEXTS = ["out", "seed", "size", "set", "at"] as const;
const SWITCHES = ["animate", "list", "help"] as const;
const SMALLEST_SIDE = 32, LARGEST_SIDE = 4096, LATEST_SECOND = 600;

function parseSize(text: string): { width: number; height: number } {
  const [width, height] = text.match(/^(\d+)[x×](\d+)$/i)?.slice(1).map(Number) ?? [NaN, NaN];
  if (Math.min(width, height) >= SMALLEST_SIDE && Math.max(width, height) <= LARGEST_SIDE) return { width, height };
  throw new RangeError(
    `Cannot set the size: it must be like 960x540, with sides from ${SMALLEST_SIDE} to ${LARGEST_SIDE}, received "${text}"`,
  );
}

function parseSetting(text: string): [string, string] {
  const split = text.indexOf("=");
  if (split > 0) return [text.slice(0, split), text.slice(split + 1)];
  throw new RangeError(`Cannot read --set: it must be like name=value, received "${text}"`);
}

function parseMoment(text: string): number {
  const seconds = parseNumber(text);
  if (seconds >= 0 && seconds <= LATEST_SECOND) return seconds;
  throw new RangeError(`Cannot read --at: it must be from 0 to ${LATEST_SECOND} seconds, received "${text}"`);
}

export function parseRequest(args: readonly string[]): Request {
  // A dash after a flag would start another flag, so a negative seed is joined to its own.
  const joined = args.join("\0").replace(/(^|\0)--seed\0(?=-\d)/g, "$1--seed=").split("\0");
  const flags = parseArgs(args.length > 0 ? joined : [], {
    string: ["_", ...TEXTS],
    boolean: SWITCHES,
    collect: ["set"],
    unknown(arg: string, key?: string): void {
      if (key === undefined) return;
      const choices = [...TEXTS, ...SWITCHES].map((name) => `--${name}`).join(", ");
      throw new RangeError(`Cannot use flag "${arg}": choose from ${choices}`);
    },
  });
  if (flags.out === "") throw new RangeError("Cannot read --out: it needs the name of a folder");
  return {
    scenes: [...new Set(flags._.map(String))],
    out: flags.out ?? "out",
    seed: parseSeed(flags.seed ?? "0"),
    ...parseSize(flags.size ?? "960x540"),
    settings: new Map(flags.set.map(parseSetting)),
    at: flags.at === undefined ? undefined : parseMoment(flags.at),
    animate: flags.animate,
    list: flags.list,
    help: flags.help,
  };
}
