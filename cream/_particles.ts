// The solver's working copy of the spheres that can move in this tick, followed by the still ones in their way.

import { scale, subtract } from "../_internal/vec3.ts";
import { pairingDistance } from "./_distances.ts";
import {
  boundsMeet,
  findSphere,
  GRIP,
  ID,
  LANDED,
  type Piece,
  setVector,
  SPHERE_SIZE,
  unite,
  vectorAt,
  VELOCITY,
} from "./_pieces.ts";
import { DISTANCE } from "./_ring.ts";
import type { Tick } from "./_tick.ts";

// A particle's position is at 0, 1 and 2. "Its segment" is the one to the next particle.
/** Its position before this substep. */
export const BEFORE = 3;
export const MOTION = 6;
/** The inverse of its mass, in units of a segment's: 1, or 0 when nothing can push it. */
export const WEIGHT = 9;
/** The rest length of its segment; 0 when it has none. */
export const REST = 10;
/** At least as far as any point of its segment has gone in this tick. */
export const TRAVEL = 11;
/** For how many more substeps it keeps its velocity, whatever happens. */
const HOLD = 12;
/** The sum of its segment's corrections, which measures the pull on it. */
export const PULL = 13;
/** The sphere's `GRIP`, or `CANNOT_STICK`. */
export const HOLDING = 14;
/** What it could stick to in this substep: nothing (0), `NEAR` or `TOUCHING`. In an obstacle, that it was disturbed. */
export const TOUCH = 15;
/** The index of its strand, and how far along that it is. */
export const STRAND = 16, ALONG = 17;
export const PARTICLE_SIZE = 18;

export const NEAR = 1, TOUCHING = 2;
export const CANNOT_STICK = -1;

/** Cream this near its nozzle, in radii, is still swelling, and would stick too thin. */
const SWELLING_RADII = 3;

/** Some spheres of one piece, and where their particles begin. */
export interface Run {
  readonly strand: number;
  readonly index: number;
  readonly piece: Piece;
  readonly from: number;
  readonly to: number;
  readonly first: number;
}

export interface Particles {
  readonly data: Float64Array;
  /** The pieces that move, whole and in order. */
  readonly runs: readonly Run[];
  /** Where their particles end, and the obstacles begin. */
  readonly end: number;
}

export function loadParticles(tick: Tick): Particles {
  const { strands } = tick, runs: Run[] = [];
  let size = 0, hasStill = false;
  const add = (strand: number, index: number, from: number, to: number) => {
    runs.push({ strand, index, piece: strands[strand].pieces[index], from, to, first: size });
    size += (to - from) / SPHERE_SIZE * PARTICLE_SIZE;
  };
  for (let s = 0; s < strands.length; s++) {
    const { resting, pieces } = strands[s];
    hasStill ||= resting || pieces.length > 1;
    for (let i = 0; !resting && i < pieces.length; i++) if (!pieces[i].settled) add(s, i, 0, pieces[i].spheres.length);
  }
  const moving = runs.slice(), end = size;
  if (end > 0 && hasStill) findObstacles(tick, moving, add);

  const data = new Float64Array(size);
  for (const run of runs) copyRun(data, run, run.first < end, tick);
  for (const run of moving) holdRun(data, run, tick);
  return { data, runs: moving, end };
}

/** The box that the free spheres of some runs sweep in this tick, with their neighbours. */
function sweptBounds(runs: readonly Run[], duration: number): number[] {
  const bounds = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];
  for (const { piece: { spheres } } of runs) {
    for (let at = 0; at < spheres.length; at += SPHERE_SIZE) {
      const isFree = spheres[Math.max(at - SPHERE_SIZE, 0) + GRIP] < LANDED || spheres[at + GRIP] < LANDED ||
        spheres[Math.min(at + SPHERE_SIZE, spheres.length - SPHERE_SIZE) + GRIP] < LANDED;
      for (let axis = 0; isFree && axis < 3; axis++) {
        const now = spheres[at + axis], later = now + spheres[at + VELOCITY + axis] * duration;
        bounds[axis] = Math.min(bounds[axis], now, later);
        bounds[axis + 3] = Math.max(bounds[axis + 3], now, later);
      }
    }
  }
  return bounds;
}

