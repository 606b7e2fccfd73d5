// Spraying. A nozzle holds the newest spheres on its axis and pays them out, so the spacing is even however it moves.
// Between steps the last sphere is inside the nozzle, and the one before it just outside.

import { conjugate, rotate } from "../../_internal/quat.ts";
import type { Vec3 } from "../../_internal/types.ts";
import { addScaled, cross, length, normalize, scale, subtract, vec3 } from "../../_internal/vec3.ts";
import { toLocal } from "../_colliders/placed.ts";
import { clearShare } from "../_colliders/shapes.ts";
import { boxAround } from "../_state/boxes.ts";
import { isSameMaterial, thicknessOf } from "../_state/material.ts";
import { countAllSpheres, type Feed, makePiece, makeStrand, withPieces } from "../_state/pieces.ts";
import { DISTANCE, TANGENT } from "../_state/ring.ts";
import { boxOnCarriers, searchCream } from "../_state/search.ts";
import { COLOR, ID, LANDED, loadVector, SPHERE_SIZE, type Spheres, STICKING, storeVector } from "../_state/sphere.ts";
import { VELOCITY } from "../_state/sphere.ts";
import type { CreamStrand } from "../cream.ts";
import type { Jet } from "./jets.ts";
import { poseOf, type Tick } from "./tick.ts";

/** A nozzle that moves faster than this, and than it sprays, has jumped, and starts a new strand. */
const JUMP_SEGMENTS_A_SECOND = 600;
/**
 * Cream leaves up to about this many radians off the axis, in a direction that turns by a radian in so many radii.
 * A perfectly straight stream would have no side to buckle to, and would stand up as a column.
 */
const WAVER = 0.03, WAVER_RADII = 2.5;
/** A nozzle is buried when stuck cream fills this share of a ball of so many radii around its mouth. */
const BURIED_SHARE = 0.8, BURIED_RADII = 2.5;
/** One that is spraying is tested for that after so many radii of cream. */
const RADII_A_TEST = 5;

/** Ends the strands whose nozzles have stopped, jumped or changed, starts new ones, and feeds all that go on. */
export function spray(tick: Tick, jets: readonly (Jet | null)[]): void {
  const { strands, settings } = tick, idle = [...jets];
  const isCapped = settings.whenFull === "stop" && jets.some((jet) => jet !== null);
  const idLimit = isCapped ? tick.nextSphere + settings.budget - countAllSpheres(strands) : Infinity;
  for (let i = tick.firstAwake; i < strands.length; i++) {
    const strand = strands[i], { feed } = strand;
    if (feed === null) continue;
    const jet = jets[feed.nozzle], goesOn = jet && isSameSpray(tick, strand, feed, jet);
    strands[i] = (goesOn && payOut(tick, strand, feed, jet, idLimit)) || { ...strand, feed: null };
    if (goesOn) idle[feed.nozzle] = null;
  }
  idle.forEach((jet, nozzle) => {
    if (jet === null || isBuried(tick, jet.position, (jet.material ?? settings).radius)) return;
    const feed = { nozzle, position: jet.position, direction: jet.direction, length: 0 };
    const spheres = new Float64Array(SPHERE_SIZE), id = spheres[ID] = tick.nextSphere++;
    storeVector(spheres, 0, jet.position);
    storeVector(spheres, TANGENT, scale(jet.direction, -1));
    spheres.set([jet.color.r, jet.color.g, jet.color.b], COLOR);
    const strand = payOut(
      tick,
      makeStrand(id, jet.color, jet.material, [makePiece(spheres, false)], feed),
      feed,
      jet,
      idLimit,
    );
    if (strand) strands.push(strand);
    else tick.nextSphere = id;
  });
}

function isSameSpray(
  { settings, share, duration }: Tick,
  { color, material }: CreamStrand,
  feed: Feed,
  jet: Jet,
): boolean {
  const isSameColor = jet.color.r === color.r && jet.color.g === color.g && jet.color.b === color.b;
  const fastest = Math.max(JUMP_SEGMENTS_A_SECOND * (material ?? settings).spacing, jet.speed);
  return (isSameColor || jet.fade > 0) && isSameMaterial(material, jet.material) &&
    length(subtract(jet.position, feed.position)) * share / duration <= fastest;
}

/** Stuck cream cannot give way, so more could only be packed into it. */
function isBuried({ strands, settings, carriers }: Tick, mouth: Vec3, radius: number): boolean {
  const reach = BURIED_RADII * radius;
  let volume = 0;
  searchCream(strands, settings, boxOnCarriers(boxAround(mouth, reach), carriers), 0, (s, i, from, to) => {
    const { spheres, carrier } = strands[s].pieces[i], { x, y, z } = toLocal(carriers[Math.max(carrier, 0)], mouth);
    // Strands side by side each take up a hexagon.
    const area = Math.sqrt(0.75) * thicknessOf(strands[s].material ?? settings) ** 2;
    for (let at = from; at < to; at += SPHERE_SIZE) {
      const squared = (spheres[at] - x) ** 2 + (spheres[at + 1] - y) ** 2 + (spheres[at + 2] - z) ** 2;
      if (spheres[at + STICKING] < LANDED || squared > reach * reach) continue;
      volume += area * Math.min(spheres[at + SPHERE_SIZE + DISTANCE] - spheres[at + DISTANCE], reach);
    }
  });
  return volume > BURIED_SHARE * 4 / 3 * Math.PI * reach ** 3;
}

