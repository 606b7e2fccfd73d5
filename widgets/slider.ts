import { checkBoolean, checkChoice, checkObject, wrongValue } from "../_internal/check.ts";
import type { Stepped } from "../_internal/types.ts";
import { advanceFace, type LeadDrag, stepFace } from "./_face/advance.ts";
import { createFace, DRAG_DEPTH } from "./_face/create.ts";
import { distanceAlong } from "./_face/slant.ts";
import type { Context } from "./_input/context.ts";
import { restingAt, withChange } from "./_motion/motion.ts";
import { slide } from "./_motion/slide.ts";
import { withTicks } from "./_motion/ticks.ts";
import { nearestStep, readRange, readValue, type Track } from "./_motion/track.ts";
import { checkSize, fractionAt, plain } from "./_numbers.ts";
import type { WidgetFace, WidgetFaceOptions, WidgetMotion } from "./face.ts";
import type { WidgetEvent, WidgetInput, WidgetStep } from "./input.ts";

/** Options for {@linkcode createSlider}. */
export interface SliderOptions extends WidgetFaceOptions {
  /**
   * Whether the value rises to the right, or upward.
   * @default {"x"}
   */
  readonly axis?: "x" | "y";
  /**
   * The face's size along x, in metres.
   * @default {0.2 along the axis, 0.04 across it}
   */
  readonly width?: number;
  /**
   * The face's size along y, in metres.
   * @default {0.2 along the axis, 0.04 across it}
   */
  readonly height?: number;
  /**
   * The handle's size along the axis, in metres. It stays within the face.
   * @default {a tenth of the face}
   */
  readonly handleLength?: number;
  /**
   * The lowest value. Values lie within ±1e15.
   * @default {0}
   */
  readonly min?: number;
  /**
   * The highest value.
   * @default {1}
   */
  readonly max?: number;
  /**
   * The distance between allowed values, counted from `min`; 0 allows any. `max` is always allowed.
   * @default {0}
   */
  readonly step?: number;
  /**
   * The first value, which is brought into the range and onto a step.
   * @default {min}
   */
  readonly value?: number;
  /**
   * Whether a press beside the handle brings it to the finger. Otherwise it only ever moves as far as the finger does.
   * @default {false}
   */
  readonly jump?: boolean;
}

/** A handle on a straight track, with the options it was made with. */
export interface Slider
  extends WidgetFace, Required<Pick<SliderOptions, "axis" | "handleLength" | "min" | "max" | "step" | "jump">> {
  /** Always `"slider"`. */
  readonly kind: "slider";
  /** The value, in the range and on a step. */
  readonly value: number;
  /** Where to draw the handle's centre along the axis, in metres. It follows the finger, then settles on its step. */
  readonly offset: number;
  /** How it is moving. */
  readonly motion: WidgetMotion;
}

/**
 * Creates a slider.
 *
 * @example A fader in whole decibels
 * ```ts
 * import { createSlider } from "@playstd/kit/widgets";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(createSlider({ axis: "y", min: -60, max: 6, step: 1, value: -11.8 }).value, -12);
 * ```
 */
export function createSlider(options: SliderOptions = {}): Slider {
  const action = "create slider";
  checkObject(action, { options });
  const { axis = "x", jump = false } = options;
  checkChoice(action, { axis }, ["x", "y"]);
  checkBoolean(action, { jump });
  const { width = axis === "x" ? 0.2 : 0.04, height = axis === "x" ? 0.04 : 0.2 } = options;
  const face = createFace(action, { width, height }, options, DRAG_DEPTH);
  const range = readRange(action, options);
  const length = axis === "x" ? width : height;
  const { handleLength = length / 10, value = range.min } = options;
  checkSize(action, { handleLength });
  if (handleLength >= length) throw wrongValue(action, "handleLength", `less than the face (${length})`, handleLength);
  return restSlider({ kind: "slider", ...face, ...range, axis, handleLength, jump }, readValue(action, "value", value));
}

/**
 * Moves a slider on by one frame. It is pressed or grabbed anywhere on its face, without a jump, and then keeps its
 * pointer until that lets go. A `"cancel"` leaves the value where it is.
 *
 * @example Dragging half of the way
 * ```ts
 * import { createSlider, stepSlider } from "@playstd/kit/widgets";
 * import { assertEquals } from "@std/assert";
 *
 * let slider = createSlider({ width: 0.22, handleLength: 0.02, max: 10, step: 1 });
 * for (const [x, z] of [[-0.095, 0.01], [-0.095, -0.01], [0.005, -0.01]]) {
 *   slider = stepSlider(slider, { pointers: [{ id: 0, position: { x, y: 0, z } }], dt: 1 / 60 }).state;
 * }
 * assertEquals(slider.value, 5);
 * ```
 */
export function stepSlider<const Feedback = false>(
  state: Slider,
  input: WidgetInput<Feedback>,
): WidgetStep<Slider, WidgetEvent<number>, Feedback> {
  return stepFace("step slider", "slider", state, input, advanceSlider);
}

type Unplaced = Omit<Slider, "value" | "offset" | "motion">;

/** The slider, standing at the allowed value nearest to `wanted`. */
export function restSlider(slider: Unplaced, wanted: number): Slider {
  const value = nearestStep(slider, wanted);
  return place(slider, value, restingAt(value));
}

export function advanceSlider(slider: Slider, context: Context): Stepped<Slider, WidgetEvent<number>> {
  const face = advanceFace(slider, context), { min, max, step } = slider;
  const track: Track = { min, max, step, perMetre: (max - min) / runOf(slider), coast: 0, stretch: Infinity };
  const { value, motion } = slide(face, track, context.dt, face.lead ? dragOf(slider, face.lead) : 0);
  const state = withTicks(context, track, slider, place(face.state, value, motion));
  return { state, events: withChange(face.events, slider.value, value) };
}

/** How far the handle's centre can go, in metres. */
function runOf({ axis, width, height, handleLength }: Unplaced): number {
  return (axis === "x" ? width : height) - handleLength;
}

/** How far a drag asks the handle to move, in metres. */
function dragOf({ axis, jump, offset, handleLength }: Slider, { from, to, legs, fresh }: LeadDrag): number {
  const dragged = distanceAlong(legs, axis), slipped = to[axis] - from[axis] - dragged;
  const jumps = jump && fresh && Math.abs(from[axis] - offset) > handleLength / 2;
  return jumps ? to[axis] - offset - slipped : dragged;
}

function place(slider: Unplaced, value: number, motion: WidgetMotion): Slider {
  const offset = plain((fractionAt(slider.min, slider.max, motion.position) - 0.5) * runOf(slider));
  return { ...slider, value, offset, motion };
}
