// Lets stuck cream fall when what held it up has gone.
//
// A stuck sphere is supported if a path of stuck cream leads from it to a collider: through contacts, and along strands
// for no great length through the air. Only the spheres around a gap are asked, and each search goes downhill first,
// so it usually ends within a few spheres. When one fails, the spheres at its edge are asked in turn.

import { popHeap, pushHeap } from "../../_internal/heap.ts";
import type { Vec3 } from "../../_internal/types.ts";
import { dot, subtract, vec3 } from "../../_internal/vec3.ts";
import { rotate } from "../../_internal/quat.ts";
import { distanceInWorld } from "../_colliders/placed.ts";
import { type Box, boxAround, boxesMeet, boxOfSpheres, growBox, unite } from "../_state/boxes.ts";
import { closeExcerpt, openExcerpt, unstick } from "../_state/edit.ts";
import { clingOf, thicknessOf } from "../_state/material.ts";
import { applyPose } from "../_state/poses.ts";
import { DISTANCE, TANGENT } from "../_state/ring.ts";
import { boxOnCarriers, searchCream, type Visit } from "../_state/search.ts";
import { CARRIER, ID, LANDED, loadVector, SPHERE_SIZE, STICKING } from "../_state/sphere.ts";
import { wakeAround } from "../_state/waking.ts";
import { poseOf, type Tick } from "./tick.ts";

// These are in radii.
/** Stuck cream bears what is beyond it through no more than this length of strand that touches nothing. */
const OVERHANG = 6;
/** Cream whose centre is this far from a gap, or from a sphere's surface, may touch it. */
const MARGIN = 1.5;
/** Neighbours are looked up a cell at a time. */
const CELL = 8;
/** No more of a segment than this counts toward the distance at which its end touches something. */
const LONGEST_SPAN = 3;

/** A contact along both strands, within this cosine, is between the two sides of a cut, and bears nothing. */
const END_ON = 0.75;
const GAPS_TO_MERGE = 6;
const UNKNOWN = -1, FALLS = -2;

/** A landed sphere. */
interface Node {
  readonly strand: number;
  readonly piece: number;
  readonly at: number;
  readonly position: Vec3;
  readonly tangent: Vec3;
  readonly along: number;
  readonly radius: number;
  /** Its part of the distance at which two spheres touch: across their strands, and along them. */
  readonly across: number;
  readonly halfSpan: number;
  readonly carrier: number;
  /** Against gravity. */
  readonly height: number;
  /** The carrier of the collider that supports it, or `UNKNOWN` or `FALLS`. */
  ground: number;
}

type Stretch = Parameters<Visit>;

interface Survey {
  readonly tick: Tick;
  /** By sphere id. */
  readonly nodes: Map<number, Node>;
  /** The cream near each cell of a grid. */
  readonly cells: Map<string, Stretch[]>;
}

/** Releases the cream that the tick's gaps have left without support, and moves what is left to the carrier under it. */
export function dropUnsupported(tick: Tick): void {
  const survey = { tick, nodes: new Map<number, Node>(), cells: new Map() };
  const doubtful = mergeGaps(tick.gaps).flatMap((gap) => nodesOf(survey, findStretches(tick, gap)));
  tick.gaps = [];
  // A search from high up answers for more of the others on its way down.
  doubtful.sort((a, b) => a.height - b.height);
  for (let node = doubtful.pop(); node; node = doubtful.pop()) {
    if (node.ground === UNKNOWN) searchForGround(survey, node, doubtful);
  }
  const changed = [...survey.nodes].filter(([, { ground, carrier }]) => ground !== UNKNOWN && ground !== carrier);
  if (changed.length > 0) applyChanges(tick, new Map(changed));
}

/** Joins gaps that follow one another along a strand, so that fewer searches find the same spheres. */
function mergeGaps(gaps: readonly Box[]): Box[] {
  const merged: Box[] = [];
  gaps.forEach((gap, i) => {
    const isNext = i % GAPS_TO_MERGE > 0 && boxesMeet(gap, gaps[i - 1], 0, 0);
    merged.push(isNext ? unite(merged.pop()!, gap) : gap);
  });
  return merged;
}

