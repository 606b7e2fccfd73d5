// A small mesh renderer for Canvas 2D: depth-buffered, smooth-shaded and anti-aliased, with shadows. It draws in
// software, or on the GPU once `startGpu` has found one.

import type { Camera } from "./camera.ts";
import { getGpu } from "./gpu.ts";
import { drawPixels, type Pixels } from "./pixels.ts";
import { gatherGeometry } from "./render/geometry.ts";
import { setUpLight } from "./render/light.ts";
import type { Lighting, Model } from "./render/model.ts";
import { measureOpenness } from "./render/occlusion.ts";
import { rasterize, ROTATED_GRID } from "./render/raster.ts";
import { resolve } from "./render/resolve.ts";
import { scratch } from "./render/scratch.ts";
import { createShader } from "./render/shade.ts";
import { buildShadowMap, shadowMapSize } from "./render/shadow.ts";

export type { Lighting, Model };

const lendNearness = scratch(Float32Array), lendOwners = scratch(Int32Array), lendBytes = scratch(Uint8ClampedArray);

/** Renders models to pixels the size of the camera's viewport, clear where there is none. The next call reuses them. */
export function renderModels(camera: Camera, models: readonly Model[], lighting: Lighting = {}): Pixels {
  const width = Math.max(1, Math.round(camera.viewport.width));
  const height = Math.max(1, Math.round(camera.viewport.height));
  const samples = 4 * width * height, { focalLength } = camera;
  const geometry = gatherGeometry(models, camera);
  const light = setUpLight(camera, lighting), mapSize = shadowMapSize(camera.viewport);
  const shadowMap = lighting.shadows === false
    ? undefined
    : buildShadowMap(geometry, light.sun, light.worldUp, mapSize);
  const shader = createShader(geometry, light, shadowMap);
  const lens = { focalLength, near: camera.orbit.distance / 1000 };
  const nearness = lendNearness(samples).fill(0), owners = lendOwners(samples).fill(-1);
  const target = { width, rows: 4 * height, shifts: ROTATED_GRID, nearness, owners };
  const data = lendBytes(samples).fill(0);

  const isClear = models.map((model) => model.opacity !== undefined);
  rasterize(geometry, isClear.map((clear) => !clear), target, lens);
  const openness = lighting.occlusion ? measureOpenness(target, focalLength, lighting.occlusion) : undefined;
  resolve(data, target, focalLength, shader, openness);
  if (isClear.includes(true)) {
    owners.fill(-1);
    rasterize(geometry, isClear, target, lens);
    resolve(data, target, focalLength, shader);
  }
  return { width, height, data };
}

/** Draws models into the camera's viewport, over what is on the canvas. */
export function drawModels(
  context: CanvasRenderingContext2D,
  camera: Camera,
  models: readonly Model[],
  lighting: Lighting = {},
): void {
  const gpu = getGpu();
  if (gpu) gpu.drawModels(context, camera, models, lighting);
  else drawPixels(context, renderModels(camera, models, lighting), camera.viewport);
}
