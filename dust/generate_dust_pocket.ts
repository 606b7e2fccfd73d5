import { checkInteger, checkObject } from "../_internal/check.ts";
import { hashInteger } from "../_internal/hash.ts";
import type { Vec3 } from "../_internal/types.ts";
import { checkPocketOptions, DENSITY } from "./_options.ts";
import { scatterSpecks, seedKey } from "./_specks.ts";
import type { DustPocket, DustSpeckOptions } from "./types.ts";

/**
 * Returns the specks of the pocket at a grid index, as offsets from its grid point at index × `pocketSize`.
 * They are the ones that {@linkcode generateDust} shows there.
 *
 * @example A buffer for one pocket
 * ```ts
 * import { generateDustPocket } from "@playstd/kit/dust";
 * import { assert, assertEquals } from "@std/assert";
 *
 * const { positions } = generateDustPocket({ x: -7, y: 0, z: 3 }, { pocketSize: 5, density: 100 });
 * assertEquals(positions.length, 300);
 * assert(positions.every((offset) => Math.abs(offset) <= 2.5));
 * ```
 */
export function generateDustPocket(pocket: Vec3, options: DustSpeckOptions = {}): DustPocket {
  const action = "generate a dust pocket";
  checkObject(action, { pocket });
  const { x, y, z } = pocket, limit = Number.MAX_SAFE_INTEGER;
  checkInteger(action, { "pocket.x": x, "pocket.y": y, "pocket.z": z }, -limit, limit);
  checkPocketOptions(action, options);
  const { density = DENSITY } = options;
  const specks = { positions: new Float32Array(3 * density), sizes: new Float32Array(density) };
  scatterSpecks(specks, 0, [x, y, z].reduce(hashInteger, seedKey(options)), options);
  return specks;
}
