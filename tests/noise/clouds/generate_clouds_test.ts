import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertGreater,
  assertLess,
  assertLessOrEqual,
  assertStrictEquals,
  assertThrows,
} from "@std/assert";
import * as fc from "fast-check";
import { type CloudOptions, generateClouds, generateCloudsInto } from "../../../noise/clouds/mod.ts";
import {
  at,
  brightness,
  channel,
  correlation,
  coverOf,
  differences,
  largest,
  LIT_TYPES,
  mean,
  type Plane,
  roll,
  roughness,
  shrink,
  tabulate,
  TYPES,
} from "./pixels.ts";

function look(options: CloudOptions): Plane {
  return brightness(generateClouds({ width: 128, ...options }));
}

/** The mean green of the pixels that are mostly cloud. */
function lightOf(options: CloudOptions): number {
  const texture = generateClouds({ width: 128, ...options }), alphas = channel(texture, 3).values;
  return mean(channel(texture, 1).values.filter((_, i) => alphas[i] > 127));
}

Deno.test("generateClouds() makes 512 × 512 cumulus by default, ready for ImageData", () => {
  const { width, height, data } = generateClouds();
  assertEquals([width, height, new ImageData(data, width).height], [512, 512, 512]);
  assertEquals(data, generateClouds({ type: "cumulus", seed: 0, width: 512, height: 512 }).data);
  assertEquals(generateClouds({ width: 20 }).height, 20);
});

for (const type of TYPES) {
  Deno.test(`${type} has no seam at sizes that are odd and not square`, () => {
    // The step across an edge, over the steps just beside it, is near 1 without a seam and several times that with one.
    const seam = [0, 0], beside = [0, 0];
    for (let seed = 0; seed < 4; seed++) {
      const plane = look({ type, seed, width: 203, height: 149, scale: 3, cover: 0.8 });
      const across = (x: number) =>
        mean(tabulate(1, 149, (_, y) => Math.abs(at(plane, x, y) - at(plane, x - 1, y))).values);
      const down = (y: number) => mean(tabulate(203, 1, (x) => Math.abs(at(plane, x, y) - at(plane, x, y - 1))).values);
      [across, down].forEach((step, axis) => {
        seam[axis] += step(0);
        beside[axis] += (step(-1) + step(1)) / 2;
      });
    }
    for (const axis of [0, 1]) assertLess(seam[axis] / beside[axis], 1.25);
  });

  Deno.test(`${type} scrolls right and up by the wind, in textures a second`, () => {
    const still = { type, width: 90, height: 70, evolution: 0 };
    const moved = look({ ...still, time: 4, wind: { x: 0.05, y: 0.075 } });
    assertLessOrEqual(largest(differences(moved, roll(look(still), 18, -21))), 2);
  });

  Deno.test(`${type} has the cover asked for, to within 1% of the pixels`, () => {
    for (const [seed, cover] of [0.03, 0.25, 0.5, 0.8, 0.97, 0.995].entries()) {
      assertAlmostEquals(coverOf(generateClouds({ type, seed, cover, width: 240, height: 170, time: 9 })), cover, 0.01);
    }
    assertEquals(coverOf(generateClouds({ type, cover: 0, width: 200 })), 0);
    assertEquals(coverOf(generateClouds({ type, cover: 1, width: 200 })), 1);
  });

  Deno.test(`${type} changes smoothly with time, into a new sky`, () => {
    for (const start of [0, -50, 1.8e9]) {
      const [now, nextFrame, later] = [0, 1 / 60, 100].map((seconds) =>
        look({ type, width: 96, scale: 8, time: start + seconds, evolution: 1, wind: { x: 0, y: 0 } })
      );
      assertGreater(correlation(now, nextFrame), 0.999);
      assertLess(correlation(now, later), 0.4);
    }
  });

  Deno.test(`${type} has another layout for each seed`, () => {
    const [first, ...others] = [0, 1, -1, 2 ** 32].map((seed) => look({ type, seed, width: 96, scale: 10 }));
    for (const other of others) assertLess(Math.abs(correlation(first, other)), 0.25);
  });
}

