// Dust as points that ride with the camera's position, drifting on the wind.

// @ts-types="@types/three"
import * as THREE from "three";
import { generateDust, generateDustInto } from "../../../dust/mod.ts";

const OPTIONS = { pocketSize: 50, density: 3000, minSize: 0.08, maxSize: 0.2 };

export function createMotes(camera: THREE.Camera): { object: THREE.Object3D; update(dt: number): void } {
  const dust = generateDust(camera, OPTIONS);
  const geometry = new THREE.BufferGeometry()
    .setAttribute("position", new THREE.BufferAttribute(dust.positions, 3))
    .setAttribute("alpha", new THREE.BufferAttribute(dust.opacities, 1))
    .setAttribute("diameter", new THREE.BufferAttribute(dust.sizes, 1));
  const uniforms = { pixels: { value: 1 } };
  const material = new THREE.ShaderMaterial({
    uniforms,
    transparent: true,
    depthWrite: false,
    vertexShader: `
      attribute float alpha, diameter;
      uniform float pixels;
      varying float shown;
      void main() {
        shown = alpha;
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
        gl_PointSize = diameter * projectionMatrix[1][1] * 0.5 * pixels / gl_Position.w;
      }`,
    fragmentShader: `
      varying float shown;
      void main() {
        gl_FragColor = vec4(1.0, 0.97, 0.85, shown * (1.0 - smoothstep(0.2, 0.5, distance(gl_PointCoord, vec2(0.5)))));
      }`,
  });
  const points = new THREE.Points(geometry, material), upwind = new THREE.Vector3(), eye = new THREE.Vector3();
  points.frustumCulled = false;
  points.onBeforeRender = ({ domElement }) => void (uniforms.pixels.value = domElement.height);

  function update(dt: number): void {
    // Moving the eye against the wind moves the dust with it.
    upwind.x -= 1.5 * dt;
    generateDustInto(dust, eye.addVectors(camera.position, upwind), OPTIONS);
    points.position.copy(camera.position);
    for (const attribute of Object.values(geometry.attributes)) attribute.needsUpdate = true;
  }
  return { object: points, update };
}
