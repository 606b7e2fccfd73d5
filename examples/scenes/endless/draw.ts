// The land as a camera behind the flight sees it.

import { getTerrainHeight } from "../../../noise/mod.ts";
import { type Camera, orbitCamera } from "../../draw/camera.ts";
import { hex } from "../../draw/color.ts";
import { dot, subtract, vec3 } from "../../draw/math.ts";
import { drawModels } from "../../draw/render.ts";
import type { Patch } from "./patch.ts";
import type { Flight } from "./route.ts";

interface Look {
  readonly distance: number;
  /** Degrees over the horizon, and radians about y. */
  readonly sun: number;
  readonly sunBearing: number;
  readonly tiles: boolean;
}

/** Metres: how high over the river the camera aims, and how far it keeps above the ground. */
const AIM_HEIGHT = 130, CLEARANCE = 160;
const TINTS = [hex(0xffffff), hex(0xffc8b4), hex(0xc8d8ff), hex(0xfff0a8)];

const sideOf = ({ width, cellSize }: Patch["ground"]): number => (width - 1) * cellSize;

/** The camera of the scene's orbit, turned with the flight, and lifted over any ground in its way. */
function chase({ orbit, viewport }: Camera, { position, yaw }: Flight, patches: readonly Patch[]): Camera {
  const view = { ...orbit, yaw: orbit.yaw + yaw, target: { ...position, y: position.y + AIM_HEIGHT } };
  const { x, y, z } = orbitCamera(view, viewport).position;
  const under = patches.map(({ ground }) => ground).find((tile) =>
    2 * Math.max(Math.abs(x - tile.center.x), Math.abs(z - tile.center.z)) <= sideOf(tile)
  );
  const lift = Math.max(0, (under ? getTerrainHeight(under, x, z) : 0) + CLEARANCE - y);
  return orbitCamera({ ...view, target: { ...view.target, y: view.target.y + lift } }, viewport);
}

/** Whether any of a tile may lie between the left and the right edge of the picture. */
function isInView({ position, forward, right, viewport, focalLength }: Camera, tile: Patch["ground"]): boolean {
  const offset = subtract({ ...tile.center, y: tile.heights[tile.heights.length >> 1] }, position);
  const spread = viewport.width / 2 / focalLength;
  return Math.abs(dot(offset, right)) - spread * dot(offset, forward) < sideOf(tile) * Math.hypot(1, spread);
}

function drawSky(context: CanvasRenderingContext2D, { orbit, viewport, focalLength }: Camera): void {
  const horizon = viewport.height / 2 - focalLength * Math.tan(orbit.pitch);
  const sky = context.createLinearGradient(0, horizon - 0.3 * focalLength, 0, horizon);
  sky.addColorStop(0, "#5f93d2");
  sky.addColorStop(0.7, "#b9cfe6");
  sky.addColorStop(1, "#d5dde6");
  context.fillStyle = sky;
  context.fillRect(0, 0, viewport.width, viewport.height);
}

export function drawLand(
  context: CanvasRenderingContext2D,
  orbiting: Camera,
  flight: Flight,
  patches: readonly Patch[],
  look: Look,
): void {
  const camera = chase(orbiting, flight, patches), elevation = look.sun * Math.PI / 180;
  const models = patches.filter(({ ground }) => isInView(camera, ground)).flatMap(({ place, ground, models }) => {
    const color = look.tiles ? TINTS[(place.column & 1) + 2 * (place.row & 1)] : undefined;
    return models.map((model) => ({ ...model, pose: { position: ground.center }, color, isStatic: true }));
  });
  drawSky(context, camera);
  drawModels(context, camera, models, {
    sun: vec3(Math.sin(look.sunBearing), Math.tan(elevation), Math.cos(look.sunBearing)),
    sunColor: { r: 1.2, g: 1.12, b: 0.98 },
    skyColor: hex(0x93a6c6),
    fade: [look.distance / 8, look.distance],
  });
}
