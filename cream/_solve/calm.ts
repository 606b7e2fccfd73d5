// Spheres that have stopped: cream sets and sticks, and a rope rests.

import type { Material } from "../_state/material.ts";
import { transform } from "../_state/poses.ts";
import { CALM, CARRIER, ID, LANDED, loadVector, SPHERE_SIZE, type Spheres } from "../_state/sphere.ts";
import { STICKING, STUCK, VELOCITY } from "../_state/sphere.ts";
import { LINGERING_TIME, RESTING_TIME } from "../_state/waking.ts";
import type { CreamStrand } from "../cream.ts";
import { PARTICLE_STICKING } from "./_kernel.generated.ts";
import type { Particles, Run } from "./particles.ts";
import type { Tick } from "./tick.ts";
import { BEFORE, CANNOT_STICK, PARTICLE_SIZE } from "./workspace.ts";

/** Each second of motion takes back so many seconds of calm. If it took them all, one twitch would keep a heap awake. */
const SETBACK = 2;
/** Beside a landed sphere, cream of stickiness 1 sets after so many seconds below so many times the calm speed. */
const BRIDGE_TIME = 0.06, BRIDGE_SPEEDS = 30;
/** Or after this many seconds at any speed. */
const SHAKING_TIME = 0.5;
/** The most seconds that a landed sphere waits for its neighbours before it sticks. */
const LONGEST_WAIT = 0.25;

type Lingering = NonNullable<CreamStrand["lingering"]>;

/** The speed below which a sphere is calm, in metres a second. */
export function calmSpeed({ radius }: Material): number {
  return Math.min(radius / 2, 0.025);
}

/**
 * Counts how long each free sphere has been calm, and lands those that can stick and have been so for long enough.
 * Cream is calm if it keeps pace with the landed cream that it hangs from, and then rides on the same thing.
 * If the run's end `hangs` from a nozzle it stays soft, however slowly it is piped.
 */
export function calmDown(spheres: Spheres, { data, motions }: Particles, run: Run, hangs: boolean, tick: Tick): void {
  const { duration } = tick, { material } = run, last = spheres.length - SPHERE_SIZE;
  const calmMove = calmSpeed(material) * duration,
    bridgeTime = Math.min(BRIDGE_TIME / material.stickiness, RESTING_TIME);
  // The nearest landed spheres after and before this one. Looking for the second is only worth it among carriers.
  let after = Infinity, before = motions.length > 1 ? last : -Infinity;
  for (let at = last, p = run.end - PARTICLE_SIZE; at >= 0; at -= SPHERE_SIZE, p -= PARTICLE_SIZE) {
    const sticking = spheres[at + STICKING], canStick = data[p + PARTICLE_STICKING] !== CANNOT_STICK;
    hangs &&= sticking < LANDED;
    if (sticking >= LANDED) {
      after = at;
      continue;
    }
    while (before >= 0 && (before >= at || spheres[before + STICKING] < LANDED)) before -= SPHERE_SIZE;
    const anchor = before >= 0 && at - before <= after - at ? before : after <= last ? after : at;
    const carrier = canStick ? spheres[anchor + CARRIER] : 0, motion = carrier > 0 ? motions[carrier] : null;
    if (motion) transform(motion, data, p + BEFORE, 1);
    const x = spheres[at] - data[p + BEFORE], y = spheres[at + 1] - data[p + BEFORE + 1];
    const z = spheres[at + 2] - data[p + BEFORE + 2];

    // A neighbour that had landed before this tick has been counting the seconds since.
    const isBridge = (at > 0 && spheres[at - SPHERE_SIZE + STICKING] > LANDED) ||
      (at < last && spheres[at + SPHERE_SIZE + STICKING] > LANDED);
    const most = isBridge ? BRIDGE_SPEEDS * calmMove : calmMove;
    const isCalm = !hangs && sticking >= 0 && x * x + y * y + z * z < most * most;
    // A bridge sets in the end even if it keeps shaking.
    const gain = isCalm ? 1 : isBridge && !hangs && sticking >= 0 ? bridgeTime / SHAKING_TIME : 0;
    const setBack = Math.max(Math.min(spheres[at + CALM], RESTING_TIME) - SETBACK * duration, 0);
    const calm = spheres[at + CALM] = gain > 0 ? spheres[at + CALM] + gain * duration : hangs ? 0 : setBack;
    if (calm < (isBridge ? bridgeTime : RESTING_TIME) || !canStick) continue;
    spheres[at + STICKING] = LANDED;
    if (sticking === 0) spheres[at + CARRIER] = carrier;
    halt(spheres, at);
  }
}

export function halt(spheres: Spheres, at: number): void {
  spheres[at + VELOCITY] = spheres[at + VELOCITY + 1] = spheres[at + VELOCITY + 2] = 0;
}

/** Whether each sphere is stuck, or else cannot stick and has long been calm. */
export function canRest(spheres: Spheres): boolean {
  for (let at = 0; at < spheres.length; at += SPHERE_SIZE) {
    const sticking = spheres[at + STICKING];
    if (sticking !== STUCK && (sticking !== 0 || spheres[at + CALM] < RESTING_TIME)) return false;
  }
  return true;
}

/**
 * Counts how long a rope has stayed in one place. Ropes that are squeezed in a heap never grow calm: each search for
 * contacts finds slightly different ones, which keeps them trembling.
 */
export function linger(old: Lingering | null, spheres: Spheres, material: Material, duration: number): Lingering {
  const most = calmSpeed(material) * LINGERING_TIME / 2, then = old?.spheres;
  let stays = then?.length === spheres.length;
  for (let at = 0; stays && at < spheres.length; at += SPHERE_SIZE) {
    const x = spheres[at] - then![at], y = spheres[at + 1] - then![at + 1], z = spheres[at + 2] - then![at + 2];
    stays = x * x + y * y + z * z < most * most;
  }
  return stays ? { spheres: then!, seconds: old!.seconds + duration } : { spheres, seconds: 0 };
}

/** Freezes each landed sphere whose neighbours have landed too, so that its tangent is the final one. */
export function stick(spheres: Spheres, strand: number, { events }: Tick): void {
  const last = spheres.length - SPHERE_SIZE;
  for (let at = 0; at <= last; at += SPHERE_SIZE) {
    const sticking = spheres[at + STICKING];
    if (sticking < LANDED || sticking === STUCK) continue;
    const before = spheres[Math.max(at - SPHERE_SIZE, 0) + STICKING];
    const after = spheres[Math.min(at + SPHERE_SIZE, last) + STICKING];
    if (Math.min(before, after) < LANDED && sticking < LANDED + LONGEST_WAIT) continue;
    spheres[at + STICKING] = STUCK;
    events.push({ type: "stick", strand, sphere: spheres[at + ID], position: loadVector(spheres, at) });
  }
}
