// Pins, winches and loads: reading them, fixing them to their particles, and measuring the forces on them.

import {
  fieldOf,
  itemOf,
  type Name,
  readArray,
  readInteger,
  readNumber,
  readObject,
  readPositive,
  readVec3,
  wrongValue,
} from "../../_internal/check.ts";
import type { Vec3 } from "../../_internal/types.ts";
import { addScaled, scale, subtract } from "../../_internal/vec3.ts";
import { LARGEST, SHORTEST_RADII } from "../_limits.ts";
import type { Settings } from "../_state/material.ts";
import { joinPieces } from "../_state/pieces.ts";
import { type Carriers, loadMotion, ZERO } from "../_state/poses.ts";
import { DISTANCE } from "../_state/ring.ts";
import { findSphere, LANDED, loadVector, SPHERE_SIZE, STICKING, storeVector, TENSION } from "../_state/sphere.ts";
import type { Cream, CreamLoad, CreamPin, CreamStrand } from "../cream.ts";
import * as layout from "./_kernel.generated.ts";
import { hold, particleOf, type Particles, type Run } from "./particles.ts";
import type { Gauge, Tick } from "./tick.ts";
import { CANNOT_STICK, detailOf, MOTION } from "./workspace.ts";

const MOST_PINS = 4096;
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

function readSphere(action: string, name: Name, item: CreamPin | CreamLoad): number {
  return readInteger(
    action,
    fieldOf(name, "sphere"),
    readObject(action, name, item).sphere,
    0,
    Number.MAX_SAFE_INTEGER,
  );
}

export function readPins(action: string, pins: readonly CreamPin[] = []): CreamPin[] {
  return [...readArray(action, "pins", pins, MOST_PINS)].map((pin, i) => {
    const name = itemOf("pins", i), sphere = readSphere(action, name, pin);
    const position = readVec3(action, fieldOf(name, "position"), pin.position, LARGEST);
    if (pin.length === undefined) return { sphere, position };
    return { sphere, position, length: readPositive(action, fieldOf(name, "length"), pin.length, LARGEST) };
  });
}

export function readLoads(action: string, loads: readonly CreamLoad[] = []): CreamLoad[] {
  return [...readArray(action, "loads", loads, MOST_PINS)].map((load, i) => {
    const name = itemOf("loads", i), sphere = readSphere(action, name, load);
    const mass = readNumber(action, fieldOf(name, "mass"), load.mass, 0, 1e20);
    const drag = load.drag === undefined
      ? {}
      : { drag: readNumber(action, fieldOf(name, "drag"), load.drag, 0, LARGEST) };
    if (load.body === undefined) return { sphere, mass, ...drag };
    const { position, velocity } = readObject(action, fieldOf(name, "body"), load.body);
    const body = {
      position: readVec3(action, fieldOf(name, "body.position"), position, LARGEST),
      velocity: readVec3(action, fieldOf(name, "body.velocity"), velocity, LARGEST),
    };
    return { sphere, mass, ...drag, body };
  });
}

function hasSphere({ pieces }: CreamStrand, id: number): boolean {
  return pieces.some(({ spheres }) => findSphere(spheres, id) >= 0);
}

/** Refuses a winch on a strand that can stick, or that would leave its segments too short. */
export function checkWinches(
  action: string,
  pins: readonly CreamPin[],
  strands: readonly CreamStrand[],
  settings: Settings,
): void {
  pins.forEach(({ sphere, length }, i) => {
    const strand = length === undefined ? undefined : strands.find((strand) => hasSphere(strand, sphere));
    if (!strand) return;
    const { stickiness, radius } = strand.material ?? settings, name = `pins[${i}]`;
    if (stickiness > 0) throw wrongValue(action, `the stickiness of the strand that ${name} winches`, "0", stickiness);
    const segments = strand.pieces[0].spheres.length / SPHERE_SIZE - 1;
    readNumber(action, `${name}.length`, length, segments * SHORTEST_RADII * radius, LARGEST);
  });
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

/** Adds what the solver measured in this tick to each gauge. */
export function readGauges({ details }: Particles, fixings: readonly Fixing[], tick: Tick): void {
  const { settings, duration, substeps, gauges } = tick;
  for (const { given, run, p } of fixings) {
    const pull = scale(loadVector(details, detailOf(p) + layout.DETAIL_FORCE_X), substeps / duration);
    // A pin also bears its own sphere, and a load shares the pull with it.
    const impulse = "mass" in given
      ? scale(pull, given.mass * details[detailOf(p) + layout.DETAIL_FREE_WEIGHT])
      : addScaled(scale(pull, settings.mass), settings.gravity, run.material.mass * duration);
    const gauge: Gauge = gauges.get(given) ?? { impulse: ZERO, seconds: 0 };
    gauges.set(given, { impulse: addScaled(gauge.impulse, impulse, 1), seconds: gauge.seconds + duration });
  }
}

/** Each pin or load with its mean force in this step. On a strand that rests, that is the force that it had before. */
export function withForces<Given extends CreamPin | CreamLoad>(
  given: readonly Given[],
  old: readonly { readonly sphere: number; readonly force: Vec3 }[],
  gauges: Tick["gauges"],
  strands: readonly CreamStrand[],
  isPaused: boolean,
): (Given & { force: Vec3 })[] {
  return given.map((item, i) => {
    const gauge = gauges.get(item), { sphere } = item;
    if (gauge) return { ...item, force: scale(gauge.impulse, 1 / gauge.seconds) };
    const force = findBySphere(old, sphere, i)?.force ?? ZERO;
    const isKept = force !== ZERO &&
      strands.some((strand) => (isPaused || strand.resting) && hasSphere(strand, sphere));
    return { ...item, force: isKept ? force : ZERO };
  });
}

/** Each load with its sphere's position and velocity. One whose sphere has gone stays where it was. */
export function withMotion(
  loads: readonly (CreamLoad & { force: Vec3 })[],
  old: Cream["loads"],
  strands: readonly CreamStrand[],
  carriers: Carriers,
): Cream["loads"] {
  return loads.map((load, i) => {
    for (const { pieces } of strands) {
      for (const piece of pieces) {
        const at = findSphere(piece.spheres, load.sphere);
        if (at < 0) continue;
        return {
          ...load,
          ...loadMotion(piece.carrier > 0 ? joinPieces([piece], carriers) : piece.spheres, at, carriers),
        };
      }
    }
    return { ...load, position: findBySphere(old, load.sphere, i)?.position ?? ZERO, velocity: ZERO };
  });
}

/** The pin or the load on a sphere, which is most likely at the same `index` as in the last step. */
export function findBySphere<Item extends { readonly sphere: number }>(
  items: readonly Item[],
  sphere: number,
  index: number,
): Item | undefined {
  return items[index]?.sphere === sphere ? items[index] : items.find((item) => item.sphere === sphere);
}
