import { fieldOf, itemOf, readArray, readIndex } from "../_internal/check.ts";
import type { Span, Vec3 } from "../_internal/types.ts";
import { readInstanceBatch } from "./_batch/read_batch.ts";
import { readTransform, type Transform } from "./_batch/transform.ts";
import type { BatchPlacement, InstanceBatch } from "./_batch/types.ts";
import { MOST_PROPS } from "./_limits.ts";
import { fillLooks, readChannels, STRIDE } from "./_looks/floats.ts";
import type { Look } from "./_looks/types.ts";
import { isInSpans, joinSpans, toggleInSpans } from "./_spans.ts";

export type { InstanceBatch } from "./_batch/types.ts";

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
  readArray(action, "items", items, MOST_PROPS);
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
    const name = itemOf("items", i), item = items[i], span = { start: i, count: 1 };
    const transform = readTransform(action, name, item);
    writeInstance(batch, i, transform);
    if (transform.mirrored) mirrored.push(span);
    if (item.look !== undefined) fillLooks(batch.looks, readChannels(action, fieldOf(name, "look"), item.look), span);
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
  readInstanceBatch(action, "out", out);
  readArray(action, "moves", moves, MOST_PROPS);
  const checked = Array.from(moves, (move, i) => {
    const name = itemOf("moves", i);
    const transform = readTransform(action, name, move);
    return { index: readIndex(action, fieldOf(name, "index"), move.index, out.matrices.length / 16), transform };
  });
  for (const { index, transform } of checked) writeInstance(out, index, transform);
  const isMirrored = new Map(checked.map(({ index, transform }) => [index, transform.mirrored]));
  const flipped = [...isMirrored.keys()].filter((index) => isMirrored.get(index) !== isInSpans(out.mirrored, index));
  if (flipped.length > 0) out.mirrored = toggleInSpans(out.mirrored, flipped);
  out.changed = joinSpans(checked.map(({ index }) => ({ start: index, count: 1 })));
  return out;
}
