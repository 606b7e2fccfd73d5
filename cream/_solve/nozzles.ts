// Spraying. A nozzle holds the newest spheres on its axis and pays them out, so the spacing is even however it moves.
// Between steps the last sphere is inside the nozzle, and the one before it just outside.

import {
  checkBoolean,
  checkObject,
  checkRange,
  named,
  readDirection,
  readVec3,
  wrongValue,
} from "../../_internal/check.ts";
import type { Rgb, Vec3 } from "../../_internal/types.ts";
import { addScaled, cross, length, normalize, scale, subtract, vec3 } from "../../_internal/vec3.ts";
import { LARGEST } from "../_limits.ts";
import {
  type Feed,
  ID,
  makePiece,
  readColor,
  type Settings,
  setVector,
  SPHERE_SIZE,
  vectorAt,
  VELOCITY,
  withPieces,
} from "../_state/pieces.ts";
import { DISTANCE, TANGENT } from "../_state/ring.ts";
import { clearShare } from "../_colliders/shapes.ts";
import type { Tick } from "./tick.ts";
import type { CreamStrand } from "../cream.ts";
import type { CreamInput, CreamNozzle } from "../cream_input.ts";

const MOST_NOZZLES = 256;
const DEFAULT_RADII_A_SECOND = 30;
const MOST_SEGMENTS_A_SECOND = 4000;
/** A nozzle that moves faster than this, and than it sprays, has jumped, and starts a new strand. */
const JUMP_SEGMENTS_A_SECOND = 600;

/**
 * Cream leaves up to about this many radians off the axis, in a direction that turns by a radian in so many radii.
 * A perfectly straight stream would have no side to buckle to, and would stand up as a column.
 */
const WAVER = 0.03, WAVER_RADII = 2.5;

export interface Jet {
  readonly position: Vec3;
  readonly direction: Vec3;
  readonly speed: number;
  readonly color: Rgb;
}

/** Checks the nozzles. Those that are not spraying become null. */
export function readJets(action: string, nozzle: CreamInput["nozzle"], settings: Settings): (Jet | null)[] {
  if (!Array.isArray(nozzle)) return [readJet(action, "nozzle", nozzle as CreamNozzle | undefined, settings)];
  if (nozzle.length > MOST_NOZZLES) throw wrongValue(action, "nozzle.length", `at most ${MOST_NOZZLES}`, nozzle.length);
  return Array.from(nozzle, (each, i) => readJet(action, `nozzle[${i}]`, each, settings));
}

function readJet(action: string, name: string, nozzle: CreamNozzle | undefined, settings: Settings): Jet | null {
  if (nozzle === undefined) return null;
  checkObject(action, named(name, nozzle));
  const { direction = vec3(0, -1, 0), speed = DEFAULT_RADII_A_SECOND * settings.radius, spraying = true } = nozzle;
  checkRange(action, `${name}.speed`, speed, 0, MOST_SEGMENTS_A_SECOND * settings.spacing);
  checkBoolean(action, named(`${name}.spraying`, spraying));
  const jet = {
    position: readVec3(action, `${name}.position`, nozzle.position, LARGEST),
    direction: readDirection(action, `${name}.direction`, direction),
    speed,
    color: readColor(action, `${name}.color`, nozzle.color),
  };
  return spraying ? jet : null;
}

