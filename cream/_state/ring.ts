// A ring is one cross-section of a strand: where it is, which way it faces, and how wide it is. Rings are records in a
// Float64Array, and a sphere of the simulation begins with the same fields, so the functions here serve both.

import { RING_DISTANCE, RING_NX, RING_RADIUS, RING_SIZE, RING_SLOPE, RING_TX } from "../_mesh/_kernel.generated.ts";

export { RING_SIZE };
/** The centre is at 0, 1 and 2. This is the unit tangent. */
export const TANGENT = RING_TX;
/** The unit normal, along which the section's first corner lies before any twist. */
export const NORMAL = RING_NX;
export const RADIUS = RING_RADIUS;
/** How fast the radius grows, in metres a metre. */
export const SLOPE = RING_SLOPE;
/** Metres along the strand. */
export const DISTANCE = RING_DISTANCE;

/** The slope at a cap, so steep that the normal lies along the tangent. */
export const CAP_SLOPE = 1e12;

/** A frame with no special place among the axes. `setStableNormal` is discontinuous only opposite its tangent. */
const OBLIQUE_FRAME = [0, 0, 0, 0.36, 0.48, 0.8, 0.8, -0.6, 0];
/** Two unit vectors whose sum is shorter than this count as opposite. */
const OPPOSITE = 1e-3;

/** The distance between the points at `a` and `b`. */
export function separation(rings: ArrayLike<number>, a: number, b: number): number {
  const x = rings[b] - rings[a], y = rings[b + 1] - rings[a + 1], z = rings[b + 2] - rings[a + 2];
  return Math.sqrt(x * x + y * y + z * z);
}

/** Stores a direction at length 1. A vanishing one is refused, and what was there stays. */
export function setDirection(rings: Float64Array, at: number, x: number, y: number, z: number, least = 1e-30): boolean {
  const length = Math.sqrt(x * x + y * y + z * z);
  if (!(length > least)) return false;
  const scale = 1 / length;
  rings[at] = x * scale;
  rings[at + 1] = y * scale;
  rings[at + 2] = z * scale;
  return true;
}

/** The smallest rotation from a frame to the tangent t takes this multiple of the two tangents' sum off its normal. */
function transportShare(source: ArrayLike<number>, from: number, tx: number, ty: number, tz: number): number {
  const sx = source[from + TANGENT] + tx, sy = source[from + TANGENT + 1] + ty, sz = source[from + TANGENT + 2] + tz;
  const sum = sx * sx + sy * sy + sz * sz;
  const along = source[from + NORMAL] * tx + source[from + NORMAL + 1] * ty + source[from + NORMAL + 2] * tz;
  // Where the tangent reverses, a half turn about the normal does as well as any other.
  return along * (sum > 1e-16 ? 2 / sum : 0);
}

/** Sets the normal of the ring at `to` by the smallest rotation from the frame at `from`: parallel transport. */
export function transportNormal(source: ArrayLike<number>, from: number, rings: Float64Array, to: number): void {
  const tx = rings[to + TANGENT], ty = rings[to + TANGENT + 1], tz = rings[to + TANGENT + 2];
  const share = transportShare(source, from, tx, ty, tz);
  const x = source[from + NORMAL] - share * (source[from + TANGENT] + tx),
    y = source[from + NORMAL + 1] - share * (source[from + TANGENT + 1] + ty),
    z = source[from + NORMAL + 2] - share * (source[from + TANGENT + 2] + tz);
  setDirection(rings, to + NORMAL, x, y, z);
}

/** Gives a ring a normal that depends smoothly on its tangent alone. */
export function setStableNormal(rings: Float64Array, at: number): void {
  transportNormal(OBLIQUE_FRAME, 0, rings, at);
}

/** Points a ring's normal as nearly along (x, y, z) as its tangent allows. */
export function aimNormal(rings: Float64Array, at: number, x: number, y: number, z: number): void {
  const tx = rings[at + TANGENT], ty = rings[at + TANGENT + 1], tz = rings[at + TANGENT + 2];
  const along = x * tx + y * ty + z * tz;
  const aimed = setDirection(rings, at + NORMAL, x - along * tx, y - along * ty, z - along * tz, 1e-9);
  if (!aimed) setStableNormal(rings, at);
}

/** Turns a ring's normal about its tangent. */
export function rollNormal(rings: Float64Array, at: number, angle: number): void {
  const tx = rings[at + TANGENT], ty = rings[at + TANGENT + 1], tz = rings[at + TANGENT + 2];
  const nx = rings[at + NORMAL], ny = rings[at + NORMAL + 1], nz = rings[at + NORMAL + 2];
  const cos = Math.cos(angle), sin = Math.sin(angle);
  rings[at + NORMAL] = nx * cos + (ty * nz - tz * ny) * sin;
  rings[at + NORMAL + 1] = ny * cos + (tz * nx - tx * nz) * sin;
  rings[at + NORMAL + 2] = nz * cos + (tx * ny - ty * nx) * sin;
}

