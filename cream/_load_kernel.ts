import { instantiate, type Kernel } from "../_internal/wasm.ts";
import { KERNEL } from "./_kernel.generated.ts";

type Routine =
  | "collidePlane"
  | "findContacts"
  | "findPairs"
  | "integrate"
  | "limitStrain"
  | "markDisturbed"
  | "measureTravel"
  | "resistBending"
  | "resistStretching"
  | "solveContacts"
  | "updateVelocities"
  | "writeRings";

/** The parameters of each routine are described in `_kernel/`. */
export type CreamKernel = Kernel & Record<Routine, (...args: number[]) => number>;

let kernel: CreamKernel | undefined;

export function loadKernel(): CreamKernel {
  return kernel ??= instantiate<CreamKernel>(KERNEL);
}
