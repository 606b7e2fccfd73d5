import type { Heightmap, Terrain, TerrainOptions } from "../../../mod.ts";
import type { Saves } from "../saves.ts";

const rough = { width: 4, height: 3, data: [0, 300, 420, 90, 60, 20, 700, 300, -90, 260, 380, 10] };
const options = { resolution: 19, size: 3000, seaLevel: 40, seed: 5, valleySpacing: 1500 };

export const saves: Saves = {
  "eroded-map": {
    play: (kit) => kit.generateTerrain(rough, options),
    resume: (kit, terrain: Terrain) => ({
      heights: [-1400, -333, 0, 801.5].map((x) => kit.getTerrainHeight(terrain, x, x / 3)),
      weights: kit.getTerrainWeights(terrain),
      mesh: kit.buildTerrainMesh(terrain, { stride: 4 }),
    }),
  },
  "rough-map-and-options": {
    play: () => ({ rough, options }),
    resume: (kit, saved: { rough: Heightmap; options: TerrainOptions }) =>
      kit.generateTerrain(saved.rough, saved.options),
  },
};
