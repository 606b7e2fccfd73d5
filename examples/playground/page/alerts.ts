// Problems and progress, in a strip that stays in view however far the page is scrolled.

import { byId } from "../dom.ts";

/** An empty problem clears the last one. */
export function showProblem(problem: unknown): void {
  const text = problem instanceof Error ? problem.message : String(problem);
  byId("problem").textContent = text;
  byId("dismiss").hidden = text === "";
  byId("dismiss").onclick = () => showProblem("");
}

const fractions: { start?: number; background?: number } = {};

/** Without a fraction, that work is over. While both kinds are under way, the bar shows the start's. */
export function showProgress(work: keyof typeof fractions, fraction?: number): void {
  fractions[work] = fraction;
  const value = fractions.start ?? fractions.background;
  byId("progress").hidden = value === undefined;
  byId<HTMLProgressElement>("fraction").value = value ?? 0;
}
