// One picture for a GPU to draw with our shaders, and the GPU-neutral way in which it is described.

import type { LookShaderOptions, Rgb, Vec3 } from "../../../tint/mod.ts";

export interface Job {
  readonly width: number;
  readonly height: number;
  /** Clip-space x, y, z and w of each triangle's corners. y runs down the rows that come back. */
  readonly corners: number[];
  /** Four for each corner. */
  readonly bytes: number[];
  readonly options: LookShaderOptions;
  readonly lighting: { baseColor: Rgb; normal: Vec3; toLight: Vec3; toEye: Vec3 };
}

/** Draws `shadeLook` into red, green and blue, and the surface's shininess into alpha, all as floats. */
export type Draw = (job: Job) => Promise<ArrayLike<number>>;

/** The lighting as the last arguments of a shader's `shadeLook`. */
export function lightingArguments(type: string, { lighting: { baseColor, normal, toLight, toEye } }: Job): string {
  return [baseColor, normal, toLight, toEye].map((vector) => `${type}(${Object.values(vector)})`).join(", ");
}
