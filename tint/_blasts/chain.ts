// One step of a chain reaction while it runs: the working copy of the state, and the events so far.

import { readIndex, wrongValue } from "../../_internal/check.ts";
import { popHeap, pushHeap } from "../../_internal/heap.ts";
import { fuseOf, healthOf, hitOf, type Props, toBlast } from "./hits.ts";
import { createPropTree, type PropTree, searchPropTree } from "./prop_tree.ts";
import type { Blast, BlastEvent, BlastFuse } from "./types.ts";

export interface Chain {
  readonly props: Props;
  readonly damage: number[];
  /** A heap, with the next to go off first. */
  readonly fuses: BlastFuse[];
  readonly events: BlastEvent[];
  /** Made for the step's first blast. */
  tree?: PropTree;
}

export const ACTION = "step blasts";
/** Sums of fractions fall just short: ten tenths must destroy a prop, and thirty sixtieths burn half a second. */
const ROUNDING = 1e-9;
const MOST_EVENTS = 0x100000;

/** Earlier first, and at the same time the lower prop first. */
export function compareFuses(a: BlastFuse, b: BlastFuse): number {
  return a.time - b.time || a.prop - b.prop;
}

function endsSooner(a: BlastFuse, b: BlastFuse): boolean {
  return compareFuses(a, b) < 0;
}

/** Copies a state's damage and fuses, less those of props that are gone or no longer explosive. */
export function startChain(props: Props, before: readonly number[], lit: readonly BlastFuse[]): Chain {
  if (props.length < before.length) {
    throw wrongValue(ACTION, "props.length", `at least ${before.length} (put null for a removed prop)`, props.length);
  }
  const damage = new Array<number>(props.length).fill(0);
  for (let i = 0; i < before.length; i++) if (props[i] !== null) damage[i] = before[i];
  lit.forEach(({ prop }, i) => readIndex(ACTION, () => `state.fuses[${i}].prop`, prop, props.length));
  const fuses = lit.filter(({ prop }) => props[prop]?.explosive).map(({ prop, time }) => ({ prop, time }));
  return { props, damage, fuses: fuses.sort(compareFuses), events: [] };
}

/** Takes `amount` from a prop's health, and lights its fuse if that destroys it. */
export function dealDamage(chain: Chain, prop: number, amount: number, time: number): void {
  const target = chain.props[prop];
  if (target === null || chain.damage[prop] === 1) return;
  chain.damage[prop] += amount / healthOf(target);
  if (chain.damage[prop] < 1 - ROUNDING) return;
  chain.damage[prop] = 1;
  chain.events.push({ type: "destroy", time, prop });
  if (target.explosive) pushHeap(chain.fuses, { prop, time: time + fuseOf(target.explosive) }, endsSooner);
}

export function explode(chain: Chain, blast: Required<Blast>, source: number | null, time: number): void {
  const { props, events } = chain;
  events.push({ type: "explode", time, prop: source, blast });
  const tree = chain.tree ??= createPropTree(props, chain.damage);
  for (let i = 0, count = searchPropTree(tree, blast); i < count; i++) {
    const prop = tree.found[i], hit = hitOf(blast, props[prop]!, prop, source, time);
    if (!hit) continue;
    events.push(hit);
    dealDamage(chain, prop, hit.damage, time);
  }
  if (events.length > MOST_EVENTS) {
    throw wrongValue(ACTION, "the number of events in one step", `at most ${MOST_EVENTS}`, events.length);
  }
}

/** Sets off, in order, every fuse that ends by `end`, those lit meanwhile included. */
export function burnFuses(chain: Chain, end: number): void {
  while (chain.fuses.length > 0 && chain.fuses[0].time <= end + ROUNDING) {
    const { prop, time } = popHeap(chain.fuses, endsSooner);
    const { position: { x, y, z }, explosive } = chain.props[prop]!;
    explode(chain, toBlast(explosive!, { x, y, z }), prop, time);
  }
}
