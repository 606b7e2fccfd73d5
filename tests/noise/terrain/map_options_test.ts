// The options of generateTerrain() for painted and surveyed maps: mask, wrap, floor and noData.

import { assert, assertAlmostEquals, assertEquals, assertGreater, assertLess, assertThrows } from "@std/assert";
import { generateNoise } from "../../../noise/mod.ts";
import { buildTerrainMesh, generateTerrain, getTerrainHeight, getTerrainWeights } from "../../../noise/terrain/mod.ts";
import { correlation, drawMap, hill, largest, mean, mountains } from "./maps.ts";

const lowest = (values: Float32Array) => values.reduce((a, b) => Math.min(a, b));

Deno.test("A mask keeps a road at its painted height, and the land beside it meets it without a wall", () => {
  const rough = mountains(), options = { resolution: 129, size: 4000 };
  const mask = drawMap(129, 129, (x) => Math.abs(x - 0.375) < 0.01 ? 1 : 0);
  const painted = generateTerrain(rough, { ...options, strength: 0 }).heights, free = generateTerrain(rough, options);
  const { heights, wear, deposit, cellSize } = generateTerrain(rough, { ...options, mask });
  const road = [...heights.keys()].filter((i) => mask.data[i] === 1);
  for (const i of road) assertEquals([heights[i], wear[i], deposit[i]], [painted[i], 0, 0]);
  assertGreater(largest(road.map((i) => free.wear[i])), 50);
  assertLess(largest(road.map((i) => Math.abs(heights[i + 1] - painted[i + 1]))), cellSize / 2);
  assertGreater(mean(wear), 0.7 * mean(free.wear));
});

Deno.test("A mask of zeros changes nothing, and one of halves keeps about half of the erosion", () => {
  const withMask = (share?: number) =>
    generateTerrain(mountains(), {
      resolution: 65,
      mask: share === undefined ? undefined : drawMap(2, 2, () => share),
    });
  assertEquals(withMask(0), withMask());
  assertAlmostEquals(mean(withMask(0.5).wear) / mean(withMask().wear), 0.45, 0.1);
  assertThrows(() => withMask(255), RangeError, "mask.data[0] must be from 0 to 1, received 255");
});

Deno.test("A wrapped map repeats to the bit, with no crease at its joins", () => {
  const rough = generateNoise({ width: 32, height: 16, frequency: 1 / 16, octaves: 2, tile: true, seed: 2 });
  const terrain = generateTerrain(rough, { resolution: 257, size: 4096, heightScale: 400, seaLevel: -150, wrap: true });
  const { width, height, heights, base, wear, deposit, flow, water } = terrain, { normals } = buildTerrainMesh(terrain);
  assertEquals([width, height], [257, 129]);
  const axes = [0, 1, 2].map((axis) => heights.map((_, i) => normals[3 * i + axis]));
  for (
    const field of [heights, base, wear, deposit, flow, water, ...Object.values(getTerrainWeights(terrain)), ...axes]
  ) {
    assertEquals(field.slice(0, width), field.slice(-width));
    for (let z = 0; z < height; z++) assertEquals(field[z * width], field[z * width + 256]);
  }
  const at = (x: number, z: number) => getTerrainHeight(terrain, 16 * x - 2048, 16 * z - 1024);
  assertEquals(at(3.5 + 256, 7 - 3 * 128), at(3.5, 7));
  const crease = (x: number) =>
    mean(Array.from({ length: 128 }, (_, z) => Math.abs(at(x - 1, z) - 2 * at(x, z) + at(x + 1, z))));
  assertAlmostEquals(crease(0) / mean([-6, -4, -2, 2, 4, 6].map(crease)), 1, 0.3);
  // All the rain reaches the sea, so none is lost at an edge.
  const sea = [...heights.keys()].filter((i) => heights[i] < -150 && i % width < 256 && i < 128 * width);
  assertAlmostEquals(mean(sea.map((i) => flow[i])) * sea.length, 1, 1e-3);
});

