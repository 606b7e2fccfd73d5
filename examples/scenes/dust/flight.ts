// A ship that cruises through the origin, then banks away and speeds up.

import type { Quat, Vec3 } from "../../../mod.ts";
import { addScaled, clamp, multiply, rotate, smoothstep, turn, vec3 } from "../../draw/math.ts";
import type { Frame } from "../../scene.ts";

export interface Ship {
  readonly position: Vec3;
  readonly velocity: Vec3;
  readonly rotation: Quat;
  readonly heading: number;
  readonly climb: number;
  /** Positive with the left wing down. */
  readonly bank: number;
}

const CRUISE = 25, SECONDS_TO_ORIGIN = 1.4, SECONDS_TO_WARP = 5;

export function takeOff(): Ship {
  const position = vec3(0, 0, CRUISE * SECONDS_TO_ORIGIN), rotation = { x: 0, y: 0, z: 0, w: 1 };
  return { position, velocity: vec3(0, 0, -CRUISE), rotation, heading: 0, climb: 0, bank: 0 };
}

export function fly(ship: Ship, topSpeed: number, { time, dt, pointer, width, height }: Omit<Frame, "values">): Ship {
  const sinceOrigin = Math.max(0, time - SECONDS_TO_ORIGIN);
  const stick = pointer?.held ? { x: 1 - 2 * pointer.x / width, y: 1 - 2 * pointer.y / height } : { x: 0, y: 0 };
  const wanted = pointer ? clamp(stick.x, -1, 1) : 0.6 * Math.sin(0.8 * sinceOrigin);
  const bank = ship.bank + (wanted - ship.bank) * (1 - Math.exp(-4 * dt));
  const heading = ship.heading + 0.8 * bank * dt;
  const climb = clamp(ship.climb + 0.8 * clamp(stick.y, -1, 1) * dt, -1.4, 1.4);
  const course = multiply(turn(vec3(0, 1, 0), heading), turn(vec3(1, 0, 0), climb));
  const speed = CRUISE + (topSpeed - CRUISE) * smoothstep(SECONDS_TO_ORIGIN, SECONDS_TO_WARP, time) ** 2;
  const velocity = rotate(course, vec3(0, 0, -speed));
  const rotation = multiply(course, turn(vec3(0, 0, 1), 0.6 * bank));
  return { position: addScaled(ship.position, velocity, dt), velocity, rotation, heading, climb, bank };
}
