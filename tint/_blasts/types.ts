// The public types of blasts that the private files need too.

import type { Vec3 } from "../../_internal/types.ts";
import type { RadialFalloff } from "../_looks/types.ts";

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

/** A destroyed prop that has yet to explode. */
export interface BlastFuse {
  /** Its place in the list. */
  readonly prop: number;
  /** When it goes off, on the state's clock. */
  readonly time: number;
}

/** What blasts have done so far. It survives JSON. */
export interface Blasts {
  /** The format of this object. */
  readonly version: 1;
  /** The seconds stepped so far. */
  readonly time: number;
  /** The share of its health that each prop has lost, from 0 to 1, which is destroyed. It suits a look's `damage`. */
  readonly damage: readonly number[];
  /** The burning fuses, soonest first. */
  readonly fuses: readonly BlastFuse[];
}

/** A blast goes off. Its hits follow. */
export interface BlastExplodeEvent {
  /** Tells the events apart. */
  readonly type: "explode";
  /** When, on the state's clock. */
  readonly time: number;
  /** The prop that explodes, or `null` for a blast from the input. */
  readonly prop: number | null;
  /** The blast, with its defaults filled in. It serves as a brush for {@linkcode paintLooks}. */
  readonly blast: Required<Blast>;
}

/** A blast strikes a prop that was still standing. */
export interface BlastHitEvent extends BlastHit {
  /** Tells the events apart. */
  readonly type: "hit";
  /** When, on the state's clock. */
  readonly time: number;
  /** The prop that exploded, or `null` for a blast from the input. */
  readonly source: number | null;
  /** The blast, as its `"explode"` event has it. */
  readonly blast: Required<Blast>;
}

/** A prop's health runs out. If it is explosive, its fuse is now burning. */
export interface BlastDestroyEvent {
  /** Tells the events apart. */
  readonly type: "destroy";
  /** When, on the state's clock. */
  readonly time: number;
  /** Its place in the list. */
  readonly prop: number;
}

/** Something that happened in {@linkcode stepBlasts}. */
export type BlastEvent = BlastExplodeEvent | BlastHitEvent | BlastDestroyEvent;
