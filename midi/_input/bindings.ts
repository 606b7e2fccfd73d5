// Changing what an action is bound to, once learning has decided.

import { MAX_14_BITS, PAIR_GAP } from "../_wire.ts";
import type { KnobMode, MidiControl, MidiExtra } from "../input_types.ts";
import { type Draft, emit } from "./draft.ts";
import { listKnownKnobs } from "./knob_modes.ts";
import { forget, KNOB, record } from "./readings.ts";

/** Binds an action to one control. Only the end of a wait is a `learn`, of which a program gets one for each. */
export function bind(draft: Draft, action: string, control: MidiControl<MidiExtra>): void {
  const { state } = draft, before = draft.knobs, wasWaiting = state.learning !== null;
  state.actions = { ...state.actions, [action]: [control] };
  state.learning = null;
  draft.knobs = listKnownKnobs(state);

  // A reading that was made in one mode means nothing in another.
  const keyOf = ({ channel, controller, mode }: KnobMode): string => `${channel} ${controller} ${mode}`;
  const [was, is] = [before, draft.knobs].map((knobs) => knobs.map(keyOf));
  for (const knob of [...before, ...draft.knobs]) {
    if (was.includes(keyOf(knob)) && is.includes(keyOf(knob))) continue;
    forget(state, { slot: KNOB + knob.controller, channel: knob.channel });
    if (knob.mode === "paired") forget(state, { slot: KNOB + knob.controller + PAIR_GAP, channel: knob.channel });
  }
  if (wasWaiting) emit(draft, { type: "learn", action, control: { ...control } });
  else if (control.type === "knob") emit(draft, { type: "rebind", action, control: { ...control } });
}

/** Gives a knob that has just been found to have 14 bits its position. */
export function placePairedKnob({ state }: Draft, channel: number, controller: number, raw: number): void {
  record(state, { slot: KNOB + controller, channel, raw, value: raw / MAX_14_BITS, delta: 0 }, true);
  state.halves = { ...state.halves, [`${channel} ${controller}`]: { sendsLow: true, waiting: null } };
}

/** Changes the mode in every binding of a controller, and reports each. */
export function changeBoundMode(draft: Draft, channel: number, controller: number, mode: KnobMode["mode"]): void {
  const { state } = draft;
  const change = (action: string, control: MidiControl<MidiExtra>): MidiControl<MidiExtra> => {
    if (control.type !== "knob" || !control.mode) return control;
    if (control.controller !== controller || (control.channel ?? channel) !== channel) return control;
    emit(draft, { type: "rebind", action, control: { ...control, mode } });
    return { ...control, mode };
  };
  state.actions = Object.fromEntries(
    Object.entries(state.actions).map(([action, controls]) => [action, controls.map((old) => change(action, old))]),
  );
  draft.knobs = listKnownKnobs(state);
}
