import { checkArray, checkState } from "../_internal/check.ts";
import type { Span, Vec3 } from "../_internal/types.ts";
import { checkFloats, checkList, fieldOf, itemOf, readIndex } from "./_fields.ts";
import { MOST_PROPS } from "./_limits.ts";
import { fillLooks, readChannels, STRIDE } from "./_looks.ts";
import { isInSpans, joinSpans, toggleInSpans } from "./_spans.ts";
import { readTransform, type Transform } from "./_transform.ts";
import type { BatchPlacement } from "./build_batch.ts";
import type { Look } from "./look.ts";

/** One instance of a shared mesh. */
export type InstanceItem = BatchPlacement & {
  /** A channel that is left out is 0. */
  readonly look?: Partial<Look>;
};

/** A new place for one instance. */
export type InstanceMove = BatchPlacement & {
  /** Which instance. */
  readonly index: number;
};

/** One record for each instance, in the order given, as per-instance attributes. */
export interface InstanceBatch {
  /** The format of this object. */
  readonly version: 1;
  /** Sixteen numbers each, column by column, as three.js's `instanceMatrix` and Babylon.js's thin instances take. */
  readonly matrices: Float32Array<ArrayBuffer>;
  /** Nine numbers each, column by column. Multiply a normal by it, then normalise; it holds under any scale. */
  readonly normalMatrices: Float32Array<ArrayBuffer>;
  /** x, y and z of each instance's origin, for {@linkcode paintLooks}. */
  readonly positions: Float32Array<ArrayBuffer>;
  /** Each instance's look, to set, paint, cool and pack. */
  readonly looks: Float32Array<ArrayBuffer>;
  /**
   * The mirrored instances. Instances share their triangles, so draw these with clockwise front faces to keep them
   * outward. Listing them last makes them one span.
   */
  mirrored: Span[];
  /** The instances that the last build or update wrote, in order. */
  changed: Span[];
}

function writeVector(out: Float32Array, at: number, { x, y, z }: Vec3): void {
  out[at] = x;
  out[at + 1] = y;
  out[at + 2] = z;
}

function writeInstance(out: InstanceBatch, index: number, { basis, normalBasis, origin }: Transform): void {
  for (let column = 0; column < 3; column++) {
    writeVector(out.matrices, 16 * index + 4 * column, basis[column]);
    writeVector(out.normalMatrices, 9 * index + 3 * column, normalBasis[column]);
  }
  writeVector(out.matrices, 16 * index + 12, origin);
  out.matrices[16 * index + 15] = 1;
  writeVector(out.positions, 3 * index, origin);
}

/**
 * Returns one record for each of at most 1,048,576 instances of a mesh. Instances are cheaper to move than the items
 * of {@linkcode buildBatch}, but each has one look all over.
 *
 * @example
 * ```ts
 * import { buildInstances, packLooks } from "@playstd/kit/tint";
 * import { assertEquals } from "@std/assert";
 *
 * const instances = buildInstances([{ position: { x: 1, y: 2, z: 3 }, scale: 2, look: { tint: 40 } }]);
 * assertEquals([...instances.matrices], [2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 1, 2, 3, 1]);
 * assertEquals([...packLooks(instances.looks).bytes], [0, 0, 40, 0]);
 * ```
 */
export function buildInstances(items: readonly InstanceItem[]): InstanceBatch {
  const action = "build instances";
  checkList(action, "items", items, MOST_PROPS);
  const count = items.length, mirrored: Span[] = [];
  const batch: InstanceBatch = {
    version: 1,
    matrices: new Float32Array(16 * count),
    normalMatrices: new Float32Array(9 * count),
    positions: new Float32Array(3 * count),
    looks: new Float32Array(STRIDE * count),
    mirrored,
    changed: joinSpans([{ start: 0, count }]),
  };
  for (let i = 0; i < count; i++) {
    const about = itemOf(action, "items", i), item = items[i], span = { start: i, count: 1 };
    const transform = readTransform(about, item);
    writeInstance(batch, i, transform);
    if (transform.mirrored) mirrored.push(span);
    if (item.look !== undefined) fillLooks(batch.looks, readChannels(fieldOf(about, "look"), item.look), span);
  }
  batch.mirrored = joinSpans(mirrored);
  return batch;
}

/**
 * Moves some instances, and sets `out.changed` to the records that must be uploaded again. Their looks stay.
 *
 * @example
 * ```ts
 * import { buildInstances, updateInstancesInto } from "@playstd/kit/tint";
 * import { assertEquals } from "@std/assert";
 *
 * const instances = buildInstances([0, 1, 2].map((x) => ({ position: { x, y: 0, z: 0 } })));
 * updateInstancesInto(instances, [{ index: 2, position: { x: 2, y: 5, z: 0 } }]);
 * assertEquals(instances.changed, [{ start: 2, count: 1 }]);
 * ```
 */
export function updateInstancesInto(out: InstanceBatch, moves: readonly InstanceMove[]): InstanceBatch {
  const action = "update instances";
  checkState(action, out, "out");
  checkFloats(action, "out.matrices", out.matrices);
  checkArray(action, { "out.mirrored": out.mirrored });
  checkList(action, "moves", moves, MOST_PROPS);
  const checked = Array.from(moves, (move, i) => {
    const about = itemOf(action, "moves", i);
    const transform = readTransform(about, move);
    return { index: readIndex(about, "index", move.index, out.matrices.length / 16), transform };
  });
  for (const { index, transform } of checked) writeInstance(out, index, transform);
  const isMirrored = new Map(checked.map(({ index, transform }) => [index, transform.mirrored]));
  const flipped = [...isMirrored.keys()].filter((index) => isMirrored.get(index) !== isInSpans(out.mirrored, index));
  if (flipped.length > 0) out.mirrored = toggleInSpans(out.mirrored, flipped);
  out.changed = joinSpans(checked.map(({ index }) => ({ start: index, count: 1 })));
  return out;
}
