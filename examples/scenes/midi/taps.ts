// Turns strikes, from a song or a real controller, into fingers that stay on the virtual pads long enough to be seen.

import type { Pad } from "../../../midi/mod.ts";
import type { Hands } from "./fighter.ts";

export interface Tap {
  readonly pad: Pad;
  readonly start: number;
}

const TAP_SECONDS = 0.09;

function isSame(a: Pad, b: Pad): boolean {
  return a.row === b.row && a.column === b.column;
}

/** The taps that are still down, and the new ones. A pad that is down is not struck again. */
export function addTaps(taps: readonly Tap[], struck: readonly Pad[], time: number): Tap[] {
  const kept = taps.filter(({ start }) => time - start < TAP_SECONDS);
  for (const pad of struck) if (!kept.some((tap) => isSame(tap.pad, pad))) kept.push({ pad, start: time });
  return kept;
}

export function joinHands(hands: Hands, taps: readonly Tap[]): Hands {
  const { held = [] } = hands;
  const more = taps.map(({ pad }) => pad).filter((pad) => !held.some((key) => "row" in key && isSame(key, pad)));
  return { ...hands, held: [...held, ...more] };
}
