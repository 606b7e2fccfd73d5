// Which direction each sample of a grid looks in: for the two kinds of picture, the maps, and the survey of cover.

import { cosTurns, sinTurns } from "../../../_internal/portable_math.ts";
import type { Size } from "../_settings.ts";
import type { Vector } from "./octaves.ts";

/** A sample looks along a × u + b × v + w, where its column gives a and b, and its row u, v and w. */
export interface Projection extends Size {
  column(x: number): readonly [a: number, b: number];
  row(y: number): readonly [u: Vector, v: Vector, w: Vector];
}

/** For each face of a cube map, in the order and orientation of WebGL and WebGPU: right, down and outward. */
const FACES: readonly (readonly [Vector, Vector, Vector])[] = [
  [[0, 0, -1], [0, -1, 0], [1, 0, 0]],
  [[0, 0, 1], [0, -1, 0], [-1, 0, 0]],
  [[1, 0, 0], [0, 0, 1], [0, 1, 0]],
  [[1, 0, 0], [0, 0, -1], [0, -1, 0]],
  [[1, 0, 0], [0, -1, 0], [0, 0, 1]],
  [[-1, 0, 0], [0, -1, 0], [0, 0, -1]],
];

/** (√5 − 1) / 2. Its multiples spread most evenly round a circle. */
const GOLDEN = 0.6180339887498949;

/** Turns a vector about y, counter-clockwise seen from above. */
export function turnAboutAxis([x, y, z]: Vector, turns: number): Vector {
  const cos = cosTurns(turns), sin = sinTurns(turns);
  return [cos * x + sin * z, y, cos * z - sin * x];
}

function meridian(x: number, columns: number): [number, number] {
  return [cosTurns((x + 0.5) / columns), sinTurns((x + 0.5) / columns)];
}

/** A circle of latitude, which starts from −x and runs through +z. */
function parallel(radius: number, y: number): [Vector, Vector, Vector] {
  return [[-radius, 0, 0], [0, 0, radius], [0, y, 0]];
}

/** `south` runs from 0 at the north pole to 1 at the south pole. */
function parallelAt(south: number): [Vector, Vector, Vector] {
  return parallel(sinTurns(south / 2), cosTurns(south / 2));
}

export function equirectangular({ width, height }: Size): Projection {
  return { width, height, column: (x) => meridian(x, width), row: (y) => parallelAt((y + 0.5) / height) };
}

export function cube({ width, height }: Size): Projection {
  const place = (index: number): number => (2 * index + 1) / width - 1;
  return {
    width,
    height,
    column: (x) => [place(x), 1],
    row(y) {
      const [right, [dx, dy, dz], out] = FACES[Math.floor(y / width)], down = place(y % width);
      return [right, [dx * down, dy * down, dz * down], out];
    },
  };
}

/** The texels of a map, with its border. The rows beside a pole lie on it, so that it has one value from every side. */
export function mapTexels({ width, height }: Size): Projection {
  return {
    width: width + 2,
    height: height + 2,
    column: (x) => meridian((x + width - 1) % width, width),
    row: (y) => y <= 1 ? parallel(0, 1) : y >= height ? parallel(0, -1) : parallelAt((y - 0.5) / height),
  };
}

/** Samples that each stand for the same area, since bands of equal height have equal areas. */
export function equalAreas({ width, height }: Size): Projection {
  return {
    width,
    height,
    column: (x) => meridian(x, width),
    row(index) {
      const y = 1 - (2 * index + 1) / height, [u, v, w] = parallel(Math.sqrt(1 - y * y), y);
      return [turnAboutAxis(u, GOLDEN * index), turnAboutAxis(v, GOLDEN * index), w];
    },
  };
}