function nodeAt({ tick, nodes }: Survey, strand: number, piece: number, at: number): Node | undefined {
  const { pieces, material: own } = tick.strands[strand], { spheres, carrier } = pieces[piece];
  let node = nodes.get(spheres[at + ID]);
  if (node || spheres[at + STICKING] < LANDED) return node;
  const material = own ?? tick.settings, pose = carrier > 0 && tick.carriers[carrier], along = spheres[at + DISTANCE];
  const position = pose ? applyPose(pose, loadVector(spheres, at)) : loadVector(spheres, at);
  const span = Math.abs(spheres[at + (at > 0 ? -SPHERE_SIZE : SPHERE_SIZE) + DISTANCE] - along);
  node = {
    strand,
    piece,
    at,
    position,
    tangent: pose ? rotate(pose.rotation, loadVector(spheres, at + TANGENT)) : loadVector(spheres, at + TANGENT),
    along,
    radius: material.radius,
    across: thicknessOf(material) / 2 + clingOf(material),
    halfSpan: Math.min(span, LONGEST_SPAN * material.radius) / 2,
    carrier: spheres[at + CARRIER],
    height: -dot(position, tick.settings.gravity),
    ground: UNKNOWN,
  };
  nodes.set(spheres[at + ID], node);
  return node;
}

/** The stretches of cream that are within about the margin of a box: of all there is, or of those found for a larger box. */
function findStretches({ strands, settings, carriers }: Tick, box: Box, among?: readonly Stretch[]): Stretch[] {
  const boxes = boxOnCarriers(box, carriers), found: Stretch[] = [];
  const narrow: Visit = (s, i, from, to) => {
    const { spheres, carrier } = strands[s].pieces[i], margin = MARGIN * (strands[s].material ?? settings).radius;
    const near = boxes[carrier > 0 ? carrier : 0];
    const x0 = near[0] - margin, y0 = near[1] - margin, z0 = near[2] - margin;
    const x1 = near[3] + margin, y1 = near[4] + margin, z1 = near[5] + margin;
    let first = -1, last = -1;
    for (let size = SPHERE_SIZE, at = from; at <= to; at += size) {
      const x = spheres[at], y = spheres[at + 1], z = spheres[at + 2];
      if (x < x0 || x > x1 || z < z0 || z > z1 || y < y0 || y > y1) continue;
      if (first < 0) first = at;
      last = at;
    }
    if (first >= 0) found.push([s, i, first, last]);
  };
  if (among) { for (const stretch of among) narrow(stretch[0], stretch[1], stretch[2], stretch[3]); }
  else searchCream(strands, settings, boxes, MARGIN, narrow);
  return found;
}

function nodesOf(survey: Survey, stretches: readonly Stretch[]): Node[] {
  const nodes: Node[] = [];
  for (const [s, i, from, to] of stretches) {
    for (let at = from; at <= to; at += SPHERE_SIZE) {
      const node = nodeAt(survey, s, i, at);
      if (node) nodes.push(node);
    }
  }
  return nodes;
}

/** The landed spheres just before and after one along its strand. */
function findLinked(survey: Survey, { strand, piece, at }: Node): Node[] {
  const { pieces } = survey.tick.strands[strand], last = pieces[piece].spheres.length - SPHERE_SIZE;
  const before = at > 0
    ? nodeAt(survey, strand, piece, at - SPHERE_SIZE)
    : piece > 0 && nodeAt(survey, strand, piece - 1, pieces[piece - 1].spheres.length - 2 * SPHERE_SIZE);
  const after = at < last
    ? nodeAt(survey, strand, piece, at + SPHERE_SIZE)
    : piece + 1 < pieces.length && nodeAt(survey, strand, piece + 1, SPHERE_SIZE);
  return [before, after].filter((node) => !!node);
}

