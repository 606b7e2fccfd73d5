// Set-ups and measurements that the tests and the benchmarks share.

import { length, subtract, vec3 } from "../../_internal/vec3.ts";
import {
  addCreamStrand,
  type Cream,
  type CreamCollider,
  type CreamEvent,
  type CreamInput,
  type CreamOptions,
  type CreamSphere,
  createCream,
  getCreamSpheres,
  stepCream,
  type Vec3,
} from "../../cream/mod.ts";

export const FLOOR: CreamCollider[] = [{ type: "plane" }];
export const ROPE = { radius: 0.05, spacing: 0.1, stickiness: 0 };

export type Script = Omit<CreamInput, "dt"> | ((time: number) => Omit<CreamInput, "dt">);

/** Steps for some seconds. `watch` sees every state. */
export function run(
  state: Cream,
  seconds: number,
  script: Script,
  { rate = 60, watch }: { rate?: number; watch?: (state: Cream) => void } = {},
): { state: Cream; events: CreamEvent[] } {
  const events: CreamEvent[] = [];
  for (let frame = 1; frame <= Math.round(seconds * rate); frame++) {
    const stepped = stepCream(state, {
      dt: 1 / rate,
      ...(typeof script === "function" ? script(frame / rate) : script),
    });
    state = stepped.state;
    events.push(...stepped.events);
    watch?.(state);
  }
  return { state, events };
}

export function line(from: Vec3, to: Vec3, count: number): Vec3[] {
  return Array.from({ length: count }, (_, i) => {
    const t = i / (count - 1);
    return vec3(from.x + t * (to.x - from.x), from.y + t * (to.y - from.y), from.z + t * (to.z - from.z));
  });
}

/** Points 0.1 m apart along x. */
export function level(y: number, count = 11): Vec3[] {
  return line(vec3(-0.05 * (count - 1), y, 0), vec3(0.05 * (count - 1), y, 0), count);
}

export function rope(points: Vec3[], options: CreamOptions = {}, velocity: Vec3 = vec3(0, 0, 0)): Cream {
  return addCreamStrand(createCream({ ...ROPE, ...options }), points, { velocity });
}

export function positionsOf(state: Cream): Vec3[] {
  return spheresOf(state).map(({ position }) => position);
}

export function spheresOf({ strands }: Cream): CreamSphere[] {
  return strands.flatMap(getCreamSpheres);
}

export function segmentLengths({ strands }: Cream): number[] {
  return strands.map(getCreamSpheres).flatMap((spheres) =>
    spheres.slice(1).map(({ position }, i) => length(subtract(position, spheres[i].position)))
  );
}

/** Fifty straight ropes of 40 spheres, criss-crossed one above another up to 5.6 m. */
export function ropesToDrop(): Vec3[][] {
  return Array.from({ length: 50 }, (_, i) => {
    const x = 0.3 * Math.sin(1.7 * i), y = 0.2 + 0.11 * i, z = 0.3 * Math.cos(2.3 * i);
    const dx = 1.95 * Math.cos(2.4 * i), dz = 1.95 * Math.sin(2.4 * i);
    return line(vec3(x - dx, y, z - dz), vec3(x + dx, y, z + dz), 40);
  });
}

export function worldOfRopes(ropes: Vec3[][], drag = 1): Cream {
  return ropes.reduce((state, points) => addCreamStrand(state, points), createCream({ ...ROPE, drag }));
}
