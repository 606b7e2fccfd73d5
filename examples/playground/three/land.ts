// Eroded mountains around a flat yard, which a mask keeps from the erosion.

// @ts-types="@types/three"
import * as THREE from "three";
import { generateTerrain } from "@playstd/kit/noise";
import { createTerrainObject } from "@playstd/kit/noise/three";

/** A map of 33 × 33 samples, by their x and z, which run from −1 to 1. */
function draw(valueAt: (x: number, z: number) => number): { width: number; height: number; data: number[] } {
  const data = Array.from({ length: 33 * 33 }, (_, i) => valueAt(i % 33 / 16 - 1, Math.floor(i / 33) / 16 - 1));
  return { width: 33, height: 33, data };
}

export function addLand(scene: THREE.Scene): void {
  // The valley is open toward +z, or else it would fill as a lake.
  const rough = draw((x, z) => {
    const peaks = 190 + 70 * Math.sin(9 * x + 1) * Math.cos(7 * z);
    return peaks * THREE.MathUtils.smoothstep(Math.hypot(x, Math.min(z, 0)), 0.15, 0.85) - 40 * Math.max(z - 0.2, 0);
  });
  const mask = draw((x, z) => Math.hypot(x, z) < 0.1 ? 1 : 0);
  const terrain = generateTerrain(rough, { resolution: 257, size: 2000, mask, seed: 2 });
  const grass = new THREE.Color(0x66894a);
  scene.add(createTerrainObject(THREE, terrain, { snowLine: 200, riverFlow: 0.9, layers: { grass, silt: grass } }));
}
