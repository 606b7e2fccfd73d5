// Runs the comparisons in `suites/`, and prints our time, the peer's and the ratio.
// Usage: deno task bench [suite [words in a comparison's name]]

import { type Comparison, race } from "./comparison.ts";

const SUITES = new URL("./suites/", import.meta.url);

function formatTime(ms: number): string {
  const [value, unit] = ms >= 1000 ? [ms / 1000, "s"] : ms >= 1 ? [ms, "ms"] : [ms * 1000, "µs"];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

function verdict({ atLeast, atMost }: Comparison, ours: number, theirs: number): string {
  const ratio = atMost === undefined ? theirs / ours : ours / theirs;
  const figure = `${Number(ratio.toPrecision(3))}× ${atMost === undefined ? "as fast" : "the time"}`;
  if (atMost !== undefined) return `${figure} (at most ${atMost}×: ${ratio <= atMost ? "met" : "MISSED"})`;
  if (atLeast !== undefined) return `${figure} (at least ${atLeast}×: ${ratio >= atLeast ? "met" : "MISSED"})`;
  return figure;
}

async function runSuite(suite: string, filter: string): Promise<void> {
  const { comparisons } = await import(new URL(`${suite}.ts`, SUITES).href) as { comparisons: Comparison[] };
  const chosen = comparisons.filter(({ name }) => name.includes(filter));
  if (chosen.length === 0) refuse(filter, comparisons.map(({ name }) => name));
  console.log(`\n${suite}`);
  for (const comparison of chosen) {
    const contest = await comparison.prepare();
    const { ours, theirs } = race(contest);
    console.log(`  ${comparison.name}: ${verdict(comparison, ours, theirs)}`);
    console.log(`    ours ${formatTime(ours)}, ${comparison.peer} ${formatTime(theirs)}`);
    if (contest.note) console.log(`    ${contest.note()}`);
    contest.close?.();
  }
}

function refuse(name: string, choices: string[]): never {
  console.error(`Cannot run benchmark "${name}": choose from\n  ${choices.join("\n  ")}`);
  Deno.exit(2);
}

const suites = [...Deno.readDirSync(SUITES)].map(({ name }) => name.replace(/\.ts$/, "")).sort();
const [chosen, ...words] = Deno.args;
if (chosen !== undefined && !suites.includes(chosen)) refuse(chosen, suites);
console.log(`Deno ${Deno.version.deno}, ${Deno.build.target}; median time of one call`);
for (const suite of chosen === undefined ? suites : [chosen]) await runSuite(suite, words.join(" "));
