import { checkBetween, checkBoolean, checkObject } from "../_internal/check.ts";
import type { Stepped } from "../_internal/types.ts";
import { advanceFace, type LeadDrag, stepFace } from "./_face/advance.ts";
import { createFace, DRAG_DEPTH } from "./_face/create.ts";
import type { Leg } from "./_face/slant.ts";
import type { Context } from "./_input/context.ts";
import { advanceMotion, readCoast, restingAt, withChange } from "./_motion/motion.ts";
import { withTicks } from "./_motion/ticks.ts";
import { nearestStep, nextStep, readRange, readValue, type Track } from "./_motion/track.ts";
import { clamp, lerp, LONGEST, plain } from "./_numbers.ts";
import type { WidgetFace, WidgetFaceOptions, WidgetMotion } from "./face.ts";
import type { WidgetEvent, WidgetInput, WidgetStep } from "./input.ts";

/** The hub's share of the radius. A finger there has no bearing to speak of, and turns nothing. */
const HUB = 0.2;

/** Options for {@linkcode createDial}. */
export interface DialOptions extends WidgetFaceOptions {
  /**
   * The radius of the round face, in metres.
   * @default {0.04}
   */
  readonly radius?: number;
  /**
   * The value at the anticlockwise stop. Values lie within ±1e15.
   * @default {0}
   */
  readonly min?: number;
  /**
   * The value at the clockwise stop.
   * @default {1}
   */
  readonly max?: number;
  /**
   * The distance between detents, counted from `min`; 0 for none.
   * @default {0}
   */
  readonly step?: number;
  /**
   * The first value, which is brought between the stops and onto a detent.
   * @default {min}
   */
  readonly value?: number;
  /**
   * Radians from `min` to `max`, from 0.001 to 1e6. It may be many turns.
   * @default {three quarters of a turn, or a whole one if endless}
   */
  readonly sweep?: number;
  /**
   * Whether it has no stops. The value then counts on past `min` and `max`, and never wraps.
   * @default {false}
   */
  readonly endless?: boolean;
  /**
   * How long it spins when let go: the seconds in which its speed falls to 1/e, up to 100. At 0 it stops dead.
   * @default {0}
   */
  readonly coast?: number;
}

/** A knob that a finger turns by circling on its face, or a grip by the wrist, with the options it was made with. */
export interface Dial
  extends WidgetFace, Required<Pick<DialOptions, "radius" | "min" | "max" | "step" | "sweep" | "endless" | "coast">> {
  /** Always `"dial"`. */
  readonly kind: "dial";
  /** The value, which rises clockwise and is always on a detent. */
  readonly value: number;
  /** The knob's rotation about +z, in radians. It is 0 midway between the stops, or at `min` if there are none. */
  readonly angle: number;
  /** How it is moving. */
  readonly motion: WidgetMotion;
}

/**
 * Creates a dial.
 *
 * @example A jog wheel with 24 detents a turn
 * ```ts
 * import { createDial } from "@playstd/kit/widgets";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const wheel = createDial({ endless: true, max: 24, step: 1, coast: 0.5, value: 6 });
 * assertAlmostEquals(wheel.angle, -Math.PI / 2);
 * ```
 */
export function createDial(options: DialOptions = {}): Dial {
  const action = "create dial";
  checkObject(action, { options });
  const range = readRange(action, options);
  const { radius = 0.04, endless = false, coast = 0, value = range.min } = options;
  const { sweep = (endless ? 2 : 1.5) * Math.PI } = options;
  checkBetween(action, { radius }, 1e-6, LONGEST / 2);
  checkBoolean(action, { endless });
  checkBetween(action, { sweep }, 1e-3, 1e6);
  const wanted = readValue(action, "value", value);
  const face = createFace(action, { width: 2 * radius, height: 2 * radius }, options, DRAG_DEPTH);
  return restDial({ kind: "dial", ...face, ...range, radius, sweep, endless, coast: readCoast(action, coast) }, wanted);
}

/**
 * Moves a dial on by one frame. It turns as far as the finger circles its centre, or as a gripping wrist
 * twists, so it neither jumps when taken nor wraps. At a stop the finger slips, and turning back moves it at once.
 *
 * @example A quarter turn clockwise
 * ```ts
 * import { createDial, stepDial } from "@playstd/kit/widgets";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * let dial = createDial({ endless: true, max: 360 });
 * for (const [x, y, z] of [[0, 0.03, 0.01], [0, 0.03, -0.01], [0.03, 0, -0.01]]) {
 *   dial = stepDial(dial, { pointers: [{ id: 0, position: { x, y, z } }], dt: 1 / 60 }).state;
 * }
 * assertAlmostEquals(dial.value, 90);
 * ```
 */
export function stepDial<const Feedback = false>(
  state: Dial,
  input: WidgetInput<Feedback>,
): WidgetStep<Dial, WidgetEvent<number>, Feedback> {
  return stepFace("step dial", "dial", state, input, advanceDial);
}

type Unplaced = Omit<Dial, "value" | "angle" | "motion">;

/** The dial, standing at the allowed value nearest to `wanted`. */
export function restDial(dial: Unplaced, wanted: number): Dial {
  const value = nearestStep(dial, wanted);
  return place(dial, value, restingAt(value));
}

export function advanceDial(dial: Dial, context: Context): Stepped<Dial, WidgetEvent<number>> {
  const { state, events, lead } = advanceFace(dial, context);
  const { min, max, step, endless, coast, radius } = dial;
  const perRadian = (max - min) / dial.sweep;
  const track: Track = { min, max, step, endless, coast, perMetre: perRadian / radius, stretch: 0 };
  const pull = lead && { ...lead, distance: turnOf(dial, lead) * perRadian, step: dial.value };
  const motion = advanceMotion(dial.motion, track, context.dt, pull);
  const value = nextStep(track, motion.position, dial.value);
  return {
    state: withTicks(context, track, dial, place(state, value, motion)),
    events: withChange(events, dial.value, value),
  };
}

/** The clockwise angle by which a drag turns the knob. */
function turnOf({ radius }: Dial, { twist, legs }: LeadDrag): number {
  return twist === undefined ? legs.reduce((sum, leg) => sum + turnAround(HUB * radius, leg), 0) : -twist;
}

/** The clockwise angle that a straight path covers, leaving out the part of it that lies within the hub. */
function turnAround(hub: number, [from, to]: Leg): number {
  const dx = to.x - from.x, dy = to.y - from.y, squared = dx * dx + dy * dy;
  if (squared === 0) return 0;
  const nearest = -(from.x * dx + from.y * dy) / squared, cross = from.x * dy - from.y * dx;
  const halfChord = Math.sqrt(Math.max(0, hub * hub * squared - cross * cross)) / squared;
  const angle = (start: number, end: number): number => {
    const ax = lerp(from.x, to.x, start), ay = lerp(from.y, to.y, start);
    const bx = lerp(from.x, to.x, end), by = lerp(from.y, to.y, end);
    return Math.atan2(ay * bx - ax * by, ax * bx + ay * by);
  };
  return angle(0, clamp(nearest - halfChord, 0, 1)) + angle(clamp(nearest + halfChord, 0, 1), 1);
}

function place(dial: Unplaced, value: number, motion: WidgetMotion): Dial {
  const fraction = (motion.position - dial.min) / (dial.max - dial.min);
  return { ...dial, value, angle: plain(((dial.endless ? 0 : 0.5) - fraction) * dial.sweep), motion };
}
