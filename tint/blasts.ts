/**
 * Blasts and their chain reactions, without the rest of `tint`. A blast damages, heats and pushes the props in its
 * range, and an explosive prop that it destroys goes off after its fuse.
 *
 * ```ts
 * import { createBlasts, stepBlasts } from "@playstd/kit/tint/blasts";
 * import { assertEquals } from "@std/assert";
 *
 * const props = [0, 1, 9].map((x) => ({ position: { x, y: 0, z: 0 }, explosive: { radius: 2 } }));
 * const { state } = stepBlasts(createBlasts(), { dt: 1, props, strikes: [{ prop: 0, damage: 1 }] });
 * assertEquals(state.damage, [1, 1, 0]);
 * ```
 *
 * @module
 */

export type { Stepped, Vec3 } from "../_internal/types.ts";
export type { RadialFalloff } from "./_looks/types.ts";
export { type Blast, type BlastCharge, type BlastHit, type BlastPower, type BlastProp, getBlastHits } from "./blast.ts";
export {
  type BlastDestroyEvent,
  type BlastEvent,
  type BlastExplodeEvent,
  type BlastFuse,
  type BlastHitEvent,
  type Blasts,
  type BlastsInput,
  type BlastStrike,
  createBlasts,
  stepBlasts,
} from "./step_blasts.ts";
