// Turns the solver's particles back into strands, which may then stick, break or come to rest.

import { add, scale } from "../../_internal/vec3.ts";
import { cutSpheres, updateFrames, updateRadii } from "../_state/frames.ts";
import { CANNOT_STICK, HOLDING, MOTION, PARTICLE_SIZE, type Particles, PULL, type Run } from "./particles.ts";
import {
  CALM,
  carve,
  GRIP,
  ID,
  isSettled,
  LANDED,
  makePiece,
  type Piece,
  replacePiece,
  type Settings,
  SPHERE_SIZE,
  type Spheres,
  STUCK,
  TENSION,
  vectorAt,
  VELOCITY,
  withPieces,
} from "../_state/pieces.ts";
import type { Tick } from "./tick.ts";
import type { CreamStrand } from "../cream.ts";

/** The seconds for which a sphere must be calm before it sticks, or its rope rests. */
export const RESTING_TIME = 0.4;
/** Each second of motion takes back so many of those. If it took them all, one twitch would keep a heap awake. */
const SETBACK = 2;
/** Beside a landed sphere, cream of stickiness 1 sets after so many seconds below so many times the calm speed. */
const BRIDGE_TIME = 0.06, BRIDGE_SPEEDS = 30;
/** Or after this many seconds at any speed. */
const SHAKING_TIME = 0.5;
/** The most seconds that a landed sphere waits for its neighbours before it sticks. */
const LONGEST_WAIT = 0.25;
/** Tension is averaged over about this many seconds, so that the jolt of one substep breaks nothing. */
const TENSION_TIME = 0.05;

/** The speed below which a sphere is calm, in metres a second. */
export function calmSpeed({ radius }: Settings): number {
  return Math.min(radius / 2, 0.025);
}

export function settle({ data, runs }: Particles, tick: Tick): void {
  const { strands, settings } = tick, fragments: CreamStrand[] = [];
  // From the last run back, so that cutting a piece leaves the indices of those still to do as they are.
  for (let r = runs.length - 1, isCalm = true; r >= 0; r--) {
    const run = runs[r], strand = strands[run.strand], spheres = run.piece.spheres.slice();
    storeRun(spheres, data, run, tick);
    calmDown(spheres, data, run, strand.feed !== null && run.piece === strand.pieces.at(-1), tick);
    updateFrames(spheres);
    updateRadii(spheres, strand, run.index, settings);
    if (settings.stickiness > 0) stick(spheres, strand.id, tick);
    isCalm &&= canRest(spheres);

    const weakest = findBreak(spheres, settings.breakingForce);
    if (weakest >= 0) {
      const [older, newer] = split(strand, run.index, makePiece(spheres, false), weakest, tick);
      strands[run.strand] = older;
      fragments.push(newer);
      isCalm = false;
    } else {
      const resting = isCalm && strand.feed === null && runs[r - 1]?.strand !== run.strand;
      for (let at = 0; resting && at < spheres.length; at += SPHERE_SIZE) halt(spheres, at);
      strands[run.strand] = withPieces(strand, replacePiece(strand.pieces, run.index, carve(spheres)), resting);
    }
    if (runs[r - 1]?.strand !== run.strand) isCalm = true;
  }
  if (fragments.length > 0) tick.strands = strands.concat(fragments).sort((a, b) => a.id - b.id);
}

function storeRun(spheres: Spheres, data: Float64Array, { first }: Run, { settings, duration, substeps }: Tick): void {
  const blend = 1 - Math.exp(-duration / TENSION_TIME), newtons = settings.mass * substeps / (duration * duration);
  for (let at = 0, p = first; at < spheres.length; at += SPHERE_SIZE, p += PARTICLE_SIZE) {
    spheres[at + TENSION] += blend * (newtons * data[p + PULL] - spheres[at + TENSION]);
    const grip = spheres[at + GRIP], holding = data[p + HOLDING];
    if (grip === STUCK) continue;
    for (let axis = 0; axis < 3; axis++) {
      spheres[at + axis] = data[p + axis];
      spheres[at + VELOCITY + axis] = data[p + MOTION + axis];
    }
    if (grip >= LANDED) spheres[at + GRIP] = grip + duration;
    else spheres[at + GRIP] = holding === CANNOT_STICK ? Math.min(grip + duration, 0) : holding;
  }
}

/**
 * Counts how long each free sphere has been calm, and lands those that can stick and have been so for long enough.
 * If the run's end `hangs` from a nozzle it stays soft, however slowly it is piped.
 */
