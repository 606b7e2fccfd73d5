import type { Quat, Vec3 } from "../_internal/types.ts";

/** Something solid for cream to land on, or a region to release it from. Lengths are in metres. */
export type CreamCollider =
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
     * It runs in the middle of a step, so it must not step or mesh any strand itself.
     */
    readonly distance: (x: number, y: number, z: number) => number;
  };
