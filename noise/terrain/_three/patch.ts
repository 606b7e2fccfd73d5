// A terrain's arrays for three.js, which a worker can make, and the meshes that show them.

import type { Geometry, Mesh, Three } from "../../../_internal/three/api.ts";
import { requireMatchingRenderer } from "../../../_internal/three/material.ts";
import { growBounds, toGeometry } from "../../../_internal/three/objects.ts";
import type { Mesh as Triangles } from "../../../_internal/types.ts";
import { modulo } from "../_erode/grid.ts";
import { buildTerrainMesh, type TerrainMeshOptions } from "../build_terrain_mesh.ts";
import { buildTerrainWaterMesh } from "../build_terrain_water_mesh.ts";
import { getTerrainWeights } from "../get_terrain_weights.ts";
import type { Heightfield, Terrain } from "../terrain.ts";
import { LAYERS, type Look, type Paint, WEIGHT_ATTRIBUTES } from "./layers.ts";

export interface Patch {
  readonly ground: Triangles;
  /** More attributes of the ground's vertices, by name. */
  readonly attributes: Record<string, Float32Array>;
  readonly water: Triangles;
}

export function buildPatch(
  terrain: Terrain,
  { colors, textureSize, weights }: Paint,
  options: TerrainMeshOptions,
): Patch {
  const ground = buildTerrainMesh(terrain, options), { positions, uvs } = ground, count = uvs.length / 2;
  const all = getTerrainWeights(terrain, weights), hasTextures = colors.includes(null);
  const blend = new Float32Array(3 * count);
  const shares = WEIGHT_ATTRIBUTES.map(() => new Float32Array(hasTextures ? 3 * count : 0));
  LAYERS.forEach((layer, n) => {
    const color = colors[n], field = all[layer];
    for (let v = 0; v < count; v++) {
      const weight =
        field[Math.floor(uvs[2 * v + 1] * terrain.height) * terrain.width + Math.floor(uvs[2 * v] * terrain.width)];
      if (!color) {
        shares[Math.floor(n / 3)][3 * v + n % 3] = weight;
        continue;
      }
      blend[3 * v] += weight * color.r;
      blend[3 * v + 1] += weight * color.g;
      blend[3 * v + 2] += weight * color.b;
    }
  });
  const water = buildTerrainWaterMesh(terrain);
  if (!hasTextures) return { ground, water, attributes: { color: blend } };

  // Whole repeats are left out, so that textures run on across tiles and stay sharp far from the origin.
  const { center } = terrain as Heightfield;
  const offsets = [center?.x ?? 0, center?.z ?? 0].map((at) => modulo(at, textureSize));
  const terrainUv = uvs.map((_, i) => (offsets[i & 1] + positions[3 * (i >> 1) + 2 * (i & 1)]) / textureSize);
  const attributes = {
    terrainColor: blend,
    terrainUv,
    [WEIGHT_ATTRIBUTES[0]]: shares[0],
    [WEIGHT_ATTRIBUTES[1]]: shares[1],
  };
  return { ground, water, attributes };
}

/** A geometry with its bounds, over the arrays of a mesh. */
export function toBoundedGeometry(three: Three, mesh: Triangles, attributes: Patch["attributes"] = {}): Geometry {
  const geometry = toGeometry(three, mesh), count = mesh.uvs.length / 2;
  for (const [name, values] of Object.entries(attributes)) {
    geometry.setAttribute(name, new three.BufferAttribute(values, values.length / count));
  }
  growBounds(three, geometry, [{ start: 0, count }]);
  return geometry;
}

/** The ground at the terrain's centre, with the water as its one child. */
export function createPatchMesh(three: Three, look: Look, terrain: Heightfield, patch: Patch): Mesh {
  const ground = new three.Mesh(toBoundedGeometry(three, patch.ground, patch.attributes), look.material);
  const water = new three.Mesh(toBoundedGeometry(three, patch.water), look.waterMaterial);
  ground.position.set(terrain.center?.x ?? 0, 0, terrain.center?.z ?? 0);
  water.visible = patch.water.indices.length > 0;
  ground.receiveShadow = water.receiveShadow = true;
  if (look.paint.colors.includes(null)) requireMatchingRenderer(three, ground);
  return ground.add(water);
}

export function getWaterMesh(ground: Mesh): Mesh {
  return ground.children[0] as Mesh;
}
