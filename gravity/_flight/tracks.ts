// Reads rails into a list of tracks, and finds where their bodies are.

import {
  fieldOf,
  itemOf,
  type Name,
  readArray,
  readIndex,
  readNumber,
  readObject,
  readQuat,
  readVec3,
  spell,
  wrongValue,
} from "../../_internal/check.ts";
import { exp, log } from "../../_internal/portable_math.ts";
import type { Quat, Vec3 } from "../../_internal/types.ts";
import { add, length, subtract } from "../../_internal/vec3.ts";
import { overflow } from "../_bodies/system.ts";
import { orbitOfElements, readElements } from "../_orbit/elements.ts";
import { type Frame, readFrame } from "../_orbit/frame.ts";
import { type KeplerOrbit, orbitThrough, stateAfter } from "../_orbit/kepler.ts";
import type { StateVectors } from "../_orbit/types.ts";
import type { RailBody, Rails } from "./rail_types.ts";

const MAX_RAIL_BODIES = 100_000;
const ZERO: Vec3 = { x: 0, y: 0, z: 0 };
const AT_REST: StateVectors = { position: ZERO, velocity: ZERO };
const UNTURNED: Quat = { x: 0, y: 0, z: 0, w: 1 };

/** A checked body on rails. */
export interface Track {
  /** g times its own mass. */
  readonly mu: number;
  readonly radius: number;
  readonly influence: number;
  readonly spin: Vec3;
  readonly rotation: Quat;
  /** The first body has the parent −1, and no orbit. */
  readonly parent: number;
  readonly orbit?: KeplerOrbit;
}

function readOrbit(action: string, name: Name, orbit: RailBody["orbit"], mu: number, frame: Frame): KeplerOrbit {
  const given = readObject(action, name, orbit)!;
  if (!(mu > 0)) throw new RangeError(`Cannot ${action}: ${spell(name)} needs a parent with mass, and a g above 0`);
  if (!("position" in given)) return orbitOfElements(readElements(action, name, given), mu, frame);
  const position = readVec3(action, fieldOf(name, "position"), given.position);
  if (length(position) === 0) throw wrongValue(action, () => `the length of ${spell(name)}.position`, "positive", 0);
  return orbitThrough(position, readVec3(action, fieldOf(name, "velocity"), given.velocity), mu);
}

/** Laplace's radius. An open orbit has no semi-major axis to measure it by, so its starting point stands in. */
function laplaceRadius({ mu, binding, distance }: KeplerOrbit, massRatio: number): number {
  return (binding > 0 ? mu / binding : distance) * exp(0.4 * log(Math.min(massRatio, 1)));
}

function readTrack(action: string, body: RailBody, before: readonly Track[], g: number, frame: Frame): Track {
  const index = before.length, name = itemOf("rails.bodies", index);
  const { mass, radius = 0, parent = 0, orbit, spin, rotation, influence } = readObject(action, name, body);
  const mu = g * readNumber(action, fieldOf(name, "mass"), mass, 0);
  if (mu === Infinity) throw overflow(action, `g times the mass of body ${index}`);
  readNumber(action, fieldOf(name, "radius"), radius, 0);
  const turning = spin === undefined ? ZERO : readVec3(action, fieldOf(name, "spin"), spin);
  const turned = rotation === undefined ? UNTURNED : readQuat(action, fieldOf(name, "rotation"), rotation);
  if (index === 0) {
    if (orbit !== undefined) {
      throw wrongValue(action, fieldOf(name, "orbit"), "left out, as the first body is fixed", orbit);
    }
    return { mu, radius, influence: Infinity, spin: turning, rotation: turned, parent: -1, orbit };
  }
  const parentMu = before[readIndex(action, () => `${spell(name)}.parent, an earlier body,`, parent, index)].mu;
  const conic = readOrbit(action, fieldOf(name, "orbit"), orbit, parentMu + mu, frame);
  if (!Number.isFinite(conic.binding + conic.climb + conic.distance + conic.epoch)) {
    throw overflow(action, `the orbit of body ${index}`);
  }
  const usual = Math.max(laplaceRadius(conic, mu / parentMu), 2 * radius);
  const reach = readNumber(action, fieldOf(name, "influence"), influence === undefined ? usual : influence, 0);
  return { mu, radius, influence: reach, spin: turning, rotation: turned, parent, orbit: conic };
}

export function readRails(action: string, rails: Rails): { tracks: Track[]; frame: Frame } {
  const { bodies, g = 1, up = "y" } = readObject(action, "rails", rails);
  if (readArray(action, "rails.bodies", bodies, MAX_RAIL_BODIES).length === 0) {
    throw wrongValue(action, "rails.bodies.length", "at least 1", 0);
  }
  readNumber(action, "rails.g", g, 0);
  const frame = readFrame(action, up), tracks: Track[] = [];
  for (const body of bodies) tracks.push(readTrack(action, body, tracks, g, frame));
  return { tracks, frame };
}

export function addStates(a: StateVectors, b: StateVectors): StateVectors {
  return { position: add(a.position, b.position), velocity: add(a.velocity, b.velocity) };
}

export function subtractStates(a: StateVectors, b: StateVectors): StateVectors {
  return { position: subtract(a.position, b.position), velocity: subtract(a.velocity, b.velocity) };
}

/** One body, seen from `origin`. Only the orbits between the two are summed, so near bodies keep their precision. */
export function locate(tracks: readonly Track[], body: number, origin: number, time: number): StateVectors {
  let state = AT_REST;
  while (body !== origin) {
    const { orbit, parent } = tracks[Math.max(body, origin)], link = stateAfter(orbit!, time);
    if (body > origin) [state, body] = [addStates(state, link), parent];
    else [state, origin] = [subtractStates(state, link), parent];
  }
  return state;
}

/** The `bodies`, seen from `origin`, each at its own index. They are in rising order, and include their parents. */
export function locateAll(
  tracks: readonly Track[],
  bodies: Iterable<number>,
  origin: number,
  time: number,
): StateVectors[] {
  const states = new Array<StateVectors>(tracks.length);
  states[origin] = AT_REST;
  for (let body = origin; body > 0; body = tracks[body].parent) {
    states[tracks[body].parent] = subtractStates(states[body], stateAfter(tracks[body].orbit!, time));
  }
  for (const body of bodies) {
    states[body] ??= addStates(states[tracks[body].parent], stateAfter(tracks[body].orbit!, time));
  }
  return states;
}

/** The body with the smallest sphere that holds `point`, if that is smaller than the sphere of `holder`. */
export function smallestSphere(
  tracks: readonly Track[],
  bodies: Iterable<number>,
  states: readonly StateVectors[],
  point: Vec3,
  holder = 0,
): number {
  for (const body of bodies) {
    const { influence } = tracks[body];
    if (influence < tracks[holder].influence && length(subtract(point, states[body].position)) < influence) {
      holder = body;
    }
  }
  return holder;
}
