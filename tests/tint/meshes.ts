import { assertAlmostEquals, assertGreater } from "@std/assert";
import * as fc from "fast-check";
import { cross, dot, normalize, subtract } from "../../_internal/vec3.ts";
import type { Mesh, Pose, Vec3 } from "../../tint/mod.ts";
import { between, vectorOf } from "./support.ts";

export const TRIANGLE = { positions: [0, 0, 0, 1, 0, 0, 0, 1, 0] };

/** Flat-shaded, around the origin, with no face along an axis: its normals go wrong under a careless scale. */
export const TETRAHEDRON = (() => {
  const corners = [[1, 1, 1], [1, -1, -1], [-1, 1, -1], [-1, -1, 1]];
  const faces = [[1, 3, 2], [0, 2, 3], [0, 3, 1], [0, 1, 2]];
  return {
    positions: Float32Array.from(faces.flat().flatMap((corner) => corners[corner])),
    normals: Float32Array.from(
      corners.flatMap((opposite) => [...opposite, ...opposite, ...opposite]),
      (part) => -part / Math.sqrt(3),
    ),
    uvs: Float32Array.from({ length: 24 }, (_, i) => i / 32),
    indices: Uint16Array.from({ length: 12 }, (_, i) => i),
  };
})();

/** Any rotation, and a scale that may stretch and mirror each axis. */
export const POSES: fc.Arbitrary<Required<Pose> & { scale: Vec3 }> = fc.record({
  position: vectorOf(between(-5, 5)),
  rotation: fc.tuple(vectorOf(between(-1, 1)), between(0.25, 1)).map(([axis, w]) => ({ ...axis, w })),
  scale: vectorOf(fc.oneof(between(0.25, 4), between(-4, -0.25))),
});

export function vectorAt(values: ArrayLike<number>, index: number): Vec3 {
  return { x: values[3 * index], y: values[3 * index + 1], z: values[3 * index + 2] };
}

/** Every face winds counter-clockwise seen from outside, and its vertices' normals are its own, at length 1. */
export function assertFacesOutward({ positions, normals, indices }: Mesh, inside: Vec3): void {
  for (let i = 0; i < indices.length; i += 3) {
    const face = [...indices.subarray(i, i + 3)];
    const [a, b, c] = face.map((index) => vectorAt(positions, index));
    const out = normalize(cross(subtract(b, a), subtract(c, a)));
    assertGreater(dot(out, subtract(a, inside)), 0);
    for (const index of face) {
      const off = subtract(vectorAt(normals, index), out);
      assertAlmostEquals(Math.sqrt(dot(off, off)), 0, 1e-4);
    }
  }
}
