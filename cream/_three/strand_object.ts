import type { Attribute, Numbers } from "../../_internal/three/api.ts";
import { finishMesh, growBounds, toGeometry, upload } from "../../_internal/three/objects.ts";
import type { ThreeLibrary, ThreeMaterial, ThreeObject } from "../../_internal/three/types.ts";
import type { Vec3 } from "../../_internal/types.ts";
import { buildStrandMesh, type StrandMeshOptions } from "../build_strand_mesh.ts";
import { readCreamThree, readMaterial } from "./api.ts";

/** Options for {@linkcode createStrandObject}. */
export interface StrandObjectOptions<Material> extends StrandMeshOptions {
  /**
   * The material to draw with, which is copied.
   * @default {new THREE.MeshStandardMaterial({ roughness: 0.55 })}
   */
  readonly material?: Material;
}

/** What keeps a mesh in step with a strand's points. */
export interface StrandUpdater {
  /** Runs the strand through these points, of any number, and uploads the part that differs. */
  update(points: readonly Vec3[] | ArrayLike<number>): void;
}

/** Uploads from the first vertex or index that differs to the last. */
function uploadDifference(attribute: Attribute, values: Numbers): void {
  const { array, itemSize } = attribute, first = values.findIndex((value, i) => value !== array[i]);
  if (first < 0) return;
  const start = Math.floor(first / itemSize);
  let last = values.length - 1;
  while (values[last] === array[last]) last--;
  upload(attribute, values, [{ start, count: Math.floor(last / itemSize) + 1 - start }]);
}

/**
 * Returns a `Mesh` of a strand through `points`, with no simulation, which casts and takes shadows.
 *
 * @example A cable whose end follows a plug
 * ```ts
 * // @ts-types="@types/three"
 * import * as THREE from "three";
 * import { createStrandObject } from "@playstd/kit/cream/three";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const socket = new THREE.Vector3(), plug = new THREE.Vector3(1, 0, 0);
 * const cable = createStrandObject(THREE, [socket, plug], { innerRatio: 1, taper: 0 });
 * cable.update([socket, plug.set(3, 0, 0)]);
 * assertAlmostEquals(cable.geometry.boundingBox!.max.x, 3, 0.02);
 * ```
 */
export function createStrandObject<
  Three extends ThreeLibrary,
  Material extends ThreeMaterial = InstanceType<Three["MeshStandardMaterial"]> & ThreeMaterial,
>(
  THREE: Three,
  points: readonly Vec3[] | ArrayLike<number>,
  options: StrandObjectOptions<Material> = {},
): ThreeObject<Three["Mesh"], Material> & StrandUpdater {
  const action = "create strand object", three = readCreamThree(action, THREE);
  const material = readMaterial(action, three, options);
  const mesh = new three.Mesh(toGeometry(three, buildStrandMesh(points, options)), material);

  function fitBounds({ geometry } = mesh): void {
    geometry.boundingBox = null;
    growBounds(three, geometry, [{ start: 0, count: geometry.attributes.position.count }]);
  }
  function update(points: readonly Vec3[] | ArrayLike<number>): void {
    const strand = buildStrandMesh(points, options), { attributes, index } = mesh.geometry;
    if (strand.positions.length === attributes.position.array.length && strand.indices.length === index!.count) {
      uploadDifference(attributes.position, strand.positions);
      uploadDifference(attributes.normal, strand.normals);
      uploadDifference(attributes.uv, strand.uvs);
      uploadDifference(index!, strand.indices);
    } else {
      mesh.geometry.dispose();
      mesh.geometry = toGeometry(three, strand);
    }
    fitBounds();
  }
  fitBounds();
  return finishMesh(Object.assign(mesh, { castShadow: true, receiveShadow: true }), { update });
}
