// Picking a planet with the pointer, and aiming it.

import { type Body, circularOrbit, type Vec3 } from "../../../gravity/mod.ts";
import { type Camera, hitLevel, project, rayThrough } from "../../draw/camera.ts";
import { addScaled, length, subtract } from "../../draw/math.ts";
import type { Pointer } from "../../scene.ts";
import { type Chart, fromChart, heaviestOf, toChart } from "./chart.ts";

/** A drag of this length on the chart gives the speed of a circular orbit. */
const CIRCULAR_DRAG = 0.25;
/**
 * How near a press must be to a planet, and how far it must move to be a drag, as shares of the canvas's shorter side.
 */
const REACH = 0.07, SHORTEST_DRAG = 0.02;

/** A planet that is being aimed: its index, where it was pressed, and the velocity that it had. */
export interface Grip {
  readonly index: number;
  readonly x: number;
  readonly y: number;
  readonly velocity: Vec3;
}

const sideOf = ({ viewport }: Camera): number => Math.min(viewport.width, viewport.height);

/** Takes hold of the planet that is drawn nearest to the pointer, if one is within reach. */
export function gripPlanet(bodies: readonly Body[], chart: Chart, camera: Camera, pointer: Pointer): Grip | undefined {
  const sun = heaviestOf(bodies);
  const gaps = bodies.map((body) => {
    const spot = project(camera, toChart(chart, body.position));
    return spot && body !== sun && !body.pinned ? Math.hypot(spot.x - pointer.x, spot.y - pointer.y) : Infinity;
  });
  const index = gaps.indexOf(Math.min(REACH * sideOf(camera), ...gaps));
  return index < 0 ? undefined : { index, x: pointer.x, y: pointer.y, velocity: bodies[index].velocity };
}

/**
 * The velocity that sends the planet toward the pointer, the faster the farther away that is; its old one without a
 * drag.
 */
export function aimedVelocity(
  grip: Grip,
  { bodies, chart, g }: { bodies: readonly Body[]; chart: Chart; g: number },
  camera: Camera,
  pointer: Pointer,
): Vec3 {
  const dragged = Math.hypot(pointer.x - grip.x, pointer.y - grip.y);
  if (pointer.cancelled || dragged < SHORTEST_DRAG * sideOf(camera)) return grip.velocity;
  const planet = bodies[grip.index], sun = heaviestOf(bodies), from = toChart(chart, planet.position);
  const to = hitLevel(rayThrough(camera, pointer.x, pointer.y), from.y);
  if (!to) return planet.velocity;
  const drag = subtract(to, from);
  const circle = circularOrbit(sun, length(subtract(planet.position, sun.position)) || chart.near, { g });
  const circularSpeed = length(subtract(circle.velocity, sun.velocity));
  return addScaled(sun.velocity, fromChart(chart, drag), circularSpeed / CIRCULAR_DRAG);
}
