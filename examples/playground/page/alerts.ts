// Problems and progress, in a strip that stays in view however far the page is scrolled.

import { byId } from "../dom.ts";

/** An empty problem clears the last one. */
export function showProblem(problem: unknown): void {
  const text = problem instanceof Error ? problem.message : String(problem);
  byId("problem").textContent = text;
  byId("dismiss").hidden = text === "";
  byId("dismiss").onclick = () => showProblem("");
}

/** Without a fraction, it hides the bar. */
export function showProgress(fraction?: number): void {
  Object.assign(byId<HTMLProgressElement>("progress"), { value: fraction ?? 0, hidden: fraction === undefined });
}
