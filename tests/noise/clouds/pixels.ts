// Measurements of textures, for the tests of clouds.

import type { CloudTexture, CloudType } from "../../../noise/clouds/mod.ts";

export const LIT_TYPES = ["cumulus", "stratus", "cirrus", "altocumulus", "storm"] as const;
export const TYPES: readonly CloudType[] = [...LIT_TYPES, "classic"];

/** One number for each pixel. */
export interface Plane {
  readonly width: number;
  readonly height: number;
  readonly values: Float64Array;
}

export function mean(values: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return sum / values.length;
}

export function tabulate(width: number, height: number, valueAt: (x: number, y: number) => number): Plane {
  const values = new Float64Array(width * height);
  for (let i = 0; i < values.length; i++) values[i] = valueAt(i % width, Math.floor(i / width));
  return { width, height, values };
}

/** Reads a plane that wraps at its edges. */
export function at({ width, height, values }: Plane, x: number, y: number): number {
  return values[(y % height + height) % height * width + (x % width + width) % width];
}

export function channel({ width, height, data }: CloudTexture, index: number): Plane {
  return tabulate(width, height, (x, y) => data[4 * (y * width + x) + index]);
}

/** How bright the clouds are over a black sky, from 0 to 255. */
export function brightness({ width, height, data }: CloudTexture): Plane {
  return tabulate(width, height, (x, y) => data[4 * (y * width + x) + 1] * data[4 * (y * width + x) + 3] / 255);
}

export function coverOf(texture: CloudTexture): number {
  return mean(channel(texture, 3).values.map(Math.sign));
}

/** Moves a plane right and down. */
export function roll(plane: Plane, right: number, down: number): Plane {
  return tabulate(plane.width, plane.height, (x, y) => at(plane, x - right, y - down));
}

export function shrink(plane: Plane, factor: number): Plane {
  return tabulate(plane.width / factor, plane.height / factor, (x, y) => {
    let sum = 0;
    for (let i = 0; i < factor * factor; i++) sum += at(plane, x * factor + i % factor, y * factor + (i / factor | 0));
    return sum / (factor * factor);
  });
}

export function differences(a: Plane, b: Plane): Float64Array {
  return a.values.map((value, i) => Math.abs(value - b.values[i]));
}

export function largest(values: Float64Array): number {
  return values.reduce((most, value) => Math.max(most, value));
}

export function correlation(a: Plane, b: Plane): number {
  const meanA = mean(a.values), meanB = mean(b.values);
  const x = a.values.map((value) => value - meanA), y = b.values.map((value) => value - meanB);
  return mean(x.map((value, i) => value * y[i])) / Math.sqrt(mean(x.map((v) => v * v)) * mean(y.map((v) => v * v)));
}

/** The mean change between pixels that lie (dx, dy) apart. */
export function roughness(plane: Plane, dx: number, dy: number): number {
  return mean(differences(plane, roll(plane, dx, dy)));
}
