// Gives scenes, outside a browser, the standard canvas classes that they draw with.

import { Canvas, ImageData } from "@napi-rs/canvas";

Object.defineProperties(globalThis, { OffscreenCanvas: { value: Canvas }, ImageData: { value: ImageData } });

export function createContext(width: number, height: number): CanvasRenderingContext2D {
  return new Canvas(width, height).getContext("2d") as unknown as CanvasRenderingContext2D;
}

export function canvasToPng(context: CanvasRenderingContext2D): Promise<Uint8Array> {
  return (context.canvas as unknown as Canvas).encode("png");
}
