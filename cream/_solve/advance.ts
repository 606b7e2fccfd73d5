// Runs a step: divides its time into substeps and ticks, and takes each tick through its phases.

import { dot, length, subtract } from "../../_internal/vec3.ts";
import { keepCarriers, placeColliders, saveCollider } from "../_colliders/placed.ts";
import type { Collider } from "../_colliders/read_collider.ts";
import { centerOfBox } from "../_state/boxes.ts";
import { dropStrands } from "../_state/budget.ts";
import { shareCarriers } from "../_state/pieces.ts";
import { type Carriers, isMoving, isSameVector, MIXED, rewind } from "../_state/poses.ts";
import type { Cream, CreamEvent, CreamLoad, CreamPin, CreamStrand } from "../cream.ts";
import { countRiders, wakeForInput, wakeRiders, wakeTouched } from "./changes.ts";
import { findBySphere, readGauges, withForces, withMotion } from "./gauges.ts";
import type { Jet } from "./jets.ts";
import { dropRiders, findStillRopes, noteReshaped, noteRopesMoved } from "./losses.ts";
import { spray } from "./nozzles.ts";
import { loadParticles } from "./particles.ts";
import { findWinding, fixRigging, updateTautness } from "./rigging.ts";
import { settle } from "./settle.ts";
import { solve } from "./solver.ts";
import { dropUnsupported } from "./support.ts";
import { tearStrands } from "./tearing.ts";
import type { Tick } from "./tick.ts";

/** A step's input, checked. */
interface Input {
  readonly dt: number;
  readonly jets: readonly (Jet | null)[];
  readonly colliders: readonly Collider[];
  readonly pins: readonly CreamPin[];
  readonly loads: readonly CreamLoad[];
}

/** This share of a substep is put down to rounding, so that the last substep of an exact frame is not put off. */
const ROUNDING = 1e-6;
/** Gaps side by side share most of their search for support, so those of the budget wait until there are this many. */
const GAPS_A_BATCH = 24;

export function advance(state: Cream, input: Input, events: CreamEvent[]): Cream {
  const { settings, nextSphere, budgetGaps, cutSides } = state, { jets, pins, loads } = input;
  const time = state.leftover + input.dt, usual = 1 / (60 * settings.substeps);
  const kept = keepCarriers(state.carriers, input.colliders);
  const { placed, carriers } = placeColliders(kept, input.colliders, Math.round(time / usual) > 0 ? time : 0);
  const { total, h, leftover } = divideTime(time, usual, () => isDriven(state, input, carriers));

  const colliders = placed.map(saveCollider), gaps = state.gaps.slice(), gauges: Tick["gauges"] = new Map();
  noteReshaped(state, placed, kept, gaps);
  const remaining = dropRiders(state, kept, gaps), riders = countRiders(remaining);
  const strands = wakeForInput(state, remaining, riders, { colliders, pins, loads });
  const carriersAt = (left: number) => left > 0 ? carriers.map((each) => each && rewind(each, left * h)) : carriers;
  let last = { strands, nextSphere, gaps, budgetGaps, cutSides };
  for (let left = total; left > 0; left -= settings.substeps) {
    const substeps = Math.min(left, settings.substeps);
    const tick: Tick = {
      settings,
      colliders: placed,
      carriers: carriersAt(left),
      nextCarriers: carriersAt(left - substeps),
      pins,
      loads,
      gauges,
      substeps,
      duration: substeps * h,
      share: substeps / left,
      heldByNozzle: new Map(),
      strands: last.strands,
      firstAwake: left === total ? riders : 0,
      nextSphere: last.nextSphere,
      gaps: last.gaps,
      budgetGaps: last.budgetGaps,
      cutSides: last.cutSides,
      events,
    };
    runTick(tick, jets);
    last = tick;
  }
  return {
    version: state.version,
    settings,
    strands: shareCarriers(last.strands, carriers),
    nextSphere: last.nextSphere,
    leftover,
    colliders,
    pins: withForces(pins, state.pins, gauges, last.strands, total === 0),
    loads: withMotion(
      withForces(loads, state.loads, gauges, last.strands, total === 0),
      state.loads,
      last.strands,
      carriers,
    ),
    carriers,
    gaps: last.gaps,
    budgetGaps: last.budgetGaps,
    cutSides: last.cutSides,
  };
}

