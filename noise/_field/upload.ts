// Hands a field to the kernel. The kernel's memory never grows, so views of it serve for good.

import { loadKernel } from "../../_internal/wasm.ts";
import * as generated from "../_kernel.generated.ts";
import { type Plan, planField, type PlannedFractal } from "./octaves.ts";
import type { Field, Fractal } from "./options.ts";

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

/** Planning octaves takes longer than sampling a point, and a program often samples a few noises in turn. */
const KEPT_PLANS = 16;
const recent: { readonly field: Field; readonly plan: Plan }[] = [];
let nextSlot = 0;
/** The octaves that the kernel holds. */
let held: Plan | undefined;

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

function isSameFractal(a: Fractal, b: Fractal): boolean {
  return a.type === b.type && a.cellular === b.cellular && a.fractal === b.fractal && a.frequency === b.frequency &&
    a.octaves === b.octaves && a.lacunarity === b.lacunarity && a.persistence === b.persistence &&
    a.maxFrequency === b.maxFrequency;
}

/** The octaves depend on all of a field but its origin and its warp's amplitude. */
function hasSameOctaves(a: Field, b: Field): boolean {
  return a.key === b.key && a.dimensions === b.dimensions && isSameFractal(a.noise, b.noise) &&
    a.tile[0] === b.tile[0] && a.tile[1] === b.tile[1] && a.tile[2] === b.tile[2] &&
    (a.warp && b.warp ? isSameFractal(a.warp.noise, b.warp.noise) : a.warp === b.warp);
}

function findPlan(field: Field): Plan {
  for (let i = 0; i < recent.length; i++) if (hasSameOctaves(recent[i].field, field)) return recent[i].plan;
  const plan = planField(field);
  recent[nextSlot] = { field, plan };
  nextSlot = (nextSlot + 1) % KEPT_PLANS;
  return plan;
}

/** Returns the kernel, ready to sample `field`. */
export function uploadField(field: Field): NoiseKernel {
  const { kernel } = loaded ??= load(), plan = findPlan(field);
  kernel.setField(field.dimensions, field.warp?.amplitude ?? 0);
  for (let axis = 0; axis < field.dimensions; axis++) kernel.setAxis(axis, field.origin[axis], field.tile[axis]);
  if (plan === held) return loaded;
  for (let axis = 0; axis < plan.warps.length; axis++) uploadFractal(kernel, axis, plan.warps[axis]);
  uploadFractal(kernel, generated.MAIN_FRACTAL, plan.main);
  held = plan;
  return loaded;
}
