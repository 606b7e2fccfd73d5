// Fills the solver's working copy of the spheres that can move in this tick, followed by the still ones in their way.

import { scale } from "../../_internal/vec3.ts";
import { clingOf, type Material, reachOf, thicknessOf } from "../_state/material.ts";
import type { Piece } from "../_state/pieces.ts";
import { isMoving, type Matrix, motionBetween, toMatrix, transform } from "../_state/poses.ts";
import { DISTANCE } from "../_state/ring.ts";
import { CALM, CARRIER, ID, LANDED, SPHERE_SIZE, STICKING, storeVector, TENSION, VELOCITY } from "../_state/sphere.ts";
import * as layout from "./_kernel.generated.ts";
import { findObstacles } from "./obstacles.ts";
import { isStillPlane, type Tick } from "./tick.ts";
import {
  BEFORE,
  CANNOT_STICK,
  DETAIL_SIZE,
  detailOf,
  DOUBLE,
  MOTION,
  openWorkspace,
  PARTICLE_SIZE,
  REST,
  type Workspace,
} from "./workspace.ts";

/** Cream this near its nozzle, in radii, is still swelling, and would stick too thin. */
const SWELLING_RADII = 3;
/** A rope is settling once a quarter of its spheres have been calm for so many seconds. */
const SETTLING_TIME = 0.1;

/** Some spheres of one piece, and where their particles are. */
export interface Run {
  readonly strand: number;
  readonly index: number;
  readonly piece: Piece;
  readonly material: Material;
  readonly taut: boolean;
  /** Whether it is a rope that is coming to rest. */
  readonly isSettling: boolean;
  /** The offset of its first sphere. */
  readonly from: number;
  /** The offsets at which its particles begin and end. */
  readonly first: number;
  readonly end: number;
}

export interface Particles extends Workspace {
  /** The pieces that move, whole and in order. */
  readonly runs: readonly Run[];
  /** Where their particles end, and the obstacles begin. */
  readonly end: number;
  /** How each carrier moves in this tick, or null if it is still. */
  readonly motions: readonly (Matrix | null)[];
  /** Whether any of them has landed, or may. If not, none can cling to another. */
  readonly canCling: boolean;
}

/** Returns nothing if nothing moves. */
export function loadParticles(tick: Tick): Particles | undefined {
  const { strands, settings, carriers, nextCarriers } = tick, runs: Run[] = [];
  let size = 0, hasStill = tick.firstAwake > 0, rows = 0;
  const add = (strand: number, index: number, from: number, last: number) => {
    const { pieces, material: own, taut, resting } = strands[strand], piece = pieces[index], first = size;
    const material = own ?? settings, isSettling = !resting && material.stickiness === 0 && isPartlyCalm(piece);
    size += ((last - from) / SPHERE_SIZE + 1) * PARTICLE_SIZE;
    runs.push({ strand, index, piece, material, taut, isSettling, from, first, end: size });
  };
  for (let s = tick.firstAwake; s < strands.length; s++) {
    const { resting, taut, pieces } = strands[s];
    hasStill ||= resting || pieces.length > 1;
    for (let i = 0; !resting && i < pieces.length; i++) {
      if (pieces[i].settled) continue;
      add(s, i, 0, pieces[i].spheres.length - SPHERE_SIZE);
      if (taut) rows += pieces[i].spheres.length / SPHERE_SIZE;
    }
  }
  if (size === 0) return;
  const moving = runs.slice(), end = size;
  if (hasStill) findObstacles(tick, moving, add);

  const solids = tick.colliders.filter((collider) => !isStillPlane(collider, tick)).length;
  const workspace = openWorkspace(size / PARTICLE_SIZE, runs.length, rows, solids);
  const motions = carriers.map((from, i) => isMoving(from) ? toMatrix(motionBetween(from!, nextCarriers[i]!)) : null);
  const particles = Object.assign(workspace, { runs: moving, end, motions, canCling: false });
  // Runs in a row share the record of their material.
  const materials: Material[] = [];
  for (const run of runs) {
    if (run.material !== materials.at(-1)) materials.push(run.material);
    const address = workspace.at.materials + (materials.length - 1) * layout.MATERIAL_BYTES;
    if (copyRun(particles, run, address, tick)) particles.canCling = true;
    if (run.piece.carrier !== 0) carryRun(particles, run, tick);
    if (run.first < end) prepareRun(particles, run, tick);
  }
  materials.forEach((material, i) => storeMaterial(particles, i, material, tick));
  return particles;
}

function isPartlyCalm({ spheres }: Piece): boolean {
  let calm = 0;
  for (let size = SPHERE_SIZE, at = CALM; at < spheres.length; at += size) {
    if (spheres[at] > SETTLING_TIME) calm += size;
  }
  return 4 * calm > spheres.length;
}

/** Masses are in units of a segment's of the world's material, so a compliance is multiplied by that mass. */
export function complianceOf(stiffness: number, { settings, duration, substeps }: Tick): number {
  const h = duration / substeps;
  return settings.mass / (stiffness * h * h);
}

