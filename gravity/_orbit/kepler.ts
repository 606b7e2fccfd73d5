// The portable Kepler step: motion along any conic, with the same bits on every engine. It solves Kepler's equation in
// the universal variable s, where dt = r ds, and needs no trigonometry (Danby 1992, chapter 6).

import type { Vec3 } from "../../_internal/types.ts";
import { addScaled, dot, length, scale } from "../../_internal/vec3.ts";
import { TURN } from "./orbit.ts";
import type { StateVectors } from "./types.ts";

/** Enough to double or halve a guess across the whole range of numbers. Two is usual. */
const MAX_ITERATIONS = 2200;
/** The square of the largest correction, as a share of the orbit's local scale, whose fourth power rounding hides. */
const LAST_CORRECTION = 1e-9;

/** Stumpff's functions: c₂(x²) = (1 − cos x) / x² and c₃(x²) = (x − sin x) / x³, for a square of either sign. */
export function stumpff(z: number): { c2: number; c3: number } {
  let halvings = 0;
  for (; Math.abs(z) > 0.4 && halvings < 16; z /= 4) halvings++;
  // The series, in pairs of terms so that the processor can work on several at once.
  const z2 = z * z, z4 = z2 * z2;
  let c2 = 1 / 2 - z * (1 / 24) + (z2 * (1 / 720 - z * (1 / 40_320)) +
    z4 * (1 / 3_628_800 - z * (1 / 479_001_600) + z2 * (1 / 87_178_291_200 - z * (1 / 20_922_789_888_000))));
  let c3 = 1 / 6 - z * (1 / 120) + (z2 * (1 / 5040 - z * (1 / 362_880)) +
    z4 * (1 / 39_916_800 - z * (1 / 6_227_020_800) + z2 * (1 / 1_307_674_368_000)));
  // The formulas for twice the angle.
  for (; halvings > 0; halvings--, z *= 4) {
    const c0 = 1 - z * c2, c1 = 1 - z * c3;
    c3 = (c2 + c0 * c3) / 4;
    c2 = c1 * c1 / 2;
  }
  return { c2, c3 };
}

/** Lagrange's coefficients. The position changes by f·r + g·v, and the velocity by fDot·r + gDot·v. */
export interface Lagrange {
  readonly f: number;
  readonly g: number;
  readonly fDot: number;
  readonly gDot: number;
}

/** The time of one turn, where `binding` is 2·mu / r − v². An open orbit's is Infinity. */
export function periodOf(mu: number, binding: number): number {
  return binding > 0 ? TURN * (mu / binding) / Math.sqrt(binding) : Infinity;
}

/** A first value of s. Over a short time it is the series in the time; over a long one, the mean anomaly. */
function guess(mu: number, distance: number, climb: number, binding: number, time: number): number {
  const inverse = 1 / distance, s = time * inverse, rate2 = mu * inverse + Math.abs(binding);
  if (s * s * rate2 > 1) return Math.max(1 / Math.sqrt(rate2), time * binding / mu);
  const rise = climb * inverse * s;
  return s * (1 - rise / 2 + rise * rise / 2 - (mu * inverse - binding) * s * s * (1 / 6));
}

/**
 * Solves for the motion over `dt` from a point at `distance`, where `climb` is r·v and `binding` is 2·mu / r − v².
 * The result is not finite if a number overflows.
 */
export function solveKepler(mu: number, distance: number, climb: number, binding: number, dt: number): Lagrange {
  const sweep = dt * binding;
  if (sweep * sweep * binding > Math.PI * Math.PI * mu * mu) {
    const period = periodOf(mu, binding);
    dt %= period;
    dt -= period * Math.round(dt / period);
  }
  // The past is the future of the reversed velocity.
  const way = dt < 0 ? -1 : 1, time = way * dt, curl = mu - binding * distance;
  climb *= way;

  let s = guess(mu, distance, climb, binding, time), low = 0, high = Infinity, lastMove = Infinity;
  let u1 = NaN, u2 = NaN;
  for (let i = 0; i < MAX_ITERATIONS && s >= 0; i++) {
    const { c2, c3 } = stumpff(binding * s * s), u3 = s * s * s * c3;
    u1 = s - binding * u3;
    u2 = s * s * c2;
    // The time that is still to go, and the first three derivatives of the time by s, over the first.
    const u0 = 1 - binding * u2, early = time - (distance * s + climb * u2 + curl * u3);
    const inverse = 1 / (distance + climb * u1 + curl * u2), newton = early * inverse;
    const second = (climb * u0 + curl * u1) * inverse, third = (curl * u0 - binding * climb * u1) * inverse;
    const reach = newton * newton * (second * second + Math.abs(third) + Math.abs(binding));
    // Near the root, the Taylor series is inverted to third order.
    const move = reach < 0.25
      ? newton * (1 + newton * (newton * (second * second / 2 - third * (1 / 6)) - second / 2))
      : newton;
    if (reach < LAST_CORRECTION) {
      const along = move - binding * move * move * move * (1 / 6), across = move * move / 2;
      u2 += u1 * along + u0 * across;
      u1 += u0 * along - binding * u1 * across;
      break;
    }
    // A move that leaves the bracket or gains too little gives way to bisection. An overflow counts as too late.
    if (early > 0) low = s;
    else high = s;
    const isGood = s + move > low && s + move < Math.min(high, 2 * s) && Math.abs(move) < lastMove / 2;
    const next = isGood ? s + move : Math.min((low + high) / 2, 2 * s);
    if (next === s) break;
    lastMove = Math.abs(next - s);
    s = next;
  }
  const pull = -mu / distance, inverse = 1 / (distance + climb * u1 + curl * u2);
  return {
    f: pull * u2,
    g: way * (distance * u1 + climb * u2),
    fDot: way * pull * u1 * inverse,
    gDot: -mu * u2 * inverse,
  };
}

/** A fixed orbit, as one point of it and what `solveKepler` needs to go on from there. */
export interface KeplerOrbit extends StateVectors {
  readonly mu: number;
  readonly distance: number;
  readonly climb: number;
  readonly binding: number;
  /** When the body is at that point. */
  readonly epoch: number;
}

/** The orbit of a body that has this position and velocity at time 0. */
export function orbitThrough(position: Vec3, velocity: Vec3, mu: number): KeplerOrbit {
  const distance = length(position), binding = 2 * mu / distance - dot(velocity, velocity);
  return { position, velocity, mu, distance, climb: dot(position, velocity), binding, epoch: 0 };
}

/** Where the body is at `time`. */
export function stateAfter(orbit: KeplerOrbit, time: number): StateVectors {
  const { position, velocity, mu, distance, climb, binding, epoch } = orbit;
  const { f, g, fDot, gDot } = solveKepler(mu, distance, climb, binding, time - epoch);
  return {
    position: addScaled(scale(position, 1 + f), velocity, g),
    velocity: addScaled(scale(velocity, 1 + gDot), position, fDot),
  };
}
