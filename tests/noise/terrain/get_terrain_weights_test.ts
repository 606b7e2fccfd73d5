import { assert, assertAlmostEquals, assertEquals, assertGreater } from "@std/assert";
import { generateTerrain, getTerrainWeights, type TerrainWeightsOptions } from "../../../noise/terrain/mod.ts";
import { drawMap, makeTerrain, mean, mountains, sum } from "./maps.ts";

const terrain = generateTerrain(mountains(), { resolution: 129, seaLevel: 100 });

/** The weights halfway up a plane at `degrees`, whose masks are the same everywhere. */
function weightsOn(degrees: number, masks: Record<string, number> = {}, options: TerrainWeightsOptions = {}) {
  const plane = drawMap(101, 101, (x) => 100 * x * Math.tan(degrees * Math.PI / 180));
  const fields = Object.entries(masks).map(([name, value]) => [name, new Float32Array(101 * 101).fill(value)]);
  const weights = getTerrainWeights(makeTerrain(plane, 1, Object.fromEntries(fields)), { snowLine: 1000, ...options });
  const middle = Object.entries(weights).map(([layer, shares]) => [layer, Math.round(100 * shares[50]) / 100]);
  return Object.fromEntries(middle.filter(([, share]) => share !== 0));
}

Deno.test("getTerrainWeights() gives shares that sum to 1 at every sample", () => {
  for (const options of [{}, { snowLine: -1e300, rockAngle: 0, riverFlow: 0 }, { rockAngle: 1.5, riverFlow: 1 }]) {
    const layers: Float32Array[] = Object.values(getTerrainWeights(terrain, options));
    assert(layers.every((layer) => layer.every((share) => share >= 0 && share <= 1)));
    terrain.heights.forEach((_, i) => assertAlmostEquals(sum(layers.map((layer) => layer[i])), 1, 1e-6));
  }
});

Deno.test("getTerrainWeights() uses every layer on an ordinary terrain", () => {
  for (const [layer, shares] of Object.entries(getTerrainWeights(terrain))) assertGreater(mean(shares), 0.005, layer);
});

Deno.test("getTerrainWeights() puts each layer where it belongs", () => {
  assertEquals(weightsOn(0), { grass: 1 });
  assertEquals(weightsOn(20), { grass: 1 });
  assertEquals(weightsOn(50), { rock: 1 });
  assertEquals(weightsOn(50, { water: 3 }), { water: 1 });
  assertEquals(weightsOn(5, { flow: 0.01 }), { water: 1 });
  assertEquals(weightsOn(5, { flow: 0.002 }), { gravel: 1 });
  assertEquals(weightsOn(5, { deposit: 2 }), { silt: 1 });
  assertEquals(weightsOn(28, { deposit: 2 }), { gravel: 1 });
  assertEquals(weightsOn(20, {}, { snowLine: 0 }), { snow: 1 });
  assertEquals(weightsOn(70, {}, { snowLine: 0 }), { rock: 1 });
});

Deno.test("getTerrainWeights() changes layer at the values of its options", () => {
  assertEquals(weightsOn(30, {}, { rockAngle: Math.PI / 6 }), { rock: 0.5, grass: 0.5 });
  assertEquals(weightsOn(20, {}, { snowLine: 50 * Math.tan(Math.PI / 9) }), { snow: 0.5, grass: 0.5 });
  assertEquals(weightsOn(5, { flow: 0.01 }, { riverFlow: 0.03 }), { gravel: 1 });
});

Deno.test("getTerrainWeights() puts the snow line 65% up an island, however deep the sea", () => {
  for (const depth of [10, 5000]) {
    const coast = drawMap(102, 2, (x) => x === 0 ? -depth : Math.round(101 * x) - 1);
    const water = Float32Array.from(coast.data, (height) => Math.max(0, -height));
    const { snow } = getTerrainWeights(makeTerrain(coast, 100, { water }));
    [0, 0.5, 1].forEach((share, n) => assertAlmostEquals(snow[1 + [55, 65, 75][n]], share, 1e-6));
  }
});
