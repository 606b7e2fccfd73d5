import type { Replays } from "../../_support/tables.ts";
import { mountains } from "./maps.ts";

function join(fields: Float32Array[]): number[] {
  return fields.flatMap((field) => [...field]);
}

export const terrainReplays: Replays = {
  "terrain with default options": {
    hash: "08691806",
    run(kit) {
      const { heights, base, wear, deposit, flow, water } = kit.generateTerrain(mountains(), { resolution: 129 });
      return join([heights, base, wear, deposit, flow, water]);
    },
  },
  "terrain through six levels, with a sea, and its weights and mesh": {
    hash: "b1b0354c",
    run(kit) {
      const world = { resolution: 150, size: 4000, seaLevel: 150, seed: -7, valleySpacing: 4000 };
      const terrain = kit.generateTerrain(mountains(20, 13), { ...world, strength: 1.3, talusAngle: 0.6 });
      const { positions, normals } = kit.buildTerrainMesh(terrain, { stride: 4 });
      return join([terrain.heights, ...Object.values(kit.getTerrainWeights(terrain)), positions, normals]);
    },
  },
};
