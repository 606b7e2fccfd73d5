import type { Vec3 } from "../_internal/types.ts";
import { vec3 } from "../_internal/vec3.ts";
import { readBorder, readBorderBody } from "./_border/read.ts";
import { gapTo, isInside, wallsOf } from "./_border/walls.ts";
import type { Border, BorderBody } from "./border.ts";

/** A wall that lights up because a body is near. */
export interface BorderGlow {
  /** The wall that starts at this one of the border's corners. */
  readonly wall: number;
  /** Its point nearest the body, at the height of the body's centre. */
  readonly point: Vec3;
  /** The gap to the body's surface, in metres. */
  readonly distance: number;
  /** Rises smoothly from 0 at the border's `glowDistance` to 1 on contact. */
  readonly strength: number;
}

/**
 * Returns the walls that glow for a body, brightest first: none in the open, and two in a corner.
 * For a body that is outside, the nearest wall is at full strength.
 *
 * @example Half-way into the glow
 * ```ts
 * import { createBorder, getBorderGlows } from "@playstd/kit/gravity/motion";
 * import { assertEquals } from "@std/assert";
 *
 * const border = createBorder([{ x: 0, z: 0 }, { x: 99, z: 0 }, { x: 0, z: 99 }], { glowDistance: 4 });
 * assertEquals(getBorderGlows(border, { position: { x: 20, y: 1, z: 3 }, radius: 1 }), [
 *   { wall: 0, point: { x: 20, y: 1, z: 0 }, distance: 2, strength: 0.5 },
 * ]);
 * ```
 */
export function getBorderGlows(border: Border, body: Omit<BorderBody, "velocity">): BorderGlow[] {
  const action = "get border glows";
  readBorder(action, border);
  const { position, radius } = readBorderBody(action, body);
  const walls = wallsOf(border), isOutside = !isInside(walls, position);
  const gaps = walls.map((wall) => gapTo(wall, position)).sort((a, b) => a.distance - b.distance);
  return gaps.flatMap(({ wall, point, distance: toCenter }, rank) => {
    const distance = isOutside && rank === 0 ? 0 : Math.max(0, toCenter - radius);
    const nearness = 1 - distance / border.glowDistance, strength = nearness * nearness * (3 - 2 * nearness);
    return nearness > 0 ? [{ wall: wall.index, point: vec3(point.x, position.y, point.z), distance, strength }] : [];
  });
}
