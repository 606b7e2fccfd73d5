import { readThree } from "../../../_internal/three/api.ts";
import { finishMesh, growBounds, upload } from "../../../_internal/three/objects.ts";
import type { ThreeLibrary, ThreeObject } from "../../../_internal/three/types.ts";
import { readRegion } from "../_surface/read_terrain.ts";
import { buildTerrainMesh } from "../build_terrain_mesh.ts";
import type { Terrain, TerrainRegion } from "../terrain.ts";
import { createLook, type TerrainLayerOptions } from "./layers.ts";
import { buildPatch, createPatchMesh, getWaterMesh, toBoundedGeometry } from "./patch.ts";

/** Options for {@linkcode createTerrainObject}. */
export interface TerrainObjectOptions extends TerrainLayerOptions {
  /**
   * Samples from one vertex to the next, from 1 to 4097.
   * @default {1}
   */
  readonly stride?: number;
}

/** What keeps a mesh in step with its terrain. */
export interface TerrainUpdater<Material> {
  /** The material of the sea and the lakes, which is its own to change. */
  readonly waterMaterial: Material;
  /**
   * Call it after editing the terrain's fields. Given the samples whose heights changed, it reshapes and uploads only
   * the ground around those, and leaves the layers and the water as they were.
   */
  update(region?: TerrainRegion): void;
}

/**
 * Returns a `Mesh` of a terrain or a tile, with its layers blended, and with its sea and lakes as a child.
 *
 * @example A crater
 * ```ts
 * // @ts-types="@types/three"
 * import * as THREE from "three";
 * import { generateTerrain } from "@playstd/kit/noise";
 * import { createTerrainObject } from "@playstd/kit/noise/three";
 *
 * const terrain = generateTerrain({ width: 2, height: 2, data: [0, 90, 20, 400] }, { resolution: 65, seaLevel: 40 });
 * const object = createTerrainObject(THREE, terrain, { layers: { grass: new THREE.Color("olivedrab") } });
 *
 * terrain.heights[30 * 65 + 20] -= 25;
 * object.update({ left: 20, top: 30, width: 1, height: 1 });
 * ```
 */
export function createTerrainObject<Three extends ThreeLibrary>(
  THREE: Three,
  terrain: Terrain,
  options: TerrainObjectOptions = {},
):
  & ThreeObject<Three["Mesh"], InstanceType<Three["MeshStandardMaterial"]>>
  & TerrainUpdater<InstanceType<Three["MeshStandardMaterial"]>> {
  const action = "create terrain object", three = readThree(action, THREE), look = createLook(action, three, options);
  const { stride = 1 } = options, patch = buildPatch(terrain, look.paint, { stride });
  const mesh = createPatchMesh(three, look, terrain, patch), water = getWaterMesh(mesh);

  function rebuild(): void {
    const { ground, attributes, water: surface } = buildPatch(terrain, look.paint, { stride });
    for (const { geometry } of [mesh, water]) geometry.dispose();
    mesh.geometry = toBoundedGeometry(three, ground, attributes);
    water.geometry = toBoundedGeometry(three, surface);
    water.visible = surface.indices.length > 0;
  }

  function update(changed?: TerrainRegion): void {
    if (changed === undefined) return rebuild();
    const { width, height } = terrain, given = readRegion("update terrain object", terrain, changed, 1);
    // A height turns the normals of its neighbours too.
    const spanOf = (first: number, length: number, samples: number) => [
      stride * Math.max(0, Math.ceil(first / stride) - 1 - Number(first === samples - 1)),
      Math.min(samples - 1, stride * (Math.floor((first + length - 1) / stride) + 1)),
    ];
    const [left, right] = spanOf(given.left, given.width, width);
    const [top, bottom] = spanOf(given.top, given.height, height);
    const part = buildTerrainMesh(terrain, {
      stride,
      region: { left, top, width: right - left + 1, height: bottom - top + 1 },
    });
    const columns = Math.ceil((width - 1) / stride) + 1, count = Math.ceil((right - left) / stride) + 1;
    const rows = Array.from({ length: part.uvs.length / 2 / count }, (_, row) => (
      { start: (top / stride + row) * columns + left / stride, count }
    ));
    for (const [name, values] of [["position", part.positions], ["normal", part.normals]] as const) {
      const attribute = mesh.geometry.attributes[name];
      rows.forEach(({ start }, row) =>
        attribute.array.set(values.subarray(3 * row * count, 3 * (row + 1) * count), 3 * start)
      );
      upload(attribute, attribute.array, rows);
    }
    growBounds(three, mesh.geometry, rows);
  }

  const object = finishMesh<{ dispose(): void }>(mesh, { update, waterMaterial: look.waterMaterial });
  const disposeGround = object.dispose;
  object.dispose = () => {
    disposeGround();
    water.geometry.dispose();
    look.waterMaterial.dispose();
  };
  return object as never;
}
