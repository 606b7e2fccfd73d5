// Says how far a long render has got.

/** Is told what is being done, and how much of it is, from 0 to 1. */
export type Reporter = (stage: string, fraction: number) => void;

/** A scene that takes longer than this says how far it has got, this often. */
const REPORT_MS = 3000;

/** `now` is a clock in milliseconds. */
export function createReporter(name: string, print: (line: string) => void, now: () => number): Reporter {
  let reportedAt = now();
  return (stage, fraction) => {
    if (now() - reportedAt < REPORT_MS) return;
    reportedAt = now();
    print(`      ${name}: ${stage}, ${Math.round(100 * fraction)}%`);
  };
}
