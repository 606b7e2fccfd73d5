// What sliders and levers share: a handle that follows its pointer along a track, and stops dead when let go.

import type { FaceStep } from "../_face/advance.ts";
import type { WidgetFace, WidgetMotion } from "../face.ts";
import { advanceMotion, restingAt } from "./motion.ts";
import { nextStep, type Track, withinEnds } from "./track.ts";

interface Sliding {
  readonly value: number;
  readonly motion: WidgetMotion;
}

/** Moves the handle by the `metres` that the pointer in charge dragged it. */
export function slide(
  { state, lead }: FaceStep<WidgetFace & Sliding>,
  track: Track,
  dt: number,
  metres: number,
): Sliding {
  const pull = lead && { ...lead, distance: metres * track.perMetre, step: state.value };
  const moved = advanceMotion(state.motion, track, dt, pull);
  // A finger that takes over does not have to make up for how far the last one went past an end.
  const isHandedOver = lead && state.pressed && state.holder !== lead.pointer;
  const motion = isHandedOver ? restingAt(withinEnds(track, moved.position)) : moved;
  return { value: nextStep(track, motion.position, state.value), motion };
}
