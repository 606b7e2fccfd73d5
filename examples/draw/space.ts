// Drawing that the gravity scenes share: the night sky, stars, planets and their lines.

/// <reference lib="dom" />

import type { Rgb, Vec3 } from "../../tint/mod.ts";
import { type Camera, project } from "./camera.ts";
import { css, fillBackdrop, fillDisc, hex, mixColors } from "./color.ts";
import { randomAt, vec3 } from "./math.ts";

export const INK = "#dfe6ff", FAINT_INK = "#8793b8";
const WHITE = hex(0xffffff), NIGHT = hex(0x0a0d1c);
const FADE_STEPS = 20;

/** How many pixels stand for one, were the canvas 360 high. */
export function pixelUnit({ canvas }: CanvasRenderingContext2D): number {
  return Math.max(0.6, Math.sqrt(canvas.width * canvas.height) / 480);
}

export function drawNight(context: CanvasRenderingContext2D, starCount = 260): void {
  const { width, height } = context.canvas, unit = pixelUnit(context);
  fillBackdrop(context, "#04050d", "#0b1024");
  for (let i = 0; i < starCount; i++) {
    const brightness = randomAt(3, i) ** 4, size = unit * (0.7 + 0.7 * brightness);
    context.fillStyle = css(mixColors(hex(0xa9c2ff), hex(0xffe2bd), randomAt(4, i)), 0.18 + 0.6 * brightness);
    context.fillRect(width * randomAt(1, i), height * randomAt(2, i), size, size);
  }
}

export function toPoints(values: ArrayLike<number>): Vec3[] {
  return Array.from({ length: values.length / 3 }, (_, i) => vec3(values[3 * i], values[3 * i + 1], values[3 * i + 2]));
}

export function drawLine(
  context: CanvasRenderingContext2D,
  camera: Camera,
  points: readonly Vec3[],
  ink: string,
  width: number,
): void {
  context.beginPath();
  let isJoined = false;
  for (const point of points) {
    const spot = project(camera, point);
    if (spot) context[isJoined ? "lineTo" : "moveTo"](spot.x, spot.y);
    isJoined = spot !== undefined;
  }
  context.strokeStyle = ink;
  context.lineWidth = width * pixelUnit(context);
  context.lineJoin = "round";
  context.stroke();
}

/** A line that thins and fades toward its oldest point. */
export function drawTrail(
  context: CanvasRenderingContext2D,
  camera: Camera,
  points: readonly Vec3[],
  color: Rgb,
  width: number,
): void {
  for (let part = 1; part <= FADE_STEPS; part++) {
    const share = part / FADE_STEPS, at = (step: number): number => Math.round((points.length - 1) * step / FADE_STEPS);
    const ink = css(color, 0.9 * share ** 1.5);
    drawLine(context, camera, points.slice(at(part - 1), at(part) + 1), ink, width * (0.35 + 0.65 * share));
  }
}

/** A body that shines, with a halo. `radius` is in the world's units. */
export function drawStar(
  context: CanvasRenderingContext2D,
  camera: Camera,
  position: Vec3,
  radius: number,
  color: Rgb,
): void {
  const spot = project(camera, position);
  if (!spot) return;
  const { x, y } = spot, reach = 6 * radius * spot.scale, glow = context.createRadialGradient(x, y, 0, x, y, reach);
  glow.addColorStop(0.11, css(mixColors(color, WHITE, 0.9)));
  for (const [stop, alpha] of [[0.17, 0.9], [0.22, 0.42], [0.35, 0.16], [0.6, 0.045], [1, 0]]) {
    glow.addColorStop(stop, css(color, alpha));
  }
  context.globalCompositeOperation = "lighter";
  fillDisc(context, x, y, reach, glow);
  context.globalCompositeOperation = "source-over";
}

/** A ball, lit from the side of `light`. */
export function drawPlanet(
  context: CanvasRenderingContext2D,
  camera: Camera,
  { position, radius, color }: { position: Vec3; radius: number; color: Rgb },
  light: Vec3,
): void {
  const spot = project(camera, position), lamp = project(camera, light) ?? spot;
  if (!spot || !lamp) return;
  const { x, y } = spot, size = Math.max(1.5, radius * spot.scale), angle = Math.atan2(lamp.y - y, lamp.x - x);
  const litX = x + 0.55 * size * Math.cos(angle), litY = y + 0.55 * size * Math.sin(angle);
  const shading = context.createRadialGradient(litX, litY, 0, litX, litY, 1.55 * size);
  shading.addColorStop(0, css(mixColors(color, WHITE, 0.45)));
  shading.addColorStop(0.45, css(color));
  shading.addColorStop(1, css(mixColors(color, NIGHT, 0.82)));
  fillDisc(context, x, y, size, shading);
}
