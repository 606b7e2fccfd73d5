const BINS = 2048;

/** The value that `share` of `values` exceed. It comes from a histogram, and moves smoothly when the values do. */
export function levelExceededBy(values: Float32Array, share: number): number {
  let least = Infinity, most = -Infinity;
  for (let i = 0; i < values.length; i++) {
    if (values[i] < least) least = values[i];
    if (values[i] > most) most = values[i];
  }
  if (least === most) return most;

  const counts = new Uint32Array(BINS + 1), binsPerUnit = BINS / (most - least);
  for (let i = 0; i < values.length; i++) counts[(values[i] - least) * binsPerUnit | 0]++;

  let bin = 0, below = (1 - share) * values.length;
  for (; below > counts[bin]; bin++) below -= counts[bin];
  return least + (bin + below / counts[bin]) / binsPerUnit;
}
