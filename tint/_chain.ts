// One step of a chain reaction while it runs: the working copy of the state, and the events so far.

import { wrongValue } from "../_internal/check.ts";
import { vec3 } from "../_internal/vec3.ts";
import { fuseOf, healthOf, hitOf, type Props, readPower } from "./_blast.ts";
import { fieldOf, itemOf } from "./_fields.ts";
import { popFuse, pushFuse } from "./_fuse_queue.ts";
import { createPropTree, type PropTree, searchPropTree } from "./_prop_tree.ts";
import type { Blast, BlastHit } from "./blast.ts";
import type { BlastFuse, BlastsEvent } from "./step_blasts.ts";

export interface Chain {
  readonly props: Props;
  readonly damage: number[];
  /** A heap: see `_fuse_queue.ts`. */
  readonly fuses: BlastFuse[];
  readonly events: BlastsEvent[];
  /** Made for the step's first blast. */
  tree?: PropTree;
}

export const ACTION = "step blasts";
/** Sums of fractions fall just short: ten tenths must destroy a prop, and thirty sixtieths burn half a second. */
const ROUNDING = 1e-9;
const MOST_EVENTS = 0x400000;

function isStanding({ props, damage }: Chain, prop: number): boolean {
  return props[prop] !== null && damage[prop] < 1;
}

/** Takes `amount` from a prop's health, and lights its fuse if that destroys it. */
export function wound(chain: Chain, prop: number, amount: number, time: number): void {
  if (!isStanding(chain, prop)) return;
  const target = chain.props[prop]!;
  chain.damage[prop] += amount / healthOf(target);
  if (chain.damage[prop] < 1 - ROUNDING) return;
  chain.damage[prop] = 1;
  chain.events.push({ type: "destroy", time, prop });
  if (target.explosive) pushFuse(chain.fuses, { prop, time: time + fuseOf(target.explosive) });
}

/** The hits of a blast on the props that still stand, in the order of the list. */
function findHits(chain: Chain, blast: Required<Blast>): BlastHit[] {
  const { props } = chain, found: number[] = [], hits: BlastHit[] = [];
  const stands = (prop: number): boolean => isStanding(chain, prop);
  chain.tree ??= createPropTree(props, props.map((_, prop) => prop).filter(stands));
  searchPropTree(chain.tree, { props, isStanding: stands, center: blast.center, reach: blast.radius, found });
  for (const prop of found) {
    const hit = hitOf(blast, props[prop]!, prop);
    if (hit) hits.push(hit);
  }
  return hits.sort((a, b) => a.prop - b.prop);
}

export function explode(chain: Chain, blast: Required<Blast>, source: number | null, time: number): void {
  const { events } = chain;
  events.push({ type: "explode", time, prop: source, blast });
  for (const { prop, damage, heat, impulse } of findHits(chain, blast)) {
    events.push({ type: "hit", time, prop, damage, heat, impulse, source, blast });
    wound(chain, prop, damage, time);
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
    const about = fieldOf(itemOf(ACTION, "props", prop), "explosive");
    explode(chain, readPower(about, explosive!, vec3(x, y, z)), prop, time);
  }
}
