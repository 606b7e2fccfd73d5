// Draws raw pixels with blending and scaling, which `putImageData` does not do.

/// <reference lib="dom" />

import type { Rect } from "./camera.ts";

/** RGBA bytes, not premultiplied, top row first. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

const images = new WeakMap<Pixels, OffscreenCanvas>();

/**
 * Pixels as an image for `drawImage` or `createPattern`. It is made once, so when the bytes change, give a new object.
 */
export function toImage(pixels: Pixels): OffscreenCanvas {
  if (!images.has(pixels)) {
    const { width, height, data } = pixels, canvas = new OffscreenCanvas(width, height);
    canvas.getContext("2d")!.putImageData(new ImageData(data, width, height), 0, 0);
    images.set(pixels, canvas);
  }
  return images.get(pixels)!;
}

/** Blends pixels over the canvas, stretched to `rect`. */
export function drawPixels(context: CanvasRenderingContext2D, pixels: Pixels, rect: Rect): void {
  context.drawImage(toImage(pixels), rect.x, rect.y, rect.width, rect.height);
}
