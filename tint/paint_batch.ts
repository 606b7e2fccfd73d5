import { checkObject, readNumber, readRgb } from "../_internal/check.ts";
import type { Rgb } from "../_internal/types.ts";
import { readMeshBatch } from "./_batch/read_batch.ts";
import type { BatchRange, MeshBatch } from "./_batch/types.ts";
import { checkEntries } from "./_entries.ts";
import { paintSpan, readBrush } from "./_looks/brush.ts";
import { checkLooks } from "./_looks/floats.ts";
import type { LookBrush } from "./_looks/types.ts";
import type { LookSpanOptions } from "./look.ts";

/** A brush that can also lay down colour. */
export interface BatchBrush extends LookBrush {
  /** The linear colour that vertices take on. It replaces the mesh's own, and a tint still multiplies it. */
  readonly color?: Rgb;
  /**
   * How much of the old colour is covered at the centre, from 0 to 1.
   * @default {1}
   */
  readonly opacity?: number;
}

const ACTION = "paint batch";

/** Returns a function that blends `color` into a vertex, and marks its item. Vertices must come in order. */
function createSprayer(out: MeshBatch, { r, g, b }: Rgb, opacity: number): (vertex: number, share: number) => void {
  const { colors, ranges } = out;
  let item = -1, itemEnd = 0;
  return (vertex, share) => {
    const at = 3 * vertex, cover = opacity * share;
    colors[at] += (r - colors[at]) * cover;
    colors[at + 1] += (g - colors[at + 1]) * cover;
    colors[at + 2] += (b - colors[at + 2]) * cover;
    if (vertex < itemEnd) return;
    item = findItem(ranges, vertex, item + 1);
    itemEnd = ranges[item].vertices.start + ranges[item].vertices.count;
    (out.colored ??= new Uint8Array(ranges.length))[item] = 1;
  };
}

/** The last item, from `first` on, that starts at or before `vertex`. */
function findItem(ranges: readonly BatchRange[], vertex: number, first: number): number {
  let last = ranges.length - 1;
  while (first < last) {
    const middle = (first + last + 1) >> 1;
    if (ranges[middle].vertices.start <= vertex) first = middle;
    else last = middle - 1;
  }
  return last;
}

/**
 * Paints a batch's looks as {@linkcode paintLooksInto} does, and its `colors` too. An item keeps that colour when it
 * moves. Give `colors` to {@linkcode packLooks} and {@linkcode packLooksInto} to learn which vertices to upload.
 *
 * @example Spraying one triangle of three glossy red
 * ```ts
 * import { buildBatch, packLooks, packLooksInto, paintBatchInto } from "@playstd/kit/tint";
 * import { assertEquals } from "@std/assert";
 *
 * const mesh = { positions: [0, 0, 0, 1, 0, 0, 0, 1, 0] };
 * const batch = buildBatch([0, 10, 20].map((x) => ({ mesh, position: { x, y: 0, z: 0 } })));
 * const { looks, colors } = batch, packed = packLooks(looks, { colors });
 *
 * paintBatchInto(batch, { center: { x: 10, y: 0, z: 0 }, radius: 2, color: { r: 1, g: 0, b: 0 }, shininess: 1 });
 * assertEquals([...colors.subarray(9, 15)], [1, 0, 0, 1, 0.5, 0.5]);
 * assertEquals(packLooksInto(packed, looks, { colors }).changed, [{ start: 3, count: 3 }]);
 * ```
 */
export function paintBatchInto(out: MeshBatch, brush: BatchBrush, options: LookSpanOptions = {}): MeshBatch {
  const { looks, positions } = readMeshBatch(ACTION, "out", out);
  checkObject(ACTION, { options });
  const span = checkLooks(ACTION, "out.looks", looks, options.span), checked = readBrush(ACTION, brush);
  checkEntries(ACTION, "out.positions", positions, 3 * span.start, 3 * (span.start + span.count));
  const { color, opacity = 1 } = brush;
  readNumber(ACTION, "brush.opacity", opacity, 0, 1);
  const spray = color === undefined ? undefined : createSprayer(out, readRgb(ACTION, "brush.color", color), opacity);
  paintSpan(looks, positions, checked, span, spray);
  return out;
}
