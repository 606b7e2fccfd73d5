import { checkInteger, checkObject, checkSeed, wrongType, wrongValue } from "../_internal/check.ts";
import { hashInteger, randomAt } from "../_internal/hash.ts";

/** Options for {@linkcode pickTint}. */
export interface PickTintOptions {
  /**
   * Another seed deals the tints afresh.
   * @default {0}
   */
  readonly seed?: number;
  /**
   * The highest byte to draw, such as a palette's length.
   * @default {255}
   */
  readonly count?: number;
}

const ACTION = "pick tint";

function hashId(key: number, id: number | string): number {
  if (typeof id === "string") {
    // The inverted key keeps a one-letter string apart from its character code.
    let hash = ~key;
    for (let i = 0; i < id.length; i++) hash = hashInteger(hash, id.charCodeAt(i));
    return hash;
  }
  if (Number.isSafeInteger(id)) return hashInteger(key, id);
  throw (typeof id === "number" ? wrongValue : wrongType)(ACTION, "id", "a string or a whole number", id);
}

/**
 * Returns an object's tint byte, evenly drawn from 1 to 255 and so never the untinted 0. An id, which is a whole number
 * or a string, and a seed give the same byte on every engine and in every release.
 *
 * @example
 * ```ts
 * import { pickTint } from "@playstd/kit/tint";
 * import { assert, assertEquals } from "@std/assert";
 *
 * assertEquals(pickTint("crate-17"), pickTint("crate-17"));
 * assert([1, 2, 3].includes(pickTint(17, { seed: 5, count: 3 })));
 * ```
 */
export function pickTint(id: number | string, options: PickTintOptions = {}): number {
  checkObject(ACTION, { options });
  const { seed = 0, count = 255 } = options;
  checkSeed(ACTION, seed);
  checkInteger(ACTION, { count }, 1, 255);
  return 1 + Math.floor(randomAt(hashId(hashInteger(0, seed), id), 0) * count);
}
