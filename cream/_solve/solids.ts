// Sets the colliders up for a tick, and moves them from substep to substep.

import { rotate } from "../../_internal/quat.ts";
import { dot, length, subtract } from "../../_internal/vec3.ts";
import type { Placed } from "../_colliders/placed.ts";
import { PLANE } from "../_colliders/shapes.ts";
import { applyPose, invertPose, isMoving, motionBetween, rewind, toMatrix } from "../_state/poses.ts";
import { loadVector } from "../_state/sphere.ts";
import { undoCrossings } from "./crossings.ts";
import type { Particles } from "./particles.ts";
import { collideSolid, type Solid } from "./probes.ts";
import { poseOf, type Tick } from "./tick.ts";
import { addressOf, PARTICLE_SIZE } from "./workspace.ts";

/** Returns the function that pushes the moving particles out of all the colliders, at the end of a substep. */
export function prepareColliders(particles: Particles, tick: Tick): (substep: number) => void {
  const { kernel } = particles, { colliders, carriers, nextCarriers, substeps } = tick, h = tick.duration / substeps;
  const first = addressOf(particles, 0), end = addressOf(particles, particles.end);
  const isStillPlane = ({ shape, carrier }: Placed) => shape.numbers[0] === PLANE && !isMoving(carriers[carrier]);
  const planes = colliders.filter(isStillPlane).map((collider) => {
    const pose = poseOf(collider, carriers), { numbers } = collider.shape;
    const point = loadVector(numbers, 1),
      normal = pose ? rotate(pose.rotation, loadVector(numbers, 4)) : loadVector(numbers, 4);
    return { normal, level: dot(normal, pose ? applyPose(pose, point) : point), carrier: collider.carrier };
  });
  const solids = colliders.filter((collider) => !isStillPlane(collider)).map((each) =>
    makeSolid(each, particles, tick)
  );
  const struck = new Set<number>(), { bearings } = particles.at, bearingsEnd = bearings + particles.sizes.bearings;

  // A taut run needs to know what it lies on before its first substep. No particle has a weight yet, so none is pushed.
  kernel.clearBearings(bearings, bearingsEnd);
  for (const solid of solids) {
    for (const run of particles.runs) if (run.taut) collideSolid(particles, run, solid, h, struck);
    solid.due.fill(0);
  }

  return (substep) => {
    for (const { normal, level, carrier } of planes) {
      kernel.collidePlane(first, end, normal.x, normal.y, normal.z, level, carrier);
    }
    if (solids.length === 0) return;
    kernel.measureTravel(first, end);
    kernel.clearBearings(bearings, bearingsEnd);
    for (const solid of solids) {
      const carrier = nextCarriers[solid.carrier];
      if (isMoving(carrier)) {
        const from = rewind(carrier!, (substeps - substep) * h), to = rewind(carrier!, (substeps - substep - 1) * h);
        solid.toWorld = toMatrix(to);
        solid.toLocal = toMatrix(invertPose(to));
        solid.motion = toMatrix(motionBetween(from, to));
        solid.travel += solid.speed * h;
      }
      for (const run of particles.runs) collideSolid(particles, run, solid, h, struck);
    }
    if (struck.size > 0) undoCrossings(particles, solids, struck);
  };
}

function makeSolid(collider: Placed, { data, end }: Particles, { carriers }: Tick): Solid {
  const { shape, carrier } = collider, pose = poseOf(collider, carriers), moving = carriers[carrier];
  let speed = 0;
  if (moving && isMoving(moving)) {
    let farthest = 0;
    for (let p = 0; p < end; p += PARTICLE_SIZE) {
      farthest = Math.max(farthest, length(subtract(loadVector(data, p), moving.position)));
    }
    // Half as much again allows for the particles' own moves.
    speed = length(moving.velocity) + 1.5 * length(moving.spin) * farthest;
  }
  const toWorld = pose && toMatrix(pose), toLocal = pose && toMatrix(invertPose(pose));
  const due = new Float64Array(end / PARTICLE_SIZE);
  return { shape, carrier, toWorld, toLocal, motion: null, speed, travel: 0, due, enclosures: new Map() };
}
