// What changes a ship in an instant: a new sphere of influence, an impact, an instant burn, and leaving the ground.

import type { Vec3 } from "../../_internal/types.ts";
import { add, cross, dot, length, normalize, scale, subtract } from "../../_internal/vec3.ts";
import type { StateVectors } from "../_orbit/types.ts";
import { gravityField } from "./arc.ts";
import { engineAt, type Flight, isIdle, type Motion, type Push, pushVector, surfaceOf } from "./plan.ts";
import type { FlightEvent, FlightPoint } from "./ship_types.ts";
import { topples } from "./steer.ts";
import { locate, locateAll, smallestSphere, subtractStates } from "./tracks.ts";
import { impactRadius, SPHERE_MARGIN } from "./watch.ts";

/** A velocity within this angle of level does not lift a ship. */
const LEVEL = 1e-9;

export function pointOf({ time, parent, position, velocity }: FlightPoint): FlightPoint {
  return { time, parent, position, velocity };
}

function seenFrom({ tracks }: Flight, ship: Motion, body: number): Motion {
  return { ...ship, parent: body, ...subtractStates(ship, locate(tracks, body, ship.parent, ship.time)) };
}

/** Makes `body` the ship's parent. */
export function enterSphere(flight: Flight, ship: Motion, body: number, events: FlightEvent[]): Motion {
  if (body === ship.parent) return ship;
  const moved = seenFrom(flight, ship, body);
  events.push({ type: "sphere", ...pointOf(moved), from: ship.parent });
  return moved;
}

/** The body whose sphere the ship is in. `states` are seen from its present parent. */
export function findParent({ tracks, bodies }: Flight, ship: Motion, states: readonly StateVectors[]): number {
  const stays = length(ship.position) < tracks[ship.parent].influence * SPHERE_MARGIN;
  return smallestSphere(tracks, bodies, states, ship.position, stays ? ship.parent : 0);
}

/** A body whose surface the ship is under, if there is one. */
export function findImpact(flight: Flight, { position }: Motion, states: readonly StateVectors[]): number | undefined {
  return flight.bodies.find((body) =>
    length(subtract(position, states[body].position)) <= impactRadius(flight, body, states[body]) &&
    flight.tracks[body].radius > 0
  );
}

/** The ship at rest on its parent, and no lower than the surface. One at the very centre goes to the pole. */
export function restOnGround(flight: Flight, ship: Motion): Motion {
  const height = length(ship.position), surface = surfaceOf(flight, ship.parent);
  const position = height >= surface
    ? ship.position
    : scale(height > 0 ? normalize(ship.position) : flight.frame.z, surface);
  return { ...ship, position, velocity: cross(flight.tracks[ship.parent].spin, position), landed: true };
}

/** Lands the ship on `body`. */
export function hit(flight: Flight, ship: Motion, body: number, events: FlightEvent[]): Motion {
  const arriving = seenFrom(flight, ship, body), landed = restOnGround(flight, arriving), { velocity } = arriving;
  events.push({ type: "impact", ...pointOf(landed), velocity, speed: length(subtract(velocity, landed.velocity)) });
  return landed;
}

function gravityOn(flight: Flight, { parent, time, position }: Motion): Vec3 {
  return gravityField(flight, locateAll(flight.tracks, flight.bodies, parent, time))(position);
}

/** How fast a ship that moves level would gain height, under its weight, its engine and its own speed. */
function liftOf({ frame }: Flight, ship: Motion, push: Push, gravity: Vec3): number {
  const { position, velocity } = ship, acceleration = add(gravity, pushVector(push, ship, frame));
  return (dot(position, acceleration) + dot(velocity, velocity)) / length(position);
}

/** Whether a ship on the ground is rising, or is about to. */
export function wouldRise(flight: Flight, ship: Motion): boolean {
  const climb = dot(normalize(ship.position), ship.velocity);
  if (Math.abs(climb) > LEVEL * length(ship.velocity)) return climb > 0;
  const { push } = engineAt(flight, ship.time), gravity = gravityOn(flight, ship);
  return liftOf(flight, ship, push, gravity) > 0 && !topples(ship, push, gravity, flight.frame);
}

/** Whether the part of `push` that is fixed in space could lift a landed ship, once the ground has turned toward it. */
export function mayRiseLater(flight: Flight, ship: Motion, push: Push): boolean {
  const axis = normalize(flight.tracks[ship.parent].spin);
  const across = cross(axis, push), outward = cross(axis, normalize(ship.position));
  const gain = length(across) * length(outward) - dot(across, outward);
  return length(across) > 0 && liftOf(flight, ship, push, gravityOn(flight, ship)) + gain > 0;
}

/** Starts the burns that are due as the ship moves on from its date, and lifts it off if its engine can. */
export function ignite(flight: Flight, ship: Motion, events: FlightEvent[]): Motion {
  let isPushed = false;
  flight.burns.forEach(({ start, end, change }, burn) => {
    if (start !== ship.time) return;
    events.push({ type: "burnStart", ...pointOf(ship), burn });
    if (end > start) return;
    ship = { ...ship, velocity: add(ship.velocity, pushVector(change, ship, flight.frame)) };
    events.push({ type: "burnEnd", ...pointOf(ship), burn });
    isPushed = true;
  });
  if (!ship.landed || (!isPushed && isIdle(engineAt(flight, ship.time).push))) return ship;
  if (!wouldRise(flight, ship)) return restOnGround(flight, ship);
  events.push({ type: "liftoff", ...pointOf(ship) });
  return { ...ship, landed: false };
}
