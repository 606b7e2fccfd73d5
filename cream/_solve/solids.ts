// Contact with colliders other than planes. A segment is a row of overlapping probe spheres, so that nothing is thin enough to pass between
// them, and each probe is traced from where it was, so that nothing is thin enough to be jumped.

import { addScaled, subtract } from "../../_internal/vec3.ts";
import { BEFORE, NEAR, PARTICLE_SIZE as NEXT, REST, TOUCH, TOUCHING, TRAVEL, WEIGHT } from "./particles.ts";
import { vectorAt } from "../_state/pieces.ts";
import { separation } from "../_state/ring.ts";
import { clearShare, distanceTo, normalAt, type Shape, trace } from "../_colliders/shapes.ts";

/** The widest gap between probes, in radii. */
const PROBE_RADII = 0.9;
const MOST_PROBES = 256;
/** A push deeper than this, in radii, is checked afterwards, with probes this far apart. */
const HARD_RADII = 0.2, CHECK_RADII = 0.4;
/** The step for gradients, in radii. */
const GRADIENT_RADII = 1e-4;
/** The least inverse mass that a probe works with, so that one beside a fixed end has no great leverage. */
const LEAST_WEIGHT = 0.25;

interface Collision {
  readonly data: Float64Array;
  readonly radius: number;
  /** Within this gap, cream that has touched something still clings to it. */
  readonly cling: number;
  readonly friction: number;
  /** How much of an old overlap is undone in a substep. */
  readonly easing: number;
  /** Scratch. */
  readonly normal: Float64Array;
  /** The particles that have been pushed hard in this substep, or have passed a shape at speed. */
  readonly struck: Set<number>;
}

/** From `first` on, `due` holds the travel at which each segment may touch the shape; until then it is skipped. */
export function collideShape(collision: Collision, end: number, shape: Shape, due: Float64Array, first: number): void {
  const { data, radius, cling } = collision;
  // Going backward settles both ends of a segment before the probes between them, which would otherwise lever it up.
  for (let i = first, size = NEXT, travel = TRAVEL, p = end - size; p >= 0; i++, p -= size) {
    if (data[p + travel] < due[i]) continue;
    const isSegment = data[p + REST] > 0;
    if (data[p + WEIGHT] === 0 && !(isSegment && data[p + NEXT + WEIGHT] > 0)) continue;
    const length = isSegment
      ? Math.max(separation(data, p, p + NEXT), separation(data, p + BEFORE, p + NEXT + BEFORE))
      : 0;
    const probes = Math.min(Math.ceil(length / (PROBE_RADII * radius)), MOST_PROBES) || 1;
    let gap = Infinity;
    // A sphere that is still buried rises alone, at the pace of all the others.
    for (let k = 0; k < probes && gap >= 0; k++) gap = Math.min(gap, collideProbe(collision, shape, p, k / probes));
    due[i] = data[p + travel] + gap - cling - length / probes;
  }
}

