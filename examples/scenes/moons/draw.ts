/// <reference lib="dom" />

import type { Body, Trail } from "../../../gravity/mod.ts";
import type { Rgb } from "../../../tint/mod.ts";
import { type Camera, orbitCamera, type Rect } from "../../draw/camera.ts";
import { addScaled, vec3 } from "../../draw/math.ts";
import { drawLine, drawNight, drawPlanet, drawTrail, INK, pixelUnit, toPoints } from "../../draw/space.ts";
import { drawText, labelSize } from "../../draw/text.ts";

export const INNER_ORBIT = 1.9;

export interface World extends Body {
  readonly radius: number;
  readonly color: Rgb;
  readonly trail: Trail;
}

interface Panel {
  readonly mass: number;
  readonly worlds: readonly World[];
}

const UNDISTURBED = Array.from({ length: 97 }, (_, i) => {
  return vec3(INNER_ORBIT * Math.cos(i * Math.PI / 48), 0, INNER_ORBIT * Math.sin(i * Math.PI / 48));
});

function drawPanel(context: CanvasRenderingContext2D, view: Camera, rect: Rect, { mass, worlds }: Panel): void {
  // The orbits are round, so the shorter side of the panel sets their size.
  const side = Math.min(rect.width, 0.92 * rect.height);
  const fitted = orbitCamera(view.orbit, { ...rect, width: 2 * side, height: side });
  const camera = { ...fitted, viewport: rect }, unit = pixelUnit(context), size = labelSize(context);
  context.save();
  context.beginPath();
  context.rect(rect.x, rect.y, rect.width, rect.height);
  context.clip();
  context.setLineDash([2 * unit, 4 * unit]);
  drawLine(context, camera, UNDISTURBED, "rgba(223,230,255,0.45)", 1);
  context.setLineDash([]);
  const light = addScaled(addScaled(vec3(0, 0, 0), camera.right, -50), camera.up, 35);
  for (const { trail, color } of worlds) drawTrail(context, camera, toPoints(trail.points), color, 1.7);
  for (const world of worlds) drawPlanet(context, camera, world, light);
  const caption = mass > 0 ? `Outer moon of mass ${Math.round(mass)}` : "Outer moon without mass";
  drawText(context, caption, rect.x + rect.width / 2, rect.y + rect.height - 1.6 * size, {
    size,
    color: INK,
    align: "center",
  });
  context.restore();
}

/** Side by side, or one above the other on a narrow canvas. */
export function drawPanels(context: CanvasRenderingContext2D, camera: Camera, panels: readonly Panel[]): void {
  const { width, height } = context.canvas;
  drawNight(context);
  panels.forEach((panel, i) => {
    const rect = width > 1.2 * height
      ? { x: i * width / 2, y: 0, width: width / 2, height }
      : { x: 0, y: i * height / 2, width, height: height / 2 };
    drawPanel(context, camera, rect, panel);
  });
}
