/**
 * Vehicle motion, as pure functions over plain data: air control, and force-field borders. The `gravity` module
 * exports all of this too; this entry point loads none of the rest, and no WebAssembly.
 *
 * @example A ball stays in its yard
 * ```ts
 * import { createBorder, stepWithinBorder } from "@playstd/kit/gravity/motion";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const border = createBorder([{ x: -5, z: -5 }, { x: 5, z: -5 }, { x: 5, z: 5 }, { x: -5, z: 5 }]);
 * const ball = { position: { x: 0, y: 0, z: 0 }, velocity: { x: 100, y: 0, z: 0 }, radius: 1 };
 * assertAlmostEquals(stepWithinBorder(ball, { dt: 1, border }).state.position.x, 4);
 * ```
 *
 * @module
 */

export type { Quat, Stepped, Vec3 } from "../_internal/types.ts";
export type { PlainCopy } from "./_plain_copy.ts";
export { type AirControlInput, type AirControlOptions, type Attitude, steerInAir } from "./air_control.ts";
export { type Border, type BorderBody, type BorderCorner, type BorderOptions, createBorder } from "./border.ts";
export { type BorderGlow, getBorderGlows } from "./border_glow.ts";
export { type BorderEvent, type BorderInput, stepWithinBorder } from "./border_step.ts";
