// The noise at a list of points, which go through the kernel a batch at a time.

import { invalidNumber, readBoolean, wrongValue } from "../_internal/check.ts";
import { countGroups, FLOAT_ARRAYS, readTypedArray } from "../_internal/typed_arrays.ts";
import { type Field, readDimensions, readField } from "./_field/options.ts";
import { uploadField } from "./_field/upload.ts";
import { BLOCK_WIDTH } from "./_kernel.generated.ts";
import { MAX_COORDINATE } from "./_lattice/coordinates.ts";
import type { NoisePointsOptions } from "./types.ts";

const ACTION = "sample noise points";
const MAX_POINTS = 0x10000000;
/** Past this many samples from the origin, a grid and the quick way with points could round 1e-5 apart. */
const FAR = 5e9;

type Points = Float32Array | Float64Array;

/** A call's arguments, checked. */
interface Job {
  readonly field: Field;
  readonly count: number;
  /** The numbers that a point has, and that its result has. */
  readonly dimensions: number;
  readonly stride: number;
  readonly isFar: boolean;
}

/** Whether every coordinate lies within `±limit`, which none does that is not finite. */
function areWithin(points: Points, limit: number): boolean {
  for (let i = 0; i < points.length; i++) if (!(Math.abs(points[i]) <= limit)) return false;
  return true;
}

function wrongPoint(points: Points, dimensions: number): Error {
  const i = points.findIndex((value) => !(Math.abs(value) <= MAX_COORDINATE));
  const name = `points[${i}], the ${"xyz"[i % dimensions]} of point ${Math.floor(i / dimensions)},`;
  return invalidNumber(ACTION, name, Number.isFinite(points[i]) ? `within ±${MAX_COORDINATE}` : "finite", points[i]);
}

function readJob(points: Points, options: NoisePointsOptions): Job {
  readTypedArray(ACTION, "points", points, FLOAT_ARRAYS);
  const dimensions = readDimensions(ACTION, options), field = readField(ACTION, options, dimensions === 3);
  const { gradient = false } = options, stride = readBoolean(ACTION, "gradient", gradient) ? 1 + dimensions : 1;
  const count = countGroups(ACTION, "points", points, dimensions, MAX_POINTS);
  const isFar = Math.max(...field.origin.map(Math.abs)) > FAR || !areWithin(points, FAR);
  if (isFar && !areWithin(points, MAX_COORDINATE)) throw wrongPoint(points, dimensions);
  return { field, count, dimensions, stride, isFar };
}

function run(out: Float32Array, points: Points, { field, count, dimensions, stride, isFar }: Job): void {
  const { kernel, points: batch, result, gradients } = uploadField(field);
  for (let first = 0; first < count; first += BLOCK_WIDTH) {
    const size = Math.min(BLOCK_WIDTH, count - first);
    batch.set(points.subarray(dimensions * first, dimensions * (first + size)));
    kernel.samplePoints(size, dimensions, stride > 1, isFar);
    out.set((stride > 1 ? gradients : result).subarray(0, stride * size), stride * first);
  }
}

function overlap(a: Points, b: Points): boolean {
  return a.buffer === b.buffer && a.byteOffset < b.byteOffset + b.byteLength &&
    b.byteOffset < a.byteOffset + a.byteLength;
}

/**
 * Returns the noise at many points, given as x, y and z of each in turn, or as x and y with `dimensions: 2`. Each value
 * is within 1e-4 of what {@linkcode sampleNoise} gives for the same options.
 *
 * With `gradient: true`, each value is followed by its exact derivatives along the point's two or three axes, for each
 * sample of distance. They are those of the whole fractal, with its warp.
 *
 * @example Heights and slopes at the vertices of a planet
 * ```ts
 * import { sampleNoise, sampleNoisePoints } from "@playstd/kit/noise";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const land = { seed: 7, frequency: 1.5, octaves: 6 };
 * const vertices = Float32Array.of(1, 0, 0, 0, 1, 0, 0, 0, 1);
 * const heights = sampleNoisePoints(vertices, land);
 * assertAlmostEquals(heights[1], sampleNoise({ x: 0, y: 1, z: 0 }, land), 1e-4);
 *
 * const [height, dx] = sampleNoisePoints(vertices, { ...land, gradient: true });
 * assertAlmostEquals(sampleNoise({ x: 1.0001, y: 0, z: 0 }, land), height + 0.0001 * dx, 1e-5);
 * ```
 */
export function sampleNoisePoints(
  points: Float32Array | Float64Array,
  options: NoisePointsOptions = {},
): Float32Array<ArrayBuffer> {
  const job = readJob(points, options), out = new Float32Array(job.count * job.stride);
  run(out, points, job);
  return out;
}

/**
 * Fills `out` with what {@linkcode sampleNoisePoints} gives, and returns it. `out` must hold exactly one value for each
 * point, or with `gradient: true` three for each 2D point and four for each 3D one.
 *
 * @example Curl noise: particles that flow along the contours, and never bunch up
 * ```ts
 * import { sampleNoisePointsInto } from "@playstd/kit/noise";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const particles = Float64Array.of(10, 20, 35, -4), flow = new Float32Array(3 * 2);
 * const swirls = { dimensions: 2, gradient: true, octaves: 2 } as const;
 * const before = sampleNoisePointsInto(flow, particles, swirls)[0];
 * for (let i = 0; i < 2; i++) {
 *   particles[2 * i] += flow[3 * i + 2];
 *   particles[2 * i + 1] -= flow[3 * i + 1];
 * }
 * assertAlmostEquals(sampleNoisePointsInto(flow, particles, swirls)[0], before, 1e-4);
 * ```
 */
export function sampleNoisePointsInto<Out extends Float32Array>(
  out: Out,
  points: Float32Array | Float64Array,
  options: NoisePointsOptions = {},
): Out {
  readTypedArray(ACTION, "out", out, "Float32Array");
  const job = readJob(points, options), length = job.count * job.stride;
  if (out.length !== length) {
    throw wrongValue(ACTION, "out.length", `${job.stride} for each of ${job.count} points, ${length}`, out.length);
  }
  run(out, overlap(out, points) ? points.slice() : points, job);
  return out;
}
