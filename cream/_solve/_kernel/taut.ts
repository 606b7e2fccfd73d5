// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`.

// Stretching in a strand under a heavy pull, which relaxing one segment at a time cannot carry. All the segments are
// solved together by Newton's method, as an implicit Euler step. The matrix includes the geometric stiffness, the way a
// tense string resists being moved sideways (Tournier and others, "Stable Constrained Dynamics", 2015), without which
// light spheres would shake under a heavy load.

import { addBearings } from "./bearings";
import { Block, eliminate, Factor, substitute } from "./blocks";
import { dot, larger, Particle, PARTICLE_BYTES, particleAt } from "./particle";
import { pull } from "./stretching";

const MOST_ITERATIONS = 8;
/** The iterations stop once no segment is off by this share of its length. */
const TOLERANCE: f64 = 1e-3;
/** A segment that is this much shorter than its rest length is slack. */
const SLACK: f64 = 0.01;
/** A stretch that no pull explains, such as a collider's push leaves, fades in this many seconds, lest it throw the load. */
const EASING_TIME: f64 = 0.05;
/** The stiffness of a rigid segment, as a multiple of the mass of all that the strand carries. */
const RIGIDITY: f64 = 100;
/** A collider bears a sphere within this solver once the string is this stiff sideways, beside the sphere's mass. */
const BORNE: f64 = 0.001;

/** Scratch for one particle and its segment. */
@unmanaged
export class TautRow extends Factor {
  /** Where the particle would be if nothing pulled it. */
  freeX: f64;
  freeY: f64;
  freeZ: f64;
  /** How much of an old error in its segment's length is left for later. */
  allowance: f64;
  /** The segment's direction, its excess length, and its stiffness, which is 0 when it is slack. */
  nx: f64;
  ny: f64;
  nz: f64;
  excess: f64;
  stiffness: f64;
}

const ROW_BYTES: usize = offsetof<TautRow>();
const BLOCK_BYTES: i32 = offsetof<Block>();
const own = changetype<Block>(memory.data(BLOCK_BYTES, 8)), next = changetype<Block>(memory.data(BLOCK_BYTES, 8));
const coupling = changetype<Block>(memory.data(BLOCK_BYTES, 8));

// @inline
function stiffnessOf(p: Particle, compliance: f64, rigid: f64): f64 {
  return 1 / (compliance * p.rest + 1 / rigid);
}

/** Measures a segment, and returns by what share of its length it misses what its tension would stretch it to. */
// @inline
function measure(p: Particle, row: TautRow, compliance: f64, rigid: f64, isFirstPass: bool): f64 {
  const q = p.next, x = q.x - p.x, y = q.y - p.y, z = q.z - p.z, length = sqrt(x * x + y * y + z * z);
  const scale = length > 0 ? 1 / length : 0, tension = p.detail.tension, excess = length - p.rest - row.allowance;
  const stiffness = stiffnessOf(p, compliance, rigid), wasSlack = row.stiffness == 0;
  const isTense = tension > 0 || excess > (isFirstPass ? -SLACK : TOLERANCE) * p.rest;
  row.nx = scale * x;
  row.ny = scale * y;
  row.nz = scale * z;
  row.excess = excess;
  row.stiffness = isTense && p.weight + q.weight > 0 ? stiffness : 0;
  if (row.stiffness == 0) return wasSlack ? 0 : 1;
  return abs(excess - tension / stiffness) / p.rest;
}

