import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertGreater,
  assertLess,
  assertNotEquals,
  assertThrows,
} from "@std/assert";
import { seedToKey } from "../../noise/_lattice/hash.ts";
import {
  cellular2,
  perlin2,
  perlin3,
  perlinGradient2,
  perlinGradient3,
  seamlessNoise2,
  simplex2,
  simplex3,
  simplex4,
  simplexGradient2,
  simplexGradient3,
  whiteNoise2,
  whiteNoise3,
} from "../../noise/mod.ts";
import { octaveAt } from "./oracle.ts";
import { correlation, SAMPLERS, scatter, statistics } from "./support.ts";

const COUNT = 10_000;
/** Four standard errors of a correlation, or of a mean in deviations, over that many independent samples. */
const CHANCE = 4 / Math.sqrt(COUNT);

for (const { name, type, dimensions, at } of SAMPLERS) {
  const points = scatter(COUNT, dimensions);
  const sample = (seed: number, move = (point: number[]) => point) => points.map((point) => at(move(point), seed));

  if (dimensions < 4) {
    Deno.test(`${name} follows its definition`, () => {
      for (const point of points.slice(0, 300)) {
        assertAlmostEquals(at(point, 5), octaveAt(type, seedToKey("test", 5), point), 1e-10);
      }
    });
  }

  Deno.test(`${name} is the same in quality below zero, at 1e11 and where cell numbers overflow`, () => {
    const home = statistics(sample(1, (point) => point.map(Math.abs)));
    const moves = [
      (point: number[]) => point.map((p) => -Math.abs(p)),
      ([x, ...rest]: number[]) => [x + 1e11, ...rest],
      (point: number[]) => point.map((p) => p - 1e11),
      (point: number[]) => point.map((p) => p + 2 ** 31),
    ];
    for (const move of moves) {
      const away = statistics(sample(1, move));
      assertAlmostEquals(away.mean, home.mean, 1.5 * CHANCE * home.deviation);
      assertAlmostEquals(away.deviation, home.deviation, CHANCE * home.deviation);
    }
    if (type !== "cellular") assertAlmostEquals(home.mean, 0, CHANCE * home.deviation);
  });

  Deno.test(`${name} does not correlate between seeds`, () => {
    const zero = sample(0);
    for (const seed of [1, -1, 256, 65536, -(2 ** 31), 2 ** 32, 2 ** 52]) {
      assertLess(correlation(zero, sample(seed)), CHANCE, `seed ${seed}`);
    }
    assertLess(correlation(sample(1), sample(2)), CHANCE);
  });

  Deno.test(`${name} does not correlate with its mirror images, or with itself moved or scaled`, () => {
    const moves: Record<string, (point: number[]) => number[]> = {
      "through the origin": (point) => point.map((p) => -p),
      "in x": ([x, ...rest]) => [-x, ...rest],
      "in y": ([x, y, ...rest]) => [x, -y, ...rest],
      "in the diagonal": ([x, y, ...rest]) => [y, x, ...rest],
      "by 3": ([x, ...rest]) => [x + 3, ...rest],
      "by 256": (point) => point.map((p) => p + 256),
      "by 65536": (point) => point.map((p) => p + 65536),
      "doubled": (point) => point.map((p) => 2 * p),
    };
    for (const seed of [0, 1]) {
      const plain = sample(seed);
      for (const how in moves) assertLess(correlation(plain, sample(seed, moves[how])), CHANCE, how);
    }
  });

  if (type !== "white") {
    Deno.test(`${name} has no jump between cells, near the origin or at 1e11`, () => {
      // A step of 0.006 would be a slope of 24 here, and the steepest true slope is under 8.
      const step = 1 / 4096, direction = [0.73, 0.51, 0.37, 0.26].slice(0, dimensions);
      for (const start of [-3, 1e11]) {
        let last = at(direction.map(() => start)), steepest = 0;
        for (let i = 1; i < 30_000; i++) {
          const value = at(direction.map((d) => start + d * i * step));
          steepest = Math.max(steepest, Math.abs(value - last) / step);
          last = value;
        }
        assertLess(steepest, type === "cellular" ? 1.1 : 9);
      }
    });
  }

  Deno.test(`${name} takes 0 as its default seed, and refuses a fractional one`, () => {
    assertEquals(at(points[0]), at(points[0], 0));
    assertNotEquals(at(points[0], 0), at(points[0], 1));
    assertThrows(() => at(points[0], 0.5), RangeError, "seed must be a whole number");
    assertThrows(() => at(points[0], "1" as never), TypeError, "seed must be a number");
  });

  Deno.test(`${name} names a coordinate that it cannot use, and stays in range at the limit`, () => {
    for (let axis = 0; axis < dimensions; axis++) {
      for (const bad of [NaN, -Infinity, 2e15]) {
        assertThrows(() => at(points[0].with(axis, bad)), RangeError, `noise: ${"xyzw"[axis]} must be from`);
      }
      assertThrows(() => at(points[0].with(axis, "1" as never)), TypeError, `${"xyzw"[axis]} must be a number`);
    }
    for (const point of scatter(500, dimensions, -1e15, 1e15)) assert(Math.abs(at(point)) <= 1);
  });

  Deno.test(`${name} keeps to its range and uses it`, () => {
    const { min, max } = statistics(
      scatter(60_000, dimensions).map((point) => at(point)),
    );
    assert(max <= 1 && max > 0.9, `largest ${max}`);
    assert(type === "cellular" ? min >= 0 && min < 0.05 : min >= -1 && min < -0.9, `smallest ${min}`);
  });
}

