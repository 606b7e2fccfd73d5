// The calls that the modules list, ready to run, and the judge of how a call treats bad input.

import { assertEquals } from "@std/assert";
import { LIBRARY } from "./modules.ts";
import type { Call } from "./tables.ts";
import { findNumber, snapshot } from "./values.ts";

export type Callable = (...args: unknown[]) => unknown;

export function casesOf(module: string): { name: string; run: Callable; call: Call }[] {
  const { exports, calls } = LIBRARY[module];
  return Object.entries(calls).flatMap(([name, list]) =>
    list.map((call) => ({ name, run: exports[name] as Callable, call }))
  );
}

/** Ours read "Cannot <action>: <cause>". The engine's own, such as "Cannot read properties of null", have no colon. */
function isNamedError(error: unknown): boolean {
  return (error instanceof TypeError || error instanceof RangeError) && /^Cannot [^:]+: \S/.test(error.message);
}

/** What is wrong with how `run` treats these arguments, if anything. */
export function faultOf(run: Callable, call: Call, args: unknown[]): string | undefined {
  const before = snapshot(args);
  try {
    return findNumber(run(...args), call.infinite ? (n) => !Number.isNaN(n) : Number.isFinite);
  } catch (error) {
    if (!isNamedError(error)) return `threw ${error}`;
  }
  assertEquals(snapshot(args), before, "A call that failed changed its arguments");
}
