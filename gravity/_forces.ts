// The bridge to the kernel that sums gravity.

import { loadKernel, openKernel } from "../_internal/wasm.ts";
import { KERNEL } from "./_kernel.generated.ts";
import { applyControls, type Law, type System } from "./_bodies/system.ts";

/** Arrays in the kernel's memory. They last until the next `openWorkspace`, and must never reach the caller. */
export interface Workspace {
  readonly masses: Float64Array;
  readonly positions: Float64Array;
  readonly velocities: Float64Array;
  readonly accelerations: Float64Array;
  /** Fills `accelerations` from `masses` and `positions`. */
  accelerate(): void;
}

/** Makes room for `count` bodies. `theta` 0 is the exact sum, and `single` sums in Float32. */
export function openWorkspace(count: number, { g, softening }: Law, theta: number, single: boolean): Workspace {
  const sizes = { arrays: 80 * count, scratch: loadKernel(KERNEL).scratchBytes(count, theta) };
  const { kernel, at: { arrays, scratch } } = openKernel(KERNEL, sizes);
  const masses = arrays, positions = arrays + 8 * count, velocities = arrays + 32 * count, out = arrays + 56 * count;
  const { buffer } = kernel.memory;
  return {
    masses: new Float64Array(buffer, masses, count),
    positions: new Float64Array(buffer, positions, 3 * count),
    velocities: new Float64Array(buffer, velocities, 3 * count),
    accelerations: new Float64Array(buffer, out, 3 * count),
    accelerate: () => kernel.accelerate(count, masses, positions, out, scratch, g, softening, theta, single),
  };
}

/** Returns a function that fills `system.accelerations` by the exact sum, thrust and pins included. */
export function exactForces(system: System, law: Law): () => void {
  const workspace = openWorkspace(system.masses.length, law, 0, false);
  return () => {
    workspace.masses.set(system.masses);
    workspace.positions.set(system.positions);
    workspace.accelerate();
    system.accelerations.set(workspace.accelerations);
    applyControls(system, system.accelerations);
  };
}
