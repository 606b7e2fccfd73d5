// Picking a planet with the pointer, and aiming it.

import { type Body, circularOrbit, type Vec3 } from "../../../gravity/mod.ts";
import { type Camera, hitLevel, project, rayThrough } from "../../draw/camera.ts";
import { addScaled, length, subtract } from "../../draw/math.ts";
import type { Pointer } from "../../scene.ts";
import { type Chart, fromChart, heaviestOf, toChart } from "./chart.ts";

/** A drag of this length on the chart gives the speed of a circular orbit. */
const CIRCULAR_DRAG = 0.25;
const SHORTEST_DRAG = 0.03;

/** The index of the planet that is drawn nearest to the pointer, or -1 if there is none. */
export function pickPlanet(bodies: readonly Body[], chart: Chart, camera: Camera, pointer: Pointer): number {
  const sun = heaviestOf(bodies);
  const gaps = bodies.map((body) => {
    const spot = project(camera, toChart(chart, body.position));
    return spot && body !== sun && !body.pinned ? Math.hypot(spot.x - pointer.x, spot.y - pointer.y) : Infinity;
  });
  return gaps.findIndex((gap) => gap < Infinity && gap === Math.min(...gaps));
}

/** The velocity that sends `planet` toward the pointer, the faster the farther away that is. */
export function aimedVelocity(
  planet: Body,
  { bodies, chart, g }: { bodies: readonly Body[]; chart: Chart; g: number },
  camera: Camera,
  pointer: Pointer,
): Vec3 {
  const sun = heaviestOf(bodies), from = toChart(chart, planet.position);
  const drag = subtract(hitLevel(rayThrough(camera, pointer.x, pointer.y), from.y) ?? from, from);
  if (length(drag) < SHORTEST_DRAG) return planet.velocity;
  const circle = circularOrbit(sun, length(subtract(planet.position, sun.position)) || chart.near, { g });
  const circularSpeed = length(subtract(circle.velocity, sun.velocity));
  return addScaled(sun.velocity, fromChart(chart, drag), circularSpeed / CIRCULAR_DRAG);
}
