// How a benchmark is declared and timed. Both sides run in turns in one process, so that the ratio between them holds
// on a noisy machine where the times themselves do not.

/** The two sides of a comparison, ready to run. Each holds its own tight loop and returns what it computed. */
export interface Contest {
  ours(): unknown;
  theirs(): unknown;
  /** Other measurements that the ratio depends on, such as accuracy. Called after the timing. */
  note?(): string;
  /** Frees what `prepare` took. */
  close?(): void;
}

/** One row of `deno task bench`. */
export interface Comparison {
  readonly name: string;
  /** What `theirs` runs: a rival library, or ourselves on a smaller job. */
  readonly peer: string;
  /** The target: their time over ours is at least this. */
  readonly atLeast?: number;
  /** The target: our time over theirs is at most this. */
  readonly atMost?: number;
  /** Builds the inputs. It is not timed. */
  prepare(): Contest | Promise<Contest>;
}

const WARM_UP_MS = 300;
const BATCH_MS = 25;
const BUDGET_MS = 1500;
const FEWEST_ROUNDS = 5;

/** Holds the last result, so that the optimiser cannot drop the work. */
export let sink: unknown;

function timeBatch(run: () => unknown, calls: number): number {
  const start = performance.now();
  for (let i = 0; i < calls; i++) sink = run();
  return (performance.now() - start) / calls;
}

/** Warms `run` up, and returns how many calls fill a batch. */
function calibrate(run: () => unknown): number {
  let calls = 1;
  for (const start = performance.now(); performance.now() - start < WARM_UP_MS;) {
    calls = Math.min(calls * 4, Math.ceil(BATCH_MS / timeBatch(run, calls)));
  }
  return calls;
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Returns each side's median milliseconds a call. */
export function race(contest: Contest): { ours: number; theirs: number } {
  const ourCalls = calibrate(contest.ours), theirCalls = calibrate(contest.theirs);
  const ours: number[] = [], theirs: number[] = [];
  for (const start = performance.now(); ours.length < FEWEST_ROUNDS || performance.now() - start < BUDGET_MS;) {
    ours.push(timeBatch(contest.ours, ourCalls));
    theirs.push(timeBatch(contest.theirs, theirCalls));
  }
  return { ours: median(ours), theirs: median(theirs) };
}
