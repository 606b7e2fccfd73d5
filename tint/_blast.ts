// Checks of blasts and props, and what one does to the other.

import { invalidNumber } from "../_internal/check.ts";
import type { Vec3 } from "../_internal/types.ts";
import { CURVES, fade, readFalloff } from "./_falloff.ts";
import { checkIsObject, checkList, fieldOf, readNumber, readPoint, type Subject } from "./_fields.ts";
import { LARGEST, MOST_PROPS } from "./_limits.ts";
import type { Blast, BlastCharge, BlastPower, BlastProp } from "./blast.ts";
import type { BlastHitEvent } from "./step_blasts.ts";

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

function checkPower(about: Subject, power: BlastPower): void {
  checkIsObject(about, power);
  readNumber(about, "radius", power.radius, 0);
  if (power.damage !== undefined) readNumber(about, "damage", power.damage, 0);
  if (power.heat !== undefined) readNumber(about, "heat", power.heat, -LARGEST);
  if (power.impulse !== undefined) readNumber(about, "impulse", power.impulse, -LARGEST);
  if (power.falloff !== undefined) readFalloff(about, power.falloff);
}

export function readBlast(about: Subject, blast: Blast): Required<Blast> {
  checkPower(about, blast);
  return toBlast(blast, readPoint(fieldOf(about, "center"), blast.center));
}

export function checkProps(action: string, props: Props): void {
  checkList(action, "props", props, MOST_PROPS);
  // This runs over every prop on every step, so the subjects are made once and follow the index.
  let index = 0;
  const about: Subject = { action, name: () => `props[${index}]` };
  const aboutPosition = fieldOf(about, "position"), aboutCharge = fieldOf(about, "explosive");
  for (; index < props.length; index++) {
    const prop = props[index];
    if (prop === null) continue;
    checkIsObject(about, prop);
    readPoint(aboutPosition, prop.position);
    if (prop.radius !== undefined) readNumber(about, "radius", prop.radius, 0);
    const health = healthOf(prop);
    if (!(Number.isFinite(health) && health > 0)) {
      throw invalidNumber(action, `${about.name()}.health`, "finite and positive", health);
    }
    if (prop.explosive === undefined) continue;
    checkPower(aboutCharge, prop.explosive);
    readNumber(aboutCharge, "fuse", fuseOf(prop.explosive), 0);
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
