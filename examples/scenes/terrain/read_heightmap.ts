// Reads any PNG as heights, with all of its bits. A canvas would keep only eight, and apply colour profiles.

import type { UserFile } from "../../scene.ts";
import { PngError, type PngFile, readPngFile } from "./png_chunks.ts";

const LARGEST_SIDE = 8193;
/** The first column and row of each pass over the image, and its steps. */
const PLAIN = [[0, 0, 1, 1]];
const ADAM7 = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

/** Returns each pixel's brightness times its alpha, from 0 to 1. */
export async function readHeightmap(file: UserFile): Promise<{ width: number; height: number; data: Float32Array }> {
  try {
    const png = readPngFile(file.bytes), { width, height } = png;
    if (Math.min(width, height) < 2 || Math.max(width, height) > LARGEST_SIDE) {
      throw new PngError(`it is ${width} × ${height} pixels, and each side must be from 2 to ${LARGEST_SIDE}`);
    }
    return { width, height, data: await decode(png) };
  } catch (error) {
    throw error instanceof PngError ? new RangeError(`Cannot read "${file.name}": ${error.message}`) : error;
  }
}

async function decode(png: PngFile): Promise<Float32Array> {
  const { width, height } = png, pixelBits = png.depth * png.channels;
  const passes = (png.interlaced ? ADAM7 : PLAIN).map(([left, top, stepX, stepY]) => {
    const columns = Math.ceil((width - left) / stepX), rows = columns > 0 ? Math.ceil((height - top) / stepY) : 0;
    return { left, top, stepX, stepY, columns, rows, rowBytes: Math.ceil(columns * pixelBits / 8) };
  });
  const bytes = await inflate(png.packed, passes.reduce((sum, pass) => sum + pass.rows * (1 + pass.rowBytes), 0));
  const data = new Float32Array(width * height), heightOf = createPixelReader(png);
  let offset = 0;
  for (const { left, top, stepX, stepY, columns, rows, rowBytes } of passes) {
    let above: Uint8Array = new Uint8Array(rowBytes);
    for (let y = 0; y < rows; y++) {
      const filter = bytes[offset++], row = bytes.subarray(offset, offset += rowBytes);
      unfilter(row, above, filter, Math.ceil(pixelBits / 8));
      for (let x = 0; x < columns; x++) data[(top + y * stepY) * width + left + x * stepX] = heightOf(row, x);
      above = row;
    }
  }
  return data;
}

/** Stops at `length` bytes, so a small file cannot unpack to more than its header promises. */
async function inflate(packed: Uint8Array<ArrayBuffer>[], length: number): Promise<Uint8Array> {
  const reader = new Blob(packed).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const bytes = new Uint8Array(length);
  for (let filled = 0; filled < length;) {
    const { value } = await reader.read().catch(() => {
      throw new PngError("its compressed pixels are damaged");
    });
    if (!value) throw new PngError(`its pixels end early, after ${filled} of ${length} bytes`);
    bytes.set(value.subarray(0, length - filled), filled);
    filled += value.length;
  }
  // A fault after the last pixel loses nothing.
  await reader.cancel().catch(() => {});
  return bytes;
}

/** What each of the five filters expects a byte to be, from the ones to its left, above it and between those. */
const PREDICTORS: ((left: number, up: number, corner: number) => number)[] = [
  () => 0,
  (left) => left,
  (_, up) => up,
  (left, up) => (left + up) >> 1,
  (left, up, corner) => {
    const toLeft = Math.abs(up - corner), toUp = Math.abs(left - corner), toCorner = Math.abs(left + up - 2 * corner);
    return toLeft <= toUp && toLeft <= toCorner ? left : toUp <= toCorner ? up : corner;
  },
];

function unfilter(row: Uint8Array, above: Uint8Array, filter: number, pixelBytes: number): void {
  const predict = PREDICTORS[filter];
  if (!predict) throw new PngError(`a row has the unknown filter ${filter}`);
  for (let i = 0; i < row.length; i++) {
    row[i] += i < pixelBytes ? predict(0, above[i], 0) : predict(row[i - pixelBytes], above[i], above[i - pixelBytes]);
  }
}

function sampleAt(bytes: Uint8Array, index: number, depth: number): number {
  if (depth === 16) return bytes[2 * index] << 8 | bytes[2 * index + 1];
  return bytes[index * depth >> 3] >> (8 - depth - (index * depth & 7)) & (1 << depth) - 1;
}

/** The luma of Rec. 709, in a form that returns a grey exactly. */
function brightness(r: number, g: number, b: number): number {
  return g + 0.2126 * (r - g) + 0.0722 * (b - g);
}

function createPixelReader(
  { depth, channels, palette, transparency }: PngFile,
): (row: Uint8Array, x: number) => number {
  if (palette) {
    return (row, x) => {
      const entry = sampleAt(row, x, depth), i = 3 * entry;
      if (i + 3 > palette.length) throw new PngError(`a pixel uses colour ${entry}, which its palette lacks`);
      return brightness(palette[i], palette[i + 1], palette[i + 2]) / 255 * (transparency?.[entry] ?? 255) / 255;
    };
  }
  const largest = (1 << depth) - 1, hasAlpha = channels % 2 === 0;
  // A grey is read as its one sample three times.
  const step = channels < 3 ? 0 : 1;
  const key = transparency && [0, 1, 2].map((channel) => sampleAt(transparency, channel * step, 16));
  return (row, x) => {
    const i = x * channels;
    const r = sampleAt(row, i, depth), g = sampleAt(row, i + step, depth), b = sampleAt(row, i + 2 * step, depth);
    const height = brightness(r, g, b) / largest;
    if (hasAlpha) return height * sampleAt(row, i + channels - 1, depth) / largest;
    return key && r === key[0] && g === key[1] && b === key[2] ? 0 : height;
  };
}
