// The bridge to the kernel's step for a ring or a belt: a few masses, and many massless particles.

import { loadKernel, openKernel } from "../../_internal/wasm.ts";
import { SPLITTINGS } from "../_integrate/splitting.ts";
import { KERNEL, MOST_SOURCES, SOURCE_INDICES, SOURCE_MASSES, SOURCE_RADII } from "../_kernel.generated.ts";
import { precisionOf } from "./arrays.ts";
import type { SwarmSettings } from "./settings.ts";
import type { Swarm } from "./types.ts";

/** The pass treats the sources as particles too, and discards that work, so it needs this many bodies for each. */
const BODIES_PER_SOURCE = 8;

/** A swarm after a step, in the kernel's memory. It lasts until the next call of the kernel. */
export interface SteppedParticles extends Swarm {
  /** If there were radii, a 1 for each body that has mass or may have hit one, and otherwise a 0. */
  readonly hits: Uint8Array;
}

/** The index of the first number from `i` on that is not zero, or the length. Four at a time is faster. */
function skipZeros(values: Swarm["masses"], i: number): number {
  const { length } = values;
  while (i + 4 <= length && values[i] === 0 && values[i + 1] === 0 && values[i + 2] === 0 && values[i + 3] === 0) {
    i += 4;
  }
  while (i < length && values[i] === 0) i++;
  return i;
}

/** The indices of the bodies with mass; or nothing if there are too many, or if a mass is wrong. */
function findSources(masses: Swarm["masses"]): number[] | undefined {
  const sources: number[] = [], most = Math.min(MOST_SOURCES, masses.length / BODIES_PER_SOURCE);
  for (let i = skipZeros(masses, 0); i < masses.length; i = skipZeros(masses, i + 1)) {
    if (!(masses[i] > 0 && masses[i] < Infinity) || sources.push(i) > most) return undefined;
  }
  return sources.length > 0 ? sources : undefined;
}

/** Whether the sources' radii are sound, and every other body is a point. */
function arePoints(radii: Swarm["masses"], sources: readonly number[]): boolean {
  for (let i = skipZeros(radii, 0); i < radii.length; i = skipZeros(radii, i + 1)) {
    if (!(radii[i] > 0 && radii[i] < Infinity && sources.includes(i))) return false;
  }
  return true;
}

/**
 * Steps a swarm without collisions, to the same bits as the general step. With `radii`, it also marks the bodies that
 * may have collided. Returns nothing if the swarm is of another kind, or has or gets a number that is out of range:
 * the general step deals with both.
 */
export function stepParticles(
  swarm: Swarm,
  dt: number,
  { g, softening, integrator, substeps }: SwarmSettings,
  radii?: Swarm["masses"],
): SteppedParticles | undefined {
  const { masses } = swarm, count = masses.length, { drifts, kicks } = SPLITTINGS[integrator], h = dt / substeps;
  // The kernel skips a drift of no time, so none may round to that.
  const sources = h / 16 === 0 ? undefined : findSources(masses);
  if (!sources || (radii && !arePoints(radii, sources))) return undefined;

  const padded = 4 * Math.ceil(count / 4), isSingle = precisionOf(masses) === "float32";
  const stages = substeps * kicks.length, isWidened = isSingle && stages > 1;
  const { kernel, at } = openKernel(KERNEL, {
    motion: 6 * padded * masses.BYTES_PER_ELEMENT,
    // Between the stages of one call, a Float32 swarm is held in full precision.
    wide: isWidened ? 48 * padded : 0,
    hits: padded,
    scratch: loadKernel(KERNEL).scratchBytes(sources.length, 0),
  });
  const { buffer } = kernel.memory;
  const motion = isSingle
    ? new Float32Array(buffer, at.motion, 6 * padded)
    : new Float64Array(buffer, at.motion, 6 * padded);
  motion.fill(0, 3 * count, 3 * padded).set(swarm.positions);
  motion.fill(0, 3 * (padded + count)).set(swarm.velocities, 3 * padded);
  new Int32Array(buffer, SOURCE_INDICES).set(sources);
  new Float64Array(buffer, SOURCE_MASSES).set(sources.map((i) => masses[i]));
  const hits = new Uint8Array(buffer, at.hits, radii ? count : 0).fill(0);
  if (radii) {
    new Float64Array(buffer, SOURCE_RADII).set(sources.map((i) => radii[i]));
    for (const i of sources) hits[i] = 1;
  }

  for (let stage = 0; stage < stages; stage++) {
    const k = stage % kicks.length, fromWide = isWidened && stage > 0, toWide = isWidened && stage < stages - 1;
    const from = fromWide ? at.wide : at.motion, to = toWide ? at.wide : at.motion;
    kernel.setMotions(count, from, isSingle && !fromWide, to, isSingle && !toWide);
    kernel.setStage(k === 0 ? drifts[0] * h : 0, kicks[k] * h, drifts[k + 1] * h);
    const fits = kernel.stepParticles(count, sources.length, at.scratch, radii ? at.hits : 0, g, softening, isSingle);
    if (!fits) return undefined;
  }
  const positions = motion.subarray(0, 3 * count), velocities = motion.subarray(3 * padded, 3 * (padded + count));
  return { masses, positions, velocities, hits };
}
