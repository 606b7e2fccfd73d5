// Landed spheres as a graph, which is built only as far as a search for support goes: each is linked to the next along
// its strand, and to those that it lies against.

import { rotate } from "../../_internal/quat.ts";
import type { Vec3 } from "../../_internal/types.ts";
import { addScaled, dot, scale, subtract, vec3 } from "../../_internal/vec3.ts";
import { type Box, boxAround, boxesMeet, unite } from "../_state/boxes.ts";
import type { CutSide } from "../_state/gaps.ts";
import { reachOf } from "../_state/material.ts";
import { applyPose } from "../_state/poses.ts";
import { DISTANCE, TANGENT } from "../_state/ring.ts";
import { boxOnCarriers, searchCream, skipSegments, type Visit } from "../_state/search.ts";
import { CARRIER, ID, LANDED, loadVector, SPHERE_SIZE, STICKING } from "../_state/sphere.ts";
import { groupBy } from "./group_by.ts";
import type { Tick } from "./tick.ts";

// These are in radii.
/** Cream whose axis is this far from a gap, or from a sphere's surface, may touch it. */
const MARGIN = 1;
/** Neighbours are looked up a cell at a time. */
const CELL = 8;
/** No more of a segment than this counts toward the distance at which its end touches something. */
const LONGEST_SPAN = 3;
/** Spheres that are nearer than this along one strand do not lie against each other. */
const SHORTEST_LOOP = 3;

const BOXES_A_SEARCH = 8;
/** A contact along both strands, within this cosine, is between the two ends of a cut, and bears nothing. */
const END_ON = 0.75;

/** In place of a carrier's index, in a node's `ground`. */
export const UNKNOWN = -1, FALLS = -2;

/** A landed sphere. */
export interface Node {
  readonly id: number;
  /** The indices of its strand and piece, and its offset there. */
  readonly strand: number;
  readonly piece: number;
  readonly at: number;
  readonly position: Vec3;
  /** Metres along its strand. */
  readonly along: number;
  readonly radius: number;
  /** Its part of the distance at which two strands' axes touch. */
  readonly across: number;
  /** Half the length of its segment. */
  readonly halfSpan: number;
  readonly carrier: number;
  /** Against gravity. */
  readonly height: number;
  /** The blades that have just passed it, if any. */
  readonly cuts: readonly CutSide[] | undefined;
  /** The carrier of the collider that supports it, or `UNKNOWN` or `FALLS`. */
  ground: number;
  /** If it is supported, the length of strand in the air between it and the first contact on the way there. */
  overhang: number;
  /** Whether it is known to have no path to its own carrier. */
  isOrphan: boolean;
}

type Stretch = Parameters<Visit>;

export interface Graph {
  readonly tick: Tick;
  /** By sphere id. */
  readonly nodes: Map<number, Node>;
  readonly cuts: Map<number, CutSide[]>;
  /** The cream near each cell of a grid. */
  readonly cells: Map<string, Stretch[]>;
}

export function createGraph(tick: Tick): Graph {
  return { tick, nodes: new Map(), cuts: groupBy(tick.cutSides, ({ sphere }) => sphere), cells: new Map() };
}

/** The node of a sphere, if it has landed. */
function nodeAt({ tick, nodes, cuts }: Graph, strand: number, piece: number, at: number): Node | undefined {
  const { pieces, material: own } = tick.strands[strand], { spheres, carrier } = pieces[piece], id = spheres[at + ID];
  let node = nodes.get(id);
  if (node || spheres[at + STICKING] < LANDED) return node;
  const material = own ?? tick.settings, pose = carrier > 0 && tick.carriers[carrier], along = spheres[at + DISTANCE];
  const position = pose ? applyPose(pose, loadVector(spheres, at)) : loadVector(spheres, at);
  const span = Math.abs(spheres[at + (at > 0 ? -SPHERE_SIZE : SPHERE_SIZE) + DISTANCE] - along);
  node = {
    id,
    strand,
    piece,
    at,
    position,
    along,
    radius: material.radius,
    across: reachOf(material) / 2,
    halfSpan: Math.min(span, LONGEST_SPAN * material.radius) / 2,
    carrier: spheres[at + CARRIER] | 0,
    height: -dot(position, tick.settings.gravity),
    cuts: cuts.size > 0 ? cuts.get(id) : undefined,
    ground: UNKNOWN,
    overhang: 0,
    isOrphan: false,
  };
  nodes.set(id, node);
  return node;
}

/** The stretches of cream that may touch a box: of all there is, or of those that were found for a larger box. */
function findStretches({ strands, settings, carriers }: Tick, box: Box, among?: readonly Stretch[]): Stretch[] {
  const boxes = boxOnCarriers(box, carriers), found: Stretch[] = [];
  const narrow: Visit = (s, i, from, to) => {
    const { spheres, carrier } = strands[s].pieces[i], margin = MARGIN * (strands[s].material ?? settings).radius;
    const near = boxes[carrier > 0 ? carrier : 0], first = skipSegments(spheres, from, to, near, margin);
    if (first < to) found.push([s, i, first, skipSegments(spheres, to, first, near, margin)]);
  };
  if (among) among.forEach((stretch) => narrow(stretch[0], stretch[1], stretch[2], stretch[3]));
  else searchCream(strands, settings, boxes, MARGIN, narrow);
  return found;
}

