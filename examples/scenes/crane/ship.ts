// A ship that rocks at the quay, and the ropes that moor it.

import { addCreamStrand, type Cream, type CreamPin, createCream, stepCream, type Vec3 } from "../../../cream/mod.ts";
import { add, addScaled, length, rotate, subtract, turn, vec3 } from "../../draw/math.ts";
import type { Model } from "../../draw/render.ts";
import { lathe } from "../../draw/shapes.ts";
import { buildBarrel, buildCrate } from "../props/meshes.ts";
import { BOLLARDS, QUAY_EDGE } from "./harbor.ts";
import { block, join, type Part, prop, rod, times, tube, UP } from "./parts.ts";

const BERTH = vec3(6.3, 0, -0.6), HALF_BEAM = 2, HALF_LENGTH = 6.6;
const NAVY = 0x1f3a5f, RED = 0xd8402f, WHITE = 0xf6f3ec, GLASS = 0x2f6488, DARK = 0x2b2f38;
const LINKS = 16;
const QUAY_COLLIDER = { type: "box", center: vec3(QUAY_EDGE - 1, -1, 0), size: vec3(2, 2.1, 30) } as const;

/** A point of the hull's outline, from the unit circle: blunt at the stern, and pointed at the bow, toward +z. */
function outline(x: number, y: number, z: number): Vec3 {
  const size = Math.hypot(x, z), along = size > 0 ? z / size : 0;
  const width = along > 0 ? 1 - along ** 4 : (1 - along ** 8) ** 0.4, sheer = 0.8 * Math.max(size * along, 0) ** 4;
  return vec3(Math.sign(x) * size * width * HALF_BEAM, y + (y > -0.9 ? sheer : 0), z * HALF_LENGTH);
}

/** A band of the hull, from a profile of its size and height. Its normals are those of the unstretched band. */
function band(profile: [size: number, y: number][], color: number): Part {
  const mesh = lathe(profile, 48), { positions, normals } = mesh;
  for (let at = 0; at < positions.length; at += 3) {
    const { x, y, z } = outline(positions[at], positions[at + 1], positions[at + 2]);
    positions.set([x, y, z], at);
    normals[at + 2] *= 0.5;
  }
  return { mesh, color, position: vec3(0, 0, 0) };
}

const onRail = (angle: number) => outline(Math.sin(angle), 0.32, Math.cos(angle));
const CRATE = buildCrate(), BARREL = buildBarrel({ r: 0.7, g: 0.04, b: 0.02 }, { r: 0.9, g: 0.65, b: 0.08 });

export const SHIP: Model = join([
  band([[0.84, -1.5], [0.9, -0.92]], RED),
  band([[0.9, -0.92], [0.98, -0.05]], NAVY),
  band([[0.98, -0.05], [1, 0.3], [0.96, 0.3], [0.95, 0]], WHITE),
  band(times(7, (i) => [[0.95 * (1 - i / 6), 0]]), 0xb98b5a),
  tube(times(32, (i) => onRail(i * Math.PI / 16)), 0.06, RED, true),
  block(vec3(0, 0, -4.6), vec3(2.8, 1.2, 2.2), WHITE),
  block(vec3(0, 1.2, -4.6), vec3(3.1, 0.08, 2.5), NAVY),
  block(vec3(0, 1.28, -4.2), vec3(2.2, 1, 1.3), WHITE),
  ...times(4, (i) => block(vec3(0.5 * i - 0.75, 1.7, -4.2), vec3(0.38, 0.38, 1.33), GLASS)),
  ...times(2, (i) => block(vec3(0, 1.7, -4.45 + 0.5 * i), vec3(2.23, 0.38, 0.38), GLASS)),
  ...times(3, (i) => rod(vec3(-1.42, 0.7, -5.3 + 0.7 * i), vec3(1.42, 0.7, -5.3 + 0.7 * i), 0.15, GLASS)),
  block(vec3(0, 2.28, -4.2), vec3(2.5, 0.1, 1.6), RED),
  rod(vec3(0, 1.2, -5.35), vec3(0, 3, -5.45), 0.38, 0xf7b516),
  rod(vec3(0, 3, -5.45), vec3(0, 3.3, -5.47), 0.39, DARK),
  rod(vec3(0, 0, 5), vec3(0, 2.8, 5), 0.06, WHITE),
  rod(vec3(-0.5, 2.2, 5), vec3(0.5, 2.2, 5), 0.035, WHITE),
  prop(CRATE, vec3(0.75, 0, -2.6), 1.2),
  prop(CRATE, vec3(-0.65, 0, -2.7), 1.1, 0.1),
  ...[[0.5, 3.6], [-0.3, 3.9]].map(([x, z]) => prop(BARREL, vec3(x, 0.05, z), 0.85)),
], 0.4);

export function placeShip(time: number) {
  const position = add(BERTH, vec3(0.12 * Math.sin(0.5 * time), 0, 0));
  return { position, rotation: turn(vec3(0.15, 0, 1), 0.015 * Math.sin(0.9 * time)) };
}

/** The two ends of each rope: on the ship's rail, and on a bollard. */
function findEnds(time: number): Vec3[][] {
  const { position, rotation } = placeShip(time);
  return [-2.7, -1.4, -1.25, -0.45].map((angle, i) => [add(position, rotate(rotation, onRail(angle))), BOLLARDS[i]]);
}

export function createMoorings(): Cream {
  const sagging = ([from, to]: Vec3[]) =>
    times(LINKS + 1, (i) => {
      const span = subtract(to, from), share = i / LINKS;
      return addScaled(addScaled(from, span, share), UP, -0.5 * length(span) * share * (1 - share));
    });
  const empty = createCream({ radius: 0.06, stickiness: 0, taper: 0, drag: 2 });
  return findEnds(0).reduce((ropes, ends) => addCreamStrand(ropes, sagging(ends)), empty);
}

export function stepMoorings(ropes: Cream, dt: number, time: number): Cream {
  const pins = findEnds(time).flatMap((ends, i) =>
    ends.map((position, end): CreamPin => ({ sphere: ropes.strands[i].id + end * LINKS, position }))
  );
  return stepCream(ropes, { dt, pins, colliders: [QUAY_COLLIDER] }).state;
}
