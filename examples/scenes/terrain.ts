import { generateTerrain } from "../../noise/mod.ts";
import { defineScene } from "../scene.ts";
import { buildDiorama, drawDioramas } from "./terrain/diorama.ts";
import { exportTerrain } from "./terrain/export.ts";
import { paintClay, paintLand } from "./terrain/paint.ts";
import { ENCODINGS } from "./terrain/read_heightmap.ts";
import { getExtremes, loadRoughMap, sketchRoughMap } from "./terrain/rough_map.ts";

/** The default `size`, which the orbit suits. */
const SIZE = 8000;

export default defineScene({
  title: "Terrain",
  about: "A rough heightmap, and the valleys, plains and lakes that erosion makes of it.",
  parameters: {
    map: { about: "Your own rough map: a PNG with the high ground lighter, or a RAW file", accept: ".png,.r16,.raw" },
    encoding: {
      about: "How a colour map holds its heights. The last two are in metres",
      value: "auto",
      choices: ENCODINGS,
      needs: "map",
    },
    blackIsGap: {
      about: "Whether black pixels, like transparent ones, are gaps in the data",
      value: false,
      needs: "map",
    },
    resolution: { about: "Samples on the longer side", value: "513", choices: ["129", "257", "513", "1025", "2049"] },
    size: { about: "Metres along the longer side", value: SIZE, min: 1000, max: 100_000 },
    relief: {
      about: "Metres from the lowest ground to the highest, unless the map is in metres",
      value: 1500,
      min: 100,
      max: 3000,
    },
    sea: { about: "The sea's level, as a share of the relief; 0 for none", value: 0.12, min: 0, max: 0.9 },
    strength: { about: "How much erosion", value: 1, min: 0, max: 2 },
    valleys: { about: "Metres between the main valleys", value: 1000, min: 200, max: 2000 },
    deposition: { about: "The share of sediment that can settle", value: 0.5, min: 0, max: 1 },
  },
  orbit: { target: { x: 0, y: -250, z: 0 }, distance: 2.7 * SIZE, yaw: 0.4, pitch: 0.66, fieldOfView: 0.38 },
  slow: true,

  async init({ values, seed, progress, warn }) {
    const { map, resolution, size, relief, sea, strength, valleys, deposition } = values;
    const rough = map ? await loadRoughMap(map, values, warn) : sketchRoughMap(seed);
    if (rough.inMetres && size === SIZE) {
      warn(`${map?.name} is taken as ${SIZE} m across. Set "size" to its true extent, or its slopes will be wrong.`);
    }
    const { lowest, highest } = getExtremes(rough.data), heightScale = rough.inMetres ? 1 : relief;
    // A survey that goes below 0 has its sea there. Without a sea, the floor keeps outlets from digging down.
    const shore = lowest < 0 && highest > 0 ? 0 : (lowest + sea * (highest - lowest)) * heightScale;
    const limit = sea > 0 ? { seaLevel: shore } : { floor: lowest * heightScale };
    const world = { size, heightScale, noData: NaN, ...limit };

    const before = generateTerrain(rough, { ...world, resolution: 257, strength: 0 });
    const erosion = { seed, strength, valleySpacing: valleys, deposition, onProgress: progress };
    const terrain = generateTerrain(rough, { ...world, resolution: Number(resolution), ...erosion });
    const colors = paintLand(terrain, world.seaLevel), bottom = lowest * heightScale;
    return {
      terrain,
      colors,
      before: buildDiorama(`Before: ${rough.width} x ${rough.height}`, before, paintClay(before, rough), 64, bottom),
      after: buildDiorama(`After: ${terrain.width} x ${terrain.height}`, terrain, colors, 128, bottom),
    };
  },

  // Only the view moves.
  step: (state) => state,
  draw: (context, { before, after }, frame) => drawDioramas(context, before, after, frame, frame.values.size / SIZE),
  files: ({ terrain, colors }) => exportTerrain(terrain, colors),
});
