import { checkObject, wrongValue } from "../../_internal/check.ts";
import { type Object3D, readThreeValue } from "../../_internal/three/api.ts";
import type { ThreeLibrary } from "../../_internal/three/types.ts";
import type { Quat, Vec3 } from "../../_internal/types.ts";
import { vec3 } from "../../_internal/vec3.ts";
import { buildCollisionMesh } from "../build_collision_mesh.ts";
import type { CreamCollider } from "../cream_collider.ts";
import { type CreamThree, type Matrix4, type Part, readCreamThree } from "./api.ts";

/** Any object of three.js, such as a `Mesh` or a loaded model. */
export interface ThreeModel {
  /** What three.js marks its objects with. */
  readonly isObject3D: boolean;
  /** What three.js knows it by. */
  readonly uuid: string;
}

/** Options for {@linkcode createObjectCollider}. */
export interface ObjectColliderOptions {
  /**
   * What cream knows it by. Give one of your own if the cream on it is to be saved, since a `uuid` is new at each load.
   * @default {object.uuid}
   */
  readonly id?: string | number;
}

const ACTION = "create object collider";

function getWorldPose(three: CreamThree, object: Object3D): { position: Vec3; rotation: Quat } {
  const position = new three.Vector3(), rotation = new three.Quaternion();
  object.updateWorldMatrix(true, false);
  object.matrixWorld.decompose(position, rotation, new three.Vector3());
  const { x, y, z, w } = rotation;
  return { position: vec3(position.x, position.y, position.z), rotation: { x, y, z, w } };
}

/** The triangles that a model draws, as seen from the frame that `fromWorld` leads to. */
function gatherTriangles(
  three: CreamThree,
  model: Object3D,
  fromWorld: Matrix4,
): { positions: number[]; indices: number[] } {
  const positions: number[] = [], indices: number[] = [], point = new three.Vector3(), matrix = new three.Matrix4();
  // Unlike `updateWorldMatrix`, this also brings a skinned mesh's bind matrix up to date.
  (model as Part).updateMatrixWorld(true);
  model.traverse((object) => {
    const part = object as Part;
    if (!part.isMesh || !part.geometry.attributes.position) return;
    if (part.isBatchedMesh) {
      throw wrongValue(ACTION, "each mesh in object", "of another kind than BatchedMesh", part.name);
    }
    const { attributes: { position }, index, drawRange: { start, count } } = part.geometry;
    const end = Math.min(start + count, (index ?? position).count);
    for (let copy = 0; copy < (part.isInstancedMesh ? part.count : 1); copy++) {
      if (part.isInstancedMesh) part.getMatrixAt(copy, matrix);
      else matrix.identity();
      matrix.premultiply(part.matrixWorld).premultiply(fromWorld);
      const first = positions.length / 3;
      for (let i = 0; i < position.count; i++) {
        const { x, y, z } = part.getVertexPosition(i, point).applyMatrix4(matrix);
        positions.push(x, y, z);
      }
      for (let i = start; i < end - (end - start) % 3; i++) indices.push(first + (index ? index.getX(i) : i));
    }
  });
  return { positions, indices };
}

/**
 * Returns a collider of all the meshes in `object`, with the shapes and the scale that they have now. Its `pose` is
 * always the object's place in the world, so pass the same collider to every step, and cream rides on it.
 *
 * @example
 * ```ts
 * // @ts-types="@types/three"
 * import * as THREE from "three";
 * import { createObjectCollider } from "@playstd/kit/cream/three";
 * import { assertEquals } from "@std/assert";
 *
 * const doughnut = new THREE.Mesh(new THREE.TorusGeometry(0.1, 0.04)), collider = createObjectCollider(THREE, doughnut);
 * doughnut.position.y = 2;
 * assertEquals(collider.pose?.position.y, 2);
 * ```
 */
export function createObjectCollider(
  THREE: ThreeLibrary,
  object: ThreeModel,
  options: ObjectColliderOptions = {},
): CreamCollider {
  const three = readCreamThree(ACTION, THREE), model = readThreeValue<Object3D>(ACTION, "object", object, "Object3D");
  checkObject(ACTION, { options });
  const { position, rotation } = getWorldPose(three, model), quaternion = new three.Quaternion().copy(rotation);
  const fromWorld = new three.Matrix4().compose(position, quaternion, vec3(1, 1, 1)).invert();
  const triangles = gatherTriangles(three, model, fromWorld);
  if (triangles.indices.length === 0) throw wrongValue(ACTION, "the number of triangles in object", "at least 1", 0);
  return {
    type: "mesh",
    mesh: buildCollisionMesh(triangles),
    id: options.id ?? object.uuid,
    get pose(): CreamCollider["pose"] {
      return getWorldPose(three, model);
    },
  };
}
