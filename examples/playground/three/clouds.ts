// A layer of lit cloud overhead, which drifts on the wind.

// @ts-types="@types/three"
import * as THREE from "three";
import { createCloudsObject } from "@playstd/kit/noise/three";

export function addClouds(scene: THREE.Scene, camera: THREE.Camera, sun: THREE.Vector3): (dt: number) => void {
  const clouds = createCloudsObject(THREE, { seed: 3, sun, wind: { x: 0.004, y: 0 } });
  scene.add(clouds);
  let time = 0;
  return (dt) => clouds.update(camera, { time: time += dt });
}
