import type { Blasts, BlastsInput } from "../../../tint/mod.ts";
import { hitLevel, type Ray } from "../../draw/camera.ts";
import { cross, length, subtract } from "../../draw/math.ts";
import { HALF_DEPTH, HALF_WIDTH, type Prop } from "./yard.ts";

/** How far from a barrel's centre a shot may pass, in metres. It is generous, for fingers. */
const AIM = 1;

/** The red barrels that are still whole, by index. */
export function liveBarrels(props: readonly Prop[], blasts: Blasts): number[] {
  return props.flatMap(({ explosive }, index) => explosive && blasts.damage[index] !== 1 ? [index] : []);
}

/** A shot strikes the red barrel nearest to its ray. If none is near, a grenade goes off where it meets the yard. */
export function shoot(ray: Ray, props: readonly Prop[], blasts: Blasts): Pick<BlastsInput, "strikes" | "blasts"> {
  const miss = (index: number): number => length(cross(subtract(props[index].position, ray.origin), ray.direction));
  const [prop] = liveBarrels(props, blasts).filter((index) => miss(index) < AIM).sort((a, b) => miss(a) - miss(b));
  if (prop !== undefined) return { strikes: [{ prop, damage: 10 }] };
  const center = hitLevel(ray, 0.4);
  if (!center || Math.abs(center.x) > HALF_WIDTH || Math.abs(center.z) > HALF_DEPTH) return {};
  return { blasts: [{ center, radius: 2.4, damage: 3, impulse: 6 }] };
}
