// The kernel, and the layout of its memory for one sky. Only the maps are whole; pixels go through a row at a time.

import { openKernel } from "../../../_internal/wasm.ts";
import { KERNEL, type KernelExports } from "../_kernel.generated.ts";
import { LANES, rowBytes } from "../_rows.ts";
import type { Size } from "../_settings.ts";

/** A number for each block of memory. `blockSizes` says what they hold. */
// deno-fmt-ignore
type Blocks = Record<
  | "texels" | "survey" | "ground" | "bodies" | "shadows" | "line" | "rowRecord" | "columnRecords" | "columnUs"
  | "points" | "traitRows" | "shadowRows" | "slopes" | "alphas" | "lights" | "pixels" | "ring",
  number
>;

export interface Scratch {
  readonly kernel: KernelExports;
  /** The size of the maps, in texels. */
  readonly grid: Size;
  /** The byte address of each block. */
  readonly at: Blocks;
  /** Returns a view of `count` floats. */
  floats(address: number, count: number): Float32Array;
  /** Sets `bytes` bytes to zero. */
  clear(address: number, bytes: number): void;
}

/** The bytes in a row of densities, kept twice over so that it can be read from any column without wrapping. */
export function ringRowBytes(width: number): number {
  return 2 * rowBytes(width);
}

function blockSizes(grid: Size, width: number, ringRows: number): Blocks {
  const plane = rowBytes(grid.width * grid.height), row = rowBytes(Math.max(width, grid.width));
  return {
    // The texels as a list of points, and one more number for each.
    texels: LANES * plane,
    survey: plane,
    // Maps, of one vector for each texel.
    ground: LANES * plane,
    bodies: LANES * plane,
    shadows: LANES * plane,
    // What `enlargeRow` needs.
    line: 4 * LANES * (grid.width + 2),
    rowRecord: 4 * LANES,
    columnRecords: LANES * row,
    columnUs: row,
    // One row of pixels.
    points: LANES * row,
    traitRows: LANES * row,
    shadowRows: LANES * row,
    slopes: row,
    alphas: row,
    lights: row,
    pixels: row,
    ring: ringRows * ringRowBytes(width),
  };
}

/** Makes room for maps of the size `grid`, rows of `width` pixels, and `ringRows` rows of densities. */
export function reserveScratch(grid: Size, width: number, ringRows: number): Scratch {
  const { kernel, at } = openKernel(KERNEL, blockSizes(grid, width, ringRows));
  const { buffer } = kernel.memory, memory = new Uint8Array(buffer);
  return {
    kernel,
    grid,
    at,
    floats: (address, count) => new Float32Array(buffer, address, count),
    clear: (address, bytes) => void memory.fill(0, address, address + bytes),
  };
}
