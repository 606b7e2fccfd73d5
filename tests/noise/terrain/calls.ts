import { generateTerrain, generateTerrainTile } from "../../../noise/terrain/mod.ts";
import type { Calls } from "../../_support/tables.ts";

const rough = () => ({ width: 3, height: 2, data: [0, 40, 10, 5, 90, 20] });
const terrain = () => generateTerrain(rough(), { resolution: 9, seaLevel: 12 });
/** A world of two levels, so that each of the many changed calls is quick. */
const world = () => ({ seed: 3, size: 512, resolution: 3, valleySpacing: 256 });
const tile = () => generateTerrainTile({ ...world(), column: 1, row: -2 });
const own = () => ({ width: 2, height: 2, cellSize: 50, heights: [0, 1, 2, 4], center: { x: 5, y: 0, z: -5 } });
const erosion = { strength: 1, roughness: 1, rainfall: 1, deposition: 0.5, talusAngle: 0.7, floor: 3 };
const ray = () => ({ origin: { x: 3, y: 3000, z: -4 }, direction: { x: 0.001, y: -1, z: 0 } });

export const terrainCalls: Calls = {
  generateTerrain: [{
    args: () => [rough(), {
      ...erosion,
      resolution: 17,
      size: 400,
      heightScale: 2,
      seaLevel: 12,
      seed: 3,
      valleySpacing: 200,
      noData: 40,
      mask: { width: 2, height: 2, data: [0, 0, 0, 1] },
      wrap: false,
      onProgress() {},
    }],
  }, { args: () => [rough(), { resolution: 9, wrap: true }] }],
  generateTerrainTile: [
    { args: () => [{ ...world(), ...erosion, heightScale: 1, seaLevel: 0, column: 1, row: -2, level: 1 }] },
    { args: () => [{ resolution: 3, column: 0, row: 0, noise: { frequency: 1e-4 } }] },
    { args: () => [{ resolution: 3, column: 0, row: 0, level: 1, rough: rough(), roughSize: 9000, wrap: true }] },
  ],
  terrainTilesAround: [{
    args: () => [{ x: 10, y: 0, z: -700 }, { ...world(), distance: 900, detail: 1 }],
    unread: ["1.seed"],
  }],
  getTerrainHeight: [terrain, tile, own].map((make) => ({ args: () => [make(), 12, -30] })),
  getTerrainNormal: [terrain, tile, own].map((make) => ({ args: () => [make(), 12, -30] })),
  raycastTerrain: [terrain, own].map((make) => ({ args: () => [make(), ray(), { maxDistance: 4000 }] })),
  getTerrainWeights: [terrain, tile].map((make) => ({
    args: () => [make(), { snowLine: 60, rockAngle: 0.6, riverFlow: 0.1 }],
  })),
  getTerrainRivers: [terrain, tile].map((make) => ({ args: () => [make(), { riverFlow: 0.01 }] })),
  buildTerrainMesh: [
    { args: () => [terrain(), { stride: 3, region: { left: 1, top: 1, width: 5, height: 3 }, skirt: 2 }] },
    { args: () => [tile(), { coarser: 5 }] },
    { args: () => [own()] },
  ],
  buildTerrainWaterMesh: [{ args: () => [terrain()] }],
};
