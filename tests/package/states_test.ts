// What happens to data between one call and the next: it is saved, loaded, damaged, mixed up or made in another realm.

import { assertEquals } from "@std/assert";
import { parse, stringify } from "devalue";
import { runInNewContext } from "node:vm";
import { describe, isObject } from "../../_internal/check.ts";
import { arrayTypeOf } from "../../_internal/typed_arrays.ts";
import { casesOf, faultOf, isState } from "../_support/cases.ts";
import { LIBRARY } from "../_support/modules.ts";
import { findDifference, replaceAt, snapshot } from "../_support/values.ts";

const OTHER_REALM = runInNewContext("globalThis");

function hasTypedArray(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return arrayTypeOf(value) !== undefined || Object.values(value).some(hasTypedArray);
}

function toOtherRealm(value: unknown): unknown {
  const type = arrayTypeOf(value);
  if (type) return OTHER_REALM[type].from(value);
  if (Array.isArray(value)) return OTHER_REALM.Array.from(value, toOtherRealm);
  if (!isObject(value) || Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.assign(new OTHER_REALM.Object(), ...Object.entries(value).map(([k, v]) => ({ [k]: toOtherRealm(v) })));
}

/** Each state that a module's calls take, with a way to make its call with something else in its place. */
function usesOf(module: string) {
  return casesOf(module).flatMap(({ name, run, call }) =>
    call.args().flatMap((state, index) => {
      const argsWith = (change: (state: Record<string, unknown>) => unknown) =>
        call.args().map((arg, i) => i === index ? change(arg as Record<string, unknown>) : arg);
      return isState(state) ? [{ name, run, call, state, argsWith }] : [];
    })
  );
}

/** One state of each kind in the library, as told by its fields. */
const KINDS = new Map(
  Object.keys(LIBRARY).flatMap(usesOf).map(({ state }) => [Object.keys(state).sort().join(), state]),
);

for (const module of Object.keys(LIBRARY)) {
  Deno.test(`${module} goes on from a state after structuredClone or devalue as from the state itself`, () => {
    for (const { name, run, call, argsWith } of usesOf(module)) {
      for (const load of [(state: unknown) => structuredClone(state), (state: unknown) => parse(stringify(state))]) {
        assertEquals(snapshot(run(...argsWith(load))), snapshot(run(...call.args())), name);
      }
    }
  });

  Deno.test(`${module} goes on from a state after JSON, or says that JSON is the cause`, () => {
    const faults = usesOf(module).flatMap(({ name, run, call, state, argsWith }) => {
      try {
        const result = run(...argsWith((state) => JSON.parse(JSON.stringify(state))));
        const difference = findDifference(snapshot(result), snapshot(run(...call.args())), 0);
        return difference ? [`${name}(): ${difference}`] : [];
      } catch (error) {
        return hasTypedArray(state) && /^TypeError: Cannot .*JSON/.test(String(error)) ? [] : [`${name}(): ${error}`];
      }
    });
    assertEquals(faults, []);
  });

  Deno.test(`${module} meets a damaged state, or one of another kind, with a named error or a finite result`, () => {
    const faults = usesOf(module).flatMap(({ name, run, call, state, argsWith }) => {
      const damages = Object.keys(state).flatMap((field) =>
        [undefined, null, NaN, "text", {}, [null]].map((value) => ({
          what: `${describe(value)} as ${field}`,
          args: argsWith((state) => replaceAt(state, [field], value)),
        }))
      );
      const mixUps = [...KINDS].map(([fields, other]) => ({
        what: `{ ${fields} }`,
        args: argsWith(() => structuredClone(other)),
      }));
      return [...damages, ...mixUps].flatMap(({ what, args }) => {
        const fault = faultOf(run, call, args);
        return fault ? [`${name}() with ${what}: ${fault}`] : [];
      });
    });
    assertEquals(faults.slice(0, 40), [], `${faults.length} faults`);
  });

  Deno.test(`${module} takes arrays and objects from another realm, such as an iframe`, () => {
    for (const { name, run, call } of casesOf(module)) {
      const result = run(...call.args().map(toOtherRealm));
      assertEquals(findDifference(snapshot(result), snapshot(run(...call.args())), 0), undefined, name);
    }
  });
}
