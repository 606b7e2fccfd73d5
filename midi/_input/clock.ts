// Following a MIDI clock: the times of its ticks, and the transport that counts them.

import { TICKS_A_BEAT, TICKS_A_SIXTEENTH } from "../_wire.ts";
import { type Draft, emit } from "./draft.ts";

/** A bar of four beats, and the tick that ends it. */
const TICKS_KEPT = 4 * TICKS_A_BEAT + 1;
/** Seconds without a tick after which the clock has stopped: slower than 5 beats a minute. */
const CLOCK_TIMEOUT = 0.5;
/** A tick must be this many seconds late to have followed a pause, and not a few slow frames. */
const SHORTEST_PAUSE = 0.06;

export function takeTick(draft: Draft): void {
  const { state } = draft, { playing, nextTick } = state.transport;
  state.ticks = [...listUnbroken(draft).slice(1 - TICKS_KEPT), draft.now];
  state.sinceTick = 0;
  state.transport = { playing, nextTick: playing ? nextTick + 1 : nextTick, changed: false, moving: playing };
  if (playing && nextTick % TICKS_A_BEAT === 0) emit(draft, { type: "beat", beat: nextTick / TICKS_A_BEAT });
}

/** The earlier ticks from which this one follows without a break. A tempo measured across a break would be too slow. */
function listUnbroken({ state: { ticks, transport }, now, jitter }: Draft): readonly number[] {
  const count = ticks.length, interval = now - ticks[count - 1];
  if (interval < 0) return [];
  // Some sequencers keep their clock running through Stop and Start, some pause it, and some begin a tick afresh.
  const mean = (ticks[count - 1] - ticks[0]) / (count - 1);
  if (transport.changed) return Math.abs(interval - mean) <= jitter ? ticks : [];
  if (count < 3) return ticks;

  // A late tick met either a stall, after which the rest come in a burst, or a pause, after which they do not.
  const usual = (ticks[count - 2] - ticks[0]) / (count - 2), lateness = ticks[count - 1] - ticks[count - 2] - usual;
  const paused = lateness > Math.max(usual, SHORTEST_PAUSE) + 2 * jitter && interval > usual / 2;
  return paused ? ticks.slice(-1) : ticks;
}

export function waitForTick({ state }: Draft, silence: number): void {
  state.sinceTick += silence;
  if (state.sinceTick > CLOCK_TIMEOUT) state.ticks = [];
}

/** Starts or stops the transport, and moves it if a song position is given. */
export function setTransport(draft: Draft, playing: boolean, position?: number): void {
  const { state } = draft, before = state.transport;
  const nextTick = position === undefined ? before.nextTick : position * TICKS_A_SIXTEENTH;
  const isSame = playing === before.playing && nextTick === before.nextTick;
  state.transport = { playing, nextTick, changed: true, moving: isSame && before.moving };
  if (!isSame) emit(draft, { type: "transport", playing, beat: nextTick / TICKS_A_BEAT });
}
