// Reads a caller's rough map and mask.

import { checkObject, invalidNumber, readInteger, wrongType, wrongValue } from "../../../_internal/check.ts";
import { wrongArray } from "../../../_internal/typed_arrays.ts";
import { cutOut, type Field, type Size } from "../_erode/grid.ts";
import type { Heightmap } from "./options.ts";
import { GREATEST_HEIGHT } from "./erosion.ts";
import { fillVoids, findVoidMark } from "./voids.ts";

/** A checked copy of a map. */
export interface Samples extends Size {
  readonly values: Field;
}

export const MOST_ROUGH_SAMPLES = 8193;

function readData(action: string, name: string, map: Heightmap): ArrayLike<number> {
  const width = readInteger(action, `${name}.width`, map.width, 2, MOST_ROUGH_SAMPLES), { data } = map;
  const height = readInteger(action, `${name}.height`, map.height, 2, MOST_ROUGH_SAMPLES);
  if (typeof data !== "object" || typeof data?.length !== "number") {
    throw wrongArray(action, `${name}.data`, "an array of numbers", data);
  }
  if (data.length === width * height) return data;
  throw wrongValue(action, `${name}.data.length`, `${width} × ${height} = ${width * height}`, data.length);
}

/** The rough map in metres, with its gaps filled. */
export function readRoughMap(action: string, map: Heightmap, scale: number, wrap: boolean, noData?: number): Samples {
  checkObject(action, { rough: map });
  const data = readData(action, "rough", map), values = new Float32Array(data.length);
  if (noData !== undefined && typeof noData !== "number") throw wrongType(action, "noData", "a number", noData);
  // Data in 32-bit floats holds its mark rounded.
  const roundedMark = Math.fround(noData!), isNaNMark = Number.isNaN(noData);
  let voids = 0;
  for (let i = 0; i < values.length; i++) {
    const value = data[i];
    if (noData !== undefined && (value === noData || value === roundedMark || isNaNMark && Number.isNaN(value))) {
      values[i] = NaN;
      voids++;
    } else if (typeof value === "number" && Math.abs(value * scale) <= GREATEST_HEIGHT) {
      values[i] = value * scale;
    } else {
      const expectation = Number.isFinite(value) ? `within ±${GREATEST_HEIGHT / Math.abs(scale)}` : "finite";
      const error = invalidNumber(action, `rough.data[${i}]`, expectation, value);
      if (typeof value === "number") error.message += `. If that marks a gap in the data, pass noData: ${value}`;
      throw error;
    }
  }
  if (voids === values.length) {
    throw new RangeError(`Cannot ${action}: every sample of rough.data is noData, ${noData}`);
  }
  if (voids > 0) fillVoids(map, values);
  const mark = noData === undefined ? findVoidMark(data) : -1;
  if (mark >= 0) {
    const value = data[mark];
    throw new RangeError(
      `Cannot ${action}: rough.data[${mark}] is ${value}, far from all other heights, and seems to mark a gap in ` +
        `the data. Pass noData: ${value} to fill such gaps, or noData: NaN if it is a true height`,
    );
  }
  return toSamples(map, values, wrap);
}

export function readMask(action: string, mask: Heightmap, wrap: boolean): Samples {
  checkObject(action, { mask });
  const data = readData(action, "mask", mask), values = new Float32Array(data.length);
  for (let i = 0; i < values.length; i++) {
    const value = data[i];
    if (!(typeof value === "number" && value >= 0 && value <= 1)) {
      throw invalidNumber(action, `mask.data[${i}]`, "from 0 to 1", value);
    }
    values[i] = value;
  }
  return toSamples(mask, values, wrap);
}

/** A map that wraps may repeat its first row and column at its end. Those copies are left out. */
function toSamples({ width, height }: Size, values: Field, wrap: boolean): Samples {
  let repeats = wrap && width > 2 && height > 2;
  for (let y = 0; repeats && y < height; y++) repeats = values[y * width] === values[(y + 1) * width - 1];
  for (let x = 0; repeats && x < width; x++) repeats = values[x] === values[(height - 1) * width + x];
  if (!repeats) return { width, height, wrap, values };
  const size = { width: width - 1, height: height - 1, wrap };
  return { ...size, values: cutOut({ width, height }, values, 0, 0, size) };
}
