import { checkBetween, checkObject, readVec3 } from "../_internal/check.ts";
import type { Vec3 } from "../_internal/types.ts";
import { add, vec3 } from "../_internal/vec3.ts";
import { distanceInWorld } from "./_colliders/placed.ts";
import { readRegion } from "./_colliders/read_collider.ts";
import { openWithin } from "./_colliders/regions.ts";
import { LARGEST } from "./_limits.ts";
import { closeExcerpt, openExcerpt, unstick } from "./_state/edit.ts";
import { addGaps } from "./_state/gaps.ts";
import { shareCarriers } from "./_state/pieces.ts";
import { readCream } from "./_state/read_cream.ts";
import { loadVector, SPHERE_SIZE, storeVector, VELOCITY } from "./_state/sphere.ts";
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
 * Cream that rode on something keeps the velocity that it had there. What has lost its support falls in the next step.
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
  const cream = readCream(ACTION, state), { carriers } = cream;
  checkObject(ACTION, { options });
  const { region, velocity = vec3(0, 0, 0), duration = 0.5 } = options;
  checkBetween(ACTION, { duration }, 0, LARGEST);
  const within = region === undefined ? undefined : readRegion(ACTION, region);
  const kick = typeof velocity === "function" ? velocity : readVec3(ACTION, "velocity", velocity, LARGEST);
  const kickAt = (position: Vec3) =>
    typeof kick === "function" ? readVec3(ACTION, "velocity(position)", kick(position), LARGEST) : kick;

  const gaps = cream.gaps.slice();
  const strands = cream.strands.map((strand) => {
    const excerpt = within ? openWithin(strand, within, carriers) : openExcerpt(strand, 0, Infinity, carriers);
    if (!excerpt) return strand;
    const { spheres } = excerpt, released = new Uint8Array(spheres.length / SPHERE_SIZE);
    for (let i = 0, at = 0; at < spheres.length; i++, at += SPHERE_SIZE) {
      const position = loadVector(spheres, at);
      if (within && distanceInWorld(within.shape, within.pose, position, 0) > 0) continue;
      unstick(spheres, at, carriers, duration);
      storeVector(spheres, at + VELOCITY, add(loadVector(spheres, at + VELOCITY), kickAt(position)));
      released[i] = 1;
    }
    if (within) addGaps(gaps, spheres, (strand.material ?? cream.settings).radius, (i) => released[i] === 1);
    return released.includes(1) ? closeExcerpt(excerpt, carriers) : strand;
  });
  return { ...cream, strands: shareCarriers(strands, carriers), gaps };
}
