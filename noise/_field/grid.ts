// Runs the kernel over a field, one block at a time, so that its memory stays the same for a grid of any size.
// A single sample is a block too, which is why `sampleNoise` gives the very bits that a grid holds.

import { instantiate, type Kernel } from "../../_internal/wasm.ts";
import { type Field, type Fractal, NOISE_FRACTALS, NOISE_TYPES, type Triple } from "./options.ts";
import { KERNEL } from "../_kernel.generated.ts";
import { type Octave, planOctaves } from "./octaves.ts";

interface NoiseKernel extends Kernel {
  readonly BLOCK_WIDTH: WebAssembly.Global;
  readonly BLOCK_HEIGHT: WebAssembly.Global;
  sumPlane(index: number): number;
  setBlock(width: number, height: number, dimensions: number): void;
  placeAxis(axis: number, origin: number, first: number, tileSize: number): void;
  setLattice(axis: number, frequency: number, shift: number, period: number): void;
  setWarp(amplitude: number): void;
  addOctave(plane: number, type: number, fractal: number, key: number, weight: number, isFirst: number): void;
}

/** Planes 0 to 2 hold the warp along each axis. */
const RESULT_PLANE = 3;
const LANES = 4;

/** The kernel's memory never grows, so one view of the result serves for good. */
let cached: { readonly kernel: NoiseKernel; readonly result: Float32Array } | undefined;

function load(): NonNullable<typeof cached> {
  if (cached) return cached;
  const kernel = instantiate<NoiseKernel>(KERNEL);
  return cached = { kernel, result: new Float32Array(kernel.memory.buffer, kernel.sumPlane(RESULT_PLANE)) };
}

/** A field, with the octaves that every block of it needs. */
interface Plan {
  readonly field: Field;
  readonly octaves: readonly Octave[];
  /** The octaves that push samples along each axis. */
  readonly warps: readonly (readonly Octave[])[];
}

function planField(field: Field): Plan {
  const warps: Octave[][] = [];
  for (let axis = 0; field.warp && axis < field.dimensions; axis++) {
    warps.push(planOctaves(field, field.warp.noise, axis + 1));
  }
  return { field, octaves: planOctaves(field, field.noise, 0), warps };
}

function sumOctaves(kernel: NoiseKernel, plane: number, noise: Fractal, octaves: readonly Octave[]): void {
  const type = NOISE_TYPES.indexOf(noise.type), fractal = NOISE_FRACTALS.indexOf(noise.fractal);
  for (let n = 0; n < octaves.length; n++) {
    const { key, weight, axes } = octaves[n];
    for (let axis = 0; axis < axes.length; axis++) {
      kernel.setLattice(axis, axes[axis].frequency, axes[axis].shift, axes[axis].period);
    }
    kernel.addOctave(plane, type, fractal, key, weight, n === 0 ? 1 : 0);
  }
}

/** Leaves in the result plane the block that starts `first` samples past the field's origin. */
function runBlock(kernel: NoiseKernel, plan: Plan, first: Triple, columns: number, rows: number): void {
  const { dimensions, origin, tile, noise, warp } = plan.field;
  kernel.setBlock(columns, rows, dimensions);
  for (let axis = 0; axis < dimensions; axis++) kernel.placeAxis(axis, origin[axis], first[axis], tile[axis]);
  kernel.setWarp(0);
  if (warp) {
    for (let axis = 0; axis < dimensions; axis++) sumOctaves(kernel, axis, warp.noise, plan.warps[axis]);
    kernel.setWarp(warp.amplitude);
  }
  sumOctaves(kernel, RESULT_PLANE, noise, plan.octaves);
}

export function sampleField(field: Field, point: Triple): number {
  const { kernel, result } = load();
  runBlock(kernel, planField(field), point, 1, 1);
  return result[0];
}

/** Copies a block, whose rows are padded to whole vectors, to `start` in a grid with rows `width` long. */
function copyBlock(out: Float32Array, start: number, width: number, columns: number, rows: number): void {
  const { result } = load();
  const stride = Math.ceil(columns / LANES) * LANES;
  if (columns === width && stride === width) return out.set(result.subarray(0, rows * width), start);
  for (let row = 0; row < rows; row++) {
    out.set(result.subarray(row * stride, row * stride + columns), start + row * width);
  }
}

export function fillGrid(out: Float32Array, field: Field, [width, height, depth]: Triple): void {
  const { kernel } = load();
  const blockWidth = kernel.BLOCK_WIDTH.value as number, blockHeight = kernel.BLOCK_HEIGHT.value as number;
  const plan = planField(field);
  for (let z = 0; z < depth; z++) {
    for (let y = 0; y < height; y += blockHeight) {
      for (let x = 0; x < width; x += blockWidth) {
        const columns = Math.min(blockWidth, width - x), rows = Math.min(blockHeight, height - y);
        runBlock(kernel, plan, [x, y, z], columns, rows);
        copyBlock(out, (z * height + y) * width + x, width, columns, rows);
      }
    }
  }
}
