// The calls that the modules list, ready to run, and the judge of how a call treats bad input.

import { assertEquals } from "@std/assert";
import { isObject } from "../../_internal/check.ts";
import { arrayTypeOf } from "../../_internal/typed_arrays.ts";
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

/** What the library made and a user keeps: anything with a version, and swarms, meshes and the like. */
export function isState(value: unknown): value is Record<string, unknown> {
  return isObject(value) && !arrayTypeOf(value) && ("version" in value || Object.values(value).some(arrayTypeOf));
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
