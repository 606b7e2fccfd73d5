// The slope that a hash picks for a lattice point of Perlin or simplex noise.

import { CIRCLE_GRADIENTS, CUBE_EDGES, CUBE_GRADIENTS } from "../_constants.ts";

const CIRCLE = new Float64Array(CIRCLE_GRADIENTS);
const CUBE = new Float64Array(CUBE_GRADIENTS);
const EDGES = CUBE_EDGES;

/** x, y, z and w of the middles of a tesseract's 32 edges. */
// deno-fmt-ignore
const TESSERACT = new Float64Array([
  0, 1, 1, 1, 0, -1, 1, 1, 0, 1, -1, 1, 0, -1, -1, 1, 0, 1, 1, -1, 0, -1, 1, -1, 0, 1, -1, -1, 0, -1, -1, -1,
  1, 0, 1, 1, -1, 0, 1, 1, 1, 0, -1, 1, -1, 0, -1, 1, 1, 0, 1, -1, -1, 0, 1, -1, 1, 0, -1, -1, -1, 0, -1, -1,
  1, 1, 0, 1, -1, 1, 0, 1, 1, -1, 0, 1, -1, -1, 0, 1, 1, 1, 0, -1, -1, 1, 0, -1, 1, -1, 0, -1, -1, -1, 0, -1,
  1, 1, 1, 0, -1, 1, 1, 0, 1, -1, 1, 0, -1, -1, 1, 0, 1, 1, -1, 0, -1, 1, -1, 0, 1, -1, -1, 0, -1, -1, -1, 0,
]);

/** The height at an offset from a lattice point of the plane through it, with the slope that `hash` picks. */
export function ramp2(hash: number, x: number, y: number): number {
  const at = (hash >>> 28) << 1;
  return CIRCLE[at] * x + CIRCLE[at + 1] * y;
}

export function ramp3(hash: number, x: number, y: number, z: number): number {
  const at = (Math.imul(hash >>> 8, EDGES) >>> 24) * 3;
  return CUBE[at] * x + CUBE[at + 1] * y + CUBE[at + 2] * z;
}

export function ramp4(hash: number, x: number, y: number, z: number, w: number): number {
  const at = (hash >>> 27) << 2;
  return TESSERACT[at] * x + TESSERACT[at + 1] * y + TESSERACT[at + 2] * z + TESSERACT[at + 3] * w;
}
