import {
  checkBetween,
  checkBoolean,
  checkObject,
  itemOf,
  readArray,
  readNumber,
  wrongValue,
} from "../_internal/check.ts";
import type { Stepped } from "../_internal/types.ts";
import { advanceFace, stepFace } from "./_face/advance.ts";
import { createFace, DRAG_DEPTH } from "./_face/create.ts";
import { tremorOf } from "./_face/sight.ts";
import { distanceAlong } from "./_face/slant.ts";
import type { Context } from "./_input/context.ts";
import { restingAt, withChange } from "./_motion/motion.ts";
import { slide } from "./_motion/slide.ts";
import { withTicks } from "./_motion/ticks.ts";
import { nearestStep, readRange, readValue, type Track } from "./_motion/track.ts";
import { checkSize, fractionAt, LONGEST, plain } from "./_numbers.ts";
import type { WidgetFace, WidgetFaceOptions, WidgetMotion } from "./face.ts";
import type { WidgetEvent, WidgetInput, WidgetStep } from "./input.ts";

const MOST_DETENTS = 256;

/** Options for {@linkcode createLever}. */
export interface LeverOptions extends WidgetFaceOptions {
  /**
   * Metres from the pivot, which is the origin, to the centre of the knob.
   * @default {0.1}
   */
  readonly length?: number;
  /**
   * The knob's radius, in metres.
   * @default {0.02}
   */
  readonly radius?: number;
  /**
   * Radians from `min` to `max`, from 0.001 to a half turn. Midway, the arm points along +z; at `max` it leans to +y.
   * @default {a quarter turn}
   */
  readonly sweep?: number;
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
   * Up to 256 values that catch the knob when it comes within 4 mm of them, such as a throttle's idle.
   * @default {[]}
   */
  readonly detents?: readonly number[];
  /**
   * Whether the detents are the only values, as on a gear lever.
   * @default {false}
   */
  readonly snap?: boolean;
  /**
   * The distance between allowed values, counted from `min`: evenly spaced detents that it always snaps to. 0 for none.
   * @default {0}
   */
  readonly step?: number;
  /**
   * The first value, which is brought into the range and into a detent that would catch it.
   * @default {min}
   */
  readonly value?: number;
}

/** A knob on an arm that swings about the x axis, with the options it was made with. Its face is the knob. */
export interface Lever
  extends
    WidgetFace,
    Required<Pick<LeverOptions, "length" | "radius" | "sweep" | "min" | "max" | "detents" | "snap" | "step">> {
  /** Always `"lever"`. */
  readonly kind: "lever";
  /** The value. */
  readonly value: number;
  /** The rotation about +x, in radians, of an arm that is drawn along +z. It falls as the value rises. */
  readonly angle: number;
  /** How it is moving. */
  readonly motion: WidgetMotion;
}

/**
 * Creates a lever.
 *
 * @example A throttle that catches at idle, and before the afterburner
 * ```ts
 * import { createLever } from "@playstd/kit/widgets";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(createLever({ min: -20, max: 120, detents: [0, 100], value: 2 }).value, 0);
 * ```
 */
export function createLever(options: LeverOptions = {}): Lever {
  const action = "create lever";
  checkObject(action, { options });
  const range = readRange(action, options);
  const { length = 0.1, radius = 0.02, sweep = Math.PI / 2, detents = [], snap = false, value = range.min } = options;
  checkSize(action, { length });
  checkBetween(action, { radius }, 1e-6, LONGEST / 2);
  checkBetween(action, { sweep }, 1e-3, Math.PI);
  checkBoolean(action, { snap });
  const notches = Array.from(
    readArray(action, "detents", detents, MOST_DETENTS),
    (detent, index) => plain(readNumber(action, itemOf("detents", index), detent, range.min, range.max)),
  );
  if (notches.length > 0 && range.step > 0) throw wrongValue(action, "step", "0 where there are detents", range.step);
  if (snap && notches.length === 0 && range.step === 0) {
    throw wrongValue(action, "detents", "at least one value to snap to", detents);
  }
  const face = createFace(action, { width: 2 * radius, height: 2 * radius }, options, DRAG_DEPTH);
  const lever = { kind: "lever", ...face, ...range, length, radius, sweep, detents: notches, snap } as const;
  return restLever(lever, readValue(action, "value", value));
}

/**
 * Moves a lever on by one frame. A hand grabs its knob, a finger presses on top of that, or a ray clicks it. The arm then
 * follows the pointer around the pivot, and settles into the detent that has caught it when let go.
 *
 * @example A hand pushes it from upright to the end
 * ```ts
 * import { createLever, stepLever } from "@playstd/kit/widgets";
 * import { assertEquals } from "@std/assert";
 *
 * let lever = createLever({ length: 0.1, value: 0.5 });
 * for (const [y, z, grip] of [[0, 0.1, false], [0, 0.1, true], [0.08, 0.06, true]] as const) {
 *   lever = stepLever(lever, { pointers: [{ id: "left", position: { x: 0, y, z }, grip }], dt: 1 / 90 }).state;
 * }
 * assertEquals(lever.value, 1);
 * ```
 */
export function stepLever<Feedback extends boolean = false>(
  state: Lever,
  input: WidgetInput<Feedback>,
): WidgetStep<Lever, WidgetEvent<number>, Feedback> {
  return stepFace("step lever", "lever", state, input, advanceLever);
}

type Unplaced = Omit<Lever, "value" | "angle" | "motion">;

/** The lever, standing at the allowed value nearest to `wanted`. */
export function restLever(lever: Unplaced, wanted: number): Lever {
  const value = nearestStep(trackOf(lever), wanted);
  return place(lever, value, restingAt(value));
}

export function advanceLever(lever: Lever, context: Context): Stepped<Lever, WidgetEvent<number>> {
  const face = advanceFace(lever, context), track = trackOf(lever);
  const { value, motion } = slide(face, track, context.dt, distanceAlong(face.lead?.legs ?? [], "y"));
  const state = withTicks(context, track, lever, place(face.state, value, motion));
  return { state, events: withChange(face.events, lever.value, value) };
}

/** A detent catches from a little further off than a hand trembles. */
function trackOf(lever: Unplaced): Track {
  const { min, max, step, detents, snap } = lever, perMetre = (max - min) / (lever.length * lever.sweep);
  const capture = snap ? Infinity : 4 / 3 * tremorOf(lever) * perMetre;
  return { min, max, step, detents, capture, perMetre, coast: 0, stretch: Infinity };
}

function place(lever: Unplaced, value: number, motion: WidgetMotion): Lever {
  return {
    ...lever,
    value,
    angle: plain((0.5 - fractionAt(lever.min, lever.max, motion.position)) * lever.sweep),
    motion,
  };
}
