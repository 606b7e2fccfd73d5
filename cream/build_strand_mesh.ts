import {
  checkBetween,
  checkBoolean,
  checkInteger,
  checkObject,
  invalidNumber,
  readDirection,
  wrongValue,
} from "../_internal/check.ts";
import type { Mesh, Vec3 } from "../_internal/types.ts";
import {
  allocateMesh,
  bandSize,
  checkVertexCount,
  ENDS_AT_POINT,
  STARTS_AT_POINT,
  writeBand,
  writeRings,
} from "./_mesh/extrude.ts";
import { LARGEST, MOST_SUBDIVISIONS, SMALLEST } from "./_limits.ts";
import { braceCorners, placeKnots, ringsNeeded, sampleRings, smoothKnots } from "./_mesh/path.ts";
import { isList, readPoints } from "./_points.ts";
import {
  aimNormal,
  CAP_SLOPE,
  DISTANCE,
  RADIUS,
  RING_SIZE,
  rollBetween,
  setStableNormal,
  SLOPE,
  taperRing,
  transportNormal,
} from "./_state/ring.ts";
import { readSection, type Section } from "./_mesh/section.ts";
import type { StrandStyle } from "./strand_style.ts";

const ACTION = "build strand mesh";

/** Options for {@linkcode buildStrandMesh}. */
export interface StrandMeshOptions extends StrandStyle {
  /**
   * The distance from the curve to the star's points, in metres: one number, or one for each point, which may be 0.
   * Defaults that depend on the radius use the largest.
   * @default {0.01}
   */
  readonly radius?: number | ArrayLike<number>;
  /**
   * The length over which each end narrows to a point, in metres. At 0 the ends are cut flat.
   * @default {3 * radius}
   */
  readonly taper?: number;
  /**
   * Whether the last point joins the first. The twist and the wobble are then rounded to whole turns and waves.
   * @default {false}
   */
  readonly closed?: boolean;
  /**
   * Where the section's first corner points at the start; the path should not set off along it. When it is left out,
   * the corner's direction varies smoothly with the path's, except where that is (-0.36, -0.48, -0.8).
   */
  readonly up?: Vec3;
  /**
   * The rings from each point to the next, from 1 to 256. When it is left out, each span gets as many as it needs.
   */
  readonly subdivisions?: number;
}

/**
 * Builds a closed, twisting strand along a smooth curve through the points: piped cream by default, or a cable, a vine
 * or toothpaste with another section. Texture coordinate u runs from 0 to 1 around it, and v is metres along it.
 *
 * Where a long span meets a far shorter one at an angle, a point is added on the long one to keep it straight.
 * Repeated points count once, and fewer than two different points give an empty mesh.
 *
 * @param points Vectors, or x, y and z of each point in turn.
 *
 * @example An arch of cream
 * ```ts
 * import { buildStrandMesh } from "@playstd/kit/cream";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const points = [{ x: -1, y: 0, z: 0 }, { x: 0, y: 1, z: 0 }, { x: 1, y: 0, z: 0 }];
 * const { uvs } = buildStrandMesh(points, { radius: 0.1 });
 *
 * assertAlmostEquals(uvs.at(-1)!, Math.PI, 0.01); // The length of half a circle.
 * ```
 */
export function buildStrandMesh(points: readonly Vec3[] | ArrayLike<number>, options: StrandMeshOptions = {}): Mesh {
  const flat = readPoints(ACTION, points);
  checkObject(ACTION, { options });
  const { radius = 0.01, closed = false, subdivisions } = options;
  const radii = readRadii(radius, flat.length / 3);
  const widest = typeof radius === "number" ? radius : radii.reduce((a, b) => Math.max(a, b), SMALLEST);
  const { taper = Math.min(3 * widest, LARGEST) } = options;
  checkBetween(ACTION, { taper }, 0, LARGEST);
  checkBoolean(ACTION, { closed });
  if (subdivisions !== undefined) checkInteger(ACTION, { subdivisions }, 1, MOST_SUBDIVISIONS);
  const up = options.up === undefined ? undefined : readDirection(ACTION, "up", options.up);
  const section = readSection(ACTION, options, widest);

  const knots = braceCorners(placeKnots(flat, radii, widest, closed), widest, closed);
  if (knots.length <= RING_SIZE) return allocateMesh(0, 0);
  smoothKnots(knots, closed);

  const counts = new Uint16Array(knots.length / RING_SIZE - 1);
  let ringCount = 1;
  for (let i = 0; i < counts.length; i++) {
    const count = subdivisions ?? ringsNeeded(knots, (i + 1) * RING_SIZE, section, closed ? 0 : taper);
    // A lone span needs a ring between its two tips.
    ringCount += counts[i] = counts.length === 1 && taper > 0 ? Math.max(count, 2) : count;
  }
  checkVertexCount(ACTION, ringCount * section.vertexCount, "subdivisions or the number of points");

  const rings = sampleRings(knots, counts, ringCount);
  if (up) aimNormal(rings, 0, up.x, up.y, up.z);
  else setStableNormal(rings, 0);
  for (let at = RING_SIZE; at < rings.length; at += RING_SIZE) transportNormal(rings, at - RING_SIZE, rings, at);

  if (closed) return extrudeLoop(rings, section);
  return extrude(taper > 0 ? taperEnds(rings, taper) : capEnds(rings), section);
}

