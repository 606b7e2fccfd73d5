// Grids of samples in rows, and the walks over them that several passes share.

/** A grid's size in samples, and the metres between them. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly cellSize: number;
}

/** One number for each sample of a grid. */
export type Field = Float32Array<ArrayBuffer>;

/** The ground at one resolution. The passes of erosion change its fields in place. */
export interface Ground extends Grid {
  /** The rough map at this resolution. */
  readonly smooth: Field;
  /** `smooth` with noise: the ground as it would be without erosion. */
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

/** Visits each sample on the grid's edge once, with its nearest neighbour toward the middle. */
export function forEachEdge({ width, height }: Grid, visit: (edge: number, inner: number) => void): void {
  for (let y = 0; y < height; y++) {
    const innerY = Math.max(1, Math.min(height - 2, y));
    const step = y === 0 || y === height - 1 ? 1 : width - 1;
    for (let x = 0; x < width; x += step) visit(y * width + x, innerY * width + Math.max(1, Math.min(width - 2, x)));
  }
}

/** The rise over run at each sample, by central differences, which are one-sided at the edges. */
export function getSlopes({ width, height, cellSize }: Grid, heights: Field): Field {
  const slopes = new Float32Array(width * height);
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
export function blur({ width, height }: Grid, values: Field): Field {
  const blurred = new Float32Array(width * height);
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
