// Reads a ship and its plan, and turns the parts of a push into a vector.

import {
  fieldOf,
  itemOf,
  type Name,
  readArray,
  readBoolean,
  readIndex,
  readNumber,
  readObject,
  readQuat,
  readVec3,
} from "../../_internal/check.ts";
import type { Quat, Vec3 } from "../../_internal/types.ts";
import { addScaled, cross, length, normalize, vec3 } from "../../_internal/vec3.ts";
import { overflow } from "../_bodies/system.ts";
import type { Frame } from "../_orbit/frame.ts";
import type { StateVectors } from "../_orbit/types.ts";
import type { Rails } from "./rail_types.ts";
import type { FlightPlan, FlightPoint, Ship, Thrust } from "./ship_types.ts";
import { readRails, type Track } from "./tracks.ts";

const MAX_BURNS = 10_000;
/** A velocity within this angle of the vertical gives the orbit no plane. */
const VERTICAL = 1e-12;

export type Push = Required<Thrust>;

export interface TimedBurn {
  readonly start: number;
  /** It equals `start` for an instant burn. */
  readonly end: number;
  readonly change: Push;
}

/** Everything that decides a ship's path, apart from where it starts. */
export interface Flight {
  readonly action: string;
  readonly tracks: readonly Track[];
  readonly frame: Frame;
  /** The bodies that a ship can feel, enter or hit, with their parents, in rising order. */
  readonly bodies: readonly number[];
  readonly shipRadius: number;
  readonly burns: readonly TimedBurn[];
  readonly thrust: Push;
  readonly target: number | undefined;
}

/** The part of a ship that changes. */
export interface Motion extends FlightPoint {
  readonly landed: boolean;
}

export interface CheckedShip extends Motion {
  readonly rotation: Quat | undefined;
  readonly anchor: Motion | undefined;
}

function readPush(action: string, name: Name, push: Thrust): Push {
  readObject(action, name, push);
  const part = (key: keyof Thrust) => push[key] === undefined ? 0 : readNumber(action, fieldOf(name, key), push[key]);
  const prograde = part("prograde"), normal = part("normal"), radial = part("radial"), vertical = part("vertical");
  return { x: part("x"), y: part("y"), z: part("z"), prograde, normal, radial, vertical };
}

function readMotion(action: string, name: string, from: Ship["anchor"], parent: number, landed: boolean): Motion {
  const { time, position, velocity } = readObject(action, name, from)!;
  return {
    time: readNumber(action, `${name}.time`, time),
    parent,
    position: readVec3(action, `${name}.position`, position),
    velocity: readVec3(action, `${name}.velocity`, velocity),
    landed,
  };
}

function readShip(action: string, ship: Ship, bodyCount: number): CheckedShip {
  const { parent, landed = false, rotation, anchor } = readObject(action, "ship", ship);
  readIndex(action, "ship.parent", parent, bodyCount);
  readBoolean(action, "ship.landed", landed);
  return {
    ...readMotion(action, "ship", ship, parent, landed),
    rotation: rotation === undefined ? undefined : readQuat(action, "ship.rotation", rotation),
    anchor: anchor === undefined ? undefined : readMotion(action, "ship.anchor", anchor, parent, landed),
  };
}

function readBurns(action: string, burns: Required<FlightPlan>["burns"]): TimedBurn[] {
  return Array.from(readArray(action, "burns", burns, MAX_BURNS), (burn, index) => {
    const name = itemOf("burns", index), change = readPush(action, name, burn), { time, duration = 0 } = burn;
    const end = readNumber(action, fieldOf(name, "time"), time) +
      readNumber(action, fieldOf(name, "duration"), duration, 0);
    if (end === Infinity) throw overflow(action, `the end of burn ${index}`);
    return { start: time, end, change };
  });
}

/** Leaves out the bodies that are mere points, so that thousands of them on a map cost a flight next to nothing. */
function listBodies(tracks: readonly Track[], parent: number): number[] {
  const matters = tracks.map(({ mu, radius, influence }, i) => mu > 0 || radius > 0 || influence > 0 || i === parent);
  for (let i = tracks.length - 1; i > 0; i--) matters[tracks[i].parent] ||= matters[i];
  return [...tracks.keys()].filter((i) => matters[i]);
}

export function readFlight(action: string, ship: Ship, rails: Rails, plan: FlightPlan): [Flight, CheckedShip] {
  const { tracks, frame } = readRails(action, rails), checked = readShip(action, ship, tracks.length);
  const { burns = [], thrust = {}, target } = readObject(action, "options", plan), { radius = 0 } = ship;
  return [{
    action,
    tracks,
    frame,
    bodies: listBodies(tracks, checked.parent),
    shipRadius: readNumber(action, "ship.radius", radius, 0),
    burns: readBurns(action, burns),
    thrust: readPush(action, "thrust", thrust),
    target: target === undefined ? undefined : readIndex(action, "target", target, tracks.length),
  }, checked];
}

/** The distance from a body's centre at which the ship touches it, or 0 if it has no surface. */
export function surfaceOf({ tracks, shipRadius }: Flight, body: number): number {
  return tracks[body].radius > 0 ? tracks[body].radius + shipRadius : 0;
}

/** The acceleration of the ship's engine from `time` on, and the date on which a burn next starts or ends. */
export function engineAt({ burns, thrust }: Flight, time: number): { push: Push; until: number } {
  const push = { ...thrust };
  let until = Infinity;
  for (const { start, end, change } of burns) {
    if (end <= time) continue;
    until = Math.min(until, start > time ? start : end);
    if (start <= time) { for (const key in push) push[key as keyof Push] += change[key as keyof Push] / (end - start); }
  }
  return { push, until };
}

export function isIdle({ x, y, z, prograde, normal, radial, vertical }: Push): boolean {
  return !(x || y || z || prograde || normal || radial || vertical);
}

/** A push along the world's axes. On a vertical path, the orbit's pole is taken as near to `up` as it can be. */
export function pushVector(push: Push, { position, velocity }: StateVectors, frame: Frame): Vec3 {
  const outward = normalize(position), forward = length(velocity) > 0 ? normalize(velocity) : outward;
  const along = addScaled(addScaled(vec3(push.x, push.y, push.z), outward, push.vertical), forward, push.prograde);
  if (push.normal === 0 && push.radial === 0) return along;
  let pole = cross(outward, forward);
  if (length(pole) <= VERTICAL) pole = cross(forward, cross(frame.z, forward));
  pole = length(pole) <= VERTICAL ? frame.x : normalize(pole);
  return addScaled(addScaled(along, pole, push.normal), cross(forward, pole), push.radial);
}