/** The landed spheres that one lies against. */
function findTouching(survey: Survey, node: Node): Node[] {
  const { position, radius } = node, size = CELL * radius;
  const x = Math.round(position.x / size), y = Math.round(position.y / size), z = Math.round(position.z / size);
  const key = `${x} ${y} ${z} ${size}`;
  let near = survey.cells.get(key);
  if (!near) {
    near = findStretches(survey.tick, boxAround(vec3(x * size, y * size, z * size), size / 2 + radius));
    survey.cells.set(key, near);
  }
  return nodesOf(survey, findStretches(survey.tick, boxAround(position, radius), near)).filter((other) => {
    const offset = subtract(other.position, position), squared = dot(offset, offset);
    if (squared > (node.across + other.across) ** 2 + node.halfSpan ** 2 + other.halfSpan ** 2) return false;
    if (other.ground === FALLS || (other.strand === node.strand && Math.abs(other.along - node.along) < 3 * radius)) {
      return false;
    }
    return Math.min(dot(offset, node.tangent) ** 2, dot(offset, other.tangent) ** 2) <= END_ON ** 2 * squared;
  });
}

/** The carrier of the nearest collider that a sphere touches, or `UNKNOWN`. Its own wins a close contest. */
function findCollider({ colliders, carriers }: Tick, { position, radius, across, halfSpan, carrier }: Node): number {
  let ground = UNKNOWN, nearest = Math.sqrt((across + radius / 2) ** 2 + halfSpan ** 2);
  for (const collider of colliders) {
    const distance = distanceInWorld(collider.shape, poseOf(collider, carriers), position, 3 * radius) -
      (collider.carrier === carrier ? radius / 50 : 0);
    if (distance >= nearest) continue;
    nearest = distance;
    ground = collider.carrier;
  }
  return ground;
}

/** A node that a search has reached, and the length of strand in the air that led to it. */
interface Reached {
  readonly node: Node;
  readonly overhang: number;
  readonly from: Reached | null;
}

function isLower(a: Reached, b: Reached): boolean {
  return a.node.height < b.node.height;
}

/** Settles whether a node is supported, and adds the nodes that the answer puts in doubt. */
function searchForGround(survey: Survey, start: Node, doubtful: Node[]): void {
  const heap: Reached[] = [{ node: start, overhang: 0, from: null }], seen = new Set([start]), beyond: Node[] = [];
  while (heap.length > 0) {
    const reached = popHeap(heap, isLower), { node } = reached;
    const ground = node.ground === UNKNOWN ? findCollider(survey.tick, node) : node.ground;
    if (ground >= 0) {
      for (let step: Reached | null = reached; step; step = step.from) {
        step.node.ground = ground;
        if (ground !== step.node.carrier) doubtful.push(...findLinked(survey, step.node));
      }
      for (const other of seen) if (other.ground === UNKNOWN && other.carrier === ground) other.ground = ground;
      return;
    }
    const touching = findTouching(survey, node), overhang = touching.length > 0 ? 0 : reached.overhang;
    const reach = (next: Node, overhang: number) => {
      if (seen.has(next) || next.ground === FALLS) return;
      seen.add(next);
      pushHeap(heap, { node: next, overhang, from: reached }, isLower);
    };
    for (const next of touching) reach(next, 0);
    for (const next of findLinked(survey, node)) {
      if (overhang > OVERHANG * node.radius) beyond.push(next);
      else reach(next, overhang + Math.abs(next.along - node.along));
    }
  }
  for (const node of seen) node.ground = FALLS;
  doubtful.push(...beyond);
}

function applyChanges(tick: Tick, changed: Map<number, Node>): void {
  const { strands, carriers, settings } = tick, moved: Box[] = [];
  for (const [s, nodes] of Map.groupBy(changed.values(), ({ strand }) => strand)) {
    const first = nodes.reduce((least, { piece }) => Math.min(least, piece), Infinity);
    const last = nodes.reduce((most, { piece }) => Math.max(most, piece), 0);
    const excerpt = openExcerpt(strands[s], first, last, carriers), { spheres } = excerpt;
    for (let at = 0; at < spheres.length; at += SPHERE_SIZE) {
      const ground = changed.get(spheres[at + ID])?.ground ?? UNKNOWN;
      if (ground === FALLS) unstick(spheres, at, carriers, 0);
      else if (ground !== UNKNOWN) spheres[at + CARRIER] = ground;
    }
    moved.push(growBox(boxOfSpheres(spheres), nodes[0].radius));
    strands[s] = closeExcerpt(excerpt, carriers);
  }
  tick.strands = wakeAround(strands, moved, settings);
}
