// Lays out and draws the panels of the clouds scene.

import type { Rect } from "../../draw/camera.ts";
import { drawPixels, type Pixels } from "../../draw/pixels.ts";
import { drawText, labelSize } from "../../draw/text.ts";

export interface Panel extends Rect {
  /** The size of the texture that fills it. */
  readonly resolution: { readonly width: number; readonly height: number };
}

/** Past this many pixels in all, textures are stretched, so that a frame stays quick. */
const MOST_PIXELS = 1280 * 720;
const SPLIT = 0.62;
/** Left, top, right and bottom on a wide canvas: two large panels over four small ones. */
const SHEET = [
  [0, 0, 0.5, SPLIT],
  [0.5, 0, 1, SPLIT],
  ...[0, 0.25, 0.5, 0.75].map((left) => [left, SPLIT, left + 0.25, 1]),
];
const DAY = ["#2f6cc2", "#7fb2e6"], DUSK = ["#27376e", "#e8976a"];

/** One panel that fills the canvas, or the sheet of six. */
export function layOut(count: number, width: number, height: number): Panel[] {
  const detail = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)));
  return (count === 1 ? [[0, 0, 1, 1]] : SHEET).map(([a, b, c, d]) => {
    const [left, top, right, bottom] = width >= height ? [a, b, c, d] : [b, a, d, c];
    const x = Math.round(left * width), y = Math.round(top * height);
    const across = Math.round(right * width) - x, down = Math.round(bottom * height) - y;
    const resolution = { width: Math.ceil(across * detail) || 1, height: Math.ceil(down * detail) || 1 };
    return { x, y, width: across, height: down, resolution };
  });
}

/** Draws clouds over a plain sky, with a label. */
export function drawSky(
  context: CanvasRenderingContext2D,
  panel: Rect,
  clouds: Pixels,
  label: string,
  dusk: boolean,
): void {
  const { x, y, width, height } = panel, size = labelSize(context);
  const sky = context.createLinearGradient(0, y, 0, y + height);
  (dusk ? DUSK : DAY).forEach((color, stop) => sky.addColorStop(stop, color));
  context.fillStyle = sky;
  context.fillRect(x, y, width, height);
  drawPixels(context, clouds, panel);

  context.strokeStyle = "#10141c";
  context.lineWidth = 2;
  context.strokeRect(x, y, width, height);
  drawText(context, label, x + size, y + height - size, { size, halo: "rgba(16,24,44,0.7)" });
}
