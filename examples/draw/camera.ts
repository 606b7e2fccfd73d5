// The orbit camera that scenes share: from the world to canvas pixels, and back.

import type { Vec3 } from "../../tint/mod.ts";
import { addScaled, cross, dot, normalize, subtract, vec3 } from "./math.ts";

/** A view from a point on a sphere around a target. */
export interface Orbit {
  /** The origin when left out. */
  readonly target?: Vec3;
  readonly distance: number;
  /** Radians about y; 0 looks from +z. */
  readonly yaw: number;
  /** Radians above the horizon. */
  readonly pitch: number;
  /** The vertical field of view, in radians. */
  readonly fieldOfView?: number;
  /** The subject's width over its height; 4/3 when left out. A narrower viewport sees more, so that the sides fit. */
  readonly aspect?: number;
}

/** A part of the canvas, in pixels. */
export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Camera {
  readonly position: Vec3;
  readonly right: Vec3;
  readonly up: Vec3;
  readonly forward: Vec3;
  /** Pixels that a metre covers at a distance of one metre. */
  readonly focalLength: number;
  readonly viewport: Rect;
  /** The orbit that made this camera. Pass a changed copy to `orbitCamera` to follow something or split the canvas. */
  readonly orbit: Orbit;
}

export interface Ray {
  readonly origin: Vec3;
  /** Of length 1. */
  readonly direction: Vec3;
}

export function orbitCamera(orbit: Orbit, viewport: Rect): Camera {
  const { target = vec3(0, 0, 0), distance, yaw, pitch, fieldOfView = 0.6, aspect = 4 / 3 } = orbit;
  const forward = vec3(-Math.sin(yaw) * Math.cos(pitch), -Math.sin(pitch), -Math.cos(yaw) * Math.cos(pitch));
  const right = vec3(Math.cos(yaw), 0, -Math.sin(yaw));
  return {
    position: addScaled(target, forward, -distance),
    right,
    up: cross(right, forward),
    forward,
    focalLength: Math.min(viewport.height, viewport.width / aspect) / 2 / Math.tan(fieldOfView / 2),
    viewport,
    orbit,
  };
}

/** Where a point lands on the canvas, and how many pixels a metre covers there; nothing if it is behind the camera. */
export function project(
  camera: Camera,
  point: Vec3,
): { x: number; y: number; depth: number; scale: number } | undefined {
  const { viewport } = camera;
  const offset = subtract(point, camera.position);
  const depth = dot(offset, camera.forward);
  if (!(depth > 0)) return undefined;
  const scale = camera.focalLength / depth;
  return {
    x: viewport.x + viewport.width / 2 + dot(offset, camera.right) * scale,
    y: viewport.y + viewport.height / 2 - dot(offset, camera.up) * scale,
    depth,
    scale,
  };
}

/** The ray from the camera through a canvas pixel. */
export function rayThrough(camera: Camera, x: number, y: number): Ray {
  const { viewport, focalLength } = camera;
  const across = addScaled(camera.forward, camera.right, (x - viewport.x - viewport.width / 2) / focalLength);
  const direction = addScaled(across, camera.up, (viewport.y + viewport.height / 2 - y) / focalLength);
  return { origin: camera.position, direction: normalize(direction) };
}

/** Where a ray meets the level plane at `height`; nothing if it points away. */
export function hitLevel({ origin, direction }: Ray, height = 0): Vec3 | undefined {
  const distance = (height - origin.y) / direction.y;
  return distance > 0 && distance < Infinity ? addScaled(origin, direction, distance) : undefined;
}