Deno.test("simplex4() has no jump where a bump of the wider, common radius would leave one", () => {
  // Across the face between two simplices, two skewed coordinates change places in rank.
  for (const [x, z, w] of scatter(5000, 3)) {
    assertAlmostEquals(simplex4(x - 1e-9, x, z, w), simplex4(x + 1e-9, x, z, w), 1e-7);
    assertAlmostEquals(simplex4(z, w, x - 1e-9, x), simplex4(z, w, x + 1e-9, x), 1e-7);
  }
});

Deno.test("white noise is uniform, and does not repeat where the first word of the hash does", () => {
  const counts = new Array(16).fill(0);
  for (let i = 0; i < 64_000; i++) counts[Math.floor(8 * (whiteNoise2(i % 256, i >> 8) + 1))]++;
  // The 99.9th percentile of χ² with 15 degrees of freedom.
  assertLess(counts.reduce((sum, count) => sum + (count - 4000) ** 2 / 4000, 0), 37.7);

  // 0x43c42e4d × PRIME_X − 0x1dde90c9 × PRIME_Y is 0.
  const points = scatter(COUNT, 3);
  const moved = points.map(([x, y, z]) => whiteNoise3(x + 0x43c42e4d, y - 0x1dde90c9, z));
  assertLess(correlation(points.map(([x, y, z]) => whiteNoise3(x, y, z)), moved), CHANCE);
});

Deno.test("seeds up to 1,000 apart give the same noise only over 3 million cells apart", () => {
  // A step along x adds this to the hash's first word, so its inverse modulo 2^32 turns a change of key into steps.
  const stepX = 0x1dde90c9;
  let inverse = stepX;
  for (let round = 0; round < 4; round++) inverse = Math.imul(inverse, 2 - Math.imul(stepX, inverse));
  for (let seed = 1; seed <= 1000; seed++) {
    const cells = Math.imul(seedToKey("test", seed) - seedToKey("test", 0), inverse);
    assertEquals(whiteNoise2(cells, 5), whiteNoise2(0, 5, seed));
    assertGreater(Math.abs(cells), 3e6);
  }
});

Deno.test("cellular2() has the distances of one point in each unit square", () => {
  // Discs of radius r around the points cover πr² of the plane, less a little overlap.
  const share = scatter(50_000, 2).filter(([x, y]) => cellular2(x, y) < 0.1).length / 50_000;
  assertAlmostEquals(share, Math.PI * 0.01, 0.003);
});

Deno.test("simplex noise is as steep in one direction as in another", () => {
  const slopes = scatter(COUNT, 3).map(([x, y, z]) => [simplexGradient2(x, y), simplexGradient3(x, y, z)]);
  for (const which of [0, 1]) {
    const spreads = [0, 15, 45, 90, 135].map((degrees) => {
      const cos = Math.cos(degrees * Math.PI / 180), sin = Math.sin(degrees * Math.PI / 180);
      return statistics(slopes.map((pair) => cos * pair[which].dx + sin * pair[which].dy)).deviation;
    });
    assertLess(Math.max(...spreads) / Math.min(...spreads), 1.04);
  }
});

const GRADIENTS = [
  [2, perlinGradient2, perlin2],
  [3, perlinGradient3, perlin3],
  [2, simplexGradient2, simplex2],
  [3, simplexGradient3, simplex3],
] as [number, (...args: number[]) => object, (...args: number[]) => number][];

for (const [dimensions, gradient, noise] of GRADIENTS) {
  Deno.test(`${gradient.name}() gives ${noise.name}() and its central differences`, () => {
    for (const point of [...scatter(2000, dimensions), new Array(dimensions).fill(0)]) {
      const [value, ...slopes] = Object.values(gradient(...point, 9));
      assertAlmostEquals(value, noise(...point, 9), 1e-12);
      assertEquals(slopes.length, dimensions);
      slopes.forEach((slope, axis) => {
        const [before, after] = [-1e-5, 1e-5].map((h) => noise(...point.with(axis, point[axis] + h), 9));
        assertAlmostEquals(slope, (after - before) / 2e-5, 1e-6);
      });
    }
  });
}

Deno.test("seamlessNoise2() repeats at any size, with no step at the edge", () => {
  const options = { width: 5.3, height: 2.25, seed: 4 };
  for (const [x, y] of scatter(500, 2)) {
    assertAlmostEquals(seamlessNoise2(x, y, options), seamlessNoise2(x - 5.3, y + 3 * 2.25, options), 1e-10);
    assertAlmostEquals(seamlessNoise2(1e-8, y, options), seamlessNoise2(5.3 - 1e-8, y, options), 1e-6);
    assertAlmostEquals(seamlessNoise2(x, y), seamlessNoise2(x + 4, y - 4), 1e-10);
  }
  assertGreater(statistics(scatter(500, 2).map(([x, y]) => seamlessNoise2(x, y, options))).deviation, 0.2);
});

Deno.test("seamlessNoise2() is simplex4() on circles whose circumferences are the sizes", () => {
  const options = { width: 2 * Math.PI, height: 4 * Math.PI, seed: 3 };
  const expected = simplex4(Math.cos(1), Math.sin(1), 2 * Math.cos(2.5), 2 * Math.sin(2.5), 3);
  assertAlmostEquals(seamlessNoise2(1, 5, options), expected, 1e-12);
  assertThrows(() => seamlessNoise2(0, 0, { height: 0 }), RangeError, "Cannot sample seamless noise: height");
  assertThrows(() => seamlessNoise2(0, 0, { seed: 0.5 }), RangeError, "Cannot sample seamless noise: seed");
});
