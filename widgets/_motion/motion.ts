// Motion along a track: pulled by a finger, then coasting to rest.
//
// All free motion is one critically damped spring. With its target at position + velocity / rate, that spring is plain
// exponential friction; moving the target onto a step makes it snap, with no jolt in its speed.

import { checkBetween } from "../../_internal/check.ts";
import type { LeadDrag } from "../_face/advance.ts";
import { clamp, plain } from "../_numbers.ts";
import { advanceSpring } from "./spring.ts";
import { nearestStep, nextStep, type Track, withinEnds } from "./track.ts";
import type { WidgetMotion } from "../face.ts";
import type { WidgetEvent, WidgetPressEvent } from "../input.ts";

/** The rate, per second, of settling onto a step or back from past an end. */
const SETTLING_RATE = 16;
const HIGHEST_RATE = 1e6;
/** Seconds over which a finger's speed is averaged. */
const SPEED_MEMORY = 0.03;
/** Metres per second. A slower finger was standing still, and a faster one is a tracking fault. */
const SLOWEST_FLING = 0.03;
const FASTEST_FLING = 10;
/** Metres from its target at which motion stops. */
const PRECISION = 1e-4;

/** A drag, and how far it moved the value. */
export interface Pull extends Pick<LeadDrag, "start" | "end" | "fresh" | "ending"> {
  readonly distance: number;
  /** The step that the widget shows, which it returns to when let go near it. */
  readonly step?: number;
}

/** Checks a caller's time constant of coasting. One under a millisecond is none. */
export function readCoast(action: string, coast: number): number {
  checkBetween(action, { coast }, 0, 100);
  return coast < 1e-3 ? 0 : coast;
}

export function restingAt(position: number): WidgetMotion {
  return { position, velocity: 0, target: position, rate: SETTLING_RATE };
}

export function advanceMotion(motion: WidgetMotion, track: Track, dt: number, pull?: Pull): WidgetMotion {
  if (!pull) return glide(motion, track, dt);
  const before = pull.fresh ? restingAt(glide(motion, track, pull.start * dt).position) : motion;
  const position = plain(stretched(track, unstretched(track, before.position) + pull.distance));
  const velocity = smoothVelocity(before.velocity, position - before.position, (pull.end - pull.start) * dt);
  if (!pull.ending) return { ...restingAt(position), velocity };
  const thrown = pull.ending.type === "release" ? flingVelocity(track, velocity) : 0;
  return glide(letGo(track, position, thrown, pull.step), track, (1 - pull.end) * dt);
}

/** Adds a change of value to a step's events: after the press that led to it, and before the end of that press. */
export function withChange<Value>(
  events: readonly WidgetPressEvent[],
  before: Value,
  value: Value,
): WidgetEvent<Value>[] {
  if (value === before) return [...events];
  const ending = events.findIndex(({ type }) => type !== "press");
  const at = ending < 0 ? events.length : ending;
  return [...events.slice(0, at), { type: "change", value }, ...events.slice(at)];
}

/** A rubber band: a pull of `excess` past an end moves the value by excess / (1 + excess / stretch). */
function stretched(track: Track, pulled: number): number {
  const end = withinEnds(track, pulled), excess = pulled - end;
  return excess === 0 ? pulled : end + excess / (1 + Math.abs(excess) / track.stretch);
}

function unstretched(track: Track, position: number): number {
  const end = withinEnds(track, position), excess = position - end;
  return excess === 0 ? position : end + excess / Math.max(1 - Math.abs(excess) / track.stretch, Number.EPSILON);
}

/** An exponential average that is exact for steady motion at any `dt`, 0 included. */
export function smoothVelocity(velocity: number, distance: number, dt: number): number {
  const memories = dt / SPEED_MEMORY, weight = -Math.expm1(-memories);
  return plain(velocity * (1 - weight) + distance / SPEED_MEMORY * (memories > 0 ? weight / memories : 1));
}

function flingVelocity({ coast, perMetre }: Track, velocity: number): number {
  if (coast === 0 || Math.abs(velocity) < SLOWEST_FLING * perMetre) return 0;
  return clamp(velocity, -FASTEST_FLING * perMetre, FASTEST_FLING * perMetre);
}

/** Chooses where a released widget comes to rest, and how briskly. */
function letGo(track: Track, pulled: number, velocity: number, step?: number): WidgetMotion {
  const end = withinEnds(track, pulled);
  const position = track.stretch === Infinity ? end : pulled;
  const natural = position + velocity * track.coast;
  const reachable = withinEnds(track, natural);
  if (natural !== reachable) {
    // It is at or past that end already, or else it coasts until it hits it.
    if (reachable === end) return { ...restingAt(position), target: end };
    return { position, velocity, target: natural, rate: 1 / track.coast };
  }
  const target = step === undefined ? nearestStep(track, natural) : nextStep(track, natural, step);
  if (velocity === 0 || target === position) return { ...restingAt(position), target };
  const isCoasting = target !== nearestStep(track, position);
  // Any rate under velocity / distance would overshoot the target.
  const rate = Math.max(velocity / (target - position), 1 / track.coast, isCoasting ? 0 : SETTLING_RATE);
  return { position, velocity, target, rate: Math.min(rate, HIGHEST_RATE) };
}

function glide(motion: WidgetMotion, track: Track, dt: number): WidgetMotion {
  const { position, target, rate } = motion;
  const end = withinEnds(track, target);
  const impact = end === target ? Infinity : Math.log(Math.max(1, (target - position) / (target - end))) / rate;
  if (dt >= impact) {
    // A spring that starts at speed v goes v / (rate × e) at most; this limit keeps that within half the stretch.
    const limit = track.stretch / 2 * SETTLING_RATE * Math.E;
    return glide({ ...restingAt(end), velocity: clamp(rate * (target - end), -limit, limit) }, track, dt - impact);
  }
  if (dt === 0) return motion;
  const from = { offset: position - target, velocity: motion.velocity };
  const { offset, velocity } = advanceSpring(from, rate, 1, dt, end === target ? PRECISION * track.perMetre : 0);
  return { position: plain(target + offset), velocity: plain(velocity), target, rate };
}
