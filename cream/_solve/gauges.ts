// Measures the force on each pin and load, and reports it in the state.

import type { Vec3 } from "../../_internal/types.ts";
import { addScaled, scale } from "../../_internal/vec3.ts";
import { hasSphere, joinPieces } from "../_state/pieces.ts";
import { type Carriers, loadMotion, ZERO } from "../_state/poses.ts";
import { findSphere, loadVector } from "../_state/sphere.ts";
import type { Cream, CreamLoad, CreamPin, CreamStrand } from "../cream.ts";
import * as layout from "./_kernel.generated.ts";
import type { Particles } from "./particles.ts";
import type { Fixing } from "./rigging.ts";
import type { Gauge, Tick } from "./tick.ts";
import { detailOf } from "./workspace.ts";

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
