// Where the voyage's controls are on the canvas, and what dragging them does to the burn.

import { getRailBodies, predictFlight, type Ship, stepFlight, type Vec3 } from "../../../gravity/mod.ts";
import { type Camera, project, type Rect } from "../../draw/camera.ts";
import { add, addScaled, cross, length, normalize, vec3 } from "../../draw/math.ts";
import { labelSize } from "../../draw/text.ts";
import { type Departure, lapOf, RAILS } from "./mission.ts";

export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** The burn's marker, and the directions on the canvas of prograde and of radial, each of length 1. */
export interface Marker extends Spot {
  readonly prograde: Spot;
  readonly radial: Spot;
}

/** The height of a label, in which the controls are measured. */
export function unitOf({ viewport }: Camera): number {
  return labelSize({ canvas: viewport });
}

export function flyButton(camera: Camera): Rect {
  const unit = unitOf(camera);
  return { x: 1.4 * unit, y: camera.viewport.height - 4.4 * unit, width: 8 * unit, height: 3 * unit };
}

export function isInside({ x, y, width, height }: Rect, spot: Spot): boolean {
  return spot.x >= x && spot.x <= x + width && spot.y >= y && spot.y <= y + height;
}

/** A point of a flight, as seen from the planet. */
export function onMap({ time, parent, position }: Pick<Ship, "time" | "parent" | "position">): Vec3 {
  return add(position, getRailBodies(RAILS, time)[parent].position);
}

/** The marker of a burn that is still to come. */
export function markerOf(camera: Camera, ship: Ship, { time }: Departure): Marker | undefined {
  if (time < ship.time) return;
  const there = stepFlight(ship, RAILS, time - ship.time).state, center = onMap(there), spot = project(camera, center);
  if (!spot) return;
  const toward = (direction: Vec3): Spot => {
    const tip = project(camera, addScaled(center, normalize(direction), 1e4)) ?? spot;
    const size = Math.hypot(tip.x - spot.x, tip.y - spot.y) || 1;
    return { x: (tip.x - spot.x) / size, y: (tip.y - spot.y) / size };
  };
  const { position, velocity } = there;
  return {
    x: spot.x,
    y: spot.y,
    prograde: toward(velocity),
    radial: toward(cross(velocity, cross(position, velocity))),
  };
}

/** An empty burn, a little way ahead of the ship. */
export function newBurn(ship: Ship): Departure {
  return { time: ship.time + lapOf(ship) / 8, prograde: 0, normal: 0, radial: 0 };
}

/** Moves the burn to the point of the ship's next orbit that is nearest to the pointer. */
export function slideBurn(camera: Camera, ship: Ship, burn: Departure, pointer: Spot): Departure {
  let best = { gap: Infinity, time: burn.time };
  for (const { points, times } of predictFlight(ship, RAILS, lapOf(ship), { relativeTo: 0, maxTurn: 0.01 }).legs) {
    times.forEach((time, i) => {
      const spot = project(camera, vec3(points[3 * i], points[3 * i + 1], points[3 * i + 2]));
      const gap = spot ? Math.hypot(spot.x - pointer.x, spot.y - pointer.y) : Infinity;
      if (gap < best.gap) best = { gap, time };
    });
  }
  return { ...burn, time: best.time };
}

/** Adds a drag to the burn. The gain grows with the length of the drag, so a short one is a fine one. */
export function pullBurn(camera: Camera, marker: Marker, burn: Departure, from: Spot, to: Spot): Departure {
  const drag = vec3((to.x - from.x) / unitOf(camera), (to.y - from.y) / unitOf(camera), 0), gain = 1 + length(drag);
  const along = (axis: Spot) => gain * (drag.x * axis.x + drag.y * axis.y);
  return { ...burn, prograde: burn.prograde + along(marker.prograde), radial: burn.radial + along(marker.radial) };
}
