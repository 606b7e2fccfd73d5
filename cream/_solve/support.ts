// Lets stuck cream fall when what held it up has gone.
//
// A stuck sphere is supported if a path of stuck cream leads from it to a collider: through contacts, and along strands
// for no great length through the air. Only the spheres around a gap are asked, and each search goes downhill first,
// so it usually ends within a few spheres. When one fails, the spheres at its edge are asked in turn.
//
// A sphere keeps its carrier if any path leads there. Otherwise the spheres on a path to another are put on that one,
// and their neighbours are asked too. So each sphere always has a path within its own carrier, and none is left in
// the air when two colliders part.

import { popHeap, pushHeap } from "../../_internal/heap.ts";
import { addScaled, length, normalize } from "../../_internal/vec3.ts";
import { distanceInWorld } from "../_colliders/placed.ts";
import type { Box } from "../_state/boxes.ts";
import { closeExcerpt, openExcerpt, unstick } from "../_state/edit.ts";
import { addGaps } from "../_state/gaps.ts";
import { CARRIER, ID, SPHERE_SIZE } from "../_state/sphere.ts";
import { wakeAround } from "../_state/waking.ts";
import { groupBy } from "./group_by.ts";
import { addNear, createGraph, FALLS, findLinked, findTouching, type Graph, type Node, UNKNOWN } from "./neighbors.ts";
import { poseOf, type Tick } from "./tick.ts";

// These are in radii.
/** Stuck cream bears what is beyond it through no more than this length of strand that touches nothing. */
const OVERHANG = 6;
/** An axis this near to a collider touches it. */
const COLLIDER_REACH = 1.3;
/** A sphere's own collider counts as this much nearer than it is, so that a tie changes nothing. */
const LOYALTY = 0.02;
const WAYS = [-1, 1];

/** Releases the cream that the tick's gaps have left without support, and moves what is left to the carrier under it. */
export function dropUnsupported(tick: Tick): void {
  const graph = createGraph(tick);
  addNear(graph, tick.gaps.concat(tick.budgetGaps));
  tick.gaps = [];
  tick.budgetGaps = tick.cutSides = [];
  // The lowest go first, since the searches from those above can end at them.
  const doubtful = [...graph.nodes.values()].sort((a, b) => b.height - a.height);
  for (let node = doubtful.pop(); node; node = doubtful.pop()) {
    if (node.ground === UNKNOWN && !isHeldAlongStrand(graph, node)) searchForGround(graph, node, doubtful);
  }
  const changed = [...graph.nodes.values()].filter(({ ground, carrier }) => ground !== UNKNOWN && ground !== carrier);
  if (changed.length > 0) applyChanges(graph, changed);
}

/** The carrier of the nearest collider that a sphere touches, or `UNKNOWN`. */
function findCollider({ colliders, carriers }: Tick, node: Node): number {
  const { position, radius, halfSpan, carrier, cuts } = node, reach = Math.hypot(COLLIDER_REACH * radius, halfSpan);
  if (cuts?.some(({ toBlade }) => length(toBlade) === 0)) return UNKNOWN;
  let ground = UNKNOWN, nearest = Infinity;
  for (const collider of colliders) {
    const pose = poseOf(collider, carriers);
    let distance = distanceInWorld(collider.shape, pose, position, 3 * radius);
    if (distance >= reach) continue;
    // Over a seam that has been cut along, the collider on the sphere's own side of the blade should win.
    if (cuts) {
      const aside = cuts.reduce((point, { toBlade }) => addScaled(point, normalize(toBlade), -radius / 2), position);
      distance = distanceInWorld(collider.shape, pose, aside, 3 * radius);
    }
    if (collider.carrier === carrier) distance -= LOYALTY * radius;
    if (distance < nearest) [nearest, ground] = [distance, collider.carrier];
  }
  return ground;
}

/** Supports a node by its own collider, or by the next node of its strand, if it can. Most need no search for contacts. */
function isHeldAlongStrand(graph: Graph, node: Node): boolean {
  const ground = findCollider(graph.tick, node);
  if (ground === node.carrier) node.ground = ground;
  for (let i = 0; ground === UNKNOWN && node.ground === UNKNOWN && i < WAYS.length; i++) {
    const next = findLinked(graph, node, WAYS[i]);
    if (next) hangFrom(node, next, Math.abs(next.along - node.along));
  }
  return node.ground !== UNKNOWN;
}

