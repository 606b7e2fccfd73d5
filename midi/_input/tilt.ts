// The tilt sensor, and the flip gesture made with it.

import type { Vec3 } from "../../_internal/types.ts";
import { length, normalize } from "../../_internal/vec3.ts";
import { KNOB, type Readings, valueOf } from "./readings.ts";
import type { MidiInput, MidiInputEvent } from "../input_types.ts";
import type { ControllerProfile } from "../profile_types.ts";

/** A device that leans no farther than this is level. Hands are not steady. */
const LEVEL = 0.25;

export function isTiltChannel(profile: ControllerProfile | null, channel: number): boolean {
  return profile?.tilt !== undefined && profile.channel + profile.tilt.channelOffset === channel;
}

export function tiltOf(profile: ControllerProfile | null, readings: Readings): Vec3 {
  if (!profile?.tilt) return { x: 0, y: 0, z: 0 };
  const { channelOffset, left, forward, right, back } = profile.tilt;
  const read = (controller: number): number =>
    valueOf(readings, { slot: KNOB + controller, channel: profile.channel + channelOffset });
  return { x: read(right) - read(left), y: 0, z: read(back) - read(forward) };
}

/** Follows the gesture to a new tilt. It runs for each message, so that a flick within one frame is not lost. */
export function followFlip(
  flip: MidiInput["flip"],
  tilt: Vec3,
  now: number,
  report: (event: MidiInputEvent) => void,
): MidiInput["flip"] {
  const lean = length(tilt);
  if (lean <= LEVEL) return { ...flip, start: "level" };
  if (flip.start === "spent") return flip;
  const start = flip.start === "level" ? now : flip.start;
  if (lean < flip.tilt) return { ...flip, start };
  const strength = 1 - Math.abs(now - start) / flip.duration;
  if (strength >= 0) report({ type: "flip", direction: normalize(tilt), strength });
  return { ...flip, start: "spent" };
}