/** Ends the strands whose nozzles have stopped, jumped or changed colour, starts new ones, and feeds all that go on. */
export function spray(tick: Tick, jets: readonly (Jet | null)[]): void {
  const { strands, settings } = tick, idle = [...jets];
  for (let i = tick.firstAwake; i < strands.length; i++) {
    const { feed, color } = strands[i];
    if (feed === null) continue;
    const jet = jets[feed.nozzle];
    const goesOn = jet && jet.color.r === color.r && jet.color.g === color.g && jet.color.b === color.b &&
      length(subtract(jet.position, feed.position)) * tick.share / tick.duration <=
        Math.max(JUMP_SEGMENTS_A_SECOND * settings.spacing, jet.speed);
    strands[i] = goesOn ? payOut(tick, strands[i], feed, jet) : { ...strands[i], feed: null };
    if (goesOn) idle[feed.nozzle] = null;
  }
  idle.forEach((jet, nozzle) => {
    if (jet === null) return;
    const feed = { nozzle, position: jet.position, direction: jet.direction, length: 0 };
    const spheres = new Float64Array(SPHERE_SIZE), id = spheres[ID] = tick.nextSphere++;
    setVector(spheres, 0, jet.position);
    setVector(spheres, TANGENT, scale(jet.direction, -1));
    const strand = { id, color: jet.color, resting: false, bounds: [], pieces: [makePiece(spheres, false)], feed };
    strands.push(payOut(tick, strand, feed, jet));
  });
}

/** Where a nozzle holds the sphere that is `distance` along its strand. */
function heldAt(feed: Feed, distance: number, radius: number): Vec3 {
  const { direction } = feed, out = feed.length - distance, phase = distance / (WAVER_RADII * radius);
  const waver = cross(direction, vec3(Math.cos(phase), Math.cos(0.7 * phase), Math.sin(phase)));
  return addScaled(feed.position, normalize(addScaled(direction, waver, WAVER)), out);
}

/** How much of `reach` is free of colliders in front of a nozzle. */
function clearance({ shapes, settings }: Tick, { position, direction }: Feed, reach: number): number {
  const ahead = scale(direction, reach);
  return reach *
    shapes.reduce((share, shape) => Math.min(share, clearShare(shape, position, ahead, settings.radius / 2)), 1);
}

/** Lines up inside the nozzle all the spheres that this tick needs, and aims each held sphere at its next place. */
function payOut(tick: Tick, strand: CreamStrand, from: Feed, jet: Jet): CreamStrand {
  const { duration, share, settings: { spacing, radius } } = tick;
  const position = addScaled(jet.position, subtract(from.position, jet.position), 1 - share);
  const aim = addScaled(jet.direction, subtract(from.direction, jet.direction), 1 - share);
  // A nozzle that outruns its own flow draws the cream out, instead of tearing it.
  const paid = Math.max(jet.speed * duration, length(subtract(position, from.position)));
  const direction = length(aim) > 1e-6 ? normalize(aim) : jet.direction;
  const feed = { nozzle: from.nozzle, position, direction, length: from.length + paid };

  const piece = strand.pieces[strand.pieces.length - 1], old = piece.spheres;
  const added = Math.max(0, Math.floor((feed.length - old[old.length - SPHERE_SIZE + DISTANCE]) / spacing) + 1);
  const spheres = new Float64Array(old.length + added * SPHERE_SIZE);
  spheres.set(old);
  for (let at = old.length; at < spheres.length; at += SPHERE_SIZE) {
    spheres[at + ID] = tick.nextSphere++;
    spheres[at + DISTANCE] = spheres[at - SPHERE_SIZE + DISTANCE] + spacing;
    setVector(spheres, at, heldAt(from, spheres[at + DISTANCE], radius));
    setVector(spheres, at + TANGENT, scale(direction, -1));
  }

  // A sphere is let go when the one after it leaves the nozzle, or a substep before it would be driven into a collider.
  const stride = paid / tick.substeps,
    room = Math.min(clearance(tick, from, spacing + stride), clearance(tick, feed, spacing + stride));
  for (let at = Math.max(old.length - 2 * SPHERE_SIZE, 0); at < spheres.length; at += SPHERE_SIZE) {
    const distance = spheres[at + DISTANCE], left = distance + Math.min(spacing, room - stride) - from.length;
    if (left < 0 && at < old.length - SPHERE_SIZE) continue;
    setVector(
      spheres,
      at + VELOCITY,
      scale(subtract(heldAt(feed, distance, radius), vectorAt(spheres, at)), 1 / duration),
    );
    tick.holds.set(spheres[at + ID], stride > 0 ? left / stride : Infinity);
  }
  return withPieces({ ...strand, feed }, strand.pieces.with(-1, { ...piece, spheres }), false);
}
