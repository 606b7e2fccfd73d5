// Registered and non-registered parameters (RPN and NRPN): two controllers select one, and four more set or step it.

import {
  BEND_RANGE_RPN,
  CHANNELS,
  DATA_DECREMENT,
  DATA_ENTRY,
  DATA_INCREMENT,
  isSelector,
  MAX_14_BITS,
  MPE_ZONE_RPN,
  NRPN_HIGH,
  NRPN_LOW,
  PAIR_GAP,
  RPN_HIGH,
  RPN_LOW,
} from "../_wire.ts";
import { type ControlChange, type Draft, emit, peekChange } from "./draft.ts";
import { moveTo, takeHalf } from "./halves.ts";
import { recordAndLearn } from "./learning.ts";
import { findLatest, type Move, PARAMETER, parameterSlot, record } from "./readings.ts";
import { setBendRange, setZone } from "./zones.ts";

const DATA_LOW = DATA_ENTRY + PAIR_GAP;
const DATA_CONTROLLERS = [DATA_ENTRY, DATA_LOW, DATA_INCREMENT, DATA_DECREMENT];

/** Follows a control change that has to do with parameters. Returns false for one that is a plain knob's. */
export function takeParameterMessage(draft: Draft, message: ControlChange): boolean {
  const { channel, controller } = message;
  if (isSelector(controller)) return select(draft, message);
  const { registered = false, high = null, low = null } = draft.state.selections[channel] ?? {};
  if (high === null || low === null || !DATA_CONTROLLERS.includes(controller)) return false;
  const parameter = high << 7 | low, slot = parameterSlot(parameter, registered);
  // The highest number is the null parameter, with which a device ends its data entry.
  if (parameter === MAX_14_BITS) return false;

  if (registered) setUpChannel(draft, parameter, message);
  if (controller === DATA_ENTRY || controller === DATA_LOW) {
    const next = peekChange(draft, channel, [DATA_ENTRY, DATA_LOW, NRPN_LOW, NRPN_HIGH, RPN_LOW, RPN_HIGH]);
    takeHalf(draft, slot, message, next?.controller === DATA_LOW, (move) => moveParameter(draft, move));
    return true;
  }
  const delta = controller === DATA_INCREMENT ? 1 : -1;
  const raw = (findLatest(draft.state.readings, { slot, channel })?.raw ?? 0) + delta;
  const move = moveTo(draft, { slot, channel }, Math.min(Math.max(raw, 0), MAX_14_BITS));
  moveParameter(draft, { ...move, delta, isClick: true });
  return true;
}

/** One of the two controllers alone may be a knob or a button. */
function select(draft: Draft, { channel, controller, value }: ControlChange): boolean {
  const { state } = draft, registered = controller >= RPN_LOW, old = state.selections[channel];
  const { high, low } = old?.registered === registered ? old : { high: null, low: null };
  const isHigh = controller === NRPN_HIGH || controller === RPN_HIGH;
  const selection = isHigh ? { registered, high: value, low } : { registered, high, low: value };
  state.selections = { ...state.selections, [channel]: selection };
  const otherHalf = isHigh ? controller - 1 : controller + 1;
  return (isHigh ? low : high) !== null || peekChange(draft, channel, [otherHalf]) !== undefined;
}

/** Follows the two registered parameters that say how to read a channel. */
function setUpChannel({ state }: Draft, parameter: number, { channel, controller, value }: ControlChange): void {
  const { zones } = state;
  if (parameter === BEND_RANGE_RPN && controller === DATA_ENTRY) state.zones = setBendRange(zones, channel, value);
  if (parameter === BEND_RANGE_RPN && controller === DATA_LOW) {
    const cents = Math.min(value, 99);
    state.zones = setBendRange(zones, channel, Math.floor(zones.bendRanges[channel - 1]) + cents / 100);
  }
  if (parameter === MPE_ZONE_RPN && controller === DATA_ENTRY && (channel === 1 || channel === CHANNELS)) {
    state.zones = setZone(zones, channel, value);
  }
}

export function moveParameter(draft: Draft, move: Move): void {
  const { slot, channel, value, raw, delta } = move;
  const parameter = slot - PARAMETER & MAX_14_BITS, registered = slot - PARAMETER > MAX_14_BITS;
  emit(draft, { type: "parameter", channel, parameter, registered, value, raw, delta });
  // A device sets registered parameters by itself, so they are no sign of a touch.
  if (registered) record(draft.state, move);
  else recordAndLearn(draft, { type: "knob", controller: DATA_ENTRY, parameter, channel }, move);
}
