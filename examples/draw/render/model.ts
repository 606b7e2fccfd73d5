// What the mesh renderer is given. Colours are sRGB.

import type { Pose, Rgb, Vec3 } from "../../../tint/mod.ts";
import type { Pixels } from "../pixels.ts";

export const DEFAULT_GLOSS = 0.3;

/** A mesh, where it stands, and how it looks. */
export interface Model {
  readonly mesh: {
    readonly positions: Float32Array;
    readonly normals: Float32Array;
    readonly uvs?: Float32Array;
    readonly indices: Uint16Array | Uint32Array;
  };
  readonly pose?: Pose;
  /** White when left out. `color`, `colors` and `texture` multiply. */
  readonly color?: Rgb;
  /** r, g and b of each vertex. */
  readonly colors?: Float32Array;
  /**
   * Repeats over the mesh's `uvs`, with v = 0 at its top row. Its alpha is ignored. The GPU keeps a copy, so when its
   * bytes change, give a new object.
   */
  readonly texture?: Pixels;
  /** Light given off: one colour, or r, g and b of each vertex. It may pass 1. */
  readonly glow?: Rgb | Float32Array;
  /** From 0, chalk, to 1, polished. 0.3 when left out. */
  readonly gloss?: number;
  /** From 0 to 1: how far light bleeds around the form and into its shadows, as in cream, wax or skin. */
  readonly softness?: number;
  /** For the whole or for each vertex. A model that has it casts no shadow, and only the nearest such surface shows. */
  readonly opacity?: number | Float32Array;
  /** Promises that its arrays never change in place, so that the GPU keeps them. It pays for large meshes. */
  readonly isStatic?: boolean;
  readonly doubleSided?: boolean;
  /** Say `false` for a wide floor: the shadow map stretches over everything that casts, and would turn coarse. */
  readonly castsShadow?: boolean;
}

/** One sun, and soft light from above and below. */
export interface Lighting {
  /** The direction toward the sun. */
  readonly sun?: Vec3;
  readonly sunColor?: Rgb;
  readonly skyColor?: Rgb;
  readonly groundColor?: Rgb;
  /** On when left out. */
  readonly shadows?: boolean;
  /** Darkens creases up to about this many metres wide. Off when left out. */
  readonly occlusion?: number;
  /** Things fade into whatever is on the canvas between these distances from the camera. */
  readonly fade?: readonly [near: number, far: number];
}
