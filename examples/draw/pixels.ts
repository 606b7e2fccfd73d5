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

/** Copies pixels onto `canvas`, which takes their size. */
export function copyPixels({ width, height, data }: Pixels, canvas: OffscreenCanvas): OffscreenCanvas {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext("2d")!.putImageData(new ImageData(data, width, height), 0, 0);
  return canvas;
}

/** Blends pixels over the canvas, stretched to `rect`. They are copied once, so for new bytes give a new object. */
export function drawPixels(context: CanvasRenderingContext2D, pixels: Pixels, rect: Rect): void {
  if (!images.has(pixels)) images.set(pixels, copyPixels(pixels, new OffscreenCanvas(pixels.width, pixels.height)));
  context.drawImage(images.get(pixels)!, rect.x, rect.y, rect.width, rect.height);
}
