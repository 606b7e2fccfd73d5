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

// V8 reads an imported or exported constant from memory at each use, but folds these into the code.
const TX = RING_TX, TY = TX + 1, TZ = TX + 2, NX = RING_NX, NY = NX + 1, NZ = NX + 2;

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
  const sx = source[from + TX] + tx, sy = source[from + TY] + ty, sz = source[from + TZ] + tz;
  const sum = sx * sx + sy * sy + sz * sz;
  const along = source[from + NX] * tx + source[from + NY] * ty + source[from + NZ] * tz;
  // Where the tangent reverses, a half turn about the normal does as well as any other.
  return along * (sum > 1e-16 ? 2 / sum : 0);
}

/** Sets the normal of the ring at `to` by the smallest rotation from the frame at `from`: parallel transport. */
export function transportNormal(source: ArrayLike<number>, from: number, rings: Float64Array, to: number): void {
  const tx = rings[to + TX], ty = rings[to + TY], tz = rings[to + TZ];
  const share = transportShare(source, from, tx, ty, tz);
  const x = source[from + NX] - share * (source[from + TX] + tx),
    y = source[from + NY] - share * (source[from + TY] + ty),
    z = source[from + NZ] - share * (source[from + TZ] + tz);
  // A rotation keeps the length but for rounding, which one step of Newton's method takes out.
  const squared = x * x + y * y + z * z, scale = 1.5 - 0.5 * squared;
  if (!(Math.abs(squared - 1) < 1e-9)) return void setDirection(rings, to + NX, x, y, z);
  rings[to + NX] = x * scale;
  rings[to + NY] = y * scale;
  rings[to + NZ] = z * scale;
}

/** Gives a ring a normal that depends smoothly on its tangent alone. */
export function setStableNormal(rings: Float64Array, at: number): void {
  transportNormal(OBLIQUE_FRAME, 0, rings, at);
}

/** Points a ring's normal as nearly along (x, y, z) as its tangent allows. */
export function aimNormal(rings: Float64Array, at: number, x: number, y: number, z: number): void {
  const tx = rings[at + TX], ty = rings[at + TY], tz = rings[at + TZ];
  const along = x * tx + y * ty + z * tz;
  const aimed = setDirection(rings, at + NX, x - along * tx, y - along * ty, z - along * tz, 1e-9);
  if (!aimed) setStableNormal(rings, at);
}

/** Turns a ring's normal about its tangent. */
export function rollNormal(rings: Float64Array, at: number, angle: number): void {
  const tx = rings[at + TX], ty = rings[at + TY], tz = rings[at + TZ];
  const nx = rings[at + NX], ny = rings[at + NY], nz = rings[at + NZ];
  const cos = Math.cos(angle), sin = Math.sin(angle);
  rings[at + NX] = nx * cos + (ty * nz - tz * ny) * sin;
  rings[at + NY] = ny * cos + (tz * nx - tx * nz) * sin;
  rings[at + NZ] = nz * cos + (tx * ny - ty * nx) * sin;
}

/** The angle by which the frame at `to` is rolled from the frame at `from` transported to it. */
export function rollBetween(rings: Float64Array, from: number, to: number): number {
  const nx = rings[from + NX], ny = rings[from + NY], nz = rings[from + NZ];
  const tx = rings[to + TX], ty = rings[to + TY], tz = rings[to + TZ];
  const share = transportShare(rings, from, tx, ty, tz);
  const ax = nx - share * (rings[from + TX] + tx),
    ay = ny - share * (rings[from + TY] + ty),
    az = nz - share * (rings[from + TZ] + tz);
  const bx = rings[to + NX], by = rings[to + NY], bz = rings[to + NZ];
  const sin = tx * (ay * bz - az * by) + ty * (az * bx - ax * bz) + tz * (ax * by - ay * bx);
  const cos = ax * bx + ay * by + az * bz;
  // A tiny angle is its own sine.
  return Math.abs(sin) < 1e-6 && cos > 0.5 ? sin : Math.atan2(sin, cos);
}

/**
 * Sets the tangent at `at` halfway between the chords to its neighbours; an end passes itself as the missing one.
 * That is within a right angle of both chords, so the curve never runs backward or has a cusp.
 */
export function setTangent(rings: Float64Array, before: number, at: number, after: number): void {
  const x = rings[at] - rings[before], y = rings[at + 1] - rings[before + 1], z = rings[at + 2] - rings[before + 2];
  const ax = rings[after] - rings[at], ay = rings[after + 1] - rings[at + 1], az = rings[after + 2] - rings[at + 2];
  const behind = Math.sqrt(x * x + y * y + z * z) || 1, ahead = Math.sqrt(ax * ax + ay * ay + az * az) || 1;
  // This is the sum of the two directions, times both lengths.
  const sx = x * ahead + ax * behind, sy = y * ahead + ay * behind, sz = z * ahead + az * behind;
  const length = Math.sqrt(sx * sx + sy * sy + sz * sz), scale = 1 / length;
  if (length > OPPOSITE * behind * ahead) {
    rings[at + TX] = sx * scale;
    rings[at + TY] = sy * scale;
    rings[at + TZ] = sz * scale;
  } else if (setDirection(rings, at + TX, x, y, z)) turnAcross(rings, at);
}

/** At the tip of a hairpin the curve runs across the chords. */
function turnAcross(rings: Float64Array, at: number): void {
  const across = rings.slice(at, at + RING_SIZE);
  setStableNormal(across, 0);
  rings.set(across.subarray(NX, NX + 3), at + TX);
}

/**
 * Sets the centre, tangent, radius and slope of the ring at `to`, a fraction `t` along the cubic Bézier curve between
 * the rings at `a` and `b`. The handles have the length that best fits a circular arc.
 */
export function sampleSpan(knots: Float64Array, a: number, b: number, t: number, out: Float64Array, to: number): void {
  const cx = knots[b] - knots[a], cy = knots[b + 1] - knots[a + 1], cz = knots[b + 2] - knots[a + 2];
  const ax = knots[a + TX], ay = knots[a + TY], az = knots[a + TZ];
  const bx = knots[b + TX], by = knots[b + TY], bz = knots[b + TZ];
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
  if (!setDirection(out, to + TX, dx, dy, dz)) setDirection(out, to + TX, ax, ay, az);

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
