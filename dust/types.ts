import type { Vec3 } from "../_internal/types.ts";

/** Where the dust is seen from: a position, or anything that has one, such as a three.js camera with no parent. */
export type DustCamera = Vec3 | { readonly position: Vec3 };

/** What decides a pocket's specks. */
export interface DustSpeckOptions {
  /**
   * Any whole number. Each gives other dust.
   * @default {0}
   */
  readonly seed?: number;
  /**
   * The side of a pocket in metres, from 1e-9 to 1e15. Dust shows out to half of it.
   * @default {40}
   */
  readonly pocketSize?: number;
  /**
   * How many specks a pocket holds, up to 1,000,000. About half as many are in range at any time.
   * @default {1000}
   */
  readonly density?: number;
  /**
   * The diameter of the smallest speck, in metres. Most specks are near it.
   * @default {pocketSize / 2000}
   */
  readonly minSize?: number;
  /**
   * The diameter of the largest speck, in metres.
   * @default {pocketSize / 400}
   */
  readonly maxSize?: number;
}

/** Options for {@linkcode generateDust}. */
export interface DustOptions extends DustSpeckOptions {
  /**
   * `"pockets"` never repeats, and returns 8 × `density` specks, 6.5% of them in range. `"wrap"` repeats one pocket
   * through all of space, and returns `density` specks, 52% of them in range. Both look equally dense.
   * @default {"pockets"}
   */
  readonly layout?: "pockets" | "wrap";
  /**
   * The distance in metres at which a speck has faded to nothing: at most half of `pocketSize`.
   * @default {pocketSize / 2}
   */
  readonly fadeRadius?: number;
}

/** The specks of one pocket. */
export interface DustPocket {
  /** x, y and z of each speck, as offsets along the world's axes from the pocket's grid point, in metres. */
  readonly positions: Float32Array<ArrayBuffer>;
  /** The diameter of each speck, in metres. */
  readonly sizes: Float32Array<ArrayBuffer>;
}

/** The specks around a camera. A speck keeps its place in the arrays for as long as it shows. */
export interface Dust {
  /** x, y and z of each speck, as offsets along the world's axes from the camera's position, in metres. */
  readonly positions: Float32Array<ArrayBuffer>;
  /** How much each speck shows, from 0 to 1. It is 0 for those out of range. */
  readonly opacities: Float32Array<ArrayBuffer>;
  /** The diameter of each speck, in metres. */
  readonly sizes: Float32Array<ArrayBuffer>;
}
