// The rough map that the scene starts from, with its lowest point at 0 and its highest at 1.

import { type Heightmap, simplex2 } from "../../../noise/mod.ts";
import { smoothstep } from "../../draw/math.ts";
import type { UserFile } from "../../scene.ts";
import { readHeightmap } from "./read_heightmap.ts";

const SAMPLES = 33;

export function getExtremes(values: Float32Array): { lowest: number; highest: number } {
  let lowest = Infinity, highest = -Infinity;
  for (let i = 0; i < values.length; i++) {
    lowest = Math.min(lowest, values[i]);
    highest = Math.max(highest, values[i]);
  }
  return { lowest, highest };
}

/** Maps values onto 0 to 1, or gives all NaN where they are equal. */
export function stretch(values: Float32Array): Float32Array {
  const { lowest, highest } = getExtremes(values);
  const shares = new Float32Array(values.length);
  for (let i = 0; i < values.length; i++) shares[i] = (values[i] - lowest) / (highest - lowest);
  return shares;
}

/** A winding range at the back, and foothills that sink toward a coast at the front. */
export function sketchRoughMap(seed: number): Heightmap {
  const data = new Float32Array(SAMPLES * SAMPLES).map((_, i) => {
    const x = i % SAMPLES / (SAMPLES - 1), z = Math.floor(i / SAMPLES) / (SAMPLES - 1);
    const noise = (frequency: number) => simplex2((x + 7) * frequency, (z + 3) * frequency, seed);
    const inland = 1 - 0.8 * z - 0.2 * x + 0.13 * noise(1.7);
    const range = smoothstep(0.15, 0.8, inland) * (1 - 0.5 * smoothstep(0.75, 1.1, inland));
    return 0.25 * smoothstep(-0.1, 0.4, inland) + range * (0.8 + 0.35 * noise(2.1)) + 0.05 * noise(4.3);
  });
  return { width: SAMPLES, height: SAMPLES, data: stretch(data) };
}

export async function loadRoughMap(file: UserFile): Promise<Heightmap> {
  const map = await readHeightmap(file), data = stretch(map.data);
  if (Number.isNaN(data[0])) {
    const cause = map.data[0] === 0 ? "it is all black or transparent" : "it is flat";
    throw new RangeError(`Cannot use "${file.name}": ${cause}; paint the high ground lighter than the low`);
  }
  return { ...map, data };
}
