import { assert, assertAlmostEquals, assertEquals, assertGreater, assertLess } from "@std/assert";
import {
  generateTerrain,
  generateTerrainTile,
  getTerrainHeight,
  getTerrainRivers,
} from "../../../noise/terrain/mod.ts";
import { getTerrainWeights, type Terrain, type TerrainRiver, type TerrainTile } from "../../../noise/terrain/mod.ts";
import { drawMap, hill, largest, mountains } from "./maps.ts";
import { stitch } from "./tiles.ts";

const pointsOf = ({ points }: TerrainRiver) =>
  Array.from({ length: points.length / 3 }, (_, n) => [...points.slice(3 * n, 3 * n + 3)]);

function sampleAt(terrain: Terrain & Partial<TerrainTile>, [x, , z]: number[]): number {
  const { width, height, cellSize, center = { x: 0, z: 0 } } = terrain;
  return Math.round((z - center.z) / cellSize + (height - 1) / 2) * width +
    Math.round((x - center.x) / cellSize + (width - 1) / 2);
}

/** The step downstream from each point of the terrains' rivers, which must run down and grow. */
function linkRivers<Kind extends Terrain>(terrains: Kind[]) {
  const steps = new Map<string, { from: number[]; to: number[]; flow: number; width: number; terrain: Kind }>();
  for (const terrain of terrains) {
    for (const river of getTerrainRivers(terrain)) {
      const points = pointsOf(river);
      assertEquals([river.widths.length, river.flow.length], [points.length, points.length]);
      points.slice(1).forEach((to, n) =>
        steps.set(points[n].join(), { from: points[n], to, flow: river.flow[n], width: river.widths[n], terrain })
      );
    }
  }
  for (const { from, to, flow, width } of steps.values()) {
    const next = steps.get(to.join()) ?? { flow, width };
    assert(to[1] <= from[1] && next.flow >= flow && next.width >= width, `at ${from}`);
  }
  return { steps, ends: [...steps.values()].filter(({ to }) => !steps.has(to.join())) };
}

Deno.test("Rivers cross the edges of tiles, grow, and end only in water, tens of tiles from their springs", () => {
  const { tiles } = stitch({ seed: 1, resolution: 17, level: 1, column: -12, row: -12 }, 24);
  const { steps, ends } = linkRivers(tiles);
  const dry = ends.filter(({ to, terrain }) => terrain.water[sampleAt(terrain, to)] === 0);
  assertEquals(
    dry.filter(({ to: [x, , z] }) => Math.max(Math.abs(x), Math.abs(z)) < 12 * 2048).map(({ to }) => to),
    [],
  );
  function countTiles(key: string): number {
    const passed = new Set<string>();
    for (let step = steps.get(key); step; step = steps.get(step.to.join())) {
      passed.add(`${Math.floor(step.to[0] / 1024)} ${Math.floor(step.to[2] / 1024)}`);
    }
    return passed.size;
  }
  const fed = new Set([...steps.values()].map(({ to }) => to.join()));
  assertGreater(largest([...steps.keys()].filter((key) => !fed.has(key)).map(countTiles)), 30);
});

Deno.test("A tile's rivers lie on its ground, where its weights show water, and the coarser level has them too", () => {
  const place = { seed: 1, column: 2, row: 1 },
    tile = generateTerrainTile(place),
    { water } = getTerrainWeights(tile);
  const points = getTerrainRivers(tile).flatMap(pointsOf);
  const coarse = getTerrainRivers(generateTerrainTile({ ...place, column: 1, row: 0, level: 1 })).flatMap(pointsOf);
  assertGreater(points.length, 50);
  const misses = points.map(([x, y, z]) => Math.abs(getTerrainHeight(tile, x, z) - y));
  assertGreater(misses.filter((miss) => miss < 0.5).length / points.length, 0.95);
  for (const point of points) {
    assertGreater(water[sampleAt(tile, point)], 0.3);
    assertLess(Math.min(...coarse.map(([x, , z]) => Math.hypot(x - point[0], z - point[2]))), 32);
  }
});

