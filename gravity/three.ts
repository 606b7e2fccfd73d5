/**
 * Orbit lines, predicted flights, paths and trails as three.js lines. It works with `WebGLRenderer` and
 * `WebGPURenderer`, and uses the copy of three.js that you pass it.
 *
 * ```ts
 * // @ts-types="@types/three"
 * import * as THREE from "three";
 * import { buildOrbitLine, elementsToStateVectors } from "@playstd/kit/gravity";
 * import { createPathsObject } from "@playstd/kit/gravity/three";
 *
 * const points = buildOrbitLine(elementsToStateVectors({ semiMajorAxis: 5, eccentricity: 0.6 }));
 * new THREE.Scene().add(createPathsObject(THREE, [{ points }], { color: new THREE.Color("skyblue") }));
 * ```
 *
 * @module
 */

import { fieldOf, itemOf, readArray, readObject, readRgb, readVec3, wrongValue } from "../_internal/check.ts";
import { type Geometry, type Material, type Mesh, readThree, type Three } from "../_internal/three/api.ts";
import { finishMesh, growBounds, upload } from "../_internal/three/objects.ts";
import type { ThreeClass, ThreeLibrary, ThreeObject } from "../_internal/three/types.ts";
import { countGroups, FLOAT_ARRAYS, readTypedArray } from "../_internal/typed_arrays.ts";
import type { Rgb, Vec3 } from "../_internal/types.ts";

export type { Rgb, Vec3 };
export type { ThreeClass, ThreeLibrary, ThreeObject } from "../_internal/three/types.ts";

/** Your own copy of three.js, whole, with the classes that lines need. */
export interface ThreeLineLibrary extends ThreeLibrary {
  /** `THREE.LineSegments`. */
  readonly LineSegments: ThreeClass;
  /** `THREE.LineBasicMaterial`. */
  readonly LineBasicMaterial: ThreeClass;
}

/** One line to draw. A trail, and a leg of a predicted flight, fit as they are. */
export interface DrawnPath {
  /** A line strip, xyz interleaved. */
  readonly points: Float32Array | Float64Array;
  /** Added to every point before it is rounded to Float32, such as the position of the body that the path is about. */
  readonly offset?: Vec3;
}

/** Options for {@linkcode createPathsObject}. */
export interface PathsObjectOptions {
  /**
   * The lines' linear colour. A three.js `Color` fits.
   * @default {{ r: 1, g: 1, b: 1 }}
   */
  readonly color?: Rgb;
}

/** What keeps lines in step with their paths. */
export interface PathsUpdater {
  /** Draws these paths in place of the last, however many and long they are. It uploads only what has moved. */
  update(paths: readonly DrawnPath[]): void;
}

interface LineClasses {
  readonly LineSegments: new (geometry: Geometry, material: Material) => Mesh;
  readonly LineBasicMaterial: new (parameters: object) => Material;
}

const MAX_POINTS = 10_000_000;
/** The squares of larger coordinates overflow a Float32. */
const FARTHEST = 1e19;

function readPath(action: string, path: DrawnPath, index: number): Required<DrawnPath> {
  const name = itemOf("paths", index), pointsName = fieldOf(name, "points"), given = readObject(action, name, path);
  const points = readTypedArray(action, pointsName, given.points, FLOAT_ARRAYS);
  countGroups(action, pointsName, points, 3, MAX_POINTS);
  const offset = readVec3(action, fieldOf(name, "offset"), given.offset ?? { x: 0, y: 0, z: 0 }, FARTHEST);
  for (let i = 0; i < points.length; i++) {
    if (!(Math.abs(points[i]) <= FARTHEST)) {
      throw wrongValue(action, itemOf(pointsName, i), `within ±${FARTHEST}`, points[i]);
    }
  }
  return { points, offset };
}

function createGeometry(three: Three, vertices: number): Geometry {
  return new three.BufferGeometry().setAttribute(
    "position",
    new three.BufferAttribute(new Float32Array(3 * vertices), 3),
  );
}

/** Writes both ends of every segment, and returns the first and the last number that this changed. */
function writeSegments(out: Float32Array, paths: readonly Required<DrawnPath>[]): [first: number, last: number] {
  let at = 0, first = Infinity, last = -1;
  for (const { points, offset } of paths) {
    const shift = [offset.x, offset.y, offset.z];
    for (let start = 0; start + 3 < points.length; start += 3) {
      for (let i = 0; i < 6; i++, at++) {
        const value = Math.fround(points[start + i] + shift[i % 3]);
        if (value === out[at]) continue;
        out[at] = value;
        first = Math.min(first, at);
        last = at;
      }
    }
  }
  return [first, last];
}

/**
 * Returns `LineSegments` that draw any number of paths in one call, and can follow them as they change length.
 *
 * @example A low orbit keeps its shape at 1 AU, when it is drawn from a nearby origin
 * ```ts
 * // @ts-types="@types/three"
 * import * as THREE from "three";
 * import { createPathsObject } from "@playstd/kit/gravity/three";
 * import { assertEquals } from "@std/assert";
 *
 * const lines = createPathsObject(THREE);
 * lines.update([{ points: Float64Array.of(1.5e11, 0, 0, 1.5e11 + 1, 0, 0), offset: { x: -1.5e11, y: 0, z: 0 } }]);
 * assertEquals(lines.geometry.attributes.position.getX(1), 1);
 * ```
 */
export function createPathsObject<Library extends ThreeLineLibrary>(
  THREE: Library,
  paths: readonly DrawnPath[] = [],
  options: PathsObjectOptions = {},
): ThreeObject<Library["LineSegments"], InstanceType<Library["LineBasicMaterial"]>> & PathsUpdater {
  const action = "create paths object", three = readThree(action, THREE) as Three & LineClasses;
  const { color = { r: 1, g: 1, b: 1 } } = readObject(action, "options", options);
  const material = new three.LineBasicMaterial({ color: new three.Color().copy(readRgb(action, "color", color)) });
  const lines = new three.LineSegments(createGeometry(three, 1), material);

  function draw(action: string, paths: readonly DrawnPath[]): void {
    const checked = Array.from(readArray(action, "paths", paths), (path, index) => readPath(action, path, index));
    const count = checked.reduce((sum, { points }) => sum + 2 * Math.max(points.length / 3 - 1, 0), 0);
    if (count > 2 * MAX_POINTS) throw wrongValue(action, "the number of segments", `at most ${MAX_POINTS}`, count / 2);
    const isNew = count > lines.geometry.attributes.position.count;
    if (isNew) {
      // A buffer on the GPU cannot grow, so the new one has room to spare. three.js uploads it whole.
      lines.geometry.dispose();
      lines.geometry = createGeometry(three, Math.ceil(1.5 * count));
    }
    const { geometry } = lines, { position } = geometry.attributes;
    const [first, last] = writeSegments(position.array as Float32Array, checked), start = Math.floor(first / 3);
    if (!isNew && last >= 0) upload(position, position.array, [{ start, count: Math.floor(last / 3) + 1 - start }]);
    geometry.setDrawRange(0, count);
    geometry.boundingBox = null;
    growBounds(three, geometry, [{ start: 0, count }]);
  }
  draw(action, paths);
  return finishMesh(lines, { update: (paths: readonly DrawnPath[]) => draw("update paths object", paths) });
}
