// The slope that a hash picks for a lattice point of Perlin or simplex noise. `_kernel/gradients.ts` holds the same
// tables for 2D and 3D, in bytes, which is why their entries are small whole numbers.

/** x and y of 16 evenly spread directions, none along an axis or a diagonal, about 127.5 long. */
// deno-fmt-ignore
const CIRCLE = new Float64Array([
  125, 25, 106, 71, 71, 106, 25, 125, -25, 125, -71, 106, -106, 71, -125, 25,
  -125, -25, -106, -71, -71, -106, -25, -125, 25, -125, 71, -106, 106, -71, 125, -25,
]);

/** x, y and z of the middles of a cube's 12 edges. */
// deno-fmt-ignore
const CUBE = new Float64Array([
  0, 1, 1, 0, -1, 1, 0, 1, -1, 0, -1, -1,
  1, 0, 1, -1, 0, 1, 1, 0, -1, -1, 0, -1,
  1, 1, 0, -1, 1, 0, 1, -1, 0, -1, -1, 0,
]);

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
  const at = (Math.imul(hash >>> 8, 12) >>> 24) * 3;
  return CUBE[at] * x + CUBE[at + 1] * y + CUBE[at + 2] * z;
}

export function ramp4(hash: number, x: number, y: number, z: number, w: number): number {
  const at = (hash >>> 27) << 2;
  return TESSERACT[at] * x + TESSERACT[at + 1] * y + TESSERACT[at + 2] * z + TESSERACT[at + 3] * w;
}
