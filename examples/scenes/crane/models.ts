// How the crane, the crate and the site look.

import type { Vec3 } from "../../../cream/mod.ts";
import { hex } from "../../draw/color.ts";
import { addScaled, length, normalize, subtract, turn, vec3 } from "../../draw/math.ts";
import type { Model } from "../../draw/render.ts";
import { box, cylinder, plane, sphere } from "../../draw/shapes.ts";

/** The crate's top is `sling` below the hook. */
export const CRANE = { height: 7, jib: 7.5, crate: 1.2, sling: 0.8 };

const YELLOW = hex(0xf4b41a), STEEL = hex(0x3c424c), CONCRETE = hex(0xb9b6ae);
const ROD = cylinder(1, 1, 6), CUBE = box(1, 1, 1);

/** The rotation that takes y to a direction. */
export function upTo(direction: Vec3) {
  const { x, y, z } = normalize(direction);
  return turn(vec3(z, 0, -x || 1e-9), Math.acos(Math.min(y, 1)));
}

function rod(from: Vec3, to: Vec3, radius: number, color = YELLOW): Model {
  const span = subtract(to, from);
  return {
    mesh: ROD,
    color,
    pose: { position: addScaled(from, span, 0.5), rotation: upTo(span), scale: vec3(radius, length(span), radius) },
  };
}

function block(position: Vec3, size: Vec3, color: Model["color"]): Model {
  return { mesh: CUBE, color, pose: { position, scale: size } };
}

/** Long chords from each corner, and a zigzag of braces between each two. */
function truss(corners: Vec3[], span: Vec3, bays: number): Model[] {
  return corners.flatMap((corner, i) => {
    const at = (bay: number) => addScaled(bay % 2 ? corner : corners[(i + 1) % corners.length], span, bay / bays);
    const braces = Array.from({ length: bays }, (_, bay) => rod(at(bay), at(bay + 1), 0.028));
    return [rod(corner, addScaled(corner, span, 1), 0.05), ...braces];
  });
}

const { height, jib, crate, sling } = CRANE, PEAK = vec3(0, height + 1.7, 0);

export const SITE: Model[] = [
  { mesh: plane(200, 200), color: hex(0xcdb48c), gloss: 0, castsShadow: false },
  block(vec3(0, 0.15, 0), vec3(1.8, 0.3, 1.8), CONCRETE),
  ...truss(
    [[1, 1], [1, -1], [-1, -1], [-1, 1]].map(([x, z]) => vec3(0.35 * x, 0.3, 0.35 * z)),
    vec3(0, height - 0.3, 0),
    10,
  ),
];

/** The part that slews, with its jib along +x. */
export const JIB: Model[] = [
  ...truss(
    [vec3(-2.6, height, 0.28), vec3(-2.6, height, -0.28), vec3(-2.6, height + 0.5, 0)],
    vec3(jib + 2.6, 0, 0),
    18,
  ),
  ...[0.3, -0.3].map((z) => rod(vec3(0, height, z), PEAK, 0.06)),
  ...[-2.3, 0.7 * jib].map((x) => rod(PEAK, vec3(x, height + 0.5, 0), 0.022, STEEL)),
  block(vec3(-2.1, height - 0.15, 0), vec3(0.9, 1.1, 0.7), CONCRETE),
  block(vec3(0.35, height - 0.45, 0.7), vec3(0.9, 0.8, 0.6), hex(0xf1eee6)),
  block(vec3(0.5, height - 0.35, 0.7), vec3(0.64, 0.4, 0.63), hex(0x4d7f9c)),
];

export const TROLLEY: Model = block(vec3(0, 0, 0), vec3(0.6, 0.2, 0.7), STEEL);

const SIDES = [[1, 1], [1, -1], [-1, -1], [-1, 1]].map(([x, z]) => (y: number) =>
  vec3(x * crate / 2, y, z * crate / 2)
);
const WOOD = hex(0x7a4a24);

/** Hanging from the origin. */
export const CRATE: Model[] = [
  { mesh: sphere(0.14, 12), color: hex(0xd23b2c), pose: { position: vec3(0, 0, 0) } },
  block(vec3(0, -sling - crate / 2, 0), vec3(crate, crate, crate), hex(0xc98d4b)),
  ...SIDES.flatMap((corner, i) => {
    const next = SIDES[(i + 1) % 4], top = -sling, bottom = 0.06 - sling - crate;
    const frame = [[corner(top), corner(bottom)], [corner(top), next(top)], [corner(bottom), next(bottom)], [
      corner(top),
      next(bottom),
    ]];
    return [rod(vec3(0, 0, 0), corner(top), 0.02, STEEL), ...frame.map(([from, to]) => rod(from, to, 0.06, WOOD))];
  }),
];
