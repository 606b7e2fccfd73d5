import { checkChoice } from "../_internal/check.ts";
import type { Subject } from "./_fields.ts";
import type { RadialFalloff } from "./paint_looks.ts";

const FALLOFFS: readonly RadialFalloff[] = ["linear", "smooth", "quadratic", "none"];

export function readFalloff(about: Subject, falloff: RadialFalloff): RadialFalloff {
  if (!FALLOFFS.includes(falloff)) checkChoice(about.action, { [`${about.name()}.falloff`]: falloff }, FALLOFFS);
  return falloff;
}

/** The share that is left at `distance`, which is less than `radius`. */
export function fade(falloff: RadialFalloff, distance: number, radius: number): number {
  const nearness = 1 - distance / radius;
  switch (falloff) {
    case "linear":
      return nearness;
    case "smooth":
      return nearness * nearness * (3 - 2 * nearness);
    case "quadratic":
      return nearness * nearness;
    case "none":
      return 1;
  }
}
