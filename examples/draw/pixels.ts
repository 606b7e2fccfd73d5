// Draws raw pixels with blending and scaling, which `putImageData` does not do.

/// <reference lib="dom" />

import type { Rect } from "./camera.ts";

/** RGBA bytes, not premultiplied, top row first. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

/** Pixels as an image for `drawImage` or `createPattern`. Keep it, if the pixels do not change. */
export function toImage({ width, height, data }: Pixels): OffscreenCanvas {
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")!.putImageData(new ImageData(data, width, height), 0, 0);
  return canvas;
}

/** Blends pixels over the canvas, stretched to `rect`. */
export function drawPixels(context: CanvasRenderingContext2D, pixels: Pixels, rect: Rect): void {
  context.drawImage(toImage(pixels), rect.x, rect.y, rect.width, rect.height);
}
