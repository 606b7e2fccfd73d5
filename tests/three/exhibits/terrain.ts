import { generateTerrain } from "../../../noise/mod.ts";
import { createEndlessTerrainObject, createTerrainObject } from "../../../noise/three.ts";
import type { Exhibits } from "../exhibit.ts";

const ISLAND = { width: 3, height: 3, data: [0, 0.2, 0, 0.3, 3, 1, 0, 0.6, 0] };

export const exhibits: Exhibits = {
  "a terrain with textures": {
    show(three) {
      const terrain = generateTerrain(ISLAND, { resolution: 65, size: 8, seaLevel: 0.5 });
      const texels = Uint8Array.of(70, 150, 40, 255, 190, 200, 80, 255, 190, 200, 80, 255, 70, 150, 40, 255);
      const grass = Object.assign(new three.DataTexture(texels, 2, 2), { colorSpace: three.SRGBColorSpace });
      const object = createTerrainObject(three, terrain, { layers: { grass, silt: grass }, textureSize: 1 });
      const { dispose } = object;
      function change() {
        for (let row = 44; row < 52; row++) terrain.heights.fill(2.2, 65 * row + 14, 65 * row + 22);
        object.update({ left: 14, top: 44, width: 8, height: 8 });
      }
      return { object: Object.assign(object, { dispose: () => (dispose(), grass.dispose()) }), idle() {}, change };
    },
    uploadShare: 0.05,
    hasNoFloor: true,
  },
  "endless terrain": {
    async show(three, camera) {
      const object = createEndlessTerrainObject(three, { seed: 1, size: 2048, resolution: 17, distance: 9000 });
      object.scale.setScalar(1 / 1000);
      object.position.set(9, -1, 5);
      await object.load(camera);
      const change = () => (object.position.x += 2, object.load(camera));
      return { object, idle: () => object.update(camera), change };
    },
    uploadShare: 0.9,
    hasNoFloor: true,
  },
};
