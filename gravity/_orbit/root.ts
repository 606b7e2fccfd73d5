// Finds where a function crosses zero, by Chandrupatla's method (1997): inverse quadratic interpolation where the last
// three points allow it, and bisection elsewhere.

const MAX_ITERATIONS = 200;

/**
 * Returns the first point found on the way from `from` to `to` at which `f` is no longer positive, to rounding. It must
 * be positive at `from`, and not at `to`. The result is never `from` itself.
 */
export function findRoot(f: (x: number) => number, from: number, to: number): number {
  // The newest point and the one across the root from it bracket it. The third is the one last dropped.
  let newest = to, across = from, dropped = to;
  let atNewest = f(to), atAcross = f(from), atDropped = atNewest;
  const floor = Math.abs(to - from) / 8;
  for (let i = 0, share = 0.5; i < MAX_ITERATIONS && atNewest !== 0; i++) {
    const least = Number.EPSILON * Math.max(Math.abs(newest), floor) / Math.abs(across - newest);
    if (!(least < 0.5)) break;
    const x = newest + Math.min(Math.max(share, least), 1 - least) * (across - newest), atX = f(x);
    if (atX > 0 === atNewest > 0) [dropped, atDropped] = [newest, atNewest];
    else [dropped, atDropped, across, atAcross] = [across, atAcross, newest, atNewest];
    [newest, atNewest] = [x, atX];

    const place = (newest - across) / (dropped - across), height = (atNewest - atAcross) / (atDropped - atAcross);
    share = height * height < place && (1 - height) * (1 - height) < 1 - place
      ? atNewest / (atAcross - atNewest) * (atDropped / (atAcross - atDropped)) +
        (dropped - newest) / (across - newest) * (atNewest / (atDropped - atNewest)) *
          (atAcross / (atDropped - atAcross))
      : 0.5;
  }
  return atNewest > 0 ? across : newest;
}
