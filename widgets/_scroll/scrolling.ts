// How a scroll panel's content moves.

import type { Stepped } from "../../_internal/types.ts";
import { vec3 } from "../../_internal/vec3.ts";
import type { Context } from "../_input/context.ts";
import { advanceMotion, withChange } from "../_motion/motion.ts";
import { withTicks } from "../_motion/ticks.ts";
import type { Track } from "../_motion/track.ts";
import { plain } from "../_numbers.ts";
import type { AnyScrollPanel } from "../_tree/types.ts";
import type { WidgetMotion } from "../face.ts";
import type { WidgetEvent, WidgetPressEvent } from "../input.ts";
import { advanceGestures } from "./gesture.ts";

interface ScrollStep extends Stepped<AnyScrollPanel, WidgetEvent> {
  /** Whether the content is dragged or gliding, so that none of it can be pressed. */
  readonly isScrolling: boolean;
}

function scrollTrack({ max, snap, coast, stretch }: AnyScrollPanel): Track {
  return { min: 0, max, step: snap, coast, stretch, perMetre: 1 };
}

/** The fields that follow from a scroll panel's motion. */
export function placeContent(
  axis: "x" | "y",
  motion: WidgetMotion,
): Pick<AnyScrollPanel, "motion" | "value" | "shift"> {
  const value = motion.position;
  return { motion, value, shift: axis === "x" ? vec3(plain(-value), 0, 0) : vec3(0, value, 0) };
}

/** Steps all of a scroll panel but its items. */
export function advanceScrolling(panel: AnyScrollPanel, context: Context): ScrollStep {
  // A finger that lands on moving content means to stop it, and not to press what happens to be passing.
  const isCoasting = Math.abs(panel.motion.target - panel.value) > panel.dragThreshold;
  const { state: face, drag } = advanceGestures(panel, context, isCoasting);
  const pull = drag && { ...drag, fresh: !panel.pressed };
  const track = scrollTrack(panel),
    placed = placeContent(panel.axis, advanceMotion(panel.motion, track, context.dt, pull));

  // The panel itself counts as pressed only while it is dragged, so that a poke at an item is that item's press alone.
  const events: WidgetPressEvent[] = [];
  if (pull?.fresh) events.push({ type: "press", pointer: pull.pointer });
  if (pull?.ending) events.push(pull.ending);
  const pressed = pull !== undefined && !pull.ending;
  const look = face.look === "pressed" && !pressed ? "hover" : face.look;
  return {
    state: withTicks(context, track, panel, { ...face, ...placed, pressed, look }),
    events: withChange(events, panel.value, placed.value),
    isScrolling: pull !== undefined || isCoasting,
  };
}
