// Deciding which control a player means, while an action waits for one.

import { isSelector, MAX_14_BITS, MAX_DATA, PAIR_GAP, SLIDE } from "../_wire.ts";
import type { MidiControl } from "../input_types.ts";
import type { MidiMessage } from "../messages.ts";
import { bind, placePairedKnob } from "./bindings.ts";
import { type Draft, peek, peekChange } from "./draft.ts";
import { guessEncoder, isSteadyTurn, TRAIL_LENGTH } from "./knob_kinds.ts";
import { findKnob } from "./knob_modes.ts";
import { findLatest, KNOB, type Move, PARAMETER, record, type Source, valueOf } from "./readings.ts";
import type { Trail } from "./records.ts";
import { isDeclared, isLettingGo, isSprung } from "./sprung.ts";
import { masterOf } from "./zones.ts";

/** How far a control must move to be learnt, so that a jittering fader or a shaky hand is not. */
const LEARNING_TRAVEL = 0.1;
/** Seconds within which two messages were sent as one, though a frame may have ended between them. */
const TOGETHER = 0.05;
/** Seconds for which a knob that was bound as a plain one is watched for being of another kind. */
const SECOND_LOOK = 2;

/** What an undeclared controller's values show it to be, if not a plain knob. */
interface Finding {
  readonly control: Extract<MidiControl, { type: "knob" }> & { readonly channel: number };
  /** For a pair of controllers, their values as one. */
  readonly joined?: readonly number[];
}

function findTrail({ state }: Draft, channel: number, name: number | string): Trail | undefined {
  return state.trails[`${channel} ${name}`];
}

function extendTrail(draft: Draft, channel: number, name: number | string, raw: number): readonly number[] {
  const raws = [...findTrail(draft, channel, name)?.raws.slice(1 - TRAIL_LENGTH) ?? [], raw];
  draft.state.trails = { ...draft.state.trails, [`${channel} ${name}`]: { raws, time: draft.now } };
  return raws;
}

function isRecent({ now }: Draft, trail: Trail | undefined): boolean {
  return trail !== undefined && Math.abs(now - trail.time) <= TOGETHER;
}

/** Binds the waiting action to a key, and returns whether it did. */
export function learnKey(draft: Draft, channel: number, note: number): boolean {
  const { learning, profile, zones } = draft.state;
  if (!learning || (profile?.channel === channel && profile.touchNotes?.includes(note))) return false;
  // An MPE key comes on another channel each time. It gives itself away by sending its slide first.
  const isMpe = masterOf(zones, channel) !== undefined ||
    (channel > 1 && findTrail(draft, channel, KNOB + SLIDE)?.raws.length === 1 &&
      isRecent(draft, findTrail(draft, channel, KNOB + SLIDE)));
  bind(draft, learning.action, isMpe ? { type: "key", note } : { type: "key", note, channel });
  return true;
}

/** Records a move, and learns its control if the player means it. Returns whether the move is a press. */
export function recordAndLearn(draft: Draft, control: MidiControl, move: Move): boolean {
  const { state } = draft, { learning, lastLearnt } = state;
  if (!learning && !lastLearnt) return record(state, move);
  const isUnknown = control.type === "knob" && control.parameter === undefined &&
    !isDeclared(draft, move.channel, control.controller) &&
    !isSprung(draft, move);
  const raws = extendTrail(draft, move.channel, move.slot, move.raw);
  const finding = isUnknown ? examine(draft, move, raws) : undefined;
  const isLearnt = !learning
    ? finding !== undefined && correctsLastLearnt(draft, finding)
    : finding
    ? isFindingMeant(draft, finding)
    : isMoveMeant(draft, move, raws, isUnknown);

  const isPress = record(state, move, isLearnt);
  if (!isLearnt) return isPress;
  const { action } = (learning ?? lastLearnt)!;
  bind(draft, action, finding?.control ?? control);
  if (finding?.joined) placePairedKnob(draft, move.channel, finding.control.controller, finding.joined.at(-1)!);
  state.lastLearnt = isUnknown && !finding ? { action, time: state.time } : null;
  return isPress;
}

/** Stops watching, once there is no more to find out. */
export function endSecondLook({ state }: Draft): void {
  if (state.lastLearnt && state.time - state.lastLearnt.time > SECOND_LOOK) state.lastLearnt = null;
  if (!state.learning && !state.lastLearnt) state.trails = {};
}

