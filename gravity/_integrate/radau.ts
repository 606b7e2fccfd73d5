// One step of the adaptive integrator: implicit Gauss-Radau collocation (Everhart 1985), iterated to machine precision
// and summed with compensation, as Rein and Spiegel (2015) advise. The step's length comes from the time scales of the
// pairs rather than from an error estimate, so no step is ever rejected, and none jumps over a brief encounter.

import { type Encounter, findEncounter, listSourcesFirst, type Roster, sumPairs } from "./pairs.ts";
import { doubleIntegrals, lagrange, NODES, STAGES, WEIGHTS } from "./radau_tables.ts";
import type { Law, System } from "../_bodies/system.ts";

/** The iteration has settled when it moves no body by more than this share of the distance to its neighbour. */
const SETTLED = 1e-16;
const MAX_ITERATIONS = 12;
/** The last step's polynomial is a good first guess for a step up to this many times as long. */
const LONGEST_EXTRAPOLATION = 3;

/** The integrator's working state. It lasts for one public call. */
export interface Radau {
  readonly system: System;
  readonly law: Law;
  readonly roster: Roster;
  /** What rounding has dropped from the system's positions and velocities. */
  readonly positionRest: Float64Array;
  readonly velocityRest: Float64Array;
  /** For each coordinate, the acceleration at each point of the step, less that at its start. */
  readonly changes: Float64Array;
  /** How far each body has come from `system.positions`: at a point of the step, and after `solveStep` at its end. */
  readonly offsets: Float64Array;
  readonly forces: Float64Array;
  readonly nearest: Float64Array;
  /** The length of the step that `changes` describes, if that step was taken; otherwise 0. */
  taken: number;
  /** Adds further forces at a point within a step, where the bodies are at `system.positions` plus `offsets`. */
  addForces?: (offsets: Float64Array, out: Float64Array) => void;
}

export function createRadau(system: System, law: Law): Radau {
  const count = system.masses.length, size = 3 * count;
  const buffer = new ArrayBuffer(8 * (size * (4 + STAGES) + count));
  const slice = (start: number, length: number): Float64Array => new Float64Array(buffer, 8 * start, length);
  return {
    system,
    law,
    roster: listSourcesFirst(system.masses),
    positionRest: slice(0, size),
    velocityRest: slice(size, size),
    offsets: slice(2 * size, size),
    forces: slice(3 * size, size),
    changes: slice(4 * size, STAGES * size),
    nearest: slice((4 + STAGES) * size, count),
    taken: 0,
  };
}

/** Computes the accelerations at the start of a step, and finds what limits its length. */
export function beginStep({ system, roster, law, positionRest, nearest }: Radau): Encounter {
  sumPairs(system, roster, law, positionRest, system.accelerations);
  return findEncounter(system, roster, law, positionRest, nearest);
}

/** Guesses `changes` for a step of length `h` by carrying the last step's polynomial on. */
function predict(radau: Radau, h: number): void {
  const { changes } = radau, ratio = h / radau.taken;
  radau.taken = 0;
  if (Math.abs(ratio) > LONGEST_EXTRAPOLATION) return void changes.fill(0);
  const atEnd = NODES.map((_, stage) => lagrange(stage, 1));
  const rows = NODES.map((node) => atEnd.map((end, stage) => lagrange(stage, 1 + ratio * node) - end));
  const old = NODES.slice();
  for (let base = 0; base < changes.length; base += STAGES) {
    for (let stage = 0; stage < STAGES; stage++) old[stage] = changes[base + stage];
    for (let stage = 0; stage < STAGES; stage++) {
      let sum = 0;
      for (let k = 0; k < STAGES; k++) sum += rows[stage][k] * old[k];
      changes[base + stage] = sum;
    }
  }
}

/** Improves the accelerations at one point, and returns the square of the largest relative shift that this causes. */
function correct(radau: Radau, stage: number, h: number): number {
  const { system, positionRest, changes, offsets, forces, nearest } = radau, { velocities, accelerations } = system;
  const integrals = doubleIntegrals(), time = NODES[stage] * h;
  for (let i = 0; i < offsets.length; i++) {
    let bend = 0;
    for (let k = 0; k < STAGES; k++) bend += integrals[stage * STAGES + k] * changes[i * STAGES + k];
    offsets[i] = positionRest[i] + bend * h * h + (velocities[i] + accelerations[i] * time / 2) * time;
  }
  sumPairs(system, radau.roster, radau.law, offsets, forces);
  radau.addForces?.(offsets, forces);
  let largest = 0;
  for (let body = 0; body < nearest.length; body++) {
    let shift2 = 0;
    for (let i = 3 * body; i < 3 * body + 3; i++) {
      const change = forces[i] - accelerations[i], shift = (change - changes[i * STAGES + stage]) * h * h;
      changes[i * STAGES + stage] = change;
      shift2 += shift * shift;
    }
    if (shift2 > largest * nearest[body]) largest = shift2 / nearest[body];
  }
  return largest;
}

/** Works out a step of length `h` after `beginStep`, without taking it. */
export function solveStep(radau: Radau, h: number): void {
  predict(radau, h);
  for (let iteration = 0, previous = Infinity; iteration < MAX_ITERATIONS; iteration++) {
    let shift2 = 0;
    for (let stage = 0; stage < STAGES; stage++) shift2 = Math.max(shift2, correct(radau, stage, h));
    // Once the shifts stop shrinking, they are rounding noise.
    if (shift2 <= SETTLED * SETTLED || (iteration > 1 && shift2 >= previous)) break;
    previous = shift2;
  }
  const { system: { velocities, accelerations }, positionRest, velocityRest, changes, offsets } = radau;
  for (let i = 0; i < offsets.length; i++) {
    let bend = 0;
    for (let k = 0; k < STAGES; k++) bend += WEIGHTS[k] * (1 - NODES[k]) * changes[i * STAGES + k];
    offsets[i] = positionRest[i] + (velocityRest[i] + (bend + accelerations[i] / 2) * h) * h + velocities[i] * h;
  }
}

/** Adds `amount` to `values[i]`, and keeps in `rests[i]` exactly what rounding dropped (Knuth's two-sum). */
function addExactly(values: Float64Array, rests: Float64Array, i: number, amount: number): void {
  const sum = values[i] + amount, added = sum - values[i];
  rests[i] = values[i] - (sum - added) + (amount - added);
  values[i] = sum;
}

/** Takes the step that `solveStep` worked out. */
export function takeStep(radau: Radau, h: number): void {
  const { system: { positions, velocities, accelerations }, positionRest, velocityRest, changes, offsets } = radau;
  for (let i = 0; i < offsets.length; i++) {
    let mean = 0;
    for (let k = 0; k < STAGES; k++) mean += WEIGHTS[k] * changes[i * STAGES + k];
    addExactly(positions, positionRest, i, offsets[i]);
    addExactly(velocities, velocityRest, i, velocityRest[i] + (mean + accelerations[i]) * h);
  }
  radau.taken = h;
}
