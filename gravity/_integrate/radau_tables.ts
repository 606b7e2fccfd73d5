// The coefficients of collocation at the eight Gauss-Radau points of a step, which has order 15 (Everhart 1985).
// The point at the start of the step is left out of every table, because accelerations are taken relative to it.

/** The points, as shares of the step: the roots of P₇ + P₈, moved to [0, 1]. */
export const NODES: readonly number[] = [
  0.05626256053692215,
  0.18024069173689236,
  0.3526247171131696,
  0.5471536263305554,
  0.7342101772154105,
  0.8853209468390958,
  0.9775206135612875,
];

/** The points' weights in the quadrature, which is exact to degree 14. */
export const WEIGHTS: readonly number[] = [
  0.09267907740148965,
  0.15206531032339257,
  0.1882587726945593,
  0.19578608372624678,
  0.17350739781725064,
  0.12482395066493249,
  0.0572544073721286,
];

export const STAGES = 7;

/** The value at `time` of the polynomial that is 1 at point `stage`, and 0 at the start and at the other points. */
export function lagrange(stage: number, time: number): number {
  let above = time, below = NODES[stage];
  for (let other = 0; other < STAGES; other++) {
    if (other === stage) continue;
    above *= time - NODES[other];
    below *= NODES[stage] - NODES[other];
  }
  return above / below;
}

let cachedIntegrals: Float64Array | undefined;

/** Row i, column j: the double integral of polynomial j from the start to point i. */
export function doubleIntegrals(): Float64Array {
  return cachedIntegrals ??= Float64Array.from({ length: STAGES * STAGES }, (_, cell) => {
    const end = NODES[Math.floor(cell / STAGES)], stage = cell % STAGES;
    return end * end * NODES.reduce((sum, node, k) => sum + WEIGHTS[k] * (1 - node) * lagrange(stage, end * node), 0);
  });
}