for (const type of LIT_TYPES) {
  Deno.test(`${type} is the same sky at four times the resolution`, () => {
    const small = look({ type, width: 192, height: 108 }), large = shrink(look({ type, width: 768, height: 432 }), 4);
    assertGreater(correlation(small, large), 0.96);
    assertAlmostEquals(mean(small.values), mean(large.values), 4);
  });

  Deno.test(`${type} is brighter on the side toward the sun`, () => {
    for (const [x, y] of [[1, 0], [0, 1]]) {
      const [toward, away] = [1, -1].map((side) =>
        generateClouds({ type, width: 160, cover: 0.5, sun: { x: side * x, y: side * y, z: 0 } })
      );
      const alphas = channel(toward, 3), lit = channel(toward, 1), unlit = channel(away, 1);
      const facing = tabulate(160, 160, (i, j) => at(alphas, i - 2 * x, j + 2 * y) - at(alphas, i + 2 * x, j - 2 * y));
      assertGreater(correlation(facing, tabulate(160, 160, (i, j) => at(lit, i, j) - at(unlit, i, j))), 0.25);
      assertEquals(coverOf(toward), coverOf(away));
    }
  });
}

Deno.test("a sun behind the clouds leaves them darker than one behind the viewer", () => {
  assertLess(lightOf({ sun: { x: 0, y: 0, z: -1 } }), lightOf({ sun: { x: 0, y: 0, z: 1 } }) - 20);
});

Deno.test("the sun's direction may have any length", () => {
  assertEquals(look({ sun: { x: 1, y: 2, z: 0 } }), look({ sun: { x: 4e200, y: 8e200, z: 0 } }));
});

Deno.test("each type has its character", () => {
  const alphas = (type: CloudOptions["type"]) => channel(generateClouds({ type, width: 256 }), 3);
  const solidShare = (type: CloudOptions["type"]) => mean(alphas(type).values.map((alpha) => +(alpha > 240)));
  assertGreater(solidShare("storm"), 0.99);
  assertLess(lightOf({ type: "storm" }), 100);
  assertGreater(solidShare("cumulus"), 0.15);
  assertGreater(lightOf({ type: "cumulus" }), 200);
  assertEquals(solidShare("cirrus"), 0);

  const cirrus = alphas("cirrus"), stratus = look({ type: "stratus" });
  assertGreater(roughness(cirrus, 2, 3), 1.5 * roughness(cirrus, 3, -2), "cirrus is combed up to the right");
  assertGreater(roughness(stratus, 0, 3), 1.5 * roughness(stratus, 3, 0), "stratus lies in level bands");
  assertGreater(roughness(alphas("altocumulus"), 3, 0), 2 * roughness(alphas("cumulus"), 3, 0));
});

Deno.test("clouds keep their shape in a wide texture and in a tall one", () => {
  const [wide, tall] = [[512, 128], [128, 512]].map(([width, height]) => look({ width, height, scale: 12 }));
  assertAlmostEquals(roughness(wide, 2, 0) / roughness(tall, 2, 0), 1, 0.15);
  assertAlmostEquals(roughness(wide, 0, 2) / roughness(tall, 0, 2), 1, 0.15);
});

Deno.test("twice the scale gives clouds of half the size", () => {
  const ratio = roughness(look({ width: 256, scale: 16 }), 2, 2) / roughness(look({ width: 256, scale: 8 }), 4, 4);
  assertAlmostEquals(ratio, 1, 0.15);
});

Deno.test("every pixel's colour, clear ones too, lies between shadeColor and color", () => {
  const options = { width: 128, color: { r: 1, g: 0, b: 0.4 }, shadeColor: { r: 0.2, g: 1, b: 0.4 } };
  const texture = generateClouds(options), reds = channel(texture, 0).values;
  assert(reds.every((red) => red >= 51));
  assert(reds.some((red) => red > 240) && reds.some((red) => red < 150));
  assert(channel(texture, 2).values.every((blue) => blue === 102));
  assertEquals(channel(texture, 3), channel(generateClouds({ width: 128 }), 3));
});

Deno.test("more cover grows the same clouds", () => {
  const steps = [0.2, 0.5, 0.9, 0.995, 1].map((cover) => channel(generateClouds({ width: 96, cover }), 3).values);
  steps.slice(1).forEach((alphas, n) => assert(alphas.every((alpha, i) => alpha > 0 || steps[n][i] === 0)));
});

