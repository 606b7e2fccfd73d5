// A crate and a barrel for `buildBatch`, centred on the origin. Their detail is in linear vertex colours, so they need
// no texture, and a tint multiplies those.

import type { BatchMesh, Rgb, Vec3 } from "../../../tint/mod.ts";
import { addScaled, cross, scale, vec3 } from "../../draw/math.ts";
import { lathe } from "../../draw/shapes.ts";

/** A crate is a cube of one metre. A barrel is one metre tall, along y, and this wide. */
export const BARREL_RADIUS = 0.36;

const PINE: Rgb = { r: 0.72, g: 0.47, b: 0.24 };
const HAZARD_RED: Rgb = { r: 0.72, g: 0.025, b: 0.015 };
const HAZARD_YELLOW: Rgb = { r: 0.95, g: 0.7, b: 0.08 };
const STEEL: Rgb = { r: 0.62, g: 0.66, b: 0.7 };

/** A corner on one side of the crate: across, up, out from the centre, and how bright the wood is there. */
type Corner = readonly [u: number, v: number, out: number, brightness: number];

const EDGE = 0.5, PANEL = 0.37, RECESS = 0.455;
const SQUARE = [[-1, -1], [1, -1], [1, 1], [-1, 1]];

/** One side as strips of quads, each a list of pairs of corners: a frame, its inner wall, planks and a brace. */
function crateSide(): Corner[][] {
  const ring = (...steps: [half: number, out: number, brightness: number][]): Corner[] =>
    [...SQUARE, SQUARE[0]].flatMap(([u, v]) =>
      steps.map(([half, out, brightness]): Corner => [u * half, v * half, out, brightness])
    );
  const planks = [0.72, 0.6, 0.78].map((brightness, i): Corner[] => {
    const bottom = PANEL * (2 * i / 3 - 1), top = bottom + PANEL * 2 / 3;
    return [-PANEL, PANEL].flatMap((
      u,
    ): Corner[] => [[u, top, RECESS, brightness], [u, bottom, RECESS, 0.6 * brightness]]);
  });
  const near = PANEL + 0.04, far = PANEL - 0.06, proud = EDGE - 0.01;
  const brace: Corner[] = [[-near, -far, proud, 0.9], [-far, -near, proud, 0.9], [far, near, proud, 1], [
    near,
    far,
    proud,
    1,
  ]];
  return [ring([PANEL, EDGE, 1], [EDGE, EDGE, 1]), ring([PANEL, RECESS, 0.3], [PANEL, EDGE, 0.5]), ...planks, brace];
}

/** A framed crate of planks. */
export function buildCrate(wood: Rgb = PINE): BatchMesh {
  const positions: number[] = [], normals: number[] = [], colors: number[] = [], indices: number[] = [];
  const sides: Vec3[] = [vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)].flatMap((axis) => [axis, scale(axis, -1)]);
  for (const normal of sides) {
    const up = normal.y === 0 ? vec3(0, 1, 0) : vec3(0, 0, 1), right = cross(up, normal);
    for (const strip of crateSide()) {
      strip.forEach(([u, v, out, brightness], i) => {
        const { x, y, z } = addScaled(addScaled(scale(normal, out), right, u), up, v), here = positions.length / 3;
        positions.push(x, y, z);
        normals.push(normal.x, normal.y, normal.z);
        colors.push(wood.r * brightness, wood.g * brightness, wood.b * brightness);
        if (i > 1 && i % 2 === 1) indices.push(here - 3, here - 2, here, here - 3, here, here - 1);
      });
    }
  }
  return { positions, normals, colors, indices };
}

/** A steel drum with two hoops, and a band of another colour between them. */
export function buildBarrel(paint: Rgb = STEEL, band: Rgb = paint): BatchMesh {
  const SIDES = 12, wall = BARREL_RADIUS - 0.025, lid = wall - 0.025;
  const lowerHalf: [radius: number, y: number, color: Rgb, brightness: number][] = [
    [0, -0.47, paint, 0.85],
    [lid, -0.47, paint, 0.55],
    [wall + 0.01, -0.5, paint, 1.15],
    [wall, -0.46, paint, 0.8],
    [wall, -0.2, paint, 1],
    [BARREL_RADIUS, -0.16, paint, 0.6],
    [wall, -0.12, band, 1],
  ];
  const rings = [...lowerHalf, ...lowerHalf.toReversed().map(([radius, y, ...look]) => [radius, -y, ...look] as const)];
  const colors = rings.flatMap(([, , { r, g, b }, brightness]) =>
    Array(SIDES + 1).fill([r, g, b].map((part) => Math.min(1, part * brightness))).flat()
  );
  return { ...lathe(rings.map(([radius, y]) => [radius, y]), SIDES), colors };
}

/** The red one. */
export function buildExplosiveBarrel(): BatchMesh {
  return buildBarrel(HAZARD_RED, HAZARD_YELLOW);
}
