// Holds every public function to the rules of the library, through the valid calls that its module lists.

import { assertEquals } from "@std/assert";
import { describe } from "../../_internal/check.ts";
import { type Callable, casesOf, faultOf } from "../_support/cases.ts";
import { LIBRARY } from "../_support/modules.ts";
import type { Call } from "../_support/tables.ts";
import { deepFreeze, pathsIn, replaceAt, snapshot, valueAt } from "../_support/values.ts";

const ODD_NUMBERS = [NaN, Infinity, -Infinity, 0, -1, 0.5, 1e-300, 1e10, 1e300, -1e300];
const WRONG_TYPES = () => [undefined, null, "text", "", true, [], {}, new Float32Array()];

/** An `…Into` function writes to its first argument, and to no other. */
function inputsOf(name: string, args: unknown[]): unknown[] {
  return name.endsWith("Into") ? args.slice(1) : args;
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

for (const [module, { exports }] of Object.entries(LIBRARY)) {
  const cases = casesOf(module);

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
