// What eroded land looks like, as statistics.

import { assertEquals, assertGreater, assertLess } from "@std/assert";
import { generateTerrain, type Terrain } from "../../../noise/terrain/mod.ts";
import { correlation, drawMap, hill, inner, largest, mean, mountains, neighbors, sum } from "./maps.ts";

const SAMPLES = 193;
const ranges = [
  generateTerrain(mountains(), { resolution: SAMPLES }),
  generateTerrain(mountains(33, 17), { resolution: 250, seed: 1 }),
  generateTerrain(mountains(17, 33), { resolution: 250, seed: 2 }),
];

/** How far a sample stands above the mean of its neighbours, in cells. */
function convexity(terrain: Terrain, i: number, field = terrain.heights): number {
  return (field[i] - mean(neighbors(terrain, i).map((n) => field[n]))) / terrain.cellSize;
}

function bumpiness(terrain: Terrain, samples: number[], field = terrain.heights): number {
  return mean(samples.map((i) => Math.abs(convexity(terrain, i, field))));
}

/** Counts the channel heads: samples with a stream's flow, and no such neighbour above them. */
function countSprings(terrain: Terrain): number {
  const { heights, flow } = terrain, isStream = (i: number) => flow[i] * flow.length > 25;
  const isFed = (i: number) => neighbors(terrain, i).some((n) => isStream(n) && heights[n] > heights[i]);
  return inner(terrain).filter((i) => isStream(i) && !isFed(i)).length;
}

Deno.test("generateTerrain() cuts valleys that gather many streams into a few rivers", () => {
  const ramp = drawMap(9, 9, (_, z) => 1000 * (1 - z)), terrain = generateTerrain(ramp, { resolution: SAMPLES });
  // On the bare ramp, each sample of the foot would drain 1/193 of the map.
  const mouths = [...terrain.flow.subarray(-SAMPLES)].sort((a, b) => b - a).slice(0, 15);
  assertGreater(sum(mouths), 0.6);
  assertGreater(countSprings(terrain), 10 * mouths.length);

  const samples = inner(terrain),
    meanOver = (test: (cells: number) => boolean) =>
      mean(samples.filter((i) => test(terrain.flow[i] * SAMPLES ** 2)).map((i) => terrain.wear[i]));
  assertGreater(meanOver((cells) => cells > 200), 50);
  assertGreater(meanOver((cells) => cells > 200), 1.5 * meanOver((cells) => cells < 1.5));
});

Deno.test("generateTerrain() does not lock valleys to the grid's directions", () => {
  const cone = drawMap(33, 33, (x, z) => Math.max(0, 1000 - 2000 * Math.hypot(x - 0.5, z - 0.5)));
  const terrain = generateTerrain(cone, { resolution: 257 }), { wear } = terrain;
  // The eighth harmonic of the valley walls' directions is 1 if all face a multiple of 45°, and 0 if they face any way.
  let harmonic = 0, total = 0;
  for (const i of inner(terrain, (x, z) => Math.hypot(x - 0.5, z - 0.5) < 0.45)) {
    const dx = wear[i + 1] - wear[i - 1], dz = wear[i + 257] - wear[i - 257];
    harmonic += (dx * dx + dz * dz) * Math.cos(8 * Math.atan2(dz, dx));
    total += dx * dx + dz * dz;
  }
  assertLess(Math.abs(harmonic / total), 0.1);
});

Deno.test("generateTerrain() leaves no spike or pinhole steeper than the talus", () => {
  const mesa = drawMap(200, 200, (x, z) => Math.hypot(x - 0.5, z - 0.5) < 0.3 ? 500 : 0);
  for (const terrain of [...ranges, generateTerrain(mesa, { resolution: 257 })]) {
    for (const i of inner(terrain)) {
      const around = neighbors(terrain, i).map((n) => terrain.heights[n]), height = terrain.heights[i];
      assertLess(Math.max(height - Math.max(...around), Math.min(...around) - height), terrain.cellSize);
    }
  }
});

