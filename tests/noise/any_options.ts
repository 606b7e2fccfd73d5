// Random options, for property tests.

import * as fc from "fast-check";
import { CELLULAR_OUTPUTS, TYPES } from "./support.ts";

/** Either side of the frequency at which simplex noise changes method, and cells smaller than a sample. */
export const FREQUENCIES = [0.003, 0.02, 0.2, 0.21, 0.5, 1, 2.7];

function maybe<T>(arbitrary: fc.Arbitrary<T>): fc.Arbitrary<T | undefined> {
  return fc.option(arbitrary, { nil: undefined, freq: 2 });
}

const coordinate = fc.oneof(fc.integer({ min: -600, max: 600 }), fc.integer({ min: -1e9, max: 1e9 }));
const tileSide = maybe(fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 300 })));
const anyTile = fc.record({ width: tileSide, height: tileSide, depth: tileSide })
  .filter((tile) => Object.values(tile).some(Boolean));

/** Every option in every combination, on grids that are sometimes wider or taller than a block. */
export const anyGrid = fc.record({
  size: fc.oneof(
    { weight: 4, arbitrary: fc.tuple(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 40 })) },
    fc.constantFrom([531, 3], [5, 140], [1, 530]),
  ),
  depth: maybe(fc.constantFrom(1, 2, 3)),
  corner: fc.tuple(coordinate, coordinate, coordinate),
  type: fc.constantFrom(...TYPES),
  cellular: fc.constantFrom(...CELLULAR_OUTPUTS),
  seed: fc.maxSafeInteger(),
  frequency: fc.constantFrom(...FREQUENCIES),
  octaves: fc.integer({ min: 1, max: 4 }),
  fractal: fc.constantFrom("fbm" as const, "ridged" as const, "billow" as const),
  lacunarity: fc.constantFrom(1, 2, 2.17),
  persistence: fc.constantFrom(0, 0.5, 0.8),
  warp: maybe(fc.record({ amplitude: fc.constantFrom(0.5, 3), octaves: fc.integer({ min: 1, max: 2 }) })),
  tile: maybe(anyTile),
}).map(({ size: [width, height], corner: [x, y, z], ...rest }) => ({
  ...rest,
  width,
  height,
  origin: { x, y, z: rest.depth === undefined ? undefined : z },
}));
