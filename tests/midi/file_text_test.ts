import { assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { decodeMidiFile, encodeMidiFile } from "../../midi/mod.ts";
import { END, fileOf } from "./_files.ts";
import { hex, SEEDED } from "./_support.ts";

function byTextDecoder(bytes: number[]) {
  try {
    return { text: new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(Uint8Array.from(bytes)) };
  } catch {
    return { text: String.fromCharCode(...bytes), encoding: "latin1" };
  }
}

Deno.test("a file's text is UTF-8 exactly where TextDecoder says so, and is written back byte for byte", async () => {
  // The bytes at which overlong forms, surrogates and the end of Unicode begin and end.
  const first = fc.constantFrom(0, 0x7f, 0x80, 0xc1, 0xc2, 0xdf, 0xe0, 0xed, 0xef, 0xf0, 0xf4, 0xf5, 0xf8, 0xff);
  const later = fc.constantFrom(0x7f, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbb, 0xbd, 0xbf, 0xc0);
  const nearMisses = fc.tuple(first, fc.array(later, { maxLength: 3 })).map((parts) => parts.flat());
  const valid = fc.string({ unit: "binary" }).map((text) => [...new TextEncoder().encode(text)]);
  await fc.assert(
    fc.property(fc.oneof({ weight: 4, arbitrary: nearMisses }, { weight: 1, arbitrary: valid }), (text) => {
      const bytes = fileOf(0, `00 FF 05 ${[text.length, ...text].map(hex).join(" ")} ${END}`);
      const file = decodeMidiFile(bytes);
      assertEquals<unknown>(file.tracks[0][0], { tick: 0, type: "lyric", ...byTextDecoder(text) });
      assertEquals([...encodeMidiFile(file)], bytes);
    }),
    { ...SEEDED, numRuns: 3000 },
  );
});
