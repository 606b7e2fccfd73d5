// @ts-types="@types/three/build/three.webgpu.d.ts"
import type * as NODES from "three/webgpu";
import { buildNoiseGlsl, buildNoiseUniform } from "../../../noise/mod.ts";
import { createCloudsObject, createCloudTexture, createNoiseNodes, createNoiseObject } from "../../../noise/three.ts";
import type { Exhibits, Three } from "../exhibit.ts";

const MARBLE = { frequency: 0.4, octaves: 2, tile: { width: 5 } }, MOVE = { origin: { x: 0, y: 1e10 }, seed: 8 };

/** Two noises that differ only in their seeds, as shader chunks. */
function marbleFromChunks({ ShaderMaterial }: Three) {
  const uniforms = { redOrigin: { value: buildNoiseUniform(MARBLE) } };
  const material = new ShaderMaterial({
    uniforms,
    vertexShader: `varying vec3 p;
      void main() { p = position; gl_Position = projectionMatrix * modelViewMatrix * vec4(p, 1.0); }`,
    fragmentShader: `${buildNoiseGlsl({ ...MARBLE, name: "red", uniform: true, gradient: true })}
      ${buildNoiseGlsl({ ...MARBLE, name: "green", seed: 1 })}
      varying vec3 p;
      void main() { gl_FragColor = vec4(abs(vec3(red(p), green(p), 0.3 * redGradient(p).z)), 1.0); }`,
  });
  return { material, change: () => void (uniforms.redOrigin.value = buildNoiseUniform({ ...MARBLE, ...MOVE })) };
}

/** The same, as nodes. */
function marbleFromNodes(three: typeof NODES) {
  const { vec3, positionGeometry: p } = three.TSL, material = new three.MeshBasicNodeMaterial();
  const red = createNoiseNodes(three, MARBLE), green = createNoiseNodes(three, { ...MARBLE, seed: 1 });
  material.colorNode = vec3(red.at(p), green.at(p), red.gradientAt(p).z.mul(0.3)).abs();
  return { material, change: () => red.update(MOVE) };
}

export const exhibits: Exhibits = {
  "a rock of noise": {
    show(three) {
      const object = createNoiseObject(three, new three.SphereGeometry(1.6, 48, 24), {
        frequency: 0.5,
        octaves: 3,
        warp: { amplitude: 0.2 },
        relief: 0.7,
        lowColor: new three.Color(0x802010),
        highColor: new three.Color(0xffe0a0),
      });
      object.position.y = 1.8;
      object.rotation.z = 0.6;
      const change = () => object.update({ origin: { x: 1e12, y: -3.5, z: 7 }, seed: 3 });
      return { object, idle: () => object.update({}), change };
    },
    uploadShare: 0,
  },
  "ground of cellular noise": {
    show(three) {
      const plane = new three.PlaneGeometry(8, 6, 80, 60).rotateX(-Math.PI / 2),
        material = new three.MeshLambertMaterial();
      const cells = { dimensions: 2, type: "cellular", cellular: "edge", frequency: 0.5 } as const;
      const object = createNoiseObject(three, plane, {
        ...cells,
        material,
        relief: 1,
        lowColor: new three.Color(0x104060),
      });
      object.position.y = 0.3;
      return { object, idle() {}, change: () => object.update({ origin: { x: -1e9, y: 0.5 } }) };
    },
    uploadShare: 0,
  },
  "noise as nodes and as shader chunks": {
    show(three) {
      const { material, change } = "TSL" in three ? marbleFromNodes(three as never) : marbleFromChunks(three);
      const ball = new three.Mesh(new three.SphereGeometry(3), material as never), { geometry } = ball;
      const dispose = () => {
        ball.removeFromParent();
        for (const part of [geometry, material]) part.dispose();
      };
      return { object: Object.assign(ball, { dispose }), idle() {}, change };
    },
    uploadShare: 0,
    hasNoFloor: true,
  },
  "a sky of clouds": {
    show(three, camera) {
      const object = createCloudsObject(three, { width: 256, color: new three.Color(0xffe0c0) });
      camera.lookAt(0, 9, 0);
      object.update(camera);
      return {
        object,
        idle: () => object.update(camera, { time: 0 }),
        change: () => object.update(camera, { time: 60 }),
      };
    },
    uploadShare: 0,
    hasNoFloor: true,
  },
  "clouds round a globe": {
    show(three) {
      const map = createCloudTexture(three, {
        projection: "equirectangular",
        width: 256,
        shadeColor: new three.Color(0x101020),
      });
      const globe = new three.Mesh(
        new three.SphereGeometry(3),
        new three.MeshBasicMaterial({ map, transparent: true }),
      );
      const { geometry, material } = globe;
      const dispose = () => {
        globe.removeFromParent();
        for (const part of [geometry, material, map]) part.dispose();
      };
      return {
        object: Object.assign(globe, { dispose }),
        idle: () => map.update({ time: 0 }),
        change: () => map.update({ time: 20 }),
      };
    },
    uploadShare: 1,
    hasNoFloor: true,
  },
};
