// Draws a great many points of light as a long exposure would: their light adds up, glows, and saturates gently.

/// <reference lib="dom" />

import type { Camera } from "./camera.ts";
import { getGpu } from "./gpu.ts";
import { drawPixels } from "./pixels.ts";
import { scratch } from "./render/scratch.ts";
import { exposeLayer } from "./starlight/expose.ts";
import { fitLayers } from "./starlight/layers.ts";

/** Each array has three numbers for each point. */
export interface Starlight {
  readonly positions: Float32Array | Float64Array;
  /** Red, green and blue. About 1 suits 20,000 points; give more points less each. */
  readonly colors: Float32Array;
  /** With these, the points are drawn where they would be after coasting for the time `lead`. */
  readonly velocities?: Float32Array | Float64Array;
  readonly lead?: number;
  /** How strong the glow is; 1 when left out. Less shows finer detail. */
  readonly glow?: number;
}

const lendSpots = scratch(Float32Array);
/** Where points behind the camera are put. */
const OUT_OF_SIGHT = -1e6;

/** Each point's x and y within the viewport. */
function projectStars(camera: Camera, { positions, velocities, lead = 0 }: Starlight): Float32Array {
  const { position, right, up, forward, focalLength, viewport } = camera, spots = lendSpots(positions.length / 1.5);
  // In the loop, plain constants are much quicker to read than the fields of vectors.
  const { x: eyeX, y: eyeY, z: eyeZ } = position, { x: rightX, y: rightY, z: rightZ } = right;
  const { x: upX, y: upY, z: upZ } = up, { x: aheadX, y: aheadY, z: aheadZ } = forward;
  const middleX = viewport.width / 2, middleY = viewport.height / 2;
  for (let i = 0, k = 0; i < positions.length; i += 3, k += 2) {
    let x = positions[i] - eyeX, y = positions[i + 1] - eyeY, z = positions[i + 2] - eyeZ;
    if (velocities) x += velocities[i] * lead, y += velocities[i + 1] * lead, z += velocities[i + 2] * lead;
    const depth = x * aheadX + y * aheadY + z * aheadZ, scale = focalLength / depth;
    spots[k] = depth > 0 ? middleX + (x * rightX + y * rightY + z * rightZ) * scale : OUT_OF_SIGHT;
    spots[k + 1] = middleY - (x * upX + y * upY + z * upZ) * scale;
  }
  return spots;
}

/** Adds the points' light to what is in the camera's viewport. */
export function drawStarlight(context: CanvasRenderingContext2D, camera: Camera, stars: Starlight): void {
  const { viewport } = camera, spots = projectStars(camera, stars), { glow = 1 } = stars;
  const layers = fitLayers(viewport.width, viewport.height)
    .map((layer) => layer.blurs > 0 ? { ...layer, gain: glow * layer.gain } : layer);
  const drawOnGpu = getGpu()?.drawStarlight;
  context.save();
  context.globalCompositeOperation = "lighter";
  if (drawOnGpu) drawOnGpu(context, viewport, spots, stars.colors, layers);
  else {
    for (const layer of layers) {
      const rect = { ...viewport, width: layer.width * layer.cell, height: layer.height * layer.cell };
      drawPixels(context, exposeLayer(spots, stars.colors, layer), rect);
    }
  }
  context.restore();
}
