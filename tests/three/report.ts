// What the page tells the test about one exhibit on one renderer.

export const WIDTH = 320, HEIGHT = 192;
export const RENDERERS = ["WebGLRenderer", "WebGPURenderer on WebGPU", "WebGPURenderer on WebGL"] as const;

export type RendererName = typeof RENDERERS[number];

export interface Report {
  /** Linear RGBA in base64, top row first: without the object, with it, changed, with cloned materials, and disposed. */
  readonly images: Record<"empty" | "first" | "changed" | "cloned" | "gone", string>;
  /** What was uploaded for the first frame, an idle one, and one with a change. */
  readonly firstBytes: number;
  readonly idleBytes: number;
  readonly changeBytes: number;
  /** `renderer.info` around the rounds of creating and disposing. */
  readonly memoryBefore: Record<string, number>;
  readonly memoryAfter: Record<string, number>;
  readonly geometriesLeft: number;
}