/** Pushes the point a fraction `t` along a segment out of a shape, and returns the gap, negative if it is buried. */
function collideProbe(
  { data, radius, cling, friction, easing, normal, struck }: Collision,
  shape: Shape,
  p: number,
  t: number,
): number {
  const q = t > 0 ? p + NEXT : p, s = 1 - t, nearer = t > 0.5 ? q : p;
  const x = s * data[p] + t * data[q], y = s * data[p + 1] + t * data[q + 1], z = s * data[p + 2] + t * data[q + 2];
  const mx = x - s * data[p + BEFORE] - t * data[q + BEFORE];
  const my = y - s * data[p + BEFORE + 1] - t * data[q + BEFORE + 1];
  const mz = z - s * data[p + BEFORE + 2] - t * data[q + BEFORE + 2];

  // A fast probe is tested where it first met the shape, `back` along its move, against the tangent plane there.
  // It is fast if it has moved half a radius, or far enough to have come through the surface.
  const moved = Math.sqrt(mx * mx + my * my + mz * mz), distance = distanceTo(shape, x, y, z);
  const isFast = moved > Math.min(radius / 2, Math.abs(distance));
  const back = isFast ? 1 - trace(shape, x - mx, y - my, z - mz, mx, my, mz, radius / 2) : 0;
  const hx = x - back * mx, hy = y - back * my, hz = z - back * mz;
  const gap = (back > 0 ? distanceTo(shape, hx, hy, hz) : distance) - radius;
  if (isFast && gap < moved) struck.add(p).add(q);
  if (back === 0 && gap >= 0) {
    if (gap < cling) data[nearer + TOUCH] ||= NEAR;
    return gap;
  }
  normalAt(normal, shape, hx, hy, hz, GRADIENT_RADII * radius);
  const nx = normal[0], ny = normal[1], nz = normal[2], parting = mx * nx + my * ny + mz * nz;
  const depth = -gap - back * parting;
  if (depth <= 0) return 0;
  data[nearer + TOUCH] = TOUCHING;

  // Only the part of the overlap that this substep made changes the velocity, or has friction.
  const fresh = Math.min(depth, Math.max(-parting, 0)), old = Math.min(depth - fresh, easing);
  const sx = mx - parting * nx, sy = my - parting * ny, sz = mz - parting * nz;
  const slip = Math.sqrt(sx * sx + sy * sy + sz * sz), grip = slip > friction * fresh ? friction * fresh / slip : 1;
  const mass = 1 / Math.max(s * s * data[p + WEIGHT] + t * t * data[q + WEIGHT], LEAST_WEIGHT), push = fresh + old;
  const px = push * nx - grip * sx, py = push * ny - grip * sy, pz = push * nz - grip * sz;
  for (let at = p, part = s; at <= q; at += NEXT, part = t) {
    const share = mass * part * data[at + WEIGHT];
    move(data, at, share, px, py, pz);
    move(data, at + BEFORE, share * old, nx, ny, nz);
    addTravel(data, at, share * (push + grip * slip));
    if (share > 0 && fresh > HARD_RADII * radius) struck.add(at);
  }
  return t === 0 && data[p + WEIGHT] > 0 && depth - fresh > easing ? -depth : 0;
}

/**
 * A hard push swings the segments on both sides of a particle, perhaps through a shape that they have been tested
 * against already. Each segment that it does this to goes back to where it was before the substep.
 */
export function undoCrossings({ data, radius, struck }: Collision, shapes: readonly Shape[]): void {
  const unchecked = [...struck], undone = new Set<number>();
  struck.clear();
  for (let p = unchecked.pop(); p !== undefined; p = unchecked.pop()) {
    for (const start of [p - NEXT, p]) {
      if (start < 0 || data[start + REST] === 0 || isDragged(data, start) || isDragged(data, start + NEXT)) continue;
      if (!shapes.some((shape) => sinksInto(data, start, shape, radius))) continue;
      for (const end of [start, start + NEXT]) {
        if (undone.has(end)) continue;
        addTravel(data, end, separation(data, end, end + BEFORE));
        data.copyWithin(end, end + BEFORE, end + BEFORE + 3);
        undone.add(end);
        unchecked.push(end);
      }
    }
  }
}

/** Whether a pin or a nozzle is moving a particle, which no collider can stop. */
function isDragged(data: Float64Array, p: number): boolean {
  return data[p + WEIGHT] === 0 && separation(data, p, p + BEFORE) > 0;
}

/** Whether the substep takes any point of a segment halfway into a shape. */
function sinksInto(data: Float64Array, p: number, shape: Shape, radius: number): boolean {
  const q = p + NEXT, length = Math.max(separation(data, p, q), separation(data, p + BEFORE, q + BEFORE));
  const farthest = Math.max(separation(data, p, p + BEFORE), separation(data, q, q + BEFORE));
  if (distanceTo(shape, data[p], data[p + 1], data[p + 2]) > length + farthest + radius) return false;

  const start = vectorAt(data, p + BEFORE), span = subtract(vectorAt(data, q + BEFORE), start);
  const moved = subtract(vectorAt(data, p), start);
  const shear = subtract(subtract(vectorAt(data, q), vectorAt(data, p)), span);
  const probes = Math.min(Math.ceil(length / (CHECK_RADII * radius)), MOST_PROBES) || 1;
  for (let k = 0; k <= probes; k++) {
    const t = k / probes;
    if (clearShare(shape, addScaled(start, span, t), addScaled(moved, shear, t), radius / 2) < 1) return true;
  }
  return false;
}

/** Counts a particle's move toward the travel of both its segments. */
function addTravel(data: Float64Array, p: number, distance: number): void {
  data[p + TRAVEL] += distance;
  if (p > 0) data[p - NEXT + TRAVEL] += distance;
}

function move(data: Float64Array, at: number, scale: number, x: number, y: number, z: number): void {
  data[at] += scale * x;
  data[at + 1] += scale * y;
  data[at + 2] += scale * z;
}
