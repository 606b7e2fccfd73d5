import { checkBetween, checkChoice, checkInteger, checkObject } from "../_internal/check.ts";
import { multiply, rotate } from "../_internal/quat.ts";
import type { Quat, Vec3 } from "../_internal/types.ts";
import { add, vec3 } from "../_internal/vec3.ts";
import { UNTURNED } from "./_input/pose.ts";
import { checkSize, LONGEST, plainQuat, plainVec3 } from "./_numbers.ts";
import { turnAbout } from "./_rotations.ts";
import { boundsOfItems } from "./_tree/bounds.ts";
import { readItems } from "./_tree/read_items.ts";
import type { AnyItem, AnyWidget, PanelItem, PanelItemOptions } from "./_tree/types.ts";

/** Options for {@linkcode layOutItems}. */
export interface ItemLayoutOptions {
  /**
   * How many items go in each row. 1 makes a column.
   * @default {all of them, in one row}
   */
  readonly columns?: number;
  /**
   * Metres between neighbouring columns, and between rows.
   * @default {0.01}
   */
  readonly gap?: number;
  /**
   * Curves the grid around a viewer who is this many metres in front of its centre, and turns each item to face them.
   * @default {flat}
   */
  readonly radius?: number;
  /**
   * Whether a `radius` bends only the rows, or the columns too.
   * @default {"cylinder"}
   */
  readonly curve?: "cylinder" | "sphere";
}

/**
 * Returns items with poses that put them in a row, a column or a grid, centred on the origin and in reading order. Each
 * column is as wide as its widest item, and each row as tall as its tallest. An item keeps the rotation, the scale and
 * the z that its pose has. To nest layouts, make one a panel and lay that out with the rest.
 *
 * @example Three buttons in a row
 * ```ts
 * import { createButton, createPanel, layOutItems } from "@playstd/kit/widgets";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const buttons = ["back", "play", "next"].map((id) => ({ id, widget: createButton({ width: 0.04 }) }));
 * const panel = createPanel({ items: layOutItems(buttons, { gap: 0.01 }) });
 * assertAlmostEquals(panel.items[2].pose.position.x, 0.05);
 * ```
 */
export function layOutItems(items: readonly PanelItemOptions[], options?: ItemLayoutOptions): PanelItem[];
/** Lays out items among which are levers, pads, keyboards or handles. */
export function layOutItems(
  items: readonly PanelItemOptions<AnyWidget>[],
  options?: ItemLayoutOptions,
): PanelItem<AnyWidget>[];
export function layOutItems(items: readonly PanelItemOptions<AnyWidget>[], options: ItemLayoutOptions = {}): AnyItem[] {
  const action = "lay out items", given = readItems(action, items);
  checkObject(action, { options });
  const { columns = Math.max(1, given.length), gap = 0.01, radius, curve = "cylinder" } = options;
  checkInteger(action, { columns }, 1, Number.MAX_SAFE_INTEGER);
  checkBetween(action, { gap }, 0, LONGEST);
  if (radius !== undefined) checkSize(action, { radius });
  checkChoice(action, { curve }, ["cylinder", "sphere"]);

  const bounds = given.map((item) => boundsOfItems([{ ...item, pose: { ...item.pose, position: vec3(0, 0, 0) } }]));
  const widths: number[] = [], heights: number[] = [];
  bounds.forEach(({ min, max }, index) => {
    const column = index % columns, row = Math.floor(index / columns);
    widths[column] = Math.max(widths[column] ?? 0, max.x - min.x);
    heights[row] = Math.max(heights[row] ?? 0, max.y - min.y);
  });
  checkBetween(action, { "the layout's size": [...widths, ...heights].reduce((sum, size) => sum + size, 0) }, 0, 1e12);
  const xs = centersOf(widths, gap), ys = centersOf(heights, gap);

  return given.map((item, index) => {
    const { min, max } = bounds[index], x = xs[index % columns], y = -ys[Math.floor(index / columns)];
    const { center, facing } = radius === undefined
      ? { center: vec3(x, y, 0), facing: UNTURNED }
      : bend(x, y, radius, curve);
    const fromCenter = vec3(-(min.x + max.x) / 2, -(min.y + max.y) / 2, item.pose.position.z);
    const position = plainVec3(add(center, rotate(facing, fromCenter)));
    return { ...item, pose: { ...item.pose, position, rotation: plainQuat(multiply(facing, item.pose.rotation)) } };
  });
}

/** The middle of each of a run of cells that is centred on 0. */
function centersOf(sizes: readonly number[], gap: number): number[] {
  let edge = -sizes.reduce((sum, size) => sum + size + gap, -gap) / 2;
  return sizes.map((size) => (edge += size + gap) - gap - size / 2);
}

/** Wraps a place on the flat grid around the point (0, 0, radius), keeping lengths along its row. */
function bend(x: number, y: number, radius: number, curve: "cylinder" | "sphere"): { center: Vec3; facing: Quat } {
  const pitch = curve === "sphere" ? y / radius : 0, yaw = -x / (radius * Math.cos(pitch));
  const facing = multiply(turnAbout(vec3(0, 1, 0), yaw), turnAbout(vec3(1, 0, 0), pitch));
  return { center: add(rotate(facing, vec3(0, 0, -radius)), vec3(0, curve === "sphere" ? 0 : y, radius)), facing };
}
