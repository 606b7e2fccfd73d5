import { assert, assertEquals, assertGreater, assertLess, assertThrows } from "@std/assert";
import {
  buildTerrainMesh,
  generateTerrainTile,
  type TerrainTilePlace,
  terrainTilesAround,
} from "../../../noise/terrain/mod.ts";

const sideOf = ({ level }: TerrainTilePlace) => 1024 * 2 ** level;

/** How far apart two tiles are along their farther axis: negative where they overlap, and 0 where they touch. */
function gapBetween(a: TerrainTilePlace, b: TerrainTilePlace): number {
  const gap = (from: number, to: number) =>
    Math.max(from * sideOf(a) - (to + 1) * sideOf(b), to * sideOf(b) - (from + 1) * sideOf(a));
  return Math.max(gap(a.column, b.column), gap(a.row, b.row));
}

Deno.test("terrainTilesAround() covers the view once, finest at the camera, in steps of one level", () => {
  for (const [x, z, detail] of [[0, 0, 0], [511, -70000, 0.5], [-3e9, 12345, 1.5], [65535, 65537, 0.25]]) {
    const tiles = terrainTilesAround({ x, y: 0, z }, { distance: 30000, detail });
    const holding = (x: number, z: number) =>
      tiles.filter((tile) => Math.floor(x / sideOf(tile)) === tile.column && Math.floor(z / sideOf(tile)) === tile.row);
    assertEquals([tiles[0].level, holding(x, z)[0].level], [0, 0]);
    for (let n = 0; n < 300; n++) assertEquals(holding(x + 100 * n * Math.cos(n), z + 100 * n * Math.sin(n)).length, 1);
    for (const a of tiles) {
      for (const b of tiles) {
        assert(a === b || gapBetween(a, b) > 0 || gapBetween(a, b) === 0 && Math.abs(a.level - b.level) <= 1);
      }
    }
    assertEquals(new Set(tiles.map(({ key }) => key)).size, tiles.length);
  }
  assertLess(terrainTilesAround({ x: 700, y: 0, z: 9000 }).length, 100);
});

Deno.test("The meshes of the tiles around a camera form one surface, with no crack and no break in the normals", () => {
  const world = { seed: 1, resolution: 9, distance: 9000 }, camera = { x: -7000, y: 0, z: 1500 };
  const places = terrainTilesAround(camera, world), open = new Set<string>(), normalsAt = new Map<string, string>();
  assertEquals(new Set(places.map(({ level }) => level)).size, 3);
  for (const place of places) {
    const tile = generateTerrainTile({ ...world, ...place }),
      { positions, normals, indices } = buildTerrainMesh(tile, place);
    const pointOf = (
      v: number,
    ) => [positions[3 * v] + tile.center.x, positions[3 * v + 1], positions[3 * v + 2] + tile.center.z];
    indices.forEach((vertex, n) => {
      const from = pointOf(vertex), to = pointOf(indices[n % 3 === 2 ? n - 2 : n + 1]);
      if (!open.delete(`${to} ${from}`)) open.add(`${from} ${to}`);
      const normal = normals.subarray(3 * vertex, 3 * vertex + 3).join();
      assertEquals(normalsAt.get(from.join()) ?? normal, normal);
      normalsAt.set(from.join(), normal);
      if (n % 3 > 0) return;
      const third = pointOf(indices[n + 2]);
      assertGreater((to[2] - from[2]) * (third[0] - from[0]) - (to[0] - from[0]) * (third[2] - from[2]), 0);
    });
  }
  // An edge that only one triangle has must lie on the horizon.
  assertGreater(open.size, 0);
  for (const edge of open) {
    const [x, , z] = edge.split(/[ ,]/).map(Number);
    assertGreater(Math.hypot(x - camera.x, z - camera.z), world.distance);
  }
});

Deno.test("buildTerrainMesh() refuses to join what has no coarser level, or only part of a tile", () => {
  const tileAt = (level: number) => generateTerrainTile({ seed: 1, resolution: 9, column: -1, row: 0, level });
  assertThrows(() => buildTerrainMesh(tileAt(2), { coarser: 1 }), RangeError, "below its world's coarsest level");
  assertThrows(() => buildTerrainMesh(tileAt(1), { coarser: 1, stride: 2 }), RangeError, "0 with a stride or a region");
});
