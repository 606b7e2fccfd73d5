// The tiles around a camera: those that are shown, and those that will replace them once all are ready.

import type { Material, Mesh, Object3D } from "../../../_internal/three/api.ts";
import type { Vec3 } from "../../../_internal/types.ts";
import { stepOf } from "../_input/scale.ts";
import type { TerrainTile } from "../terrain.ts";
import { type TerrainTilePlace, terrainTilesAround, type TerrainViewOptions } from "../terrain_tiles_around.ts";
import { getWaterMesh } from "./patch.ts";
import type { Made } from "./serve.ts";

export interface TileSet {
  /** The next tile to make. Tiles are chosen anew only once the last choice is shown, so a fast camera gets some. */
  findNext(eye: Vec3): TerrainTilePlace | undefined;
  take(place: TerrainTilePlace, made: Made): void;
  /** The tile that is shown at a place, among the levels up to `top`. */
  findShown(x: number, z: number, top: number): TerrainTile | undefined;
  /** The tiles that are shown within `radius` of a place. */
  findShownNear(x: number, z: number, radius: number): TerrainTile[];
  /** Gives the tiles the group's material and shadows. */
  restyle(): void;
  clear(): void;
}

/** The tiles are chosen again once the camera has moved this share of a tile, so that it can hover on a boundary. */
const LEAST_MOVE = 1 / 16;

/** A tile needs a new mesh when the levels of its neighbours change. */
const nameOf = ({ key, coarser }: TerrainTilePlace): string => `${key} ${coarser}`;

export function createTileSet(
  view: TerrainViewOptions,
  size: number,
  group: Object3D & { readonly material: Material },
  createMesh: (made: Made) => Mesh,
): TileSet {
  const held = new Map<string, { tile: TerrainTile; mesh: Mesh }>(), shown = new Map<string, TerrainTile>();
  let wanted: TerrainTilePlace[] = [], missing: TerrainTilePlace[] = [];
  let chosenAt = { x: Infinity, z: Infinity }, isFirstChoice = true;

  function restyle(): void {
    const { material, castShadow, receiveShadow } = group;
    for (const { mesh } of held.values()) Object.assign(mesh, { material, castShadow, receiveShadow });
  }

  function show(place: TerrainTilePlace): void {
    const { tile, mesh } = held.get(nameOf(place))!;
    if (mesh.parent !== group) group.add(mesh);
    shown.set(place.key, tile);
  }
  function showWanted(): void {
    const names = new Set(wanted.map(nameOf));
    for (const [name, { mesh }] of held) {
      if (names.has(name)) continue;
      for (const { geometry } of [mesh.removeFromParent(), getWaterMesh(mesh)]) geometry.dispose();
      held.delete(name);
    }
    shown.clear();
    wanted.forEach(show);
    isFirstChoice = false;
  }
  return {
    restyle,
    findNext(eye) {
      if (missing.length > 0 || Math.hypot(eye.x - chosenAt.x, eye.z - chosenAt.z) < LEAST_MOVE * size) {
        return missing[0];
      }
      wanted = terrainTilesAround(eye, view);
      missing = wanted.filter((place) => !held.has(nameOf(place)));
      chosenAt = { x: eye.x, z: eye.z };
      if (missing.length === 0) showWanted();
      return missing[0];
    },
    take(place, made) {
      held.set(nameOf(place), { tile: made.tile, mesh: createMesh(made) });
      missing.shift();
      // The first tiles replace nothing, so they can appear one by one.
      if (isFirstChoice) show(place);
      if (missing.length === 0) showWanted();
      restyle();
    },
    findShown(x, z, top) {
      for (let level = 0; level <= top; level++) {
        const side = size * stepOf(level), tile = shown.get(`${level}/${Math.floor(x / side)}/${Math.floor(z / side)}`);
        if (tile) return tile;
      }
    },
    findShownNear(x, z, radius) {
      return [...shown.values()].filter(({ center, level }) => {
        const gap = (offset: number) => Math.max(Math.abs(offset) - size * stepOf(level) / 2, 0);
        return Math.hypot(gap(x - center.x), gap(z - center.z)) <= radius;
      });
    },
    clear() {
      wanted = missing = [];
      showWanted();
    },
  };
}