Deno.test("options that have been through JSON give the same sky", () => {
  const options = { width: 40, seed: -3, time: 1 / 3, wind: { x: 0.1, y: -0 }, sun: { x: -0, y: 1, z: 0 } };
  assertEquals(generateClouds(JSON.parse(JSON.stringify(options))), generateClouds(options));
});

Deno.test("cover holds at the largest and smallest scales, and in the longest strips", () => {
  const shapes = [{ scale: 1 }, { scale: 20 }, { width: 16384, height: 2 }, { width: 1, height: 16384 }];
  for (const shape of shapes) {
    assertAlmostEquals(coverOf(generateClouds({ width: 256, cover: 0.4, ...shape })), 0.4, 0.03);
  }
});

Deno.test("generateCloudsInto() fills every byte, whatever the buffer and the kernel held before", async () => {
  const side = fc.integer({ min: 1, max: 40 }), part = fc.integer({ min: -3, max: 3 });
  const sun = fc.record({ x: part, y: part, z: fc.constantFrom(-1, 1) });
  const skies = fc.record({ type: fc.constantFrom(...TYPES), width: side, height: side, seed: fc.integer(), sun });
  await fc.assert(
    fc.property(skies, skies, (options, other) => {
      const expected = generateClouds({ ...options, scale: 1 }).data;
      generateClouds(other);
      const buffer = new Uint8Array(expected.length + 2).fill(77), out = buffer.subarray(1, -1);
      assertStrictEquals(generateCloudsInto(out, { ...options, scale: 1 }), out);
      assertEquals([...buffer], [77, ...expected, 77]);
    }),
    { seed: 3, numRuns: 40 },
  );
});

Deno.test("generateCloudsInto() refuses a wrong buffer or option, and leaves the buffer alone", () => {
  const out = new Uint8ClampedArray(16).fill(9);
  assertThrows(() => generateCloudsInto(out, { width: 3 }), RangeError, "out.length must be 4 × width × height, 36");
  assertThrows(() => generateCloudsInto(out, { width: 2, cover: 2 }), RangeError, "cover");
  assertThrows(() => generateCloudsInto(new Float32Array(16) as never, { width: 2 }), TypeError, "Float32Array(16)");
  assertEquals(out, new Uint8ClampedArray(16).fill(9));
});

Deno.test("generateClouds() names the option that is wrong", () => {
  const mistakes: [unknown, ErrorConstructor, string][] = [
    [null, TypeError, "options must be an object"],
    [{ type: "nimbus" }, RangeError, 'one of "cumulus", "stratus", "cirrus", "altocumulus", "storm", "classic"'],
    [{ width: 0 }, RangeError, "width must be a whole number from 1 to 16384, received 0"],
    [{ height: 2.5 }, RangeError, "height must be a whole number"],
    [{ width: 8192, height: 8193 }, RangeError, "width × height must be at most 67108864"],
    [{ seed: 0.5 }, RangeError, "seed must be a whole number"],
    [{ cover: 40 }, RangeError, "cover must be from 0 to 1"],
    [{ scale: 21 }, RangeError, "scale must be from 1 to 20"],
    [{ color: "white" }, TypeError, "color must be an object { r, g, b }"],
    [{ shadeColor: { r: 255, g: 0, b: 0 } }, RangeError, "shadeColor.r must be from 0 to 1"],
    [{ sun: { x: 0, y: 0, z: 0 } }, RangeError, "the length of sun must be positive"],
    [{ time: NaN }, RangeError, "time must be"],
    [{ evolution: -1 }, RangeError, "evolution must be"],
    [{ wind: 0.1 }, TypeError, "wind must be an object"],
    [{ wind: { x: 1 } }, TypeError, "wind.y must be a number"],
    [{ type: "classic", octaves: 0 }, RangeError, "octaves must be"],
    [{ type: "classic", persistence: -1 }, RangeError, "persistence must be"],
  ];
  for (const [options, type, words] of mistakes) {
    assertThrows(() => generateClouds(options as CloudOptions), type, words);
  }
});
