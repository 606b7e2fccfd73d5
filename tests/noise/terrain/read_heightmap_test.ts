// png_forms.json holds an 11 × 9 picture as ImageMagick 6 writes it in each form of PNG, and the heights, out of
// 65,535, that follow from the pixels as ImageMagick reads them back.

import { assertAlmostEquals, assertEquals, assertRejects } from "@std/assert";
import { crc32, encodePng, PNG_SIGNATURE } from "../../../examples/draw/png.ts";
import { readHeightmap } from "../../../examples/scenes/terrain/read_heightmap.ts";
import FORMS from "./png_forms.json" with { type: "json" };

type Bytes = Iterable<number>;

const ascii = (text: string) => Array.from(text, (letter) => letter.charCodeAt(0));
const word = (value: number) => [24, 16, 8, 0].map((shift) => value >>> shift & 255);
const read = (bytes: Bytes) => readHeightmap({ name: "map.png", bytes: Uint8Array.from(bytes) });
const refuses = (bytes: Bytes, cause: string) =>
  assertRejects(() => read(bytes), RangeError, `Cannot read "map.png": ${cause}`);

function chunk(type: string, body: number[]): number[] {
  const content = [...ascii(type), ...body];
  return [...word(body.length), ...content, ...word(crc32(Uint8Array.from(content)))];
}

function header({ width = 2, height = 2, depth = 8, colorType = 0, interlacing = 0 } = {}): number[] {
  return chunk("IHDR", [...word(width), ...word(height), depth, colorType, 0, 0, interlacing]);
}

function png(...chunks: number[][]): number[] {
  return [...PNG_SIGNATURE, ...chunks.flat(), ...chunk("IEND", [])];
}

async function deflate(rows: number[]): Promise<number[]> {
  const stream = new Blob([Uint8Array.from(rows)]).stream().pipeThrough(new CompressionStream("deflate"));
  return [...await new Response(stream).bytes()];
}

const PACKED = await deflate([0, 0, 51, 0, 102, 255]), PIXELS = chunk("IDAT", PACKED);
const HEIGHTS = Float32Array.of(0, 0.2, 0.4, 1);

for (const [form, { plain, interlaced, heights }] of Object.entries(FORMS)) {
  Deno.test(`readHeightmap() reads ${form}, plain and interlaced`, async () => {
    const map = await read(ascii(atob(plain)));
    assertEquals([map.width, map.height], [11, 9]);
    heights.split(" ").forEach((height, i) =>
      assertAlmostEquals(65535 * map.data[i] * map.alpha[i], Number(height), 0.51)
    );
    assertEquals(await read(ascii(atob(interlaced))), map);
  });
}

Deno.test("readHeightmap() gets back every 16-bit value that encodePng() wrote", async () => {
  const data = new Uint16Array(65536).map((_, i) => i * 40503);
  const map = await read(await encodePng({ width: 512, height: 128, data }));
  assertEquals(Uint16Array.from(map.data, (height) => Math.round(65535 * height)), data);
});

Deno.test("readHeightmap() undoes each of the five filters", async () => {
  const secondRows = [[0, 102, 255], [1, 102, 153], [2, 102, 204], [3, 102, 179], [4, 102, 153]];
  for (const row of secondRows) {
    assertEquals((await read(png(header(), chunk("IDAT", await deflate([0, 0, 51, ...row]))))).data, HEIGHTS);
  }
});

Deno.test("readHeightmap() reads an interlaced picture too small for some passes", async () => {
  const pixels = chunk("IDAT", await deflate([0, 0, 0, 51, 0, 102, 255]));
  assertEquals((await read(png(header({ interlacing: 1 }), pixels))).data, HEIGHTS);
});

Deno.test("readHeightmap() passes over what does not bear on the pixels", async () => {
  const files = [
    png(header(), ...PACKED.map((byte) => chunk("IDAT", [byte])), chunk("IDAT", [])),
    png(header(), chunk("gAMA", word(100000)), chunk("tEXt", [1, 2, 3]).with(-1, 0), PIXELS),
    png(header(), chunk("PLTE", [9, 9, 9]), PIXELS),
    png(header(), chunk("IDAT", await deflate([0, 0, 51, 0, 102, 255, ...Array(100_000).fill(0)]))),
    [...png(header(), PIXELS), ...ascii("trailing bytes")],
  ];
  for (const file of files) assertEquals((await read(file)).data, HEIGHTS);
});

Deno.test("readHeightmap() says what a file is, when it is no PNG", async () => {
  await refuses([], "the file is empty");
  await refuses([0xff, 0xd8, 0xff, 0xe0], "it is a JPEG, not a PNG");
  await refuses(ascii("GIF89a"), "it is a GIF");
  await refuses(ascii("RIFF\n\0\0\0WEBPVP8 "), "it is a WebP");
  await refuses(ascii("MM\0*"), "it is a TIFF");
  await refuses(ascii("\n<!doctype html>"), "it is a web page");
  await refuses(ascii("0,1,2\n3,4,5"), "it is not a PNG file");
  await refuses(png(header(), PIXELS).filter((byte) => byte !== 13), "its signature is damaged");
});

Deno.test("readHeightmap() refuses a file that is cut short or changed at any byte", async () => {
  const file = png(header(), PIXELS);
  for (let length = 1; length < file.length; length++) {
    await refuses(file.slice(0, length), `the file is cut short, after ${length} bytes`);
  }
  // The end marker's checksum guards nothing.
  for (let i = 0; i < file.length - 4; i++) await refuses(file.with(i, file[i] ^ 0x10), "");
  await refuses(file.with(44, file[44] ^ 1), "the file is damaged: the chunk at byte 33 fails its checksum");
});

Deno.test("readHeightmap() names the fault in a malformed PNG", async () => {
  await refuses(png(PIXELS), "it has no valid header");
  await refuses(png(header()), "it holds no pixels");
  await refuses(png(chunk("CgBI", []), header(), PIXELS), "it was repacked for iOS");
  await refuses(png(header(), chunk("ABCD", []), PIXELS), 'it needs the unknown chunk "ABCD"');
  await refuses(png(header({ colorType: 2, depth: 4 }), PIXELS), "no PNG has colour type 2 at 4 bits");
  await refuses(png(header({ interlacing: 2 }), PIXELS), "it uses an unknown method");
  await refuses(png(header({ colorType: 3 }), PIXELS), "its palette (PLTE) is missing");
  await refuses(png(header({ colorType: 3 }), chunk("PLTE", [0, 0, 0]), PIXELS), "a pixel uses colour 51");
  await refuses(png(header({ width: 1 }), PIXELS), "it is 1 × 2 pixels, and each side must be from 2 to 8193");
  await refuses(png(header({ width: 2e9, height: 2e9 }), PIXELS), "it is 2000000000 × 2000000000 pixels");
  await refuses(png(header({ height: 3 }), PIXELS), "its pixels end early, after 6 of 9 bytes");
  await refuses(png(header(), chunk("IDAT", [1, 2, 3, 4])), "its compressed pixels are damaged");
  await refuses(png(header(), chunk("IDAT", await deflate([5, 0, 0, 0, 0, 0]))), "a row has the unknown filter 5");
});
