// Colours for scenes, and plain fills with them. All are sRGB, as on a web page.

import type { Rgb } from "../../tint/mod.ts";

/** `0xff8800` as `{ r, g, b }`. */
export function hex(color: number): Rgb {
  return { r: (color >> 16) / 255, g: (color >> 8 & 255) / 255, b: (color & 255) / 255 };
}

/** A colour for `fillStyle`. */
export function css({ r, g, b }: Rgb, alpha = 1): string {
  return `rgba(${Math.round(r * 255)},${Math.round(g * 255)},${Math.round(b * 255)},${+alpha.toFixed(3)})`;
}

/** `from` at 0, `to` at 1. */
export function mixColors(from: Rgb, to: Rgb, share: number): Rgb {
  return {
    r: from.r + (to.r - from.r) * share,
    g: from.g + (to.g - from.g) * share,
    b: from.b + (to.b - from.b) * share,
  };
}

/** An sRGB channel as an amount of light. Values above 1 carry on upward, for things that glow. */
export function toLinear(channel: number): number {
  // A cubic fit of the sRGB curve, within 0.002 of it.
  return channel * (channel * (channel * 0.3053 + 0.6822) + 0.0125);
}

/** Fills the whole canvas with a gradient from top to bottom. */
export function fillBackdrop(context: CanvasRenderingContext2D, top: string, bottom: string = top): void {
  const { width, height } = context.canvas;
  const gradient = context.createLinearGradient(0, 0, 0, height);
  gradient.addColorStop(0, top);
  gradient.addColorStop(1, bottom);
  context.fillStyle = gradient;
  context.fillRect(0, 0, width, height);
}

export function fillDisc(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
  paint: string | CanvasGradient,
): void {
  context.fillStyle = paint;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}
