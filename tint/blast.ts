import type { Vec3 } from "../_internal/types.ts";
import { checkProps, hitOf, readBlast } from "./_blast.ts";
import { subject } from "./_fields.ts";
import type { RadialFalloff } from "./paint_looks.ts";

/** How far and how hard a blast strikes. Each amount is that at the centre. */
export interface BlastPower {
  /** How far it reaches, in metres. */
  readonly radius: number;
  /**
   * In the units of a prop's `health`. The default destroys a default prop out to half the radius.
   * @default {2}
   */
  readonly damage?: number;
  /**
   * In the units of a look's `heat`.
   * @default {1}
   */
  readonly heat?: number;
  /**
   * In newton-seconds, away from the centre. A negative one pulls.
   * @default {1}
   */
  readonly impulse?: number;
  /**
   * How all three fade toward the radius.
   * @default {"linear"}
   */
  readonly falloff?: RadialFalloff;
}

/** An explosion. */
export interface Blast extends BlastPower {
  /** Where it goes off. */
  readonly center: Vec3;
}

/** What a prop does once it is destroyed. */
export interface BlastCharge extends BlastPower {
  /**
   * The seconds from its destruction to its blast.
   * @default {0.2}
   */
  readonly fuse?: number;
}

/** Something that blasts can strike. Other fields are ignored, so a {@linkcode BatchItem} with a position fits. */
export interface BlastProp {
  /** Its centre. */
  readonly position: Vec3;
  /**
   * Its size in metres. Distance is measured to the nearest point of this ball.
   * @default {0}
   */
  readonly radius?: number;
  /**
   * The damage that destroys it.
   * @default {1}
   */
  readonly health?: number;
  /** Makes it explode once it is destroyed. */
  readonly explosive?: BlastCharge;
}

/** What one blast does to one prop, after falloff. */
export interface BlastHit {
  /** The prop's place in the list. */
  readonly prop: number;
  /** In the units of the prop's `health`. */
  readonly damage: number;
  /** In the units of a look's `heat`. */
  readonly heat: number;
  /** In newton-seconds, along the line from the blast to the prop. A prop at the very centre goes up. */
  readonly impulse: Vec3;
}

/**
 * Returns one hit for each prop in range of a blast, in the order of the list. A `null` stands for a prop that is gone.
 * {@linkcode stepBlasts} also keeps health and runs chains.
 *
 * @example
 * ```ts
 * import { getBlastHits } from "@playstd/kit/tint";
 * import { assertEquals } from "@std/assert";
 *
 * const props = [{ position: { x: 9, y: 0, z: 0 } }, { position: { x: 2, y: 0, z: 0 } }];
 * const hits = getBlastHits(props, { center: { x: 0, y: 0, z: 0 }, radius: 4, damage: 100, impulse: 30 });
 * assertEquals(hits, [{ prop: 1, damage: 50, heat: 0.5, impulse: { x: 15, y: 0, z: 0 } }]);
 * ```
 */
export function getBlastHits(props: readonly (BlastProp | null)[], blast: Blast): BlastHit[] {
  const action = "get blast hits";
  checkProps(action, props);
  const checked = readBlast(subject(action, "blast"), blast);
  const hits: BlastHit[] = [];
  props.forEach((prop, index) => {
    const hit = prop && hitOf(checked, prop, index, null, 0);
    if (hit) hits.push({ prop: index, damage: hit.damage, heat: hit.heat, impulse: hit.impulse });
  });
  return hits;
}