/** Where a nozzle holds the sphere that is `distance` along its strand. */
function heldAt(feed: Feed, distance: number, radius: number): Vec3 {
  const { direction } = feed, out = feed.length - distance, phase = distance / (WAVER_RADII * radius);
  const waver = cross(direction, vec3(Math.cos(phase), Math.cos(0.7 * phase), Math.sin(phase)));
  return addScaled(feed.position, normalize(addScaled(direction, waver, WAVER)), out);
}

/** How much of `reach` is free of colliders in front of a nozzle. */
function clearance(tick: Tick, carriers: Tick["carriers"], feed: Feed, reach: number, radius: number): number {
  const ahead = scale(feed.direction, reach);
  return reach * tick.colliders.reduce((share, collider) => {
    const pose = poseOf(collider, carriers), move = pose ? rotate(conjugate(pose.rotation), ahead) : ahead;
    return Math.min(share, clearShare(collider.shape, toLocal(pose, feed.position), move, radius / 2));
  }, 1);
}

/** Colours a new sphere, at most `most` nearer in each channel to the nozzle's colour than the sphere before it. */
function fadeColor(spheres: Spheres, at: number, { color }: Jet, most: number): void {
  const from = loadVector(spheres, at - SPHERE_SIZE + COLOR), to = vec3(color.r, color.g, color.b);
  const change = subtract(to, from), widest = Math.max(Math.abs(change.x), Math.abs(change.y), Math.abs(change.z));
  storeVector(spheres, at + COLOR, widest > most ? addScaled(from, change, most / widest) : to);
}

/**
 * Lines up inside the nozzle all the spheres that this tick needs, and aims each held sphere at its next place.
 * Returns nothing if the nozzle is buried, or if that would take ids from `idLimit` on.
 */
function payOut(tick: Tick, strand: CreamStrand, from: Feed, jet: Jet, idLimit: number): CreamStrand | undefined {
  const { duration, share } = tick, { spacing, radius } = strand.material ?? tick.settings;
  const position = addScaled(jet.position, subtract(from.position, jet.position), 1 - share);
  const aim = addScaled(jet.direction, subtract(from.direction, jet.direction), 1 - share);
  // A nozzle that outruns its own flow draws the cream out, instead of tearing it.
  const paid = Math.max(jet.speed * duration, length(subtract(position, from.position)));
  const direction = length(aim) > 1e-6 ? normalize(aim) : jet.direction;
  const feed = { nozzle: from.nozzle, position, direction, length: from.length + paid };

  const piece = strand.pieces[strand.pieces.length - 1], old = piece.spheres;
  const added = Math.max(0, Math.floor((feed.length - old[old.length - SPHERE_SIZE + DISTANCE]) / spacing) + 1);
  const testsDue = ({ length }: Feed) => Math.floor(length / (RADII_A_TEST * radius));
  if (tick.nextSphere + added > idLimit || (testsDue(feed) > testsDue(from) && isBuried(tick, position, radius))) {
    return;
  }

  const spheres = new Float64Array(old.length + added * SPHERE_SIZE);
  spheres.set(old);
  for (let at = old.length; at < spheres.length; at += SPHERE_SIZE) {
    spheres[at + ID] = tick.nextSphere++;
    spheres[at + DISTANCE] = spheres[at - SPHERE_SIZE + DISTANCE] + spacing;
    storeVector(spheres, at, heldAt(from, spheres[at + DISTANCE], radius));
    storeVector(spheres, at + TANGENT, scale(direction, -1));
    fadeColor(spheres, at, jet, spacing / jet.fade);
  }

  // A sphere is let go when the one after it leaves the nozzle, or a substep before it would be driven into a collider.
  const stride = paid / tick.substeps, reach = spacing + stride;
  const room = Math.min(
    clearance(tick, tick.carriers, from, reach, radius),
    clearance(tick, tick.nextCarriers, feed, reach, radius),
  );
  for (let at = Math.max(old.length - 2 * SPHERE_SIZE, 0); at < spheres.length; at += SPHERE_SIZE) {
    const distance = spheres[at + DISTANCE], left = distance + Math.min(spacing, room - stride) - from.length;
    if (left < 0 && at < old.length - SPHERE_SIZE) continue;
    const move = subtract(heldAt(feed, distance, radius), loadVector(spheres, at));
    storeVector(spheres, at + VELOCITY, scale(move, 1 / duration));
    tick.heldByNozzle.set(spheres[at + ID], stride > 0 ? left / stride : Infinity);
  }
  return withPieces({ ...strand, color: jet.color, feed }, strand.pieces.with(-1, { ...piece, spheres }), false);
}
