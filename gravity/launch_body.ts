import { checkFinite, checkObject, readDirection, readQuat } from "../_internal/check.ts";
import { rotate } from "../_internal/quat.ts";
import type { Quat, Vec3 } from "../_internal/types.ts";
import { addScaled, vec3 } from "../_internal/vec3.ts";
import { checkBody, copyBody, copyVector, finiteVector } from "./_bodies/system.ts";
import type { Body, MovedBody } from "./body.ts";

/** Options for {@linkcode launchBody}. */
export interface LaunchOptions {
  /**
   * The way that the body faces before it is rotated. The default suits a camera and {@linkcode steerInAir}; the front
   * of a glTF model is +z.
   * @default {{ x: 0, y: 0, z: -1 }}
   */
  readonly forward?: Vec3;
}

/**
 * Returns the body with `speed` added to its velocity, along the way that its `rotation` makes it face.
 *
 * @example A ship that has turned left, to face −x
 * ```ts
 * import { launchBody } from "@playstd/kit/gravity";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const rest = { x: 0, y: 0, z: 0 }, rotation = { x: 0, y: Math.SQRT1_2, z: 0, w: Math.SQRT1_2 };
 * const ship = launchBody({ mass: 0, position: rest, velocity: rest, rotation }, 5);
 * assertAlmostEquals(ship.velocity.x, -5);
 * ```
 */
export function launchBody<T extends Body & { readonly rotation: Quat }>(
  body: T,
  speed: number,
  options: LaunchOptions = {},
): MovedBody<T> {
  const action = "launch a body";
  checkBody(action, "body", body);
  checkFinite(action, { speed });
  checkObject(action, { options });
  const { forward = vec3(0, 0, -1) } = options;
  const heading = rotate(readQuat(action, "body.rotation", body.rotation), readDirection(action, "forward", forward));
  const velocity = finiteVector(action, "the velocity", addScaled(body.velocity, heading, speed));
  return copyBody(body, body.mass, copyVector(body.position), velocity);
}
