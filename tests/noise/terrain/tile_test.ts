import { assert, assertEquals, assertGreater, assertLess, assertNotEquals, assertThrows } from "@std/assert";
import { sampleNoise } from "../../../noise/mod.ts";
import { emptyCache, recall } from "../../../noise/terrain/_world/cache.ts";
import {
  buildTerrainMesh,
  generateTerrainTile,
  getTerrainHeight,
  getTerrainNormal,
} from "../../../noise/terrain/mod.ts";
import { getTerrainWeights, type TerrainTile } from "../../../noise/terrain/mod.ts";
import { correlation, drawMap, hill, largest, mean } from "./maps.ts";
import { findLeaks, measureHollows, stitch } from "./tiles.ts";

/** Mountains, a plain, rivers and the shore of a lake. */
const HOME = { seed: 1, column: -12, row: -4 };

/** Everything that is shown or asked at the samples of one edge. */
function readEdge(tile: TerrainTile, first: number, step: number) {
  const { width, cellSize, center } = tile,
    { normals } = buildTerrainMesh(tile),
    { heights, base, wear, deposit, flow, water } = tile;
  const fields = [heights, base, wear, deposit, flow, water, ...Object.values(getTerrainWeights(tile))];
  return Array.from({ length: width }, (_, n) => {
    const i = first + n * step, along = Math.min(0.3, width - 1 - n);
    const x = center.x + (i % width + (step === 1 ? along : 0) - (width - 1) / 2) * cellSize;
    const z = center.z + (Math.floor(i / width) + (step === 1 ? 0 : along) - (width - 1) / 2) * cellSize;
    const between = [getTerrainHeight(tile, x, z), getTerrainNormal(tile, x, z)];
    return [...fields.map((field) => field[i]), ...normals.subarray(3 * i, 3 * i + 3), ...between];
  });
}

Deno.test("A tile has 129 samples a side, and knows its place", () => {
  const { width, height, cellSize, center, column, row, level, heights, base, wear, deposit } = generateTerrainTile(
    HOME,
  );
  assertEquals([width, height, cellSize, column, row, level], [129, 129, 8, -12, -4, 0]);
  assertEquals(center, { x: -11.5 * 1024, y: 0, z: -3.5 * 1024 });
  assertLess(largest(heights.map((y, i) => Math.abs(base[i] - wear[i] + deposit[i] - y))), 1e-3);
  assert(wear.every((depth, i) => depth >= 0 && deposit[i] >= 0));
});

Deno.test("Neighbouring tiles share their edges to the bit, near the origin and millions of tiles away", () => {
  for (const first of [HOME, { seed: 2, resolution: 25, size: 3072, column: -7_654_321, row: 5_000_000 }]) {
    const [northWest, northEast, southWest] = stitch(first, 2).tiles, { width } = northWest;
    assertEquals(readEdge(northWest, width - 1, width), readEdge(northEast, 0, width));
    assertEquals(readEdge(northWest, (width - 1) * width, 1), readEdge(southWest, 0, 1));
  }
});

Deno.test("The ground is no more creased along the edges of tiles and blocks than elsewhere", () => {
  const { heights, side } = stitch(HOME, 4), creases = new Float64Array(64);
  for (let z = 1; z < side - 1; z++) {
    for (let x = 1, i = z * side + 1; x < side - 1; x++, i++) {
      creases[x % 64] += Math.abs(heights[i - 1] - 2 * heights[i] + heights[i + 1]);
      creases[z % 64] += Math.abs(heights[i - side] - 2 * heights[i] + heights[i + side]);
    }
  }
  for (const crease of creases) assertLess(Math.abs(crease / mean(creases) - 1), 0.15);
});

Deno.test("A block of 4 × 4 tiles drains, and its lake is level and held in", () => {
  const block = stitch(HOME, 4);
  assertGreater(block.tiles.filter(({ water }) => largest(water) > 0).length, 3);
  assertLess(measureHollows(block, 1), 0.001);
  assertLess(measureHollows(block, 1, false), 0.01);
  assertEquals(findLeaks(block), []);
});

Deno.test("A tile does not depend on what was made before it, or on what callers do to earlier results", () => {
  const world = { seed: 5, resolution: 9 }, places = [[0, 0, 0], [9, -1, 0], [-1, 0, 2], [1, 0, 1]];
  const make = ([column, row, level]: number[]) => generateTerrainTile({ ...world, column, row, level });
  const tiles = places.map(make), expected = structuredClone(tiles);
  for (const tile of tiles) {
    for (const field of [...Object.values(tile), ...Object.values(tile.surroundings)]) field.fill?.(7);
  }
  assertEquals(places.map(make), expected);
  emptyCache();
  assertEquals(places.toReversed().map(make).toReversed(), expected);
  assertEquals(make([-0, -0, -0]), expected[0]);
});

Deno.test("Each option makes another world, and so does painting on a map between calls", () => {
  const rough = { width: 3, height: 3, data: [0, 0, 0, 0, 900, 0, 0, 0, 0] };
  const first = { rough, roughSize: 4000, resolution: 17, column: 0, row: 0 }, { heights } = generateTerrainTile(first);
  const changes = {
    ...{ seed: 1, strength: 0.5, roughness: 0.5, rainfall: 0.5, deposition: 0.1, talusAngle: 0.2, floor: 600 },
    ...{ seaLevel: 600, heightScale: 2, valleySpacing: 200, roughSize: 4100, wrap: true, noData: 900 },
  };
  for (const [name, value] of Object.entries(changes)) {
    assertNotEquals(generateTerrainTile({ ...first, [name]: value }).heights, heights, name);
  }
  assertEquals(generateTerrainTile(first).heights, heights);
  rough.data[8] = 1;
  assertNotEquals(generateTerrainTile(first).heights, heights);
});

