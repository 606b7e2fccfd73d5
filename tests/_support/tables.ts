// The two tables that each module's test folder hands to the tests of the whole package.

import type * as Kit from "../../mod.ts";

/** One valid call of a public function. */
export interface Call {
  /** Builds small, fresh arguments, with every option given, and no fields of the caller's own. */
  args(): unknown[];
  /** Paths such as `"1.limit"` (argument 1, field `limit`) that the function hands on without reading. */
  readonly unread?: readonly string[];
  /** Why the result may hold Infinity. */
  readonly infinite?: string;
}

/**
 * `tests/<module>/calls.ts` exports `calls`: valid calls of every public function, by name. The package's tests make
 * each one twice on frozen inputs, and then again with each argument and field in turn replaced by NaN, Infinity,
 * a wrong type, an empty input, zero, a negative and an absurd size. They expect a "Cannot …" TypeError or RangeError,
 * or a finite result. Of an object with a `version`, the top fields are replaced, by wrong shapes only.
 */
export type Calls = Record<string, readonly Call[]>;

/** A run whose bits are the same on every engine and in every release. */
export interface Replay {
  /** What `fingerprint` gives for the result. */
  readonly hash: string;
  /** Uses nothing but `kit`, because it also runs in Node, Bun and a browser. */
  run(kit: typeof Kit): ArrayLike<number>;
}

/** `tests/<module>/replays.ts` exports `replays`, where a module promises the same bits everywhere. */
export type Replays = Record<string, Replay>;

/** FNV-1a over the numbers' bytes as doubles. */
export function fingerprint(values: ArrayLike<number>): string {
  let hash = 0x811c9dc5;
  for (const byte of new Uint8Array(Float64Array.from(values).buffer)) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
