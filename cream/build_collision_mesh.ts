import { checkObject, itemOf, readIndex, readNumber } from "../_internal/check.ts";
import { countGroups } from "../_internal/typed_arrays.ts";
import { buildTree } from "./_colliders/mesh_tree.ts";
import { LARGEST } from "./_limits.ts";
import type { CollisionMesh } from "./cream_collider.ts";

const ACTION = "build collision mesh";
const MOST_TRIANGLES = 2 ** 22;

/** The triangles of a model, as {@linkcode buildCollisionMesh} takes them. Any `Mesh` of this library fits. */
export interface CollisionMeshSource {
  /** x, y and z of each vertex, in metres. */
  readonly positions: ArrayLike<number>;
  /** Three vertices for each triangle, in either winding. When left out, each three vertices are a triangle. */
  readonly indices?: ArrayLike<number> | null;
}

/**
 * Prepares a model of up to 4,194,304 triangles for the collider `{ type: "mesh", mesh }`. It may be open, thin or
 * self-intersecting, and triangles with no area are left out. Build it once, and move it with the collider's `pose`.
 *
 * @example Cream on a ramp of two triangles
 * ```ts
 * import { buildCollisionMesh, createCream, stepCream } from "@playstd/kit/cream";
 * import { assert } from "@std/assert";
 *
 * const positions = [-1, -0.2, -1, 1, 0.2, -1, 1, 0.2, 1, -1, -0.2, 1];
 * const mesh = buildCollisionMesh({ positions, indices: [0, 2, 1, 0, 3, 2] });
 *
 * const nozzle = { position: { x: 0, y: 0.1, z: 0 } };
 * const { events } = stepCream(createCream(), { dt: 1, nozzle, colliders: [{ type: "mesh", mesh }] });
 *
 * assert(events.some(({ type }) => type === "stick"));
 * ```
 */
export function buildCollisionMesh(source: CollisionMeshSource): CollisionMesh {
  checkObject(ACTION, { source });
  const given = source.positions, indices = source.indices ?? null;
  const groups = countGroups(ACTION, "positions", given, indices === null ? 9 : 3, (indices ? 3 : 1) * MOST_TRIANGLES);
  const count = indices === null ? groups : countGroups(ACTION, "indices", indices, 3, MOST_TRIANGLES);

  const positions = new Float32Array(given.length), vertexCount = given.length / 3;
  for (let i = 0; i < given.length; i++) {
    const value = given[i];
    if (typeof value === "number" && Math.abs(value) <= LARGEST) positions[i] = value;
    else readNumber(ACTION, itemOf("positions", i), value, -LARGEST, LARGEST);
  }

  const corners = new Uint32Array(3 * count);
  let end = 0;
  for (let at = 0; at < corners.length; at += 3) {
    for (let i = 0; i < 3; i++) {
      const index = indices === null ? at + i : indices[at + i];
      if (typeof index === "number" && index >>> 0 === index && index < vertexCount) corners[end + i] = index;
      else readIndex(ACTION, itemOf("indices", at + i), index, vertexCount);
    }
    if (hasArea(positions, 3 * corners[end], 3 * corners[end + 1], 3 * corners[end + 2])) end += 3;
  }
  return buildTree(positions, corners.subarray(0, end));
}

function hasArea(points: Float32Array, a: number, b: number, c: number): boolean {
  const ux = points[b] - points[a], uy = points[b + 1] - points[a + 1], uz = points[b + 2] - points[a + 2];
  const vx = points[c] - points[a], vy = points[c + 1] - points[a + 1], vz = points[c + 2] - points[a + 2];
  return uy * vz !== uz * vy || uz * vx !== ux * vz || ux * vy !== uy * vx;
}
