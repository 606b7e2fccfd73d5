// Holds every public function to the rules of the library, through the valid calls that its module lists.

import { assertEquals } from "@std/assert";
import { describe } from "../../_internal/check.ts";
import { MODULES } from "../../_tools/modules.ts";
import { EXPORTS, loadCalls } from "../_support/modules.ts";
import { granted } from "../_support/permissions.ts";
import type { Call } from "../_support/tables.ts";
import { deepFreeze, findNumber, pathsIn, replaceAt, snapshot, valueAt } from "../_support/values.ts";

type Callable = (...args: unknown[]) => unknown;

const ODD_NUMBERS = [NaN, Infinity, -Infinity, 0, -1, 0.5, 1e-300, 1e10, 1e300, -1e300];
const WRONG_TYPES = () => [undefined, null, "text", "", true, [], {}, new Float32Array()];

/** Ours read "Cannot <action>: <cause>". The engine's own, such as "Cannot read properties of null", have no colon. */
function isNamedError(error: unknown): boolean {
  return (error instanceof TypeError || error instanceof RangeError) && /^Cannot [^:]+: \S/.test(error.message);
}

/** An `…Into` function writes to its first argument, and to no other. */
function inputsOf(name: string, args: unknown[]): unknown[] {
  return name.endsWith("Into") ? args.slice(1) : args;
}

/** What is wrong with how `run` treats these arguments, if anything. */
function faultOf(run: Callable, call: Call, args: unknown[]): string | undefined {
  const before = snapshot(args);
  try {
    return findNumber(run(...args), call.infinite ? (n) => !Number.isNaN(n) : Number.isFinite);
  } catch (error) {
    if (!isNamedError(error)) return `threw ${error}`;
  }
  assertEquals(snapshot(args), before, "A call that failed changed its arguments");
}

function faultsOf(name: string, run: Callable, call: Call): string[] {
  const sample = call.args();
  const isRead = (path: string[]) => !call.unread?.some((unread) => `${path.join(".")}.`.startsWith(`${unread}.`));
  return pathsIn(sample).filter(isRead).flatMap((path) => {
    const inTypedArray = ArrayBuffer.isView(valueAt(sample, path.slice(0, -1)));
    const isNumber = typeof valueAt(sample, path) === "number";
    const replacements = [...isNumber ? ODD_NUMBERS : [NaN, Infinity, 1e300], ...inTypedArray ? [] : WRONG_TYPES()];
    return replacements.flatMap((replacement) => {
      const fault = faultOf(run, call, replaceAt(call.args(), path, replacement));
      return fault ? [`${name}() with ${describe(replacement)} at ${path.join(".")}: ${fault}`] : [];
    });
  });
}

async function callsOf(module: string): Promise<{ name: string; run: Callable; call: Call }[]> {
  const exports = await EXPORTS[module]();
  return Object.entries(await loadCalls(module))
    .flatMap(([name, calls]) => calls.map((call) => ({ name, run: exports[name] as Callable, call })));
}

for (const module of MODULES) {
  const ignore = !granted("read");

  Deno.test(`${module} lists a call of every public function`, { ignore }, async () => {
    const functions = Object.entries(await EXPORTS[module]()).filter(([, value]) => typeof value === "function");
    const listed = new Set((await callsOf(module)).map(({ name }) => name));
    assertEquals([...listed].sort(), functions.map(([name]) => name).sort());
  });

  Deno.test(`${module} leaves frozen inputs alone, repeats itself and needs no permission`, {
    ignore,
  }, async () => {
    for (const { name, run, call } of await callsOf(module)) {
      const args = call.args(), inputs = deepFreeze(inputsOf(name, args)), before = snapshot(inputs);
      const result = run(...args), first = snapshot(result);
      assertEquals(snapshot(inputs), before, `${name}() changed its input`);
      assertEquals(snapshot(run(...call.args())), first, `${name}() gave two results for one input`);
      assertEquals(snapshot(result), first, `${name}() changed an earlier result`);
    }
  });

  Deno.test(`${module} meets bad input with a named error or a finite result`, { ignore }, async () => {
    const faults = (await callsOf(module)).flatMap(({ name, run, call }) => faultsOf(name, run, call));
    assertEquals(faults.slice(0, 40), [], `${faults.length} faults`);
  });
}
