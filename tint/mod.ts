/**
 * A thousand different props in one draw call. Each object's look (heat, damage, tint and shininess) rides in four bytes
 * per vertex or instance, and one shared shader decodes them. The module merges the meshes, paints and cools the looks,
 * writes the shader in GLSL or WGSL, and runs blasts and their chain reactions.
 *
 * ```ts
 * import { buildBatch, coolLooks, packLooks, paintLooks, pickTint } from "@playstd/kit/tint";
 * import { assertEquals } from "@std/assert";
 *
 * const mesh = { positions: [0, 0, 0, 1, 0, 0, 0, 1, 0] };
 * const batch = buildBatch(
 *   Array.from({ length: 1000 }, (_, id) => ({ mesh, position: { x: id, y: 0, z: 0 }, look: { tint: pickTint(id) } })),
 * );
 *
 * const torch = { center: { x: 0, y: 0, z: 0 }, radius: 3, heat: 1, damage: 0.2 };
 * const looks = coolLooks(paintLooks(batch.looks, batch.positions, torch), 2);
 * assertEquals([...packLooks(looks).bytes.subarray(0, 4)], [64, 51, pickTint(0), 0]);
 * ```
 *
 * @module
 */

export type { Mesh, Pose, Quat, Rgb, Span, Stepped, Vec3 } from "../_internal/types.ts";
export { type Blast, type BlastCharge, type BlastHit, type BlastPower, type BlastProp, getBlastHits } from "./blast.ts";
export {
  type BatchItem,
  type BatchMesh,
  type BatchPlacement,
  type BatchRange,
  buildBatch,
  type MeshBatch,
} from "./build_batch.ts";
export { coolLooks, coolLooksInto, type CoolLooksOptions } from "./cool_looks.ts";
export {
  buildInstances,
  type InstanceBatch,
  type InstanceItem,
  type InstanceMove,
  updateInstancesInto,
} from "./instances.ts";
export { createLooks, getLook, type Look, type LookSpanOptions } from "./look.ts";
export { buildLookGlsl, type LookGlsl, type LookShaderOptions } from "./look_glsl.ts";
export { buildLookWgsl } from "./look_wgsl.ts";
export {
  type LookLayout,
  type LookLayoutOptions,
  type PackedLooks,
  packLooks,
  packLooksInto,
  type PackLooksIntoOptions,
  type PackLooksOptions,
  unpackLooks,
} from "./pack_looks.ts";
export { type BatchBrush, paintBatchInto } from "./paint_batch.ts";
export { type LookBrush, paintLooks, paintLooksInto, type RadialFalloff } from "./paint_looks.ts";
export { pickTint, type PickTintOptions } from "./pick_tint.ts";
export { setLooks, setLooksInto } from "./set_looks.ts";
export {
  type LookSurface,
  type LookSurfaceOptions,
  lookToSurface,
  shadeLook,
  type ShadeLookOptions,
} from "./shade_look.ts";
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
export { tintFromByte, type TintOptions } from "./tint_from_byte.ts";
export { type BatchMove, updateBatchInto } from "./update_batch.ts";
