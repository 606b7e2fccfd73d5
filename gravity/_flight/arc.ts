// One step of a ship's flight, as a polynomial that gives its state at any time within the step. The method is
// collocation at the Gauss-Radau points, as in the adaptive integrator, but a step depends on nothing before its start.
//
// The ship is followed from its parent, by Cowell's method: each other body adds its pull on the ship, less its pull on
// the parent. Rails leave that second pull out, and without it a distant moon would drag on a low orbit in full.

import type { Vec3 } from "../../_internal/types.ts";
import { add, dot, subtract, vec3 } from "../../_internal/vec3.ts";
import { NODES, STAGES } from "../_integrate/radau_tables.ts";
import type { StateVectors } from "../_orbit/types.ts";
import { type Flight, isIdle, type Motion, type Push, pushVector } from "./plan.ts";
import { locateAll } from "./tracks.ts";

/** The iteration has settled when it changes no acceleration by more than this share. */
const SETTLED = 1e-14;
const MAX_ITERATIONS = 20;
/** What each power is multiplied by when it is integrated once, and twice. */
const ONCE = [1, 1 / 2, 1 / 3, 1 / 4, 1 / 5, 1 / 6, 1 / 7, 1 / 8];
const TWICE = [1 / 2, 1 / 6, 1 / 12, 1 / 20, 1 / 30, 1 / 42, 1 / 56, 1 / 72];

/** The ship's position and velocity on any date within a step. */
export type Curve = (time: number) => StateVectors;

/** The pull of the bodies, which are at `states`, on `point`. A body at that very point does not count. */
function pullOn({ tracks, bodies }: Flight, states: readonly StateVectors[], point: Vec3): Vec3 {
  let x = 0, y = 0, z = 0;
  for (let i = 0; i < bodies.length; i++) {
    const { position } = states[bodies[i]],
      dx = position.x - point.x,
      dy = position.y - point.y,
      dz = position.z - point.z;
    const square = dx * dx + dy * dy + dz * dz;
    const weight = square > 0 ? tracks[bodies[i]].mu / (square * Math.sqrt(square)) : 0;
    x += dx * weight;
    y += dy * weight;
    z += dz * weight;
  }
  return { x, y, z };
}

/** Returns the acceleration that gravity gives a point, relative to the body that `states` are seen from. */
export function gravityField(flight: Flight, states: readonly StateVectors[]): (point: Vec3) => Vec3 {
  const onParent = pullOn(flight, states, vec3(0, 0, 0));
  return (point) => subtract(pullOn(flight, states, point), onParent);
}

/** Turns each axis's values at the start and at the points of a step, in place, into the coefficients of a polynomial. */
function fit(xs: number[], ys: number[], zs: number[]): void {
  // Newton's divided differences, and then their products multiplied out.
  for (let order = 1; order <= STAGES; order++) {
    for (let i = STAGES; i >= order; i--) {
      const weight = 1 / (i > order ? NODES[i - 1] - NODES[i - order - 1] : NODES[i - 1]);
      xs[i] = (xs[i] - xs[i - 1]) * weight;
      ys[i] = (ys[i] - ys[i - 1]) * weight;
      zs[i] = (zs[i] - zs[i - 1]) * weight;
    }
  }
  for (let order = STAGES - 1; order > 0; order--) {
    for (let i = order, node = NODES[order - 1]; i < STAGES; i++) {
      xs[i] -= node * xs[i + 1];
      ys[i] -= node * ys[i + 1];
      zs[i] -= node * zs[i + 1];
    }
  }
}

/** The mean of the polynomial from 0 to `s`. */
function integrateOnce(c: readonly number[], s: number): number {
  let sum = 0;
  for (let power = STAGES; power >= 0; power--) sum = sum * s + c[power] * ONCE[power];
  return sum;
}

/** Its double integral from 0 to `s`, over s². */
function integrateTwice(c: readonly number[], s: number): number {
  let sum = 0;
  for (let power = STAGES; power >= 0; power--) sum = sum * s + c[power] * TWICE[power];
  return sum;
}

/** Solves the step of length `h` from `start`, where the whole acceleration is `initial`. */
export function solveArc(flight: Flight, start: Motion, initial: Vec3, push: Push, h: number): Curve {
  const { time, parent, position: p, velocity: v } = start, isCoasting = isIdle(push);
  const fields = NODES.map((node) =>
    gravityField(flight, locateAll(flight.tracks, flight.bodies, parent, time + node * h))
  );
  // The acceleration along each axis, as a polynomial in the share of the step.
  const [xs, ys, zs] = [initial.x, initial.y, initial.z].map((first) => [first, 0, 0, 0, 0, 0, 0, 0]);
  const positionAt = (s: number, t: number): Vec3 => ({
    x: p.x + (v.x + integrateTwice(xs, s) * t) * t,
    y: p.y + (v.y + integrateTwice(ys, s) * t) * t,
    z: p.z + (v.z + integrateTwice(zs, s) * t) * t,
  });
  const velocityAt = (s: number, t: number): Vec3 => ({
    x: v.x + integrateOnce(xs, s) * t,
    y: v.y + integrateOnce(ys, s) * t,
    z: v.z + integrateOnce(zs, s) * t,
  });

  const accelerations = NODES.map(() => initial);
  for (let iteration = 0, previous = Infinity; iteration < MAX_ITERATIONS; iteration++) {
    let change2 = 0;
    for (let stage = 0; stage < STAGES; stage++) {
      const s = NODES[stage], position = positionAt(s, s * h);
      let next = fields[stage](position);
      if (!isCoasting) next = add(next, pushVector(push, { position, velocity: velocityAt(s, s * h) }, flight.frame));
      const change = subtract(next, accelerations[stage]);
      change2 = Math.max(change2, dot(change, change));
      accelerations[stage] = next;
    }
    for (let stage = 0; stage < STAGES; stage++) {
      xs[stage + 1] = accelerations[stage].x;
      ys[stage + 1] = accelerations[stage].y;
      zs[stage + 1] = accelerations[stage].z;
    }
    fit(xs, ys, zs);
    // Once the changes stop shrinking, they are rounding noise.
    if (change2 <= SETTLED * SETTLED * dot(initial, initial) || (iteration > 2 && change2 >= previous)) break;
    previous = change2;
  }
  return (date) => ({
    position: positionAt((date - time) / h, date - time),
    velocity: velocityAt((date - time) / h, date - time),
  });
}
