// The ticks of a value that reaches a detent or an end.

import type { Context } from "../_input/context.ts";
import { reportTick } from "../_input/feedback.ts";
import { tremorOf } from "../_face/sight.ts";
import type { WidgetFace, WidgetMotion } from "../face.ts";
import { nearestStep, nextStep, type Track, withinEnds } from "./track.ts";

interface Moving extends WidgetFace {
  readonly value: number;
  readonly motion: WidgetMotion;
}

/** Reports one tick at most for a step, and returns the widget with a note of where it ticked. */
export function withTicks<Widget extends Moving>(
  context: Context,
  track: Track,
  before: Widget,
  after: Widget,
): Widget {
  if (!context.report) return after;
  const { min, max, step, endless, detents = [] } = track;
  const isEnd = (value: number) => !endless && (value === min || value === max);
  const notchAt = (value: number) => step > 0 || isEnd(value) || detents.includes(value) ? value : undefined;
  const from = step > 0 ? nearestStep(track, before.value) : withinEnds(track, before.value);
  const last = before.motion.notch ?? notchAt(from);
  const to = step > 0 ? nextStep(track, withinEnds(track, after.value), last!) : withinEnds(track, after.value);

  const isNearLast = last !== undefined && Math.abs(to - last) < tremorOf(after) * track.perMetre;
  const notch = notchAt(to) ?? (isNearLast ? last : undefined);
  const hasPassedOne = detents.some((detent) => detent !== last && (detent - from) * (detent - to) < 0);
  if (notch !== undefined && notch !== last || hasPassedOne) {
    reportTick(context, isEnd(to) ? "end" : "detent", after.holder ?? before.holder);
  }
  const { position, velocity, target, rate } = after.motion;
  return { ...after, motion: { position, velocity, target, rate, ...notch !== undefined && { notch } } };
}
