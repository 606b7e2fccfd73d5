// The measures of simplex noise in each number of dimensions, n.

/** The largest r² at which a bump ends inside the simplices that add it. The common 0.6 leaves steps between them. */
export const BUMP_RADIUS_SQUARED = 0.5;

interface SimplexShape {
  /** (√(n + 1) − 1) / n. Adding this much of the coordinates' sum to each makes the simplices pieces of cubes. */
  readonly skew: number;
  /** (1 − 1 / √(n + 1)) / n, which undoes it. */
  readonly unskew: number;
  /** Just under 1 over the largest sum of bumps that any choice of gradients gives. */
  readonly scale: number;
}

export const SIMPLEX_2: SimplexShape = { skew: 0.36602540378443865, unskew: 0.2113248654051871, scale: 0.7798 };
export const SIMPLEX_3: SimplexShape = { skew: 1 / 3, unskew: 1 / 6, scale: 76.88 };
export const SIMPLEX_4: SimplexShape = { skew: 0.30901699437494745, unskew: 0.1381966011250105, scale: 62.77 };
