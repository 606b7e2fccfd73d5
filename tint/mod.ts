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
export * from "./blast.ts";
export * from "./build_batch.ts";
export * from "./cool_looks.ts";
export * from "./instances.ts";
export * from "./look.ts";
export * from "./look_glsl.ts";
export * from "./look_wgsl.ts";
export * from "./pack_looks.ts";
export * from "./paint_looks.ts";
export * from "./pick_tint.ts";
export * from "./set_looks.ts";
export * from "./shade_look.ts";
export * from "./step_blasts.ts";
export * from "./tint_from_byte.ts";
export * from "./update_batch.ts";
