// Values of 14 bits, which come as a high half and then a low half, and move once for the two.
// By MIDI 1.0 a high half alone clears the low half, and a device leaves out whichever half it likes.

import { MAX_14_BITS, PAIR_GAP } from "../_wire.ts";
import type { ControlChange, Draft } from "./draft.ts";
import { findLatest, type Move, type Source } from "./readings.ts";
import type { Halves } from "./records.ts";

type Waiting = NonNullable<Halves["waiting"]>;

export function moveTo({ state }: Draft, { slot, channel }: Required<Source>, raw: number): Move {
  const last = findLatest(state.readings, { slot, channel })?.raw ?? raw;
  return { slot, channel, raw, value: raw / MAX_14_BITS, delta: raw - last };
}

/** Takes either half of the value in `slot`, and calls `apply` for each move that it completes. */
export function takeHalf(
  draft: Draft,
  slot: number,
  { channel, controller, value }: ControlChange,
  lowFollows: boolean,
  apply: (move: Move) => void,
): void {
  const { state } = draft, source = { slot, channel }, key = `${channel} ${controller % PAIR_GAP}`;
  const { sendsLow = false, waiting = null } = state.halves[key] ?? {};
  const isLow = controller >= PAIR_GAP, completes = isLow && waiting?.slot === slot;
  if (waiting && !completes) apply(moveTo(draft, waiting, waiting.high << 7));

  const lastHigh = (findLatest(state.readings, source)?.raw ?? 0) >> 7;
  // A frame may end between the halves. A high half that rises is a step on the way, but any other would jerk back.
  const waits = !isLow && (lowFollows || (sendsLow && value <= lastHigh));
  state.halves = {
    ...state.halves,
    [key]: {
      sendsLow: sendsLow || isLow,
      waiting: waits ? { ...source, high: value, frame: state.frame, time: draft.now } : null,
    },
  };
  if (isLow) apply(moveTo(draft, source, (completes ? waiting!.high : lastHigh) << 7 | value));
  else if (!waits) apply(moveTo(draft, source, value << 7));
}

/** Removes and returns the high halves whose low halves did not come in the frame after theirs either. */
export function takeOverdue({ state }: Draft): Waiting[] {
  const overdue: Waiting[] = [];
  for (const [key, { sendsLow, waiting }] of Object.entries(state.halves)) {
    if (!waiting || waiting.frame === state.frame) continue;
    overdue.push(waiting);
    state.halves = { ...state.halves, [key]: { sendsLow, waiting: null } };
  }
  return overdue;
}
