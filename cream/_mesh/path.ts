// From a list of points to rings along a smooth curve through them. The rings at the points themselves are knots.

import { MOST_SUBDIVISIONS } from "../_limits.ts";
import {
  DISTANCE,
  RADIUS,
  RING_SIZE,
  sampleSpan,
  separation,
  setDirection,
  setTangent,
  SLOPE,
  TANGENT,
} from "../_state/ring.ts";
import type { Section } from "./section.ts";

/** The most that the curve or its section turns between two rings, when the caller leaves their number to us. */
const RING_ANGLE = Math.PI / 22;
const RINGS_IN_TAPER = 2 * Math.PI;
const RINGS_IN_SWELL = 4;
/** A brace is so many times the short chord, or the radius, from its corner. */
const BRACE_INSET = 4;

/** Makes a knot of each point that is not a repeat. A loop ends with a copy of its first knot. */
export function placeKnots(points: Float64Array, radii: Float64Array, widest: number, closed: boolean): Float64Array {
  let length = 0;
  for (let i = 3; i < points.length; i += 3) length += separation(points, i - 3, i);
  // Nearly repeated points are merged too, or the direction of a rounding error would steer the curve.
  const tolerance = Math.max(Math.min(0.01 * widest, 1e-4 * length), 1e-12);

  const knots = new Float64Array((radii.length + 1) * RING_SIZE);
  let end = 0;
  for (let i = 0; i < radii.length; i++) {
    for (let axis = 0; axis < 3; axis++) knots[end + axis] = points[3 * i + axis];
    knots[end + RADIUS] = radii[i];
    if (end === 0 || separation(knots, end - RING_SIZE, end) > tolerance) end += RING_SIZE;
  }
  if (closed) {
    while (end > RING_SIZE && separation(knots, 0, end - RING_SIZE) <= tolerance) end -= RING_SIZE;
    if (end > RING_SIZE) knots.copyWithin((end += RING_SIZE) - RING_SIZE, 0, RING_SIZE);
  }
  return knots.subarray(0, end);
}

/**
 * A curve leaves a corner halfway between its two chords, and so bulges in proportion to each. Where a long chord meets
 * a far shorter one at an angle, this adds a knot on the long one, to keep the bend to the size of the short one.
 */
export function braceCorners(knots: Float64Array, widest: number, closed: boolean): Float64Array {
  const last = knots.length - RING_SIZE, braces: [before: number, share: number][] = [];
  const shareAt = (corner: number, far: number, beyond: number, chord: number) => {
    const short = beyond < 0 ? Infinity : separation(knots, corner, beyond),
      inset = BRACE_INSET * Math.max(short, widest);
    if (!(chord > 2.5 * inset)) return 0;
    // The chord times the sine of half the turn, by the law of cosines, is about four times the bulge.
    const cosine = (separation(knots, far, beyond) ** 2 - chord * chord - short * short) / (2 * chord * short);
    return chord * Math.sqrt((1 - cosine) / 2) > inset ? inset / chord : 0;
  };
  for (let a = 0, b = RING_SIZE; b <= last; a = b, b += RING_SIZE) {
    const chord = separation(knots, a, b);
    if (chord < 2 * BRACE_INSET * widest) continue;
    const start = shareAt(a, b, a > 0 ? a - RING_SIZE : closed ? last - RING_SIZE : -1, chord);
    const end = shareAt(b, a, b < last ? b + RING_SIZE : closed ? RING_SIZE : -1, chord);
    if (start > 0) braces.push([a, start]);
    if (end > 0) braces.push([a, 1 - end]);
  }
  if (braces.length === 0) return knots;

  const braced = new Float64Array(knots.length + braces.length * RING_SIZE);
  for (let from = 0, to = 0, next = 0; from <= last; from += RING_SIZE, to += RING_SIZE) {
    braced.set(knots.subarray(from, from + RING_SIZE), to);
    for (; braces[next]?.[0] === from; next++) {
      to += RING_SIZE;
      for (const field of [0, 1, 2, RADIUS]) {
        braced[to + field] = knots[from + field] +
          braces[next][1] * (knots[from + RING_SIZE + field] - knots[from + field]);
      }
    }
  }
  return braced;
}

