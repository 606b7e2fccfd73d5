import type { Vec3 } from "../_internal/types.ts";
import { joinPieces } from "./_state/pieces.ts";
import { loadMotion } from "./_state/poses.ts";
import { readStrand } from "./_state/read_cream.ts";
import { CARRIER, ID, LANDED, SPHERE_SIZE, STICKING, STUCK } from "./_state/sphere.ts";
import type { CreamStrand } from "./cream.ts";

/** One sphere of a strand. */
export interface CreamSphere {
  /** The number by which pins and events name it. */
  readonly id: number;
  /** Its centre, in the world. */
  readonly position: Vec3;
  /** In metres a second. */
  readonly velocity: Vec3;
  /** Whether it has stuck. */
  readonly stuck: boolean;
  /** The `id` of the collider that it rides on, if it does. */
  readonly collider?: string | number;
}

/**
 * Returns a strand's spheres, oldest first, for the rules of a game or for drawing it your own way.
 *
 * @example Reading a strand back
 * ```ts
 * import { addCreamStrand, createCream, getCreamSpheres } from "@playstd/kit/cream";
 * import { assertEquals } from "@std/assert";
 *
 * const { strands } = addCreamStrand(createCream(), [0, 1, 0, 0.02, 1, 0]);
 *
 * assertEquals(getCreamSpheres(strands[0]).map(({ position }) => position.x), [0, 0.02]);
 * ```
 */
export function getCreamSpheres(strand: CreamStrand): CreamSphere[] {
  const { pieces, carriers } = readStrand("get cream spheres", "strand", strand);
  const spheres = joinPieces(pieces, carriers);
  return Array.from({ length: spheres.length / SPHERE_SIZE }, (_, i) => {
    const at = i * SPHERE_SIZE, sticking = spheres[at + STICKING];
    const sphere = { id: spheres[at + ID], ...loadMotion(spheres, at, carriers), stuck: sticking === STUCK };
    const carrier = sticking >= LANDED && carriers[spheres[at + CARRIER]];
    return carrier ? { ...sphere, collider: carrier.id } : sphere;
  });
}
