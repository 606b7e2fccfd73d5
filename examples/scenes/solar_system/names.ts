// Writes the bodies' names, each clear of the other names and of the bodies.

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

const LONGEST_NAME = 24, HALO = "rgba(6,8,18,0.7)";

/** The middle and the half sides of what a body or a name covers. */
interface Box {
  readonly x: number;
  readonly y: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

/** The turns to try, in eighths of a circle, from the side of a body that faces away from the middle of the chart. */
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4];

function overlap(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) < a.halfWidth + b.halfWidth && Math.abs(a.y - b.y) < a.halfHeight + b.halfHeight;
}

/** A name goes on the first side of its body that is clear of bodies and names. With none, it is left out. */
export function drawNames(context: CanvasRenderingContext2D, camera: Camera, labels: readonly Label[]): void {
  const middle = project(camera, vec3(0, 0, 0)), size = 0.85 * labelSize(context), halfHeight = 0.7 * size;
  if (!middle) return;
  const bodies = labels.flatMap(({ name, color, position, radius }) => {
    const spot = project(camera, position), half = radius * (spot?.scale ?? 0);
    return spot ? { name, color, x: spot.x, y: spot.y, halfWidth: half, halfHeight: half } : [];
  });
  const taken: Box[] = [...bodies];
  for (const body of bodies) {
    const name = [...body.name].slice(0, LONGEST_NAME).join("");
    if (name === "") continue;
    const gap = body.halfWidth + 0.4 * size, halfWidth = measureText(name, size) / 2;
    const isCentral = Math.hypot(body.x - middle.x, body.y - middle.y) < gap;
    const outward = isCentral ? Math.PI / 2 : Math.atan2(body.y - middle.y, body.x - middle.x);
    const box = TURNS.map((turn): Box => {
      const angle = outward + turn * Math.PI / 4, x = body.x + (gap + halfWidth) * Math.cos(angle);
      const y = body.y + (gap + halfHeight) * clamp(2 * Math.sin(angle), -1, 1);
      return { x: clamp(x, halfWidth + 2, context.canvas.width - halfWidth - 2), y, halfWidth, halfHeight };
    }).find((box) => taken.every((other) => other === body || !overlap(box, other)));
    if (!box) continue;
    taken.push(box);
    drawText(context, name, box.x, box.y + size / 2, { size, color: body.color, align: "center", halo: HALO });
  }
}
