// Kepler's problem in the universal variable χ, which serves for every conic (Battin 1987). The units make the
// starting distance and mu 1. This solver uses the engine's trigonometry, and stays as it is so that its results keep
// their bits; everything else that follows a conic uses the portable one in `_orbit/kepler.ts`.

import { checkFinite } from "../_internal/check.ts";
import type { Vec3 } from "../_internal/types.ts";
import { addScaled, cross, dot, length, scale } from "../_internal/vec3.ts";
import { finiteState, readOrbitOptions, readUnitState, TURN } from "./_orbit/orbit.ts";
import { overflow } from "./_bodies/system.ts";
import type { OrbitOptions, StateVectors } from "./_orbit/types.ts";

const MAX_ITERATIONS = 200;

/** Stumpff's functions c₂ and c₃. Near 0 their closed forms cancel, so the series stand in. */
function stumpff(z: number): [number, number] {
  if (Math.abs(z) > 1) {
    const angle = Math.sqrt(Math.abs(z)), sine = z > 0 ? Math.sin : Math.sinh, half = sine(angle / 2);
    return [2 * half * half / Math.abs(z), (angle - sine(angle)) / (z * angle)];
  }
  let c2 = 1, c3 = 1;
  for (let n = 18; n > 2; n -= 2) {
    c2 = 1 - z * c2 / (n * (n - 1));
    c3 = 1 - z * c3 / (n * (n + 1));
  }
  return [c2 / 2, c3 / 6];
}

/** A point of an orbit: the universal functions U₁ and U₂ there, when it is reached, and how far out it is. */
interface Passage {
  readonly u1: number;
  readonly u2: number;
  readonly time: number;
  readonly distance: number;
}

/** The point of an orbit from which χ and time are counted. */
interface Epoch {
  /** 2 / r − v², which is the same all along the orbit. */
  readonly binding: number;
  readonly distance: number;
  /** The distance times the outward speed. */
  readonly climb: number;
}

function passageAt(chi: number, { binding, distance, climb }: Epoch): Passage {
  const z = binding * chi * chi, [c2, c3] = stumpff(z);
  const u1 = chi * (1 - z * c3), u2 = chi * chi * c2, curl = (1 - binding * distance) * chi * chi;
  return { u1, u2, time: distance * chi + climb * u2 + curl * chi * c3, distance: distance + climb * u1 + curl * c2 };
}

/** Solves for a `time` that is not negative, by Newton's method inside a bracket. An overflow counts as too late. */
function passageAfter(time: number, epoch: Epoch): Passage {
  let low = 0, high = Math.min(time, 1 / Math.sqrt(1 + Math.abs(epoch.binding)));
  while (passageAt(high, epoch).time < time) [low, high] = [high, 2 * high];
  let chi = high, lastMove = Infinity;
  for (let i = 0; i < MAX_ITERATIONS && lastMove > Number.EPSILON * chi; i++) {
    const passage = passageAt(chi, epoch), move = (time - passage.time) / passage.distance;
    if (passage.time < time) low = chi;
    else high = chi;
    const converges = chi + move >= low && chi + move <= high && Math.abs(move) < lastMove / 2;
    const next = converges ? chi + move : (low + high) / 2;
    lastMove = Math.abs(next - chi);
    chi = next;
  }
  return passageAt(chi, epoch);
}

/**
 * The state after `time` of a body that comes in on a hyperbola, or nothing if it gets less than halfway to periapsis.
 * Counted from a start far out, the terms of Kepler's equation grow exponentially and cancel; from periapsis they don't.
 */
function flyBy(outward: Vec3, velocity: Vec3, time: number): StateVectors | undefined {
  const binding = 2 - dot(velocity, velocity), climb = dot(outward, velocity);
  if (binding >= 0 || climb >= 0) return;
  const across = cross(cross(outward, velocity), outward), h = length(across), finalSpeed = Math.sqrt(-binding);
  const eccentricity = Math.hypot(1, finalSpeed * h), periapsis = h * h / (1 + eccentricity);
  const epoch = { binding, distance: periapsis, climb: 0 };
  const start = passageAt(Math.asinh(finalSpeed * climb / eccentricity) / finalSpeed, epoch);
  if (time <= -start.time / 2) return;

  // The direction of periapsis, and h times that of the motion there, which is zero for a straight fall.
  const apse = addScaled(scale(outward, periapsis - start.u2), across, -start.u1);
  const side = addScaled(scale(across, periapsis - start.u2), outward, h * start.u1 * h);
  const since = start.time + time, { u1, u2, distance } = passageAfter(Math.abs(since), epoch);
  const advance = since < 0 ? -u1 : u1;
  return {
    position: addScaled(scale(apse, periapsis - u2), side, advance),
    velocity: addScaled(scale(apse, -advance / distance), side, 1 / distance - binding * (u2 / distance)),
  };
}

/**
 * Returns where a body on a two-body orbit will be after the time `dt`, or was if it is negative. It works for any
 * conic, and costs the same for a second as for a million years. A body that falls straight in comes back out the way
 * it went, as on the narrowest of ellipses.
 *
 * It takes the same options as the other orbit functions, though its answer is the same for every `up`.
 *
 * @example A quarter of a circle
 * ```ts
 * import { propagateOrbit } from "@playstd/kit/gravity";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const state = { position: { x: 1, y: 0, z: 0 }, velocity: { x: 0, y: 0, z: -1 } };
 * assertAlmostEquals(propagateOrbit(state, Math.PI / 2, { mu: 1 }).position.z, -1, 1e-14);
 * ```
 */
export function propagateOrbit(state: StateVectors, dt: number, options: OrbitOptions = {}): StateVectors {
  const action = "propagate an orbit";
  const unit = readUnitState(action, state, readOrbitOptions(action, options).mu);
  checkFinite(action, { dt });
  const binding = 2 - dot(unit.velocity, unit.velocity);
  const period = binding > 0 ? TURN / (binding * Math.sqrt(binding)) : Infinity;
  const time = Math.abs(dt) * unit.circularSpeed / unit.distance % period;
  if (Number.isNaN(time)) throw overflow(action, "dt, measured in orbits,");

  // The past is the future of the reversed velocity.
  const way = dt < 0 ? -1 : 1, flown = flyBy(unit.position, scale(unit.velocity, way), time);
  if (flown) {
    return finiteState(action, scale(flown.position, unit.distance), scale(flown.velocity, way * unit.circularSpeed));
  }
  const climb = way * dot(unit.position, unit.velocity);
  const { u1, u2, distance } = passageAfter(time, { binding, distance: 1, climb });
  const timeUnit = way * unit.distance / unit.circularSpeed;
  const position = addScaled(scale(state.position, 1 - u2), state.velocity, (u1 + climb * u2) * timeUnit);
  const velocity = addScaled(scale(state.velocity, 1 - u2 / distance), state.position, -u1 / distance / timeUnit);
  return finiteState(action, position, velocity);
}