/** Builds the matrix and eliminates the particles, from the first on. Returns whether a bearing has changed. */
function sweepForward(first: usize, last: usize, rows: usize, h: f64): bool {
  let hasChanged = false;
  next.clear();
  for (let at = first, sidewaysBefore: f64 = 0; at <= last; at += PARTICLE_BYTES, rows += ROW_BYTES) {
    const p = particleAt(at), r = changetype<TautRow>(rows), mass = 1 / p.detail.freeWeight;
    const sideways = r.stiffness > 0 ? p.detail.tension / p.rest : 0, along = r.stiffness - sideways;
    memory.copy(changetype<usize>(own), changetype<usize>(next), BLOCK_BYTES);
    coupling.clear();
    next.clear();
    own.stiffen(mass + sideways, along, r.nx, r.ny, r.nz);
    coupling.stiffen(sideways, along, r.nx, r.ny, r.nz);
    next.stiffen(sideways, along, r.nx, r.ny, r.nz);
    own.push(mass, r.freeX - p.x, r.freeY - p.y, r.freeZ - p.z);
    own.push(r.stiffness * r.excess, r.nx, r.ny, r.nz);
    next.push(-r.stiffness * r.excess, r.nx, r.ny, r.nz);
    const stiffest = larger(sideways, sidewaysBefore);
    if (stiffest > BORNE * mass && addBearings(p, own, coupling, next, stiffest, h)) hasChanged = true;
    eliminate(r, own, coupling, next, p.weight == 0);
    sidewaysBefore = sideways;
  }
  return hasChanged;
}

/** Moves the particles, from the last back, and finds each segment's tension. A segment cannot push. */
function sweepBack(first: usize, last: usize, rows: usize): void {
  const move = own;
  move.clear();
  for (let i = <i32> ((last - first) / PARTICLE_BYTES); i >= 0; i--) {
    const p = particleAt(first + i * PARTICLE_BYTES), r = changetype<TautRow>(rows + i * ROW_BYTES);
    const ahead = r.nx * move.x + r.ny * move.y + r.nz * move.z;
    substitute(r, move);
    p.move(1, move.x, move.y, move.z);
    p.detail.tension = larger(0, r.stiffness * (r.excess + ahead - (r.nx * move.x + r.ny * move.y + r.nz * move.z)));
  }
}

/**
 * Takes the place of `resistStretching` for one run, whose rest lengths a winch has just multiplied by `growth`.
 * `rows` has room for a `TautRow` for each particle.
 */
export function solveTaut(first: usize, end: usize, rows: usize, growth: f64, h: f64): void {
  const last = end - PARTICLE_BYTES, compliance = particleAt(first).material.stretchCompliance;
  let mass: f64 = 0;
  memory.fill(rows, 0, (end - first) / PARTICLE_BYTES * ROW_BYTES);
  for (let at = first, r = rows; at < end; at += PARTICLE_BYTES, r += ROW_BYTES) {
    memory.copy(r + offsetof<TautRow>("freeX"), at, 3 * sizeof<f64>());
    mass += 1 / particleAt(at).detail.freeWeight;
  }
  for (let at = first, r = rows; at < last; at += PARTICLE_BYTES, r += ROW_BYTES) {
    const p = particleAt(at), xy = f64x2.sub(p.next.beforeXy, p.beforeXy), z = p.next.beforeZ - p.beforeZ;
    const expected = p.rest / growth + p.detail.tension / stiffnessOf(p, compliance, RIGIDITY * mass);
    const error = compliance * p.rest * RIGIDITY * mass < 1 ? sqrt(dot(xy, z, xy, z)) - expected : 0;
    changetype<TautRow>(r).allowance = larger(0, error) * EASING_TIME / (EASING_TIME + h);
  }

  for (let iteration = 0, hasChanged = false; iteration < MOST_ITERATIONS; iteration++) {
    let error: f64 = 0;
    for (let at = first, r = rows; at < last; at += PARTICLE_BYTES, r += ROW_BYTES) {
      const missed = measure(particleAt(at), changetype<TautRow>(r), compliance, RIGIDITY * mass, iteration == 0);
      error = larger(error, missed);
    }
    if (iteration > 0 && error < TOLERANCE && !hasChanged) break;
    hasChanged = sweepForward(first, last, rows, h);
    sweepBack(first, last, rows);
  }

  for (let at = first, r = rows; at < end; at += PARTICLE_BYTES, r += ROW_BYTES) {
    const p = particleAt(at), row = changetype<TautRow>(r), e = p.detail;
    e.bearings = 0;
    if (at == last) break;
    p.pull += e.tension;
    e.addForce(e.tension, row.nx, row.ny, row.nz);
    p.next.detail.addForce(-e.tension, row.nx, row.ny, row.nz);
    // Slack segments keep their length as any others do.
    if (e.tension == 0 && row.excess < 0) pull(p, compliance);
  }
}
