// The conic through a position and velocity, measured from its periapsis. The units make the starting distance and mu
// 1, and a place on the conic is its universal variable s. Nothing here divides by the angular momentum, so a straight
// fall is the narrowest of conics.

import { asinh, atan2 } from "../../_internal/portable_trig.ts";
import type { Vec3 } from "../../_internal/types.ts";
import { addScaled, cross, dot, length, normalize, scale, vec3 } from "../../_internal/vec3.ts";
import { type Frame, toLocal, toWorld } from "./frame.ts";
import { stumpff } from "./kepler.ts";
import { NOISE } from "./orbit.ts";
import type { StateVectors } from "./types.ts";

export interface Conic {
  /** 2 / r − v², which is 1 over the semi-major axis. */
  readonly binding: number;
  readonly eccentricity: number;
  readonly periapsis: number;
  /** Where the body is. It is negative before periapsis. */
  readonly place: number;
  /** The direction of periapsis. */
  readonly apse: Vec3;
  /** The direction of the motion there, times the angular momentum. */
  readonly side: Vec3;
}

/** The eccentricity below which the place is taken from the true anomaly, so that its rounding matches the elements'. */
const ROUND = 0.5;

/** The angle of a body on a circle from the ascending node, which stands in for periapsis. */
function angleFromNode(position: Vec3, spin: Vec3): number {
  const pole = normalize(spin), line = vec3(-pole.y, pole.x, 0);
  const node = length(line) > NOISE ? line : vec3(1, 0, 0);
  return atan2(dot(position, cross(pole, node)), dot(position, node));
}

export function conicThrough(state: StateVectors, frame: Frame): Conic {
  const r = toLocal(frame, state.position), v = toLocal(frame, state.velocity);
  const spin = cross(r, v), h = length(spin), climb = dot(r, v);
  const binding = 2 - dot(v, v), root = Math.sqrt(Math.abs(binding));
  const eCos = h * h - 1, eSin = h * climb, measured = length(vec3(eCos, eSin, 0));
  const eccentricity = binding > 0 ? Math.min(measured, 1) : Math.max(measured, 1);
  const periapsis = h * h / (1 + eccentricity);

  let place = climb;
  if (eccentricity <= NOISE) place = angleFromNode(r, spin);
  else if (eccentricity < ROUND) place = atan2(h * root * eSin, eccentricity * eccentricity + eCos) / root;
  else if (binding > 0) place = atan2(root * climb, 1 - binding) / root;
  else if (binding < 0) place = asinh(root * climb / eccentricity) / root;

  const { u1, u2 } = universal(binding, place), across = cross(spin, r);
  const apse = addScaled(scale(r, periapsis - u2), across, -u1);
  const side = addScaled(scale(across, periapsis - u2), r, h * u1 * h);
  return { binding, eccentricity, periapsis, place, apse: toWorld(frame, apse), side: toWorld(frame, side) };
}

/** The universal functions U₁, U₂ and U₃. */
function universal(binding: number, s: number): { u1: number; u2: number; u3: number } {
  const { c2, c3 } = stumpff(binding * s * s), u3 = s * s * s * c3;
  return { u1: s - binding * u3, u2: s * s * c2, u3 };
}

/** The time from periapsis to the place `s`. */
export function timeAt({ binding, eccentricity, periapsis }: Conic, s: number): number {
  return periapsis * s + eccentricity * universal(binding, s).u3;
}

/** The position at the place `s`, and its derivative by s. */
export function pointAt({ binding, periapsis, apse, side }: Conic, s: number): StateVectors {
  const { u1, u2 } = universal(binding, s);
  return {
    position: addScaled(scale(apse, periapsis - u2), side, u1),
    velocity: addScaled(scale(apse, -u1), side, 1 - binding * u2),
  };
}

/** The place after periapsis at which the conic reaches `distance`, or its apoapsis if it never does. */
export function placeAt({ binding, eccentricity, periapsis }: Conic, distance: number): number {
  // r = periapsis + e·U₂, and U₂ is twice the square of U₁ at half the place.
  const half = Math.sqrt((distance - periapsis) / (2 * eccentricity)), root = Math.sqrt(Math.abs(binding));
  if (binding <= 0) return binding === 0 ? 2 * half : 2 * asinh(root * half) / root;
  const sine = root * half < 1 ? root * half : 1;
  return 2 * atan2(sine, Math.sqrt(1 - sine * sine)) / root;
}
