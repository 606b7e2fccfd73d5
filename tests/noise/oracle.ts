// The mathematics of a field of noise, in doubles and by brute force, for any number of dimensions.
// It shares only the hash and the gradient tables with the library.

import { hashInteger, randomAt } from "../../_internal/hash.ts";
import { ramp2, ramp3 } from "../../noise/_lattice/gradients.ts";
import { hash3, seedToKey } from "../../noise/_lattice/hash.ts";
import type { NoiseCellular, NoiseOptions, NoiseTile, NoiseType } from "../../noise/mod.ts";

type Point = readonly number[];

const total = (values: Point) => values.reduce((a, b) => a + b);
const modulo = (value: number, period: number) => period === 0 ? value : (value % period + period) % period;
const fade = (t: number) => 6 * t ** 5 - 15 * t ** 4 + 10 * t ** 3;
const ramp = (hash: number, d: Point) => d.length === 2 ? ramp2(hash, d[0], d[1]) : ramp3(hash, d[0], d[1], d[2]);

function hashAt(key: number, cell: Point, periods: Point): number {
  const [i, j, k = 0] = cell.map((c, axis) => modulo(c, periods[axis]) | 0);
  return hash3(key, i, j, k);
}

/** The lattice points that are any of `steps` from the cell of `point`, along each axis. */
function cellsAround(point: Point, steps: Point): Point[] {
  return point.reduce<Point[]>((cells, p) => cells.flatMap((cell) => steps.map((s) => [...cell, Math.floor(p) + s])), [
    [],
  ]);
}

function simplex(key: number, point: Point, periods: Point): number {
  const n = point.length, sum = total(point), tiled = total(periods) > 0;
  let skewed = point.map((p) => p + sum * (Math.sqrt(n + 1) - 1) / n);
  if (tiled) skewed = n === 2 ? [sum, 2 * point[1]] : point.map((p) => sum - p);
  const bumps = cellsAround(skewed, [0, 1]).map((cell) => {
    const from = skewed.map((s, axis) => s - cell[axis]);
    const offset = from.map((s) => s - total(from) * (1 - 1 / Math.sqrt(n + 1)) / n);
    const halves = n === 2 ? [2 * cell[0] - cell[1], cell[1]] : cell.map((c) => total(cell) - 2 * c);
    const hash = hashAt(key, tiled ? halves : cell, periods.map((period) => 2 * period));
    return Math.max(0, 0.5 - total(offset.map((d) => d * d))) ** 4 * ramp(hash, offset);
  });
  return total(bumps) * (n === 2 ? 0.7798 : 76.88);
}

/** The scattered points of the cells up to `reach` away, nearest first, as offsets from `point`. */
function sitesAround(key: number, point: Point, periods: Point, reach: number) {
  return cellsAround(point, Array.from({ length: 2 * reach + 1 }, (_, i) => i - reach)).map((cell) => {
    const hash = hashAt(key, cell, periods);
    const offset = point.map((p, axis) => cell[axis] - p + ((hash << 11 * axis) >>> 21) / 2048);
    return { hash, offset, distance: Math.hypot(...offset) };
  }).sort((a, b) => a.distance - b.distance);
}

function cellular(key: number, point: Point, periods: Point, output: NoiseCellular): number {
  const [nearest, ...others] = sitesAround(key, point, periods, output === "edge" ? 3 : output === "id" ? 2 : 1);
  if (output === "id") {
    const bits = Math.imul(nearest.hash ^ nearest.hash >>> 16, 0x7feb352d);
    return (Math.imul(bits ^ bits >>> 15 ^ 0x5bd1e995, 0x846ca68b) >>> 8) / 2 ** 24;
  }
  if (output !== "edge") return Math.min(1, (output === "second" ? others[0] : nearest).distance);
  const toBisectors = others.map(({ offset, distance }) =>
    (distance ** 2 - nearest.distance ** 2) / 2 / Math.hypot(...offset.map((d, axis) => d - nearest.offset[axis]))
  );
  return Math.min(1, ...toBisectors);
}

/** One octave at lattice coordinates. A period of 0 does not repeat. */
export function octaveAt(
  type: NoiseType,
  key: number,
  point: Point,
  periods: Point = point.map(() => 0),
  output: NoiseCellular = "nearest",
): number {
  if (type === "simplex") return simplex(key, point, periods);
  if (type === "cellular") return cellular(key, point, periods, output);
  if (type === "white") return hashAt(key, point.map(Math.floor), periods) / 2 ** 31;
  const blend = total(
    cellsAround(point, [0, 1]).map((cell) => {
      const offset = point.map((p, axis) => p - cell[axis]), hash = hashAt(key, cell, periods);
      const share = offset.reduce((product, d) => product * fade(1 - Math.abs(d)), 1);
      return share * (type === "value" ? hash / 2 ** 31 : ramp(hash, offset));
    }),
  );
  if (type === "value") return blend;
  return point.length === 2 ? 0.011269 * blend : 1.2499 * 0.9649 * blend - (0.9649 * blend) ** 5 / 4;
}

function fractalAt(position: Point, options: Partial<NoiseOptions>, tile: Point, stream: number): number {
  const { type = "simplex", fractal, seed = 0, frequency = 0.02, octaves = 1, lacunarity = 2, persistence = 0.5 } =
    options;
  const inTriangles = type === "simplex" && position.length === 2 && total(tile) > 0;
  let sum = 0, weights = 0;
  for (let n = 0; n < octaves; n++) {
    const index = 24 * stream + n, seedKey = seedToKey("test", seed);
    const key = index === 0 ? seedKey : hashInteger(seedKey, index);
    const wanted = position.map((_, axis) =>
      frequency * lacunarity ** n / (inTriangles ? Math.sqrt([2 / 3, 2][axis]) : 1)
    );
    const periods = tile.map((size, axis) => size && Math.max(1, Math.round(size * wanted[axis])));
    const point = position.map((p, axis) =>
      p * (tile[axis] ? periods[axis] / tile[axis] : wanted[axis]) + (index === 0 ? 0 : randomAt(key, axis))
    );
    const value = octaveAt(type, key, point, periods, options.cellular);
    const billow = type === "cellular" ? Math.abs(2 * value - 1) : 2 * Math.abs(value) - 1;
    const ridged = type === "cellular" ? 1 - billow : -billow;
    sum += persistence ** n * (fractal === "billow" ? billow : fractal === "ridged" ? ridged : value);
    weights += persistence ** n;
  }
  return sum / weights;
}

/** The noise at an absolute position, in samples. */
export function fieldAt(position: Point, options: Partial<NoiseOptions>): number {
  const { warp, seed, frequency } = options;
  const sizes: NoiseTile = options.tile === true ? options : options.tile || {};
  const tile = [sizes.width ?? 0, sizes.height ?? 0, sizes.depth ?? 0].slice(0, position.length);
  const home = position.map((p, axis) => modulo(p, tile[axis]));
  const moved = home.map((p, axis) =>
    warp ? p + warp.amplitude * fractalAt(home, { seed, frequency, ...warp }, tile, axis + 1) : p
  );
  return fractalAt(moved, options, tile, 0);
}
