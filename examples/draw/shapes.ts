// Meshes of simple solids, centred on the origin. Make one once, and place it many times with a pose.

import type { Mesh, Vec3 } from "../../tint/mod.ts";
import { add, cross, normalize, scale, vec3 } from "./math.ts";

interface Vertex {
  readonly position: Vec3;
  readonly normal: Vec3;
}

/** Joins grids of vertices into one mesh. A grid faces the side from which its columns run right and its rows up. */
function gridsToMesh(grids: readonly (readonly Vertex[])[][]): Mesh {
  const positions: number[] = [], normals: number[] = [], uvs: number[] = [], indices: number[] = [];
  for (const grid of grids) {
    const columns = grid[0].length;
    grid.forEach((row, j) =>
      row.forEach(({ position, normal }, i) => {
        const here = positions.length / 3;
        positions.push(position.x, position.y, position.z);
        normals.push(normal.x, normal.y, normal.z);
        uvs.push(i / (columns - 1), 1 - j / (grid.length - 1));
        if (i > 0 && j > 0) indices.push(here, here - 1, here - columns - 1, here, here - columns - 1, here - columns);
      })
    );
  }
  return {
    positions: Float32Array.from(positions),
    normals: Float32Array.from(normals),
    uvs: Float32Array.from(uvs),
    indices: positions.length / 3 > 65535 ? Uint32Array.from(indices) : Uint16Array.from(indices),
  };
}

/**
 * Spins a profile of `[radius, y]` points about y. List the outside from the bottom up.
 * Corners are smooth; give a point twice for a sharp one.
 */
export function lathe(profile: readonly (readonly [number, number])[], sides = 32): Mesh {
  const outward = (from: number): Vec3 => {
    const a = profile[from], b = profile[from + 1];
    return a && b ? normalize(vec3(b[1] - a[1], a[0] - b[0], 0)) : vec3(0, 0, 0);
  };
  return gridsToMesh([profile.map(([radius, y], j) => {
    const normal = normalize(add(outward(j - 1), outward(j)));
    return Array.from({ length: sides + 1 }, (_, i) => {
      const sin = Math.sin(2 * Math.PI * i / sides), cos = Math.cos(2 * Math.PI * i / sides);
      return { position: vec3(radius * sin, y, radius * cos), normal: vec3(normal.x * sin, normal.y, normal.x * cos) };
    });
  })]);
}

/** A capsule along y, whose straight part is `length` long. */
export function capsule(radius: number, length: number, sides = 24): Mesh {
  const steps = Math.ceil(sides / 4);
  const cap = Array.from({ length: steps + 1 }, (_, i): [number, number] => {
    const angle = Math.PI / 2 * i / steps;
    return [radius * Math.sin(angle), length / 2 + radius * Math.cos(angle)];
  });
  const bottom = cap.map(([r, y]): [number, number] => [r, -y]);
  return lathe([...bottom, ...cap.reverse().slice(length > 0 ? 0 : 1)], sides);
}

export function sphere(radius: number, sides = 24): Mesh {
  return capsule(radius, 0, sides);
}

/** A closed cylinder along y. */
export function cylinder(radius: number, height: number, sides = 32): Mesh {
  const top = height / 2;
  return lathe([[0, -top], [radius, -top], [radius, -top], [radius, top], [radius, top], [0, top]], sides);
}

/** A level rectangle that faces up. */
export function plane(width: number, depth: number): Mesh {
  const corner = (x: number, z: number): Vertex => ({ position: vec3(x / 2, 0, z / 2), normal: vec3(0, 1, 0) });
  return gridsToMesh([[depth, -depth].map((z) => [corner(-width, z), corner(width, z)])]);
}

/** A box whose edges are rounded with the radius `rounding`. */
export function box(width: number, height: number, depth: number, rounding = 0): Mesh {
  const inner = vec3(width / 2 - rounding, height / 2 - rounding, depth / 2 - rounding);
  // Across a face: the side that a vertex is on, and how far its normal leans that way.
  const stops = rounding > 0 ? [[-1, 1], [-1, 0.41], [-1, 0], [1, 0], [1, 0.41], [1, 1]] : [[-1, 0], [1, 0]];
  const faces = [vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)].flatMap((axis) => [axis, scale(axis, -1)]);
  return gridsToMesh(faces.map((out) => {
    const up = out.y === 0 ? vec3(0, 1, 0) : vec3(0, 0, -out.y), right = cross(up, out);
    const along = (u: number, v: number): Vec3 => add(out, add(scale(right, u), scale(up, v)));
    return stops.map(([sideV, leanV]) =>
      stops.map(([sideU, leanU]) => {
        const side = along(sideU, sideV), normal = normalize(along(sideU * leanU, sideV * leanV));
        const corner = vec3(side.x * inner.x, side.y * inner.y, side.z * inner.z);
        return { position: add(corner, scale(normal, rounding)), normal };
      })
    );
  }));
}
