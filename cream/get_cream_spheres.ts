import { isObject, wrongType } from "../_internal/check.ts";
import type { Vec3 } from "../_internal/types.ts";
import { GRIP, ID, joinPieces, SPHERE_SIZE, STUCK, vectorAt, VELOCITY } from "./_state/pieces.ts";
import type { CreamStrand } from "./cream.ts";

/** One sphere of a strand. */
export interface CreamSphere {
  /** The number by which pins and events name it. */
  readonly id: number;
  /** Its centre. */
  readonly position: Vec3;
  /** In metres a second. */
  readonly velocity: Vec3;
  /** Whether it has stuck. */
  readonly stuck: boolean;
}

function isStrand(strand: unknown): boolean {
  return isObject(strand) && Array.isArray(strand.pieces) && strand.pieces.length > 0 &&
    strand.pieces.every((piece) => piece?.spheres instanceof Float64Array && piece.spheres.length >= SPHERE_SIZE);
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
  if (!isStrand(strand)) throw wrongType("get cream spheres", "strand", "one of a state's strands", strand);
  const spheres = joinPieces(strand);
  return Array.from({ length: spheres.length / SPHERE_SIZE }, (_, i) => {
    const at = i * SPHERE_SIZE;
    const position = vectorAt(spheres, at), velocity = vectorAt(spheres, at + VELOCITY);
    return { id: spheres[at + ID], position, velocity, stuck: spheres[at + GRIP] === STUCK };
  });
}
