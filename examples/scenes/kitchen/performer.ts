// Plays the controller until the user does: ices the cakes, tosses food, flips the table, and rests for demo mode.

import type { Hands } from "../midi/fighter.ts";

const LOOP_SECONDS = 12, FLIP_AT = 4.5;
/** The second at which a pad goes down, how long it is held, and its row and column. */
const SCORE = [
  [0.1, 2, 0, 0],
  [0.3, 2, 1, 1],
  [0.6, 2, 0, 2],
  [1.9, 2, 1, 3],
  ...Array.from({ length: 18 }, (_, i) => [0.5 + 0.2 * i, 0.1, 2 + i % 2, (i * 3 >> 1) % 4]),
];

export function perform(time: number): Hands {
  const now = time % LOOP_SECONDS;
  if (now > FLIP_AT && now < FLIP_AT + 0.4) return { lean: { x: 0, z: -1 } };
  const held = SCORE.filter(([start, seconds]) => now >= start && now < start + seconds);
  return { held: held.map(([, , row, column]) => ({ row, column })) };
}