/** Adds the nodes that may touch some boxes. Boxes that follow on from each other share one search of all the cream. */
export function addNear(graph: Graph, boxes: readonly Box[]): void {
  for (let first = 0, end = 1; end <= boxes.length; end++) {
    if (end < boxes.length && end - first < BOXES_A_SEARCH && boxesMeet(boxes[end], boxes[end - 1], 0, 0)) continue;
    const row = boxes.slice(first, end), among = findStretches(graph.tick, row.reduce(unite));
    for (const box of row) findNear(graph, box, among);
    first = end;
  }
}

function findNear(graph: Graph, box: Box, among: readonly Stretch[]): Node[] {
  const nodes: Node[] = [];
  for (const [s, i, from, to] of findStretches(graph.tick, box, among)) {
    for (let at = from; at <= to; at += SPHERE_SIZE) {
      const node = nodeAt(graph, s, i, at);
      if (node) nodes.push(node);
    }
  }
  return nodes;
}

/** The node just before one along its strand, for a `way` of -1, or just after it, for 1. */
export function findLinked(graph: Graph, { strand, piece, at }: Node, way: number): Node | undefined {
  const { pieces } = graph.tick.strands[strand], next = at + way * SPHERE_SIZE;
  if (next >= 0 && next < pieces[piece].spheres.length) return nodeAt(graph, strand, piece, next);
  if (piece + way < 0 || piece + way === pieces.length) return;
  // Two pieces share the sphere where they meet.
  return nodeAt(graph, strand, piece + way, way > 0 ? SPHERE_SIZE : pieces[piece - 1].spheres.length - 2 * SPHERE_SIZE);
}

/** The nodes that one lies against, other than those that fall. */
export function findTouching(graph: Graph, node: Node): Node[] {
  const { position, radius } = node, size = CELL * radius;
  const x = Math.round(position.x / size), y = Math.round(position.y / size), z = Math.round(position.z / size);
  const key = `${x} ${y} ${z} ${size}`;
  let cell = graph.cells.get(key);
  if (!cell) {
    cell = findStretches(graph.tick, boxAround(vec3(x * size, y * size, z * size), size / 2 + radius));
    graph.cells.set(key, cell);
  }
  const near = findNear(graph, boxAround(position, radius), cell);
  return near.filter((other) => other.ground !== FALLS && isTouching(graph.tick, node, other));
}

function isTouching(tick: Tick, a: Node, b: Node): boolean {
  const offset = subtract(b.position, a.position), squared = dot(offset, offset), reach = a.across + b.across;
  if (squared > (reach + a.halfSpan + b.halfSpan) ** 2) return false;
  if (a.strand === b.strand && Math.abs(b.along - a.along) < SHORTEST_LOOP * a.radius) return false;
  if (crossesBlade(a, offset) || crossesBlade(b, scale(offset, -1))) return false;

  // Each stands for its strand's axis as far as halfway to the next sphere. This closes in on their nearest points.
  const u = tangentOf(tick, a), v = tangentOf(tick, b), alongU = dot(offset, u), alongV = dot(offset, v);
  const s = slide(tick, a, alongU), t = slide(tick, b, s * dot(u, v) - alongV);
  const gap = addScaled(addScaled(offset, v, t), u, -slide(tick, a, alongU + t * dot(u, v)));
  return dot(gap, gap) <= reach * reach && Math.min(alongU ** 2, alongV ** 2) <= END_ON ** 2 * squared;
}

/** As much of a move along a node's strand as stays within its half span, and short of the strand's ends. */
function slide({ strands }: Tick, { strand, piece, at, halfSpan }: Node, move: number): number {
  const { pieces } = strands[strand];
  const isFirst = piece === 0 && at === 0;
  const isLast = piece === pieces.length - 1 && at === pieces[piece].spheres.length - SPHERE_SIZE;
  return Math.min(Math.max(move, isFirst ? 0 : -halfSpan), isLast ? 0 : halfSpan);
}

function crossesBlade({ cuts }: Node, offset: Vec3): boolean {
  return cuts !== undefined && cuts.some(({ toBlade }) => dot(offset, toBlade) >= dot(toBlade, toBlade));
}

function tangentOf({ strands, carriers }: Tick, { strand, piece, at }: Node): Vec3 {
  const { spheres, carrier } = strands[strand].pieces[piece], tangent = loadVector(spheres, at + TANGENT);
  return carrier > 0 ? rotate(carriers[carrier]!.rotation, tangent) : tangent;
}
