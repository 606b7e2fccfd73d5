import { checkBetween, checkObject, readVec3 } from "../_internal/check.ts";
import type { Vec3 } from "../_internal/types.ts";
import { add, vec3 } from "../_internal/vec3.ts";
import { LARGEST } from "./_limits.ts";
import {
  CALM,
  carve,
  checkCream,
  GRIP,
  joinPieces,
  setVector,
  SPHERE_SIZE,
  vectorAt,
  VELOCITY,
} from "./_state/pieces.ts";
import { distanceTo, readShape } from "./_colliders/shapes.ts";
import type { Cream } from "./cream.ts";
import type { CreamCollider } from "./cream_collider.ts";

const ACTION = "release cream";

/** Options for {@linkcode releaseCream}. */
export interface CreamReleaseOptions {
  /** Releases only the spheres whose centres are inside this shape. All of them, when left out. */
  readonly region?: CreamCollider;
  /**
   * Added to each released sphere's velocity, in metres a second: one vector, or a function of the sphere's position.
   * @default {{ x: 0, y: 0, z: 0 }}
   */
  readonly velocity?: Vec3 | ((position: Vec3) => Vec3);
  /**
   * The seconds for which released cream cannot stick again.
   * @default {0.5}
   */
  readonly duration?: number;
}

/**
 * Unsticks cream and wakes ropes, as when the table is flipped. Strands outside the region stay the same objects.
 *
 * @example Taking the floor away
 * ```ts
 * import { addCreamStrand, createCream, getCreamSpheres, releaseCream, stepCream } from "@playstd/kit/cream";
 * import { assertLess } from "@std/assert";
 *
 * const laid = addCreamStrand(createCream(), [0, 0.01, 0, 0.02, 0.01, 0, 0.04, 0.01, 0]);
 * const stuck = stepCream(laid, { dt: 1, colliders: [{ type: "plane" }] }).state;
 * const fallen = stepCream(releaseCream(stuck), { dt: 1 }).state;
 *
 * assertLess(getCreamSpheres(fallen.strands[0])[0].position.y, -1);
 * ```
 */
export function releaseCream(state: Cream, options: CreamReleaseOptions = {}): Cream {
  checkCream(ACTION, state);
  checkObject(ACTION, { options });
  const { region, velocity = vec3(0, 0, 0), duration = 0.5 } = options;
  checkBetween(ACTION, { duration }, 0, LARGEST);
  const shape = region === undefined ? undefined : readShape(ACTION, "region", region);
  const kick = typeof velocity === "function" ? velocity : readVec3(ACTION, "velocity", velocity, LARGEST);
  const kickAt = (position: Vec3) =>
    typeof kick === "function" ? readVec3(ACTION, "velocity(position)", kick(position), LARGEST) : kick;

  const strands = state.strands.map((strand) => {
    const spheres = joinPieces(strand);
    let isReleased = false;
    for (let at = 0; at < spheres.length; at += SPHERE_SIZE) {
      if (shape && distanceTo(shape, spheres[at], spheres[at + 1], spheres[at + 2]) > 0) continue;
      setVector(spheres, at + VELOCITY, add(vectorAt(spheres, at + VELOCITY), kickAt(vectorAt(spheres, at))));
      spheres[at + GRIP] = 0 - duration;
      spheres[at + CALM] = 0;
      isReleased = true;
    }
    return isReleased ? { ...strand, resting: false, pieces: carve(spheres) } : strand;
  });
  return { ...state, strands };
}
