import { isObject, wrongType } from "../_internal/check.ts";
import type { Vec3 } from "../_internal/types.ts";
import { checkFloats, countSpecks, DENSITY, NO_OPTIONS, POCKET_SIZE, positionOf } from "./_check.ts";
import { cellOf, offsetInCell, sideOf } from "./_grid.ts";
import { fade, scatterSpecks } from "./_specks.ts";
import type { Dust, DustCamera, DustOptions } from "./types.ts";

const ACTION = "generate dust";

function placePocket(out: Dust, slot: number, eye: Vec3, options: DustOptions): void {
  const { pocketSize: size = POCKET_SIZE, density = DENSITY } = options, { positions } = out;
  const x = cellOf(eye.x, size), y = cellOf(eye.y, size), z = cellOf(eye.z, size);
  const sideX = sideOf(x, slot), sideY = sideOf(y, slot >> 1), sideZ = sideOf(z, slot >> 2);
  scatterSpecks(out, slot * density, x + sideX, y + sideY, z + sideZ, options);
  const shiftX = sideX * size - offsetInCell(eye.x, size);
  const shiftY = sideY * size - offsetInCell(eye.y, size);
  const shiftZ = sideZ * size - offsetInCell(eye.z, size);
  for (let at = 3 * slot * density, end = at + 3 * density; at < end; at += 3) {
    positions[at] += shiftX, positions[at + 1] += shiftY, positions[at + 2] += shiftZ;
  }
}

/** Takes each speck of the pocket at the origin to its copy that is nearest the camera. */
function wrapPocket(out: Dust, eye: Vec3, options: DustOptions): void {
  const { pocketSize: size = POCKET_SIZE } = options, { positions } = out;
  scatterSpecks(out, 0, 0, 0, 0, options);
  for (let axis = 0; axis < 3; axis++) {
    const shift = offsetInCell(axis === 0 ? eye.x : axis === 1 ? eye.y : eye.z, size);
    for (let at = axis; at < positions.length; at += 3) {
      const offset = positions[at] - shift;
      positions[at] = offset < -size / 2 ? offset + size : offset;
    }
  }
}

function fill(out: Dust, eye: Vec3, options: DustOptions): Dust {
  if (options.layout === "wrap") wrapPocket(out, eye, options);
  else for (let slot = 0; slot < 8; slot++) placePocket(out, slot, eye, options);
  const { pocketSize = POCKET_SIZE, fadeRadius = pocketSize / 2 } = options, { positions, opacities } = out;
  for (let i = 0; i < opacities.length; i++) {
    const x = positions[3 * i], y = positions[3 * i + 1], z = positions[3 * i + 2];
    opacities[i] = fade(x * x + y * y + z * z, fadeRadius * fadeRadius);
  }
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
  const count = countSpecks(ACTION, options), eye = positionOf(ACTION, camera, options.pocketSize ?? POCKET_SIZE);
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
  const count = countSpecks(ACTION, options), eye = positionOf(ACTION, camera, options.pocketSize ?? POCKET_SIZE);
  if (!isObject(out)) throw wrongType(ACTION, "out", "an object", out);
  checkFloats(ACTION, "out.positions", out.positions, 3 * count);
  checkFloats(ACTION, "out.opacities", out.opacities, count);
  checkFloats(ACTION, "out.sizes", out.sizes, count);
  return fill(out, eye, options);
}
