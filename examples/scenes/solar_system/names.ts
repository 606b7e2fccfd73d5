// Writes the bodies' names, each clear of the others.

/// <reference lib="dom" />

import type { Vec3 } from "../../../gravity/mod.ts";
import { type Camera, project } from "../../draw/camera.ts";
import { clamp, vec3 } from "../../draw/math.ts";
import { drawText, labelSize, measureText } from "../../draw/text.ts";

export interface Label {
  readonly name: string;
  readonly color: string;
  readonly position: Vec3;
  readonly radius: number;
}

const LONGEST_NAME = 24;

/** A name goes on the side that faces away from the crowded middle of the chart, and moves down if that is taken. */
export function drawNames(context: CanvasRenderingContext2D, camera: Camera, labels: readonly Label[]): void {
  const middle = project(camera, vec3(0, 0, 0)), size = 0.85 * labelSize(context), line = 1.5 * size;
  const taken: { x: number; y: number; halfWidth: number }[] = [];
  for (const label of labels) {
    const spot = project(camera, label.position), name = [...label.name].slice(0, LONGEST_NAME).join("");
    if (!spot || !middle || name === "") continue;
    const gap = label.radius * spot.scale + 0.6 * size, halfWidth = measureText(name, size) / 2;
    const isCentral = Math.hypot(spot.x - middle.x, spot.y - middle.y) < gap;
    const angle = isCentral ? Math.PI / 2 : Math.atan2(spot.y - middle.y, spot.x - middle.x);
    const x = clamp(spot.x + (gap + halfWidth) * Math.cos(angle), halfWidth + 2, context.canvas.width - halfWidth - 2);
    let y = spot.y + (gap + size / 2) * clamp(2 * Math.sin(angle), -1, 1) + size / 2;
    while (taken.some((other) => Math.abs(other.x - x) < other.halfWidth + halfWidth && Math.abs(other.y - y) < line)) {
      y++;
    }
    taken.push({ x, y, halfWidth });
    drawText(context, name, x, y, { size, color: label.color, align: "center", halo: "rgba(6,8,18,0.7)" });
  }
}
