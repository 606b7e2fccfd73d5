import { checkFinite, checkNotNegative } from "../../../_internal/check.ts";
import { type Camera, readThree, readThreeValue } from "../../../_internal/three/api.ts";
import type { ThreeCamera, ThreeLibrary, ThreeObject } from "../../../_internal/three/types.ts";
import type { Vec3 } from "../../../_internal/types.ts";
import { readWorld } from "../_input/world.ts";
import { getTerrainHeight } from "../get_terrain_height.ts";
import { getTerrainWeights } from "../get_terrain_weights.ts";
import type { TerrainWorldOptions } from "../_input/options.ts";
import type { Terrain, TerrainTile } from "../terrain.ts";
import { type TerrainTilePlace, terrainTilesAround, type TerrainViewOptions } from "../terrain_tiles_around.ts";
import { createLook, type TerrainLayerOptions } from "./layers.ts";
import { createPatchMesh } from "./patch.ts";
import { fillOrder, readPort, sendOrder, type TerrainPort } from "./serve.ts";
import { createTileSet } from "./tile_set.ts";

/** Options for {@linkcode createEndlessTerrainObject}: a world, how much of it to see, and how it looks. */
export interface EndlessTerrainObjectOptions extends TerrainViewOptions, TerrainLayerOptions {
  /**
   * A worker whose file calls `serveTerrainTiles(self)`. It stays yours to terminate.
   * @default {none: each update makes a tile itself, which holds up that frame}
   */
  readonly worker?: TerrainPort;
}

/** A tile as one of the `colliders` of `stepCream`. It shares the tile's heights. */
export interface TerrainTileCollider extends Pick<Terrain, "width" | "height" | "cellSize" | "heights"> {
  /** The kind of collider. */
  readonly type: "heightfield";
  /** Where the middle of its grid is. */
  readonly pose: { readonly position: Vec3 };
}

/** What keeps endless terrain around a camera. `x` and `z` are in the object's own space. */
export interface EndlessTerrainUpdater<Material> {
  /** The material of the sea and the lakes, which is its own to change. */
  readonly waterMaterial: Material;
  /** Call it in each frame. While the camera needs no new tile, nothing is uploaded. It throws if the worker failed. */
  update(camera: ThreeCamera): void;
  /** Resolves once all the tiles around the camera are shown, as before the first frame or after a jump. */
  load(camera: ThreeCamera): Promise<void>;
  /** The tile that is shown at a place, if any is, for `getTerrainNormal` and the other functions that read one. */
  getTile(x: number, z: number): TerrainTile | undefined;
  /** The height of the ground that is shown at a place, or `undefined` where none is. */
  getHeight(x: number, z: number): number | undefined;
  /** The ground that is shown within `radius` of a place, for `stepCream`: a collider for each tile in reach. */
  getColliders(x: number, z: number, radius: number): TerrainTileCollider[];
}

// deno-fmt-ignore
const WORLD_OPTIONS = [
  "seed", "size", "resolution", "noise", "rough", "roughSize", "wrap", "heightScale", "seaLevel", "valleySpacing",
  "strength", "roughness", "rainfall", "deposition", "talusAngle", "floor", "noData",
] as const satisfies readonly (keyof TerrainWorldOptions)[];

/** Has `getTerrainWeights` refuse bad options now, and not later in a worker. */
function checkWeightOptions(options: TerrainLayerOptions): void {
  const zeros = new Float32Array(4), fields = { heights: zeros, deposit: zeros, flow: zeros, water: zeros };
  getTerrainWeights({ version: 1, width: 2, height: 2, cellSize: 1, ...fields } as Terrain, options);
}

/**
 * Returns a `Group` that shows an endless world around a camera, with fine tiles near it and coarser ones far away. The
 * tiles change all at once, when the new ones are ready, so no frame has a crack.
 *
 * @example Standing on the ground
 * ```ts
 * // @ts-types="@types/three"
 * import * as THREE from "three";
 * import { createEndlessTerrainObject } from "@playstd/kit/noise/three";
 *
 * const camera = new THREE.PerspectiveCamera();
 * const land = createEndlessTerrainObject(THREE, { seed: 7, resolution: 17, distance: 2000 });
 * await land.load(camera);
 *
 * // Each frame:
 * land.update(camera);
 * camera.position.y = (land.getHeight(camera.position.x, camera.position.z) ?? 0) + 1.7;
 * ```
 */