function calmDown(spheres: Spheres, data: Float64Array, run: Run, hangs: boolean, { settings, duration }: Tick): void {
  const old = run.piece.spheres, last = spheres.length - SPHERE_SIZE, calmMove = calmSpeed(settings) * duration;
  const bridgeTime = Math.min(BRIDGE_TIME / settings.stickiness, RESTING_TIME);
  for (let at = last; at >= 0; at -= SPHERE_SIZE) {
    const grip = spheres[at + GRIP];
    hangs &&= grip < LANDED;
    if (grip >= LANDED) continue;
    const isBridge = old[Math.max(at - SPHERE_SIZE, 0) + GRIP] >= LANDED ||
      old[Math.min(at + SPHERE_SIZE, last) + GRIP] >= LANDED;
    const x = spheres[at] - old[at], y = spheres[at + 1] - old[at + 1], z = spheres[at + 2] - old[at + 2];
    const most = isBridge ? BRIDGE_SPEEDS * calmMove : calmMove;
    const isCalm = !hangs && grip >= 0 && x * x + y * y + z * z < most * most;
    // A bridge sets in the end even if it keeps shaking.
    const gain = isCalm ? 1 : isBridge && !hangs && grip >= 0 ? bridgeTime / SHAKING_TIME : 0;
    const setBack = Math.max(Math.min(spheres[at + CALM], RESTING_TIME) - SETBACK * duration, 0);
    const calm = spheres[at + CALM] = gain > 0 ? spheres[at + CALM] + gain * duration : hangs ? 0 : setBack;
    if (calm < (isBridge ? bridgeTime : RESTING_TIME)) continue;
    if (data[run.first + at / SPHERE_SIZE * PARTICLE_SIZE + HOLDING] === CANNOT_STICK) continue;
    spheres[at + GRIP] = LANDED;
    halt(spheres, at);
  }
}

function halt(spheres: Spheres, at: number): void {
  spheres.fill(0, at + VELOCITY, at + VELOCITY + 3);
}

/** Whether each sphere is stuck, or else cannot stick and has long been calm. */
function canRest(spheres: Spheres): boolean {
  for (let at = 0; at < spheres.length; at += SPHERE_SIZE) {
    const grip = spheres[at + GRIP];
    if (grip !== STUCK && (grip !== 0 || spheres[at + CALM] < RESTING_TIME)) return false;
  }
  return true;
}

/** Freezes each landed sphere whose neighbours have landed too, so that its tangent is the final one. */
function stick(spheres: Spheres, strand: number, { events }: Tick): void {
  const last = spheres.length - SPHERE_SIZE;
  for (let at = 0; at <= last; at += SPHERE_SIZE) {
    const grip = spheres[at + GRIP];
    if (grip < LANDED || grip === STUCK) continue;
    const before = spheres[Math.max(at - SPHERE_SIZE, 0) + GRIP],
      after = spheres[Math.min(at + SPHERE_SIZE, last) + GRIP];
    if (Math.min(before, after) < LANDED && grip < LANDED + LONGEST_WAIT) continue;
    spheres[at + GRIP] = STUCK;
    events.push({ type: "stick", strand, sphere: spheres[at + ID], position: vectorAt(spheres, at) });
  }
}

/** The sphere after the most overloaded segment, moved so that each side keeps two; or -1. */
function findBreak(spheres: Spheres, breakingForce: number): number {
  if (spheres.length < 4 * SPHERE_SIZE) return -1;
  let weakest = -1;
  for (let at = 0, most = breakingForce; at < spheres.length; at += SPHERE_SIZE) {
    if (spheres[at + TENSION] <= most) continue;
    most = spheres[at + TENSION];
    weakest = Math.min(Math.max(at + SPHERE_SIZE, 2 * SPHERE_SIZE), spheres.length - 2 * SPHERE_SIZE);
  }
  return weakest;
}

/** Breaks a strand in its piece number `index`, before the sphere at `at`. */
function split(strand: CreamStrand, index: number, piece: Piece, at: number, tick: Tick): [CreamStrand, CreamStrand] {
  const { spheres } = piece, id = spheres[at + ID];
  for (let each = 0; each < spheres.length; each += SPHERE_SIZE) spheres[each + TENSION] = spheres[each + CALM] = 0;
  const position = scale(add(vectorAt(spheres, at - SPHERE_SIZE), vectorAt(spheres, at)), 0.5);
  tick.events.push({ type: "break", strand: strand.id, newStrand: id, position });

  const older = strand.pieces.slice(0, index).concat(carve(cutSpheres(piece, 0, at, tick.settings)));
  const newer = carve(cutSpheres(piece, at, spheres.length, tick.settings)).concat(strand.pieces.slice(index + 1));
  return [
    withPieces({ ...strand, feed: null }, older, isSettled(older)),
    withPieces({ ...strand, id }, newer, isSettled(newer)),
  ];
}
