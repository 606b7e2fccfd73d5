/**
 * Batches and instances with their looks, as three.js meshes. It works with `WebGLRenderer` and `WebGPURenderer`, and
 * uses the copy of three.js that you pass it.
 *
 * ```ts
 * // @ts-types="@types/three"
 * import * as THREE from "three";
 * import { buildBatch, paintBatchInto, pickTint } from "@playstd/kit/tint";
 * import { createBatchObject, geometryToMesh } from "@playstd/kit/tint/three";
 *
 * const mesh = geometryToMesh(new THREE.BoxGeometry());
 * const batch = buildBatch([0, 2, 4].map((x) => ({ mesh, position: { x, y: 0, z: 0 }, look: { tint: pickTint(x) } })));
 * const crates = createBatchObject(THREE, batch);
 * new THREE.Scene().add(crates);
 *
 * // Each frame, after any painting and cooling:
 * paintBatchInto(batch, { center: { x: 2, y: 0, z: 0 }, radius: 1, heat: 1 });
 * crates.update();
 * ```
 *
 * @module
 */

import { itemOf, readArray } from "../_internal/check.ts";
import { type Geometry, readThree, readThreeValue } from "../_internal/three/api.ts";
import { requireMatchingRenderer } from "../_internal/three/material.ts";
import { finishMesh, growBounds, toGeometry, upload } from "../_internal/three/objects.ts";
import { readAttribute, readIndices } from "../_internal/three/read_geometry.ts";
import type { ThreeGeometry, ThreeLibrary, ThreeMaterial, ThreeObject } from "../_internal/three/types.ts";
import { readInstanceBatch, readMeshBatch } from "./_batch/read_batch.ts";
import { readTransform } from "./_batch/transform.ts";
import type { BatchMesh, InstanceBatch, MeshBatch } from "./_batch/types.ts";
import { toLookMaterial } from "./_three/look_shading.ts";
import { type InstanceMove, updateInstancesInto } from "./instances.ts";
import type { LookShaderOptions } from "./look_glsl.ts";
import { packLooks, packLooksInto } from "./pack_looks.ts";
import { type BatchMove, updateBatchInto } from "./update_batch.ts";

export type { ThreeClass, ThreeGeometry, ThreeLibrary, ThreeMaterial, ThreeObject } from "../_internal/three/types.ts";

/** How looks are drawn. */
export interface LookMaterialOptions<Material> extends LookShaderOptions {
  /**
   * A lit material to draw with, which is copied. Only standard and physical ones show shininess.
   * @default {new THREE.MeshStandardMaterial()}
   */
  readonly material?: Material;
}

/** What keeps a mesh in step with its batch or its instances. */
export interface LookUpdater<Move> {
  /**
   * Makes the `moves`, and uploads those and whatever was painted, set or cooled since the last update. Move items
   * here, because a batch remembers only the last of the updates that are made on it directly.
   */
  update(moves?: readonly Move[]): void;
}

/**
 * Returns a geometry as the `mesh` of a batch's items. Interleaved and quantised attributes, as glTF has them, are
 * unpacked.
 *
 * @example
 * ```ts
 * // @ts-types="@types/three"
 * import * as THREE from "three";
 * import { geometryToMesh } from "@playstd/kit/tint/three";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(geometryToMesh(new THREE.BoxGeometry()).indices?.length, 36);
 * ```
 */
export function geometryToMesh(geometry: ThreeGeometry): BatchMesh {
  const source = readThreeValue<Geometry>("read geometry", "geometry", geometry, "BufferGeometry");
  return {
    positions: readAttribute(source, "position", 3) ?? [],
    normals: readAttribute(source, "normal", 3),
    uvs: readAttribute(source, "uv", 2),
    colors: readAttribute(source, "color", 3),
    indices: readIndices(source),
  };
}

/**
 * Returns a material that shows looks, for a geometry of your own. Bind the bytes of `packLooks` to its attribute
 * `look`, normalised. A clone of the material shows them too.
 *
 * @example
 * ```ts
 * // @ts-types="@types/three"
 * import * as THREE from "three";
 * import { createLooks, packLooks } from "@playstd/kit/tint";
 * import { createLookMaterial } from "@playstd/kit/tint/three";
 *
 * const { bytes } = packLooks(createLooks(24, { heat: 0.8 }));
 * const geometry = new THREE.BoxGeometry().setAttribute("look", new THREE.BufferAttribute(bytes, 4, true));
 * new THREE.Mesh(geometry, createLookMaterial(THREE, { material: new THREE.MeshLambertMaterial() }));
 * ```
 */
export function createLookMaterial<
  Three extends ThreeLibrary,
  Material extends ThreeMaterial = InstanceType<Three["MeshStandardMaterial"]> & ThreeMaterial,
>(THREE: Three, options: LookMaterialOptions<Material> = {}): Material {
  const action = "create look material";
  return toLookMaterial(action, readThree(action, THREE), options) as unknown as Material;
}

/**
 * Returns a `Mesh` that draws a whole batch in one call, and casts and takes shadows. It shares the batch's arrays.
 *
 * @example Moving one crate
 * ```ts
 * // @ts-types="@types/three"
 * import * as THREE from "three";
 * import { buildBatch } from "@playstd/kit/tint";
 * import { createBatchObject, geometryToMesh } from "@playstd/kit/tint/three";
 * import { assertEquals } from "@std/assert";
 *
 * const mesh = geometryToMesh(new THREE.BoxGeometry());
 * const crates = createBatchObject(THREE, buildBatch([0, 2].map((x) => ({ mesh, position: { x, y: 0, z: 0 } }))));
 * crates.update([{ index: 1, mesh, position: { x: 2, y: 9, z: 0 } }]);
 * assertEquals(crates.geometry.boundingBox?.max.y, 9.5);
 * crates.dispose();
 * ```
 */
