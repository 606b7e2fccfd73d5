// The Wisdom-Holman map (1991), for bodies about one dominant mass. In Jacobi coordinates each body drifts exactly along
// its own conic, and is kicked only by what that conic leaves out, so a step can be a fair part of an orbit.

import type { Vec3 } from "../../_internal/types.ts";
import { cross, dot, length, subtract } from "../../_internal/vec3.ts";
import { getVector, type Law, type System } from "../_bodies/system.ts";
import { exactForces } from "../_forces.ts";
import { solveKepler } from "../_orbit/kepler.ts";
import { listSourcesFirst, sumPairs } from "./pairs.ts";

/**
 * The symplectic corrector (Wisdom, Holman and Touma 1996), as kicks: when each falls and how strong it is, in steps.
 * A row of kicks is the midpoint rule for the perturbation. These are the Euler-Maclaurin terms in h² and h⁴ that the
 * rule leaves out at each end, as finite differences.
 */
const CORRECTOR = [[-1, 17 / 1440], [-0.5, -47 / 720], [0.5, 47 / 720], [1, -17 / 1440]];

/** Up to this many bodies, a plain loop sums the forces sooner than a call of the kernel. */
const FEW_BODIES = 16;
/** A body is light if it shifts the centre of mass by less than this share of its periapsis. */
const SLIGHT_SHIFT = 0.01;

/** Bodies in Jacobi coordinates. Each is measured from the centre of mass of those before it, and the first is that of all. */
interface Chain {
  /** The bodies' indices: the dominant mass, and then the free bodies from the inside out. */
  readonly order: readonly number[];
  /** How far each moves the centre of mass toward itself. */
  readonly shares: Float64Array;
  /** The gravitational parameter of each one's conic. */
  readonly mus: Float64Array;
  readonly positions: Float64Array;
  readonly velocities: Float64Array;
  readonly accelerations: Float64Array;
}

/**
 * The distance that ranks a body in the chain. It comes from the orbit, so it stays the same from one call to the next.
 *
 * A comet must come before the planets that it passes inside, or its conic would be about their centre of mass, which
 * near periapsis is far from the star. But a body also shifts the centre of those after it, by its share of the mass
 * times its distance, so a heavy one goes by its semi-major axis.
 */
function rankingDistance(position: Vec3, velocity: Vec3, mu: number, share: number): number {
  const distance = length(position), inverseAxis = 2 / distance - dot(velocity, velocity) / mu;
  const momentum = cross(position, velocity), latus = dot(momentum, momentum) / mu;
  const periapsis = latus / (1 + Math.sqrt(Math.max(1 - latus * inverseAxis, 0)));
  const reach = inverseAxis > 0 ? 1 / inverseAxis : distance;
  if (share * reach <= SLIGHT_SHIFT * periapsis) return periapsis;
  return inverseAxis > 0 ? reach : Number.MAX_VALUE;
}

/** The heaviest body, and then the free ones from the inside out. */
function orderBodies({ masses, positions, velocities, pinned }: System, g: number): number[] {
  const center = masses.reduce((heaviest, mass, i) => mass > masses[heaviest] ? i : heaviest, 0);
  const distances = masses.map((mass, i) => {
    const position = subtract(getVector(positions, i), getVector(positions, center));
    const velocity = subtract(getVector(velocities, i), getVector(velocities, center));
    return rankingDistance(position, velocity, g * (masses[center] + mass), mass / masses[center]);
  });
  const others = [...masses.keys()].filter((i) => i !== center && !pinned.has(i));
  return [center, ...others.sort((a, b) => distances[a] - distances[b])];
}

function toJacobi({ order, shares }: Chain, world: Float64Array, out: Float64Array): void {
  let x = world[3 * order[0]], y = world[3 * order[0] + 1], z = world[3 * order[0] + 2];
  for (let rank = 1; rank < order.length; rank++) {
    const i = 3 * order[rank], share = shares[rank];
    x += share * (out[3 * rank] = world[i] - x);
    y += share * (out[3 * rank + 1] = world[i + 1] - y);
    z += share * (out[3 * rank + 2] = world[i + 2] - z);
  }
  out[0] = x;
  out[1] = y;
  out[2] = z;
}

function fromJacobi({ order, shares }: Chain, jacobi: Float64Array, out: Float64Array): void {
  let x = jacobi[0], y = jacobi[1], z = jacobi[2];
  for (let rank = order.length - 1; rank > 0; rank--) {
    const i = 3 * order[rank], share = shares[rank];
    out[i] = jacobi[3 * rank] + (x -= share * jacobi[3 * rank]);
    out[i + 1] = jacobi[3 * rank + 1] + (y -= share * jacobi[3 * rank + 1]);
    out[i + 2] = jacobi[3 * rank + 2] + (z -= share * jacobi[3 * rank + 2]);
  }
  out[3 * order[0]] = x;
  out[3 * order[0] + 1] = y;
  out[3 * order[0] + 2] = z;
}

