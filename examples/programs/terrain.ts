// Erosion turns a rough heightmap into valleys, plains and lakes. The manual: docs/terrain.md
import { buildTerrainMesh, generateNoise, generateTerrain, getTerrainHeight } from "@playstd/kit/noise";

const resolution = "513";
const size = 8000; // In metres, as `relief` and `valleys` are.
const relief = 1500;
const sea = 0.12; // A share of the relief.
const strength = 1;
const valleys = 1000;
const deposition = 0.5;
const seed = 0;

// Any grid will do, such as a small painted map. This one has heights from 0 to 1.
const hills = generateNoise({ width: 33, height: 33, frequency: 0.04, octaves: 2, seed });
const rough = { ...hills, data: hills.data.map((value) => (value + 1) / 2) };

const terrain = generateTerrain(rough, {
  size,
  resolution: Number(resolution),
  heightScale: relief,
  seaLevel: sea > 0 ? sea * relief : undefined,
  valleySpacing: valleys,
  strength,
  deposition,
  seed,
});

const { indices } = buildTerrainMesh(terrain); // It has positions, normals and uvs too.
console.log(`${indices.length / 3} triangles; the middle is ${getTerrainHeight(terrain, 0, 0).toFixed(1)} m high`);