/** The angle by which the frame at `to` is rolled from the frame at `from` transported to it. */
export function rollBetween(rings: Float64Array, from: number, to: number): number {
  const nx = rings[from + NORMAL], ny = rings[from + NORMAL + 1], nz = rings[from + NORMAL + 2];
  const tx = rings[to + TANGENT], ty = rings[to + TANGENT + 1], tz = rings[to + TANGENT + 2];
  const share = transportShare(rings, from, tx, ty, tz);
  const ax = nx - share * (rings[from + TANGENT] + tx),
    ay = ny - share * (rings[from + TANGENT + 1] + ty),
    az = nz - share * (rings[from + TANGENT + 2] + tz);
  const bx = rings[to + NORMAL], by = rings[to + NORMAL + 1], bz = rings[to + NORMAL + 2];
  const sin = tx * (ay * bz - az * by) + ty * (az * bx - ax * bz) + tz * (ax * by - ay * bx);
  return Math.atan2(sin, ax * bx + ay * by + az * bz);
}

/**
 * Sets the tangent at `at` halfway between the chords to its neighbours; an end passes itself as the missing one.
 * That is within a right angle of both chords, so the curve never runs backward or has a cusp.
 */
export function setTangent(rings: Float64Array, before: number, at: number, after: number): void {
  const back = 1 / (separation(rings, before, at) || Infinity), ahead = 1 / (separation(rings, at, after) || Infinity);
  const x = (rings[at] - rings[before]) * back,
    y = (rings[at + 1] - rings[before + 1]) * back,
    z = (rings[at + 2] - rings[before + 2]) * back;
  const sx = x + (rings[after] - rings[at]) * ahead,
    sy = y + (rings[after + 1] - rings[at + 1]) * ahead,
    sz = z + (rings[after + 2] - rings[at + 2]) * ahead;
  if (setDirection(rings, at + TANGENT, sx, sy, sz, OPPOSITE) || !setDirection(rings, at + TANGENT, x, y, z)) return;

  // At the tip of a hairpin the curve runs across the chords.
  const across = new Float64Array(RING_SIZE);
  setDirection(across, TANGENT, x, y, z);
  setStableNormal(across, 0);
  rings.set(across.subarray(NORMAL, NORMAL + 3), at + TANGENT);
}

/**
 * Sets the centre, tangent, radius and slope of the ring at `to`, a fraction `t` along the cubic Bézier curve between
 * the rings at `a` and `b`. The handles have the length that best fits a circular arc.
 */
export function sampleSpan(knots: Float64Array, a: number, b: number, t: number, out: Float64Array, to: number): void {
  const cx = knots[b] - knots[a], cy = knots[b + 1] - knots[a + 1], cz = knots[b + 2] - knots[a + 2];
  const ax = knots[a + TANGENT], ay = knots[a + TANGENT + 1], az = knots[a + TANGENT + 2];
  const bx = knots[b + TANGENT], by = knots[b + TANGENT + 1], bz = knots[b + TANGENT + 2];
  const chord = Math.sqrt(cx * cx + cy * cy + cz * cz) || 1e-30;
  const speedA = 2 * chord * chord / (chord + Math.max(0, ax * cx + ay * cy + az * cz));
  const speedB = 2 * chord * chord / (chord + Math.max(0, bx * cx + by * cy + bz * cz));

  // The Hermite basis and its derivative.
  const s = 1 - t;
  const blend = t * t * (3 - 2 * t), fromA = t * s * s, fromB = -t * t * s;
  const dBlend = 6 * t * s, dFromA = s * (1 - 3 * t), dFromB = t * (3 * t - 2);

  const pa = fromA * speedA, pb = fromB * speedB, da = dFromA * speedA, db = dFromB * speedB;
  out[to] = knots[a] + blend * cx + pa * ax + pb * bx;
  out[to + 1] = knots[a + 1] + blend * cy + pa * ay + pb * by;
  out[to + 2] = knots[a + 2] + blend * cz + pa * az + pb * bz;
  const dx = dBlend * cx + da * ax + db * bx,
    dy = dBlend * cy + da * ay + db * by,
    dz = dBlend * cz + da * az + db * bz;
  if (!setDirection(out, to + TANGENT, dx, dy, dz)) setDirection(out, to + TANGENT, ax, ay, az);

  const growth = knots[b + RADIUS] - knots[a + RADIUS], slopeA = knots[a + SLOPE], slopeB = knots[b + SLOPE];
  out[to + RADIUS] = Math.max(0, knots[a + RADIUS] + blend * growth + chord * (fromA * slopeA + fromB * slopeB));
  out[to + SLOPE] = dBlend * growth / chord + dFromA * slopeA + dFromB * slopeB;
}

/** Narrows a ring along a parabola, if it is within `taper` of the nearer end of a strand from `start` to `end`. */
export function taperRing(rings: Float64Array, at: number, start: number, end: number, taper: number): void {
  const behind = rings[at + DISTANCE] - start, ahead = end - rings[at + DISTANCE];
  const reach = Math.min(taper, (end - start) / 2), x = Math.max(0, Math.min(behind, ahead)) / reach;
  if (!(x < 1)) return;
  const factor = x * (2 - x), rate = (behind < ahead ? 2 : -2) * (1 - x) / reach;
  rings[at + SLOPE] = rings[at + SLOPE] * factor + rings[at + RADIUS] * rate;
  rings[at + RADIUS] *= factor;
}
