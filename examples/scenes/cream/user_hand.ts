// Moves the can after the pointer, and backs the camera away as the pile grows.

import { type Cream, type CreamNozzle, getCreamSpheres, type Vec3 } from "../../../cream/mod.ts";
import { type Camera, orbitCamera, rayThrough } from "../../draw/camera.ts";
import { addScaled, clamp, subtract, vec3 } from "../../draw/math.ts";
import type { Pointer } from "../../scene.ts";
import { AIM } from "./hand.ts";
import { surfaceHeight } from "./tub.ts";

export interface Hand {
  readonly nozzle: CreamNozzle;
  /** How far the camera has risen, in metres. */
  readonly rise: number;
  /** The pointer's place on the canvas, and the place in the world that it showed when it came there. */
  readonly aim?: { readonly x: number; readonly y: number; readonly point: Vec3 };
  /** Why it sprays no more. */
  readonly obstacle?: string;
}

/** The highest that the nozzle goes, and the highest at which the can is in view before the camera rises. */
const CEILING = 0.36, HIGHEST_IN_VIEW = 0.22;
/** A can with room for fewer spheres than this is empty. */
const DREGS = 4;

/** The camera, raised and drawn back so that both the tub and the can stay in view. */
export function backAway({ orbit, viewport }: Camera, rise: number): Camera {
  const target = addScaled(orbit.target!, vec3(0, 1, 0), rise);
  return orbitCamera({ ...orbit, target, distance: orbit.distance * (1 + 4.5 * rise) }, viewport);
}

function pointUnder(camera: Camera, pointer: Pointer): Vec3 {
  const { origin, direction } = rayThrough(camera, pointer.x, pointer.y);
  let hit = origin;
  for (let reach = 0; reach < 1.3 * camera.orbit.distance && hit.y > surfaceHeight(hit.x, hit.z); reach += 0.005) {
    hit = addScaled(origin, direction, reach);
  }
  return vec3(clamp(hit.x, -0.3, 0.3), 0, clamp(hit.z, -0.2, 0.2));
}

/** Hovers over what the pointer shows, and rises with the cream that has stuck there. */
export function followPointer(hand: Hand, pointer: Pointer, camera: Camera, cream: Cream, dt: number): Hand {
  // A pointer at rest keeps its aim while the camera moves.
  const rests = hand.aim?.x === pointer.x && hand.aim.y === pointer.y && !pointer.pressed;
  const aim = rests
    ? hand.aim!
    : { x: pointer.x, y: pointer.y, point: pointUnder(backAway(camera, hand.rise), pointer) };
  const { x, z } = aim.point, { radius, budget } = cream.settings;
  const spheres = cream.strands.flatMap(getCreamSpheres);
  const top = spheres
    .filter(({ stuck, position }) => stuck && Math.hypot(position.x - x, position.z - z) < 4 * radius)
    .reduce((height, { position }) => Math.max(height, position.y), surfaceHeight(x, z));

  const obstacle = spheres.length > budget - DREGS
    ? "The can is empty. Restart for another."
    : top + 4 * radius > CEILING
    ? "This pile is as tall as they go. Spray beside it."
    : undefined;
  // A finger comes down far from the last place, and must not trail cream on the way there.
  const target = vec3(x, Math.min(top + 7 * radius, CEILING), z), last = hand.nozzle.position;
  const position = addScaled(last, subtract(target, last), pointer.pressed ? 1 : 1 - Math.exp(-9 * dt));
  const wantedRise = Math.max(hand.rise, 0.6 * (position.y - HIGHEST_IN_VIEW));
  return {
    nozzle: { position, direction: AIM, spraying: pointer.held && !pointer.pressed && !obstacle },
    rise: hand.rise + (wantedRise - hand.rise) * (1 - Math.exp(-3 * dt)),
    aim,
    obstacle,
  };
}
