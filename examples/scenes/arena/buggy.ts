// What a game's own vehicle physics would do: the engine, the wheels, gravity and the ground.

import type { Attitude, BorderBody, Quat, Vec3 } from "../../../gravity/mod.ts";
import {
  addScaled,
  clamp,
  cross,
  length,
  multiply,
  rotate,
  smoothstep,
  subtract,
  turn,
  vec3,
} from "../../draw/math.ts";

export interface Buggy extends Attitude, BorderBody {
  readonly grounded: boolean;
  readonly airTime: number;
  /** Radians about y, from −z. */
  readonly heading: number;
  /** The index of the waypoint that it drives to when left alone. */
  readonly leg: number;
}

export const CORNERS = [[-15, -8], [4, -11], [14, -7], [17, 3], [9, 9], [0, 6], [-10, 7], [-18, 2]]
  .map(([x, z]) => ({ x, z }));
export const JUMP = { x: -7, z: 0, height: 1.5, run: 4.5, drop: 1.5, halfWidth: 3.6 };

const WAYPOINTS = [vec3(-8, 0, 0), vec3(16, 0, -3), vec3(3, 0, -7), vec3(-13, 0, -5), vec3(-15, 0, -1)];
const UP = vec3(0, 1, 0), GRAVITY = 9.8, TOP_SPEED = 13, GRIP = 2.5, TURN_RATE = 3;
/** The roll that the lip of the jump gives, in radians a second. */
const KICK = 8;

export function groundHeight(x: number, z: number): number {
  const along = x < JUMP.x ? clamp(1 + (x - JUMP.x) / JUMP.run) ** 1.5 : smoothstep(JUMP.drop, 0, x - JUMP.x);
  return JUMP.height * along * smoothstep(JUMP.halfWidth, JUMP.halfWidth / 2, Math.abs(z - JUMP.z));
}

/** How the ground slopes under the wheels. */
export function groundNormal(x: number, z: number, reach: number): Vec3 {
  const rise = (dx: number, dz: number): number => groundHeight(x + dx, z + dz) - groundHeight(x - dx, z - dz);
  return vec3(-rise(reach, 0), 2 * reach, -rise(0, reach));
}

function restingRotation({ x, z }: Vec3, heading: number): Quat {
  const normal = groundNormal(x, z, 0.05), axis = cross(UP, normal);
  return multiply(turn(axis, Math.min(0.5, Math.atan2(length(axis), normal.y))), turn(UP, heading));
}

export function park(): Buggy {
  const position = vec3(-16, 0, 0), heading = -Math.PI / 2, rotation = restingRotation(position, heading);
  const velocity = vec3(TOP_SPEED, 0, 0), angularVelocity = vec3(0, 0, 0);
  return { position, velocity, rotation, angularVelocity, radius: 1.5, grounded: true, airTime: 0, heading, leg: 0 };
}

/** Steers and accelerates toward a point or around the course, or brakes. */
export function drive(buggy: Buggy, dt: number, goal: Vec3 | "course" | "stop"): Buggy {
  const falling = addScaled(buggy.velocity, UP, -GRAVITY * dt);
  if (!buggy.grounded) return { ...buggy, velocity: falling };
  const reaching = (wanted: Vec3): Vec3 => addScaled(falling, subtract(wanted, falling), 1 - Math.exp(-GRIP * dt));
  if (goal === "stop") return { ...buggy, velocity: reaching(vec3(0, falling.y, 0)) };
  const way = subtract(goal === "course" ? WAYPOINTS[buggy.leg] : goal, buggy.position);
  const leg = goal === "course" && length(way) < 3.5 ? (buggy.leg + 1) % WAYPOINTS.length : buggy.leg;
  const off = Math.atan2(-way.x, -way.z) - buggy.heading, error = Math.atan2(Math.sin(off), Math.cos(off));
  const heading = buggy.heading + clamp(4 * error, -TURN_RATE, TURN_RATE) * dt;
  const wanted = rotate(turn(UP, heading), vec3(0, falling.y, -TOP_SPEED * (0.65 + 0.35 * Math.cos(error))));
  return { ...buggy, leg, heading, velocity: reaching(wanted) };
}

/** After a move: takes off where the ground falls away, and settles on it otherwise. */
export function touchGround(buggy: Buggy, dt: number): Buggy {
  const { position: { x, y, z }, velocity, rotation } = buggy, ground = groundHeight(x, z);
  if (y > ground + 1e-3) {
    const kick = rotate(rotation, vec3(0, 0, -KICK * smoothstep(2, 6, velocity.y)));
    const angularVelocity = buggy.grounded ? kick : buggy.angularVelocity;
    return { ...buggy, angularVelocity, grounded: false, airTime: buggy.grounded ? 0 : buggy.airTime + dt };
  }
  const position = vec3(x, ground, z), climb = Math.min(7, velocity.y + (ground - y) / dt);
  return {
    ...buggy,
    position,
    velocity: vec3(velocity.x, buggy.grounded ? climb : 0, velocity.z),
    rotation: restingRotation(position, buggy.heading),
    grounded: true,
  };
}
