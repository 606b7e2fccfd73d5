// The container of a PNG file: its signature, header and chunks. Each refusal is a `PngError` that names its cause.

import { crc32, PNG_SIGNATURE } from "../../draw/png.ts";

export class PngError extends Error {}

export interface PngFile {
  readonly width: number;
  readonly height: number;
  /** Bits in a sample. */
  readonly depth: number;
  /** Samples in a pixel. An even number ends with alpha. */
  readonly channels: number;
  readonly interlaced: boolean;
  /** Red, green and blue of each entry, where the samples index a palette. */
  readonly palette?: Uint8Array;
  /** The alpha of each palette entry, or else the one colour that is transparent. */
  readonly transparency?: Uint8Array;
  /** The deflated rows, in pieces. */
  readonly packed: Uint8Array<ArrayBuffer>[];
}

const INDEXED = 3;
const COLOR_TYPES: Record<number, { channels: number; depths: number[] } | undefined> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  [INDEXED]: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};

/** How the files begin that people most often give a .png name. */
const LOOKALIKES: Record<string, RegExp> = {
  "a JPEG": /^\xff\xd8\xff/,
  "a GIF": /^GIF8/,
  "a WebP": /^RIFF.{4}WEBP/s,
  "a TIFF": /^(II[*+]|MM.[*+])/s,
  "a BMP": /^BM/,
  "a Photoshop file": /^8BPS/,
  "an OpenEXR": /^v\/1/,
  "a web page or SVG": /^\s*</,
};

function toText(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes);
}

export function isPng(bytes: Uint8Array): boolean {
  return bytes.subarray(0, PNG_SIGNATURE.length).every((byte, i) => byte === PNG_SIGNATURE[i]);
}

function checkSignature(bytes: Uint8Array): void {
  if (bytes.length === 0) throw new PngError("the file is empty");
  if (isPng(bytes)) return;
  const start = toText(bytes.subarray(0, 16));
  if (start.includes("PNG")) throw new PngError("its signature is damaged, as happens when a PNG is copied as text");
  const kind = Object.keys(LOOKALIKES).find((name) => LOOKALIKES[name].test(start));
  throw new PngError(kind ? `it is ${kind}, not a PNG; save it as a PNG` : "it is not a PNG file");
}

/** Yields the chunks that bear on the pixels, up to the end marker. */
function* readChunks(bytes: Uint8Array<ArrayBuffer>): Generator<{ type: string; body: Uint8Array<ArrayBuffer> }> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let start = PNG_SIGNATURE.length;;) {
    const end = start + 12 + (start + 4 <= bytes.length ? view.getUint32(start) : 0);
    if (end > bytes.length) throw new PngError(`the file is cut short, after ${bytes.length} bytes`);
    const type = toText(bytes.subarray(start + 4, start + 8));
    if (type === "IEND") return;
    // A chunk whose name starts in lower case is optional, and a fault in it is harmless.
    if (type === "tRNS" || !/^[a-z]/.test(type)) {
      if (crc32(bytes.subarray(start + 4, end - 4)) !== view.getUint32(end - 4)) {
        throw new PngError(`the file is damaged: the chunk at byte ${start} fails its checksum`);
      }
      yield { type, body: bytes.subarray(start + 8, end - 4) };
    }
    start = end;
  }
}

export function readPngFile(bytes: Uint8Array<ArrayBuffer>): PngFile {
  checkSignature(bytes);
  const bodies: Record<string, Uint8Array<ArrayBuffer>[]> = { IHDR: [], PLTE: [], tRNS: [], IDAT: [] };
  for (const { type, body } of readChunks(bytes)) {
    if (type === "CgBI") throw new PngError("it was repacked for iOS (CgBI); export it again as a standard PNG");
    if (!Object.hasOwn(bodies, type)) throw new PngError(`it needs the unknown chunk ${JSON.stringify(type)}`);
    bodies[type].push(body);
  }
  const { IHDR: [header], PLTE: [palette], tRNS: [transparency], IDAT: packed } = bodies;
  if (header?.length !== 13) throw new PngError("it has no valid header (IHDR)");

  const view = new DataView(header.buffer, header.byteOffset);
  const [depth, colorType, compression, filtering, interlacing] = header.subarray(8);
  const format = COLOR_TYPES[colorType];
  if (!format?.depths.includes(depth)) throw new PngError(`no PNG has colour type ${colorType} at ${depth} bits`);
  if (compression > 0 || filtering > 0 || interlacing > 1) {
    throw new PngError("it uses an unknown method of compression, filtering or interlacing");
  }
  if (colorType === INDEXED && !palette) throw new PngError("its palette (PLTE) is missing");
  if (packed.length === 0) throw new PngError("it holds no pixels (IDAT)");
  return {
    width: view.getUint32(0),
    height: view.getUint32(4),
    depth,
    channels: format.channels,
    interlaced: interlacing === 1,
    palette: colorType === INDEXED ? palette : undefined,
    transparency,
    packed,
  };
}
