// Turns the solver's particles back into strands, which may then stick, break or come to rest.

import { add, scale } from "../../_internal/vec3.ts";
import { sortByAge } from "../_state/edit.ts";
import { cutSpheres, updateFrames, updateRadii } from "../_state/frames.ts";
import { type Material, pickMaterial } from "../_state/material.ts";
import { carve, isSettled, replacePiece, withPieces } from "../_state/pieces.ts";
import { moveRing } from "../_state/poses.ts";
import { DISTANCE } from "../_state/ring.ts";
import { CALM, CARRIER, ID, LANDED, loadVector, SPHERE_SIZE, type Spheres } from "../_state/sphere.ts";
import { STICKING, STUCK, TENSION, VELOCITY } from "../_state/sphere.ts";
import { LINGERING_TIME } from "../_state/waking.ts";
import type { CreamStrand } from "../cream.ts";
import { PARTICLE_CARRIER, PARTICLE_PULL, PARTICLE_STICKING } from "./_kernel.generated.ts";
import { calmDown, canRest, halt, linger, stick } from "./calm.ts";
import type { Particles, Run } from "./particles.ts";
import type { Winding } from "./rigging.ts";
import type { Tick } from "./tick.ts";
import { BEFORE, CANNOT_STICK, MOTION, PARTICLE_SIZE } from "./workspace.ts";

/** Tension is averaged over about this many seconds, so that the jolt of one substep breaks nothing. */
const TENSION_TIME = 0.05;

export function settle(particles: Particles, windings: Map<Run, Winding>, tick: Tick): void {
  const { strands, nextCarriers } = tick, { runs } = particles, fragments: CreamStrand[] = [];
  // From the last run back, so that cutting a piece leaves the indices of those still to do as they are.
  for (let r = runs.length - 1, isCalm = true; r >= 0; r--) {
    const run = runs[r], { material } = run, winding = windings.get(run);
    let strand = strands[run.strand];
    // The piece at a nozzle was made in this tick, so no state has it yet.
    const isFed = strand.feed !== null && run.piece === strand.pieces.at(-1);
    const spheres = isFed ? run.piece.spheres : run.piece.spheres.slice();
    storeRun(spheres, particles, run, tick);
    if (winding) strand = wind(strand, spheres, winding, material);
    calmDown(spheres, particles, run, isFed, tick);
    updateFrames(spheres);
    updateRadii(spheres, strand, run.index, material);
    if (material.stickiness > 0) stick(spheres, strand.id, tick);
    else strand = { ...strand, lingering: linger(strand.lingering, spheres, material, tick.duration) };
    isCalm &&= !winding && (canRest(spheres) || (strand.lingering?.seconds ?? 0) >= LINGERING_TIME);

    const weakest = findBreak(spheres, material.breakingForce);
    if (weakest >= 0) {
      const [older, newer] = split(strand, run, spheres, weakest, tick);
      strands[run.strand] = older;
      fragments.push(newer);
      isCalm = false;
    } else {
      const resting = isCalm && strand.feed === null && runs[r - 1]?.strand !== run.strand;
      for (let at = 0; resting && at < spheres.length; at += SPHERE_SIZE) halt(spheres, at);
      const pieces = replacePiece(strand.pieces, run.index, carve(spheres, nextCarriers));
      strands[run.strand] = withPieces(strand, pieces, resting);
    }
    if (runs[r - 1]?.strand !== run.strand) isCalm = true;
  }
  if (fragments.length > 0) tick.strands = sortByAge(strands.concat(fragments));
}

/** Also leaves in each free particle's `BEFORE` where its sphere was when the tick began. */
function storeRun(spheres: Spheres, { data, words, motions }: Particles, { first }: Run, tick: Tick): void {
  const { settings, duration, substeps } = tick;
  const blend = 1 - Math.exp(-duration / TENSION_TIME), newtons = settings.mass * substeps / (duration * duration);
  for (let at = 0, p = first; at < spheres.length; at += SPHERE_SIZE, p += PARTICLE_SIZE) {
    spheres[at + TENSION] += blend * (newtons * data[p + PARTICLE_PULL] - spheres[at + TENSION]);
    const sticking = spheres[at + STICKING], now = data[p + PARTICLE_STICKING];
    if (sticking >= LANDED) {
      const motion = motions[spheres[at + CARRIER]];
      if (motion) moveRing(motion, spheres, at);
      if (sticking !== STUCK) spheres[at + STICKING] = sticking + duration;
      continue;
    }
    data[p + BEFORE] = spheres[at];
    data[p + BEFORE + 1] = spheres[at + 1];
    data[p + BEFORE + 2] = spheres[at + 2];
    spheres[at] = data[p];
    spheres[at + 1] = data[p + 1];
    spheres[at + 2] = data[p + 2];
    spheres[at + VELOCITY] = data[p + MOTION];
    spheres[at + VELOCITY + 1] = data[p + MOTION + 1];
    spheres[at + VELOCITY + 2] = data[p + MOTION + 2];
    if (now === LANDED) halt(spheres, at);
    spheres[at + STICKING] = now === CANNOT_STICK ? Math.min(sticking + duration, 0) : now;
    spheres[at + CARRIER] = words[2 * p + PARTICLE_CARRIER];
  }
}

/** Spreads a winched rope's spheres along it. Its far end keeps its distance, so its pattern runs into the winch. */
function wind(strand: CreamStrand, spheres: Spheres, { factor, isAtStart }: Winding, material: Material): CreamStrand {
  const kept = spheres[(isAtStart ? spheres.length - SPHERE_SIZE : 0) + DISTANCE];
  for (let at = DISTANCE; at < spheres.length; at += SPHERE_SIZE) spheres[at] = kept + factor * (spheres[at] - kept);
  const pieces = [{ ...strand.pieces[0], spheres }];
  return { ...strand, pieces, material: { ...pickMaterial(material), mass: factor * material.mass } };
}

/** The sphere after the most overloaded segment, moved so that each side keeps two; or -1. */
function findBreak(spheres: Spheres, breakingForce: number): number {
  if (spheres.length < 4 * SPHERE_SIZE) return -1;
  let weakest = -1;
  for (let at = 0, most = breakingForce; at < spheres.length; at += SPHERE_SIZE) {
    if (spheres[at + TENSION] <= most) continue;
    most = spheres[at + TENSION];
    weakest = Math.min(Math.max(at + SPHERE_SIZE, 2 * SPHERE_SIZE), spheres.length - 2 * SPHERE_SIZE);
  }
  return weakest;
}

/** Breaks a strand in a run, whose spheres are now `spheres`, before the one at `at`. */
function split(strand: CreamStrand, { index, material }: Run, spheres: Spheres, at: number, tick: Tick): CreamStrand[] {
  const id = spheres[at + ID], { pieces } = strand;
  for (let each = 0; each < spheres.length; each += SPHERE_SIZE) spheres[each + TENSION] = spheres[each + CALM] = 0;
  const position = scale(add(loadVector(spheres, at - SPHERE_SIZE), loadVector(spheres, at)), 0.5);
  tick.events.push({ type: "break", strand: strand.id, newStrand: id, position });

  const part = (from: number, to: number) => carve(cutSpheres(spheres, from, to, material), tick.nextCarriers);
  const older = pieces.slice(0, index).concat(part(0, at)),
    newer = part(at, spheres.length).concat(pieces.slice(index + 1));
  return [
    withPieces({ ...strand, feed: null }, older, isSettled(older)),
    withPieces({ ...strand, id }, newer, isSettled(newer)),
  ];
}
