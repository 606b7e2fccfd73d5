// Writes PNG files with exact values. A canvas would premultiply the alpha, and has no 16-bit channels.

interface Picture {
  readonly width: number;
  readonly height: number;
  /** Four bytes a pixel for RGBA, or one 16-bit value a pixel for grey. */
  readonly data: Uint8ClampedArray | Uint16Array;
}

export const PNG_SIGNATURE: readonly number[] = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const GREY = 0, RGBA = 6;
/** The row filter that stores each byte's difference from the one above. */
const FILTER_UP = 2;

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ crc >>> 1 : crc >>> 1;
  return crc;
});

export function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (let i = 0; i < bytes.length; i++) crc = CRC_TABLE[(crc ^ bytes[i]) & 255] ^ crc >>> 8;
  return ~crc >>> 0;
}

function chunk(type: string, body: Uint8Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(12 + body.length), view = new DataView(bytes.buffer);
  view.setUint32(0, body.length);
  bytes.set(new TextEncoder().encode(type), 4);
  bytes.set(body, 8);
  view.setUint32(8 + body.length, crc32(bytes.subarray(4, -4)));
  return bytes;
}

export async function encodePng({ width, height, data }: Picture): Promise<Uint8Array<ArrayBuffer>> {
  const isGrey = data instanceof Uint16Array;
  const rowBytes = width * (isGrey ? 2 : 4);
  const byteAt = (i: number): number => i < 0 ? 0 : isGrey ? data[i >> 1] >> (i & 1 ? 0 : 8) : data[i];
  const rows = new Uint8Array((1 + rowBytes) * height);
  for (let y = 0, from = 0, to = 0; y < height; y++) {
    rows[to++] = FILTER_UP;
    for (let x = 0; x < rowBytes; x++, from++) rows[to++] = byteAt(from) - byteAt(from - rowBytes);
  }
  const packed = await new Response(new Blob([rows]).stream().pipeThrough(new CompressionStream("deflate"))).bytes();

  const header = new Uint8Array(13), view = new DataView(header.buffer);
  view.setUint32(0, width);
  view.setUint32(4, height);
  header.set(isGrey ? [16, GREY] : [8, RGBA], 8);
  const chunks = [chunk("IHDR", header), chunk("IDAT", packed), chunk("IEND", new Uint8Array())];
  return await new Blob([Uint8Array.from(PNG_SIGNATURE), ...chunks]).bytes();
}
