// What a file in `cases/` declares: states that a user could have saved, and how their game goes on from each.

import type * as Kit from "../../mod.ts";

export interface Save<State = never> {
  /** Plays up to the moment of saving. A released commit runs it once, in `deno task freeze`. */
  play(kit: typeof Kit): unknown;
  /** Goes on from the loaded state, and returns what a user can observe: events, positions, values, meshes. */
  resume(kit: typeof Kit, state: State): unknown;
  /** How far each number of that may be from the release's. 0 when left out, for what promises the same bits. */
  readonly tolerance?: number;
}

/** `cases/<topic>.ts` exports `saves`, by name. It imports none of the library, since a release is handed to it. */
export type Saves = Record<string, Save>;

/** What `<commit>/<topic>/<name>.txt` holds, as `devalue` text. */
export interface Frozen {
  readonly state: never;
  /** What `resume` gave in that commit. */
  readonly outcome: unknown;
}

export const COMPAT: URL = new URL("./", import.meta.url);

export function namesIn(folder: URL): string[] {
  return [...Deno.readDirSync(folder)].map(({ name }) => name.replace(/\.\w+$/, "")).sort();
}

export async function loadSaves(topic: string): Promise<Saves> {
  return (await import(new URL(`cases/${topic}.ts`, COMPAT).href)).saves;
}

/** The folders that released commits wrote. */
export function releases(): string[] {
  return namesIn(COMPAT).filter((name) => /^[0-9a-f]{7}$/.test(name));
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
