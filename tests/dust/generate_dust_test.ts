import { assert, assertAlmostEquals, assertEquals, assertGreater, assertLess, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import {
  type Dust,
  generateDust,
  generateDustInto,
  generateDustPocket,
  getDustOpacity,
  pocketsAround,
} from "../../dust/mod.ts";

const ORIGIN = { x: 0, y: 0, z: 0 };
const LAYOUTS = ["pockets", "wrap"] as const;
const speckOf = ({ positions }: { positions: Float32Array }, i: number) => [...positions.subarray(3 * i, 3 * i + 3)];
const shownOf = ({ opacities }: Dust) => [...opacities.keys()].filter((i) => opacities[i] > 0);

Deno.test("pocketsAround() gives the grid points on both sides, below zero too", () => {
  const xsAt = (x: number) => [...new Set(pocketsAround({ x, y: 1, z: 1 }, 5).map((pocket) => pocket.x))];
  assertEquals([32, -32, 0, -0, -5, -1e-300, 1e12].map(xsAt), [
    [6, 7],
    [-7, -6],
    [0, 1],
    [0, 1],
    [-1, 0],
    [-1, 0],
    [2e11, 2e11 + 1],
  ]);
  assertEquals(new Set(pocketsAround({ x: 3, y: -3, z: 9 }, 5).map((pocket) => JSON.stringify(pocket))).size, 8);
});

Deno.test("generateDust() shows every speck within half a pocket, as a search of 64 pockets finds them", () => {
  const options = { seed: 2, pocketSize: 5, density: 200 }, camera = { x: -32, y: 4.9, z: 2.5 };
  const [corner] = pocketsAround(camera, 5), expected: number[] = [];
  for (let n = 0; n < 64; n++) {
    const pocket = { x: corner.x - 1 + (n & 3), y: corner.y - 1 + (n >> 2 & 3), z: corner.z - 1 + (n >> 4) };
    const specks = generateDustPocket(pocket, options);
    for (let i = 0; i < options.density; i++) {
      const [x, y, z] = speckOf(specks, i);
      const distance = Math.hypot(
        5 * pocket.x + x - camera.x,
        5 * pocket.y + y - camera.y,
        5 * pocket.z + z - camera.z,
      );
      if (distance < 2.5) expected.push(getDustOpacity(distance, 2.5));
    }
  }
  const dust = generateDust(camera, options), found = shownOf(dust).map((i) => dust.opacities[i]);
  assertEquals(found.length, expected.length);
  expected.sort((a, b) => a - b);
  found.sort((a, b) => a - b).forEach((opacity, i) => assertAlmostEquals(opacity, expected[i], 1e-6));
});

for (const layout of LAYOUTS) {
  Deno.test(`in the ${layout} layout, specks hold still and never pop, near the origin or 1e12 from it`, async () => {
    const options = { layout, pocketSize: 7.3, density: 100 };
    const part = fc.integer({ min: -3000, max: 3000 }).map((n) => n / 256);
    const start = fc.tuple(fc.constantFrom(0, 1e12, -1e12), part, part, part);
    const property = fc.property(start, fc.tuple(part, part, part), ([base, x, y, z], direction) => {
      // Steps of 1/128 m are exact at 1e12.
      const move = direction.map((n) => Math.round(n) / 128);
      let before = generateDust({ x: base + x, y, z: z - base }, options);
      for (let n = 1; n <= 30; n++) {
        const after = generateDust(
          { x: base + x + n * move[0], y: y + n * move[1], z: z - base + n * move[2] },
          options,
        );
        for (const i of new Set([...shownOf(before), ...shownOf(after)])) {
          // The fade's steepest slope is 1.54 over its radius.
          assertAlmostEquals(after.opacities[i], before.opacities[i], 1.54 / 3.65 * Math.hypot(...move) + 1e-6);
          if (after.opacities[i] === 0 || before.opacities[i] === 0) continue;
          if (layout === "wrap" && after.opacities[i] < 0.01) continue;
          speckOf(after, i).forEach((at, axis) => assertAlmostEquals(at + move[axis], speckOf(before, i)[axis], 1e-6));
          assertEquals(after.sizes[i], before.sizes[i]);
        }
        before = after;
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  Deno.test(`in the ${layout} layout, generateDustInto() fills and returns the same arrays`, () => {
    const out = generateDust(ORIGIN, { layout }), { positions } = out, camera = { x: 9, y: -99, z: 999 };
    assert(generateDustInto(out, { position: camera }, { layout }).positions === positions);
    assertEquals(out, generateDust(camera, { layout }));
  });
}

Deno.test("the share of specks in range is a ball's share of the pockets: 6.5%, or 52% when wrapped", () => {
  const [pockets, wrap] = LAYOUTS.map((layout) => generateDust({ x: 3, y: 17, z: -8 }, { layout, density: 20_000 }));
  assertAlmostEquals(shownOf(pockets).length / pockets.opacities.length, Math.PI / 48, 0.002);
  assertAlmostEquals(shownOf(wrap).length / wrap.opacities.length, Math.PI / 6, 0.012);
});

Deno.test("the wrap layout repeats every pocket", () => {
  const at = (x: number) => generateDust({ x, y: 1, z: 2 }, { layout: "wrap", pocketSize: 8 });
  assertEquals(at(3 - 8e9), at(3));
});

Deno.test("pockets do not repeat, mirror or follow their seed's neighbour", () => {
  const density = 2000, first = generateDustPocket({ x: 1, y: 2, z: 3 }, { density }).positions;
  const indices = [[-1, -2, -3], [2, 1, 3], [1, 2, 4], [1 + 2 ** 32, 2, 3], [1, 2, 3 - 2 ** 40]];
  const others = [
    ...indices.map(([x, y, z]) => generateDustPocket({ x, y, z }, { density })),
    ...[1, -1, 2 ** 32].map((seed) => generateDustPocket({ x: 1, y: 2, z: 3 }, { density, seed })),
  ];
  const dot = (a: Float32Array, b: Float32Array) => a.reduce((sum, value, i) => sum + value * b[i], 0);
  for (const { positions } of others) assertLess(Math.abs(dot(first, positions) / dot(first, first)), 0.05);
});

Deno.test("specks fill their pocket evenly", () => {
  const specks = generateDustPocket(ORIGIN, { density: 64_000, pocketSize: 4 }), counts = Array(64).fill(0);
  for (let i = 0; i < 64_000; i++) counts[speckOf(specks, i).reduce((bin, at) => 4 * bin + Math.floor(at + 2), 0)]++;
  // Chi-squared with 63 degrees of freedom passes 103 once in a thousand.
  assertLess(counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0), 103);
});

Deno.test("sizes span their range, and an end that is left out yields to the other", () => {
  const sizesOf = (options: object) => generateDustPocket(ORIGIN, options).sizes.sort();
  const sizes = sizesOf({ minSize: 1, maxSize: 2 });
  assertAlmostEquals(sizes[0], 1.005, 0.005);
  assertAlmostEquals(sizes.at(-1)!, 1.98, 0.02);
  assertEquals([...new Set([...sizesOf({ minSize: 4 }), ...sizesOf({ maxSize: 2 ** -10 })])], [4, 2 ** -10]);
});

Deno.test("a smaller fadeRadius hides what lies beyond it", () => {
  const dust = generateDust(ORIGIN, { fadeRadius: 10 });
  const farthest = Math.max(...shownOf(dust).map((i) => Math.hypot(...speckOf(dust, i))));
  assertLess(farthest, 10);
  assertGreater(farthest, 9.5);
});

Deno.test("generateDust() names what is wrong", () => {
  assertThrows(() => generateDust({ position: { ...ORIGIN, y: NaN } }), RangeError, "camera.position.y must be finite");
  assertThrows(() => generateDust(ORIGIN, { fadeRadius: 21 }), RangeError, "fadeRadius must be from 0 to 20");
  assertThrows(() => generateDust(ORIGIN, { layout: "box" as never }), RangeError, 'one of "pockets", "wrap"');
  assertThrows(() => generateDust(ORIGIN, { density: 1e9 }), RangeError, "density must be a whole number from 0");
  assertThrows(() => generateDust(ORIGIN, { minSize: 2, maxSize: 1 }), RangeError, "maxSize must be from 2");
  const out = generateDust(ORIGIN, { density: 2 });
  assertThrows(() => generateDustInto(out, ORIGIN, { density: 3 }), RangeError, "out.positions.length must be 72");
});
