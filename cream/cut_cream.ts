import type { Stepped, Vec3 } from "../_internal/types.ts";
import { addScaled, length, subtract } from "../_internal/vec3.ts";
import { distanceInWorld } from "./_colliders/placed.ts";
import { type Collider, readCollider, readRegion } from "./_colliders/read_collider.ts";
import { openWithin } from "./_colliders/regions.ts";
import { type Box, boxOfSpheres, growBox } from "./_state/boxes.ts";
import { KEEP, PART_AFTER, REMOVE, sever, sortByAge } from "./_state/edit.ts";
import { shareCarriers } from "./_state/pieces.ts";
import { readCream } from "./_state/read_cream.ts";
import { loadVector, SPHERE_SIZE, type Spheres } from "./_state/sphere.ts";
import { wakeAround } from "./_state/waking.ts";
import type { Cream, CreamEvent, CreamRemoval } from "./cream.ts";
import type { CreamCollider } from "./cream_collider.ts";

/** A segment touches a blade that comes within this share of its length. */
const KEENNESS = 1 / 256;

/**
 * Cuts each strand where its axis meets the surface of a shape: a plane cuts all the way across, a thin box or a mesh as
 * a knife does, and a cylinder as a biscuit cutter. The new ends are closed, and each later part is a new strand, named
 * by a `break` event. A sphere that is left on its own is removed. What has lost its support falls in the next step.
 *
 * @example Halving a rope
 * ```ts
 * import { addCreamStrand, createCream, cutCream } from "@playstd/kit/cream";
 * import { assertEquals } from "@std/assert";
 *
 * const rope = addCreamStrand(createCream(), [-0.03, 1, 0, -0.01, 1, 0, 0.01, 1, 0, 0.03, 1, 0]);
 * const { state } = cutCream(rope, { type: "plane", normal: { x: 1, y: 0, z: 0 } });
 *
 * assertEquals(state.strands.map(({ id }) => id), [0, 2]);
 * ```
 */
export function cutCream(state: Cream, blade: CreamCollider): Stepped<Cream, CreamEvent | CreamRemoval> {
  const action = "cut cream", cream = readCream(action, state), collider = readCollider(action, "blade", blade);
  return severWithin(cream, collider, (spheres, fates) => {
    for (let i = 0; i < fates.length - 1; i++) {
      const met = findSurface(
        collider,
        loadVector(spheres, i * SPHERE_SIZE),
        loadVector(spheres, (i + 1) * SPHERE_SIZE),
      );
      // A blade through a sphere's centre meets both its segments, and cuts one, though not an end off.
      const isShared = (met === 0 && (i === 0 || fates[i - 1] === PART_AFTER)) || (met === 1 && i === fates.length - 2);
      if (met <= 1 && !isShared) fates[i] = PART_AFTER;
    }
  });
}

/**
 * Takes away each sphere whose centre is in a region, as a bite or a spoon does, with a `remove` event for each.
 * The rest is as for {@linkcode cutCream}.
 *
 * @example Counting what was eaten
 * ```ts
 * import { addCreamStrand, createCream, removeCream } from "@playstd/kit/cream";
 * import { assertEquals } from "@std/assert";
 *
 * const line = addCreamStrand(createCream(), Array.from({ length: 20 }, (_, i) => ({ x: i / 100, y: 0, z: 0 })));
 * const { state, events } = removeCream(line, { type: "sphere", center: { x: 0.1, y: 0, z: 0 }, radius: 0.025 });
 *
 * assertEquals(events.filter(({ type }) => type === "remove").length, 5);
 * assertEquals(state.strands.length, 2);
 * ```
 */
export function removeCream(state: Cream, region: CreamCollider): Stepped<Cream, CreamEvent | CreamRemoval> {
  const action = "remove cream", cream = readCream(action, state), collider = readRegion(action, region);
  return severWithin(cream, collider, (spheres, fates) => {
    for (let i = 0; i < fates.length; i++) {
      const distance = distanceInWorld(collider.shape, collider.pose, loadVector(spheres, i * SPHERE_SIZE), 0);
      if (distance <= 0) fates[i] = REMOVE;
    }
  });
}

/** The share of the way from `a` to `b` at which a shape's surface is first met, or Infinity. */
function findSurface({ shape, pose }: Collider, a: Vec3, b: Vec3): number {
  const span = subtract(b, a), size = length(span);
  for (let t = 0, side = 0; t <= 1 && size > 0;) {
    const distance = distanceInWorld(shape, pose, addScaled(a, span, t), size) / size;
    if (Math.abs(distance) < KEENNESS || distance * side < 0) return t > 1 - 2 * KEENNESS ? 1 : t;
    side = distance;
    t = t < 1 ? Math.min(t + Math.abs(distance), 1) : Infinity;
  }
  return Infinity;
}

/** Severs the strands near a collider by the fates that `decide` gives their spheres. The others stay the same objects. */
function severWithin(
  state: Cream,
  collider: Collider,
  decide: (spheres: Spheres, fates: Uint8Array) => void,
): Stepped<Cream, CreamEvent | CreamRemoval> {
  const { settings, carriers } = state, events: (CreamEvent | CreamRemoval)[] = [], gaps: Box[] = [];
  const strands = state.strands.flatMap((strand) => {
    const excerpt = openWithin(strand, collider, carriers);
    if (!excerpt) return strand;
    const { spheres } = excerpt,
      fates = new Uint8Array(spheres.length / SPHERE_SIZE),
      material = strand.material ?? settings;
    decide(spheres, fates);
    if (fates.every((fate) => fate === KEEP)) return strand;
    for (let i = 0, first = 0; i < fates.length; i++) {
      if (fates[i] === KEEP) first = i + 1;
      else if (!fates[i + 1]) {
        const changed = spheres.subarray(Math.max(first - 1, 0) * SPHERE_SIZE, (i + 2) * SPHERE_SIZE);
        gaps.push(growBox(boxOfSpheres(changed), material.radius));
      }
    }
    return sever(excerpt, fates, material, carriers, events);
  });
  const awake = shareCarriers(wakeAround(sortByAge(strands), gaps, settings), carriers);
  return { state: { ...state, strands: awake, gaps: state.gaps.concat(gaps) }, events };
}
