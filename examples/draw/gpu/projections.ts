// Matrices from view space to clip space, by columns: the camera's, and the sun's around everything that casts a
// shadow.

import type { Vec3 } from "../../../tint/mod.ts";
import { dot, vec3 } from "../math.ts";
import type { Placement } from "../render/geometry.ts";
import type { Model } from "../render/model.ts";
import { SHADOW_MARGIN, shadowAxes } from "../render/shadow.ts";

/** It has no far plane, so a point's depth, from 0 to 1, is 1 − near / z. */
export function perspective(focalLength: number, width: number, height: number, near: number): number[] {
  return [2 * focalLength / width, 0, 0, 0, 0, 2 * focalLength / height, 0, 0, 0, 0, 1, 1, 0, 0, -2 * near, 0];
}

/** The lowest and the highest x, y and z. */
function measureBox(positions: Float32Array): [number, number][] {
  return [0, 1, 2].map((axis) => {
    let min = Infinity, max = -Infinity;
    for (let i = axis; i < positions.length; i += 3) {
      if (positions[i] < min) min = positions[i];
      if (positions[i] > max) max = positions[i];
    }
    return [min, max];
  });
}

const staticBoxes = new WeakMap<Float32Array, [number, number][]>();

interface Caster {
  readonly model: Model;
  readonly placement: Placement;
}

/** The range that the casters' boxes cover along each direction. */
function measureExtents(casters: readonly Caster[], directions: readonly Vec3[]): [number, number][] {
  const changingBoxes: typeof staticBoxes = new WeakMap();
  const extents = directions.map((): [number, number] => [Infinity, -Infinity]);
  for (const { model: { mesh: { positions }, isStatic }, placement: { axes, sizes, origin } } of casters) {
    const boxes = isStatic ? staticBoxes : changingBoxes;
    if (!boxes.has(positions)) boxes.set(positions, measureBox(positions));
    directions.forEach((direction, i) => {
      let min = dot(origin, direction), max = min;
      boxes.get(positions)!.forEach(([low, high], axis) => {
        const along = sizes[axis] * dot(axes[axis], direction);
        min += Math.min(low * along, high * along), max += Math.max(low * along, high * along);
      });
      if (min < extents[i][0]) extents[i][0] = min;
      if (max > extents[i][1]) extents[i][1] = max;
    });
  }
  return extents;
}

/** The sun's matrix for a map `size` texels wide, and a texel's longer side in metres; nothing if nothing casts. */
export function fitSun(
  casters: readonly Caster[],
  sun: Vec3,
  worldUp: Vec3,
  size: number,
): { matrix: number[]; texel: number } | undefined {
  // With x reversed, the sun looks along +z as the camera does, and so sees the same faces as front ones.
  const [across, along] = shadowAxes(sun, worldUp);
  const directions = [vec3(-across.x, -across.y, -across.z), along, vec3(-sun.x, -sun.y, -sun.z)];
  const extents = measureExtents(casters, directions), [width, height] = extents.map(([min, max]) => max - min);
  if (!(width > 0 && height > 0)) return undefined;
  const filled = 1 - 2 * SHADOW_MARGIN / size, texel = Math.max(width, height) / (filled * size);
  const matrix = [...new Array(15).fill(0), 1];
  directions.forEach(({ x, y, z }, row) => {
    const [min, max] = extents[row], perMetre = 2 * filled / Math.max(max - min, texel);
    [x, y, z, -(min + max) / 2].forEach((value, column) => matrix[4 * column + row] = value * perMetre);
  });
  return { matrix, texel };
}
