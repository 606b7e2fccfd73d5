// Lays grids of noise out as a sheet of labelled swatches, for a canvas of any shape.

import { fillBackdrop } from "../../draw/color.ts";
import { copyPixels, type Pixels } from "../../draw/pixels.ts";
import { drawText, labelSize, measureText } from "../../draw/text.ts";

/** Larger swatches are stretched, which keeps a big canvas quick. */
const MOST_SAMPLES = 90_000;

interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Panel {
  readonly label: string;
  readonly pixels: Pixels;
  /** How many copies lie side by side, each way. */
  readonly repeats: number;
}

/** Picks the full rows and columns that make swatches closest to square. Their sides are even, to halve for tiles. */
function layOut(count: number, canvas: Size): Size & { columns: number; gap: number } {
  const skew = (columns: number) => Math.abs(Math.log(canvas.width / canvas.height * count / columns ** 2));
  const [columns] = Array.from({ length: count }, (_, i) => i + 1)
    .filter((n) => count % n === 0)
    .sort((a, b) => skew(a) - skew(b));
  const gap = Math.round(Math.min(canvas.width, canvas.height) / 70);
  const side = (length: number, swatches: number) => Math.max(4, 2 * Math.floor(((length - gap) / swatches - gap) / 2));
  return { width: side(canvas.width, columns), height: side(canvas.height, count / columns), columns, gap };
}

/** How many samples fill one of `count` swatches. */
export function sampleSize(count: number, canvas: Size): Size {
  const { width, height } = layOut(count, canvas);
  const share = Math.min(1, Math.sqrt(MOST_SAMPLES / (width * height)));
  return { width: 2 * Math.ceil(share * width / 2), height: 2 * Math.ceil(share * height / 2) };
}

/** By label. The pixels are new in each frame, and a new canvas for them would cost more than copying them does. */
const canvases = new Map<string, OffscreenCanvas>();

function drawPanel(context: CanvasRenderingContext2D, panel: Panel, { width, height }: Size, rounding: number): void {
  const { label, pixels, repeats } = panel;
  if (!canvases.has(label)) canvases.set(label, new OffscreenCanvas(1, 1));
  const image = copyPixels(pixels, canvases.get(label)!), across = width / repeats, down = height / repeats;
  context.beginPath();
  context.roundRect(0, 0, width, height, rounding);
  context.clip();
  for (let i = 0; i < repeats * repeats; i++) {
    context.drawImage(image, i % repeats * across, Math.floor(i / repeats) * down, across, down);
  }

  const size = Math.min(labelSize(context), width / 14);
  context.beginPath();
  context.roundRect(0, height - 2.4 * size, measureText(label, size) + 1.8 * size, 2.4 * size, [0, rounding, 0, 0]);
  context.fillStyle = "rgba(10,12,22,0.8)";
  context.fill();
  drawText(context, label, 0.9 * size, height - 0.75 * size, { size });
}

export function drawSheet(context: CanvasRenderingContext2D, panels: readonly Panel[], canvas: Size): void {
  fillBackdrop(context, "#0a0c16");
  if (panels.length === 0) return;
  const { columns, gap, ...swatch } = layOut(panels.length, canvas);
  const stepX = swatch.width + gap, stepY = swatch.height + gap;
  const left = (canvas.width + gap - columns * stepX) >> 1;
  const top = (canvas.height + gap - panels.length / columns * stepY) >> 1;
  panels.forEach((panel, i) => {
    context.save();
    context.translate(left + i % columns * stepX, top + Math.floor(i / columns) * stepY);
    drawPanel(context, panel, swatch, gap);
    context.restore();
  });
}
