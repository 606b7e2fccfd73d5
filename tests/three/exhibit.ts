// What a file in `exhibits/` declares: small scenes made with a three.js adapter, which `three.browser.ts` draws with
// every renderer and holds to the same rules.

// @ts-types="@types/three"
import type * as THREE from "three";

export type Three = typeof THREE;

export interface Shown {
  /** What the adapter made. The test adds it to a scene with a sun, which casts shadows on a floor at y = 0. */
  readonly object: THREE.Object3D & { dispose(): void };
  /** What a frame does when nothing has changed. */
  idle(): void;
  /** Makes a change that shows, and updates the object. */
  change(): void | Promise<void>;
}

export interface Exhibit {
  /** The camera looks from (0, 5, 9) at the origin, and sees about 5 m to each side there. */
  show(three: Three, camera: THREE.PerspectiveCamera): Shown | Promise<Shown>;
  /** The most that `change` may upload, as a share of what the first frame did. */
  readonly uploadShare: number;
  /** For a sky or the like. */
  readonly hasNoFloor?: boolean;
}

export type Exhibits = Record<string, Exhibit>;
