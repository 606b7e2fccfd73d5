// Draws the yard, and the fire and smoke of each blast over it.

import type { BlastExplodeEvent } from "../../../tint/mod.ts";
import { type Camera, project } from "../../draw/camera.ts";
import { css, fillBackdrop, hex, mixColors } from "../../draw/color.ts";
import { addScaled, normalize, randomAt, vec3 } from "../../draw/math.ts";
import { drawModels, type Model } from "../../draw/render.ts";
import { drawText, labelSize } from "../../draw/text.ts";
import type { Rgb, Vec3 } from "../../../tint/mod.ts";

/** How long a blast stays in sight. */
export const SMOKE_SECONDS = 1.8;
const FIRE_SECONDS = 0.55, SPARK_SECONDS = 0.8;
const DUSK = {
  sun: vec3(-0.6, 0.62, 0.5),
  sunColor: hex(0xffe6c4),
  skyColor: hex(0x8c9cbc),
  groundColor: hex(0x6a5e58),
};

function drawPuff(
  context: CanvasRenderingContext2D,
  camera: Camera,
  center: Vec3,
  radius: number,
  color: Rgb,
  opacity: number,
): void {
  const seen = project(camera, center);
  if (!seen) return;
  const { x, y } = seen, size = radius * seen.scale, gradient = context.createRadialGradient(x, y, 0, x, y, size);
  for (const [stop, share] of [[0, 1], [0.45, 0.7], [1, 0]]) gradient.addColorStop(stop, css(color, share * opacity));
  context.fillStyle = gradient;
  context.fillRect(x - size, y - size, 2 * size, 2 * size);
}

/** Directions into the upper half of the sky, of uneven lengths, that are always the same for one blast. */
function scatter({ time }: BlastExplodeEvent, count: number): Vec3[] {
  return Array.from({ length: count }, (_, i) => {
    const [x, y, z, reach] = [0, 1, 2, 3].map((part) => randomAt(Math.round(1000 * time), 4 * i + part));
    return addScaled(vec3(0, 0, 0), normalize(vec3(x - 0.5, 0.8 * y, z - 0.5)), 0.35 + 0.65 * reach);
  });
}

function drawSmoke(context: CanvasRenderingContext2D, camera: Camera, explosion: BlastExplodeEvent, age: number): void {
  const life = age / SMOKE_SECONDS, middle = addScaled(explosion.blast.center, vec3(-0.5, 2.2, -0.4), age);
  for (const way of scatter(explosion, 4)) {
    const opacity = 0.5 * Math.min(1, 6 * life) * (1 - life) ** 2;
    drawPuff(context, camera, addScaled(middle, way, 1 + life), 0.9 + life, hex(0x241f1e), opacity);
  }
}

function drawFire(context: CanvasRenderingContext2D, camera: Camera, explosion: BlastExplodeEvent, age: number): void {
  const { center, radius } = explosion.blast, life = age / FIRE_SECONDS, spread = 1 - Math.exp(-6 * life - 0.3);
  const color = mixColors(hex(0xffa83c), hex(0xd02c06), life), middle = addScaled(center, vec3(0, 2, 0), age);
  drawPuff(context, camera, middle, 1.1 * radius, hex(0xff6a1a), 0.22 * (1 - life) ** 2);
  for (const way of scatter(explosion, 9)) {
    drawPuff(
      context,
      camera,
      addScaled(middle, way, 0.45 * radius * spread),
      0.26 * radius * spread,
      color,
      0.75 * (1 - life) ** 1.5,
    );
  }
}

function drawSparks(
  context: CanvasRenderingContext2D,
  camera: Camera,
  explosion: BlastExplodeEvent,
  age: number,
): void {
  context.strokeStyle = css(hex(0xffc060), 1 - age / SPARK_SECONDS);
  context.lineWidth = labelSize(context) / 9;
  context.beginPath();
  for (const way of scatter(explosion, 26)) {
    const [from, to] = [age, age + 0.035].map((time) =>
      project(camera, addScaled(addScaled(explosion.blast.center, way, 13 * time), vec3(0, -6, 0), time * time))
    );
    if (!from || !to) continue;
    context.moveTo(from.x, from.y);
    context.lineTo(to.x, to.y);
  }
  context.stroke();
}

export function drawYard(context: CanvasRenderingContext2D, camera: Camera, model: Model, caption: string): void {
  fillBackdrop(context, "#1b2233", "#0d0f16");
  drawModels(context, camera, [model], DUSK);
  const size = labelSize(context);
  drawText(context, caption, 1.5 * size, context.canvas.height - 1.5 * size, {
    size,
    color: "#c8cfdd",
    halo: "#0d0f16",
  });
}

export function drawExplosions(
  context: CanvasRenderingContext2D,
  camera: Camera,
  explosions: readonly BlastExplodeEvent[],
  time: number,
): void {
  const aged = explosions.map((explosion) => [explosion, Math.max(0, time - explosion.time)] as const);
  for (const [explosion, age] of aged) drawSmoke(context, camera, explosion, age);
  context.save();
  context.globalCompositeOperation = "lighter";
  for (const [explosion, age] of aged) {
    if (age < FIRE_SECONDS) drawFire(context, camera, explosion, age);
    if (age < SPARK_SECONDS) drawSparks(context, camera, explosion, age);
  }
  context.restore();
}
