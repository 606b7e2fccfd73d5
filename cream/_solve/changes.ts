// What a change in the colliders, the pins or the loads does to cream that has stopped: it wakes.

import { length, subtract } from "../../_internal/vec3.ts";
import { distanceInWorld, isSameList, loadCollider, type Placed } from "../_colliders/placed.ts";
import { SDF } from "../_colliders/shapes.ts";
import { type Box, centerOfBox, growBox } from "../_state/boxes.ts";
import { hasRider, isSettled, type Piece } from "../_state/pieces.ts";
import { type Carriers, isMoving, isSameVector, MIXED, turnBetween } from "../_state/poses.ts";
import { separation } from "../_state/ring.ts";
import { findSphere, loadVector, SPHERE_SIZE, STUCK } from "../_state/sphere.ts";
import { wake, wakeAround, WAKING_RADII } from "../_state/waking.ts";
import type { Cream, CreamLoad, CreamPin, CreamStrand } from "../cream.ts";
import { PARTICLE_STICKING, PARTICLE_TOUCH } from "./_kernel.generated.ts";
import type { Particles } from "./particles.ts";
import type { Tick } from "./tick.ts";
import { PARTICLE_SIZE, strandOf } from "./workspace.ts";

type Saved = readonly number[];

/** The items of each list that are not at the same place in the other. */
function differences<T>(old: readonly T[], now: readonly T[], same: (a: T, b: T) => boolean): T[] {
  const missingFrom = (other: readonly T[]) => (item: T, i: number) => i >= other.length || !same(item, other[i]);
  return old.filter(missingFrom(now)).concat(now.filter(missingFrom(old)));
}

function isSamePin(a: CreamPin, b: CreamPin): boolean {
  return a.sphere === b.sphere && isSameVector(a.position, b.position) && a.length === b.length;
}

function isSameLoad({ sphere, mass, body }: CreamLoad, other: CreamLoad): boolean {
  const isSameBody = body && other.body
    ? isSameVector(body.position, other.body.position) && isSameVector(body.velocity, other.body.velocity)
    : body === other.body;
  return sphere === other.sphere && mass === other.mass && isSameBody;
}

/** Whether a collider comes within `reach` of a piece, on its way from where the state has it. */
function isNear({ shape, pose, carrier }: Placed, { spheres, bounds }: Piece, reach: number, state: Cream): boolean {
  // State cannot keep a function, so one that comes or goes might be anywhere.
  if (shape.numbers[0] === SDF) return true;
  const from = state.carriers[carrier];
  if (from && pose) {
    const arm = length(subtract(centerOfBox(bounds), pose.position));
    reach += length(subtract(pose.position, from.position)) + arm * length(turnBetween(from.rotation, pose.rotation));
  }
  for (let at = 0; at < spheres.length - SPHERE_SIZE; at += SPHERE_SIZE) {
    const most = reach + separation(spheres, at, at + SPHERE_SIZE);
    if (distanceInWorld(shape, pose, loadVector(spheres, at), most) < most) return true;
  }
  return false;
}

/** Wakes the strands that are near a collider, a pin or a load that is not as the state has it, after the `riders`. */
export function wakeForInput(
  state: Cream,
  strands: CreamStrand[],
  riders: number,
  now: { colliders: readonly Saved[]; pins: readonly CreamPin[]; loads: readonly CreamLoad[] },
): CreamStrand[] {
  const moved = differences(state.colliders, now.colliders, isSameList);
  const rigged = [...differences(state.pins, now.pins, isSamePin), ...differences(state.loads, now.loads, isSameLoad)];
  if (moved.length + rigged.length === 0 || !hasRestingLoose(strands, riders)) return strands;

  const colliders = moved.map(loadCollider), disturbed: Box[] = [];
  for (const { pieces, material } of strands) {
    const { radius } = material ?? state.settings;
    for (const piece of pieces) {
      if (piece.settled) continue;
      const isDisturbed = rigged.some(({ sphere }) => findSphere(piece.spheres, sphere) >= 0) ||
        colliders.some((collider) => isNear(collider, piece, WAKING_RADII * radius, state));
      if (isDisturbed) disturbed.push(growBox(piece.bounds, radius));
    }
  }
  // The ropes around wake too, since one that is drawn out from under them may be too slow to do it.
  return wakeAround(strands, disturbed, state.settings);
}

function hasRestingLoose(strands: readonly CreamStrand[], from: number): boolean {
  for (let i = from; i < strands.length; i++) {
    if (strands[i].carrier <= 0 && strands[i].resting && !isSettled(strands[i].pieces)) return true;
  }
  return false;
}

/** How many of the oldest strands rest on one collider with an id. Those are all stuck, and nothing wakes them. */
export function countRiders(strands: readonly CreamStrand[]): number {
  let count = 0;
  while (count < strands.length && strands[count].carrier > 0 && strands[count].resting) count++;
  return count;
}

/**
 * Wakes the strands that have spheres on a moving carrier outside their settled pieces, which nothing else would move.
 * Those before `from` must have none.
 */
export function wakeRiders(strands: CreamStrand[], from: number, carriers: Carriers): void {
  if (!carriers.some(isMoving)) return;
  const isCarried = (piece: Piece) => piece.carrier === MIXED && hasRider(piece, (i) => isMoving(carriers[i]));
  for (let i = from; i < strands.length; i++) {
    if (strands[i].carrier === MIXED && strands[i].pieces.some(isCarried)) strands[i] = wake(strands[i]);
  }
}

/** Wakes the resting ropes that the solver found a moving segment near. Call it before the strands' indices change. */
export function wakeTouched(particles: Particles, { strands }: Tick): void {
  const { data, words, end } = particles;
  for (let p = end; p < data.length; p += PARTICLE_SIZE) {
    if (words[2 * p + PARTICLE_TOUCH] === 0 || data[p + PARTICLE_STICKING] === STUCK) continue;
    const strand = strandOf(particles, p);
    strands[strand] = wake(strands[strand], true);
  }
}