Deno.test("A wrapped map may repeat its first row and column, and without a sea drains to its lowest point", () => {
  const rough = drawMap(9, 9, (x, z) => 500 * hill(x - 0.5, z - 0.5, 0.5) - 100 * hill(x - 0.2, z - 0.2, 0.2));
  const open = { width: 8, height: 8, data: Array.from(rough.data).filter((_, i) => i % 9 < 8 && i < 72) };
  const terrain = generateTerrain(rough, { resolution: 65, wrap: true });
  assertEquals(generateTerrain(open, { resolution: 65, wrap: true }), terrain);
  assertAlmostEquals(terrain.flow[terrain.heights.indexOf(lowest(terrain.heights))], 1, 1e-3);
});

Deno.test("Nothing on a volcano ends below the floor, and the floor makes no sea", () => {
  const volcano = drawMap(33, 33, (x, z) => 14.1 + 2500 * hill(x - 0.5, z - 0.6, 0.75)),
    options = { resolution: 129, size: 9000 };
  assertLess(lowest(generateTerrain(volcano, options).heights), 0);
  const { heights, base, wear, deposit, water } = generateTerrain(volcano, { ...options, floor: 14.1 });
  assert(lowest(heights) >= 14.1);
  assertGreater(largest(wear), 100);
  assertLess(mean(water.map(Math.sign)), 0.02);
  assertLess(largest(heights.map((y, i) => Math.abs(base[i] - wear[i] + deposit[i] - y))), 1e-3);
});

Deno.test("Ground that starts below the floor is neither lifted to it nor cut", () => {
  const options = { resolution: 65, size: 4000 },
    painted = generateTerrain(mountains(), { ...options, strength: 0 }).heights;
  const { heights } = generateTerrain(mountains(), { ...options, floor: 400 });
  assert(heights.every((y, i) => y >= Math.min(400, painted[i])));
  assertLess(lowest(heights), 50);
});

const survey = drawMap(65, 65, (x, z) => 500 + 600 * hill(x - 0.5, z - 0.5, 0.7));
const withVoids = (mark: number, isVoid: (i: number) => boolean) => (
  { ...survey, data: Float32Array.from(survey.data, (y, i) => isVoid(i) ? mark : y) }
);

Deno.test("A void is refused by name without noData, and filled from its neighbours with it", () => {
  const whole = generateTerrain(survey, { resolution: 65 });
  for (const noData of [-32768, -32767, -9999, 65535, NaN, -3.4028235e38]) {
    const rough = withVoids(noData, (i) => i === 1000);
    const { message } = assertThrows(() => generateTerrain(rough, { resolution: 65 }), RangeError, "rough.data[1000]");
    assert(message.includes(`noData: ${rough.data[1000]}`), message);
    const { heights, wear } = generateTerrain(rough, { resolution: 65, noData });
    assertGreater(correlation(heights, whole.heights), 0.995);
    assertAlmostEquals(mean(wear) / mean(whole.wear), 1, 0.05);
  }
});

Deno.test("A wide void is filled smoothly, within the known heights", () => {
  const rough = withVoids(-9999, (i) => i % 65 < 20 || Math.hypot(i % 65 - 45, i / 65 - 45) < 10);
  const { heights } = generateTerrain(rough, { resolution: 65, noData: -9999, strength: 0 });
  assert(lowest(heights) >= 500 && largest(heights) <= 1100);
  assertLess(largest(heights.map((y, i) => i % 65 < 64 ? Math.abs(y - heights[i + 1]) : 0)), 45);
  assertThrows(() => generateTerrain(withVoids(0, () => true), { noData: 0 }), RangeError, "every sample");
});

Deno.test("True heights that equal a usual mark are accepted", () => {
  const maps = [
    drawMap(20, 20, (x) => Math.round(-32768 + 65535 * x)),
    drawMap(3, 3, (x, z) => x === 0.5 && z === 0.5 ? 65535 : x),
  ];
  for (const rough of maps) {
    assertEquals(generateTerrain(rough, { resolution: 3, strength: 0 }).heights[0], rough.data[0]);
  }
  const pit = withVoids(-9999, (i) => i === 0);
  assertEquals(generateTerrain(pit, { resolution: 65, strength: 0, noData: NaN }).heights[0], -9999);
});
