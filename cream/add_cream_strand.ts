import { checkInteger, checkObject, readVec3, wrongValue } from "../_internal/check.ts";
import type { Rgb, Vec3 } from "../_internal/types.ts";
import { addScaled, vec3 } from "../_internal/vec3.ts";
import { dropStrands } from "./_state/budget.ts";
import { updateFrames, updateRadii } from "./_state/frames.ts";
import { LARGEST } from "./_limits.ts";
import { checkCream, ID, makePiece, readColor, setVector, SPHERE_SIZE, vectorAt, VELOCITY } from "./_state/pieces.ts";
import { readPoints } from "./_points.ts";
import { DISTANCE, separation } from "./_state/ring.ts";
import type { Cream } from "./cream.ts";

const ACTION = "add cream strand";
/** The shortest segment, in radii. */
const SHORTEST_RADII = 0.01;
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
   * The strand's colour.
   * @default {{ r: 1, g: 1, b: 1 }}
   */
  readonly color?: Rgb;
}

/**
 * Adds a ready-made strand, such as a rope, with a sphere at each point. Each segment keeps the length that it has here,
 * and one to four radii suit it best. The spheres' ids count up from `state.nextSphere`, which is also the strand's id.
 * Going over the budget drops the oldest strands, with no event.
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
  checkCream(ACTION, state);
  const { settings, nextSphere: id } = state, flat = readPoints(ACTION, points), count = flat.length / 3;
  checkInteger(ACTION, { "the number of points": count }, 2, settings.budget);
  checkObject(ACTION, { options });
  const { velocity: given = vec3(0, 0, 0) } = options;
  const velocity = readVec3(ACTION, "velocity", given, LARGEST), color = readColor(ACTION, "color", options.color);

  const spheres = new Float64Array(count * SPHERE_SIZE), shortest = SHORTEST_RADII * settings.radius;
  const tremor = TREMOR_RADII * settings.radius;
  for (let i = 0, at = 0; i < count; i++, at += SPHERE_SIZE) {
    setVector(spheres, at, vectorAt(flat, 3 * i));
    setVector(spheres, at + VELOCITY, addScaled(velocity, vec3(Math.cos(i), Math.cos(0.7 * i), Math.sin(i)), tremor));
    spheres[at + ID] = id + i;
    if (i === 0) continue;
    const length = separation(flat, 3 * i - 3, 3 * i);
    if (length < shortest) {
      throw wrongValue(ACTION, `the distance from point ${i - 1} to point ${i}`, `at least ${shortest}`, length);
    }
    spheres[at + DISTANCE] = spheres[at - SPHERE_SIZE + DISTANCE] + length;
  }

  const strand = { id, color, resting: false, bounds: [], pieces: [makePiece(spheres, false)], feed: null };
  updateFrames(spheres);
  updateRadii(spheres, strand, 0, settings);
  return {
    ...state,
    strands: dropStrands([...state.strands, strand], 0, id + count, settings, []),
    nextSphere: id + count,
  };
}
