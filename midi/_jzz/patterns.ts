// Reading a caller's patterns, and finding the port that they pick.

import { describe, wrongType, wrongValue } from "../../_internal/check.ts";
import { pickName } from "../_profile/port_names.ts";
import type { MidiPortPattern } from "../port_types.ts";
import type { ListedPort } from "./system.ts";

export type Patterns = readonly (string | RegExp)[];

/** A RegExp from an iframe fails `instanceof`. */
function isRegExp(value: unknown): value is RegExp {
  return Object.prototype.toString.call(value) === "[object RegExp]";
}

/** Checks a caller's pattern, and returns it as a list of its own. */
export function readPatterns(action: string, port: MidiPortPattern): Patterns {
  const patterns: unknown[] = Array.isArray(port) ? Array.from(port) : [port];
  if (patterns.length === 0) throw wrongValue(action, "port", "at least one name", port);
  return patterns.map((pattern) => {
    if (typeof pattern === "string" || isRegExp(pattern)) return pattern;
    throw wrongType(action, "port", "a string, a RegExp or a list of them", pattern);
  });
}

export function describePatterns(patterns: Patterns): string {
  return patterns.map((pattern) => typeof pattern === "string" ? describe(pattern) : String(pattern)).join(" or ");
}

/** The place in the list of the first pattern that fits a port. */
export function rankOf({ label }: ListedPort, patterns: Patterns): number {
  return patterns.findIndex((pattern) => pickName([label], pattern) !== undefined);
}

/** The port that the first fitting pattern picks. Among fitting ports of one name, one that `prefer` likes wins. */
export function matchPort(
  ports: readonly ListedPort[],
  patterns: Patterns,
  prefer: (port: ListedPort) => boolean,
): ListedPort | undefined {
  for (const pattern of patterns) {
    const label = pickName(ports.map(({ label }) => label), pattern),
      picked = ports.find((port) => port.label === label);
    if (!picked) continue;
    const fitting = ports.filter((port) => port.name === picked.name && rankOf(port, [pattern]) === 0);
    return [picked, ...fitting].find(prefer) ?? picked;
  }
}
