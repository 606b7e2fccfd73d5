import RAPIER from "@dimforge/rapier3d-compat";
import { assert, assertAlmostEquals, assertEquals, assertGreater, assertLess, assertThrows } from "@std/assert";
import { BufferAttribute, BufferGeometry, DoubleSide, Mesh, MeshBasicMaterial, Raycaster, Vector3 } from "three";
import { randomAt } from "../../../_internal/hash.ts";
import {
  buildTerrainMesh,
  buildTerrainWaterMesh,
  generateTerrain,
  generateTerrainTile,
} from "../../../noise/terrain/mod.ts";
import { getTerrainHeight, getTerrainNormal, type Heightfield, raycastTerrain } from "../../../noise/terrain/mod.ts";
import { mountains } from "./maps.ts";

const map = generateTerrain(mountains(24, 15), { resolution: 24, size: 2300, seaLevel: 120 });
const tile = generateTerrainTile({ seed: 1, resolution: 17, size: 4096, column: -3, row: -1 });
const DOWN = { x: 0, y: -1, z: 0 };

function toThree(terrain: Heightfield) {
  const { positions, normals, indices } = buildTerrainMesh(terrain), geometry = new BufferGeometry();
  geometry.setAttribute("position", new BufferAttribute(positions, 3)).setAttribute(
    "normal",
    new BufferAttribute(normals, 3),
  );
  const mesh = new Mesh(
    geometry.setIndex(new BufferAttribute(indices, 1)),
    new MeshBasicMaterial({ side: DoubleSide }),
  );
  if (terrain.center) mesh.position.copy(terrain.center);
  mesh.updateMatrixWorld();
  return mesh;
}

/** A point within `reach` of the middle of a terrain. */
function pickPoint({ center = { x: 0, y: 0, z: 0 } }: Heightfield, key: number, reach: number) {
  const [x, y, z] = [0, 1, 2].map((n) => reach * (2 * randomAt(key, n) - 1));
  return new Vector3(center.x + x, 700 + y / 2, center.z + z);
}

Deno.test("raycastTerrain() and getTerrainNormal() agree with three.js on the mesh", () => {
  for (const terrain of [map, tile]) {
    const mesh = toThree(terrain);
    let hits = 0;
    for (let n = 0; n < 400; n++) {
      const origin = pickPoint(terrain, 2 * n, 3000), direction = pickPoint(terrain, 2 * n + 1, 1000).sub(origin);
      if (n % 4 < 3 && n % 3 === 0) direction.setComponent(n % 4, 0);
      const caster = new Raycaster(origin, direction.normalize()), [expected] = caster.intersectObject(mesh);
      const hit = raycastTerrain(terrain, caster.ray);
      assertEquals(hit === undefined, expected === undefined);
      if (!hit) continue;
      hits++;
      assertAlmostEquals(hit.distance, expected.distance, 1e-2);
      assertLess(expected.point.distanceTo(hit.point), 1e-2);
      assertLess(expected.face!.normal.distanceTo(hit.normal), 1e-5);
      assertGreater(
        Math.abs(expected.normal!.normalize().dot(getTerrainNormal(terrain, hit.point.x, hit.point.z))),
        1 - 1e-9,
      );
      assertEquals(raycastTerrain(terrain, caster.ray, { maxDistance: hit.distance + 0.01 }), hit);
      assertEquals(raycastTerrain(terrain, caster.ray, { maxDistance: hit.distance - 0.01 }), undefined);
    }
    assertGreater(hits, 100);
  }
});

Deno.test("No ray slips through a vertex, an edge or a diagonal", () => {
  for (let row = 0; row <= 14; row += 0.5) {
    for (let column = 0; column <= 23; column += 0.5) {
      const x = (column - 11.5) * map.cellSize, z = (row - 7) * map.cellSize, y = getTerrainHeight(map, x, z);
      for (const direction of [DOWN, { x: 0.1, y: -1, z: 0.1 }, { x: -0.07, y: -1, z: 0 }]) {
        const origin = { x: x - 900 * direction.x, y: y + 900, z: z - 900 * direction.z };
        assertAlmostEquals(raycastTerrain(map, { origin, direction })?.point.y ?? NaN, y, 1e-6);
      }
    }
  }
  assertEquals(raycastTerrain(map, { origin: { x: 0, y: 5000, z: 0 }, direction: { x: 0, y: 1, z: 0 } }), undefined);
  assertEquals(raycastTerrain(map, { origin: { x: 5000, y: 5000, z: 0 }, direction: DOWN }), undefined);
});