/**
 * The number of substeps in some time, their length, and what is left over. They are usually of one length, and the rest
 * waits. But whatever the caller moves is where it is at the very end of the step, and would seem to speed up and slow
 * down with the leftover; so then they share the time out.
 */
function divideTime(time: number, usual: number, isDriven: () => boolean): Record<"total" | "h" | "leftover", number> {
  const total = Math.floor(time / usual + ROUNDING), leftover = Math.max(time - total * usual, 0);
  const nearest = Math.round(time / usual), isShared = leftover > ROUNDING * usual && nearest > 0 && isDriven();
  return isShared ? { total: nearest, h: time / nearest, leftover: 0 } : { total, h: usual, leftover };
}

/** Whether the caller is moving a collider, a pin, a load or a nozzle. */
function isDriven(state: Cream, { pins, loads, jets }: Input, carriers: Carriers): boolean {
  const hasMoved = ({ sphere, position, length }: CreamPin, i: number) => {
    const old = findBySphere(state.pins, sphere, i);
    return old !== undefined && !(isSameVector(old.position, position) && old.length === length);
  };
  const isLeftBehind = ({ feed }: CreamStrand) => {
    const jet = feed && jets[feed.nozzle];
    return jet && !isSameVector(jet.position, feed.position);
  };
  return carriers.some(isMoving) || pins.some(hasMoved) || loads.some(({ body }) => body) ||
    state.strands.some(isLeftBehind);
}

/** The index of the oldest strand that is awake, or may be woken as it lies across two carriers; or the list's length. */
function findFirstAwake({ strands, firstAwake }: Tick): number {
  let i = firstAwake;
  while (i < strands.length && strands[i].resting && strands[i].carrier !== MIXED) i++;
  return i;
}

/**
 * Whether the budget's gaps can wait for more that are on their way. They cannot once they have climbed by a radius, when
 * a pile would be seen to float; nor on a moving carrier, since they are boxes in the world.
 */
function canGapsWait({ budgetGaps, strands, carriers, settings }: Tick, jets: Input["jets"]): boolean {
  const { gravity, radius } = settings, climb = subtract(centerOfBox(budgetGaps.at(-1)!), centerOfBox(budgetGaps[0]));
  return budgetGaps.length < GAPS_A_BATCH && -dot(climb, gravity) <= radius * length(gravity) &&
    !carriers.some(isMoving) && strands.findLast(({ feed }) => feed && jets[feed.nozzle]?.speed) !== undefined;
}

function runTick(tick: Tick, jets: Input["jets"]): void {
  if (tick.gaps.length > 0 || (tick.budgetGaps.length > 0 && !canGapsWait(tick, jets))) dropUnsupported(tick);
  tick.firstAwake = findFirstAwake(tick);
  wakeRiders(tick.strands, tick.firstAwake, tick.carriers);
  spray(tick, jets);
  updateTautness(tick);
  const particles = loadParticles(tick);
  if (particles) {
    const fixings = fixRigging(particles, tick), windings = findWinding(fixings, tick);
    solve(particles, windings, tick);
    readGauges(particles, fixings, tick);
    wakeTouched(particles, tick);
    const ropes = findStillRopes(particles, tick);
    settle(particles, windings, tick);
    noteRopesMoved(ropes, tick);
    tearStrands(particles, tick);
  }
  tick.carriers = tick.nextCarriers;
  dropStrands(tick, tick.firstAwake, tick.events);
}
