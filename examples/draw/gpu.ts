// Whether `drawModels` and `drawStarlight` use the GPU. They draw in software until `startGpu` is called, and again if
// the GPU is lost.

/// <reference lib="dom" />

import { createModelRenderer, type ModelRenderer } from "./gpu/models.ts";
import { createStarlightRenderer, type StarlightRenderer } from "./gpu/starlight.ts";

export interface Gpu {
  readonly gl: WebGL2RenderingContext;
  readonly drawModels: ModelRenderer;
  /** Absent where the GPU cannot add up light in floating point. */
  readonly drawStarlight: StarlightRenderer | undefined;
}

let gpu: Gpu | undefined;

/** Draws with WebGL2 from now on, if the browser has it. */
export function startGpu(): void {
  const gl = new OffscreenCanvas(1, 1).getContext("webgl2", { antialias: true });
  if (!gl) return;
  try {
    gpu = { gl, drawModels: createModelRenderer(gl), drawStarlight: createStarlightRenderer(gl) };
  } catch (error) {
    console.warn("Drawing in software.", error);
  }
}

export function getGpu(): Gpu | undefined {
  return gpu?.gl.isContextLost() ? undefined : gpu;
}

/**
 * Waits until the GPU has done all that it was given. Drawing only queues work, so without this a slow GPU falls ever
 * further behind, and holds up the whole browser.
 */
export async function waitForGpu(): Promise<void> {
  const gl = getGpu()?.gl, fence = gl?.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  if (!gl || !fence) return;
  gl.flush();
  while (gl.clientWaitSync(fence, 0, 0) === gl.TIMEOUT_EXPIRED) await new Promise((resolve) => setTimeout(resolve));
  gl.deleteSync(fence);
}
