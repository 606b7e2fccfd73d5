// A lever's state, and how it moves: a slider along the arc of its knob.

import type { Stepped } from "../../_internal/types.ts";
import { advanceFace } from "../_face/advance.ts";
import { tremorOf } from "../_face/sight.ts";
import { distanceAlong } from "../_face/slant.ts";
import type { Context } from "../_input/context.ts";
import { restingAt, withChange } from "../_motion/motion.ts";
import { slide } from "../_motion/slide.ts";
import { withTicks } from "../_motion/ticks.ts";
import { nearestStep, type Track } from "../_motion/track.ts";
import { fractionAt, plain } from "../_numbers.ts";
import type { WidgetFace, WidgetFaceOptions, WidgetMotion } from "../face.ts";
import type { WidgetEvent } from "../input.ts";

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
