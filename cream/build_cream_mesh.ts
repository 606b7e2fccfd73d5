import { allocateMesh, writeRings } from "./_mesh/extrude.ts";
import { countAllSpheres, joinPieces } from "./_state/pieces.ts";
import { readCream } from "./_state/read_cream.ts";
import { SPHERE_SIZE } from "./_state/sphere.ts";
import { RING_SIZE } from "./_state/ring.ts";
import {
  checkSlotCount,
  colorRings,
  copyRing,
  readLayout,
  sampleSlot,
  tipFlags,
  writeSlotBands,
} from "./_mesh/slots.ts";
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
  const cream = readCream(ACTION, state), { strands, carriers } = cream;
  const layout = readLayout(ACTION, cream, options), { section, subdivisions, slotVertices, slotIndices } = layout;
  const segments = countAllSpheres(strands) - strands.length;
  checkSlotCount(ACTION, layout, segments + strands.length);
  const vertexCount = segments * slotVertices + strands.length * section.vertexCount;
  const mesh = allocateMesh(vertexCount, segments * slotIndices), colors = new Float32Array(3 * vertexCount);

  const rings = new Float64Array(vertexCount / section.vertexCount * RING_SIZE);
  let vertex = 0, index = 0;
  const nextRing = () => vertex / section.vertexCount * RING_SIZE;
  for (const strand of strands) {
    const spheres = joinPieces(strand.pieces, carriers);
    colorRings(colors, vertex, 1, section, spheres, 0, 0);
    copyRing(rings, nextRing(), spheres, 0);
    vertex += section.vertexCount;
    for (let from = 0, to = SPHERE_SIZE; to < spheres.length; from = to, to += SPHERE_SIZE, vertex += slotVertices) {
      sampleSlot(rings, nextRing(), layout, spheres, from, to);
      colorRings(colors, vertex, subdivisions, section, spheres, from, to);
      index = writeSlotBands(mesh, layout, index, vertex - section.vertexCount, vertex, tipFlags(spheres, from, to));
    }
  }
  writeRings(mesh, 0, section, rings);
  return { ...mesh, indices: mesh.indices.slice(0, index), colors };
}
