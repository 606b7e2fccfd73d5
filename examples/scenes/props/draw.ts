// Draws the yard in daylight, on a slab with a yellow kerb.

import type { Camera } from "../../draw/camera.ts";
import { fillBackdrop, hex } from "../../draw/color.ts";
import { vec3 } from "../../draw/math.ts";
import { drawModels, type Lighting, type Model } from "../../draw/render.ts";
import { box } from "../../draw/shapes.ts";
import { drawText, labelSize } from "../../draw/text.ts";
import { HALF_DEPTH, HALF_WIDTH } from "./yard.ts";

const DAYLIGHT: Lighting = {
  sun: vec3(-0.45, 0.6, 0.66),
  sunColor: hex(0xfff2dc),
  skyColor: hex(0xb4c0d4),
  groundColor: hex(0xa0907c),
  occlusion: 0.5,
};
const SLAB: Model[] = [[0.3, 0.3, -0.02, 0x8a8f98], [0.7, 0.3, -0.12, 0xffc531], [0.5, 0.6, -0.4, 0x343c4c]]
  .map(([margin, height, top, color]) => ({
    mesh: box(2 * HALF_WIDTH + margin, height, 2 * HALF_DEPTH + margin, 0.08),
    pose: { position: vec3(0, top - height / 2, 0) },
    color: hex(color),
    gloss: 0.1,
    castsShadow: false,
  }));

export function drawYard(context: CanvasRenderingContext2D, camera: Camera, models: Model[], caption: string): void {
  fillBackdrop(context, "#2f6fb4", "#8cc4e8");
  drawModels(context, camera, [...SLAB, ...models], DAYLIGHT);
  const size = labelSize(context);
  drawText(context, caption, 1.5 * size, 2.5 * size, { size, halo: "#2f6fb4" });
}
