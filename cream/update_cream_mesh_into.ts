import { checkBoolean, fieldOf, isObject, readVersion, wrongType, wrongValue } from "../_internal/check.ts";
import { readTypedArray } from "../_internal/typed_arrays.ts";
import { allocateMesh } from "./_mesh/extrude.ts";
import { type Cache, createCache, redraw, toPose } from "./_mesh/live.ts";
import { checkSlotCount, readLayout } from "./_mesh/slots.ts";
import { readCream } from "./_state/read_cream.ts";
import type { Cream } from "./cream.ts";
import type { CreamSkin, LiveCreamMesh, LiveCreamMeshOptions } from "./cream_mesh.ts";

const VERSION = 2;
const FLOAT_FIELDS = ["positions", "normals", "uvs", "colors"] as const;
const INDEX_TYPES = ["Uint16Array", "Uint32Array"] as const;

/**
 * Allocates one mesh with room for the state's whole budget, and draws the state into it. With the default options it
 * takes 1,800 bytes of vertices and indices for each sphere of the budget.
 *
 * @example Buffers that never grow
 * ```ts
 * import { createCream, createCreamMesh } from "@playstd/kit/cream";
 * import { assertEquals } from "@std/assert";
 *
 * const mesh = createCreamMesh(createCream({ budget: 1000 }));
 *
 * assertEquals([mesh.positions.length / 3, mesh.indexCount], [30_000, 0]);
 * ```
 */
export function createCreamMesh(state: Cream, options: LiveCreamMeshOptions = {}): LiveCreamMesh {
  const action = "create cream mesh", cream = readCream(action, state), { budget } = cream.settings;
  const layout = readLayout(action, cream, options), { skinned = false } = options;
  checkBoolean(action, { skinned });
  checkSlotCount(action, layout, budget);
  const vertexCount = budget * layout.slotVertices, mesh = allocateMesh(vertexCount, budget * layout.slotIndices);
  const colors = new Float32Array(3 * vertexCount), skin = skinned ? createSkin(vertexCount) : null;
  const counts = { vertexCount: 0, indexCount: 0, changedVertices: [], changedIndices: [] };
  const cache = createCache(layout, budget);
  return updateCreamMeshInto({ version: VERSION, ...mesh, colors, skin, ...counts, cache }, cream);
}

function createSkin(vertexCount: number): CreamSkin {
  const weights = new Uint8Array(4 * vertexCount);
  for (let at = 0; at < weights.length; at += 4) weights[at] = 255;
  return { joints: new Uint16Array(4 * vertexCount), weights, poses: [toPose(null)] };
}

/**
 * Makes a mesh show a state, by rewriting only the segments that have moved, come or gone since it was last updated,
 * and lists them in `changedVertices` and `changedIndices`. Any state with the same budget will do, so steps can be
 * skipped or rolled back.
 *
 * @example Uploading only what changed
 * ```ts
 * import { createCream, createCreamMesh, stepCream, updateCreamMeshInto } from "@playstd/kit/cream";
 * import { assertEquals } from "@std/assert";
 *
 * let cream = createCream({ budget: 500 });
 * const mesh = createCreamMesh(cream);
 * const uploaded = mesh.positions.slice();
 *
 * for (let frame = 0; frame < 60; frame++) {
 *   const nozzle = { position: { x: frame / 300, y: 0.08, z: 0 } };
 *   cream = stepCream(cream, { dt: 1 / 60, nozzle, colliders: [{ type: "plane" }] }).state;
 *   for (const { start, count } of updateCreamMeshInto(mesh, cream).changedVertices) {
 *     uploaded.set(mesh.positions.subarray(3 * start, 3 * (start + count)), 3 * start);
 *   }
 * }
 *
 * assertEquals(uploaded, mesh.positions);
 * ```
 */
export function updateCreamMeshInto(out: LiveCreamMesh, state: Cream): LiveCreamMesh {
  const action = "update cream mesh";
  const version = readVersion(action, "out", out, VERSION);
  if (!isObject(out.cache) || !isObject(out.cache.layout)) {
    throw wrongType(action, "out", "a mesh from createCreamMesh", out);
  }
  for (const field of FLOAT_FIELDS) readTypedArray(action, fieldOf("out", field), out[field], "Float32Array");
  readTypedArray(action, "out.indices", out.indices, INDEX_TYPES);
  if (version > 1 && out.skin !== null) readTypedArray(action, "out.skin.joints", out.skin?.joints, "Uint16Array");
  const cream = readCream(action, state), { layout, budget } = out.cache as unknown as Cache;
  if (cream.settings.budget !== budget) {
    throw wrongValue(action, "the state's budget", `${budget}, as the mesh's is`, cream.settings.budget);
  }
  if (version === VERSION) return redraw(out, cream);

  // Version 1 remembered less about each slot, so all of it is drawn again.
  out.indices.fill(0);
  redraw(Object.assign(out, { version: VERSION, skin: null, cache: createCache(layout, budget) }), cream);
  return Object.assign(out, { changedIndices: [{ start: 0, count: out.indices.length }] });
}
