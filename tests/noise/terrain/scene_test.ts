import { assert, assertAlmostEquals, assertEquals, assertGreater, assertRejects } from "@std/assert";
import { validateBytes } from "gltf-validator";
import { encodePng } from "../../../examples/draw/png.ts";
import scene from "../../../examples/scenes/terrain.ts";
import { exportTerrain } from "../../../examples/scenes/terrain/export.ts";
import { readHeightmap } from "../../../examples/scenes/terrain/read_heightmap.ts";
import { withDefaults } from "../../../examples/values.ts";
import type { Heightmap } from "../../../noise/terrain/mod.ts";
import { drawMap, hill, largest, mountains } from "./maps.ts";

const DEFAULTS = { ...withDefaults(scene.parameters, {}), resolution: "129", relief: 1400, sea: 0.1 };

async function open(values: object, progress = (_: number) => {}) {
  const warnings: string[] = [], warn = (message: string) => warnings.push(message);
  return { ...await scene.init({ values: { ...DEFAULTS, ...values } as never, seed: 0, progress, warn }), warnings };
}

async function start(rough?: Heightmap, strength = 1, progress?: (fraction: number) => void) {
  const map = rough && { name: "map.png", bytes: await encodePng({ ...rough, data: Uint16Array.from(rough.data) }) };
  return await open({ map, strength }, progress);
}

/** From 14 m at the corners to 2514 m. */
const VOLCANO = drawMap(33, 33, (x, z) => 14 + 2500 * hill(x - 0.5, z - 0.5, 0.7));

async function paintVolcano(colorOf: (metres: number, sample: number) => number[]) {
  const data = Uint8ClampedArray.from(Array.from(VOLCANO.data).flatMap(colorOf));
  return { name: "map.png", bytes: await encodePng({ ...VOLCANO, data }) };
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

Deno.test("The terrain scene reads Terrain-RGB and Terrarium in metres, and without a sea nothing ends lower", async () => {
  // The formulas are those of Mapbox and of Mapzen, solved for the colour.
  const toBytes = (value: number) => [value >> 16, value >> 8 & 255, value & 255, 255];
  const encoders = {
    "terrain-rgb": (metres: number) => toBytes(Math.round((metres + 10000) * 10)),
    "terrarium": (metres: number) => toBytes(Math.round((metres + 32768) * 256)),
  };
  for (const [encoding, encode] of Object.entries(encoders)) {
    const map = await paintVolcano((metres, i) => i === 500 ? [0, 0, 0, 255] : encode(metres));
    const plain = await open({ map, encoding, size: 9000, sea: 0, strength: 0 });
    assertEquals([plain.terrain.heights[0], largest(plain.terrain.heights), plain.warnings], [14, 2514, []]);
    assert((await open({ map, encoding, sea: 0 })).terrain.heights.every((height) => height >= 14));
    assert((await open({ map, strength: 0 })).warnings[0].includes("set encoding to terrain-rgb or terrarium"));
    assertEquals((await open({ map, strength: 0, encoding: "brightness" })).warnings, []);
  }
});

Deno.test("The terrain scene takes a map's range from the pixels that hold data", async () => {
  const grey = (metres: number, alpha: number) => [...Array(3).fill(alpha && 240 + metres / 200), alpha];
  const transparent = await open({
    map: await paintVolcano((metres, i) => grey(metres, i < 40 ? 0 : 255)),
    strength: 0,
  });
  assertEquals([transparent.terrain.heights.at(-1), largest(transparent.terrain.heights)], [0, 1400]);

  const map = await paintVolcano((metres, i) => i < 40 ? [0, 0, 0, 255] : grey(metres, 255));
  assert((await open({ map, strength: 0 })).warnings[0].includes("set blackIsGap"));
  assertEquals((await open({ map, strength: 0, blackIsGap: true })).terrain, transparent.terrain);
});

Deno.test("The terrain scene takes the heights of a picture in one shade from its alpha", async () => {
  const { terrain } = await open({ map: await paintVolcano((metres) => [255, 255, 255, metres / 10]), strength: 0 });
  assertEquals([terrain.heights[0], terrain.heights[64 * 129 + 64]], [0, 1400]);
});

Deno.test("The terrain scene reads RAW files in either byte order, square or of the size in their name", async () => {
  for (const [name, rough] of [["map.r16", VOLCANO], ["Map_33x17.RAW", mountains(33, 17)]] as const) {
    const bytes = new Uint8Array(Uint16Array.from(rough.data).buffer), { terrain } = await start(rough, 0);
    for (const order of [bytes, bytes.map((_, i) => bytes[i ^ 1])]) {
      assertEquals((await open({ map: { name, bytes: order }, strength: 0 })).terrain, terrain);
    }
  }
  await assertRejects(
    () => open({ map: { name: "a.r16", bytes: new Uint8Array(30) } }),
    RangeError,
    "put its size in its name",
  );
});

Deno.test("The terrain scene spreads a survey over its size, and warns while that is the default", async () => {
  const toBytes = (value: number) => [value >> 16, value >> 8 & 255, value & 255, 255];
  const survey = { map: await paintVolcano((metres) => toBytes((metres + 32768) * 256)), encoding: "terrarium" };
  const { terrain, warnings } = await open({ ...survey, size: 32_000 });
  assertEquals([terrain.cellSize, warnings], [32_000 / 128, []]);
  assert((await open(survey)).warnings[0].includes('map.png is taken as 8000 m across. Set "size"'));
});