/** Gives each of two or more knots its tangent and slope, and its distance along the chords. */
export function smoothKnots(knots: Float64Array, closed: boolean): void {
  const last = knots.length - RING_SIZE;
  for (let at = 0; at <= last; at += RING_SIZE) {
    const before = at > 0 ? at - RING_SIZE : closed ? last - RING_SIZE : at;
    const after = at < last ? at + RING_SIZE : closed ? RING_SIZE : at;
    setTangent(knots, before, at, after);

    // The harmonic mean of the two secants keeps the radius from overshooting (Fritsch and Butland).
    const behind = secant(knots, before, before === at ? after : at);
    const ahead = secant(knots, after === at ? before : at, after);
    knots[at + SLOPE] = behind * ahead > 0 ? 2 * behind * ahead / (behind + ahead) : 0;
    if (at > 0) knots[at + DISTANCE] = knots[before + DISTANCE] + separation(knots, before, at);
  }
  if (closed || last === RING_SIZE) return;
  mirrorTangent(knots, 0, RING_SIZE);
  mirrorTangent(knots, last, last - RING_SIZE);
}

function secant(knots: Float64Array, a: number, b: number): number {
  return knots[a + RADIUS] === knots[b + RADIUS]
    ? 0
    : (knots[b + RADIUS] - knots[a + RADIUS]) / separation(knots, a, b);
}

function cosine(knots: Float64Array, a: number, b: number): number {
  return knots[a + TANGENT] * knots[b + TANGENT] + knots[a + TANGENT + 1] * knots[b + TANGENT + 1] +
    knots[a + TANGENT + 2] * knots[b + TANGENT + 2];
}

/** Makes an end span a circular arc. The end's tangent comes in as the chord. */
function mirrorTangent(knots: Float64Array, end: number, neighbor: number): void {
  const twice = 2 * cosine(knots, end, neighbor);
  const mirror = (axis: number) => twice * knots[end + TANGENT + axis] - knots[neighbor + TANGENT + axis];
  setDirection(knots, end + TANGENT, mirror(0), mirror(1), mirror(2));
}

/** How many rings the span that ends at `b` needs to follow its bend, its twist, a change of radius and the tapers. */
export function ringsNeeded(knots: Float64Array, b: number, section: Section, taper: number): number {
  const a = b - RING_SIZE, chord = separation(knots, a, b);
  const angleToChord = (at: number) => {
    let along = 0;
    for (let axis = 0; axis < 3; axis++) along += knots[at + TANGENT + axis] * (knots[b + axis] - knots[a + axis]);
    return Math.acos(Math.min(1, along / chord));
  };
  const bend = angleToChord(a) + angleToChord(b);
  const spin = chord * (Math.abs(section.twist) + section.wobble * section.wobbleRate);
  const swell = Math.abs(knots[b + RADIUS] - knots[a + RADIUS]) / (Math.max(knots[a + RADIUS], knots[b + RADIUS]) || 1);
  const length = knots[knots.length - RING_SIZE + DISTANCE];
  const tapers = Math.min(knots[a + DISTANCE], length - knots[b + DISTANCE]) < taper;
  const rings = Math.max(
    Math.max(bend, spin) / RING_ANGLE,
    RINGS_IN_SWELL * Math.sqrt(swell),
    tapers ? RINGS_IN_TAPER * chord / Math.min(taper, length / 2) : 0,
  );
  // The offset keeps round figures, such as a right angle, away from the step between two counts.
  return Math.min(Math.floor(rings + 0.9) || 1, MOST_SUBDIVISIONS);
}

/** Samples `counts[i]` rings along span `i`, after one at the first knot. Normals are left to the caller. */
export function sampleRings(knots: Float64Array, counts: Uint16Array, ringCount: number): Float64Array {
  const rings = new Float64Array(ringCount * RING_SIZE);
  rings.set(knots.subarray(0, RING_SIZE));
  for (let span = 0, at = RING_SIZE; span < counts.length; span++) {
    const a = span * RING_SIZE, b = a + RING_SIZE;
    for (let i = 1; i <= counts[span]; i++, at += RING_SIZE) {
      if (i < counts[span]) sampleSpan(knots, a, b, i / counts[span], rings, at);
      else for (let field = 0; field < DISTANCE; field++) rings[at + field] = knots[b + field];
      rings[at + DISTANCE] = rings[at - RING_SIZE + DISTANCE] + separation(rings, at - RING_SIZE, at);
    }
  }
  return rings;
}
