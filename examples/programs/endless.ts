// Flies over an endless world, and keeps a mesh for each tile that the camera needs. The manual: docs/endless.md
import { buildTerrainMesh, generateTerrainTile, getTerrainHeight, terrainTilesAround } from "@playstd/kit/noise";
import type { Mesh, TerrainTile } from "@playstd/kit/noise";

const seed = 0;
const speed = 160;
const distance = 20000;

const world = { seed, resolution: 33 };
let shown = new Map<string, { tile: TerrainTile; mesh: Mesh }>();

for (let time = 0; time <= 20; time += 5) {
  const camera = { x: speed * time, y: 0, z: 100 }, before = shown;
  shown = new Map();
  for (const place of terrainTilesAround(camera, { ...world, distance })) {
    // A tile needs a new mesh when the levels of its neighbours change.
    const name = `${place.key} ${place.coarser}`, kept = before.get(name);
    // In a game, make tiles in a worker, and draw each mesh at its tile's center.
    const tile = kept?.tile ?? generateTerrainTile({ ...world, ...place });
    shown.set(name, kept ?? { tile, mesh: buildTerrainMesh(tile, place) });
  }

  const [nearest] = shown.values(), ground = getTerrainHeight(nearest.tile, camera.x, camera.z);
  const fresh = [...shown.keys()].filter((name) => !before.has(name)).length;
  console.log(`${time} s: ${shown.size} tiles, ${fresh} of them new. The ground is at ${ground.toFixed(0)} m`);
}
