// The part of `@std/assert` that this repository uses, over `node:assert`. Each function has the real one's types, and
// its behaviour or a stricter one, so that what passes here passes there.

import loose from "node:assert";
import strict from "node:assert/strict";
import { inspect } from "node:util";

type Class<Instance> = abstract new (...args: never[]) => Instance;

function fail(problem: string, msg?: string): never {
  throw new strict.AssertionError({ message: msg ? `${problem}: ${msg}` : problem });
}

export function assert(expr: unknown, msg?: string): asserts expr {
  if (!expr) fail("Expected a true value", msg);
}

/** Stricter: 0 and -0 differ, and so do objects with different prototypes. */
export function assertEquals<T>(actual: T, expected: T, msg?: string): void {
  try {
    strict.deepEqual(actual, expected);
  } catch (error) {
    fail((error as Error).message, msg);
  }
}

/** Stricter: values that are equal under `==` count as equal. */
export function assertNotEquals<T>(actual: T, expected: T, msg?: string): void {
  loose.notDeepEqual(actual, expected, msg);
}

export function assertStrictEquals<T>(actual: unknown, expected: T, msg?: string): asserts actual is T {
  if (!Object.is(actual, expected)) {
    fail(`Expected ${inspect(actual)} to be the very same as ${inspect(expected)}`, msg);
  }
}

export function assertAlmostEquals(actual: number, expected: number, tolerance?: number, msg?: string): void {
  const allowed = tolerance ?? (Number.isFinite(expected) ? Math.abs(expected) * 1e-7 : 1e-7);
  if (Object.is(actual, expected) || Math.abs(actual - expected) <= allowed) return;
  fail(`Expected ${actual} to be within ${allowed} of ${expected}`, msg);
}

export function assertGreater<T>(actual: T, expected: T, msg?: string): void {
  if (!(actual > expected)) fail(`Expected ${actual} > ${expected}`, msg);
}

export function assertGreaterOrEqual<T>(actual: T, expected: T, msg?: string): void {
  if (!(actual >= expected)) fail(`Expected ${actual} >= ${expected}`, msg);
}

export function assertLess<T>(actual: T, expected: T, msg?: string): void {
  if (!(actual < expected)) fail(`Expected ${actual} < ${expected}`, msg);
}

export function assertLessOrEqual<T>(actual: T, expected: T, msg?: string): void {
  if (!(actual <= expected)) fail(`Expected ${actual} <= ${expected}`, msg);
}

export function assertStringIncludes(actual: string, expected: string, msg?: string): void {
  if (!actual.includes(expected)) fail(`Expected ${inspect(actual)} to include ${inspect(expected)}`, msg);
}

export function assertMatch(actual: string, expected: RegExp, msg?: string): void {
  if (!expected.test(actual)) fail(`Expected ${inspect(actual)} to match ${expected}`, msg);
}

function expectError<E extends Error>(error: unknown, type: Class<E>, msgIncludes = "", msg?: string): E {
  if (!(error instanceof type)) fail(`Expected a ${type.name}, but caught ${inspect(error)}`, msg);
  assertStringIncludes(error.message, msgIncludes, msg);
  return error;
}

/** Stricter: the class is required. */
export function assertThrows<E extends Error>(
  fn: () => unknown,
  type: Class<E>,
  msgIncludes?: string,
  msg?: string,
): E {
  try {
    fn();
  } catch (error) {
    return expectError(error, type, msgIncludes, msg);
  }
  fail("Expected the function to throw", msg);
}

/** Stricter: the class is required. As in the real one, a function that throws before it returns a promise fails. */
export async function assertRejects<E extends Error>(
  fn: () => PromiseLike<unknown>,
  type: Class<E>,
  msgIncludes?: string,
  msg?: string,
): Promise<E> {
  const promise = fn();
  try {
    await promise;
  } catch (error) {
    return expectError(error, type, msgIncludes, msg);
  }
  fail("Expected the function to reject", msg);
}
