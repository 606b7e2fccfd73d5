// Sums over pairs for the adaptive integrator. A position is the unrounded sum of a large part and a small one, so
// that the distance between two close bodies keeps its precision however far they are from the origin.

import { applyControls, type Law, type System } from "../_bodies/system.ts";

/** The bodies' indices, those with mass first. */
export interface Roster {
  readonly order: Int32Array;
  readonly sourceCount: number;
}

export function listSourcesFirst(masses: Float64Array): Roster {
  const order = new Int32Array(masses.length);
  let sourceCount = 0, back = masses.length;
  for (let i = 0; i < masses.length; i++) order[masses[i] > 0 ? sourceCount++ : --back] = i;
  return { order, sourceCount };
}

/** Fills `out` with the accelerations at `system.positions` plus `offsets`, thrust and pins included. */
export function sumPairs(system: System, roster: Roster, law: Law, offsets: Float64Array, out: Float64Array): void {
  const { masses, positions } = system, { order, sourceCount } = roster, { g } = law;
  const softening2 = law.softening * law.softening;
  for (let i = 0; i < out.length; i++) out[i] = 0;
  for (let rank = 0; rank < sourceCount; rank++) {
    const mass = masses[order[rank]], i = 3 * order[rank];
    let ax = out[i], ay = out[i + 1], az = out[i + 2];
    for (let later = rank + 1; later < order.length; later++) {
      const j = 3 * order[later];
      const dx = positions[j] - positions[i] + (offsets[j] - offsets[i]);
      const dy = positions[j + 1] - positions[i + 1] + (offsets[j + 1] - offsets[i + 1]);
      const dz = positions[j + 2] - positions[i + 2] + (offsets[j + 2] - offsets[i + 2]);
      const square = dx * dx + dy * dy + dz * dz + softening2;
      if (square === 0) continue;
      const weight = g / (square * Math.sqrt(square)), onUs = weight * masses[order[later]], onThem = weight * mass;
      ax += dx * onUs;
      ay += dy * onUs;
      az += dz * onUs;
      out[j] -= dx * onThem;
      out[j + 1] -= dy * onThem;
      out[j + 2] -= dz * onThem;
    }
    out[i] = ax;
    out[i + 1] = ay;
    out[i + 2] = az;
  }
  applyControls(system, out);
}

/** The pair whose attraction changes soonest. */
export interface Encounter {
  /** The time in which it changes by about its own size; Infinity if nothing attracts. */
  readonly time: number;
  readonly first: number;
  readonly second: number;
}

/**
 * Finds the pair that limits the step, from the times it takes to pass, to fall together and to be pushed apart.
 * Fills `nearest` with each body's squared distance to the nearest one that it interacts with.
 */
export function findEncounter(
  system: System,
  { order, sourceCount }: Roster,
  { g, softening }: Law,
  offsets: Float64Array,
  nearest: Float64Array,
): Encounter {
  const { masses, positions, velocities, accelerations, pinned } = system;
  let fastest = 0, first = 0, second = 0;
  nearest.fill(Infinity);
  for (let rank = 0; g > 0 && rank < sourceCount; rank++) {
    const a = order[rank], isPinned = pinned.has(a);
    for (let later = rank + 1; later < order.length; later++) {
      const b = order[later];
      if (pinned.size > 0 && (isPinned || masses[b] === 0) && pinned.has(b)) continue;
      let distance2 = softening * softening, speed2 = 0, push2 = 0;
      for (let i = 3 * a, j = 3 * b; i < 3 * a + 3; i++, j++) {
        const gap = positions[j] - positions[i] + (offsets[j] - offsets[i]);
        const speed = velocities[j] - velocities[i], push = accelerations[j] - accelerations[i];
        distance2 += gap * gap;
        speed2 += speed * speed;
        push2 += push * push;
      }
      // Bodies that coincide and move as one exert nothing. If they move apart, they are colliding now.
      if (distance2 === 0) {
        if (speed2 === 0 && push2 === 0) continue;
        return { time: 0, first: a, second: b };
      }
      const fall2 = g * (masses[a] + masses[b]) / (distance2 * Math.sqrt(distance2));
      const rate2 = Math.max(speed2 / distance2, fall2, Math.sqrt(push2 / distance2));
      if (rate2 > fastest) [fastest, first, second] = [rate2, a, b];
      if (distance2 < nearest[a]) nearest[a] = distance2;
      if (distance2 < nearest[b]) nearest[b] = distance2;
    }
  }
  return { time: 1 / Math.sqrt(fastest), first, second };
}
