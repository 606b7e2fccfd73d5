// The kernel, and the layout of its memory for one spherical sky. Only the maps are whole; all else is one row.

import { openKernel } from "../../../_internal/wasm.ts";
import {
  KERNEL,
  type KernelExports,
  SOLID_OCTAVE_BYTES,
  SOLID_OCTAVE_SIZE,
  SPOT_VECTORS,
} from "../_kernel.generated.ts";
import { LANES, rowBytes } from "../_rows.ts";
import type { Size } from "../_settings.ts";
import { type SolidOctave, writeSolidOctaves } from "./octaves.ts";
import { type Projection, turnAboutAxis } from "./projections.ts";

/** More than any recipe uploads. */
const MOST_OCTAVES = 128;

function blockSizes(grid: Size, width: number) {
  const row = rowBytes(Math.max(width, grid.width + 2)), map = LANES * rowBytes(grid.width + 2) * (grid.height + 2);
  return {
    // Maps. `maps.ts` gives their channels.
    ground: map,
    bodies: map,
    shadows: map,
    octaves: MOST_OCTAVES * SOLID_OCTAVE_BYTES,
    // Where a row of samples looks, and a step from there toward the sun.
    columns: 2 * row,
    directions: 3 * row,
    sunward: 3 * row,
    sunHeights: row,
    spots: SPOT_VECTORS * row,
    // x, y, z and a sum.
    points: LANES * row,
    // One row for each channel of a map.
    groundRows: LANES * row,
    traitRows: LANES * row,
    shadowRows: LANES * row,
    zeros: row,
    densities: row,
    sunlit: row,
    slopes: row,
    alphas: row,
    lights: row,
    pixels: row,
  };
}

/** Adds some octaves to the row at `sums`, at the first three rows of `points`. */
export type AddOctaves = (sums: number, vigors: number, bytes: number) => void;

export interface Scratch {
  readonly kernel: KernelExports;
  /** The size of the maps in texels, without their border. */
  readonly grid: Size;
  /** The byte address of each block. */
  readonly at: ReturnType<typeof blockSizes>;
  /** The whole of the kernel's memory. */
  readonly floats: Float32Array;
  clear(address: number, bytes: number): void;
  upload(octaves: readonly SolidOctave[], cloudOnly?: boolean): AddOctaves;
  /** Sets `directions` to each row of a projection in turn, turned about the axis, and calls `visit`. */
  forEachRow(projection: Projection, turns: number, visit: (y: number, bytes: number) => void): void;
}

/** Makes room for maps of the size `grid`, and for rows of `width` samples. */
export function reserveScratch(grid: Size, width: number): Scratch {
  const { kernel, at } = openKernel(KERNEL, blockSizes(grid, width)), floats = new Float32Array(kernel.memory.buffer);
  const clear = (address: number, bytes: number): void => void floats.fill(0, address / 4, (address + bytes) / 4);
  clear(at.zeros, at.densities - at.zeros);
  let uploaded = 0;

  function upload(octaves: readonly SolidOctave[], cloudOnly = false): AddOctaves {
    const address = at.octaves + uploaded * SOLID_OCTAVE_BYTES;
    writeSolidOctaves(
      floats.subarray(address / 4, address / 4 + octaves.length * SOLID_OCTAVE_SIZE),
      octaves,
      cloudOnly,
    );
    uploaded += octaves.length;
    return (sums, vigors, bytes) => kernel.addSolidOctaves(sums, at.points, vigors, bytes, address, octaves.length);
  }

  function forEachRow(projection: Projection, turns: number, visit: (y: number, bytes: number) => void): void {
    const bytes = rowBytes(projection.width), first = at.columns / 4, count = bytes / 4;
    for (let x = 0; x < count; x++) [floats[first + x], floats[first + count + x]] = projection.column(x);
    for (let y = 0; y < projection.height; y++) {
      const [u, v, w] = projection.row(y).map((vector) => turnAboutAxis(vector, turns));
      kernel.aimRow(at.directions, bytes, at.columns, ...u, ...v, ...w);
      visit(y, bytes);
    }
  }

  return { kernel, grid, at, floats, clear, upload, forEachRow };
}
