// The part of three.js that the adapters use, as they see it.

import { isObject, wrongType } from "../check.ts";
import type { Quat, Rgb, Vec3 } from "../types.ts";
import type { Tsl } from "./tsl.ts";
import type { ThreeLibrary } from "./types.ts";

export type Numbers = Float32Array | Uint8Array | Uint8ClampedArray | Uint16Array | Uint32Array;

export interface Vector3 {
  x: number;
  y: number;
  z: number;
  set(x: number, y: number, z: number): this;
  setScalar(value: number): this;
  copy(vector: Vec3): this;
  add(vector: Vec3): this;
  sub(vector: Vec3): this;
  equals(vector: Vec3): boolean;
  multiplyScalar(factor: number): this;
  clampLength(min: number, max: number): this;
  fromArray(array: ArrayLike<number>, offset: number): this;
  fromBufferAttribute(attribute: Attribute, index: number): this;
  applyMatrix4(matrix: Matrix4): this;
}

export interface Matrix4 {
  decompose(position: Vector3, rotation: Quat, scale: Vector3): this;
}

export interface Color extends Rgb {
  copy(color: Rgb): this;
  set(color: unknown): this;
  setRGB(r: number, g: number, b: number, colorSpace?: string): this;
  toArray(array: Numbers, offset: number): unknown;
  getRGB(target: Rgb, colorSpace: string): Rgb;
}

export interface Box3 {
  readonly min: Vector3;
  readonly max: Vector3;
  expandByPoint(point: Vec3): this;
  getBoundingSphere(target: object): object;
}

export interface Attribute {
  /** Older versions of `WebGPURenderer` replace a 16-bit array by a 32-bit copy. */
  readonly array: Numbers;
  readonly itemSize: number;
  readonly count: number;
  readonly updateRanges: readonly object[];
  needsUpdate: boolean;
  getX(index: number): number;
  getY(index: number): number;
  getZ(index: number): number;
  addUpdateRange(start: number, count: number): void;
  clearUpdateRanges(): void;
}

export interface Geometry {
  readonly attributes: Record<string, Attribute>;
  index: Attribute | null;
  boundingBox: Box3 | null;
  boundingSphere: object | null;
  instanceCount?: number;
  setAttribute(name: string, attribute: Attribute): this;
  setIndex(index: Attribute | number[]): this;
  setDrawRange(start: number, count: number): void;
  clone(): Geometry;
  dispose(): void;
}

/** What `onBeforeCompile` may edit. */
export interface Shader {
  vertexShader: string;
  fragmentShader: string;
  readonly uniforms: Record<string, { value: unknown }>;
}

export interface Material {
  readonly isNodeMaterial?: boolean;
  readonly type: string;
  clone(): Material;
  dispose(): void;
  /** Materials have many more fields, which differ by class. */
  [field: string]: unknown;
}

export interface Texture {
  readonly image: { data: Numbers; width: number; height: number };
  needsUpdate: boolean;
  dispose(): void;
}

export interface Object3D {
  readonly position: Vector3;
  readonly scale: Vector3;
  readonly quaternion: Quat & { set(x: number, y: number, z: number, w: number): unknown };
  readonly matrixWorld: Matrix4;
  readonly children: Object3D[];
  parent: Object3D | null;
  visible: boolean;
  castShadow: boolean;
  receiveShadow: boolean;
  frustumCulled: boolean;
  renderOrder: number;
  add(...children: Object3D[]): this;
  removeFromParent(): this;
  getWorldPosition(target: Vector3): Vector3;
  worldToLocal(point: Vector3): Vector3;
  updateWorldMatrix(parents: boolean, children: boolean): void;
  traverse(visit: (object: Object3D) => void): void;
  raycast(): void;
  onBeforeRender(renderer: { isWebGPURenderer?: boolean }): void;
  /** Instanced meshes have it, and in newer versions every object. */
  dispose?(): void;
}

export interface Camera extends Object3D {
  readonly near: number;
  readonly far: number;
}

export interface Mesh extends Object3D {
  geometry: Geometry;
  material: Material;
}

export interface InstancedMesh extends Mesh {
  instanceMatrix: Attribute;
  boundingBox: object | null;
  boundingSphere: object | null;
}

type Constant =
  | "AdditiveBlending"
  | "BackSide"
  | "DoubleSide"
  | "EquirectangularReflectionMapping"
  | "LinearFilter"
  | "LinearMipmapLinearFilter"
  | "RepeatWrapping";

export interface Three extends Record<Constant, number> {
  /** Only `three/webgpu` has it. */
  readonly TSL?: Tsl;
  readonly SRGBColorSpace: string;
  readonly Vector3: new (x?: number, y?: number, z?: number) => Vector3;
  readonly Color: new (color?: unknown) => Color;
  readonly Box3: new () => Box3;
  readonly Sphere: new () => object;
  readonly BufferAttribute: new (array: Numbers, itemSize: number, normalized?: boolean) => Attribute;
  readonly InstancedBufferAttribute: new (array: Numbers, itemSize: number, normalized?: boolean) => Attribute;
  readonly BufferGeometry: new () => Geometry;
  readonly InstancedBufferGeometry: new () => Geometry;
  readonly MeshBasicMaterial: new (parameters?: object) => Material;
  readonly MeshStandardMaterial: new (parameters?: object) => Material;
  readonly DataTexture: new (data: Numbers, width: number, height: number) => Texture;
  readonly Group: new () => Object3D;
  readonly Mesh: new (geometry: Geometry, material: Material) => Mesh;
  readonly InstancedMesh: new (geometry: Geometry, material: Material, count: number) => InstancedMesh;
}

export function readThree(action: string, THREE: ThreeLibrary): Three {
  if (isObject(THREE) && typeof THREE.Mesh === "function" && typeof THREE.BufferAttribute === "function") {
    return THREE as unknown as Three;
  }
  throw wrongType(action, "THREE", 'all of three.js, as from `import * as THREE from "three"`', THREE);
}

/** Checks that `value` is a three.js `Camera`, `Material`, `BufferGeometry` or the like, by the flag that it carries. */
export function readThreeValue<T>(action: string, name: string, value: unknown, kind: string): T {
  if (isObject(value) && value[`is${kind}`] === true) return value as T;
  throw wrongType(action, name, `a three.js ${kind}`, value);
}
