// The rough map that the scene starts from, in which NaN marks a gap.

import { type Heightmap, simplex2 } from "../../../noise/mod.ts";
import { smoothstep } from "../../draw/math.ts";
import type { UserFile } from "../../scene.ts";
import { type Encoding, readHeightmap } from "./read_heightmap.ts";

/** Heights from 0 at the lowest point to 1 at the highest, unless the file gave them in metres. */
export interface RoughMap extends Heightmap {
  readonly data: Float32Array;
  readonly inMetres?: boolean;
}

const SAMPLES = 33;
/** Black is probably a gap if the rest of the picture has less than this share of the range. */
const SQUEEZED = 0.25;

export function getExtremes(values: Float32Array): { lowest: number; highest: number } {
  let lowest = Infinity, highest = -Infinity;
  for (let i = 0; i < values.length; i++) {
    if (values[i] < lowest) lowest = values[i];
    if (values[i] > highest) highest = values[i];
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
export function sketchRoughMap(seed: number): RoughMap {
  const data = new Float32Array(SAMPLES * SAMPLES).map((_, i) => {
    const x = i % SAMPLES / (SAMPLES - 1), z = Math.floor(i / SAMPLES) / (SAMPLES - 1);
    const noise = (frequency: number) => simplex2((x + 7) * frequency, (z + 3) * frequency, seed);
    const inland = 1 - 0.8 * z - 0.2 * x + 0.13 * noise(1.7);
    const range = smoothstep(0.15, 0.8, inland) * (1 - 0.5 * smoothstep(0.75, 1.1, inland));
    return 0.25 * smoothstep(-0.1, 0.4, inland) + range * (0.8 + 0.35 * noise(2.1)) + 0.05 * noise(4.3);
  });
  return { width: SAMPLES, height: SAMPLES, data: stretch(data) };
}

export async function loadRoughMap(
  file: UserFile,
  { encoding, blackIsGap }: { readonly encoding: Encoding; readonly blackIsGap: boolean },
  warn: (message: string) => void,
): Promise<RoughMap> {
  const { width, height, data, alpha, hasColor } = await readHeightmap(file, encoding);
  const inMetres = encoding === "terrain-rgb" || encoding === "terrarium";
  if (inMetres && !hasColor) {
    throw new RangeError(`Cannot use "${file.name}" as ${encoding}: it has no colour; leave the encoding at auto`);
  }
  if (encoding === "auto" && hasColor) {
    warn(
      `"${file.name}" is in colour, and was read as brightness. If it holds elevations, set encoding to terrain-rgb or terrarium.`,
    );
  }
  let known = data.map((value, i) => alpha[i] < 0.5 || blackIsGap && !inMetres && value === 0 ? NaN : value);
  // A picture painted in one shade with a soft brush has its heights in its alpha.
  if (!inMetres && !hasRelief(known)) known = data.map((value, i) => value * alpha[i]);
  if (!hasRelief(known)) {
    const cause = known[0] ? "it is flat" : "it is all black or transparent";
    throw new RangeError(`Cannot use "${file.name}": ${cause}; paint the high ground lighter than the low`);
  }
  const { lowest, highest } = getExtremes(known.filter((value) => value !== 0));
  if (!inMetres && known.includes(0) && lowest < highest && highest - lowest < SQUEEZED * highest) {
    warn(`Apart from its black pixels, "${file.name}" is nearly level. If they mark gaps in the data, set blackIsGap.`);
  }
  return { width, height, data: inMetres ? known : stretch(known), inMetres };
}

function hasRelief(values: Float32Array): boolean {
  const { lowest, highest } = getExtremes(values);
  return highest > lowest;
}