export function createEndlessTerrainObject<Three extends ThreeLibrary>(
  THREE: Three,
  options: EndlessTerrainObjectOptions = {},
):
  & ThreeObject<Three["Group"], InstanceType<Three["MeshStandardMaterial"]>>
  & EndlessTerrainUpdater<InstanceType<Three["MeshStandardMaterial"]>> {
  const action = "create endless terrain object", three = readThree(action, THREE);
  const { size, top } = readWorld(action, options);
  const world: TerrainWorldOptions = structuredClone(
    Object.fromEntries(WORLD_OPTIONS.map((name) => [name, options[name]])),
  );
  const view = { ...world, distance: options.distance, detail: options.detail };
  const worker = options.worker === undefined ? undefined : readPort(action, "worker", options.worker);
  terrainTilesAround({ x: 0, y: 0, z: 0 }, view);
  checkWeightOptions(options);
  const look = createLook(action, three, options), eye = new three.Vector3();
  const group = Object.assign(new three.Group(), { material: look.material, receiveShadow: true });
  const tiles = createTileSet(view, size, group, ({ tile, patch }) => createPatchMesh(three, look, tile, patch));
  const disposal = new AbortController(), orderFor = (place: TerrainTilePlace) => ({ world, place, paint: look.paint });
  let working: Promise<void> | undefined, failure: { error: unknown } | undefined;

  /** Keeps the worker busy from one answer to the next, without waiting for a frame. */
  async function work(port: TerrainPort, first: TerrainTilePlace): Promise<void> {
    try {
      for (let place: TerrainTilePlace | undefined = first; place; place = tiles.findNext(eye)) {
        const made = await sendOrder(port, orderFor(place), disposal.signal);
        if (!made || disposal.signal.aborted) break;
        tiles.take(place, made);
      }
    } catch (error) {
      failure = { error };
    }
    working = undefined;
  }

  /** Returns whether there may be more to make. */
  function advance(action: string, camera: ThreeCamera): boolean {
    if (disposal.signal.aborted) return false;
    if (failure) throw failure.error;
    readThreeValue<Camera>(action, "camera", camera, "Camera").getWorldPosition(eye);
    group.updateWorldMatrix(true, false);
    group.worldToLocal(eye);
    const place = working ? undefined : tiles.findNext(eye);
    if (place && worker) working = work(worker, place);
    else if (place) tiles.take(place, fillOrder(orderFor(place)));
    tiles.restyle();
    return Boolean(place ?? working);
  }
  function update(camera: ThreeCamera): void {
    advance("update endless terrain", camera);
  }
  async function load(camera: ThreeCamera): Promise<void> {
    while (advance("load endless terrain", camera)) await working;
  }
  function getTile(x: number, z: number): TerrainTile | undefined {
    checkFinite("find terrain tile", { x, z });
    return tiles.findShown(x, z, top);
  }
  function getHeight(x: number, z: number): number | undefined {
    const tile = getTile(x, z);
    return tile && getTerrainHeight(tile, x, z);
  }
  function getColliders(x: number, z: number, radius: number): TerrainTileCollider[] {
    const action = "get terrain colliders";
    checkFinite(action, { x, z });
    checkNotNegative(action, { radius });
    return tiles.findShownNear(x, z, radius).map(({ width, height, cellSize, heights, center }) => {
      return { type: "heightfield", width, height, cellSize, heights, pose: { position: center } };
    });
  }
  function dispose(): void {
    disposal.abort();
    tiles.clear();
    group.removeFromParent();
    look.material.dispose();
    look.waterMaterial.dispose();
  }
  const { waterMaterial } = look;
  return Object.assign(group, { waterMaterial, update, load, getTile, getHeight, getColliders, dispose }) as never;
}
