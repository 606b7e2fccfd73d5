// One step of a chain reaction while it runs: the working copy of the state, and the events so far.

import { wrongValue } from "../_internal/check.ts";
import { fuseOf, healthOf, hitOf, type Props, toBlast } from "./_blast.ts";
import { popFuse, pushFuse } from "./_fuse_queue.ts";
import { createPropTree, type PropTree, searchPropTree } from "./_prop_tree.ts";
import type { Blast } from "./blast.ts";
import type { BlastEvent, BlastFuse } from "./step_blasts.ts";

export interface Chain {
  readonly props: Props;
  readonly damage: number[];
  /** A heap: see `_fuse_queue.ts`. */
  readonly fuses: BlastFuse[];
  readonly events: BlastEvent[];
  /** Made for the step's first blast. */
  tree?: PropTree;
}

export const ACTION = "step blasts";
/** Sums of fractions fall just short: ten tenths must destroy a prop, and thirty sixtieths burn half a second. */
const ROUNDING = 1e-9;
const MOST_EVENTS = 0x100000;

/** Takes `amount` from a prop's health, and lights its fuse if that destroys it. */
export function wound(chain: Chain, prop: number, amount: number, time: number): void {
  const target = chain.props[prop];
  if (target === null || chain.damage[prop] === 1) return;
  chain.damage[prop] += amount / healthOf(target);
  if (chain.damage[prop] < 1 - ROUNDING) return;
  chain.damage[prop] = 1;
  chain.events.push({ type: "destroy", time, prop });
  if (target.explosive) pushFuse(chain.fuses, { prop, time: time + fuseOf(target.explosive) });
}

export function explode(chain: Chain, blast: Required<Blast>, source: number | null, time: number): void {
  const { props, events } = chain;
  events.push({ type: "explode", time, prop: source, blast });
  const tree = chain.tree ??= createPropTree(props, chain.damage);
  for (let i = 0, count = searchPropTree(tree, blast); i < count; i++) {
    const prop = tree.found[i], hit = hitOf(blast, props[prop]!, prop, source, time);
    if (!hit) continue;
    events.push(hit);
    wound(chain, prop, hit.damage, time);
  }
  if (events.length > MOST_EVENTS) {
    throw wrongValue(ACTION, "the number of events in one step", `at most ${MOST_EVENTS}`, events.length);
  }
}

/** Sets off, in order, every fuse that ends by `end`, those lit meanwhile included. */
export function burnFuses(chain: Chain, end: number): void {
  while (chain.fuses.length > 0 && chain.fuses[0].time <= end + ROUNDING) {
    const { prop, time } = popFuse(chain.fuses);
    const { position: { x, y, z }, explosive } = chain.props[prop]!;
    explode(chain, toBlast(explosive!, { x, y, z }), prop, time);
  }
}
