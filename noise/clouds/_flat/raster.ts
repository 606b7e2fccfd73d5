// Reads the maps and the fine detail along rows of samples. The coordinates u and v run from −0.5 to 0.5.

import { addOctaves, type Octave } from "./octaves.ts";
import { LANES, rowBytes } from "../_rows.ts";
import type { Scratch } from "./scratch.ts";
import type { Size } from "../_settings.ts";

/** A grid of samples over the whole texture. */
export interface Raster {
  /** The bytes in each row that the methods write. */
  readonly bytes: number;
  /** Writes the four channels of `map` along row `y`, one after another: everywhere, or where `densities` is not 0. */
  enlarge(channels: number, map: number, y: number, densities?: number): void;
  /** Adds `detail` to the back deck's body along row `y`, and returns the address of the sums. */
  sumRow(detail: readonly Octave[], y: number, cloudOnly: boolean): number;
}

/** Where sample `index` of `count` lies, once the clouds have moved on by `shift` textures. */
export function coordinate(index: number, count: number, shift = 0): number {
  const position = (index + 0.5) / count - shift;
  return position - Math.floor(position) - 0.5;
}

/** Writes record `index`: the texel nearest to a coordinate, and the weights of the quadratic B-spline around it. */
function writeRecord(floats: Float32Array, integers: Int32Array, index: number, at: number, texels: number): void {
  const position = (at + 0.5) * texels, nearest = Math.floor(position), past = position - nearest;
  integers[LANES * index] = nearest % texels;
  floats[LANES * index + 1] = (1 - past) * (1 - past) / 2;
  floats[LANES * index + 2] = 0.5 + past * (1 - past);
  floats[LANES * index + 3] = past * past / 2;
}

function records(scratch: Scratch, address: number, count: number): [Float32Array, Int32Array] {
  const floats = scratch.floats(address, LANES * count);
  return [floats, new Int32Array(floats.buffer, address, floats.length)];
}

/** Sets up a raster of `size` samples, which takes the place of the last one. */
export function createRaster(scratch: Scratch, size: Size, shiftU = 0, shiftV = 0): Raster {
  const { kernel, at, grid } = scratch;
  const bytes = rowBytes(size.width), us = scratch.floats(at.columnUs, bytes / 4);
  const [columnFloats, columnIntegers] = records(scratch, at.columnRecords, us.length);
  const [rowFloats, rowIntegers] = records(scratch, at.rowRecord, 1);
  for (let x = 0; x < us.length; x++) {
    writeRecord(columnFloats, columnIntegers, x, us[x] = coordinate(x, size.width, shiftU), grid.width);
  }

  function enlarge(channels: number, map: number, y: number, densities = 0): void {
    writeRecord(rowFloats, rowIntegers, 0, coordinate(y, size.height, shiftV), grid.height);
    kernel.enlargeRow(
      channels,
      bytes,
      map,
      grid.width,
      grid.height,
      at.rowRecord,
      at.columnRecords,
      at.line,
      densities,
    );
  }

  function sumRow(detail: readonly Octave[], y: number, cloudOnly: boolean): number {
    enlarge(at.points, at.ground, y);
    kernel.displaceRow(at.points, bytes, at.columnUs, coordinate(y, size.height, shiftV));
    addOctaves(scratch, detail, at.points, bytes, cloudOnly);
    return at.points + 2 * bytes;
  }

  return { bytes, enlarge, sumRow };
}
