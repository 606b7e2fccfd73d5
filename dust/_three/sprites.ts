// Soft dots that face the camera and stretch into streaks, as instanced quads. Points would not do: `WebGPURenderer`
// draws them one pixel wide.

import type { Material, Mesh, Shader, Three, Vector3 } from "../../_internal/three/api.ts";
import { addShading, afterChunk, requireMatchingRenderer } from "../../_internal/three/material.ts";
import type { Tsl } from "../../_internal/three/tsl.ts";

/** The attribute of each sprite, with the number of floats in it. */
const ATTRIBUTES = { spriteCenter: 3, spriteSize: 1, spriteOpacity: 1 } as const;
/** The least radius over distance, about a pixel. A smaller dot would twinkle, so it is dimmed instead. */
const LEAST_ANGLE = 0.001;
/** Added to a streak, so that one of no length still has a direction. */
const NUDGE = 1e-6;

function spliceGlsl(shader: Shader, streak: Vector3): void {
  shader.uniforms.spriteStreak = { value: streak };
  const head = "varying vec2 vCorner;\nvarying float vShown;\n";
  shader.vertexShader = `${head}attribute vec3 spriteCenter;
    attribute float spriteSize, spriteOpacity;
    uniform vec3 spriteStreak;
    ${
    afterChunk(
      shader.vertexShader,
      "project_vertex",
      `vec3 head = (modelViewMatrix * vec4(spriteCenter, 1.0)).xyz;
      vec3 streak = (modelViewMatrix * vec4(spriteStreak, 0.0)).xyz;
      float wanted = 0.5 * spriteSize * length(modelViewMatrix[0].xyz), radius = max(wanted, ${LEAST_ANGLE} * length(head));
      vec3 across = normalize(cross(streak + vec3(0.3, 1.0, 0.0) * ${NUDGE.toExponential()} * radius, head));
      vec3 along = normalize(cross(head, across));
      vCorner = position.xy;
      vShown = spriteOpacity * wanted / radius;
      mvPosition.xyz = head + max(position.y, 0.0) * streak + (across * position.x + along * position.y) * radius;
      gl_Position = projectionMatrix * mvPosition;`,
    )
  }`;
  shader.fragmentShader = head +
    afterChunk(
      shader.fragmentShader,
      "color_fragment",
      "diffuseColor.a *= vShown * (1.0 - smoothstep(0.3, 1.0, length(vCorner)));",
    );
}

function spliceNodes(material: Material, tsl: Tsl, streakVector: Vector3): void {
  // The usual matrix is multiplied out on the GPU, whose 32-bit floats lose a camera that is far from the origin.
  const modelView = tsl.highpModelViewMatrix;
  const corner = tsl.positionGeometry, scale = modelView.mul(tsl.vec4(1, 0, 0, 0)).xyz.length();
  const wanted = tsl.attribute("spriteSize", "float").mul(0.5).mul(scale);
  const head = modelView.mul(tsl.vec4(tsl.attribute("spriteCenter", "vec3"), 1)).xyz;
  const streak = modelView.mul(tsl.vec4(tsl.uniform(streakVector), 0)).xyz;
  const radius = wanted.max(head.length().mul(LEAST_ANGLE));
  const across = streak.add(tsl.vec3(0.3, 1, 0).mul(radius).mul(NUDGE)).cross(head).normalize();
  const along = head.cross(across).normalize();
  const point = head.add(streak.mul(corner.y.max(0))).add(across.mul(corner.x).add(along.mul(corner.y)).mul(radius));
  const shown = tsl.varying(tsl.attribute("spriteOpacity", "float").mul(wanted).div(radius));
  material.vertexNode = tsl.cameraProjectionMatrix.mul(tsl.vec4(point, 1));
  material.opacityNode = tsl.materialOpacity.mul(shown).mul(tsl.smoothstep(0.3, 1, corner.xy.length()).oneMinus());
}

/** Returns a mesh of sprites over the given arrays. Each stretches by `streak`, which may change from frame to frame. */
export function createSprites(
  three: Three,
  arrays: Record<keyof typeof ATTRIBUTES, Float32Array>,
  streak: Vector3,
  parameters: object,
): Mesh {
  const geometry = new three.InstancedBufferGeometry().setIndex([0, 1, 2, 0, 2, 3])
    .setAttribute("position", new three.BufferAttribute(Float32Array.of(-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0), 3));
  for (const [name, width] of Object.entries(ATTRIBUTES)) {
    geometry.setAttribute(name, new three.InstancedBufferAttribute(arrays[name as keyof typeof ATTRIBUTES], width));
  }
  geometry.instanceCount = arrays.spriteSize.length;
  const look = { depthWrite: false, fog: false, side: three.DoubleSide, forceSinglePass: true, ...parameters };
  const material = addShading(three, new three.MeshBasicMaterial(look), {
    key: "dust sprites",
    glsl: (shader) => spliceGlsl(shader, streak),
    nodes: (material, tsl) => spliceNodes(material, tsl, streak),
  });
  // The sprites surround the camera, and are not something that a ray should hit.
  const mesh = Object.assign(new three.Mesh(geometry, material), { frustumCulled: false, raycast(): void {} });
  requireMatchingRenderer(three, mesh);
  return mesh;
}
