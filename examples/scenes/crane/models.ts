// How the crane and its crate look.

import type { Vec3 } from "../../../cream/mod.ts";
import { addScaled, vec3 } from "../../draw/math.ts";
import type { Model } from "../../draw/render.ts";
import { buildCrate } from "../props/meshes.ts";
import { block, CORNERS, join, ORIGIN, type Part, prop, rod, times, tube } from "./parts.ts";

/** The crate's top is `sling` below the hook. */
export const CRANE = { height: 7, jib: 7.5, crate: 1.3, sling: 0.9 };

const YELLOW = 0xf7b516, RED = 0xd8402f, STEEL = 0x343a45, CONCRETE = 0xb9b6ae, WHITE = 0xf6f3ec, GLASS = 0x2f6488;

/** Long chords from each corner, and a zigzag of braces between each two. */
function truss(corners: Vec3[], span: Vec3, bays: number): Part[] {
  return corners.flatMap((corner, i) => {
    const at = (bay: number) => addScaled(bay % 2 ? corner : corners[(i + 1) % corners.length], span, bay / bays);
    const braces = times(bays, (bay) => rod(at(bay), at(bay + 1), 0.032, YELLOW));
    return [rod(corner, addScaled(corner, span, 1), 0.06, YELLOW), ...braces];
  });
}

const { height, jib, crate, sling } = CRANE, PEAK = vec3(0, height + 1.6, 0);

export const TOWER: Model = join([
  block(ORIGIN, vec3(2, 0.35, 2), CONCRETE),
  ...CORNERS.map(([x, z]) => rod(vec3(0.85 * x, 0.3, 0.85 * z), vec3(0.38 * x, 1.7, 0.38 * z), 0.055, YELLOW)),
  ...truss(CORNERS.map(([x, z]) => vec3(0.38 * x, 0.3, 0.38 * z)), vec3(0, height - 0.6, 0), 10),
  rod(vec3(0, height - 0.35, 0), vec3(0, height - 0.05, 0), 0.62, STEEL),
]);

/** The part that slews, with its jib along +x. */
export const JIB: Model = join([
  ...truss([vec3(-3, height, 0.3), vec3(-3, height, -0.3), vec3(-3, height + 0.55, 0)], vec3(jib + 3, 0, 0), 18),
  ...CORNERS.map(([x, z]) => rod(vec3(0.3 * x, height, 0.3 * z), PEAK, 0.05, YELLOW)),
  ...[-2.6, 0.4 * jib, 0.85 * jib].map((x) => rod(PEAK, vec3(x, height + 0.55, 0), 0.02, STEEL)),
  block(PEAK, vec3(0.14, 0.16, 0.14), RED),
  block(vec3(jib, height - 0.08, 0), vec3(0.12, 0.3, 0.74), RED),
  ...times(3, (i) => block(vec3(-2.75 + 0.36 * i, height - 0.85, 0), vec3(0.31, 1.15, 0.9), CONCRETE)),
  rod(vec3(-1.2, height + 0.3, -0.45), vec3(-1.2, height + 0.3, 0.45), 0.26, RED),
  block(vec3(0.55, height - 1.05, 0.85), vec3(1, 0.95, 0.75), WHITE),
  block(vec3(0.66, height - 0.68, 0.85), vec3(0.8, 0.44, 0.78), GLASS),
  block(vec3(0.58, height - 0.1, 0.85), vec3(1.14, 0.07, 0.88), RED),
]);

export const TROLLEY: Model = join([
  block(vec3(0, -0.1, 0), vec3(0.75, 0.16, 0.8), RED),
  rod(vec3(0, -0.14, -0.12), vec3(0, -0.14, 0.12), 0.17, STEEL),
]);

/** Hanging from the origin. */
export const CRATE: Model = join([
  rod(vec3(0, 0, -0.09), vec3(0, 0, 0.09), 0.2, RED),
  rod(vec3(0, 0, -0.11), vec3(0, 0, 0.11), 0.06, WHITE),
  tube([[0, -0.15], [0, -0.26], [-0.09, -0.36], [0, -0.45], [0.1, -0.35]].map(([x, y]) => vec3(x, y, 0)), 0.035, STEEL),
  ...CORNERS.map(([x, z]) => rod(vec3(0, -0.4, 0), vec3(0.48 * x * crate, -sling, 0.48 * z * crate), 0.022, STEEL)),
  prop(buildCrate(), vec3(0, -sling - crate, 0), crate),
]);
