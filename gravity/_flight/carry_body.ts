import { checkFinite, readQuat, readVec3 } from "../../_internal/check.ts";
import type { Quat, Vec3 } from "../../_internal/types.ts";
import { add, subtract, vec3 } from "../../_internal/vec3.ts";
import { checkBody, copyBody, finiteVector } from "../_bodies/system.ts";
import { groundAfter, rotationAfter } from "./spin.ts";
import type { Body, MovedBody } from "../body.ts";
import type { PlainCopy } from "../_plain_copy.ts";

/**
 * Returns a body that rests on another, after a step of `dt` has taken that other from `before` to `after`. It turns
 * with `after.spin`, an angular velocity, and gets the velocity of the ground. Its `rotation`, if it has one, turns too.
 *
 * Keep a landed body out of the list that you step, so that it costs nothing, and put it back to take off. A ship among
 * bodies on rails needs none of this: {@linkcode stepFlight} lands it.
 *
 * @example A rover, a quarter of a day later
 * ```ts
 * import { carryBody, step } from "@playstd/kit/gravity";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const spin = { x: 0, y: Math.PI / 2, z: 0 };
 * const planet = { mass: 5, position: { x: 0, y: 0, z: 0 }, velocity: { x: 3, y: 0, z: 0 }, spin };
 * const rover = { mass: 0, position: { x: 1, y: 0, z: 0 }, velocity: planet.velocity };
 *
 * const { position } = carryBody(rover, planet, step([planet], 1)[0], 1);
 * assertAlmostEquals(position.x, 3);
 * assertAlmostEquals(position.z, -1);
 * ```
 */
export function carryBody<T extends Body & { readonly rotation?: Quat }>(
  body: T,
  before: Body,
  after: Body & { readonly spin?: Vec3 },
  dt: number,
): MovedBody<PlainCopy<T, { rotation: Quat }>> {
  const action = "carry a body";
  checkBody(action, "body", body);
  checkBody(action, "before", before);
  checkBody(action, "after", after);
  checkFinite(action, { dt });
  const spin = after.spin === undefined ? vec3(0, 0, 0) : readVec3(action, "after.spin", after.spin);
  const ground = groundAfter(subtract(body.position, before.position), spin, dt);
  const position = finiteVector(action, "the position", add(after.position, ground.position));
  const velocity = finiteVector(
    action,
    "the velocity",
    add(after.pinned ? vec3(0, 0, 0) : after.velocity, ground.velocity),
  );
  const carried: Body = copyBody(body, body.mass, position, velocity);
  const turned = body.rotation === undefined
    ? carried
    : { ...carried, rotation: rotationAfter(action, readQuat(action, "body.rotation", body.rotation), spin, dt) };
  return turned as MovedBody<PlainCopy<T, { rotation: Quat }>>;
}
