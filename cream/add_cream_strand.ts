import { checkInteger, checkObject, itemOf, readRgb, readVec3, wrongValue } from "../_internal/check.ts";
import type { Rgb, Vec3 } from "../_internal/types.ts";
import { addScaled, vec3 } from "../_internal/vec3.ts";
import { LARGEST, SHORTEST_RADII } from "./_limits.ts";
import { readPoints } from "./_points.ts";
import { dropStrands } from "./_state/budget.ts";
import { updateFrames, updateRadii } from "./_state/frames.ts";
import { readColor, readOwnMaterial } from "./_state/material.ts";
import { countAllSpheres, makePiece, makeStrand } from "./_state/pieces.ts";
import { readCream } from "./_state/read_cream.ts";
import { DISTANCE, separation } from "./_state/ring.ts";
import { COLOR, ID, loadVector, SPHERE_SIZE, storeVector, VELOCITY } from "./_state/sphere.ts";
import type { Cream } from "./cream.ts";
import type { CreamMaterial } from "./cream_material.ts";

const ACTION = "add cream strand";
/** Without this much speed in radii a second, an upright rope would have no side to fall to. */
const TREMOR_RADII = 1e-3;

/** Options for {@linkcode addCreamStrand}. */
export interface CreamStrandOptions {
  /**
   * The velocity of every sphere, in metres a second.
   * @default {{ x: 0, y: 0, z: 0 }}
   */
  readonly velocity?: Vec3;
  /**
   * The strand's colour, or one for each point.
   * @default {{ r: 1, g: 1, b: 1 }}
   */
  readonly color?: Rgb | readonly Rgb[];
  /**
   * What it is made of, if not the world's material. Its radius, drag, stickiness and friction default to the world's, and
   * the rest follows from those.
   */
  readonly material?: CreamMaterial;
}

/**
 * Adds a ready-made strand, such as a rope, with a sphere at each point. Each segment keeps the length that it has here,
 * and one to four radii suit it best. The spheres' ids count up from `state.nextSphere`, which is also the strand's id.
 * Going over the budget drops the oldest strands, with no event; with `whenFull: "stop"` it is an error.
 *
 * @param points Two or more vectors, or x, y and z of each point in turn.
 *
 * @example A rope that sags between two pins
 * ```ts
 * import { addCreamStrand, createCream, getCreamSpheres, stepCream } from "@playstd/kit/cream";
 * import { assertLess } from "@std/assert";
 *
 * const points = Array.from({ length: 21 }, (_, i) => ({ x: i / 10, y: 2, z: 0 }));
 * const rope = addCreamStrand(createCream({ radius: 0.03, stickiness: 0 }), points);
 *
 * const pins = [{ sphere: 0, position: points[0] }, { sphere: 20, position: points[15] }];
 * const { state } = stepCream(rope, { dt: 1, pins });
 *
 * assertLess(getCreamSpheres(state.strands[0])[10].position.y, 1.5);
 * ```
 */
export function addCreamStrand(
  state: Cream,
  points: readonly Vec3[] | ArrayLike<number>,
  options: CreamStrandOptions = {},
): Cream {
  const cream = readCream(ACTION, state), { settings, nextSphere: id } = cream;
  const flat = readPoints(ACTION, points), count = flat.length / 3;
  checkInteger(ACTION, { "the number of points": count }, 2, settings.budget);
  const room = settings.budget - (settings.whenFull === "stop" ? countAllSpheres(cream.strands) : 0);
  if (count > room) throw wrongValue(ACTION, "the number of points", `at most the ${room} left of the budget`, count);
  checkObject(ACTION, { options });
  const { velocity: given = vec3(0, 0, 0) } = options, velocity = readVec3(ACTION, "velocity", given, LARGEST);
  const colors = readColors(options.color, count),
    own = readOwnMaterial(ACTION, "material", options.material, settings);

  const spheres = new Float64Array(count * SPHERE_SIZE), material = own ?? settings;
  const shortest = SHORTEST_RADII * material.radius, tremor = TREMOR_RADII * material.radius;
  for (let i = 0, at = 0; i < count; i++, at += SPHERE_SIZE) {
    storeVector(spheres, at, loadVector(flat, 3 * i));
    storeVector(spheres, at + VELOCITY, addScaled(velocity, vec3(Math.cos(i), Math.cos(0.7 * i), Math.sin(i)), tremor));
    spheres.set([colors[i].r, colors[i].g, colors[i].b], at + COLOR);
    spheres[at + ID] = id + i;
    if (i === 0) continue;
    const length = separation(flat, 3 * i - 3, 3 * i);
    if (length < shortest) {
      throw wrongValue(ACTION, `the distance from point ${i - 1} to point ${i}`, `at least ${shortest}`, length);
    }
    spheres[at + DISTANCE] = spheres[at - SPHERE_SIZE + DISTANCE] + length;
  }

  const strand = makeStrand(id, colors[count - 1], own, [makePiece(spheres, false)], null);
  updateFrames(spheres);
  updateRadii(spheres, strand, 0, material);
  const added = { ...cream, strands: [...cream.strands, strand], nextSphere: id + count, gaps: cream.gaps.slice() };
  dropStrands(added, 0, []);
  return added;
}

function readColors(color: CreamStrandOptions["color"], count: number): Rgb[] {
  if (!Array.isArray(color)) return new Array(count).fill(readColor(ACTION, "color", color as Rgb | undefined));
  if (color.length !== count) throw wrongValue(ACTION, "color.length", `${count}, one for each point`, color.length);
  return Array.from(color, (each, i) => readRgb(ACTION, itemOf("color", i), each));
}
