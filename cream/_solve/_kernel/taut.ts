// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`.

// Stretching in a strand under a heavy pull, which relaxing one segment at a time cannot carry. All the segments are
// solved together by Newton's method, as an implicit Euler step. The matrix includes the geometric stiffness, the way a
// tense string resists being moved sideways (Tournier and others, "Stable Constrained Dynamics", 2015), without which
// light spheres would shake under a heavy load. It is block tridiagonal, so Cholesky's method takes linear time.

import { larger, Particle, PARTICLE_BYTES, particleAt } from "./particle";
import { pull } from "./rods";

const MOST_ITERATIONS = 8;
/** The iterations stop once no segment is off by this share of its length. */
const TOLERANCE: f64 = 1e-3;
/** A segment that is this much shorter than its rest length is slack. */
const SLACK: f64 = 0.01;
/** The stiffness of a rigid segment, as a multiple of the mass of all that the strand carries. */
const RIGIDITY: f64 = 100;
/** How much more a collider resists a sphere than the string does. The sphere sinks in a little, and so stays in contact. */
const SUPPORT: f64 = 20;

/** Scratch for one particle and its segment. */
@unmanaged
export class TautRow {
  /** Where the particle would be if nothing pulled it. */
  freeX: f64;
  freeY: f64;
  freeZ: f64;
  /** The segment's direction, its excess length, and its stiffness, which is 0 when it is slack. */
  nx: f64;
  ny: f64;
  nz: f64;
  excess: f64;
  stiffness: f64;
  /** The Cholesky factor L of the particle's block, with its diagonal inverted. */
  l00: f64;
  l10: f64;
  l11: f64;
  l20: f64;
  l21: f64;
  l22: f64;
  /** The segment's block, and then the right-hand side, each multiplied by the inverse of L. */
  w00: f64;
  w10: f64;
  w20: f64;
  w01: f64;
  w11: f64;
  w21: f64;
  w02: f64;
  w12: f64;
  w22: f64;
  y0: f64;
  y1: f64;
  y2: f64;
}

const ROW_BYTES: usize = offsetof<TautRow>();

/** The symmetric block and the right-hand side of the particle that is being eliminated. */
let dxx: f64 = 0, dxy: f64 = 0, dxz: f64 = 0, dyy: f64 = 0, dyz: f64 = 0, dzz: f64 = 0;
let bx: f64 = 0, by: f64 = 0, bz: f64 = 0;

/** Adds `everyWay` times the identity and `along` times n nᵀ to the block, and `force` times n to the right-hand side. */
// @inline
function addSpring(everyWay: f64, along: f64, force: f64, nx: f64, ny: f64, nz: f64): void {
  dxx += everyWay + along * nx * nx;
  dyy += everyWay + along * ny * ny;
  dzz += everyWay + along * nz * nz;
  dxy += along * nx * ny;
  dxz += along * nx * nz;
  dyz += along * ny * nz;
  bx += force * nx;
  by += force * ny;
  bz += force * nz;
}

/** A held particle gets an inverse of zero, so that nothing moves it. */
// @inline
function factor(row: TautRow, isHeld: bool): void {
  const scale: f64 = isHeld ? 0 : 1;
  row.l00 = scale / sqrt(dxx);
  row.l10 = dxy * row.l00;
  row.l20 = dxz * row.l00;
  row.l11 = scale / sqrt(dyy - row.l10 * row.l10);
  row.l21 = (dyz - row.l20 * row.l10) * row.l11;
  row.l22 = scale / sqrt(dzz - row.l20 * row.l20 - row.l21 * row.l21);
}

/** Stores the inverse of L times a vector, in three fields from `field` on. */
// @inline
function divide(row: TautRow, field: usize, x: f64, y: f64, z: f64): void {
  const a = x * row.l00, b = (y - row.l10 * a) * row.l11, at = changetype<usize>(row) + field;
  store<f64>(at, a);
  store<f64>(at, b, 8);
  store<f64>(at, (z - row.l20 * a - row.l21 * b) * row.l22, 16);
}

/** Starts the next particle's block and right-hand side with what eliminating this one leaves there. */
// @inline
function carryOver(r: TautRow): void {
  dxx = -(r.w00 * r.w00 + r.w10 * r.w10 + r.w20 * r.w20);
  dxy = -(r.w00 * r.w01 + r.w10 * r.w11 + r.w20 * r.w21);
  dxz = -(r.w00 * r.w02 + r.w10 * r.w12 + r.w20 * r.w22);
  dyy = -(r.w01 * r.w01 + r.w11 * r.w11 + r.w21 * r.w21);
  dyz = -(r.w01 * r.w02 + r.w11 * r.w12 + r.w21 * r.w22);
  dzz = -(r.w02 * r.w02 + r.w12 * r.w12 + r.w22 * r.w22);
  bx = r.w00 * r.y0 + r.w10 * r.y1 + r.w20 * r.y2;
  by = r.w01 * r.y0 + r.w11 * r.y1 + r.w21 * r.y2;
  bz = r.w02 * r.y0 + r.w12 * r.y1 + r.w22 * r.y2;
}

