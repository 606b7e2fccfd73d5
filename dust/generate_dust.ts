import { readObject } from "../_internal/check.ts";
import { hashInteger } from "../_internal/hash.ts";
import { readTypedArray } from "../_internal/typed_arrays.ts";
import type { Vec3 } from "../_internal/types.ts";
import { cellOf, offsetInCell, sideOf } from "./_grid.ts";
import { countSpecks, DENSITY, NO_OPTIONS, POCKET_SIZE, positionOf } from "./_options.ts";
import { fade, scatterSpecks, seedKey } from "./_specks.ts";
import type { Dust, DustCamera, DustOptions } from "./types.ts";

const ACTION = "generate dust";

// These helpers pass each other objects and small integers only. An engine boxes any other number that crosses a call
// it has not inlined, which would be garbage in every frame.

function coordinateOf({ x, y, z }: Vec3, axis: number): number {
  return axis === 0 ? x : axis === 1 ? y : z;
}

/** The key of the pocket in a slot. The wrap layout has only the pocket at the origin. */
function pocketKey(slot: number, eye: Vec3, options: DustOptions): number {
  let key = seedKey(options);
  for (let axis = 0; axis < 3; axis++) {
    const cell = options.layout === "wrap" ? 0 : cellOf(coordinateOf(eye, axis), options.pocketSize ?? POCKET_SIZE);
    key = hashInteger(key, cell + sideOf(cell, slot >> axis));
  }
  return key;
}

/** Turns a slot's offsets from its grid point into offsets from the camera. */
function shiftPocket({ positions }: Dust, slot: number, eye: Vec3, options: DustOptions): void {
  const { pocketSize: size = POCKET_SIZE, density = DENSITY } = options, end = 3 * (slot + 1) * density;
  for (let axis = 0; axis < 3; axis++) {
    const coordinate = coordinateOf(eye, axis);
    const shift = sideOf(cellOf(coordinate, size), slot >> axis) * size - offsetInCell(coordinate, size);
    for (let at = 3 * slot * density + axis; at < end; at += 3) positions[at] += shift;
  }
}

/** Takes each speck to its copy that is nearest the camera. */
function wrapPocket({ positions }: Dust, eye: Vec3, { pocketSize: size = POCKET_SIZE }: DustOptions): void {
  for (let axis = 0; axis < 3; axis++) {
    const shift = offsetInCell(coordinateOf(eye, axis), size);
    for (let at = axis; at < positions.length; at += 3) {
      const offset = positions[at] - shift;
      positions[at] = offset < -size / 2 ? offset + size : offset;
    }
  }
}

function fadeSpecks(out: Dust, options: DustOptions): void {
  const { pocketSize = POCKET_SIZE, fadeRadius = pocketSize / 2 } = options, { positions, opacities } = out;
  for (let i = 0; i < opacities.length; i++) {
    const x = positions[3 * i], y = positions[3 * i + 1], z = positions[3 * i + 2];
    opacities[i] = fade(x * x + y * y + z * z, fadeRadius * fadeRadius);
  }
}

function fill(out: Dust, eye: Vec3, options: DustOptions): Dust {
  const { layout, density = DENSITY } = options;
  for (let slot = 0; slot < (layout === "wrap" ? 1 : 8); slot++) {
    scatterSpecks(out, slot * density, pocketKey(slot, eye, options), options);
    if (layout === "wrap") wrapPocket(out, eye, options);
    else shiftPocket(out, slot, eye, options);
  }
  fadeSpecks(out, options);
  return out;
}

/**
 * Returns the specks around a camera. They are offsets from it, so they stay steady as far as 1e15 pockets from the
 * origin: draw them as a child of the camera's position, without its rotation.
 *
 * @example The specks hold still as the camera moves
 * ```ts
 * import { generateDust } from "@playstd/kit/dust";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const before = generateDust({ x: 1e12, y: 0, z: 0 }, { seed: 1, pocketSize: 40 });
 * const after = generateDust({ x: 1e12 + 0.25, y: 0, z: 0 }, { seed: 1, pocketSize: 40 });
 * assertAlmostEquals(after.positions[0], before.positions[0] - 0.25, 1e-5);
 * ```
 */
export function generateDust(camera: DustCamera, options: DustOptions = NO_OPTIONS): Dust {
  const count = countSpecks(ACTION, options), eye = positionOf(ACTION, camera, options);
  const positions = new Float32Array(3 * count), opacities = new Float32Array(count), sizes = new Float32Array(count);
  return fill({ positions, opacities, sizes }, eye, options);
}

/**
 * Does what {@linkcode generateDust} does, into the arrays of an earlier result with the same `density` and `layout`.
 * It allocates no array or object.
 *
 * @example Once a frame
 * ```ts
 * import { generateDust, generateDustInto } from "@playstd/kit/dust";
 * import { assertEquals } from "@std/assert";
 *
 * const camera = { position: { x: 0, y: 0, z: 0 } };
 * const dust = generateDust(camera);
 * camera.position.z -= 100;
 * assertEquals(generateDustInto(dust, camera), generateDust(camera));
 * ```
 */
export function generateDustInto(out: Dust, camera: DustCamera, options: DustOptions = NO_OPTIONS): Dust {
  const count = countSpecks(ACTION, options), eye = positionOf(ACTION, camera, options);
  readObject(ACTION, "out", out);
  readTypedArray(ACTION, "out.positions", out.positions, "Float32Array", 3 * count);
  readTypedArray(ACTION, "out.opacities", out.opacities, "Float32Array", count);
  readTypedArray(ACTION, "out.sizes", out.sizes, "Float32Array", count);
  return fill(out, eye, options);
}
