// The bridge to the kernel that finds when spheres in straight motion touch. Times run from 0 to 1 over the sweep.

import { growKernel, loadKernel, openKernel } from "../../_internal/wasm.ts";
import { KERNEL, type KernelExports } from "./_kernel.generated.ts";

/** Contacts this close together in time, as a share of the sweep, are simultaneous. */
export const INSTANT = 1e-9;
/** A contact at the very end belongs to this sweep. */
export const END = 1 + INSTANT;
/** A body can be wedged. A pair of which both have bounced this often is left alone until the next sweep. */
const MOST_BOUNCES = 256;
const SPARE_PAIRS = 64;

/** Spheres in motion. At time t, sphere i is at origin + move × t. A negative radius means that it is gone. */
export interface Spheres {
  readonly origins: Float64Array;
  readonly moves: Float64Array;
  readonly radii: Float64Array;
}

/** For each sphere, what counts as rest. */
export interface Resting {
  /** Two that close by no more than both of their entries here rest on each other, which does not count. */
  readonly moves: Float64Array;
  /** 0, or 1 more than the index of the first sphere in its island. All in an island have the same entry in `moves`. */
  readonly islands: Int32Array;
}

/** Which contacts count. */
export interface ContactRule {
  /** Two of these never collide. */
  readonly pinned: ReadonlySet<number>;
  /** Whether two spheres that already touch count only if they are closing. */
  readonly mustClose: boolean;
  readonly resting?: Resting;
}

/** A copy of the spheres in the kernel's memory, which lasts until the next tree. After a change, call `refit`. */
export interface SweepTree extends Spheres {
  readonly kernel: KernelExports;
  /** How often each body has changed course. */
  readonly changes: Int32Array;
  /** Where searches list what they find. */
  readonly found: Int32Array;
}

export interface TreeOptions extends ContactRule {
  /** Whether the last tree was of the same spheres a moment ago, and is only to be fitted to them anew. */
  readonly keepsShape?: boolean;
  /** How many pairs to make room for. Equal spheres that do not overlap touch in at most six for each. */
  readonly pairsPerBody?: number;
}

export interface Contact {
  readonly time: number;
  readonly body: number;
  readonly other: number;
}

/** Builds the tree of at least one sphere. Without `moves`, they stand still. */
export function buildSweepTree(
  spheres: Omit<Spheres, "moves"> & Partial<Spheres>,
  { pinned, mustClose, resting, keepsShape, pairsPerBody = 8 }: TreeOptions,
): SweepTree {
  const count = spheres.radii.length, room = 2 * (pairsPerBody * count + SPARE_PAIRS);
  const sizes = {
    spheres: 56 * count,
    rule: 17 * count,
    found: 4 * room,
    tree: loadKernel(KERNEL).treeBytes(count),
  };
  const at = keepsShape ? growKernel(KERNEL, sizes) : openKernel(KERNEL, sizes).at, kernel = loadKernel(KERNEL);
  const { buffer } = kernel.memory, islandsAt = at.rule + 8 * count;
  const changesAt = at.rule + 12 * count, pinsAt = at.rule + 16 * count;
  const origins = new Float64Array(buffer, at.spheres, 3 * count);
  const moves = new Float64Array(buffer, at.spheres + 24 * count, 3 * count);
  const radii = new Float64Array(buffer, at.spheres + 48 * count, count);
  origins.set(spheres.origins);
  if (spheres.moves) moves.set(spheres.moves);
  else moves.fill(0);
  radii.set(spheres.radii);
  const bytes = new Uint8Array(buffer).fill(0, at.rule, pinsAt + count);
  for (const body of pinned) bytes[pinsAt + body] = 1;
  if (resting) {
    new Float64Array(buffer, at.rule, count).set(resting.moves);
    new Int32Array(buffer, islandsAt, count).set(resting.islands);
  }
  kernel.setResting(at.rule, islandsAt);
  kernel.setSpheres(count, at.spheres, at.spheres + 24 * count, at.spheres + 48 * count);
  kernel.setRule(pinsAt, mustClose, changesAt, MOST_BOUNCES);
  if (keepsShape) kernel.fitTree();
  else kernel.buildTree(at.tree);
  const changes = new Int32Array(buffer, changesAt, count), found = new Int32Array(buffer, at.found, room);
  return { kernel, origins, moves, radii, changes, found };
}

/** The first contact of `body` from the time `now` to just before `until`, if it has one. */
export function firstContact({ kernel }: SweepTree, body: number, now: number, until: number): Contact | undefined {
  const other = kernel.firstContact(body, now, until);
  return other < 0 ? undefined : { time: kernel.touchTime(body, other, now), body, other };
}

/** The spheres whose boxes `body`, made larger by `skin`, could touch from the time `from` to `until`. */
export function spheresAlong(tree: SweepTree, body: number, skin: number, from: number, until: number): number[] {
  const { kernel, found } = tree, spheres = [], count = kernel.listAlong(body, skin, from, until, found.byteOffset);
  for (let i = 0; i < count; i++) spheres.push(found[i]);
  return spheres;
}

/**
 * The pairs that touch if none changes course, two indices each with the lower first. The list lasts until the next
 * search. It stops at `most` pairs, or when it is as long as `tree.found`.
 */
export function touchingPairs({ kernel, found }: SweepTree, most = found.length / 2): Int32Array {
  return found.subarray(0, 2 * kernel.listPairs(END, found.byteOffset, most));
}

/** The spheres with a size that may be in a touching pair, in order. It spoils the list of `pairs`. */
export function collidingSpheres({ radii, found }: SweepTree, pairs: Int32Array): number[] {
  const bodies = pairs.length < found.length ? pairs.sort() : radii.map((_, body) => body), colliding = [];
  for (let i = 0; i < bodies.length; i++) {
    if ((i === 0 || bodies[i] !== bodies[i - 1]) && radii[bodies[i]] > 0) colliding.push(bodies[i]);
  }
  return colliding;
}
