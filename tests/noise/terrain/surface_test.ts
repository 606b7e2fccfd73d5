import { assert, assertAlmostEquals, assertEquals, assertGreater, assertThrows } from "@std/assert";
import { cross, dot, subtract, vec3 } from "../../../_internal/vec3.ts";
import { buildTerrainMesh, generateTerrain, getTerrainHeight, getTerrainWeights } from "../../../noise/terrain/mod.ts";
import { drawMap, makeTerrain, mountains } from "./maps.ts";

const terrain = generateTerrain(mountains(24, 15), { resolution: 24 });

function vectorAt(values: Float32Array, vertex: number) {
  return vec3(values[3 * vertex], values[3 * vertex + 1], values[3 * vertex + 2]);
}

Deno.test("buildTerrainMesh() centres a plane on the origin, with its exact normal and texel-centred uvs", () => {
  const mesh = buildTerrainMesh(makeTerrain(drawMap(3, 2, (x, z) => 8 * x + 4 * z), 2));
  assertEquals([...mesh.positions], [-2, 0, -1, 0, 4, -1, 2, 8, -1, -2, 4, 1, 0, 8, 1, 2, 12, 1]);
  assertEquals(mesh.normals, new Float32Array(18).map((_, i) => [-2 / 3, 1 / 3, -2 / 3][i % 3]));
  assertEquals(mesh.uvs, Float32Array.from([1, 1.5, 3, 1.5, 5, 1.5, 1, 4.5, 3, 4.5, 5, 4.5], (sixths) => sixths / 6));
});

Deno.test("buildTerrainMesh() covers the whole map with triangles that face up, at any stride", () => {
  for (const stride of [1, 2, 5, 7, 4097]) {
    const { positions, normals, indices } = buildTerrainMesh(terrain, { stride });
    assertEquals(positions.length / 3, (Math.ceil(23 / stride) + 1) * (Math.ceil(14 / stride) + 1));
    let area = 0;
    for (let n = 0; n < indices.length; n += 3) {
      const [a, b, c] = [0, 1, 2].map((corner) => vectorAt(positions, indices[n + corner]));
      const facing = cross(subtract(b, a), subtract(c, a));
      assertGreater(facing.y, 0);
      assertGreater(dot(facing, vectorAt(normals, indices[n])), 0);
      area += facing.y / 2;
    }
    assertAlmostEquals(area / terrain.cellSize ** 2, 23 * 14, 1e-3);
  }
});

Deno.test("buildTerrainMesh() switches to 32-bit indices past 65,535 vertices", () => {
  const indicesOf = (width: number, height: number) =>
    buildTerrainMesh(makeTerrain(drawMap(width, height, () => 0), 1)).indices;
  assert(indicesOf(255, 257) instanceof Uint16Array);
  assert(indicesOf(256, 256) instanceof Uint32Array);
});

Deno.test("getTerrainHeight() lies on every triangle of the mesh", () => {
  const { positions, indices } = buildTerrainMesh(terrain);
  for (let n = 0; n < indices.length; n += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => vectorAt(positions, indices[n + corner]));
    const blend = (axis: "x" | "y" | "z") => 0.2 * a[axis] + 0.35 * b[axis] + 0.45 * c[axis];
    assertAlmostEquals(getTerrainHeight(terrain, blend("x"), blend("z")), blend("y"), 1e-3);
  }
});

Deno.test("getTerrainHeight() gives the nearest edge outside the map", () => {
  assertEquals(getTerrainHeight(terrain, -1e300, -1e9), terrain.heights[0]);
  assertAlmostEquals(getTerrainHeight(terrain, 1e300, 1e9), terrain.heights.at(-1)!, 1e-9);
  assertAlmostEquals(getTerrainHeight(terrain, 1e9, 0), terrain.heights[8 * 24 - 1], 1e-9);
});

const READERS = [buildTerrainMesh, getTerrainWeights, (t: typeof terrain) => getTerrainHeight(t, 100, -50)];

Deno.test("A terrain survives structuredClone", () => {
  for (const read of READERS) assertEquals<unknown>(read(structuredClone(terrain)), read(terrain));
});

Deno.test("A terrain that is damaged, or from a later release, is refused by name", () => {
  for (const read of READERS) {
    assertThrows(() => read({ ...terrain, version: 2 as 1 }), RangeError, "terrain.version must be 1, received 2");
    assertThrows(() => read(JSON.parse(JSON.stringify(terrain))), TypeError, "terrain.heights must be a Float32Array");
    assertThrows(
      () => read({ ...terrain, width: 10 }),
      RangeError,
      "heights.length must be 10 × 15 = 150, received 360",
    );
    assertThrows(() => read({ ...terrain, cellSize: 0 }), RangeError, "terrain.cellSize must be finite and positive");
  }
  const edited = { ...terrain, heights: terrain.heights.with(5, NaN) };
  for (const read of [buildTerrainMesh, getTerrainWeights]) {
    assertThrows(() => read(edited), RangeError, "terrain.heights[5] must be finite, received NaN");
  }
});
