// Reads any PNG or a RAW file as heights, with all of its bits. A canvas would keep only eight, and apply colour
// profiles.

import type { UserFile } from "../../scene.ts";
import { isPng, PngError, type PngFile, readPngFile } from "./png_chunks.ts";

const LARGEST_SIDE = 8193;
/** The first column and row of each pass over the image, and its steps. */
const PLAIN = [[0, 0, 1, 1]];
const ADAM7 = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

/** How a picture's pixels stand for heights. */
export const ENCODINGS = ["auto", "brightness", "terrain-rgb", "terrarium"] as const;
export type Encoding = typeof ENCODINGS[number];

export interface Picture {
  readonly width: number;
  readonly height: number;
  /** Brightness from 0 to 1, or metres in the encodings that have them. */
  readonly data: Float32Array;
  /** From 0 for transparent to 1. */
  readonly alpha: Float32Array;
  /** Whether any pixel that shows is not grey. */
  readonly hasColor: boolean;
}

/** Red, green, blue and alpha, each from 0 to 1. */
type Pixel = Float64Array;

const toByte = (channel: number): number => Math.round(255 * channel);

/** The luma of Rec. 709, in a form that returns a grey exactly. */
const brightness = (pixel: Pixel): number => pixel[1] + 0.2126 * (pixel[0] - pixel[1]) + 0.0722 * (pixel[2] - pixel[1]);
const toInteger = (pixel: Pixel): number => 65536 * toByte(pixel[0]) + 256 * toByte(pixel[1]) + toByte(pixel[2]);

/** In Mapbox's Terrain-RGB and Mapzen's Terrarium, black is far below any ground, and marks a gap. */
const DECODERS: Record<Encoding, (pixel: Pixel) => number> = {
  "auto": brightness,
  "brightness": brightness,
  "terrain-rgb": (pixel) => (toInteger(pixel) || NaN) / 10 - 10000,
  "terrarium": (pixel) => (toInteger(pixel) || NaN) / 256 - 32768,
};

export async function readHeightmap(file: UserFile, encoding: Encoding = "auto"): Promise<Picture> {
  try {
    if (/\.(r16|raw)$/i.test(file.name) && !isPng(file.bytes)) return readRaw(file);
    const png = readPngFile(file.bytes);
    checkSize(png);
    return await decode(png, DECODERS[encoding]);
  } catch (error) {
    throw error instanceof PngError ? new RangeError(`Cannot read "${file.name}": ${error.message}`) : error;
  }
}

function checkSize({ width, height }: { width: number; height: number }): void {
  if (Math.min(width, height) >= 2 && Math.max(width, height) <= LARGEST_SIDE) return;
  throw new PngError(`it is ${width} × ${height} pixels, and each side must be from 2 to ${LARGEST_SIDE}`);
}

/** Unsigned 16-bit samples with no header. It is square unless its name has its size, as in `alps_1024x512.r16`. */
function readRaw({ name, bytes }: UserFile): Picture {
  if (bytes.length === 0) throw new PngError("the file is empty");
  const count = bytes.length / 2;
  const named = [...name.matchAll(/(\d+)[x×](\d+)/g)].map((match) => match.slice(1).map(Number));
  const [width, height] = named.find(([a, b]) => a * b === count) ?? [Math.sqrt(count), Math.sqrt(count)];
  if (!Number.isInteger(width)) {
    throw new PngError(
      `its ${bytes.length} bytes are no square of 16-bit samples; put its size in its name, as in map_1024x512.r16`,
    );
  }
  checkSize({ width, height });
  // Unity writes either byte order. Read in the wrong one, the ground is far rougher.
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const roughness = (isLittle: boolean) => {
    let sum = 0;
    for (let i = 2; i < bytes.length; i += 2) {
      sum += Math.abs(view.getUint16(i, isLittle) - view.getUint16(i - 2, isLittle));
    }
    return sum;
  };
  const isLittle = roughness(true) <= roughness(false);
  const data = new Float32Array(count).map((_, i) => view.getUint16(2 * i, isLittle) / 65535);
  return { width, height, data, alpha: new Float32Array(count).fill(1), hasColor: false };
}

async function decode(png: PngFile, heightOf: (pixel: Pixel) => number): Promise<Picture> {
  const { width, height } = png, pixelBits = png.depth * png.channels;
  const passes = (png.interlaced ? ADAM7 : PLAIN).map(([left, top, stepX, stepY]) => {
    const columns = Math.ceil((width - left) / stepX), rows = columns > 0 ? Math.ceil((height - top) / stepY) : 0;
    return { left, top, stepX, stepY, columns, rows, rowBytes: Math.ceil(columns * pixelBits / 8) };
  });
  const bytes = await inflate(png.packed, passes.reduce((sum, pass) => sum + pass.rows * (1 + pass.rowBytes), 0));
  const data = new Float32Array(width * height), alpha = new Float32Array(data.length);
  const pixel = new Float64Array(4), readPixel = createPixelReader(png, pixel);
  let offset = 0, hasColor = false;
  for (const { left, top, stepX, stepY, columns, rows, rowBytes } of passes) {
    let above: Uint8Array = new Uint8Array(rowBytes);
    for (let y = 0; y < rows; y++) {
      const filter = bytes[offset++], row = bytes.subarray(offset, offset += rowBytes);
      unfilter(row, above, filter, Math.ceil(pixelBits / 8));
      for (let x = 0, i = (top + y * stepY) * width + left; x < columns; x++, i += stepX) {
        readPixel(row, x);
        data[i] = heightOf(pixel);
        alpha[i] = pixel[3];
        hasColor ||= pixel[3] > 0 && (pixel[0] !== pixel[1] || pixel[1] !== pixel[2]);
      }
      above = row;
    }
  }
  return { width, height, data, alpha, hasColor };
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

/** Returns a function that reads one pixel of a row into `pixel`. */
function createPixelReader(
  { depth, channels, palette, transparency }: PngFile,
  pixel: Pixel,
): (row: Uint8Array, x: number) => void {
  if (palette) {
    return (row, x) => {
      const entry = sampleAt(row, x, depth), i = 3 * entry;
      if (i + 3 > palette.length) throw new PngError(`a pixel uses colour ${entry}, which its palette lacks`);
      for (let channel = 0; channel < 3; channel++) pixel[channel] = palette[i + channel] / 255;
      pixel[3] = (transparency?.[entry] ?? 255) / 255;
    };
  }
  const largest = (1 << depth) - 1, hasAlpha = channels % 2 === 0;
  // A grey is read as its one sample three times.
  const step = channels < 3 ? 0 : 1;
  const key = transparency && [0, 1, 2].map((channel) => sampleAt(transparency, channel * step, 16) / largest);
  return (row, x) => {
    const i = x * channels;
    for (let channel = 0; channel < 3; channel++) pixel[channel] = sampleAt(row, i + channel * step, depth) / largest;
    if (hasAlpha) pixel[3] = sampleAt(row, i + channels - 1, depth) / largest;
    else pixel[3] = key?.every((value, channel) => value === pixel[channel]) ? 0 : 1;
  };
}