function storeMaterial({ tables, canCling }: Particles, index: number, material: Material, tick: Tick): void {
  const { gravity } = tick.settings, h = tick.duration / tick.substeps;
  const at = index * layout.MATERIAL_SIZE;
  tables[at + layout.MATERIAL_RADIUS] = material.radius;
  tables[at + layout.MATERIAL_THICKNESS] = thicknessOf(material);
  tables[at + layout.MATERIAL_CLING] = canCling ? clingOf(material) : 0;
  tables[at + layout.MATERIAL_REACH] = reachOf(material, canCling);
  tables[at + layout.MATERIAL_FRICTION] = material.friction;
  tables[at + layout.MATERIAL_STICKINESS] = material.stickiness;
  tables[at + layout.MATERIAL_KEPT] = Math.exp(-material.drag * h);
  storeVector(tables, at + layout.MATERIAL_FALL_X, scale(gravity, h));
  tables[at + layout.MATERIAL_STRETCH_COMPLIANCE] = complianceOf(material.stretchStiffness, tick);
  tables[at + layout.MATERIAL_BEND_COMPLIANCE] = complianceOf(material.bendStiffness, tick);
}

/** Fills in a run's particles, whose material is at `address`. Returns whether any of them has landed, or may. */
function copyRun(particles: Particles, run: Run, address: number, tick: Tick): boolean {
  const { data, words, details } = particles, { piece: { spheres }, material, first, end, strand } = run;
  const { feed } = tick.strands[strand], moves = first < particles.end, detailsAddress = particles.at.details;
  const swollen = material.stickiness === 0 ? -Infinity : (feed?.length ?? Infinity) - SWELLING_RADII * material.radius;
  const weight = tick.settings.mass / material.mass, drag = run.isSettling ? layout.DRAG_SETTLING : layout.DRAG_AIR;
  let detail = detailOf(first), canCling = false;
  data.fill(0, first, end);
  details.fill(0, detail, detailOf(end));
  for (let at = run.from, p = first; p < end; at += SPHERE_SIZE, p += PARTICLE_SIZE, detail += DETAIL_SIZE) {
    const sticking = spheres[at + STICKING], distance = spheres[at + DISTANCE], isFree = moves && sticking < LANDED;
    const canStick = !isFree || (sticking >= 0 && distance <= swollen);
    data[p] = data[p + BEFORE] = spheres[at];
    data[p + 1] = data[p + BEFORE + 1] = spheres[at + 1];
    data[p + 2] = data[p + BEFORE + 2] = spheres[at + 2];
    if (isFree) {
      data[p + MOTION] = spheres[at + VELOCITY];
      data[p + MOTION + 1] = spheres[at + VELOCITY + 1];
      data[p + MOTION + 2] = spheres[at + VELOCITY + 2];
    } else details[detail + layout.DETAIL_HELD_SUBSTEPS] = Infinity;
    data[p + layout.PARTICLE_STICKING] = canStick ? sticking : CANNOT_STICK;
    canCling ||= canStick;
    if (p > first) data[p - PARTICLE_SIZE + REST] = distance - spheres[at - SPHERE_SIZE + DISTANCE];
    words[2 * p + layout.PARTICLE_MATERIAL] = address;
    words[2 * p + layout.PARTICLE_DETAIL] = detailsAddress + DOUBLE * detail;
    words[2 * p + layout.PARTICLE_DRAG] = drag;
    details[detail + layout.DETAIL_FREE_WEIGHT] = weight;
    details[detail + layout.DETAIL_ALONG] = distance;
    details[detail + layout.DETAIL_STRAND] = strand;
  }
  return canCling && material.stickiness > 0;
}

/** Brings a run into the world, and aims each landed sphere at where its carrier is taking it. */
function carryRun({ data, words, motions }: Particles, { piece, from, first, end }: Run, tick: Tick): void {
  const { spheres } = piece, toWorld = piece.carrier > 0 ? toMatrix(tick.carriers[piece.carrier]!) : null;
  for (let at = from, p = first; p < end; at += SPHERE_SIZE, p += PARTICLE_SIZE) {
    if (spheres[at + STICKING] < LANDED) continue;
    if (toWorld) transform(toWorld, data, p, 1);
    const motion = motions[words[2 * p + layout.PARTICLE_CARRIER] = spheres[at + CARRIER]];
    for (let axis = 0; axis < 3; axis++) data[p + BEFORE + axis] = data[p + axis];
    if (!motion) continue;
    for (let axis = 0; axis < 3; axis++) data[p + MOTION + axis] = data[p + axis];
    transform(motion, data, p + MOTION, 1);
    for (let axis = 0; axis < 3; axis++) {
      data[p + MOTION + axis] = (data[p + MOTION + axis] - data[p + axis]) / tick.duration;
    }
  }
}

/** Hands over the spheres that a nozzle holds, and gives a taut run its last tensions as a first guess. */
function prepareRun(particles: Particles, run: Run, tick: Tick): void {
  const { spheres } = run.piece, { feed, taut } = tick.strands[run.strand], h = tick.duration / tick.substeps;
  for (let at = spheres.length - SPHERE_SIZE; at >= 0 && feed; at -= SPHERE_SIZE) {
    const substeps = tick.heldByNozzle.get(spheres[at + ID]);
    if (substeps === undefined) break;
    hold(particles, particleOf(run, at), substeps);
  }
  for (let at = 0; taut && at < spheres.length; at += SPHERE_SIZE) {
    const tension = Math.max(spheres[at + TENSION], 0) * h * h / tick.settings.mass;
    particles.details[detailOf(particleOf(run, at)) + layout.DETAIL_TENSION] = tension;
  }
}

/** The offset of the particle of the sphere at `at` in a run that moves. */
export function particleOf({ first }: Run, at: number): number {
  return first + at / SPHERE_SIZE * PARTICLE_SIZE;
}

/** Makes a particle keep its velocity for so many substeps. */
export function hold({ data, details }: Particles, p: number, substeps: number): void {
  details[detailOf(p) + layout.DETAIL_HELD_SUBSTEPS] = substeps;
  data[p + layout.PARTICLE_STICKING] = CANNOT_STICK;
}
