// Gives scenes, outside a browser, the standard canvas classes that they draw with.

import { Canvas, GlobalFonts, ImageData } from "@napi-rs/canvas";

Object.defineProperties(globalThis, { OffscreenCanvas: { value: Canvas }, ImageData: { value: ImageData } });

/** The tasks start without the machine's fonts, which are slow to load, and only a user's own text needs them. */
export function loadFonts(): void {
  (GlobalFonts as unknown as { enableSystemFonts(folders: string[]): void }).enableSystemFonts([]);
}

export function createContext(width: number, height: number): CanvasRenderingContext2D {
  return new Canvas(width, height).getContext("2d") as unknown as CanvasRenderingContext2D;
}

export function canvasToPng(context: CanvasRenderingContext2D): Promise<Uint8Array> {
  return (context.canvas as unknown as Canvas).encode("png");
}
