import {
  checkBetween,
  checkNotNegative,
  checkObject,
  checkState,
  invalidNumber,
  wrongValue,
} from "../_internal/check.ts";
import type { Stepped } from "../_internal/types.ts";
import { checkProps, type Props, readBlast } from "./_blast.ts";
import { ACTION, burnFuses, type Chain, explode, wound } from "./_chain.ts";
import { checkIsObject, checkList, itemOf, readIndex, readNumber } from "./_fields.ts";
import { compareFuses } from "./_fuse_queue.ts";
import { LARGEST, MOST_PROPS } from "./_limits.ts";
import type { Blast, BlastHit, BlastProp } from "./blast.ts";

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

/** Damage to one prop that comes from no blast, such as a bullet's. */
export interface BlastStrike {
  /** Its place in the list. */
  readonly prop: number;
  /** In the units of its `health`. */
  readonly damage: number;
}

/** What {@linkcode stepBlasts} is given. */
export interface BlastsInput {
  /** The seconds to advance. */
  readonly dt: number;
  /**
   * The props where they are now, at most 1,048,576. Each keeps its place from step to step, and the list may grow.
   * To remove one, put `null` in its place: its fuse goes out and its damage is forgotten, so a new prop can follow it.
   */
  readonly props: readonly (BlastProp | null)[];
  /** Direct damage, dealt first, at the start of the step. */
  readonly strikes?: readonly BlastStrike[];
  /** Blasts of the caller's own, such as a grenade's, which go off at the start of the step. */
  readonly blasts?: readonly Blast[];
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

/**
 * Returns the state in which no prop is damaged and no fuse burns.
 *
 * @example
 * ```ts
 * import { createBlasts } from "@playstd/kit/tint";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(createBlasts().fuses, []);
 * ```
 */
export function createBlasts(): Blasts {
  return { version: 1, time: 0, damage: [], fuses: [] };
}

/** A working copy of the damage, with an entry for each prop. */
function copyDamage(before: readonly number[], props: Props): number[] {
  checkList(ACTION, "state.damage", before, MOST_PROPS);
  if (props.length < before.length) {
    throw wrongValue(ACTION, "props.length", `at least ${before.length} (put null for a removed prop)`, props.length);
  }
  const damage = new Array<number>(props.length).fill(0);
  for (let i = 0; i < before.length; i++) {
    const share = before[i];
    if (!(typeof share === "number" && share >= 0 && share <= 1)) {
      throw invalidNumber(ACTION, `state.damage[${i}]`, "from 0 to 1", share);
    }
    if (props[i] !== null) damage[i] = share;
  }
  return damage;
}

/** The fuses whose props are still there and still explosive, soonest first. */
function copyFuses(before: readonly BlastFuse[], props: Props): BlastFuse[] {
  checkList(ACTION, "state.fuses", before, MOST_PROPS);
  return Array.from(before, (fuse, i) => {
    const about = itemOf(ACTION, "state.fuses", i);
    checkIsObject(about, fuse);
    return {
      prop: readIndex(about, "prop", fuse.prop, props.length),
      time: readNumber(about, "time", fuse.time, 0, Number.MAX_VALUE),
    };
  }).filter(({ prop }) => props[prop]?.explosive).sort(compareFuses);
}

/**
 * Advances blasts and the chains that they start by `dt`. A blast hits each standing prop in its range once. A prop
 * whose health runs out is destroyed and takes no more hits; if it is explosive, it goes off after its fuse, wherever
 * it then is.
 *
 * Fuses end at their exact times, within a step too, so props that stand still give the same events at any frame rate.
 * A step's time follows the number of props plus the number of hits. It refuses to make over 1,048,576 events.
 *
 * @example Shooting the first of a row of barrels
 * ```ts
 * import { createBlasts, stepBlasts } from "@playstd/kit/tint";
 * import { assertEquals } from "@std/assert";
 *
 * const props = [0, 1, 2].map((x) => ({ position: { x, y: 0, z: 0 }, explosive: { radius: 2, fuse: 0.25 } }));
 * const { events } = stepBlasts(createBlasts(), { dt: 1, props, strikes: [{ prop: 0, damage: 1 }] });
 * const explosions = events.filter(({ type }) => type === "explode");
 * assertEquals(explosions.map(({ prop, time }) => [prop, time]), [[0, 0.25], [1, 0.5], [2, 0.75]]);
 * ```
 */
export function stepBlasts(state: Blasts, input: BlastsInput): Stepped<Blasts, BlastEvent> {
  checkState(ACTION, state);
  checkNotNegative(ACTION, { "state.time": state.time });
  checkObject(ACTION, { input });
  const { dt, props, strikes = [], blasts = [] } = input;
  checkBetween(ACTION, { dt }, 0, LARGEST);
  checkProps(ACTION, props);
  checkList(ACTION, "strikes", strikes, MOST_PROPS);
  checkList(ACTION, "blasts", blasts, MOST_PROPS);

  const damage = copyDamage(state.damage, props), fuses = copyFuses(state.fuses, props);
  const chain: Chain = { props, damage, fuses, events: [] };
  for (const [i, strike] of strikes.entries()) {
    const about = itemOf(ACTION, "strikes", i);
    checkIsObject(about, strike);
    const prop = readIndex(about, "prop", strike.prop, props.length);
    wound(chain, prop, readNumber(about, "damage", strike.damage, 0), state.time);
  }
  for (const [i, blast] of blasts.entries()) {
    explode(chain, readBlast(itemOf(ACTION, "blasts", i), blast), null, state.time);
  }
  const time = state.time + dt;
  burnFuses(chain, time);
  return { state: { version: 1, time, damage, fuses: fuses.sort(compareFuses) }, events: chain.events };
}
