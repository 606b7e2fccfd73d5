// A small mesh renderer for Canvas 2D: depth-buffered, smooth-shaded and anti-aliased, with shadows.

import type { Rgb } from "../../tint/mod.ts";
import type { Camera } from "./camera.ts";
import { hex, toLinear } from "./color.ts";
import { normalize, vec3 } from "./math.ts";
import { drawPixels, type Pixels } from "./pixels.ts";
import { gatherGeometry, type Geometry, toView } from "./render/geometry.ts";
import type { Lighting, Model } from "./render/model.ts";
import { measureOpenness } from "./render/occlusion.ts";
import { rasterize, ROTATED_GRID } from "./render/raster.ts";
import { resolve } from "./render/resolve.ts";
import { scratch } from "./render/scratch.ts";
import { createShader, type Light } from "./render/shade.ts";
import { buildShadowMap } from "./render/shadow.ts";

export type { Lighting, Model };

const lendNearness = scratch(Float32Array), lendOwners = scratch(Int32Array), lendBytes = scratch(Uint8ClampedArray);

function toLight({ r, g, b }: Rgb): Rgb {
  return { r: toLinear(r), g: toLinear(g), b: toLinear(b) };
}

function setUpLight(geometry: Geometry, camera: Camera, lighting: Lighting): Light {
  const { sunColor = hex(0xfff4e2), skyColor = hex(0xa4b0c4), groundColor = hex(0x80746a), shadows = true } = lighting;
  const sun = toView(camera, normalize(lighting.sun ?? vec3(-0.55, 0.75, 0.45)));
  const worldUp = toView(camera, vec3(0, 1, 0));
  const mapSize = Math.min(2048, 64 + Math.ceil(Math.sqrt(camera.viewport.width * camera.viewport.height)));
  const [fadeNear, fadeFar] = lighting.fade ?? [Infinity, Infinity];
  return {
    sun,
    worldUp,
    sunColor: toLight(sunColor),
    skyColor: toLight(skyColor),
    groundColor: toLight(groundColor),
    shadowMap: shadows ? buildShadowMap(geometry, sun, worldUp, mapSize) : undefined,
    fadeNear,
    fadeFar,
  };
}

/** Renders models to pixels the size of the camera's viewport, clear where there is none. The next call reuses them. */
export function renderModels(camera: Camera, models: readonly Model[], lighting: Lighting = {}): Pixels {
  const width = Math.max(1, Math.round(camera.viewport.width)),
    height = Math.max(1, Math.round(camera.viewport.height));
  const samples = 4 * width * height, { focalLength } = camera;
  const geometry = gatherGeometry(models, camera);
  const shader = createShader(geometry, setUpLight(geometry, camera, lighting));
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
  lighting?: Lighting,
): void {
  drawPixels(context, renderModels(camera, models, lighting), camera.viewport);
}
