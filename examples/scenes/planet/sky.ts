// The planet's clouds: two spherical layers, which the wind turns at different rates.

import { type CloudOptions, type CloudTexture, generateClouds, sampleNoisePoints } from "../../../noise/mod.ts";
import type { Vec3 } from "../../../tint/mod.ts";
import { addScaled, cross, normalize, subtract, vec3 } from "../../draw/math.ts";

export interface Weather {
  readonly seed: number;
  readonly cover: number;
  readonly time: number;
  readonly sun: Vec3;
}

export interface Sky {
  readonly puffs: CloudTexture;
  readonly storms: CloudTexture;
}

/** The clouds over one place. */
export interface Overcast {
  readonly opacity: number;
  /** From 0 to 1, as the sun and the clouds' own shadows leave it. */
  readonly brightness: number;
}

/** Turns a second. */
const WIND = 0.001;
const SWIRL = 0.045, SWIRL_STEPS = 3;
/** The low clouds follow this much of the swirl. */
const LOW_SWIRL = 0.2;

/** Every band of a picture needs the same sky, so the last one is kept. */
let last: { readonly weather: string; readonly sky: Sky } | undefined;

/** A sky at least `width` pixels around. Every width shows the same clouds, so a draft matches the picture after it. */
export function skyFor({ seed, cover, time, sun }: Weather, width: number): Sky {
  const weather = JSON.stringify([seed, cover, time, sun]);
  if (last?.weather === weather && last.sky.puffs.width >= width) return last.sky;
  const light = { sun, color: { r: 1, g: 1, b: 1 }, shadeColor: { r: 0, g: 0, b: 0 } };
  const shared: CloudOptions = { projection: "equirectangular", width, seed, time, evolution: 0.2, ...light };
  const sky = {
    puffs: generateClouds({ ...shared, type: "altocumulus", scale: 18, cover: 0.7 * cover, wind: { x: WIND, y: 0 } }),
    storms: generateClouds({
      ...shared,
      type: "cirrus",
      scale: 9,
      cover: Math.min(1, 1.7 * cover),
      wind: { x: 1.5 * WIND, y: 0 },
    }),
  };
  last = { weather, sky };
  return sky;
}

/** Carries points along the contours of smooth noise, and tells how far each went. It winds the clouds into storms. */
export function swirl(start: Float32Array, seed: number): (index: number) => Vec3 {
  const points = start.slice();
  const pointAt = (list: Float32Array, i: number) => vec3(list[3 * i], list[3 * i + 1], list[3 * i + 2]);
  for (let step = 0; step < SWIRL_STEPS; step++) {
    const flow = sampleNoisePoints(points, { seed: seed - 1, frequency: 1.15, gradient: true });
    for (let i = 0; i < points.length / 3; i++) {
      const gradient = vec3(flow[4 * i + 1], flow[4 * i + 2], flow[4 * i + 3]), point = pointAt(points, i);
      const { x, y, z } = normalize(addScaled(point, cross(point, gradient), SWIRL * flow[4 * i] * flow[4 * i]));
      points[3 * i] = x, points[3 * i + 1] = y, points[3 * i + 2] = z;
    }
  }
  return (i) => subtract(pointAt(points, i), pointAt(start, i));
}

/** Reads an equirectangular texture in a direction of any length, blending between its pixels. */
function read({ width, height, data }: CloudTexture, { x, y, z }: Vec3): Overcast {
  const column = (Math.atan2(-z, x) / (2 * Math.PI) + 1.5) * width - 0.5;
  const row = Math.min(Math.max(Math.atan2(Math.sqrt(x * x + z * z), y) / Math.PI * height - 0.5, 0), height - 1.001);
  const left = Math.floor(column), top = Math.floor(row), across = column - left, down = row - top;
  let opacity = 0, brightness = 0;
  for (let corner = 0; corner < 4; corner++) {
    const at = 4 * ((top + (corner >> 1)) * width + (left + (corner & 1)) % width);
    const share = (corner & 1 ? across : 1 - across) * (corner >> 1 ? down : 1 - down) / 255;
    opacity += share * data[at + 3];
    brightness += share * data[at + 1];
  }
  return { opacity, brightness };
}

/** Both layers in a direction from the planet's centre, where `swirl` gave `drift`. */
export function overcastAt({ puffs, storms }: Sky, direction: Vec3, drift: Vec3): Overcast {
  const low = read(puffs, addScaled(direction, drift, LOW_SWIRL)), high = read(storms, addScaled(direction, drift, 1));
  const showing = low.opacity * (1 - high.opacity), opacity = high.opacity + showing;
  return { opacity, brightness: (high.opacity * high.brightness + showing * low.brightness) / (opacity || 1) };
}
