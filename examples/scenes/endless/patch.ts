// One tile, ready to draw.

import { buildTerrainMesh, buildTerrainWaterMesh, generateTerrainTile } from "../../../noise/mod.ts";
import type { Heightfield, TerrainTile, TerrainTilePlace, TerrainWorldOptions, Vec3 } from "../../../noise/mod.ts";
import { hex, mixColors } from "../../draw/color.ts";
import type { Model } from "../../draw/render.ts";
import { paintGround } from "./paint.ts";
import { plantTrees } from "./trees.ts";

export interface Patch {
  readonly place: TerrainTilePlace;
  readonly ground: Heightfield & { readonly center: Vec3 };
  readonly models: readonly Model[];
}

const SHALLOWS = hex(0x58a6c0), DEEP_WATER = hex(0x1f5690);
/** The depth, in metres, at which water is halfway to its deep colour. */
const HALF_DEEP = 14;
/** The coarsest levels that have trees, and that cast shadows. More casters would spread the shadow map thinner. */
const TREE_LEVEL = 1, SHADOW_LEVEL = 2;

function buildWater(tile: TerrainTile): Model {
  const mesh = buildTerrainWaterMesh(tile), { uvs } = mesh, colors = new Float32Array(mesh.positions.length);
  for (let v = 0; v < uvs.length / 2; v++) {
    const depth =
      tile.water[Math.floor(uvs[2 * v + 1] * tile.width) * tile.width + Math.floor(uvs[2 * v] * tile.width)];
    const { r, g, b } = mixColors(SHALLOWS, DEEP_WATER, depth / (depth + HALF_DEEP));
    colors.set([r, g, b], 3 * v);
  }
  return { mesh, colors, gloss: 0.6, castsShadow: false };
}

export function buildPatch(world: TerrainWorldOptions, place: TerrainTilePlace): Patch {
  const tile = generateTerrainTile({ ...world, ...place }), { width, height, cellSize, heights, center } = tile;
  const { texture, growth } = paintGround(tile), mesh = buildTerrainMesh(tile, place);
  // The mesh's uvs are for a texture with one texel to a sample, and this one is finer.
  const uvs = mesh.uvs.map((uv) => ((uv * width - 0.5) / (width - 1) * (texture.width - 1) + 0.5) / texture.width);
  const models: Model[] = [{ mesh: { ...mesh, uvs }, texture, gloss: 0, castsShadow: place.level <= SHADOW_LEVEL }];
  models.push(buildWater(tile));
  if (place.level <= TREE_LEVEL) models.push({ ...plantTrees(tile, growth), gloss: 0 });
  return {
    place,
    ground: { width, height, cellSize, heights, center },
    models: models.filter(({ mesh }) => mesh.indices.length > 0),
  };
}
