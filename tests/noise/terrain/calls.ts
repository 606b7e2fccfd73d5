import { generateTerrain } from "../../../noise/terrain/mod.ts";
import type { Calls } from "../../_support/tables.ts";

const rough = () => ({ width: 3, height: 2, data: [0, 40, 10, 5, 90, 20] });
const terrain = () => generateTerrain(rough(), { resolution: 9 });

export const terrainCalls: Calls = {
  generateTerrain: [{
    args: () => [rough(), {
      resolution: 17,
      size: 400,
      heightScale: 2,
      seaLevel: 12,
      seed: 3,
      strength: 1,
      roughness: 1,
      rainfall: 1,
      deposition: 0.5,
      talusAngle: 0.7,
      valleySpacing: 200,
      onProgress() {},
    }],
  }],
  getTerrainHeight: [{ args: () => [terrain(), 12, -30] }],
  getTerrainWeights: [{ args: () => [terrain(), { snowLine: 60, rockAngle: 0.6, riverFlow: 0.1 }] }],
  buildTerrainMesh: [{ args: () => [terrain(), { stride: 3 }] }],
};
