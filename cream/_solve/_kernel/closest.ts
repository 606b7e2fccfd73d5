// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`.

// Every few substeps each close pair of segments is given a separating plane, which the substeps then enforce, so that two
// segments cannot pass through each other however fast they close. Four pairs are measured at once, in 32 bits.

import { crossed, dot, fraction, narrow, setLanes, sumOfLanes } from "./lanes";
import { Pair, PAIR_BYTES } from "./pairs";
import { PARTICLE_BYTES, particleAt } from "./particle";

/** Where two segments come closest. */
@unmanaged
export class Approach {
  /** The indices of their first particles. */
  a: usize;
  b: usize;
  /** The closest points, as fractions along the two segments, and the offset from b's to a's. */
  s: f32;
  t: f32;
  x: f32;
  y: f32;
  z: f32;
  /** The round in which its contact is solved. */
  round: usize;
}

export const APPROACH_BYTES: usize = offsetof<Approach>();

/** A packed segment is four vectors: its start, its span, its start's velocity, and what its end's adds to that. */
export const SEGMENT_BYTES: usize = 64;
const START: usize = 0, SPAN: usize = 16, VELOCITY: usize = 32, SHEAR: usize = 48;
const FOURTH_LANE: usize = 12;
const SAMPLES: usize = 32;

/** The parts of the four vectors that `transpose` was last given. */
let xs = f32x4.splat(0), ys = f32x4.splat(0), zs = f32x4.splat(0), ws = f32x4.splat(0);

// @inline
function transpose(a: v128, b: v128, c: v128, d: v128): void {
  const lowAB = v128.shuffle<f32>(a, b, 0, 4, 1, 5), lowCD = v128.shuffle<f32>(c, d, 0, 4, 1, 5);
  const highAB = v128.shuffle<f32>(a, b, 2, 6, 3, 7), highCD = v128.shuffle<f32>(c, d, 2, 6, 3, 7);
  xs = v128.shuffle<f64>(lowAB, lowCD, 0, 2);
  ys = v128.shuffle<f64>(lowAB, lowCD, 1, 3);
  zs = v128.shuffle<f64>(highAB, highCD, 0, 2);
  ws = v128.shuffle<f64>(highAB, highCD, 1, 3);
}

// @inline
function between(a: usize, b: usize): v128 {
  return f32x4.sub(v128.load(a, START), v128.load(b, START));
}

/** The mean velocity of some particles from all along the list. Any would do, but a typical one rules most pairs out. */
function sampleVelocity(first: usize, end: usize): v128 {
  const stride = ((end - first) / PARTICLE_BYTES / SAMPLES + 1) * PARTICLE_BYTES;
  let sum = f32x4.splat(0), count: f32 = 0;
  for (let at = first; at < end; at += stride, count++) {
    sum = f32x4.add(sum, narrow(particleAt(at).vxy, particleAt(at).vz, 0));
  }
  return f32x4.div(sum, f32x4.splat(count));
}

/**
 * Starts are measured from the first particle. The start's fourth lane is half the material's reach. The span's is its
 * range: that, and more than the segment can move in `time` beside the others; but negative in the last of a run.
 */
function packSegments(first: usize, end: usize, segments: usize, time: f32): void {
  const originXy = particleAt(first).xy, originZ = particleAt(first).z, drift = sampleVelocity(first, end);
  for (let at = first; at < end; at += PARTICLE_BYTES, segments += SEGMENT_BYTES) {
    const a = particleAt(at), b = a.next;
    if (a.rest == 0) continue;
    const reach = 0.5 * a.material.reach, velocity = narrow(a.vxy, a.vz, 0);
    const shear = narrow(f64x2.sub(b.vxy, a.vxy), b.vz - a.vz, 0);
    const speed = sumOfLanes(f32x4.add(f32x4.abs(f32x4.sub(velocity, drift)), f32x4.abs(shear)));
    const range = reach + speed * time;
    v128.store(segments, narrow(f64x2.sub(a.xy, originXy), a.z - originZ, reach), START);
    v128.store(segments, narrow(f64x2.sub(b.xy, a.xy), b.z - a.z, b.rest > 0 ? range : -range), SPAN);
    v128.store(segments, velocity, VELOCITY);
    v128.store(segments, shear, SHEAR);
  }
}

/** So many pairs are measured at a time. */
const CHUNK: usize = 256;
/** A row each of their s, t and offsets' x, y and z; and a list of those that are within range, as places in a row. */
const ROW_BYTES: usize = 4 * CHUNK;
const ROWS = memory.data(<i32> (5 * ROW_BYTES), 16), CLOSE = memory.data(<i32> ROW_BYTES, 16);

