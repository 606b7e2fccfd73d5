// Grids of samples in rows, and the walks over them that several passes share.

/** A grid's size in samples. */
export interface Size {
  readonly width: number;
  readonly height: number;
  /** Whether the last column is followed by the first, and the last row likewise. */
  readonly wrap?: boolean;
}

/** A grid's size, and the metres between its samples. */
export interface Grid extends Size {
  readonly cellSize: number;
}

/** A wrapped grid needs eight different neighbours for each sample. */
export const FEWEST_WRAPPED_SAMPLES = 3;

/** One number for each sample of a grid. */
export type Field = Float32Array<ArrayBuffer>;

/** The ground at one resolution. The passes of erosion change its fields in place. */
export interface Ground extends Grid {
  /** The ground as it would be without erosion. */
  readonly base: Field;
  /** The height of the surface. */
  readonly heights: Field;
  /** The depth of loose material under the surface. */
  readonly sediment: Field;
}

export function getRange(values: Field): { lowest: number; highest: number } {
  let lowest = Infinity, highest = -Infinity;
  for (let i = 0; i < values.length; i++) {
    if (values[i] < lowest) lowest = values[i];
    if (values[i] > highest) highest = values[i];
  }
  return { lowest, highest };
}

/** Copies a rectangle out of a field that repeats in every direction. */
export function cutOut({ width, height }: Size, values: Field, left: number, top: number, to: Size): Field {
  const part = new Float32Array(to.width * to.height);
  for (let y = 0, i = 0; y < to.height; y++) {
    const row = modulo(top + y, height) * width;
    for (let x = 0; x < to.width; x++) part[i++] = values[row + modulo(left + x, width)];
  }
  return part;
}

/** The remainder that is never negative. */
export function modulo(value: number, period: number): number {
  return value - Math.floor(value / period) * period;
}

/** Runs a filter of 3 × 3 samples across the joins of a wrapped grid. */
function filterWrapped(grid: Grid, values: Field, filter: (grid: Grid, values: Field) => Field): Field {
  const padded = { width: grid.width + 2, height: grid.height + 2, cellSize: grid.cellSize };
  return cutOut(padded, filter(padded, cutOut(grid, values, -1, -1, padded)), 1, 1, grid);
}

export function subtract(a: Field, b: Field): Field {
  const difference = new Float32Array(a.length);
  for (let i = 0; i < a.length; i++) difference[i] = a[i] - b[i];
  return difference;
}

/** 0 up to `from`, 1 from `to` on, and an S-curve between. */
export function smoothstep(value: number, from: number, to: number): number {
  if (value <= from) return 0;
  if (value >= to) return 1;
  const t = (value - from) / (to - from);
  return t * t * (3 - 2 * t);
}

/** The rise over run at each sample, by central differences, which are one-sided at the edges. */
export function getSlopes(grid: Grid, heights: Field): Field {
  if (grid.wrap) return filterWrapped(grid, heights, getSlopes);
  const { width, height, cellSize } = grid, slopes = new Float32Array(width * height);
  for (let y = 0; y < height; y++) {
    const up = Math.max(0, y - 1), down = Math.min(height - 1, y + 1);
    for (let x = 0; x < width; x++) {
      const left = Math.max(0, x - 1), right = Math.min(width - 1, x + 1);
      const alongX = (heights[y * width + right] - heights[y * width + left]) / (right - left);
      const alongY = (heights[down * width + x] - heights[up * width + x]) / (down - up);
      slopes[y * width + x] = Math.sqrt(alongX * alongX + alongY * alongY) / cellSize;
    }
  }
  return slopes;
}

/** The mean of the 3 × 3 samples around each. */
export function blur(grid: Grid, values: Field): Field {
  if (grid.wrap) return filterWrapped(grid, values, blur);
  const { width, height } = grid, blurred = new Float32Array(width * height);
  for (let y = 0; y < height; y++) {
    const row = y * width, above = y > 0 ? row - width : row, below = y < height - 1 ? row + width : row;
    let middle = values[above] + values[row] + values[below], left = middle;
    for (let x = 0; x < width; x++) {
      const next = Math.min(width - 1, x + 1);
      const right = values[above + next] + values[row + next] + values[below + next];
      blurred[row + x] = (left + middle + right) / 9;
      left = middle;
      middle = right;
    }
  }
  return blurred;
}
