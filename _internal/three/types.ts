// The public types of the three.js adapters. They import nothing from three.js: what an adapter returns takes its type
// from the classes in the namespace that it was given, and so from the user's own version of @types/three.

/** Any class of three.js. */
export type ThreeClass = abstract new (...args: never[]) => object;

/**
 * Your own copy of three.js, whole, from the place that your renderer comes from: `import * as THREE from "three"` for
 * `WebGLRenderer`, and `import * as THREE from "three/webgpu"` for `WebGPURenderer`.
 */
export interface ThreeLibrary {
  /** `THREE.Group`. */
  readonly Group: ThreeClass;
  /** `THREE.Mesh`. */
  readonly Mesh: ThreeClass;
  /** `THREE.InstancedMesh`. */
  readonly InstancedMesh: ThreeClass;
  /** `THREE.BufferGeometry`. */
  readonly BufferGeometry: ThreeClass;
  /** `THREE.MeshBasicMaterial`. */
  readonly MeshBasicMaterial: ThreeClass;
  /** `THREE.MeshStandardMaterial`. */
  readonly MeshStandardMaterial: ThreeClass;
  /** `THREE.DataTexture`. */
  readonly DataTexture: ThreeClass;
}

/** Any material of three.js. */
export interface ThreeMaterial {
  /** What three.js marks its materials with. */
  readonly isMaterial: boolean;
}

/** Any geometry of three.js. */
export interface ThreeGeometry {
  /** What three.js marks its geometries with. */
  readonly isBufferGeometry: boolean;
}

/** Any camera of three.js. It may have a parent. */
export interface ThreeCamera {
  /** What three.js marks its cameras with. */
  readonly isCamera: boolean;
}

/** An ordinary three.js object of the given class, with its own material and a way to free it. */
export type ThreeObject<Class extends ThreeClass, Material> = InstanceType<Class> & {
  /** Its material, which is its own to change. */
  material: Material;
  /** Takes it out of its scene, and frees all that it made on the GPU. What you gave it, such as textures, stays. */
  dispose(): void;
};
