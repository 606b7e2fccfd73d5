// Plays the virtual Midi Fighter until the user does: a drum pattern, a flip, and then a rest for demo mode.

import type { Hands } from "./fighter.ts";

const STEP_SECONDS = 0.25;
/** Each pad's row and column, an eighth note apart. */
const PATTERN = ["00", "", "33", "", "12", "00", "30", "", "03", "", "", "", "00 33", ""];
const LOOP_SECONDS = 14;

export function perform(time: number): Hands {
  const steps = time % LOOP_SECONDS / STEP_SECONDS, step = Math.floor(steps);
  if (step >= PATTERN.length) return step < PATTERN.length + 2 ? { lean: { x: 1, z: 0 } } : {};
  if (steps - step > 0.7) return {};
  return { held: PATTERN[step].split(" ").filter(Boolean).map(([row, column]) => ({ row: +row, column: +column })) };
}
