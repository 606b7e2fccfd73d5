import { checkBetween, checkObject, checkState, readVec3 } from "../_internal/check.ts";
import type { Stepped, Vec3 } from "../_internal/types.ts";
import { vec3 } from "../_internal/vec3.ts";
import {
  dot2,
  FARTHEST,
  gapsAround,
  getClear,
  isInside,
  justInside,
  readBorderBody,
  shifted,
  type Wall,
  wallsOf,
} from "./_border_walls.ts";
import type { Border, BorderBody, BorderCorner } from "./border.ts";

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

interface Hit {
  readonly wall: number;
  readonly distance: number;
  readonly normal: BorderCorner;
}

const ACTION = "step within a border";
const MOST_HITS = 256;
/** A heading that closes on a wall more slowly than this runs along it. */
const GRAZING = 1e-12;

/** The first wall or corner that a circle touches as it moves along the unit vector `heading`. */
function sweep(walls: readonly Wall[], from: BorderCorner, heading: BorderCorner, radius: number): Hit | undefined {
  let first: Hit | undefined;
  const consider = (hit: Hit): void => {
    if (dot2(hit.normal, heading) < -GRAZING && !(first && first.distance <= hit.distance)) first = hit;
  };
  for (const wall of walls) {
    const offset = { x: from.x - wall.x, z: from.z - wall.z }, height = dot2(offset, wall.inward);
    const distance = Math.max(0, (height - radius) / -dot2(heading, wall.inward));
    const along = dot2(shifted(offset, heading, distance), wall.along);
    if (height > 0 && along >= 0 && along <= wall.length) consider({ wall: wall.index, distance, normal: wall.inward });

    // The corner, as a circle of the body's radius. Its distance from the path stays precise however small that is.
    const side = { x: -heading.z, z: heading.x }, miss = dot2(offset, side) / radius, ahead = -dot2(offset, heading);
    if (Math.abs(miss) >= 1 || ahead <= 0) continue;
    const depth = Math.min(ahead / radius, Math.sqrt(1 - miss * miss)), reach = Math.sqrt(miss * miss + depth * depth);
    const normal = shifted({ x: side.x * miss / reach, z: side.z * miss / reach }, heading, -depth / reach);
    consider({ wall: wall.index, distance: Math.max(0, ahead - depth * radius), normal });
  }
  return first;
}

/** Even a point keeps a gap far above rounding error, so that it cannot slip between two walls. */
function skinOf(walls: readonly Wall[]): number {
  return walls.reduce(
    (skin, { x, z, length }) => Math.max(skin, 1e-9 * length, 1e-14 * (Math.abs(x) + Math.abs(z))),
    0,
  );
}

/**
 * Moves a body at its velocity for `dt`, sliding along or bouncing off a border's walls, and returns it with its other
 * fields. The path is swept, so no speed gets it out. A body that starts outside is first put back at the nearest
 * wall; with a `dt` of 0 that is all that happens. Motion along y is left alone.
 *
 * @example Far too fast for the wall
 * ```ts
 * import { createBorder, stepWithinBorder } from "@playstd/kit/gravity";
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
): Stepped<Omit<T, "position" | "velocity"> & BorderBody, BorderEvent> {
  const { position, radius } = readBorderBody(ACTION, body);
  const velocity = readVec3(ACTION, "body.velocity", body.velocity, 1e50);
  checkObject(ACTION, { input });
  const { dt, border } = input;
  checkBetween(ACTION, { dt }, 0, FARTHEST);
  checkState(ACTION, border, "border");

  const walls = wallsOf(border), skin = skinOf(walls), [nearest] = gapsAround(walls, position);
  const isSafe = nearest.distance > skin / 2 && isInside(walls, position);
  const start = getClear(walls, isSafe ? position : justInside(walls, nearest, skin), Math.max(radius, skin));

  const events: BorderEvent[] = [];
  let at = start.point, motion: BorderCorner = velocity, time = 0, hitsInPlace = 0;
  for (let hits = 0; hits < MOST_HITS; hits++) {
    const speed = Math.sqrt(dot2(motion, motion));
    if (speed === 0) break;
    const heading = { x: motion.x / speed, z: motion.z / speed }, left = speed * Math.max(0, dt - time);
    const hit = sweep(walls, at, heading, start.clearance);
    // From inside, every heading meets a wall in the end, so without a hit there is no telling that the way is free.
    if (!hit || hit.distance > left) {
      if (hit) at = shifted(at, heading, left);
      break;
    }
    at = shifted(at, heading, hit.distance), time += hit.distance / speed;
    hitsInPlace = hit.distance > skin ? 1 : hitsInPlace + 1;
    const closing = -dot2(motion, hit.normal), point = shifted(at, hit.normal, -start.clearance);
    // Sliding from one wall into another and back again: it is wedged in the corner.
    if (border.restitution === 0 && hitsInPlace > 2 || hitsInPlace > MOST_HITS / 2) {
      motion = { x: 0, z: 0 };
      break;
    }
    motion = shifted(motion, hit.normal, (1 + border.restitution) * closing);
    events.push({
      type: "hit",
      wall: hit.wall,
      point: vec3(point.x, position.y + velocity.y * time, point.z),
      normal: vec3(hit.normal.x + 0, 0, hit.normal.z + 0),
      speed: closing,
      time,
    });
  }
  const moved = vec3(at.x, position.y + velocity.y * dt, at.z);
  return { state: { ...body, position: moved, velocity: vec3(motion.x, velocity.y, motion.z) }, events };
}
