// Hands a field to the kernel. The kernel's memory never grows, so views of it serve for good.

import { loadKernel } from "../../_internal/wasm.ts";
import * as generated from "../_kernel.generated.ts";
import { planField, type PlannedFractal } from "./octaves.ts";
import type { Field } from "./options.ts";

export interface NoiseKernel {
  readonly kernel: generated.KernelExports;
  /** The noise that the last call computed. */
  readonly result: Float32Array;
  /** Where points go in, and where their values and gradients come out. */
  readonly points: Float64Array;
  readonly gradients: Float32Array;
}

const TYPES = {
  simplex: generated.NOISE_TYPE_SIMPLEX,
  perlin: generated.NOISE_TYPE_PERLIN,
  cellular: generated.NOISE_TYPE_CELLULAR,
  value: generated.NOISE_TYPE_VALUE,
  white: generated.NOISE_TYPE_WHITE,
};
const SHAPES = { fbm: generated.SHAPE_FBM, ridged: generated.SHAPE_RIDGED, billow: generated.SHAPE_BILLOW };
const CELLULAR_OUTPUTS = {
  nearest: generated.CELLULAR_NEAREST,
  second: generated.CELLULAR_SECOND,
  edge: generated.CELLULAR_EDGE,
  id: generated.CELLULAR_ID,
};

let loaded: NoiseKernel | undefined;

function load(): NoiseKernel {
  const kernel = loadKernel(generated.KERNEL), { buffer } = kernel.memory;
  return {
    kernel,
    result: new Float32Array(buffer, kernel.sumPlane(generated.MAIN_FRACTAL)),
    points: new Float64Array(buffer, generated.EXCHANGE),
    gradients: new Float32Array(buffer, generated.EXCHANGE),
  };
}

function uploadFractal(kernel: generated.KernelExports, index: number, { noise, octaves, base }: PlannedFractal): void {
  const { type, fractal, cellular } = noise;
  kernel.setFractal(index, TYPES[type], SHAPES[fractal], CELLULAR_OUTPUTS[cellular], octaves.length, base);
  for (let n = 0; n < octaves.length; n++) {
    const { key, weight, axes } = octaves[n];
    kernel.setOctave(index, n, key, weight);
    for (let axis = 0; axis < axes.length; axis++) {
      kernel.setLattice(index, n, axis, axes[axis].frequency, axes[axis].shift, axes[axis].period);
    }
  }
}

/** Returns the kernel, ready to sample `field`. */
export function uploadField(field: Field): NoiseKernel {
  const { kernel } = loaded ??= load(), { main, warps } = planField(field);
  kernel.setField(field.dimensions, field.warp?.amplitude ?? 0);
  for (let axis = 0; axis < field.dimensions; axis++) kernel.setAxis(axis, field.origin[axis], field.tile[axis]);
  for (let axis = 0; axis < warps.length; axis++) uploadFractal(kernel, axis, warps[axis]);
  uploadFractal(kernel, generated.MAIN_FRACTAL, main);
  return loaded;
}
