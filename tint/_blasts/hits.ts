// Checks of blasts and props, and what one does to the other.

import {
  borrowVec3,
  fieldOf,
  type Name,
  readArray,
  readChoice,
  readNumber,
  readObject,
  readPositive,
  readVec3,
} from "../../_internal/check.ts";
import type { Vec3 } from "../../_internal/types.ts";
import { LARGEST, MOST_PROPS } from "../_limits.ts";
import { CURVES, fade, FALLOFFS } from "../_looks/falloff.ts";
import type { Blast, BlastCharge, BlastHitEvent, BlastPower, BlastProp } from "./types.ts";

export type Props = readonly (BlastProp | null)[];

export function healthOf({ health = 1 }: BlastProp): number {
  return health;
}

export function fuseOf({ fuse = 0.2 }: BlastCharge): number {
  return fuse;
}

/** The blast of the given power at `center`, with every default filled in. */
export function toBlast(power: BlastPower, center: Vec3): Required<Blast> {
  const { radius, damage = 2, heat = 1, impulse = 1, falloff = "linear" } = power;
  return { center, radius, damage, heat, impulse, falloff };
}

function checkPower(action: string, name: Name, power: BlastPower): void {
  const { radius, damage, heat, impulse, falloff } = readObject(action, name, power);
  readNumber(action, fieldOf(name, "radius"), radius, 0, LARGEST);
  if (damage !== undefined) readNumber(action, fieldOf(name, "damage"), damage, 0, LARGEST);
  if (heat !== undefined) readNumber(action, fieldOf(name, "heat"), heat, -LARGEST, LARGEST);
  if (impulse !== undefined) readNumber(action, fieldOf(name, "impulse"), impulse, -LARGEST, LARGEST);
  if (falloff !== undefined) readChoice(action, fieldOf(name, "falloff"), falloff, FALLOFFS);
}

export function readBlast(action: string, name: Name, blast: Blast): Required<Blast> {
  checkPower(action, name, blast);
  return toBlast(blast, readVec3(action, fieldOf(name, "center"), blast.center, LARGEST));
}

export function checkProps(action: string, props: Props): void {
  readArray(action, "props", props, MOST_PROPS);
  // This runs over every prop on every step, so the names are made once and follow the index.
  let index = 0;
  const name = (): string => `props[${index}]`;
  const [position, radius, health, charge] = ["position", "radius", "health", "explosive"].map((field) =>
    fieldOf(name, field)
  );
  const fuse = fieldOf(charge, "fuse");
  for (; index < props.length; index++) {
    const prop = props[index];
    if (prop === null) continue;
    readObject(action, name, prop);
    borrowVec3(action, position, prop.position, LARGEST);
    if (prop.radius !== undefined) readNumber(action, radius, prop.radius, 0, LARGEST);
    readPositive(action, health, healthOf(prop));
    if (prop.explosive === undefined) continue;
    checkPower(action, charge, prop.explosive);
    readNumber(action, fuse, fuseOf(prop.explosive), 0, LARGEST);
  }
}

/** What `blast` does to a prop, or nothing when the prop is out of range. It is made as an event, to spare a chain a copy. */
export function hitOf(
  blast: Required<Blast>,
  { position, radius = 0 }: BlastProp,
  prop: number,
  source: number | null,
  time: number,
): BlastHitEvent | undefined {
  const x = position.x - blast.center.x, y = position.y - blast.center.y, z = position.z - blast.center.z;
  const apart = Math.sqrt(x * x + y * y + z * z), distance = Math.max(apart - radius, 0);
  if (distance >= blast.radius) return undefined;
  const share = fade(CURVES[blast.falloff], distance, blast.radius), push = blast.impulse * share;
  // Adding 0 turns −0 into the 0 that JSON would make of it.
  const impulse = apart > 0
    ? { x: x / apart * push + 0, y: y / apart * push + 0, z: z / apart * push + 0 }
    : { x: 0, y: push, z: 0 };
  return { type: "hit", time, prop, damage: blast.damage * share, heat: blast.heat * share, impulse, source, blast };
}