/** Finds the closest points of some pairs, and lists those that are within range. Returns where the list ends. */
function measurePairs(segments: usize, pairs: usize, end: usize): usize {
  const base = i32x4.splat(<i32> segments), shift = <i32> ctz(SEGMENT_BYTES), one = f32x4.splat(1);
  let close = CLOSE;
  for (let at = pairs, place = 0; at < end; at += 4 * PAIR_BYTES, place += 4) {
    const front = i32x4.add(base, i32x4.shl(v128.load(at), shift));
    const back = i32x4.add(base, i32x4.shl(v128.load(at, 2 * PAIR_BYTES), shift));
    const a0: usize = i32x4.extract_lane(front, 0), b0: usize = i32x4.extract_lane(front, 1);
    const a1: usize = i32x4.extract_lane(front, 2), b1: usize = i32x4.extract_lane(front, 3);
    const a2: usize = i32x4.extract_lane(back, 0), b2: usize = i32x4.extract_lane(back, 1);
    const a3: usize = i32x4.extract_lane(back, 2), b3: usize = i32x4.extract_lane(back, 3);
    transpose(v128.load(a0, SPAN), v128.load(a1, SPAN), v128.load(a2, SPAN), v128.load(a3, SPAN));
    const ux = xs, uy = ys, uz = zs, rangeA = ws;
    transpose(v128.load(b0, SPAN), v128.load(b1, SPAN), v128.load(b2, SPAN), v128.load(b3, SPAN));
    const vx = xs, vy = ys, vz = zs, rangeB = ws;
    transpose(between(a0, b0), between(a1, b1), between(a2, b2), between(a3, b3));

    // The closest points of two segments (Ericson, Real-Time Collision Detection, 5.1.9).
    const uu = dot(ux, uy, uz, ux, uy, uz), vv = dot(vx, vy, vz, vx, vy, vz), uv = dot(ux, uy, uz, vx, vy, vz);
    const ur = dot(ux, uy, uz, xs, ys, zs), vr = dot(vx, vy, vz, xs, ys, zs);
    const guess = fraction(crossed(uv, vr, ur, vv), crossed(uu, vv, uv, uv));
    const t = fraction(f32x4.add(f32x4.mul(uv, guess), vr), vv), s = fraction(f32x4.sub(f32x4.mul(uv, t), ur), uu);
    const x = f32x4.add(xs, crossed(s, ux, t, vx)), y = f32x4.add(ys, crossed(s, uy, t, vy));
    const z = f32x4.add(zs, crossed(s, uz, t, vz));
    const column = ROWS + 4 * place, range = f32x4.add(f32x4.abs(rangeA), f32x4.abs(rangeB));
    v128.store(column, s);
    v128.store(column, t, ROW_BYTES);
    v128.store(column, x, 2 * ROW_BYTES);
    v128.store(column, y, 3 * ROW_BYTES);
    v128.store(column, z, 4 * ROW_BYTES);

    // A closest point at a segment's far end belongs to the next segment, if there is one. Only signs count here.
    const isOwn = v128.and(v128.or(f32x4.lt(s, one), rangeA), v128.or(f32x4.lt(t, one), rangeB));
    const mask = i32x4.bitmask(v128.and(isOwn, f32x4.le(dot(x, y, z, x, y, z), f32x4.mul(range, range))));
    v128.store(close, i32x4.add(i32x4.splat(place), setLanes(mask)));
    close += 4 * popcnt(mask);
  }
  return close;
}

/** The velocity of the point a fraction `t` along a packed segment. */
// @inline
function velocityAt(segment: usize, t: f32): v128 {
  return f32x4.add(v128.load(segment, VELOCITY), f32x4.mul(v128.load(segment, SHEAR), f32x4.splat(t)));
}

/** Stores the approach of a pair that has been measured, and returns whether they may come within reach in `time`. */
// @inline
function storeApproach(at: usize, pair: Pair, column: usize, segments: usize, time: f32): bool {
  const a = segments + pair.a * SEGMENT_BYTES, b = segments + pair.b * SEGMENT_BYTES;
  const s = load<f32>(column), t = load<f32>(column, ROW_BYTES);
  const offset = f32x4(
    load<f32>(column, 2 * ROW_BYTES),
    load<f32>(column, 3 * ROW_BYTES),
    load<f32>(column, 4 * ROW_BYTES),
    0,
  );
  // The pair, s and t fill the first half of the record, and the offset the second.
  v128.store(at, f32x4.replace_lane(f32x4.replace_lane(v128.load64_zero(changetype<usize>(pair)), 2, s), 3, t));
  v128.store(at, offset, offsetof<Approach>("x"));

  const distance = sqrt(sumOfLanes(f32x4.mul(offset, offset)));
  const reach = load<f32>(a, START + FOURTH_LANE) + load<f32>(b, START + FOURTH_LANE);
  // How fast they close, times the distance.
  const closing = sumOfLanes(f32x4.mul(offset, f32x4.sub(velocityAt(b, t), velocityAt(a, s))));
  return bool(i32(distance <= reach) | i32(distance * (distance - reach) <= closing * time));
}

/**
 * Lists the approaches of the pairs whose axes may come within their reach in `time`, and returns where the list ends.
 * `segments` is scratch, and the list of pairs needs room for three more.
 */
export function findApproaches(
  first: usize,
  end: usize,
  segments: usize,
  pairs: usize,
  pairsEnd: usize,
  approaches: usize,
  time: f32,
): usize {
  packSegments(first, end, segments, time);
  memory.fill(pairsEnd, 0, 3 * PAIR_BYTES);
  for (; pairs < pairsEnd; pairs += CHUNK * PAIR_BYTES) {
    const closeEnd = measurePairs(segments, pairs, min(pairsEnd, pairs + CHUNK * PAIR_BYTES));
    for (let at = CLOSE; at < closeEnd; at += 4) {
      const place = load<usize>(at), pair = pairs + place * PAIR_BYTES;
      if (pair >= pairsEnd) break;
      const isKept = storeApproach(approaches, changetype<Pair>(pair), ROWS + 4 * place, segments, time);
      approaches += usize(isKept) * APPROACH_BYTES;
    }
  }
  return approaches;
}