Deno.test("generateTerrain() wears away the terraces of a picture with few greys", () => {
  // A step every 8 samples: the mean height of each eighth column shows how much of it is left.
  const terrain = generateTerrain(drawMap(257, 65, (x) => 30 * Math.floor(32 * x)), { resolution: 257 });
  const risers = inner(terrain).filter((i) => i % 257 % 8 === 0), treads = risers.map((i) => i - 4);
  const riseOf = (samples: number[]) => mean(samples.map((i) => terrain.heights[i] - terrain.heights[i - 1]));
  assertLess(riseOf(risers) - riseOf(treads), 30 / 5);
});

Deno.test("generateTerrain() leaves neither a rim nor a ditch at the edges", () => {
  for (const terrain of ranges) {
    const { width, height, heights, base, cellSize } = terrain, last = width * height - 1;
    const changeAt = (i: number) => (heights[i] - base[i]) / cellSize;
    const largestStep = largest(inner(terrain).map((i) => Math.abs(changeAt(i) - changeAt(i + 1))));
    const sides = [[0, 1, width, width], [last, -1, width, -width], [0, width, height, 1], [last, -width, height, -1]];
    for (const [first, step, length, inward] of sides) {
      const lifts = Array.from({ length }, (_, n) => first + n * step).map((i) => changeAt(i) - changeAt(i + inward));
      assertLess(Math.abs(mean(lifts)), 0.2);
      assertLess(largest(lifts.map(Math.abs)), largestStep);
    }
  }
});

Deno.test("generateTerrain() follows the rough map at its own samples, and keeps the summit", () => {
  const rough = mountains(), { heights } = ranges[0];
  const atSamples = drawMap(33, 33, (x, z) => heights[Math.round(192 * z) * SAMPLES + Math.round(192 * x)]);
  assertGreater(correlation(atSamples.data, rough.data), 0.95);
  assertLess(Math.abs(largest(heights) / largest(rough.data) - 1), 0.1);
});

Deno.test("generateTerrain() spreads sediment at the foot of the mountains, on plains that stay calm", () => {
  const front = drawMap(33, 33, (x, z) => 1000 * hill(0, z, 0.55) + 30 * (1 - z) + 10 * x);
  const terrain = generateTerrain(front, { resolution: SAMPLES });
  const slopes = inner(terrain, (_, z) => z > 0.1 && z < 0.35), foot = inner(terrain, (_, z) => z > 0.5 && z < 0.65);
  const depositOn = (samples: number[]) => mean(samples.map((i) => terrain.deposit[i]));
  assertGreater(depositOn(foot), 10 * depositOn(slopes));
  assertLess(bumpiness(terrain, inner(terrain, (_, z) => z > 0.6)), bumpiness(terrain, slopes) / 10);
  assertLess(sum(terrain.deposit), sum(terrain.wear));
  assertLess(sum(generateTerrain(front, { resolution: SAMPLES, deposition: 0 }).deposit), sum(terrain.deposit) / 5);
});

Deno.test("generateTerrain() keeps a deep lake, and its bed free of streaks", () => {
  const basin = drawMap(33, 33, (x, z) => 400 + 900 * (1 - z) ** 2 - 700 * hill(x - 0.5, z - 0.65, 0.3));
  const terrain = generateTerrain(basin, { resolution: SAMPLES });
  const bed = inner(terrain, (x, z) => Math.hypot(x - 0.5, z - 0.66) < 0.1);
  assertEquals(bed.filter((i) => terrain.water[i] < 50), []);
  assertGreater(mean(bed.map((i) => terrain.deposit[i])), 20);
  assertLess(bumpiness(terrain, bed), bumpiness(terrain, bed, terrain.base));
});

Deno.test("generateTerrain() ends rivers at the sea, and cuts no valleys under it", () => {
  const terrain = generateTerrain(drawMap(9, 9, (x) => 1000 * x), { resolution: 129, seaLevel: 400 });
  const wearOn = (test: (x: number) => boolean) => mean(inner(terrain, test).map((i) => terrain.wear[i]));
  assertLess(wearOn((x) => x < 0.25), wearOn((x) => x > 0.5) / 100);
  assertGreater(wearOn((x) => x > 0.5), 10);
});
