// The solver's working copy of the spheres that can move in this tick, followed by the still ones in their way.

import { scale, subtract } from "../../_internal/vec3.ts";
import { findObstacles } from "./obstacles.ts";
import {
  findSphere,
  GRIP,
  ID,
  LANDED,
  type Piece,
  setVector,
  SPHERE_SIZE,
  vectorAt,
  VELOCITY,
} from "../_state/pieces.ts";
import { DISTANCE } from "../_state/ring.ts";
import type { Tick } from "./tick.ts";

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
  let size = 0, hasStill = tick.firstAwake > 0;
  const add = (strand: number, index: number, from: number, to: number) => {
    runs.push({ strand, index, piece: strands[strand].pieces[index], from, to, first: size });
    size += (to - from) / SPHERE_SIZE * PARTICLE_SIZE;
  };
  for (let s = tick.firstAwake; s < strands.length; s++) {
    const { resting, pieces } = strands[s];
    hasStill ||= resting || pieces.length > 1;
    for (let i = 0; !resting && i < pieces.length; i++) if (!pieces[i].settled) add(s, i, 0, pieces[i].spheres.length);
  }
  const moving = runs.slice(), end = size;
  if (end > 0 && hasStill) findObstacles(tick, moving.map(({ piece }) => piece), add);

  const data = new Float64Array(size);
  for (const run of runs) copyRun(data, run, run.first < end, tick);
  for (const run of moving) holdRun(data, run, tick);
  return { data, runs: moving, end };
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