export function createBatchObject<
  Three extends ThreeLibrary,
  Material extends ThreeMaterial = InstanceType<Three["MeshStandardMaterial"]> & ThreeMaterial,
>(
  THREE: Three,
  batch: MeshBatch,
  options: LookMaterialOptions<Material> = {},
): ThreeObject<Three["Mesh"], Material> & LookUpdater<BatchMove> {
  const action = "create batch object", three = readThree(action, THREE);
  const { positions, normals, indices, looks, colors } = readMeshBatch(action, "batch", batch);
  const material = Object.assign(toLookMaterial(action, three, options), { vertexColors: true });
  const packed = packLooks(looks, { layout: options.layout, colors });
  const geometry = toGeometry(three, batch)
    .setAttribute("color", new three.BufferAttribute(packed.colors!, 3))
    .setAttribute("look", new three.BufferAttribute(packed.bytes, 4, true));
  growBounds(three, geometry, [{ start: 0, count: positions.length / 3 }]);

  let uploaded = batch.changedVertices;
  function uploadMoves(): void {
    if (uploaded === batch.changedVertices) return;
    uploaded = batch.changedVertices;
    upload(geometry.attributes.position, positions, uploaded);
    upload(geometry.attributes.normal, normals, uploaded);
    upload(geometry.attributes.uv, batch.uvs, uploaded);
    upload(geometry.index!, indices, batch.changedIndices);
    growBounds(three, geometry, uploaded);
  }
  function update(moves?: readonly BatchMove[]): void {
    uploadMoves();
    if (moves !== undefined) updateBatchInto(batch, moves);
    uploadMoves();
    const { changed } = packLooksInto(packed, looks, { colors });
    upload(geometry.attributes.look, packed.bytes, changed);
    upload(geometry.attributes.color, packed.colors!, changed);
  }

  const mesh = Object.assign(new three.Mesh(geometry, material), { castShadow: true, receiveShadow: true });
  requireMatchingRenderer(three, mesh);
  return finishMesh(mesh, { update });
}

function mirrorError(action: string, name: string): RangeError {
  return new RangeError(`Cannot ${action}: ${name} is mirrored, which three.js draws inside out. Put it in a batch`);
}

/**
 * Returns an `InstancedMesh` that draws a copy of `geometry` for each instance, with its look, and casts and takes
 * shadows. three.js cannot draw mirrored instances, so they are refused.
 *
 * @example
 * ```ts
 * // @ts-types="@types/three"
 * import * as THREE from "three";
 * import { buildInstances } from "@playstd/kit/tint";
 * import { createInstancesObject } from "@playstd/kit/tint/three";
 * import { assertEquals } from "@std/assert";
 *
 * const instances = buildInstances([0, 1, 2].map((x) => ({ position: { x, y: 0, z: 0 }, look: { tint: 40 * x } })));
 * const rocks = createInstancesObject(THREE, instances, new THREE.IcosahedronGeometry(0.4));
 * rocks.update([{ index: 2, position: { x: 7, y: 0, z: 0 } }]);
 * assertEquals(rocks.getMatrixAt(2, new THREE.Matrix4()).elements[12], 7);
 * ```
 */
export function createInstancesObject<
  Three extends ThreeLibrary,
  Material extends ThreeMaterial = InstanceType<Three["MeshStandardMaterial"]> & ThreeMaterial,
>(
  THREE: Three,
  instances: InstanceBatch,
  geometry: ThreeGeometry,
  options: LookMaterialOptions<Material> = {},
): ThreeObject<Three["InstancedMesh"], Material> & LookUpdater<InstanceMove> {
  const action = "create instances object", three = readThree(action, THREE);
  const { matrices, looks } = readInstanceBatch(action, "instances", instances);
  if (instances.mirrored.length > 0) throw mirrorError(action, `instance ${instances.mirrored[0].start}`);
  const material = toLookMaterial(action, three, options), packed = packLooks(looks, { layout: options.layout });
  const look = new three.InstancedBufferAttribute(packed.bytes, 4, true);
  const shape = readThreeValue<Geometry>(action, "geometry", geometry, "BufferGeometry").clone();
  const mesh = new three.InstancedMesh(shape.setAttribute("look", look), material, matrices.length / 16);
  Object.assign(mesh, { castShadow: true, receiveShadow: true });
  mesh.instanceMatrix = new three.InstancedBufferAttribute(matrices, 16);

  let uploaded = instances.changed;
  function uploadMoves(): void {
    if (uploaded === instances.changed) return;
    uploaded = instances.changed;
    upload(mesh.instanceMatrix, matrices, uploaded);
    // three.js works these out again when it next needs them.
    if (uploaded.length > 0) mesh.boundingBox = mesh.boundingSphere = null;
  }
  function update(moves: readonly InstanceMove[] = []): void {
    const action = "update instances object";
    readArray(action, "moves", moves).forEach((move, i) => {
      if (readTransform(action, itemOf("moves", i), move).mirrored) throw mirrorError(action, `moves[${i}]`);
    });
    uploadMoves();
    if (moves.length > 0) updateInstancesInto(instances, moves);
    uploadMoves();
    upload(look, packed.bytes, packLooksInto(packed, looks).changed);
  }

  requireMatchingRenderer(three, mesh);
  return finishMesh(mesh, { update });
}