/** Measures a segment, and returns by what share of its length it misses what its tension would stretch it to. */
// @inline
function measure(p: Particle, row: TautRow, compliance: f64, rigid: f64, isFirstPass: bool): f64 {
  const q = p.next, x = q.x - p.x, y = q.y - p.y, z = q.z - p.z, length = sqrt(x * x + y * y + z * z);
  const scale = length > 0 ? 1 / length : 0, tension = p.exchange.tension, excess = length - p.rest;
  const stiffness = 1 / (compliance * p.rest + 1 / rigid), wasSlack = row.stiffness == 0;
  const isTense = tension > 0 || excess > (isFirstPass ? -SLACK : TOLERANCE) * p.rest;
  row.nx = scale * x;
  row.ny = scale * y;
  row.nz = scale * z;
  row.excess = excess;
  row.stiffness = isTense && p.weight + q.weight > 0 ? stiffness : 0;
  if (row.stiffness == 0) return wasSlack ? 0 : 1;
  return abs(excess - tension / stiffness) / p.rest;
}

function eliminate(first: usize, last: usize, rows: usize, h: f64): void {
  dxx =
    dxy =
    dxz =
    dyy =
    dyz =
    dzz =
    bx =
    by =
    bz =
      0;
  for (let at = first, sidewaysBefore: f64 = 0; at <= last; at += PARTICLE_BYTES, rows += ROW_BYTES) {
    const p = particleAt(at), r = changetype<TautRow>(rows), e = p.exchange, mass = 1 / p.freeWeight;
    const sideways = r.stiffness > 0 ? e.tension / p.rest : 0, along = r.stiffness - sideways;
    const force = r.stiffness * r.excess, nx = r.nx, ny = r.ny, nz = r.nz;
    addSpring(mass, 0, mass, r.freeX - p.x, r.freeY - p.y, r.freeZ - p.z);
    addSpring(sideways, along, force, nx, ny, nz);
    const support = SUPPORT * larger(sideways, sidewaysBefore);
    const sunk = e.nx * (p.beforeX - p.x) + e.ny * (p.beforeY - p.y) + e.nz * (p.beforeZ - p.z);
    const risen = (e.nx * e.vx + e.ny * e.vy + e.nz * e.vz) * h;
    addSpring(0, support, support * (sunk + risen), e.nx, e.ny, e.nz);

    factor(r, p.weight == 0);
    divide(r, offsetof<TautRow>("w00"), sideways + along * nx * nx, along * nx * ny, along * nx * nz);
    divide(r, offsetof<TautRow>("w01"), along * ny * nx, sideways + along * ny * ny, along * ny * nz);
    divide(r, offsetof<TautRow>("w02"), along * nz * nx, along * nz * ny, sideways + along * nz * nz);
    divide(r, offsetof<TautRow>("y0"), bx, by, bz);
    carryOver(r);
    addSpring(sideways, along, -force, nx, ny, nz);
    sidewaysBefore = sideways;
  }
}

/** Moves the particles, from the last back, and finds each segment's tension. A segment cannot push. */
function substitute(first: usize, last: usize, rows: usize): void {
  let x: f64 = 0, y: f64 = 0, z: f64 = 0;
  for (let i = <i32> ((last - first) / PARTICLE_BYTES); i >= 0; i--) {
    const p = particleAt(first + i * PARTICLE_BYTES), r = changetype<TautRow>(rows + i * ROW_BYTES);
    const dz = (r.y2 + r.w20 * x + r.w21 * y + r.w22 * z) * r.l22;
    const dy = (r.y1 + r.w10 * x + r.w11 * y + r.w12 * z - r.l21 * dz) * r.l11;
    const dx = (r.y0 + r.w00 * x + r.w01 * y + r.w02 * z - r.l10 * dy - r.l20 * dz) * r.l00;
    p.move(1, dx, dy, dz);
    p.exchange.tension = larger(0, r.stiffness * (r.excess + r.nx * (x - dx) + r.ny * (y - dy) + r.nz * (z - dz)));
    x = dx;
    y = dy;
    z = dz;
  }
}

/** Takes the place of `resistStretching` for one run. `rows` has room for a `TautRow` for each particle. */
export function solveTaut(first: usize, end: usize, rows: usize, compliance: f64, h: f64): void {
  const last = end - PARTICLE_BYTES;
  let mass: f64 = 0;
  memory.fill(rows, 0, (end - first) / PARTICLE_BYTES * ROW_BYTES);
  for (let at = first, r = rows; at < end; at += PARTICLE_BYTES, r += ROW_BYTES) {
    memory.copy(r, at, 24);
    mass += 1 / particleAt(at).freeWeight;
  }

  for (let iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
    let error: f64 = 0;
    for (let at = first, r = rows; at < last; at += PARTICLE_BYTES, r += ROW_BYTES) {
      const missed = measure(particleAt(at), changetype<TautRow>(r), compliance, RIGIDITY * mass, iteration == 0);
      error = larger(error, missed);
    }
    if (iteration > 0 && error < TOLERANCE) break;
    eliminate(first, last, rows, h);
    substitute(first, last, rows);
  }

  for (let at = first, r = rows; at < end; at += PARTICLE_BYTES, r += ROW_BYTES) {
    const p = particleAt(at), row = changetype<TautRow>(r), e = p.exchange;
    e.nx = e.ny = e.nz = 0;
    if (at == last) break;
    p.pull += e.tension;
    e.addForce(e.tension, row.nx, row.ny, row.nz);
    p.next.exchange.addForce(-e.tension, row.nx, row.ny, row.nz);
    // Slack segments keep their length as any others do.
    if (e.tension == 0) pull(p, compliance);
  }
}
