// Sets the colliders up for a tick, and moves them from substep to substep.

import { length, subtract } from "../../_internal/vec3.ts";
import type { Placed } from "../_colliders/placed.ts";
import { type Carrier, invertPose, isMoving, motionBetween, rewind, toMatrix } from "../_state/poses.ts";
import { loadVector } from "../_state/sphere.ts";
import { FORM_BYTES } from "./_kernel.generated.ts";
import { undoCrossings } from "./crossings.ts";
import { findFace, placePlane, type Plane } from "./faces.ts";
import { storeForm } from "./forms.ts";
import type { Particles, Run } from "./particles.ts";
import { collideSolid, type Solid } from "./probes.ts";
import { isStillPlane, poseOf, type Tick } from "./tick.ts";
import { addressOf, DOUBLE, PARTICLE_SIZE, WORD } from "./workspace.ts";

/** The colliders during a tick. */
export interface Colliders {
  /** Puts them where they are at the end of a substep. */
  move(substep: number): void;
  /** Pushes the particles of some runs, which follow one another and are of one material, out of them. */
  collide(runs: readonly Run[]): void;
}

export function prepareColliders(particles: Particles, tick: Tick): Colliders {
  const { kernel } = particles, { colliders, carriers, nextCarriers, substeps } = tick, h = tick.duration / substeps;
  const planes = colliders.filter((each) => isStillPlane(each, tick)).map((collider) => {
    const { shape: { numbers }, carrier } = collider;
    return { ...placePlane(poseOf(collider, carriers), loadVector(numbers, 1), loadVector(numbers, 4)), carrier };
  });
  const solids = colliders.filter((each) => !isStillPlane(each, tick)).map((each, i) =>
    makeSolid(each, i, particles, tick)
  );
  const struck = new Set<number>(), { bearings } = particles.at, bearingsEnd = bearings + particles.sizes.bearings;

  // A taut run needs to know what it lies on before its first substep. No particle has a weight yet, so none is pushed,
  // and every segment is due again afterwards.
  kernel.clearBearings(bearings, bearingsEnd);
  if (particles.sizes.rows > 0) {
    for (const run of particles.runs.filter(({ taut }) => taut)) {
      for (const solid of solids) collideSolid(particles, run, solid, h, struck);
    }
    particles.tables.fill(0, (particles.at.dues - particles.at.materials) / DOUBLE);
  }

  const isAllFaces = solids.every(({ faces }) => faces.size === particles.runs.length);
  const collidePlane = (first: number, end: number, { normal, level }: Plane, carrier: number) =>
    kernel.collidePlane(first, end, particles.at.search, normal.x, normal.y, normal.z, level, carrier);
  return {
    move(substep) {
      kernel.clearBearings(bearings, bearingsEnd);
      for (const solid of solids) {
        const carrier = nextCarriers[solid.carrier];
        if (!isMoving(carrier)) continue;
        const from = rewind(carrier!, (substeps - substep) * h), to = rewind(carrier!, (substeps - substep - 1) * h);
        solid.toWorld = toMatrix(to);
        solid.toLocal = toMatrix(invertPose(to));
        solid.motion = toMatrix(motionBetween(from, to));
        solid.travel += solid.speed * h;
      }
    },
    collide(runs) {
      const first = addressOf(particles, runs[0].first), end = addressOf(particles, runs[runs.length - 1].end);
      for (const plane of planes) collidePlane(first, end, plane, plane.carrier);
      if (solids.length === 0) return;
      if (!isAllFaces) kernel.measureTravel(first, end);
      for (const solid of solids) {
        for (const run of runs) {
          const face = solid.faces.get(run);
          if (face) collidePlane(addressOf(particles, run.first), addressOf(particles, run.end), face, solid.carrier);
          else collideSolid(particles, run, solid, h, struck);
        }
      }
      if (struck.size > 0) undoCrossings(particles, solids, struck);
    },
  };
}

function makeSolid(collider: Placed, index: number, particles: Particles, tick: Tick): Solid {
  const { carriers, strands, pins, duration } = tick,
    { shape, carrier } = collider,
    { data, at, end, runs } = particles;
  const pose = poseOf(collider, carriers), moves = isMoving(carriers[carrier]);
  const form = at.forms + index * FORM_BYTES, dues = at.dues + index * end / PARTICLE_SIZE * WORD;
  if (!moves) storeForm(particles.tables, (form - at.materials) / DOUBLE, shape, pose);
  const speed = moves ? findTopSpeed(carriers[carrier]!, particles) : 0;
  // What a nozzle or a pin drives may be forced through a thin shape, which a plane cannot allow for.
  const faces = new Map<Run, Plane>();
  for (const run of moves || pins.length > 0 ? [] : runs) {
    const face = !run.taut && !strands[run.strand].feed && findFace(shape, pose, data, run, duration);
    if (face) faces.set(run, face);
  }
  const toWorld = pose && toMatrix(pose), toLocal = pose && toMatrix(invertPose(pose));
  return { shape, carrier, form, dues, toWorld, toLocal, motion: null, speed, travel: 0, faces, enclosures: new Map() };
}

/** More than the speed of any part of a carrier that is near a particle. */
function findTopSpeed({ position, velocity, spin }: Carrier, { data, end }: Particles): number {
  let farthest = 0;
  for (let p = 0; p < end; p += PARTICLE_SIZE) {
    farthest = Math.max(farthest, length(subtract(loadVector(data, p), position)));
  }
  // Half as much again allows for the particles' own moves.
  return length(velocity) + 1.5 * length(spin) * farthest;
}
