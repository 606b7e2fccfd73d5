// Clouds as a three.js texture, which the sky of clouds also uses.

import { readObject, readRgb, wrongValue } from "../../_internal/check.ts";
import { readThree, type Texture, type Three } from "../../_internal/three/api.ts";
import type { ThreeLibrary } from "../../_internal/three/types.ts";
import type { Rgb } from "../../_internal/types.ts";
import { readSettings } from "../clouds/_settings.ts";
import { generateCloudsInto } from "../clouds/generate_clouds.ts";
import type { CloudOptions } from "../clouds/types.ts";

/** What can change in a texture of clouds. What is left out stays as it is. */
export type CloudChanges = Omit<CloudOptions, "width" | "height" | "projection">;

/** What repaints a texture of clouds. */
export interface CloudTextureUpdater {
  /** Paints the clouds again and uploads them, unless nothing has changed. */
  update(changes: CloudChanges): void;
}

/** three.js's colours are linear, and those of the clouds sRGB. */
function toSrgb(action: string, three: Three, name: string, color: Rgb | undefined): Rgb | undefined {
  if (color === undefined) return undefined;
  const { r, g, b } = new three.Color().copy(readRgb(action, name, color)).getRGB(
    { r: 0, g: 0, b: 0 },
    three.SRGBColorSpace,
  );
  return { r: Math.min(r, 1), g: Math.min(g, 1), b: Math.min(b, 1) };
}

/** Checked options that share nothing with the caller's, whose vectors and colours may change later. */
function keep(action: string, three: Three, kept: CloudOptions, changes: CloudOptions): CloudOptions {
  const { sun, wind, color, shadeColor } = readObject(action, "options", changes);
  const copies = {
    color: toSrgb(action, three, "color", color),
    shadeColor: toSrgb(action, three, "shadeColor", shadeColor),
    sun: sun && { x: sun.x, y: sun.y, z: sun.z },
    wind: wind && { x: wind.x, y: wind.y },
  };
  const given = Object.entries({ ...changes, ...copies }).filter(([, value]) => value !== undefined);
  return { ...kept, ...Object.fromEntries(given) };
}

/** three.js takes the bottom row first. */
function flipRows(data: Uint8Array, rowBytes: number): void {
  for (let top = 0, bottom = data.length - rowBytes; top < bottom; top += rowBytes, bottom -= rowBytes) {
    const row = data.slice(top, top + rowBytes);
    data.copyWithin(top, bottom, bottom + rowBytes);
    data.set(row, bottom);
  }
}

export function toCloudTexture(action: string, three: Three, options: CloudOptions): Texture & CloudTextureUpdater {
  let current = keep(action, three, {}, options), painted: string | undefined;
  const { width, height, projection } = readSettings(current);
  if (projection === "cube") throw wrongValue(action, "projection", '"flat" or "equirectangular"', projection);
  const data = new Uint8Array(4 * width * height), texture = new three.DataTexture(data, width, height);

  function update(changes: CloudChanges): void {
    const next = { ...keep("update cloud texture", three, current, changes), width, height, projection };
    const settings = JSON.stringify(readSettings(next));
    current = next;
    if (settings === painted) return;
    painted = settings;
    flipRows(generateCloudsInto(data, next), 4 * width);
    texture.needsUpdate = true;
  }
  update({});
  return Object.assign(texture, projection === "flat" ? { wrapT: three.RepeatWrapping } : {}, {
    wrapS: three.RepeatWrapping,
    colorSpace: three.SRGBColorSpace,
    magFilter: three.LinearFilter,
    minFilter: three.LinearMipmapLinearFilter,
    generateMipmaps: true,
    update,
  });
}

/**
 * Returns a `DataTexture` of the clouds of `generateClouds`, for the `map` of a transparent material. A flat one tiles,
 * and an equirectangular one fits a `SphereGeometry`. Here `color` and `shadeColor` are linear, so a three.js `Color`
 * fits.
 *
 * @example A planet's cloud layer
 * ```ts
 * // @ts-types="@types/three"
 * import * as THREE from "three";
 * import { createCloudTexture } from "@playstd/kit/noise/three";
 *
 * const map = createCloudTexture(THREE, { projection: "equirectangular", shadeColor: new THREE.Color(0x05070c) });
 * new THREE.Mesh(new THREE.SphereGeometry(1.01), new THREE.MeshBasicMaterial({ map, transparent: true }));
 * map.update({ time: 5, sun: new THREE.Vector3(1, 0, 1) });
 * ```
 */
export function createCloudTexture<Three extends ThreeLibrary>(
  THREE: Three,
  options: CloudOptions = {},
): InstanceType<Three["DataTexture"]> & CloudTextureUpdater {
  const action = "create cloud texture";
  const texture: object = toCloudTexture(action, readThree(action, THREE), options);
  return texture as InstanceType<Three["DataTexture"]> & CloudTextureUpdater;
}
