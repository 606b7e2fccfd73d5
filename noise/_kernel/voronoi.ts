// Every output of cellular noise, with its derivatives, at a row of points. `cellular.ts` is the quick way to the
// nearest distance alone. A site is the random point of a lattice cell.
//
// The sites in the adjoining cells settle any distance under 1. A cell's id and its border can depend on sites beyond
// those, so further rings of cells are searched, as far as a site could still change the answer.

import { CELLULAR_REACH, ID_BITS, ID_SALT } from "../_constants";
import { rowBytes } from "./block";
import { place } from "./cellular";
import { dimensions, is3d, periodOf, X, Y, Z } from "./field";
import { hash3, scramble } from "./hash";
import { all, HALF, minus, ONE, plus, square, times, VECTOR, wrap, zeros } from "./lanes";
import { cellAt, fractionAt, locate } from "./lattice";
import { pointsOf, slopesOf } from "./points";
import { Cellular } from "./types";

/** A site for each of four points: a vector for each axis, from the corner of the point's own cell, and the hash. */
const HASH = 3 * VECTOR, SITE = 4 * VECTOR;
const SPAN = 2 * CELLULAR_REACH + 1;
const SITES = memory.data(SPAN * SPAN * SPAN * SITE, 64);
/** For each axis and each step along it, the cells that lie there. */
const NEIGHBORS = memory.data(3 * SPAN * VECTOR, 16);
/** For each axis, the latest four points' fractions. */
const FRACTIONS = memory.data(3 * VECTOR, 16);
/** The sites that are nearest to the latest four points. */
const NEAREST = memory.data(SITE, 16);
/** The sites that are second nearest, or across the nearest border. */
const OTHER = memory.data(SITE, 16);

const FAR = memory.data<f32>([1e9]);
const SALT = memory.data<u32>([ID_SALT]);
const ID_SCALE = memory.data<f32>([1.0 / f32(1 << ID_BITS)]);

function part(record: usize, axis: i32): v128 {
  return v128.load(record + axis * VECTOR);
}

/** From the points to their sites. */
function toSite(site: usize, axis: i32): v128 {
  return minus(part(site, axis), part(FRACTIONS, axis));
}

function fromNearest(site: usize, axis: i32): v128 {
  return minus(part(site, axis), part(NEAREST, axis));
}

function squaredLength(x: v128, y: v128, z: v128): v128 {
  return plus(plus(square(x), square(z)), square(y));
}

// @inline
function squaredDistance(site: usize): v128 {
  return squaredLength(toSite(site, X), toSite(site, Y), toSite(site, Z));
}

function neighbor(axis: i32, step: i32): usize {
  return NEIGHBORS + (axis * SPAN + CELLULAR_REACH + step) * VECTOR;
}

/** Takes the four points at `at` in hand. In 2D, everything along z is 0. */
function selectPoints(at: i32): void {
  for (let axis = 0; axis < 3; axis++) {
    const isUsed = axis < dimensions, period = periodOf(axis), one = i32x4.splat(1);
    let up = isUsed ? wrap(cellAt(axis, at), period) : zeros(), down = up;
    v128.store(FRACTIONS + axis * VECTOR, isUsed ? fractionAt(axis, at) : zeros());
    v128.store(neighbor(axis, 0), up);
    for (let step = 1; step <= CELLULAR_REACH; step++) {
      v128.store(neighbor(axis, step), up = wrap(i32x4.add(up, one), period));
      v128.store(neighbor(axis, -step), down = wrap(i32x4.sub(down, one), period));
    }
  }
}

/** The squared distance along an axis from the points to the cells `step` on. */
// @inline
function squaredGap(axis: i32, step: i32): v128 {
  return step == 0 ? zeros() : square(minus(f32x4.splat(f32(step > 0 ? step : step + 1)), part(FRACTIONS, axis)));
}

// @inline
function addSite(site: usize, di: i32, dj: i32, dk: i32): void {
  const hash = hash3(v128.load(neighbor(X, di)), v128.load(neighbor(Y, dj)), v128.load(neighbor(Z, dk)));
  v128.store(site, plus(f32x4.splat(f32(di)), place(hash, X)), X * VECTOR);
  v128.store(site, plus(f32x4.splat(f32(dj)), place(hash, Y)), Y * VECTOR);
  v128.store(site, is3d ? plus(f32x4.splat(f32(dk)), place(hash, Z)) : zeros(), Z * VECTOR);
  v128.store(site, hash, HASH);
}

/** Lists the sites of the points' own cells and the adjoining ones, and returns the end of the list. */
function listAdjoining(): usize {
  let end = SITES;
  for (let dk = is3d ? -1 : 0; dk <= (is3d ? 1 : 0); dk++) {
    for (let dj = -1; dj <= 1; dj++, end += 3 * SITE) {
      addSite(end, -1, dj, dk);
      addSite(end + SITE, 0, dj, dk);
      addSite(end + 2 * SITE, 1, dj, dk);
    }
  }
  return end;
}

/** Adds the sites of the cells `ring` steps away that come within `reach` of a point, and returns the list's end. */
function listRing(end: usize, ring: i32, reach: v128): usize {
  const depth = is3d ? ring : 0;
  for (let dk = -depth; dk <= depth; dk++) {
    const roomInLayer = minus(square(reach), squaredGap(Z, dk));
    if (!v128.any_true(f32x4.gt(roomInLayer, zeros()))) continue;
    for (let dj = -ring; dj <= ring; dj++) {
      const room = minus(roomInLayer, squaredGap(Y, dj)), stride = max(abs(dj), abs(dk)) == ring ? 1 : 2 * ring;
      if (!v128.any_true(f32x4.gt(room, zeros()))) continue;
      for (let di = -ring; di <= ring; di += stride) {
        if (!v128.any_true(f32x4.gt(room, squaredGap(X, di)))) continue;
        addSite(end, di, dj, dk);
        end += SITE;
      }
    }
  }
  return end;
}

