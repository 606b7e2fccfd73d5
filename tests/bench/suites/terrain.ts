import { generateTerrain } from "../../../noise/terrain/mod.ts";
import { mountains } from "../../noise/terrain/maps.ts";
import type { Comparison } from "../comparison.ts";

// Terrain has no peer, so it races itself on a sixteenth of the samples: time must grow in line with their number.
export const comparisons: Comparison[] = [{
  name: "terrain from 33² to 1025²",
  peer: "ourselves to 257²",
  atMost: 16,
  prepare() {
    const rough = mountains();
    return {
      ours: () => generateTerrain(rough, { resolution: 1025 }),
      theirs: () => generateTerrain(rough, { resolution: 257 }),
    };
  },
}];
