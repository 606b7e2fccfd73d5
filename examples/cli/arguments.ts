// Reads the command line of `deno task examples`.

import { parseNumber, parseSeed } from "../values.ts";
import { parseFlags } from "./command.ts";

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
  const { words, flags } = parseFlags(args, ["out", "seed", "size", "set", "at"], ["animate", "list", "help"]);
  return {
    scenes: [...new Set(words)],
    out: flags.out.at(-1) ?? "out",
    seed: parseSeed(flags.seed.at(-1) ?? "0"),
    ...parseSize(flags.size.at(-1) ?? "960x540"),
    settings: new Map(flags.set.map(parseSetting)),
    at: flags.at.map(parseMoment).at(-1),
    animate: flags.animate,
    list: flags.list,
    help: flags.help,
  };
}