/** Copies to `record`, lane by lane, the sites whose addresses are given. */
function gather(record: usize, sites: v128): void {
  v128.store(record, sites, HASH);
  for (let lane = 0; lane < VECTOR; lane += 4) {
    const site = load<u32>(record + lane, HASH) + lane;
    for (let at = 0; at < SITE; at += VECTOR) store<u32>(record + lane + at, load<u32>(site + at));
  }
}

/** How far the points are from the plane halfway between the nearest site and this one. It is NaN for the nearest. */
// @inline
function borderDistance(site: usize): v128 {
  const x = fromNearest(site, X), y = fromNearest(site, Y), z = fromNearest(site, Z), squared = squaredLength(x, y, z);
  const past = plus(plus(times(x, toSite(NEAREST, X)), times(y, toSite(NEAREST, Y))), times(z, toSite(NEAREST, Z)));
  return f32x4.div(plus(past, times(squared, all(HALF))), f32x4.sqrt(squared));
}

/** The squared distance to a site, or a far one if it is the nearest. */
// @inline
function squaredDistanceIfOther(site: usize): v128 {
  const isNearest = f32x4.eq(squaredLength(fromNearest(site, X), fromNearest(site, Y), fromNearest(site, Z)), zeros());
  return plus(squaredDistance(site), v128.and(isNearest, all(FAR)));
}

/** Returns the least of a measure over the listed sites, and leaves the sites that give it in `record`. */
// @inline
function findLeast(record: usize, end: usize, measure: Cellular): v128 {
  let least = all(FAR), best = i32x4.splat(i32(SITES));
  for (let site = SITES; site < end; site += SITE) {
    const value = measure == Cellular.Edge
      ? borderDistance(site)
      : measure == Cellular.Second
      ? squaredDistanceIfOther(site)
      : squaredDistance(site);
    // Addresses rise along the list, so the larger is the later.
    best = i32x4.max_s(best, v128.and(f32x4.lt(value, least), i32x4.splat(i32(site))));
    least = f32x4.pmin(least, value);
  }
  gather(record, best);
  return least;
}

/** Finds the nearest sites, and returns the distance that `output` is about: for an id, that to the nearest. */
function search(output: Cellular): v128 {
  let end = listAdjoining(), ring = 1;
  while (true) {
    const nearest = f32x4.sqrt(findLeast(NEAREST, end, Cellular.Nearest));
    if (output == Cellular.Nearest) return nearest;
    if (output == Cellular.Second) return f32x4.sqrt(findLeast(OTHER, end, Cellular.Second));
    const distance = output == Cellular.Edge ? findLeast(OTHER, end, Cellular.Edge) : nearest;
    // A site at distance d puts its border at least (d − nearest) / 2 away. While the nearest is in doubt, so is that.
    const isInDoubt = f32x4.gt(nearest, f32x4.splat(f32(ring)));
    const reach = output == Cellular.Id
      ? nearest
      : v128.bitselect(all(FAR), plus(nearest, plus(distance, distance)), isInDoubt);
    const searched = end;
    while (end == searched) {
      if (ring == CELLULAR_REACH || !v128.any_true(f32x4.gt(reach, f32x4.splat(f32(ring))))) return distance;
      end = listRing(end, ++ring, reach);
    }
  }
}

/** A distance grows at a rate of 1, straight away from its site or its border, until it stops at 1. */
function storeSlopes(out: usize, at: i32, output: Cellular, distance: v128): void {
  const site = output == Cellular.Nearest ? NEAREST : OTHER, from = output == Cellular.Edge ? NEAREST : FRACTIONS;
  const x = minus(part(from, X), part(site, X)), y = minus(part(from, Y), part(site, Y));
  const z = minus(part(from, Z), part(site, Z)), length = f32x4.sqrt(squaredLength(x, y, z));
  const scale = v128.and(
    f32x4.div(all(ONE), length),
    v128.and(f32x4.gt(length, zeros()), f32x4.lt(distance, all(ONE))),
  );
  v128.store(slopesOf(out, X) + at, times(x, scale));
  v128.store(slopesOf(out, Y) + at, times(y, scale));
  v128.store(slopesOf(out, Z) + at, times(z, scale));
}

function nearestId(): v128 {
  const bits = i32x4.shr_u(scramble(v128.load(NEAREST, HASH), all(SALT)), 32 - ID_BITS);
  return times(f32x4.convert_i32x4_s(bits), all(ID_SCALE));
}

/** An id is flat, so its slopes are left as they are. */
export function sampleVoronoi(out: usize, output: Cellular, withSlopes: bool): void {
  for (let axis = 0; axis < dimensions; axis++) locate(axis, pointsOf(axis), rowBytes);
  for (let at = 0, end = rowBytes; at < end; at += VECTOR) {
    selectPoints(at);
    const distance = search(output);
    v128.store(out + at, output == Cellular.Id ? nearestId() : f32x4.pmin(f32x4.pmax(distance, zeros()), all(ONE)));
    if (withSlopes && output != Cellular.Id) storeSlopes(out, at, output, distance);
  }
}

/** After one point has been sampled: the way from it to its cell's site along an axis, in lattice cells. */
export function offsetToSite(axis: i32): f32 {
  return f32x4.extract_lane(toSite(NEAREST, axis), 0);
}

/** After one point has been sampled: its cell's id. */
export function idOfSite(): f32 {
  return f32x4.extract_lane(nearestId(), 0);
}
