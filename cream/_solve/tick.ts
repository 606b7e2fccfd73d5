// A step runs as one tick or more. Each phase of a tick reads this record, and fills its part in.

import type { Vec3 } from "../../_internal/types.ts";
import type { Placed } from "../_colliders/placed.ts";
import { PLANE } from "../_colliders/shapes.ts";
import type { Stock } from "../_state/budget.ts";
import type { CutSide } from "../_state/gaps.ts";
import { type Carriers, isMoving, type Rigid } from "../_state/poses.ts";
import type { CreamEvent, CreamLoad, CreamPin } from "../cream.ts";

/** The impulse that a strand has given a pin or a load so far in a step, and over how many seconds. */
export interface Gauge {
  impulse: Vec3;
  seconds: number;
}

/** At most 1/60 s of a step: the time for which one search for neighbours holds. */
export interface Tick extends Stock {
  readonly colliders: readonly Placed[];
  /** As they are when the tick begins. */
  carriers: Carriers;
  /** As they are when it ends. */
  readonly nextCarriers: Carriers;
  readonly pins: readonly CreamPin[];
  readonly loads: readonly CreamLoad[];
  /** For each pin and load whose sphere has been simulated in this step. */
  readonly gauges: Map<CreamPin | CreamLoad, Gauge>;
  readonly substeps: number;
  /** In seconds. */
  readonly duration: number;
  /** Its share of what is left of the step, and so of the way that nozzles and pins have yet to go. */
  readonly share: number;
  /** For how many substeps a nozzle still holds each of its spheres, by id. */
  readonly heldByNozzle: Map<number, number>;
  /** The strands before this one were resting when the tick began, so most phases pass over them. */
  firstAwake: number;
  nextSphere: number;
  cutSides: readonly CutSide[];
  readonly events: CreamEvent[];
}

/** Where a collider is when some carriers are where they are. */
export function poseOf({ carrier, pose }: Placed, carriers: Carriers): Rigid | null {
  return carrier > 0 ? carriers[carrier] : pose;
}

/** Nothing can get behind such a collider unseen, so it needs no probes. Any other is a solid. */
export function isStillPlane({ shape, carrier }: Placed, { carriers }: Tick): boolean {
  return shape.numbers[0] === PLANE && !isMoving(carriers[carrier]);
}
