import type { Quat, Vec3 } from "../_internal/types.ts";

/** Triangles, sorted into a tree of boxes by {@linkcode buildCollisionMesh}. It survives `structuredClone`, but not JSON. */
export interface CollisionMesh {
  /** The format of this object. */
  readonly version: 1;
  /** x, y and z of each vertex. */
  readonly positions: Float32Array<ArrayBuffer>;
  /** Three vertices for each triangle that has an area, in the tree's order. */
  readonly indices: Uint32Array<ArrayBuffer>;
  /** @internal The least x, y and z of each node's box, then the greatest. The first is around the whole mesh. */
  readonly boxes: Float32Array<ArrayBuffer>;
  /** @internal The children or the triangles of each node. */
  readonly nodes: Uint32Array<ArrayBuffer>;
}

/** Something solid for cream to land on, or a region to release, cut or remove. Lengths are in metres. */
export type CreamCollider = CreamShape & {
  /**
   * Names the same collider from step to step. Its pose then moves steadily between steps, cream that sticks to it rides
   * on it, and that cream falls when it is left out. Without an id it jumps to each new place, and carries nothing.
   */
  readonly id?: string | number;
  /** Where the shape's own coordinates are in the world: they are rotated, then moved. */
  readonly pose?: { readonly position: Vec3; readonly rotation?: Quat };
};

/** The shape of a {@linkcode CreamCollider}. */
export type CreamShape =
  | {
    /** Everything behind a plane. */
    readonly type: "plane";
    /**
     * Any point on the plane.
     * @default {{ x: 0, y: 0, z: 0 }}
     */
    readonly point?: Vec3;
    /**
     * The way out.
     * @default {{ x: 0, y: 1, z: 0 }}
     */
    readonly normal?: Vec3;
  }
  | {
    /** A ball. */
    readonly type: "sphere";
    /** Its centre. */
    readonly center: Vec3;
    /** Its radius. */
    readonly radius: number;
  }
  | {
    /** Everything within a radius of a line segment. */
    readonly type: "capsule";
    /** One end of the segment. */
    readonly start: Vec3;
    /** The other end. */
    readonly end: Vec3;
    /** The radius. */
    readonly radius: number;
  }
  | {
    /** A cylinder with flat ends. */
    readonly type: "cylinder";
    /** The centre of one end. */
    readonly start: Vec3;
    /** The centre of the other, which must not be the same point. */
    readonly end: Vec3;
    /** The radius. */
    readonly radius: number;
  }
  | {
    /** Triangles, each a thin wall with two sides. A mesh has no inside. */
    readonly type: "mesh";
    /** What {@linkcode buildCollisionMesh} returned. */
    readonly mesh: CollisionMesh;
  }
  | {
    /** The ground below a grid of heights, which is centred on the origin. A `Terrain` has these fields. */
    readonly type: "heightfield";
    /** The samples in a row, along +x; at least 2. */
    readonly width: number;
    /** The rows, along +z; at least 2. */
    readonly height: number;
    /** The distance between neighbouring samples. */
    readonly cellSize: number;
    /** The y of each sample, row by row. */
    readonly heights: ArrayLike<number>;
  }
  | {
    /** A box, which may be as thin as you like. */
    readonly type: "box";
    /** Its centre. */
    readonly center: Vec3;
    /** Its whole width, height and depth. */
    readonly size: Vec3;
    /** No rotation when left out. */
    readonly rotation?: Quat;
  }
  | {
    /** Any shape, as a signed-distance function. */
    readonly type: "sdf";
    /**
     * The distance from a point to the surface, negative inside. It may be too small, but never too large.
     * It runs in the middle of a step, so it must not call `stepCream` itself.
     */
    readonly distance: (x: number, y: number, z: number) => number;
  };
