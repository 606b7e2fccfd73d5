// The tub and its scoops, as the cream feels them.

import type { CreamCollider } from "../../../cream/mod.ts";
import { vec3 } from "../../draw/math.ts";

export const TUB = { height: 0.085, baseRadius: 0.125, rimRadius: 0.15, fillHeight: 0.068, wall: 0.004 };

/** In the order in which they are topped. */
export const SCOOPS = [
  { center: vec3(-0.074, 0.1, 0.03), radius: 0.06, color: 0xf58fa6 },
  { center: vec3(-0.005, 0.12, -0.062), radius: 0.064, color: 0x6b3b24 },
  { center: vec3(0.07, 0.096, 0.04), radius: 0.06, color: 0xb9d98a },
];

/** A solid up to the level of the ice cream, and a thin wall above that. */
function distanceToTub(x: number, y: number, z: number): number {
  const flare = (TUB.rimRadius - TUB.baseRadius) / TUB.height;
  const outside = (Math.sqrt(x * x + z * z) - TUB.baseRadius - flare * y) / Math.sqrt(1 + flare * flare);
  return Math.min(Math.max(outside, y - TUB.fillHeight), Math.max(Math.abs(outside) - TUB.wall, y - TUB.height));
}

export const COLLIDERS: CreamCollider[] = [
  { type: "plane" },
  { type: "sdf", distance: distanceToTub },
  // The star's points sink into the ice cream a little.
  ...SCOOPS.map(({ center, radius }): CreamCollider => ({ type: "sphere", center, radius: radius - 0.003 })),
];

/** The height of the table, the tub or the scoop at a place. */
export function surfaceHeight(x: number, z: number): number {
  return SCOOPS.reduce((height, { center, radius }) => {
    const squared = radius ** 2 - (x - center.x) ** 2 - (z - center.z) ** 2;
    return squared > 0 ? Math.max(height, center.y + Math.sqrt(squared)) : height;
  }, Math.hypot(x, z) < TUB.rimRadius ? TUB.fillHeight : 0);
}
