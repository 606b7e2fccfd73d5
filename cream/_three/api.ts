// The parts of three.js that only cream's adapter uses, and the material that its objects share.

import { checkObject } from "../../_internal/check.ts";
import {
  type Box3,
  type Geometry,
  type Material,
  type Mesh,
  type Object3D,
  readThree,
  readThreeValue,
  type Three,
  type Vector3,
} from "../../_internal/three/api.ts";
import { cloneMaterial } from "../../_internal/three/material.ts";
import type { ThreeLibrary } from "../../_internal/three/types.ts";
import type { Quat, Vec3 } from "../../_internal/types.ts";

export interface Matrix4 {
  identity(): this;
  compose(position: Vec3, rotation: Quat, scale: Vec3): this;
  decompose(position: Vector3, rotation: Quat, scale: Vector3): this;
  premultiply(matrix: unknown): this;
  invert(): this;
}

export interface Skeleton {
  readonly boneTexture: unknown;
  update(): void;
  dispose(): void;
}

export interface SkinnedMesh extends Mesh {
  bindMode: string;
  boundingBox: Box3;
  boundingSphere: object;
  bind(skeleton: Skeleton, bindMatrix: Matrix4): void;
}

/** A part of a model. */
export interface Part extends Object3D {
  readonly isMesh?: boolean;
  readonly isInstancedMesh?: boolean;
  readonly isBatchedMesh?: boolean;
  readonly name: string;
  readonly count: number;
  readonly geometry: Geometry & { readonly drawRange: { start: number; count: number } };
  updateMatrixWorld(force: boolean): void;
  /** With morph targets and skinning applied. */
  getVertexPosition(index: number, target: Vector3): Vector3;
  getMatrixAt(index: number, target: Matrix4): void;
}

export interface CreamThree extends Three {
  readonly Matrix4: new () => Matrix4;
  readonly Quaternion: new () => Quat & { copy(rotation: Quat): Quat };
  readonly Bone: new () => { readonly matrixWorld: Matrix4 };
  readonly Skeleton: new (bones: object[]) => Skeleton;
  readonly SkinnedMesh: new (geometry: Geometry, material: Material) => SkinnedMesh;
}

export function readCreamThree(action: string, THREE: ThreeLibrary): CreamThree {
  return readThree(action, THREE) as CreamThree;
}

/** A copy of the material in `options`, or a new one with the sheen of cream. */
export function readMaterial(action: string, three: Three, options: { readonly material?: unknown }): Material {
  checkObject(action, { options });
  if (options.material === undefined) return new three.MeshStandardMaterial({ roughness: 0.55 });
  return cloneMaterial(readThreeValue<Material>(action, "material", options.material, "Material"));
}