/** Reports the stretch of each still piece that a moving one may reach. */
function findObstacles(tick: Tick, moving: Run[], add: (s: number, i: number, from: number, to: number) => void): void {
  const { strands, duration } = tick, reach = pairingDistance(tick.settings, duration);
  // A few sprays far apart are worth a box each.
  const boxes = moving.length <= 16
    ? moving.map((run) => sweptBounds([run], duration))
    : [sweptBounds(moving, duration)];
  const all = boxes.reduce(unite);
  const left = all[0] - reach, bottom = all[1] - reach, back = all[2] - reach;
  const right = all[3] + reach, top = all[4] + reach, front = all[5] + reach;
  // This test is the only work that grows with the settled cream, so it is spelled out, and height goes first.
  const misses = (b: readonly number[]) =>
    b[4] < bottom || b[1] > top || b[3] < left || b[0] > right || b[5] < back || b[2] > front;

  for (let s = 0; s < strands.length; s++) {
    const { resting, bounds, pieces } = strands[s];
    if (resting && misses(bounds)) continue;
    for (let i = 0; i < pieces.length; i++) {
      const piece = pieces[i];
      if (misses(piece.bounds) || !(resting || piece.settled)) continue;
      const [from, to] = stretchWithin(piece, boxes, reach);
      if (to > 0) add(s, i, from, to);
    }
  }
}

/** From the first to the last of a piece's segments that are within reach of any box. */
function stretchWithin({ spheres, bounds }: Piece, boxes: number[][], reach: number): [from: number, to: number] {
  let from = spheres.length, to = 0;
  for (const box of boxes) {
    if (!boundsMeet(bounds, box, reach)) continue;
    for (let at = 0; at < spheres.length - SPHERE_SIZE; at += SPHERE_SIZE) {
      if (!segmentMeets(spheres, at, box, reach)) continue;
      from = Math.min(from, at);
      to = Math.max(to, at + 2 * SPHERE_SIZE);
    }
  }
  return [from, to];
}

function segmentMeets(spheres: Float64Array, at: number, box: readonly number[], reach: number): boolean {
  for (let axis = 0; axis < 3; axis++) {
    const a = spheres[at + axis], b = spheres[at + SPHERE_SIZE + axis];
    const low = box[axis] - reach, high = box[axis + 3] + reach;
    if ((a < low && b < low) || (a > high && b > high)) return false;
  }
  return true;
}

function copyRun(data: Float64Array, run: Run, moves: boolean, { settings, strands }: Tick): void {
  const { spheres } = run.piece, { feed } = strands[run.strand];
  const swelling = feed ? feed.length - SWELLING_RADII * settings.radius : Infinity;
  for (let at = run.from, p = run.first; at < run.to; at += SPHERE_SIZE, p += PARTICLE_SIZE) {
    const grip = spheres[at + GRIP], distance = spheres[at + DISTANCE], isFree = moves && grip < LANDED;
    for (let axis = 0; axis < 3; axis++) {
      data[p + axis] = data[p + BEFORE + axis] = spheres[at + axis];
      if (isFree) data[p + MOTION + axis] = spheres[at + VELOCITY + axis];
    }
    data[p + HOLD] = isFree ? 0 : Infinity;
    data[p + HOLDING] = isFree && (grip < 0 || settings.stickiness === 0 || distance > swelling) ? CANNOT_STICK : grip;
    data[p + STRAND] = run.strand;
    data[p + ALONG] = distance;
    if (at + SPHERE_SIZE < run.to) data[p + REST] = spheres[at + SPHERE_SIZE + DISTANCE] - distance;
  }
}

/** Hands the spheres of a run over to the nozzle and the pins that hold them. */
function holdRun(data: Float64Array, { strand, piece: { spheres }, first }: Run, tick: Tick): void {
  const hold = (at: number, substeps: number): number => {
    const p = first + at / SPHERE_SIZE * PARTICLE_SIZE;
    data[p + HOLD] = substeps;
    data[p + HOLDING] = CANNOT_STICK;
    return p;
  };
  for (const { sphere, position } of tick.pins) {
    const at = findSphere(spheres, sphere);
    if (at < 0 || spheres[at + GRIP] >= LANDED || tick.holds.has(sphere)) continue;
    const velocity = scale(subtract(position, vectorAt(spheres, at)), tick.share / tick.duration);
    setVector(data, hold(at, Infinity) + MOTION, velocity);
  }
  for (let at = spheres.length - SPHERE_SIZE; at >= 0 && tick.strands[strand].feed; at -= SPHERE_SIZE) {
    const substeps = tick.holds.get(spheres[at + ID]);
    if (substeps === undefined) break;
    hold(at, substeps);
  }
}
