import { checkBetween, checkObject, readVec3 } from "../_internal/check.ts";
import type { Stepped, Vec3 } from "../_internal/types.ts";
import { vec3 } from "../_internal/vec3.ts";
import { placeInside, type Placement } from "./_border/place.ts";
import { FARTHEST, readBorder, readBorderBody } from "./_border/read.ts";
import { sweep } from "./_border/sweep.ts";
import { dot2, gapTo, isInside, shifted, type Wall, wallsOf } from "./_border/walls.ts";
import type { Border, BorderBody, BorderCorner } from "./border.ts";
import { type PlainCopy, plainCopy } from "./_plain_copy.ts";

/** Input for {@linkcode stepWithinBorder}. */
export interface BorderInput {
  /** Seconds, 0 or more. */
  readonly dt: number;
  /** What to stay inside. */
  readonly border: Border;
}

/** A body has run into a wall. */
export interface BorderEvent {
  /** Always `"hit"`. */
  readonly type: "hit";
  /** The wall that starts at this one of the border's corners. */
  readonly wall: number;
  /** Where on the wall, at the height of the body's centre. */
  readonly point: Vec3;
  /** The unit vector from there to the body's centre. */
  readonly normal: Vec3;
  /** How fast the body came at the wall, in metres a second. */
  readonly speed: number;
  /** Seconds into the step. */
  readonly time: number;
}

/** A hit, on the ground plane. */
type Contact = Pick<BorderEvent, "wall" | "speed" | "time"> & Record<"point" | "normal", BorderCorner>;

const ACTION = "step within a border";
const MOST_HITS = 256;
/** After this many bounces without moving, the walls are taken to hold the body, and it slides. */
const MOST_BOUNCES_IN_PLACE = 128;
/** As shares of the body's speed: a hit too faint to report, and what rounding leaves of a head-on one. */
const FAINT = 1e-7, RESIDUE = 1e-12;
const STILL = { x: 0, z: 0 };

/** Follows a body from hit to hit for `dt`. */
function travel(
  walls: readonly Wall[],
  { point: start, clearance: radius, slop }: Placement,
  velocity: BorderCorner,
  { dt, border }: BorderInput,
): { at: BorderCorner; motion: BorderCorner; contacts: Contact[] } {
  const topSpeed = Math.sqrt(dot2(velocity, velocity)), reach = topSpeed * dt + 2 * radius;
  const near = walls.filter((wall) => gapTo(wall, start).distance <= reach);
  const contacts: Contact[] = [];
  // `touched` holds the hits since the body last moved.
  let at = start, motion = velocity, time = 0, touched: Contact[] = [];
  for (let hits = 0; hits < MOST_HITS; hits++) {
    const speed = Math.sqrt(dot2(motion, motion));
    if (speed <= RESIDUE * topSpeed) return { at, motion: STILL, contacts };
    const heading = { x: motion.x / speed, z: motion.z / speed }, left = speed * Math.max(0, dt - time);
    const hit = sweep(near, { from: at, heading, radius, slop });
    if (!hit || hit.distance > left) {
      const end = shifted(at, heading, left);
      return { at: isInside(walls, end) ? end : at, motion, contacts };
    }

    const { wall, normal, distance } = hit, wasPressing = hits > 0 && time === 0;
    if (distance > 0) touched = [];
    at = shifted(at, heading, distance), time += distance / speed;
    const contact = { wall, point: shifted(at, normal, -radius), normal, speed: -dot2(motion, normal), time };
    if (contact.speed > FAINT * topSpeed && touched.every((other) => other.wall !== wall)) contacts.push(contact);

    const restitution = touched.length < MOST_BOUNCES_IN_PLACE ? border.restitution : 0;
    motion = shifted(motion, normal, (1 + restitution) * contact.speed);
    // A slide ends in a sharp corner, where it would lead back into the other wall. It also ends in a blunt corner that
    // the body is being pressed into, or it would run up each wall in turn and never settle.
    const other = touched.at(-1)?.normal;
    const isWedged = other !== undefined && dot2(other, normal) < 0 && dot2(other, motion) < -RESIDUE * speed;
    if (restitution === 0 && (isWedged || wasPressing && dot2(motion, velocity) < 0)) motion = STILL;
    touched.push(contact);
  }
  return { at, motion, contacts };
}

/**
 * Moves a body at its velocity for `dt`, sliding along or bouncing off a border's walls, and returns it with its other
 * fields. The path is swept, so no speed gets it out. A body that starts outside is first put back at the nearest
 * wall, and hits it if it is heading out, even with a `dt` of 0. Motion along y is left alone.
 *
 * @example Far too fast for the wall
 * ```ts
 * import { createBorder, stepWithinBorder } from "@playstd/kit/gravity/motion";
 * import { assertAlmostEquals, assertEquals } from "@std/assert";
 *
 * const border = createBorder([{ x: -10, z: -10 }, { x: 10, z: -10 }, { x: 10, z: 10 }, { x: -10, z: 10 }]);
 * const ball = { position: { x: 0, y: 0, z: 0 }, velocity: { x: 1e6, y: 0, z: 0 }, radius: 1 };
 * const { state, events } = stepWithinBorder(ball, { dt: 1 / 60, border });
 * assertAlmostEquals(state.position.x, 9);
 * assertEquals(events[0].point, { x: 10, y: 0, z: 0 });
 * ```
 */
export function stepWithinBorder<T extends BorderBody>(
  body: T,
  input: BorderInput,
): Stepped<PlainCopy<T, Record<"position" | "velocity", Vec3>> & BorderBody, BorderEvent> {
  const { position, radius } = readBorderBody(ACTION, body);
  const velocity = readVec3(ACTION, "body.velocity", body.velocity, 1e50);
  checkObject(ACTION, { input });
  const { dt, border } = input;
  checkBetween(ACTION, { dt }, 0, FARTHEST);

  const walls = wallsOf(readBorder(ACTION, border));
  const { at, motion, contacts } = travel(walls, placeInside(walls, position, radius), velocity, { dt, border });
  const events = contacts.map(({ wall, point, normal, speed, time }): BorderEvent => ({
    type: "hit",
    wall,
    point: vec3(point.x, position.y + velocity.y * time, point.z),
    normal: vec3(normal.x + 0, 0, normal.z + 0),
    speed,
    time,
  }));
  const moved = vec3(at.x, position.y + velocity.y * dt, at.z);
  // The radius is named, because a spread misses one that a class provides as a getter.
  const size = body.radius === undefined ? {} : { radius };
  const state = plainCopy(body, { position: moved, velocity: vec3(motion.x, velocity.y, motion.z) });
  return { state: { ...state, ...size }, events };
}
