// The classic clouds, after a C# texture generator passed around among Unity developers: alpha is fractal value noise
// times simplex noise on a torus.

import { hashInteger, randomAt } from "../../_internal/hash.ts";
import { cosTurns, sinTurns } from "../../_internal/portable_math.ts";
import { simplex4 } from "../simplex.ts";
import { levelExceededBy } from "./_quantile.ts";
import type { Settings } from "./_settings.ts";

/** A value that falls between two lattice points along one side of the texture. */
interface Between {
  /** The pixels whose white noise the two points take. */
  readonly before: Int32Array;
  readonly after: Int32Array;
  readonly share: Float64Array;
}

/** Samples along one side of the texture. */
interface Axis {
  /** Where each lies on its circle of the torus. */
  readonly cos: Float64Array;
  readonly sin: Float64Array;
  /** Where each lies in each level of the value noise. */
  readonly levels: readonly Between[];
}

/** Gives the value noise and the simplex noise along one row of samples. */
type RowReader = (y: number) => { readonly values: Float64Array; readonly shapes: Float64Array };

const WHITE = { r: 1, g: 1, b: 1 };
/** Simplex cells that the torus moves through in a second. */
const EVOLUTION_SPEED = 0.02;
/** The most samples along a side that are used to count cover. */
const SURVEY_SIDE = 128;
/** The least alpha that rounds to more than zero. */
const FAINTEST = 0.5 / 255;

/** Points about `spacing` pixels apart, stretched to a whole number of cells so that any size wraps without a seam. */
function placeInLevel(turns: Float64Array, pixels: number, spacing: number): Between {
  const cells = Math.max(1, Math.round(pixels / spacing));
  const pixelOf = (point: number): number => Math.floor(point % cells * pixels / cells);
  return {
    before: Int32Array.from(turns, (turn) => pixelOf(Math.floor(turn * cells))),
    after: Int32Array.from(turns, (turn) => pixelOf(Math.floor(turn * cells) + 1)),
    share: turns.map((turn) => turn * cells % 1),
  };
}

/** Places `count` samples, on pixels spread evenly over a side that has moved on by `shift`. */
function layOutAxis({ scale, script }: Settings, pixels: number, count: number, shift: number): Axis {
  const turns = Float64Array.from(
    { length: count },
    (_, i) => (Math.floor(i * pixels / count) / pixels + 1 - shift) % 1,
  );
  const radius = scale / (2 * Math.PI);
  return {
    cos: turns.map((turn) => radius * cosTurns(turn)),
    sin: turns.map((turn) => radius * sinTurns(turn)),
    levels: Array.from({ length: script.octaves }, (_, level) => placeInLevel(turns, pixels, 1 << level)),
  };
}

/** The weight of each level, from the finest. They sum to 1. */
function weighLevels({ octaves, persistence }: Settings["script"]): number[] {
  const weights = [1];
  while (weights.length < octaves) weights.unshift(weights[0] * persistence);
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

function createRowReader(settings: Settings, columns: number, rows: number): RowReader {
  const { width, height, seed } = settings, key = hashInteger(0, seed), weights = weighLevels(settings.script);
  const across = layOutAxis(settings, width, columns, settings.shiftU);
  const down = layOutAxis(settings, height, rows, settings.shiftV);
  const values = new Float64Array(columns), shapes = new Float64Array(columns), drift = settings.age * EVOLUTION_SPEED;

  function addLevel(level: number, y: number): void {
    const { before, after, share } = across.levels[level], weight = weights[level], row = down.levels[level];
    const upper = row.before[y] * width, lower = row.after[y] * width, lowerShare = row.share[y];
    const blendRows = (x: number): number =>
      randomAt(key, upper + x) * (1 - lowerShare) + randomAt(key, lower + x) * lowerShare;
    for (let x = 0, left = 0, right = 0; x < columns; x++) {
      if (x === 0 || before[x] !== before[x - 1]) {
        left = x > 0 && before[x] === after[x - 1] ? right : blendRows(before[x]);
        right = blendRows(after[x]);
      }
      values[x] += weight * (left + (right - left) * share[x]);
    }
  }

  return (y) => {
    values.fill(0);
    for (let level = 0; level < weights.length; level++) addLevel(level, y);
    for (let x = 0; x < columns; x++) {
      shapes[x] = simplex4(across.cos[x] + drift, across.sin[x], down.cos[y], down.sin[y] + drift, seed);
    }
    return { values, shapes };
  };
}

/** What to take off the simplex noise so that `cover` of the pixels have any alpha. */
function findBias(settings: Settings, cover: number): number {
  const columns = Math.min(settings.width, SURVEY_SIDE), rows = Math.min(settings.height, SURVEY_SIDE);
  const readRow = createRowReader(settings, columns, rows), onset = settings.script.contrastLow + FAINTEST;
  const margins = new Float32Array(columns * rows);
  for (let y = 0; y < rows; y++) {
    const { values, shapes } = readRow(y);
    // A value near zero would stretch the histogram until the rest shared one bin.
    for (let x = 0; x < columns; x++) margins[y * columns + x] = shapes[x] - onset / Math.max(values[x], 0.01);
  }
  return levelExceededBy(margins, cover);
}

/** Fills `data` with the script's clouds. */
export function paintClassicClouds(data: Uint8ClampedArray, settings: Settings): void {
  const { width, height, cover, color = WHITE, script: { contrastLow, contrastHigh, brightnessOffset } } = settings;
  const [r, g, b] = [color.r, color.g, color.b].map((channel) => 255 * (channel + brightnessOffset));
  const bias = cover === undefined ? 0 : findBias(settings, cover);
  // A survey can miss a few pixels, which matters only when all or none are to have cloud.
  const least = cover === 1 ? 1 : 0, most = cover === 0 ? 0 : 255 * contrastHigh;
  const readRow = createRowReader(settings, width, height);
  for (let y = 0, at = 0; y < height; y++) {
    const { values, shapes } = readRow(y);
    for (let x = 0; x < width; x++) {
      data[at++] = r;
      data[at++] = g;
      data[at++] = b;
      data[at++] = Math.min(most, Math.max(least, 255 * (values[x] * (shapes[x] - bias) - contrastLow)));
    }
  }
}
