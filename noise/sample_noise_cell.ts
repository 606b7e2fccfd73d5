import { PLACE_BITS } from "./_constants.ts";
import { planField } from "./_field/octaves.ts";
import { type Field, readField, readPoint } from "./_field/options.ts";
import { uploadField } from "./_field/upload.ts";
import type { NoiseCell, NoiseOptions, NoisePoint } from "./types.ts";

const ACTION = "sample noise cell";

/** The places along an axis of a lattice cell at which its point can lie. */
const PLACES = 1 << PLACE_BITS;

/** The same field with only its first octave, as the distance to a border. The warp keeps its own `maxFrequency`. */
function firstOctaveOf(field: Field): Field {
  const noise = { ...field.noise, type: "cellular", cellular: "edge", fractal: "fbm", octaves: 1 } as const;
  return { ...field, noise: { ...noise, maxFrequency: Infinity } };
}

function toPoint([x, y, z]: readonly number[]): NoisePoint {
  return z === undefined ? { x, y } : { x, y, z };
}

/**
 * Returns the cell of cellular noise that a point lies in: its centre, its identity, and how far the point is from its
 * centre and its border. It takes the point and the options of {@linkcode sampleNoise}, and looks at the first octave
 * of `type: "cellular"`, with its warp and tiling.
 *
 * @example The province under a player, and its capital
 * ```ts
 * import { sampleNoise, sampleNoiseCell } from "@playstd/kit/noise";
 * import { assertEquals } from "@std/assert";
 *
 * const provinces = { type: "cellular", cellular: "id", seed: 7, frequency: 0.01 } as const;
 * const { id, center, lattice } = sampleNoiseCell({ x: 130, y: -45 }, provinces);
 * assertEquals(id, sampleNoise({ x: 130, y: -45 }, provinces));
 * assertEquals(sampleNoiseCell(center, provinces).lattice, lattice);
 * ```
 */
export function sampleNoiseCell(point: NoisePoint, options: Partial<NoiseOptions> = {}): NoiseCell {
  const place = readPoint(ACTION, "point", point);
  const field = firstOctaveOf(readField(ACTION, options, point.z !== undefined));
  const { kernel, points, result } = uploadField(field);
  points.set(place);
  kernel.samplePoints(1, 3, false, false);

  const center: number[] = [], lattice: number[] = [];
  let squared = 0;
  planField(field).main.octaves[0].axes.forEach(({ frequency, period }, axis) => {
    const warped = field.origin[axis] + place[axis] + kernel.warpOfPoint(axis), offset = kernel.offsetToSite(axis);
    // Rounding to a place takes off the float's error, so that every point of a cell finds the very same centre.
    const site = Math.round((warped * frequency + offset) * PLACES) / PLACES, cell = Math.floor(site) + 0;
    center.push(site / frequency - field.origin[axis]);
    lattice.push(period === 0 ? cell : cell - period * Math.floor(cell / period));
    squared += offset * offset;
  });
  const distance = Math.sqrt(squared);
  return { id: kernel.idOfSite(), lattice: toPoint(lattice), center: toPoint(center), distance, edge: result[0] };
}
