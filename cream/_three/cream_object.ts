import { checkInteger } from "../../_internal/check.ts";
import { finishMesh, toGeometry, upload } from "../../_internal/three/objects.ts";
import type { ThreeLibrary, ThreeMaterial, ThreeObject } from "../../_internal/three/types.ts";
import type { Cream } from "../cream.ts";
import type { CreamMeshOptions, CreamSkin } from "../cream_mesh.ts";
import { getCreamBounds } from "../get_cream_bounds.ts";
import { createCreamMesh, updateCreamMeshInto } from "../update_cream_mesh_into.ts";
import { type CreamThree, readCreamThree, readMaterial, type Skeleton } from "./api.ts";

/** Options for {@linkcode createCreamObject}. */
export interface CreamObjectOptions<Material> extends CreamMeshOptions {
  /**
   * The material to draw with, which is copied. The cream's own colours multiply it.
   * @default {new THREE.MeshStandardMaterial({ roughness: 0.55 })}
   */
  readonly material?: Material;
}

/** What keeps a mesh in step with cream. */
export interface CreamUpdater {
  /** Shows this state, which may be any with the first one's budget, and uploads the parts that differ. */
  update(state: Cream): void;
}

/** Their matrices fill the 16 kB that every GPU allows a block of uniforms. */
const JOINTS = 256;
const ORIGIN = { x: 0, y: 0, z: 0 }, UNSCALED = { x: 1, y: 1, z: 1 };

/** Returns a skeleton, and a function that poses it. The bones are in no scene, so their matrices are set directly. */
function createSkeleton(three: CreamThree): [Skeleton, (poses: CreamSkin["poses"]) => void] {
  const bones = Array.from({ length: JOINTS }, () => new three.Bone()), skeleton = new three.Skeleton(bones);
  const { update } = skeleton, rotation = new three.Quaternion();
  let shown = "", isStale = true, texture: unknown;
  // three.js would upload the bones in every frame.
  skeleton.update = () => {
    if (isStale || texture !== skeleton.boneTexture) update.call(skeleton);
    isStale = false;
    texture = skeleton.boneTexture;
  };
  return [skeleton, (poses) => {
    checkInteger("update cream object", { "the number of colliders with an id": poses.length - 1 }, 0, JOINTS - 1);
    const key = JSON.stringify(poses);
    if (key === shown) return;
    shown = key;
    isStale = true;
    poses.forEach((pose, joint) =>
      bones[joint].matrixWorld.compose(pose.position, rotation.copy(pose.rotation), UNSCALED)
    );
  }];
}

/**
 * Returns a `Mesh` of all the cream or rope in a state, which casts and takes shadows. It is skinned, so cream that rides
 * on a collider moves without an upload of its vertices.
 *
 * @example
 * ```ts
 * // @ts-types="@types/three"
 * import * as THREE from "three";
 * import { createCream, stepCream } from "@playstd/kit/cream";
 * import { createCreamObject } from "@playstd/kit/cream/three";
 * import { assertGreater } from "@std/assert";
 *
 * const cream = createCream({ budget: 500 }), object = createCreamObject(THREE, cream);
 * object.update(stepCream(cream, { dt: 0.5, nozzle: { position: { x: 0, y: 1, z: 0 } } }).state);
 * assertGreater(object.geometry.drawRange.count, 0);
 * ```
 */
export function createCreamObject<
  Three extends ThreeLibrary,
  Material extends ThreeMaterial = InstanceType<Three["MeshStandardMaterial"]> & ThreeMaterial,
>(
  THREE: Three,
  state: Cream,
  options: CreamObjectOptions<Material> = {},
): ThreeObject<Three["Mesh"], Material> & CreamUpdater {
  const action = "create cream object", three = readCreamThree(action, THREE);
  const material = Object.assign(readMaterial(action, three, options), { vertexColors: true });
  const live = createCreamMesh(state, { ...options, skinned: true }), { joints, weights } = live.skin!;
  const geometry = toGeometry(three, live)
    .setAttribute("color", new three.BufferAttribute(live.colors, 3))
    .setAttribute("skinIndex", new three.BufferAttribute(joints, 4))
    .setAttribute("skinWeight", new three.BufferAttribute(weights, 4, true));
  const sources = {
    position: live.positions,
    normal: live.normals,
    uv: live.uvs,
    color: live.colors,
    skinIndex: joints,
  };

  const [skeleton, pose] = createSkeleton(three), mesh = new three.SkinnedMesh(geometry, material);
  Object.assign(mesh, { castShadow: true, receiveShadow: true, bindMode: "detached" });
  mesh.bind(skeleton, new three.Matrix4());
  mesh.boundingBox = geometry.boundingBox = new three.Box3();
  mesh.boundingSphere = geometry.boundingSphere = new three.Sphere();

  function show(state: Cream): void {
    pose(live.skin!.poses);
    geometry.setDrawRange(0, live.indexCount);
    const { min = ORIGIN, max = ORIGIN } = getCreamBounds(state) ?? {};
    mesh.boundingBox.min.copy(min);
    mesh.boundingBox.max.copy(max);
    mesh.boundingBox.getBoundingSphere(mesh.boundingSphere);
  }
  function update(state: Cream): void {
    const { changedVertices, changedIndices } = updateCreamMeshInto(live, state);
    for (const [name, source] of Object.entries(sources)) upload(geometry.attributes[name], source, changedVertices);
    upload(geometry.index!, live.indices, changedIndices);
    show(state);
  }
  show(state);
  return finishMesh(mesh, { update }, [skeleton]);
}