function createChain(system: System, g: number): Chain {
  const order = orderBodies(system, g), count = order.length, values = new Float64Array(11 * count);
  const chain: Chain = {
    order,
    shares: values.subarray(0, count),
    mus: values.subarray(count, 2 * count),
    positions: values.subarray(2 * count, 5 * count),
    velocities: values.subarray(5 * count, 8 * count),
    accelerations: values.subarray(8 * count),
  };
  // A pinned centre does not yield, so every body is measured from it.
  const isPinned = system.pinned.has(order[0]);
  for (let rank = 1, inner = system.masses[order[0]]; rank < count; inner += system.masses[order[rank++]]) {
    const mass = system.masses[order[rank]];
    chain.shares[rank] = isPinned || mass === 0 ? 0 : mass / (inner + mass);
    chain.mus[rank] = g * (isPinned ? inner : inner + mass);
  }
  toJacobi(chain, system.positions, chain.positions);
  toJacobi(chain, system.velocities, chain.velocities);
  return chain;
}

/** Moves each body along its conic. The centre of mass, and a body that nothing pulls, go straight. */
function drift({ mus, positions, velocities }: Chain, time: number): void {
  for (let rank = 0, i = 0; rank < mus.length; rank++, i += 3) {
    const x = positions[i], y = positions[i + 1], z = positions[i + 2];
    const vx = velocities[i], vy = velocities[i + 1], vz = velocities[i + 2];
    const mu = mus[rank], distance = Math.sqrt(x * x + y * y + z * z);
    if (mu === 0 || distance === 0) {
      for (let axis = i; axis < i + 3; axis++) positions[axis] += velocities[axis] * time;
      continue;
    }
    const binding = 2 * mu / distance - (vx * vx + vy * vy + vz * vz);
    const { f, g, fDot, gDot } = solveKepler(mu, distance, x * vx + y * vy + z * vz, binding, time);
    positions[i] = x + (f * x + g * vx);
    positions[i + 1] = y + (f * y + g * vy);
    positions[i + 2] = z + (f * z + g * vz);
    velocities[i] = vx + (fDot * x + gDot * vx);
    velocities[i + 1] = vy + (fDot * y + gDot * vy);
    velocities[i + 2] = vz + (fDot * z + gDot * vz);
  }
}

/** Applies the accelerations, less the pull that each body's conic already stands for. */
function kick({ mus, positions, velocities, accelerations }: Chain, time: number): void {
  for (let rank = 0, i = 0; rank < mus.length; rank++, i += 3) {
    const x = positions[i], y = positions[i + 1], z = positions[i + 2], square = x * x + y * y + z * z;
    const pull = square === 0 ? 0 : mus[rank] / (square * Math.sqrt(square));
    velocities[i] += (accelerations[i] + pull * x) * time;
    velocities[i + 1] += (accelerations[i + 1] + pull * y) * time;
    velocities[i + 2] += (accelerations[i + 2] + pull * z) * time;
  }
}

function forcesOf(system: System, law: Law): () => void {
  if (system.masses.length > FEW_BODIES) return exactForces(system, law);
  const roster = listSourcesFirst(system.masses), noOffsets = new Float64Array(system.positions.length);
  return () => sumPairs(system, roster, law, noOffsets, system.accelerations);
}

/** Advances `system` by `dt` in equal steps, in place. */
export function advanceWisdomHolman(system: System, law: Law, dt: number, steps: number): void {
  if (system.masses.length === 0) return;
  const chain = createChain(system, law.g), accelerate = forcesOf(system, law), h = dt / steps;
  // Neighbouring drifts are joined: the bodies go from each kick straight to the next. The clock counts steps.
  let clock = 0;
  const kickAt = (time: number, strength: number): void => {
    if (time !== clock) drift(chain, (time - clock) * h);
    clock = time;
    fromJacobi(chain, chain.positions, system.positions);
    accelerate();
    toJacobi(chain, system.accelerations, chain.accelerations);
    kick(chain, strength * h);
  };
  // The corrector at the end is the exact inverse of the one at the start, whichever way time runs, so that many short
  // calls come to the same as one long one.
  const way = Math.sign(dt);
  for (const [time, strength] of CORRECTOR.toReversed()) kickAt(way * time, -way * strength);
  for (let i = 0; i < steps; i++) kickAt(i + 0.5, 1);
  for (const [time, strength] of CORRECTOR) kickAt(steps + way * time, way * strength);
  drift(chain, (steps - clock) * h);
  fromJacobi(chain, chain.positions, system.positions);
  fromJacobi(chain, chain.velocities, system.velocities);
}
