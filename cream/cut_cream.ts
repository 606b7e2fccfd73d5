import type { Stepped } from "../_internal/types.ts";
import { BESIDE_RADII, findCuts, findSides } from "./_colliders/blades.ts";
import { distanceInWorld } from "./_colliders/placed.ts";
import { readCollider, readRegion } from "./_colliders/read_collider.ts";
import { openWithin } from "./_colliders/regions.ts";
import type { Box } from "./_state/boxes.ts";
import { type Excerpt, KEEP, REMOVE, sever, sortByAge } from "./_state/edit.ts";
import { addGaps } from "./_state/gaps.ts";
import { shareCarriers } from "./_state/pieces.ts";
import { readCream } from "./_state/read_cream.ts";
import { loadVector, SPHERE_SIZE } from "./_state/sphere.ts";
import { wakeAround } from "./_state/waking.ts";
import type { Cream, CreamEvent, CreamRemoval, CreamStrand } from "./cream.ts";
import type { CreamCollider } from "./cream_collider.ts";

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
  const { settings, carriers } = cream, gaps = cream.gaps.slice(), cutSides = cream.cutSides.slice();
  return severEach({ ...cream, cutSides }, gaps, (strand, radius) => {
    const excerpt = openWithin(strand, collider, carriers, BESIDE_RADII * radius);
    if (!excerpt) return;
    const { spheres } = excerpt, sides = findSides(collider, spheres, radius, settings.gravity);
    addGaps(gaps, spheres, radius, (i) => sides[i] !== undefined);
    for (const side of sides) if (side) cutSides.push(side);
    return { excerpt, fates: findCuts(collider, spheres) };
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
  return severEach(cream, cream.gaps.slice(), (strand) => {
    const excerpt = openWithin(strand, collider, cream.carriers);
    if (!excerpt) return;
    const { spheres } = excerpt, fates = new Uint8Array(spheres.length / SPHERE_SIZE);
    for (let i = 0; i < fates.length; i++) {
      const distance = distanceInWorld(collider.shape, collider.pose, loadVector(spheres, i * SPHERE_SIZE), 0);
      if (distance <= 0) fates[i] = REMOVE;
    }
    return { excerpt, fates };
  });
}

/** Severs each strand by the fates that `decide` gives its spheres, and adds to `gaps`. The rest stay the same objects. */
function severEach(
  state: Cream,
  gaps: Box[],
  decide: (strand: CreamStrand, radius: number) => { excerpt: Excerpt; fates: Uint8Array } | undefined,
): Stepped<Cream, CreamEvent | CreamRemoval> {
  const { settings, carriers } = state, events: (CreamEvent | CreamRemoval)[] = [];
  const strands = state.strands.flatMap((strand) => {
    const material = strand.material ?? settings, decided = decide(strand, material.radius);
    if (!decided || decided.fates.every((fate) => fate === KEEP)) return strand;
    const { excerpt, fates } = decided;
    addGaps(gaps, excerpt.spheres, material.radius, (i) => fates[i] !== KEEP);
    return sever(excerpt, fates, material, carriers, events);
  });
  const awake = wakeAround(sortByAge(strands), gaps.slice(state.gaps.length), settings);
  return { state: { ...state, strands: shareCarriers(awake, carriers), gaps }, events };
}