Deno.test("A single map's rivers follow its flow to the edge or the sea, the largest first", () => {
  const terrain = generateTerrain(mountains(33, 25), { resolution: 129, size: 4096, seaLevel: 60 });
  const { steps, ends } = linkRivers([terrain]);
  assertGreater(ends.length, 5);
  for (const { to } of ends) {
    assert(terrain.water[sampleAt(terrain, to)] > 0 || Math.abs(to[0]) === 2048 || Math.abs(to[2]) === 1536);
  }
  const flowNear = (i: number) => Math.max(...[0, 1, -1, 129, -129].map((step) => terrain.flow[i + step] ?? 0));
  assertGreater(
    [...steps.values()].filter(({ from, flow }) => flowNear(sampleAt(terrain, from)) > flow / 3).length,
    0.95 * steps.size,
  );
  const mouths = getTerrainRivers(terrain).map(({ flow }) => flow.at(-1)!);
  assertEquals(mouths, mouths.toSorted((a, b) => b - a));
  assertLess(getTerrainRivers(terrain, { riverFlow: 0.02 }).length, mouths.length);
});

Deno.test("A river that leaves one side of a wrapped map enters the other", () => {
  const rough = drawMap(17, 17, (x, z) => 600 - 700 * hill(x - 0.3, z - 0.3, 0.3) + 500 * hill(x - 0.7, z - 0.7, 0.3));
  const terrain = generateTerrain(rough, { resolution: 129, size: 4096, seaLevel: 0, wrap: true });
  const { steps, ends } = linkRivers([terrain]),
    leaving = ends.filter(({ to }) => terrain.water[sampleAt(terrain, to)] === 0);
  assertGreater(leaving.length, 1);
  const gap = (a: number, b: number) => Math.abs(a - b) % 4096;
  for (const { to } of leaving) {
    const twin = [...steps.values()].find(({ from }) => gap(from[0], to[0]) + gap(from[2], to[2]) < 1e-6);
    assertAlmostEquals(twin?.from[1] ?? NaN, to[1], 1e-6);
  }
});

Deno.test("In high mountains, a tile's rivers run below their banks", () => {
  const { tiles, side, heights } = stitch({ seed: 7, column: -22, row: 11 }, 3);
  const ground = { width: side, height: side, cellSize: 8, heights, center: tiles[4].center };
  const drops = tiles.flatMap((tile) => getTerrainRivers(tile, { riverFlow: 0.002 })).flatMap((river) => {
    const points = pointsOf(river);
    return points.slice(1, -1).map(([x, y, z], n) => {
      const alongX = points[n + 2][0] - points[n][0], alongZ = points[n + 2][2] - points[n][2];
      const reach = (river.widths[n] / 2 + 24) / Math.hypot(alongX, alongZ);
      return [reach, -reach].map((aside) => y - getTerrainHeight(ground, x + aside * alongZ, z - aside * alongX));
    });
  });
  assertGreater(drops.length, 500);
  assertLess(drops.filter((sides) => Math.max(...sides) > 5).length / drops.length, 0.03);
  assertLess(drops.filter((sides) => Math.min(...sides) > 5).length / drops.length, 0.002);
});

Deno.test("A tile's rivers do not line up with the grid, even with no roughness", () => {
  const tile = generateTerrainTile({ seed: 1, roughness: 0, level: 3, column: -2, row: 2 });
  const steps = [...linkRivers([tile]).steps.values()];
  // In eighths of a turn, so the grid's rows, columns and diagonals are whole numbers.
  const bearings = steps.map(({ from, to }) => Math.atan2(to[2] - from[2], to[0] - from[0]) / (Math.PI / 4));
  // Of bearings that are spread evenly, a tenth are this close.
  assertLess(bearings.filter((eighths) => Math.abs(eighths - Math.round(eighths)) < 0.05).length / steps.length, 0.2);
});
