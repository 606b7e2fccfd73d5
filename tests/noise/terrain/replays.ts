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
  "terrain that wraps, with a mask, a floor and a void": {
    hash: "758cbb29",
    run(kit) {
      const rough = mountains(12, 9), mask = { width: 3, height: 2, data: [0, 1, 0, 0, 0.5, 0] };
      const options = { resolution: 65, size: 4000, wrap: true, mask, floor: 120, noData: rough.data[40] };
      const { heights, flow, water } = kit.generateTerrain(rough, options);
      return join([heights, flow, water]);
    },
  },
  "a tile of the default world far from the origin, with its weights, mesh and rivers": {
    hash: "5169fd60",
    run(kit) {
      const tile = kit.generateTerrainTile({ seed: 2, column: 3_000_000, row: -5_000_000 });
      const { positions, normals } = kit.buildTerrainMesh(tile, { coarser: 5 });
      const fields = [tile.heights, tile.wear, tile.flow, tile.water, ...Object.values(kit.getTerrainWeights(tile))];
      return [
        ...join([...fields, positions, normals]),
        ...kit.getTerrainRivers(tile).flatMap(({ points }) => [...points]),
      ];
    },
  },
  "tiles of worlds from noise and from a map": {
    hash: "1260d3ca",
    run(kit) {
      const place = { column: -1, row: 0, level: 1, size: 3000, resolution: 25 };
      const shapes = [{ noise: { octaves: 5 } }, { rough: mountains(), roughSize: 20000, seaLevel: 150 }];
      return join(
        shapes.map((shape) => kit.generateTerrainTile({ ...place, ...shape })).flatMap((
          tile,
        ) => [tile.heights, tile.water]),
      );
    },
  },
};