Deno.test("The default world is mostly land, with mountains, plains, lakes and a sea, and starts on land", () => {
  for (const seed of [0, 1, 2]) {
    const { heights, water, side } = stitch({ seed, level: 6, column: -1, row: -1 }, 2);
    const share = (test: (i: number) => boolean) => [...heights.keys()].filter(test).length / heights.length;
    assertGreater(share((i) => water[i] === 0), 0.6);
    assertGreater(share((i) => heights[i] > 900), 0.02);
    assertGreater(share((i) => water[i] === 0 && Math.abs(heights[i] - heights[i + 1]) < 0.03 * 512), 0.15);
    assertGreater(share((i) => water[i] > 0 && heights[i] + water[i] > 0), 0.01);
    assertGreater(share((i) => water[i] > 0 && heights[i] + water[i] === 0), 0.03);
    assertGreater(heights[128 * side + 128] + water[128 * side + 128], 0);
  }
});

Deno.test("A coarser tile shows the same valleys as the four that it covers", () => {
  const fine = stitch({ ...HOME, column: -10, row: -2 }, 2),
    coarse = generateTerrainTile({ ...HOME, column: -5, row: -1, level: 1 });
  const under = coarse.heights.map((_, i) => fine.heights[2 * Math.floor(i / 129) * 257 + 2 * (i % 129)]);
  // How far each sample lies below those 64 m around it, which leaves out the broad shape.
  const valleys = (heights: Float32Array) =>
    heights.map((y, i) => [4, -4, 4 * 129, -4 * 129].reduce((sum, step) => sum + (heights[i + step] ?? y) - y, 0));
  assertGreater(correlation(valleys(under), valleys(coarse.heights)), 0.9);
  const gaps = under.map((y, i) => Math.abs(y - coarse.heights[i]));
  assertLess(mean(gaps), 0.3 * coarse.cellSize);
  assertLess(largest(gaps), 2.5 * coarse.cellSize);
});

Deno.test("A world follows the caller's noise, and without a sea its lakes keep one level across many tiles", () => {
  const noise = { frequency: 1 / 20000, octaves: 4, seed: 4 }, world = { noise, heightScale: 900, resolution: 17 };
  const block = stitch({ ...world, column: -6, row: -6, level: 1 }, 12), { side, heights, water } = block;
  const at = (cells: number) => (cells - (side - 1) / 2) * 128;
  const shape = heights.map((_, i) => sampleNoise({ x: at(i % side), y: at(Math.floor(i / side)) }, noise));
  assertGreater(correlation(heights, shape), 0.95);
  assertEquals(findLeaks(block), []);
  assertLess(measureHollows(block, 1), 0.01);
  const levels = new Set(heights.map((y, i) => y + water[i]).filter((_, i) => water[i] > 0));
  const tilesWith = (level: number) =>
    block.tiles.filter((tile) => tile.water.some((depth, i) => depth > 0 && tile.heights[i] + depth === level)).length;
  assertGreater(Math.max(...[...levels].map(tilesWith)), 5);
});

Deno.test("A world follows the caller's map, which ends in its edge's heights or repeats", () => {
  const rough = drawMap(33, 33, (x, z) => 900 * hill(x - 0.5, z - 0.5, 0.45) - 100);
  const world = { rough, roughSize: 8192, seaLevel: 0, resolution: 17 };
  const island = stitch({ ...world, column: -4, row: -4 }, 8);
  const shape = island.heights.map((_, i) => hill(i % 129 / 128 - 0.5, Math.floor(i / 129) / 128 - 0.5, 0.45));
  assertGreater(correlation(island.heights, shape), 0.95);
  assert(generateTerrainTile({ ...world, column: 8, row: 0 }).heights.every((y) => Math.abs(y + 100) < 1e-3));
  assertGreater(generateTerrainTile({ ...world, wrap: true, column: 8, row: 0 }).heights[0], 500);
});

Deno.test("generateTerrainTile() refuses what it cannot make, by name", () => {
  const refuses = (change: object, message: string) =>
    assertThrows(() => generateTerrainTile({ ...HOME, ...change }), Error, message);
  refuses({ column: undefined }, "column must be a number");
  refuses({ row: 0.5 }, "row must be a whole number from -1000000000 to 1000000000");
  refuses({ level: 7 }, "level must be a whole number from 0 to 6");
  refuses({ resolution: 128 }, "resolution must be odd");
  refuses({ noise: {}, rough: drawMap(2, 2, () => 0) }, "give noise or rough, not both");
  refuses({ noise: { octaves: 0 } }, "octaves must be");
});

Deno.test("The cache holds a bounded number of bytes, and drops what was used longest ago", () => {
  const made: number[] = [],
    get = (n: number) => recall("test", `block ${n}`, () => (made.push(n), { bytes: new Uint8Array(2 ** 20) }));
  for (let n = 0; n < 200; n++) [0, n].forEach(get);
  [0, 199, 1].forEach(get);
  assertEquals(made.slice(199), [199, 1]);
  emptyCache();
});
