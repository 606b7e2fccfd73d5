// The rivers of a world, as short curves. A river is found once, at the coarsest level that can see it. Finer levels
// only split and bend its curves and erode the land toward them, so it is the same river in every tile and level, its
// water never rises, and its flow never falls.
//
// A curve is a quadratic Bézier in the cells of its level, with heights in metres. Curves that meet share the very
// same point, and since every point is moved by the same function of its place, they still do at the next level.

import type { Field } from "../_erode/grid.ts";
import type { Shift } from "../_erode/passes.ts";
import type { Placed, Window } from "./blocks.ts";

/** Where the parts of a curve lie in a list of them. Each point is x, z and the water's height. */
export const START = 0, CONTROL = 3, END = 6, FLOW = 9, CURVE = 10;
export const Z = 1, HEIGHT = 2;
/** In cells: no curve ends farther than this from its start, or from the block that it belongs to. */
export const CURVE_REACH = 6;

/** In cells. A longer curve is split in two. */
const LONGEST_CURVE = 2.2;
/** Rounds of fixed-point iteration that undo a shift. */
const UNSHIFTS = 3;
/** A river that drains a square is this share of its side wide, and no wider than at the flow given. */
const WIDTH_OVER_SIDE = 1 / 220, WIDEST_FLOW = 8;

/** The width of a river, where a flow of 1 drains a square of that side. */
export function getRiverWidth(flow: number, side: number): number {
  return side * WIDTH_OVER_SIDE * Math.sqrt(Math.min(flow, WIDEST_FLOW));
}

/** The curves of several blocks that start in a window. */
export function gatherCurves(blocks: readonly Placed<{ readonly channels: Float64Array }>[], window: Window): number[] {
  const curves: number[] = [];
  for (const { block } of blocks) appendCurves(curves, block.channels, window);
  return curves;
}

/** Adds the curves that start in a window to `out`, and returns it. */
export function appendCurves(out: number[], curves: ArrayLike<number>, window: Window): number[] {
  const { left, top } = window, right = left + window.width, bottom = top + window.height;
  for (let c = 0; c < curves.length; c += CURVE) {
    if (curves[c] < left || curves[c] >= right || curves[c + Z] < top || curves[c + Z] >= bottom) continue;
    for (let n = 0; n < CURVE; n++) out.push(curves[c + n]);
  }
  return out;
}

/** The end of a curve at which a stream from a point joins it: the nearer one, unless that would be uphill. */
export function pickEnd(curves: readonly number[], c: number, [x, z, height]: readonly number[]): number[] {
  const gap = (at: number) => (curves[at] - x) * (curves[at] - x) + (curves[at + Z] - z) * (curves[at + Z] - z);
  const at = curves[c + HEIGHT] <= height && gap(c) < gap(c + END) ? c : c + END;
  return curves.slice(at, at + 3);
}

/** Carries curves to the next level, whose ground in `window` is read from `shift` cells away. */
export function refineCurves(coarse: readonly number[], window: Window, shift: Shift): number[] {
  const curves: number[] = [];
  for (let c = 0; c < coarse.length; c += CURVE) {
    const first = curves.length;
    for (let n = 0; n < CURVE; n++) curves.push(n < FLOW && n % 3 !== HEIGHT ? 2 * coarse[c + n] : coarse[c + n]);
    for (let at = first; at < curves.length; at += CURVE) while (isLong(curves, at)) split(curves, at);
  }
  pushCurves(curves, window, shift, UNSHIFTS);
  return curves;
}

/** Moves every point against a shift. With more rounds, it goes to the place whose own shift leads back to it. */
export function pushCurves(curves: number[], window: Window, shift: Shift, rounds = 1): void {
  for (let c = 0; c < curves.length; c += CURVE) {
    for (let point = c; point <= c + END; point += 3) pushPoint(curves, point, window, shift, rounds);
  }
}

function isLong(curves: readonly number[], c: number): boolean {
  const x = curves[c + END] - curves[c], z = curves[c + END + Z] - curves[c + Z];
  return x * x + z * z > LONGEST_CURVE * LONGEST_CURVE;
}

/** Leaves the first half of a curve in its place, and adds the second to the list (de Casteljau). */
function split(curves: number[], c: number): void {
  const second = curves.length;
  for (let n = 0; n < CURVE; n++) curves.push(curves[c + n]);
  for (let axis = 0; axis < 3; axis++) {
    const control = curves[c + CONTROL + axis];
    const before = (curves[c + START + axis] + control) / 2, after = (control + curves[c + END + axis]) / 2;
    curves[c + CONTROL + axis] = before;
    curves[c + END + axis] = curves[second + START + axis] = (before + after) / 2;
    curves[second + CONTROL + axis] = after;
  }
}

function pushPoint(curves: number[], point: number, window: Window, shift: Shift, rounds: number): void {
  const { left, top, width, height } = window, targetX = curves[point], targetZ = curves[point + Z];
  let x = targetX, z = targetZ;
  for (let round = 0; round < rounds; round++) {
    // The fractions come from the world's coordinates, so that every window rounds them alike.
    const column = Math.floor(x), row = Math.floor(z), s = x - column, t = z - row;
    const down = Math.max(0, Math.min(height - 2, row - top)), across = Math.max(0, Math.min(width - 2, column - left));
    const i = down * width + across | 0;
    x = targetX - blend(shift.x, i, width, s, t);
    z = targetZ - blend(shift.y, i, width, s, t);
  }
  curves[point] = x;
  curves[point + Z] = z;
}

function blend(field: Field, i: number, width: number, s: number, t: number): number {
  const upper = field[i] + s * (field[i + 1] - field[i]);
  return upper + t * (field[i + width] + s * (field[i + width + 1] - field[i + width]) - upper);
}