/** Supports a node by a neighbour that is `span` away through the air, if that is supported on the node's own carrier. */
function hangFrom(node: Node, holder: Node, span: number): void {
  if (holder.ground !== node.carrier || (span > 0 && holder.overhang > OVERHANG * node.radius)) return;
  node.ground = holder.ground;
  node.overhang = span > 0 ? holder.overhang + span : 0;
}

/** A node that a search has reached. */
interface Reached {
  readonly node: Node;
  readonly from: Reached | null;
  /** The length of strand between the two, or 0 if they lie against each other. */
  readonly span: number;
  /** The length of strand in the air since the last contact. */
  air: number;
}

function isLower(a: Reached, b: Reached): boolean {
  return a.node.height < b.node.height;
}

/**
 * Settles whether a node is supported, and adds the nodes that the answer puts in doubt. The search keeps to the node's
 * own carrier, unless one has failed to find that from there.
 */
function searchForGround(graph: Graph, start: Node, doubtful: Node[]): void {
  const heap: Reached[] = [{ node: start, from: null, span: 0, air: 0 }], seen = new Map([[start, heap[0]]]);
  const beyond: Node[] = [];
  let hasMetOther = false;
  const mayUse = (carrier: number) => {
    hasMetOther ||= carrier !== start.carrier;
    return carrier === start.carrier || start.isOrphan;
  };
  while (heap.length > 0) {
    const from = popHeap(heap, isLower), { node } = from;
    const ground = node.ground === UNKNOWN ? findCollider(graph.tick, node) : node.ground;
    if (ground >= 0 && mayUse(ground)) {
      groundPath(graph, from, ground, doubtful);
      for (const { node, from, span } of seen.values()) if (node.ground === UNKNOWN) hangFrom(node, from!.node, span);
      return;
    }
    const reach = (next: Node, span: number) => {
      if (seen.has(next) || next.ground === FALLS || !mayUse(next.ground >= 0 ? next.ground : next.carrier)) return;
      if (span > 0 && from.air + next.overhang > OVERHANG * node.radius) beyond.push(next);
      else {
        seen.set(next, { node: next, from, span, air: span > 0 ? from.air + span : 0 });
        pushHeap(heap, seen.get(next)!, isLower);
      }
    };
    for (const next of findTouching(graph, node)) {
      from.air = 0;
      reach(next, 0);
    }
    for (const way of WAYS) {
      const next = findLinked(graph, node, way);
      if (next) reach(next, Math.abs(next.along - node.along));
    }
  }
  if (hasMetOther && !start.isOrphan) {
    for (const node of seen.keys()) node.isOrphan = true;
    doubtful.push(start);
    return;
  }
  for (const node of seen.keys()) node.ground = FALLS;
  for (const node of beyond) doubtful.push(node);
}

/** Supports the nodes from the end of a search back to its start. What leans on one that changes carrier is in doubt. */
function groundPath(graph: Graph, end: Reached, ground: number, doubtful: Node[]): void {
  for (let step: Reached | null = end, overhang = end.node.overhang; step; step = step.from) {
    const { node, span, air, from } = step;
    if (node.ground === UNKNOWN) {
      node.ground = ground;
      node.overhang = from && air === 0 ? 0 : overhang;
      if (ground !== node.carrier) {
        doubtful.push(...findTouching(graph, node), ...WAYS.flatMap((way) => findLinked(graph, node, way) ?? []));
      }
    }
    overhang = span > 0 ? node.overhang + span : 0;
  }
}

function applyChanges({ tick, nodes }: Graph, changed: readonly Node[]): void {
  const { strands, carriers, settings } = tick, loosened: Box[] = [];
  for (const [s, own] of groupBy(changed, ({ strand }) => strand)) {
    const first = own.reduce((least, { piece }) => Math.min(least, piece), Infinity);
    const last = own.reduce((most, { piece }) => Math.max(most, piece), 0);
    const excerpt = openExcerpt(strands[s], first, last, carriers), { spheres } = excerpt;
    const groundAt = (at: number) => nodes.get(spheres[at + ID])?.ground ?? UNKNOWN;
    for (let at = 0; at < spheres.length; at += SPHERE_SIZE) {
      const ground = groundAt(at);
      if (ground === FALLS) unstick(spheres, at, carriers, 0);
      else if (ground !== UNKNOWN) spheres[at + CARRIER] = ground;
    }
    addGaps(loosened, spheres, own[0].radius, (i) => groundAt(i * SPHERE_SIZE) === FALLS);
    strands[s] = closeExcerpt(excerpt, carriers);
  }
  tick.strands = wakeAround(strands, loosened, settings);
  tick.firstAwake = 0;
}
