// A two-axis pad's state, and how its handle follows a pointer and springs back.

import { fieldOf, type Name, readNumber, readObject } from "../../_internal/check.ts";
import type { Stepped } from "../../_internal/types.ts";
import { advanceFace, type LeadDrag } from "../_face/advance.ts";
import { tremorOf } from "../_face/sight.ts";
import { distanceAlong } from "../_face/slant.ts";
import type { Context } from "../_input/context.ts";
import { reportTick } from "../_input/feedback.ts";
import { withChange } from "../_motion/motion.ts";
import { advanceSpring } from "../_motion/spring.ts";
import { clamp, plain } from "../_numbers.ts";
import type { WidgetFace, WidgetFaceOptions } from "../face.ts";
import type { WidgetEvent, XyValue } from "../input.ts";

/** A stick that springs back is at rest within this fraction of its run. */
const PRECISION = 1e-3;

/** Options for {@linkcode createXyPad}. */
export interface XyPadOptions extends WidgetFaceOptions {
  /**
   * The face's size along x, in metres.
   * @default {0.1}
   */
  readonly width?: number;
  /**
   * The face's size along y, in metres.
   * @default {0.1}
   */
  readonly height?: number;
  /**
   * The handle's diameter, in metres. It stays within the face.
   * @default {a fifth of the shorter side}
   */
  readonly handleSize?: number;
  /**
   * The first value, which is brought into the range.
   * @default {{ x: 0, y: 0 }}
   */
  readonly value?: XyValue;
  /**
   * Whether it returns to the centre when let go, as a joystick does, by `springFrequency` and `springDamping`.
   * @default {false}
   */
  readonly spring?: boolean;
  /**
   * Whether the value stays within a circle, so that a diagonal is no stronger than a straight push.
   * @default {spring}
   */
  readonly round?: boolean;
  /**
   * The share of the way out, up to 0.9, within which the value stays 0. Beyond that it rises from 0, with no jump.
   * @default {0}
   */
  readonly deadZone?: number;
  /**
   * Whether a press beside the handle brings it to the finger. Otherwise it only ever moves as far as the finger does.
   * @default {false}
   */
  readonly jump?: boolean;
}

/** A handle that moves along two axes, with the options it was made with. */
export interface XyPad
  extends WidgetFace, Required<Pick<XyPadOptions, "handleSize" | "spring" | "round" | "deadZone" | "jump">> {
  /** Always `"xyPad"`. */
  readonly kind: "xyPad";
  /** The value, from −1 to 1 along each axis. */
  readonly value: XyValue;
  /** Where to draw the handle's centre, in metres. */
  readonly offset: { readonly x: number; readonly y: number };
  /** @internal Where the pointer asks the handle to be, on the scale of the value, beyond the rim too. */
  readonly stick: XyValue;
  /** How fast the spring changes `stick`, per second. */
  readonly velocity: XyValue;
  /** @internal Whether the handle has reached the rim, and not clearly left it. */
  readonly atRim: boolean;
}

type Unplaced = Omit<XyPad, "value" | "offset" | "stick" | "velocity">;

function eachAxis(part: (axis: "x" | "y") => number): XyValue {
  return { x: plain(part("x")), y: plain(part("y")) };
}

/** The pad, standing at a caller's value. */
export function restXyPad(action: string, name: Name, pad: XyPad, given: XyValue): XyPad {
  readObject(action, name, given);
  const wanted = eachAxis((axis) => readNumber(action, fieldOf(name, axis), given[axis], -1e15, 1e15));
  if (wanted.x === pad.value.x && wanted.y === pad.value.y) return pad;
  const value = withinRim(pad, wanted), out = extentOf(pad, value);
  const stick = eachAxis((axis) => out > 0 ? value[axis] * (1 - pad.deadZone + pad.deadZone / out) : 0);
  return { ...placeStick(pad, stick, { x: 0, y: 0 }), value, atRim: out >= 1 };
}

export function advanceXyPad(pad: XyPad, context: Context): Stepped<XyPad, WidgetEvent<XyValue>> {
  const { state: face, events, lead } = advanceFace(pad, context);
  // A pointer that catches the stick on its way back, or lets it go, leaves the spring only a part of the step.
  let state = lead && !lead.fresh ? face : springBack(face, (lead?.start ?? 1) * context.dt);
  if (lead) {
    const stick = dragStick(state, lead), isKept = face.holder === lead.pointer;
    state = placeStick(state, isKept ? stick : withinRim(pad, stick), { x: 0, y: 0 });
    if (lead.ending) state = springBack(state, (1 - lead.end) * context.dt);
  }
  const slack = pad.atRim ? tremorOf(pad) / Math.min(runOf(pad, "x"), runOf(pad, "y")) : 0;
  const atRim = extentOf(pad, state.stick) >= 1 - slack;
  if (atRim && !pad.atRim) reportTick(context, "end", face.holder ?? pad.holder);
  const value = state.value.x === pad.value.x && state.value.y === pad.value.y ? pad.value : state.value;
  return { state: { ...state, value, atRim }, events: withChange(events, pad.value, value) };
}

function dragStick(pad: XyPad, { from, legs, fresh }: LeadDrag): XyValue {
  const { offset, stick } = pad;
  const jumps = pad.jump && fresh && Math.hypot(from.x - offset.x, from.y - offset.y) > pad.handleSize / 2;
  return eachAxis((axis) =>
    (jumps ? from[axis] / runOf(pad, axis) : stick[axis]) + distanceAlong(legs, axis) / runOf(pad, axis)
  );
}

function springBack(pad: XyPad, dt: number): XyPad {
  if (!pad.spring || dt === 0) return pad;
  const [x, y] = (["x", "y"] as const).map((axis) => {
    const from = { offset: pad.stick[axis], velocity: pad.velocity[axis] };
    return advanceSpring(from, 2 * Math.PI * pad.springFrequency, pad.springDamping, dt, PRECISION);
  });
  return placeStick(pad, eachAxis((axis) => ({ x, y })[axis].offset), eachAxis((axis) => ({ x, y })[axis].velocity));
}

/** How far the handle's centre can go from the middle, in metres. */
function runOf({ width, height, handleSize }: Unplaced, axis: "x" | "y"): number {
  return ((axis === "x" ? width : height) - handleSize) / 2;
}

/** How far out a value is: 1 on the rim. */
function extentOf({ round }: Unplaced, { x, y }: XyValue): number {
  return round ? Math.hypot(x, y) : Math.max(Math.abs(x), Math.abs(y));
}

function withinRim(pad: Unplaced, stick: XyValue): XyValue {
  const shrink = pad.round ? Math.max(1, extentOf(pad, stick)) : 1;
  return eachAxis((axis) => clamp(stick[axis] / shrink, -1, 1));
}

/** The fields that follow from the stick. One that has not moved keeps its value to the last bit. */
export function placeStick(pad: Unplaced & Partial<XyPad>, stick: XyValue, velocity: XyValue): XyPad {
  const handle = withinRim(pad, stick), out = extentOf(pad, handle), { deadZone } = pad;
  const gain = out > deadZone ? (1 - deadZone / out) / (1 - deadZone) : 0;
  const isUnmoved = stick.x === pad.stick?.x && stick.y === pad.stick.y;
  const value = isUnmoved ? pad.value! : eachAxis((axis) => clamp(handle[axis] * gain, -1, 1));
  return { ...pad, value, offset: eachAxis((axis) => handle[axis] * runOf(pad, axis)), stick, velocity };
}