function readRadii(radius: number | ArrayLike<number>, count: number): Float64Array {
  const radii = new Float64Array(count);
  if (!isList(radius)) {
    checkBetween(ACTION, { radius }, SMALLEST, LARGEST);
    return radii.fill(radius);
  }
  if (radius.length !== count) throw wrongValue(ACTION, "radius.length", `${count}, one for each point`, radius.length);
  for (let i = 0; i < count; i++) {
    const value = radius[i];
    if (typeof value === "number" && value >= 0 && value <= LARGEST) radii[i] = value;
    else throw invalidNumber(ACTION, `radius[${i}]`, `from 0 to ${LARGEST}`, value);
  }
  return radii;
}

function taperEnds(rings: Float64Array, taper: number): Float64Array {
  const length = rings[rings.length - RING_SIZE + DISTANCE];
  for (let at = 0; at < rings.length; at += RING_SIZE) taperRing(rings, at, 0, length, taper);
  return rings;
}

/** Adds two rings at each end: the cap's rim, which has normals of its own, and its centre. */
function capEnds(rings: Float64Array): Float64Array {
  const capped = new Float64Array(rings.length + 4 * RING_SIZE), last = capped.length - RING_SIZE;
  capped.set(rings, 2 * RING_SIZE);
  for (const [center, inward] of [[0, RING_SIZE], [last, -RING_SIZE]]) {
    for (const at of [center + inward, center]) {
      capped.copyWithin(at, at + inward, at + inward + RING_SIZE);
      capped[at + SLOPE] = Math.sign(inward) * CAP_SLOPE;
    }
    capped[center + RADIUS] = 0;
  }
  return capped;
}

/** A frame carried round a loop comes back rolled. The twist takes that up, evenly, so that the ends meet. */
function extrudeLoop(rings: Float64Array, section: Section): Mesh {
  const last = rings.length - RING_SIZE, length = rings[last + DISTANCE], turn = 2 * Math.PI;
  const roll = rollBetween(rings, last, 0);
  const twist = (roll + turn * Math.round((section.twist * length - roll) / turn)) / length;
  const wobbleRate = turn * Math.max(1, Math.round(section.wobbleRate * length / turn)) / length;
  const mesh = extrude(rings, { ...section, twist, wobbleRate });

  // The seam's two rings differ in v, and must not differ by a rounding error in anything else.
  const ringFloats = 3 * section.vertexCount;
  for (const array of [mesh.positions, mesh.normals]) array.copyWithin(array.length - ringFloats, 0, ringFloats);
  return mesh;
}

/** Flags the band that ends at `at`. That between a cap's rim and the strand has no area at all. */
function bandFlags(rings: Float64Array, at: number): number {
  const from = rings[at - RING_SIZE + RADIUS], to = rings[at + RADIUS];
  if (from === to && rings[at - RING_SIZE + DISTANCE] === rings[at + DISTANCE]) return STARTS_AT_POINT | ENDS_AT_POINT;
  return (from === 0 ? STARTS_AT_POINT : 0) | (to === 0 ? ENDS_AT_POINT : 0);
}

function extrude(rings: Float64Array, section: Section): Mesh {
  let indexCount = 0;
  for (let at = RING_SIZE; at < rings.length; at += RING_SIZE) indexCount += bandSize(section, bandFlags(rings, at));
  const { vertexCount } = section, mesh = allocateMesh(rings.length / RING_SIZE * vertexCount, indexCount);
  writeRings(mesh, 0, section, rings);
  for (let at = RING_SIZE, from = 0, index = 0; at < rings.length; at += RING_SIZE, from += vertexCount) {
    index = writeBand(mesh, index, section, from, from + vertexCount, bandFlags(rings, at));
  }
  return mesh;
}
