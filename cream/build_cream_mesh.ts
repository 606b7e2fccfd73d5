import { allocateMesh, writeRings } from "./_mesh/extrude.ts";
import { countSpheres, joinPieces, SPHERE_SIZE } from "./_state/pieces.ts";
import { RING_SIZE } from "./_state/ring.ts";
import { checkSlotCount, fillColor, readLayout, sampleSlot, tipFlags, writeSlotBands } from "./_mesh/slots.ts";
import type { Cream } from "./cream.ts";
import type { CreamMesh, CreamMeshOptions } from "./cream_mesh.ts";

const ACTION = "build cream mesh";

/**
 * Builds a mesh of all the cream as it is now, with nothing unused in it, to save to a file or keep as scenery.
 * To draw every frame, use {@linkcode updateCreamMeshInto}, which makes the same triangles.
 *
 * @example Meshing a second's spray
 * ```ts
 * import { buildCreamMesh, createCream, stepCream } from "@playstd/kit/cream";
 * import { assertGreater } from "@std/assert";
 *
 * const { state } = stepCream(createCream(), { dt: 1, nozzle: { position: { x: 0, y: 1, z: 0 } } });
 *
 * assertGreater(buildCreamMesh(state, { starPoints: 8 }).indices.length, 0);
 * ```
 */
export function buildCreamMesh(state: Cream, options: CreamMeshOptions = {}): CreamMesh {
  const layout = readLayout(ACTION, state, options), { section, slotVertices, slotIndices } = layout;
  const { strands } = state, segments = strands.reduce((sum, strand) => sum + countSpheres(strand) - 1, 0);
  checkSlotCount(ACTION, layout, segments + strands.length);
  const vertexCount = segments * slotVertices + strands.length * section.vertexCount;
  const mesh = allocateMesh(vertexCount, segments * slotIndices), colors = new Float32Array(3 * vertexCount);

  const rings = new Float64Array(vertexCount / section.vertexCount * RING_SIZE);
  let vertex = 0, index = 0;
  const nextRing = () => vertex / section.vertexCount * RING_SIZE;
  for (const strand of strands) {
    const spheres = joinPieces(strand), first = vertex;
    rings.set(spheres.subarray(0, RING_SIZE), nextRing());
    vertex += section.vertexCount;
    for (let from = 0, to = SPHERE_SIZE; to < spheres.length; from = to, to += SPHERE_SIZE, vertex += slotVertices) {
      sampleSlot(rings, nextRing(), layout, spheres, from, to);
      index = writeSlotBands(mesh, layout, index, vertex - section.vertexCount, vertex, tipFlags(spheres, from, to));
    }
    fillColor(colors, first, vertex - first, strand.color);
  }
  writeRings(mesh, 0, section, rings);
  return { ...mesh, indices: mesh.indices.slice(0, index), colors };
}