Deno.test("A Rapier heightfield agrees with getTerrainHeight()", async () => {
  await RAPIER.init();
  for (const terrain of [map, tile] as Heightfield[]) {
    const { width, height, cellSize, heights, center = { x: 0, y: 0, z: 0 } } = terrain;
    // Rapier's cells are split along the other diagonal, so the field is given a quarter turn.
    const turned = new Float32Array(heights.length).map((_, i) => heights[i - i % width + width - 1 - i % width]);
    const scale = { x: (height - 1) * cellSize, y: 1, z: (width - 1) * cellSize };
    const world = new RAPIER.World(DOWN),
      collider = world.createCollider(
        RAPIER.ColliderDesc.heightfield(width - 1, height - 1, turned, scale)
          .setRotation({ x: 0, y: -Math.SQRT1_2, z: 0, w: Math.SQRT1_2 })
          .setTranslation(center.x, 0, center.z),
      );
    for (let n = 0; n < 300; n++) {
      const { x, z } = pickPoint(terrain, n, 690);
      assertAlmostEquals(
        3000 - collider.castRay(new RAPIER.Ray({ x, y: 3000, z }, DOWN), 4000, true),
        getTerrainHeight(terrain, x, z),
        0.01,
      );
    }
    world.free();
  }
});

Deno.test("A region's mesh is that part of the whole mesh", () => {
  for (const stride of [1, 2]) {
    const whole = buildTerrainMesh(map, { stride }), columns = Math.ceil(23 / stride) + 1, across = 6 / stride + 1;
    const part = buildTerrainMesh(map, { stride, region: { left: 4, top: 10, width: 7, height: 5 } });
    for (const [name, size] of [["positions", 3], ["normals", 3], ["uvs", 2]] as const) {
      const vertexOf = (v: number) => (10 / stride + Math.floor(v / across)) * columns + 4 / stride + v % across;
      assertEquals(part[name], part[name].map((_, i) => whole[name][size * vertexOf(Math.floor(i / size)) + i % size]));
    }
    assertEquals(part.indices.length, 6 * 24 / stride ** 2);
  }
  assertThrows(
    () => buildTerrainMesh(map, { region: { left: 20, top: 0, width: 5, height: 2 } }),
    RangeError,
    "from 2 to 4",
  );
});

Deno.test("A caller's own heights give the mesh that a terrain's do", () => {
  const { width, height, cellSize } = map, own = { width, height, cellSize, heights: [...map.heights] };
  assertEquals(buildTerrainMesh(own), buildTerrainMesh(map));
  assertThrows(
    () => getTerrainHeight({ ...own, heights: own.heights.with(0, NaN) }, -1e9, -1e9),
    RangeError,
    "heights[0] must be finite",
  );
});

Deno.test("A skirt hangs from every edge, and faces out", () => {
  const flat = { width: 3, height: 2, cellSize: 1, heights: [5, 5, 5, 5, 5, 5] };
  const { positions, indices } = buildTerrainMesh(flat, { skirt: 2 });
  let area = 0;
  for (let n = 12; n < indices.length; n += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => new Vector3().fromArray(positions, 3 * indices[n + corner]));
    const facing = b.sub(a).cross(c.sub(a));
    assert(facing.y === 0 && facing.dot(a) > 0);
    area += facing.length() / 2;
  }
  assertEquals(area, 6 * 2);
});

Deno.test("The water's mesh lies level over every wet sample, and is empty on dry land", () => {
  for (const terrain of [map, tile]) {
    const { positions, uvs, indices } = buildTerrainWaterMesh(terrain), { width, height, heights, water } = terrain;
    const covered = new Set<number>();
    indices.forEach((vertex, n) => {
      const i = Math.floor(uvs[2 * vertex + 1] * height) * width + Math.floor(uvs[2 * vertex] * width);
      assertAlmostEquals(positions[3 * vertex + 1], positions[3 * indices[n - n % 3] + 1], 1e-3);
      if (water[i] === 0) return;
      assertAlmostEquals(positions[3 * vertex + 1], heights[i] + water[i], 1e-3);
      covered.add(i);
    });
    assertGreater(covered.size, 0);
    assertEquals(covered.size, water.filter((depth) => depth > 0).length);
  }
  assertEquals(buildTerrainWaterMesh({ ...map, water: map.water.map(() => 0) }).indices.length, 0);
});
