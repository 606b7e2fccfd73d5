// A hard push swings the segments on both sides of a particle, perhaps through a solid that they have been tested against
// already. Each segment that it does this to goes back to where it was on that solid before the substep.

import { add } from "../../_internal/vec3.ts";
import { clearShare, distanceTo } from "../_colliders/shapes.ts";
import { transform } from "../_state/poses.ts";
import { separation } from "../_state/ring.ts";
import { LANDED, MOST_PROBES, PARTICLE_STICKING } from "./_kernel.generated.ts";
import type { Particles } from "./particles.ts";
import { getProbe, placeProbe, type Solid } from "./probes.ts";
import { addressOf, BEFORE, PARTICLE_SIZE as NEXT, REST, WEIGHT } from "./workspace.ts";

/** The gap between the points that are checked, in radii. */
const CHECK_GAP = 0.4;

/** Checks the segments of the `struck` particles, and empties that set. */
export function undoCrossings(particles: Particles, solids: readonly Solid[], struck: Set<number>): void {
  const { data, runs } = particles, unchecked = [...struck], undone = new Set<number>();
  struck.clear();
  for (let p = unchecked.pop(), run = runs[0]; p !== undefined; p = unchecked.pop()) {
    if (p < run.first || p >= run.end) run = runs.find(({ end }) => p! < end)!;
    for (const start of [p - NEXT, p]) {
      if (start < 0 || data[start + REST] === 0 || isDragged(data, start) || isDragged(data, start + NEXT)) continue;
      const crossed = solids.find((solid) => sinksInto(particles, start, solid, run.material.radius));
      if (!crossed) continue;
      for (const end of [start, start + NEXT]) {
        if (undone.has(end) || data[end + WEIGHT] === 0) continue;
        const undoneMove = separation(data, end, end + BEFORE);
        data.copyWithin(end, end + BEFORE, end + BEFORE + 3);
        if (crossed.motion) transform(crossed.motion, data, end, 1);
        const moved = undoneMove + separation(data, end, end + BEFORE);
        particles.kernel.addTravel(addressOf(particles, end), addressOf(particles, run.first), moved);
        undone.add(end);
        unchecked.push(end);
      }
    }
  }
}

/** Whether a pin or a nozzle is moving a particle, which no collider can stop. */
function isDragged(data: Float64Array, p: number): boolean {
  return data[p + WEIGHT] === 0 && data[p + PARTICLE_STICKING] < LANDED && separation(data, p, p + BEFORE) > 0;
}

/** Whether the substep takes any point of a segment halfway into a solid. */
function sinksInto(particles: Particles, p: number, solid: Solid, radius: number): boolean {
  const { data, kernel } = particles, length = kernel.longestLength(addressOf(particles, p));
  const reach = length + placeProbe(data, p + NEXT, 0, solid) + radius;
  const farthest = reach + placeProbe(data, p, 0, solid);
  const nearEnd = getProbe(), { x, y, z } = add(nearEnd.start, nearEnd.move);
  if (distanceTo(solid.shape, x, y, z, radius) > farthest) return false;

  const probes = Math.min(Math.ceil(length / (CHECK_GAP * radius)), MOST_PROBES) || 1;
  for (let k = 0; k <= probes; k++) {
    placeProbe(data, p, k / probes, solid);
    const { start, move } = getProbe();
    if (clearShare(solid.shape, start, move, radius / 2) < 1) return true;
  }
  return false;
}
