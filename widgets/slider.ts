import { checkBoolean, checkChoice, checkObject, wrongValue } from "../_internal/check.ts";
import type { Stepped } from "../_internal/types.ts";
import { advanceFace, createFace, type Grip, GRIP_DEPTH } from "./_core.ts";
import { advanceMotion, restingAt, withChange } from "./_motion.ts";
import { checkSize, fractionAt, plain } from "./_numbers.ts";
import { type Context, readStep } from "./_step.ts";
import { nearestStep, nextStep, readRange, readValue, type Track, withinEnds } from "./_track.ts";
import type { WidgetFace, WidgetFaceOptions, WidgetMotion } from "./face.ts";
import type { WidgetEvent, WidgetInput } from "./input.ts";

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
  const face = createFace(action, { width, height }, options, GRIP_DEPTH);
  const range = readRange(action, options);
  const length = axis === "x" ? width : height;
  const { handleLength = length / 10, value = range.min } = options;
  checkSize(action, { handleLength });
  if (handleLength >= length) throw wrongValue(action, "handleLength", `less than the face (${length})`, handleLength);
  return restSlider({ kind: "slider", ...face, ...range, axis, handleLength, jump }, readValue(action, "value", value));
}

/**
 * Moves a slider on by one frame. It is gripped anywhere on its face, without a jump, and then keeps its finger until
 * that lifts. A `"cancel"` leaves the value where it is.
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
export function stepSlider(state: Slider, input: WidgetInput): Stepped<Slider, WidgetEvent<number>> {
  return advanceSlider(state, readStep("step slider", "slider", state, input));
}

type Unplaced = Omit<Slider, "value" | "offset" | "motion">;

/** The slider, standing at the allowed value nearest to `wanted`. */
export function restSlider(slider: Unplaced, wanted: number): Slider {
  const value = nearestStep(slider, wanted);
  return place(slider, value, restingAt(value));
}

export function advanceSlider(slider: Slider, context: Context): Stepped<Slider, WidgetEvent<number>> {
  const { state, events, grip } = advanceFace(slider, context);
  const { min, max, step } = slider;
  const track: Track = { min, max, step, perMetre: (max - min) / runOf(slider), coast: 0, stretch: Infinity };
  const pull = grip && { ...grip, distance: dragOf(slider, grip) * track.perMetre, step: slider.value };
  const moved = advanceMotion(slider.motion, track, context.dt, pull);
  // A finger that takes over does not have to make up for how far the last one went past an end.
  const isHandedOver = grip && state.pressed && state.holder !== grip.pointer;
  const motion = isHandedOver ? restingAt(withinEnds(track, moved.position)) : moved;
  const value = nextStep(track, motion.position, slider.value);
  return { state: place(state, value, motion), events: withChange(events, slider.value, value) };
}

/** How far the handle's centre can go, in metres. */
function runOf({ axis, width, height, handleLength }: Unplaced): number {
  return (axis === "x" ? width : height) - handleLength;
}

/** How far a grip asks the handle to move, in metres. */
function dragOf({ axis, jump, offset, handleLength }: Slider, { from, to, fresh }: Grip): number {
  const jumps = jump && fresh && Math.abs(from[axis] - offset) > handleLength / 2;
  return to[axis] - (jumps ? offset : from[axis]);
}

function place(slider: Unplaced, value: number, motion: WidgetMotion): Slider {
  const offset = plain((fractionAt(slider.min, slider.max, motion.position) - 0.5) * runOf(slider));
  return { ...slider, value, offset, motion };
}
