// A cloud texture, repeated over a ceiling that fades toward the horizon.

// @ts-types="@types/three"
import * as THREE from "three";
import { generateClouds } from "../../../noise/mod.ts";

const RADIUS = 1200, CEILING = 90, RINGS = 24;

/** Gives each vertex a colour and an opacity, by its position. */
function tinted(geometry: THREE.BufferGeometry, colorAt: (point: THREE.Vector3) => number[]): THREE.BufferGeometry {
  const { position } = geometry.attributes, point = new THREE.Vector3();
  const colors = Array.from({ length: position.count }, (_, i) => colorAt(point.fromBufferAttribute(position, i)));
  return geometry.setAttribute("color", new THREE.Float32BufferAttribute(colors.flat(), 4));
}

export function createSky(haze: number): { object: THREE.Object3D; update(dt: number): void } {
  const { width, height, data } = generateClouds({ width: 1024, seed: 3, scale: 8 });
  const map = new THREE.DataTexture(data, width, height);
  map.wrapS = map.wrapT = THREE.RepeatWrapping;
  map.repeat.set(3, 3);
  Object.assign(map, {
    colorSpace: THREE.SRGBColorSpace,
    magFilter: THREE.LinearFilter,
    minFilter: THREE.LinearMipmapLinearFilter,
    generateMipmaps: true,
    anisotropy: 4,
    needsUpdate: true,
  });

  const look = { vertexColors: true, fog: false, side: THREE.DoubleSide, depthWrite: false };
  const ceiling = new THREE.Mesh(
    tinted(
      new THREE.RingGeometry(0, RADIUS, 32, RINGS),
      (point) => [1, 1, 1, Math.min(1, 1.6 - 1.6 * point.length() / RADIUS)],
    )
      .rotateX(Math.PI / 2).translate(0, CEILING, 0),
    new THREE.MeshBasicMaterial({ ...look, map, transparent: true }),
  );
  const blueAt = ({ y }: THREE.Vector3): number[] => {
    const color = new THREE.Color(haze).lerp(new THREE.Color(0x3578d0), THREE.MathUtils.clamp(3 * y / RADIUS, 0, 1));
    return [...color, 1];
  };
  const dome = new THREE.Mesh(
    tinted(new THREE.SphereGeometry(1.2 * RADIUS, 24, 48), blueAt),
    new THREE.MeshBasicMaterial(look),
  );
  return { object: new THREE.Group().add(dome, ceiling), update: (dt) => void (map.offset.x += 0.006 * dt) };
}
