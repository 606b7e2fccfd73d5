// Turns a `StrandStyle` into the table of vertices that every ring repeats.

import { checkArray, checkBetween, checkInteger, readNumber, readObject, wrongValue } from "../../_internal/check.ts";
import { LARGEST, SMALLEST } from "../_limits.ts";
import type { StrandStyle } from "../strand_style.ts";
import { VERTEX_SIZE } from "./_kernel.generated.ts";

const MOST_CORNERS = 256;
const WIDEST_OUTLINE = 1000;

export interface Section {
  /**
   * A vertex is its position q, its normal n, n · q and n · (q turned a right angle), which say how far a growing radius
   * and a twist tilt the normal, and its texture coordinate.
   */
  readonly vertices: Float32Array;
  readonly vertexCount: number;
  /** The first vertex of each side, whose other vertex is the next one. */
  readonly sides: Uint16Array;
  readonly twist: number;
  readonly wobble: number;
  /** The wobble's phase, in radians a metre. */
  readonly wobbleRate: number;
}

interface Corner {
  readonly x: number;
  readonly y: number;
}

/** Checks a style, and fills in its defaults for a strand of this radius. */
export function readSection(action: string, style: StrandStyle, radius: number): Section {
  const { starPoints = 5, innerRatio = 0.6, outline, creaseAngle = 0.9 } = style;
  const { twist = 0.2 / radius, wobble = 0.12, wobbleLength = Math.min(12 * radius, LARGEST) } = style;
  checkInteger(action, { starPoints }, 2, MOST_CORNERS / 2);
  checkBetween(action, { innerRatio }, 0.01, 1);
  checkBetween(action, { creaseAngle, wobble }, 0, Math.PI);
  checkBetween(action, { twist }, -LARGEST, LARGEST);
  checkBetween(action, { wobbleLength }, SMALLEST, LARGEST);
  const corners = outline === undefined ? starCorners(starPoints, innerRatio) : readOutline(action, outline);
  return { ...tabulate(corners, creaseAngle), twist, wobble, wobbleRate: 2 * Math.PI / wobbleLength };
}

function starCorners(starPoints: number, innerRatio: number): Corner[] {
  return Array.from({ length: 2 * starPoints }, (_, i) => {
    const angle = Math.PI * i / starPoints, radius = i % 2 === 0 ? 1 : innerRatio;
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
}

/** Returns the corners counter-clockwise, without repeats. */
function readOutline(action: string, outline: readonly Corner[]): Corner[] {
  checkArray(action, { outline });
  checkInteger(action, { "outline.length": outline.length }, 3, MOST_CORNERS);
  const corners = Array.from(outline, (corner, i) => {
    const name = `outline[${i}]`;
    readObject(action, name, corner);
    readNumber(action, `${name}.x`, corner.x, -WIDEST_OUTLINE, WIDEST_OUTLINE);
    readNumber(action, `${name}.y`, corner.y, -WIDEST_OUTLINE, WIDEST_OUTLINE);
    return { x: corner.x, y: corner.y };
  }).filter((corner, i, all) => sideBetween(corner, all[(i + 1) % all.length]).length > 1e-12);

  const area = corners.reduce((sum, a, i) => {
    const b = corners[(i + 1) % corners.length];
    return sum + (a.x * b.y - a.y * b.x) / 2;
  }, 0);
  if (Math.abs(area) < 1e-12) throw wrongValue(action, "the area of outline", "positive", 0);
  return area > 0 ? corners : [corners[0], ...corners.slice(1).reverse()];
}

/** A side's outward normal and its length. */
function sideBetween(a: Corner, b: Corner): Corner & { length: number } {
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  return { x: (b.y - a.y) / length, y: (a.x - b.x) / length, length };
}

/** A crease has a vertex for each of its sides, and so has the first corner, where the texture wraps. */
function tabulate(corners: Corner[], creaseAngle: number): Pick<Section, "vertices" | "vertexCount" | "sides"> {
  const count = corners.length;
  const normals = corners.map((corner, i) => sideBetween(corner, corners[(i + 1) % count]));
  const perimeter = normals.reduce((sum, side) => sum + side.length, 0);
  const vertices: number[] = [], sides = new Uint16Array(count);
  let around = 0;
  for (let i = 0; i <= count; i++) {
    const { x, y } = corners[i % count], before = normals[(i + count - 1) % count], after = normals[i % count];
    const add = (n: Corner) => vertices.push(x, y, n.x, n.y, n.x * x + n.y * y, n.y * x - n.x * y, around / perimeter);
    const sum = Math.hypot(before.x + after.x, before.y + after.y);
    const isCrease = sum < 2 * Math.cos(creaseAngle / 2) - 1e-9 || sum < 1e-9;
    const smooth = { x: (before.x + after.x) / sum, y: (before.y + after.y) / sum };
    if (i > 0) add(isCrease ? before : smooth);
    if (i === count) break;
    if (isCrease || i === 0) add(isCrease ? after : smooth);
    sides[i] = vertices.length / VERTEX_SIZE - 1;
    around += after.length;
  }
  return { vertices: Float32Array.from(vertices), vertexCount: vertices.length / VERTEX_SIZE, sides };
}
