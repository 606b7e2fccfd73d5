import {
  checkBetween,
  checkObject,
  fieldOf,
  itemOf,
  readArray,
  readIndex,
  readNumber,
  readObject,
} from "../_internal/check.ts";
import type { Stepped } from "../_internal/types.ts";
import { ACTION, burnFuses, compareFuses, dealDamage, explode, startChain } from "./_blasts/chain.ts";
import { checkProps, readBlast } from "./_blasts/hits.ts";
import { readBlasts } from "./_blasts/read_blasts.ts";
import type { Blast, BlastEvent, BlastProp, Blasts } from "./_blasts/types.ts";
import { LARGEST, MOST_PROPS } from "./_limits.ts";

export type {
  BlastDestroyEvent,
  BlastEvent,
  BlastExplodeEvent,
  BlastFuse,
  BlastHitEvent,
  Blasts,
} from "./_blasts/types.ts";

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
  const { time: start, damage, fuses } = readBlasts(ACTION, state);
  checkObject(ACTION, { input });
  const { dt, props, strikes = [], blasts = [] } = input;
  checkBetween(ACTION, { dt }, 0, LARGEST);
  checkProps(ACTION, props);
  readArray(ACTION, "strikes", strikes, MOST_PROPS);
  readArray(ACTION, "blasts", blasts, MOST_PROPS);

  const chain = startChain(props, damage, fuses);
  for (const [i, strike] of strikes.entries()) {
    const name = itemOf("strikes", i);
    readObject(ACTION, name, strike);
    const prop = readIndex(ACTION, fieldOf(name, "prop"), strike.prop, props.length);
    dealDamage(chain, prop, readNumber(ACTION, fieldOf(name, "damage"), strike.damage, 0, LARGEST), start);
  }
  for (const [i, blast] of blasts.entries()) explode(chain, readBlast(ACTION, itemOf("blasts", i), blast), null, start);
  const time = start + dt;
  burnFuses(chain, time);
  return {
    state: { version: 1, time, damage: chain.damage, fuses: chain.fuses.sort(compareFuses) },
    events: chain.events,
  };
}
