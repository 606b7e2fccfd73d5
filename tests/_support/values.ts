// Walks over arguments and results.

type Container = Record<string, unknown>;

function isContainer(value: unknown): value is Container {
  return typeof value === "object" && value !== null;
}

/** Freezes everything but typed arrays, which cannot be. */
export function deepFreeze<T>(value: T): T {
  if (!isContainer(value) || ArrayBuffer.isView(value) || value instanceof EventTarget) return value;
  if (!Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** A deep copy for comparing, in which all functions are alike. */
export function snapshot(value: unknown): unknown {
  if (typeof value === "function") return "a function";
  if (!isContainer(value)) return value;
  if (ArrayBuffer.isView(value)) return (value as unknown as Uint8Array).slice();
  if (Array.isArray(value)) return value.map(snapshot);
  if (value instanceof Map || value instanceof Set) return snapshot([...value]);
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, snapshot(field)]));
}

/** The path of the first number in `value` that fails `isGood`. */
export function findNumber(value: unknown, isGood: (n: number) => boolean, path = "result"): string | undefined {
  if (typeof value === "number") return isGood(value) ? undefined : `${path} is ${value}`;
  if (!isContainer(value)) return undefined;
  if (ArrayBuffer.isView(value)) {
    const index = (value as unknown as Float64Array).findIndex((n) => !isGood(n));
    return index < 0 ? undefined : `${path}.${index} is ${value[index]}`;
  }
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  for (const [key, field] of entries) {
    const found = findNumber(field, isGood, `${path}.${key}`);
    if (found) return found;
  }
}

/** The path to every argument and field. Of an array only the two ends count, and of a state only its version. */
export function pathsIn(value: unknown, prefix: string[] = []): string[][] {
  if (!isContainer(value) || value instanceof EventTarget) return [];
  const isList = prefix.length > 0 && (Array.isArray(value) || ArrayBuffer.isView(value));
  const last = (value.length as number) - 1;
  const keys = "version" in value
    ? ["version"]
    : isList
    ? [...new Set(last < 0 ? [] : ["0", String(last)])]
    : Object.keys(value);
  return keys.flatMap((key) => [[...prefix, key], ...pathsIn(value[key], [...prefix, key])]);
}

export function valueAt(value: unknown, path: readonly string[]): unknown {
  return path.reduce((container, key) => (container as Container)[key], value);
}

/** A copy of `value` with `replacement` at `path`. Everything off the path is shared. */
export function replaceAt<T>(value: T, [key, ...rest]: readonly string[], replacement: unknown): T {
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  const copy = (isList ? (value as unknown[]).slice() : { ...value }) as Container;
  copy[key] = rest.length > 0 ? replaceAt(copy[key], rest, replacement) : replacement;
  return copy as T;
}

/** Where `actual` first differs from `expected`, in shape or by more than `tolerance`. */
export function findDifference(
  actual: unknown,
  expected: unknown,
  tolerance: number,
  path = "outcome",
): string | undefined {
  const tagOf = (value: unknown) => Object.prototype.toString.call(value);
  if (tagOf(actual) !== tagOf(expected)) return `${path} is ${tagOf(actual)}, and was ${tagOf(expected)}`;
  if (typeof expected !== "object" || expected === null) {
    const isNear = typeof expected === "number" && Math.abs(actual as number - expected) <= tolerance;
    return isNear || Object.is(actual, expected) ? undefined : `${path} is ${actual}, and was ${expected}`;
  }
  const [now, then] = [actual, expected].map((value) =>
    value instanceof Map || value instanceof Set ? [...value] : value
  );
  for (const key of new Set([...Object.keys(then!), ...Object.keys(now!)])) {
    const difference = findDifference(Reflect.get(now!, key), Reflect.get(then!, key), tolerance, `${path}.${key}`);
    if (difference) return difference;
  }
}
