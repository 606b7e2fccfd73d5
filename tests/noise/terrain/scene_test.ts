import { assertAlmostEquals, assertEquals, assertGreater, assertRejects } from "@std/assert";
import { validateBytes } from "gltf-validator";
import { encodePng } from "../../../examples/draw/png.ts";
import scene from "../../../examples/scenes/terrain.ts";
import { exportTerrain } from "../../../examples/scenes/terrain/export.ts";
import { readHeightmap } from "../../../examples/scenes/terrain/read_heightmap.ts";
import type { Heightmap } from "../../../noise/terrain/mod.ts";
import { drawMap, mountains } from "./maps.ts";

async function start(rough?: Heightmap, strength = 1, progress = (_: number) => {}) {
  const map = rough && { name: "map.png", bytes: await encodePng({ ...rough, data: Uint16Array.from(rough.data) }) };
  const values = { map, resolution: "129", relief: 1400, sea: 0.1, strength, valleys: 1000, deposition: 0.5 } as const;
  return await scene.init({ values, seed: 0, progress });
}

Deno.test("The terrain scene reports progress, and its state can leave a worker", async () => {
  const reports: number[] = [];
  const state = await start(undefined, 1, (fraction) => reports.push(fraction));
  assertGreater(reports.length, 10);
  assertEquals(reports.at(-1), 1);
  assertEquals(structuredClone(state), state);
});

Deno.test("The terrain scene writes a GLB that the validator passes", async () => {
  const { terrain, colors } = await start(mountains(10, 19)), files = await exportTerrain(terrain, colors);
  const { issues, info } = await validateBytes(files["terrain.glb"]);
  assertEquals([issues.numErrors, issues.numWarnings], [0, 0], JSON.stringify(issues.messages));
  assertEquals([info.totalVertexCount, info.totalTriangleCount], [65 * 129, 2 * 64 * 128]);
});

Deno.test("The terrain scene writes a heightmap that holds the heights to 16 bits", async () => {
  const { terrain, colors } = await start(mountains(19, 10)), files = await exportTerrain(terrain, colors);
  const { lowest, highest, cellSize } = JSON.parse(new TextDecoder().decode(files["terrain-heightmap.json"]));
  const map = await readHeightmap({ name: "", bytes: files["terrain-heightmap.png"].slice() });
  assertEquals([map.width, map.height, cellSize], [129, 65, 8000 / 128]);
  const relief = highest - lowest;
  map.data.forEach((share, i) =>
    assertAlmostEquals(lowest + share * relief, terrain.heights[i], 0.51 * relief / 65535)
  );
});

Deno.test("The terrain scene tells apart the finest steps of a 16-bit map", async () => {
  const { terrain } = await start(drawMap(5, 2, (x) => 30000 + 4 * x), 0);
  for (let x = 0; x <= 128; x++) assertAlmostEquals(terrain.heights[x], 1400 * x / 128, 3);
});

Deno.test("The terrain scene refuses a flat map by name", async () => {
  await assertRejects(() => start(drawMap(4, 4, () => 9)), RangeError, 'Cannot use "map.png": it is flat');
  await assertRejects(() => start(drawMap(4, 4, () => 0)), RangeError, "it is all black or transparent");
});
