import type { Settings } from "../_state/pieces.ts";
import type { Shape } from "../_colliders/shapes.ts";
import type { CreamEvent, CreamPin, CreamStrand } from "../cream.ts";

/** At most 1/60 s of a step: the time for which one search for neighbours holds. Its phases fill it in in turn. */
export interface Tick {
  readonly settings: Settings;
  readonly shapes: readonly Shape[];
  readonly pins: readonly CreamPin[];
  readonly substeps: number;
  /** In seconds. */
  readonly duration: number;
  /** Its share of what is left of the step, and so of the way that nozzles and pins have yet to go. */
  readonly share: number;
  /** For how many substeps a nozzle still holds each of its spheres, by id. */
  readonly holds: Map<number, number>;
  /** The step's own copy of the list. The strands in it are replaced, never changed. */
  strands: CreamStrand[];
  /** The strands before this one were resting when the tick began, so most phases pass over them. */
  readonly firstAwake: number;
  nextSphere: number;
  readonly events: CreamEvent[];
}
