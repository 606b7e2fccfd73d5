// Holds every public function to the rules of the library, through the valid calls that its module lists.

import { assertEquals } from "@std/assert";
import { describe, isObject } from "../../_internal/check.ts";
import { LIBRARY } from "../_support/modules.ts";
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

for (const [module, { exports, calls }] of Object.entries(LIBRARY)) {
  const cases = Object.entries(calls)
    .flatMap(([name, list]) => list.map((call) => ({ name, run: exports[name] as Callable, call })));

  Deno.test(`${module} lists a call of every public function`, () => {
    const functions = Object.keys(exports).filter((name) => typeof exports[name] === "function");
    assertEquals([...new Set(cases.map(({ name }) => name))].sort(), functions);
  });

  Deno.test(
    `${module} needs no permission, leaves frozen inputs alone and repeats itself`,
    { permissions: "none" },
    () => {
      for (const { name, run, call } of cases) {
        const args = call.args(), inputs = deepFreeze(inputsOf(name, args)), before = snapshot(inputs);
        const result = run(...args), first = snapshot(result);
        assertEquals(snapshot(inputs), before, `${name}() changed its input`);
        assertEquals(snapshot(run(...call.args())), first, `${name}() gave two results for one input`);
        assertEquals(snapshot(result), first, `${name}() changed an earlier result`);
      }
    },
  );

  Deno.test(`${module} meets bad input with a named error or a finite result`, () => {
    const faults = cases.flatMap(({ name, run, call }) => faultsOf(name, run, call));
    assertEquals(faults.slice(0, 40), [], `${faults.length} faults`);
  });
}

Deno.test("every function goes on from a structuredClone of a state as from the state itself", () => {
  const isState = (arg: unknown) => isObject(arg) && "version" in arg;
  for (const { exports, calls } of Object.values(LIBRARY)) {
    for (const [name, list] of Object.entries(calls)) {
      for (const { args } of list.filter((call) => call.args().some(isState))) {
        const run = exports[name] as Callable, cloned = args().map((arg) => isState(arg) ? structuredClone(arg) : arg);
        assertEquals(snapshot(run(...cloned)), snapshot(run(...args())), name);
      }
    }
  }
});
