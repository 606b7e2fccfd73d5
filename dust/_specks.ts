// Where a pocket's specks are, and how they fade.

import { hashInteger, randomAt } from "../_internal/hash.ts";
import { DENSITY, POCKET_SIZE } from "./_options.ts";
import type { DustPocket, DustSpeckOptions } from "./types.ts";

/** Keeps dust apart from whatever else a game makes from the same seed. */
const DUST_STREAM = 0x64757374;
/** The default speck sizes, as shares of the pocket's. */
const SMALLEST = 1 / 2000, LARGEST = 1 / 400;

/** The key of a seed's dust. Hashing a pocket's x, y and z index into it, in that order, gives the pocket's key. */
export function seedKey({ seed = 0 }: DustSpeckOptions): number {
  return hashInteger(DUST_STREAM, seed);
}

/** Writes the specks of the pocket with this key from speck `first` on, as offsets from its grid point. */
export function scatterSpecks(
  { positions, sizes }: DustPocket,
  first: number,
  key: number,
  options: DustSpeckOptions,
): void {
  const { pocketSize = POCKET_SIZE, density = DENSITY } = options;
  const minSize = options.minSize ?? Math.min(pocketSize * SMALLEST, options.maxSize ?? Infinity);
  const maxSize = options.maxSize ?? Math.max(pocketSize * LARGEST, minSize);
  for (let i = 0, at = 3 * first; i < density; i++, at += 3) {
    positions[at] = (randomAt(key, 4 * i) - 0.5) * pocketSize;
    positions[at + 1] = (randomAt(key, 4 * i + 1) - 0.5) * pocketSize;
    positions[at + 2] = (randomAt(key, 4 * i + 2) - 0.5) * pocketSize;
    const draw = randomAt(key, 4 * i + 3);
    sizes[first + i] = minSize + (maxSize - minSize) * draw * draw * draw;
  }
}

/** (1 − s²)² at a share s of the fade radius: 1 at the camera, and level where it reaches 0. */
export function fade(distanceSquared: number, radiusSquared: number): number {
  if (!(distanceSquared < radiusSquared)) return 0;
  const left = 1 - distanceSquared / radiusSquared;
  return left * left;
}
