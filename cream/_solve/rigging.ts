// Fixes pins, winches and loads to their particles, and chooses the solver for the strands that they pull on.

import { addScaled, scale, subtract } from "../../_internal/vec3.ts";
import { hasSphere } from "../_state/pieces.ts";
import { DISTANCE } from "../_state/ring.ts";
import { findSphere, LANDED, loadVector, SPHERE_SIZE, STICKING, storeVector, TENSION } from "../_state/sphere.ts";
import type { CreamLoad, CreamPin } from "../cream.ts";
import * as layout from "./_kernel.generated.ts";
import { hold, particleOf, type Particles, type Run } from "./particles.ts";
import type { Tick } from "./tick.ts";
import { CANNOT_STICK, detailOf, MOTION } from "./workspace.ts";

/** A load counts as at most so many times the mass of a sphere, which keeps the solver's matrix well conditioned. */
const HEAVIEST_LOAD = 1e9;
/** A pinned strand turns taut once, for so many seconds, its pull would stretch it by this share in the usual solver. */
const TAUT_STRAIN = 0.008, TAUT_TIME = 2;
/** The share of the gap between a loaded sphere and its body that is closed in a step. */
const FOLLOWING = 0.3;

/** A pin or a load, and the particle that it is fixed to. */
export interface Fixing {
  readonly given: CreamPin | CreamLoad;
  readonly run: Run;
  readonly p: number;
}

/**
 * Makes taut each awake strand that has a load or a winch, or is pinned and under a heavy pull. It stays so while it is
 * held at all, since going back and forth between two solvers would shake it.
 */
export function updateTautness({ strands, settings, pins, loads, firstAwake, duration }: Tick): void {
  const h = 1 / (60 * settings.substeps);
  for (let s = firstAwake; s < strands.length; s++) {
    const strand = strands[s];
    if (strand.resting || (!strand.taut && strand.strained === 0 && pins.length + loads.length === 0)) continue;
    const { mass, stretchStiffness } = strand.material ?? settings;
    const isOwn = ({ sphere }: CreamPin | CreamLoad) => hasSphere(strand, sphere);
    const isStrained = () =>
      stretchStiffness === Number.MAX_VALUE && strand.pieces.some(({ spheres, settled }) => {
        for (let at = 0; !settled && at < spheres.length - SPHERE_SIZE; at += SPHERE_SIZE) {
          const rest = spheres[at + SPHERE_SIZE + DISTANCE] - spheres[at + DISTANCE];
          if (spheres[at + TENSION] * h * h > TAUT_STRAIN * mass * rest) return true;
        }
        return false;
      });
    const own = pins.filter(isOwn), isWinched = own.some(({ length }) => length !== undefined);
    const strained = own.length > 0 && !strand.taut && isStrained() ? strand.strained + duration : 0;
    const taut = loads.some(isOwn) || (own.length > 0 && (strand.taut || isWinched || strained > TAUT_TIME));
    if (taut !== strand.taut || strained !== strand.strained) strands[s] = { ...strand, taut, strained };
  }
}

/** Fixes the pins and the loads to their particles. */
export function fixRigging(particles: Particles, tick: Tick): Fixing[] {
  const fixings: Fixing[] = [], { data, words, details } = particles;
  const findFree = (given: CreamPin | CreamLoad): Fixing | undefined => {
    for (const run of particles.runs) {
      const { spheres } = run.piece, at = findSphere(spheres, given.sphere);
      if (at < 0) continue;
      if (spheres[at + STICKING] >= LANDED || tick.heldByNozzle.has(given.sphere)) return;
      return { given, run, p: particleOf(run, at) };
    }
  };
  for (const pin of tick.pins) {
    const fixing = findFree(pin);
    if (!fixing) continue;
    hold(particles, fixing.p, Infinity);
    const velocity = scale(subtract(pin.position, loadVector(data, fixing.p)), tick.share / tick.duration);
    storeVector(data, fixing.p + MOTION, velocity);
    fixings.push(fixing);
  }
  for (const load of tick.loads) {
    const fixing = findFree(load);
    if (!fixing || details[detailOf(fixing.p) + layout.DETAIL_HELD_SUBSTEPS] > 0) continue;
    const { p, run } = fixing, mass = Math.min(load.mass, HEAVIEST_LOAD * run.material.mass) / tick.settings.mass;
    const weight = detailOf(p) + layout.DETAIL_FREE_WEIGHT;
    details[weight] = 1 / (1 / details[weight] + mass);
    data[p + layout.PARTICLE_STICKING] = CANNOT_STICK;
    words[2 * p + layout.PARTICLE_DRAG] = layout.DRAG_NONE;
    if (load.drag && !load.body) {
      storeVector(data, p + MOTION, scale(loadVector(data, p + MOTION), Math.exp(-load.drag * tick.duration)));
    }
    // Putting the sphere where the body is would jerk the rope, so it is sent off that way with the body's velocity.
    if (load.body && !tick.gauges.has(load)) {
      const gap = subtract(load.body.position, loadVector(data, p)), seconds = tick.duration / tick.share;
      storeVector(data, p + MOTION, addScaled(load.body.velocity, gap, FOLLOWING / seconds));
    }
    fixings.push(fixing);
  }
  return fixings;
}

/** The factor by which winches lengthen each run that they hold in this tick. */
export function findWinding(fixings: readonly Fixing[], { share }: Tick): Map<Run, Winding> {
  const windings = new Map<Run, Winding>();
  for (const { given, run, p } of fixings) {
    if (!("length" in given)) continue;
    const { spheres } = run.piece, length = spheres[spheres.length - SPHERE_SIZE + DISTANCE] - spheres[DISTANCE];
    const factor = 1 + share * (given.length! / length - 1);
    if (Math.abs(factor - 1) > 1e-12) windings.set(run, { factor, isAtStart: 2 * p < run.first + run.end });
  }
  return windings;
}

export interface Winding {
  readonly factor: number;
  /** Whether the winch is nearer the run's first sphere than its last. */
  readonly isAtStart: boolean;
}
