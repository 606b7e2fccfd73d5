// Runs the kernel over a grid, one block at a time, so that its memory stays the same for a grid of any size.
// A single sample is a block too, which is why `sampleNoise` gives the very bits that a grid holds.

import { BLOCK_HEIGHT, BLOCK_WIDTH } from "../_kernel.generated.ts";
import type { Field, Triple } from "./options.ts";
import { uploadField } from "./upload.ts";

const X = 0, Y = 1, Z = 2;
const LANES = 4;

/** The axis along a block's rows, the axis from row to row, and the axis from block to block. */
type Orientation = readonly [lane: number, row: number, slice: number];

/** The ways in which the kernel can lay a block, the usual one first. */
const ORIENTATIONS: readonly Orientation[] = [[X, Y, Z], [Y, X, Z], [Y, Z, X], [Z, Y, X]];

/** What starting a block costs, what starting a row does, and the extra for a sample in a turned block; in samples. */
const BLOCK_COST = 150, ROW_COST = 10, TURNED_COST = 1.5;

function costOf([lane, row]: Orientation, size: Triple): number {
  const columns = Math.min(size[lane], BLOCK_WIDTH), rows = Math.min(size[row], BLOCK_HEIGHT);
  const rowCost = ROW_COST + Math.ceil(columns / LANES) * LANES;
  return (BLOCK_COST / rows + rowCost) / columns + (lane === X ? 0 : TURNED_COST);
}

/** A thin grid is filled along a longer axis than x, so that the blocks and their vectors are full. */
function orient(size: Triple): Orientation {
  return ORIENTATIONS.reduce((best, next) => costOf(next, size) < costOf(best, size) ? next : best);
}

export function sampleField(field: Field, [x, y, z]: Triple): number {
  const { kernel, result } = uploadField(field);
  kernel.setBlockAxes(X, Y, 1);
  kernel.fillBlock(x, y, z, 1, 1);
  return result[0];
}

/** Where a block lies in the grid's array. */
interface Placement {
  readonly start: number;
  readonly columns: number;
  readonly rows: number;
  /** From one of the block's columns to the next in the array, and from one of its rows to the next. */
  readonly columnStep: number;
  readonly rowStep: number;
}

/** A block's rows are padded to whole vectors. */
function copyBlock(out: Float32Array, block: Float32Array, placement: Placement): void {
  const { start, columns, rows, columnStep, rowStep } = placement, stride = Math.ceil(columns / LANES) * LANES;
  if (columnStep === 1 && rowStep === columns && stride === columns) {
    return out.set(block.subarray(0, rows * columns), start);
  }
  for (let row = 0; row < rows; row++) {
    const from = row * stride, to = start + row * rowStep;
    // A view costs as much as copying some dozens of floats.
    if (columnStep === 1 && columns > 32) out.set(block.subarray(from, from + columns), to);
    else for (let i = 0; i < columns; i++) out[to + i * columnStep] = block[from + i];
  }
}

export function fillGrid(out: Float32Array, field: Field, size: Triple, spacing: number): void {
  const { kernel, result } = uploadField(field), [lane, row, slice] = orient(size);
  const steps = [1, size[X], size[X] * size[Y]], first = [0, 0, 0];
  kernel.setBlockAxes(lane, row, spacing);
  for (first[slice] = 0; first[slice] < size[slice]; first[slice]++) {
    for (first[row] = 0; first[row] < size[row]; first[row] += BLOCK_HEIGHT) {
      for (first[lane] = 0; first[lane] < size[lane]; first[lane] += BLOCK_WIDTH) {
        const columns = Math.min(BLOCK_WIDTH, size[lane] - first[lane]);
        const rows = Math.min(BLOCK_HEIGHT, size[row] - first[row]);
        kernel.fillBlock(first[X], first[Y], first[Z], columns, rows);
        const start = first[X] + first[Y] * steps[Y] + first[Z] * steps[Z];
        copyBlock(out, result, { start, columns, rows, columnStep: steps[lane], rowStep: steps[row] });
      }
    }
  }
}