/** Looks for the low half of a pair, which comes straight after its high half, or else for an encoder. */
function examine(draft: Draft, { slot, channel, raw }: Move, raws: readonly number[]): Finding | undefined {
  const controller = slot - KNOB, first = controller % PAIR_GAP;
  const pair = controller < 2 * PAIR_GAP ? findTrail(draft, channel, `pair ${first}`) : undefined;
  if (controller === first + PAIR_GAP && !findKnob(draft.knobs, channel, first)) {
    const high = findTrail(draft, channel, KNOB + first);
    if (pair || isRecent(draft, high)) {
      const joined = extendTrail(draft, channel, `pair ${first}`, high!.raws.at(-1)! << 7 | raw);
      return { control: { type: "knob", controller: first, channel, mode: "paired" }, joined };
    }
  }
  const mode = pair || isSelector(controller) ? undefined : guessEncoder(raws);
  return mode && { control: { type: "knob", controller, channel, mode } };
}

/** One pair of values is no turn: a bank select is such a pair too. */
function isFindingMeant(draft: Draft, { control: { controller, channel }, joined }: Finding): boolean {
  if (!joined) return true;
  const source = { slot: KNOB + controller, channel };
  return joined.length > 1 && (hasTravelled(draft, source, joined.at(-1)! / MAX_14_BITS) || isSteadyTurn(joined));
}

/** One click of an encoder looks like a button, and one half of a pair like a knob. */
function correctsLastLearnt({ state }: Draft, { control, joined }: Finding): boolean {
  const [bound] = state.actions[state.lastLearnt!.action] ?? [];
  if (bound?.type !== "knob" || bound.channel !== control.channel) return false;
  if (!joined) return bound.controller === control.controller;
  return joined.length > 1 && [control.controller, control.controller + PAIR_GAP].includes(bound.controller);
}

function isMoveMeant(draft: Draft, move: Move, raws: readonly number[], isUnknown: boolean): boolean {
  if (move.isClick) return true;
  const { slot, channel, raw } = move, controller = slot - KNOB;
  if (isLettingGo(draft, move)) {
    // A button whose press told nothing, being the first that was heard of it, is known by its release.
    return (isUnknown && raws.length === 2) || startFrom(draft, move);
  }
  if (leadsToNote(draft, move)) return startFrom(draft, move);

  // Where a knob is first heard is where it was parked. Only a button leaps to the top, and it does not stay to jitter.
  const next = isUnknown ? peekChange(draft, channel, [controller, ...lowHalfOf(controller)]) : undefined;
  const isButton = isUnknown && raw === MAX_DATA && (!next || (next.controller === controller && next.value === 0));
  if (!findLatest(draft.state.learning!.before, move) && !isSprung(draft, move) && !isButton) {
    return startFrom(draft, move);
  }
  if (isUnknown) {
    // The first value of these may come before a note or a parameter that is still on its way.
    if (raws.length === 1 && (controller === SLIDE || isSelector(controller))) return startFrom(draft, move);
    const isHighHalf = (next && next.controller !== controller) ||
      isRecent(draft, findTrail(draft, channel, `pair ${controller}`));
    if (isHighHalf || next?.value === raw) return false;
  }
  const isWide = slot >= PARAMETER || findKnob(draft.knobs, channel, controller)?.mode === "paired";
  return hasTravelled(draft, move, move.value) || (isWide && isSteadyTurn(raws));
}

function lowHalfOf(controller: number): number[] {
  return controller < PAIR_GAP ? [controller + PAIR_GAP] : [];
}

function isExpression(message: MidiMessage): boolean {
  if (message.type === "controlChange") return message.controller === SLIDE;
  return message.type === "pitchBend" || message.type === "channelPressure";
}

/** Whether a move only readies a channel for an MPE note. */
function leadsToNote(draft: Draft, { channel }: Move): boolean {
  const message = draft.messages[draft.index];
  if (channel === 1 || !message || !isExpression(message)) return false;
  const next = peek(draft, channel, (other) => !isExpression(other));
  return next?.type === "noteOn" && next.velocity > 0;
}

/** Measures a control's travel from this move on. Returns false, since such a move is no touch. */
function startFrom({ state }: Draft, move: Move): false {
  const readings = { ...state.learning!.before };
  record({ frame: state.frame, readings }, move, true);
  state.learning = { ...state.learning!, before: readings };
  return false;
}

function hasTravelled({ state }: Draft, source: Source, value: number): boolean {
  return Math.abs(value - valueOf(state.learning!.before, source)) >= LEARNING_TRAVEL;
}
