// Draws models with WebGL2, as the software renderer does: the sun's shadow map, occlusion, the solid models, and then
// the nearest surface of the clear ones.

import type { Camera } from "../camera.ts";
import { hex } from "../color.ts";
import { placeInView, type Placement } from "../render/geometry.ts";
import { type Light, setUpLight } from "../render/light.ts";
import { DEFAULT_GLOSS, type Lighting, type Model } from "../render/model.ts";
import { castsShadow, shadowMapSize } from "../render/shadow.ts";
import {
  DEPTH_SHADER,
  MODEL_VERTEX_SHADER,
  OCCLUSION_SHADER,
  SHADING_SAMPLERS,
  SHADING_SHADER,
} from "./model_shaders.ts";
import { fitSun, perspective } from "./projections.ts";
import { createMeshBuffers, createTextures } from "./uploads.ts";
import {
  beginPicture,
  bindTexture,
  COVER_SHADER,
  createProgram,
  createTarget,
  type Gl,
  type Program,
  showPicture,
} from "./webgl.ts";

export type ModelRenderer = (
  context: CanvasDrawImage,
  camera: Camera,
  models: readonly Model[],
  lighting: Lighting,
) => void;

/** A model, made ready for each pass that draws it. */
interface Item {
  readonly model: Model;
  readonly placement: Placement;
  readonly uniforms: Float32Array;
  /** In the order of the vertex shader's inputs. One that is absent reads as 1. */
  readonly attributes: readonly (Float32Array | undefined)[];
}

const ATTRIBUTE_SIZES = [3, 3, 2, 3, 3, 1];
/** The near plane's share of the distance to the camera's target. Any nearer, and 24 bits of depth would not do. */
const NEAR_SHARE = 0.01;
const WHITE = hex(0xffffff), BLACK = hex(0x000000);

/** The length of the shaders' `model` uniform. */
const FLOATS_PER_MODEL = 28;

/** It fills `uniforms`. */
function describeModel(model: Model, camera: Camera, uniforms: Float32Array): Item {
  const { mesh, color = WHITE, glow = BLACK, opacity = 1, gloss = DEFAULT_GLOSS, softness = 0, texture } = model;
  const placement = placeInView(model, camera), { axes: [a, b, c], sizes, origin } = placement;
  const [wholeGlow, glows] = "r" in glow ? [glow] : [WHITE, glow];
  const [wholeOpacity, opacities] = typeof opacity === "number" ? [opacity] : [1, opacity];
  // deno-fmt-ignore
  uniforms.set([
    a.x, a.y, a.z, sizes[0],
    b.x, b.y, b.z, sizes[1],
    c.x, c.y, c.z, sizes[2],
    origin.x, origin.y, origin.z, 0,
    color.r, color.g, color.b, wholeOpacity,
    wholeGlow.r, wholeGlow.g, wholeGlow.b, 0,
    gloss, softness, texture ? 1 : 0, 0,
  ]);
  const attributes = [mesh.positions, mesh.normals, texture && mesh.uvs, model.colors, glows, opacities];
  return { model, placement, uniforms, attributes };
}

function setLight(gl: Gl, { uniform }: Program, light: Light): void {
  for (const name of ["sun", "worldUp"] as const) {
    gl.uniform3f(uniform(name), light[name].x, light[name].y, light[name].z);
  }
  for (const name of ["sunColor", "skyColor", "groundColor"] as const) {
    gl.uniform3f(uniform(name), light[name].r, light[name].g, light[name].b);
  }
  const { fadeNear, fadeFar } = light;
  gl.uniform2fv(uniform("fade"), fadeFar < Infinity ? [fadeNear, 1 / (fadeFar - fadeNear)] : [0, 0]);
}

export function createModelRenderer(gl: Gl): ModelRenderer {
  const depthOnly = createProgram(gl, MODEL_VERTEX_SHADER, DEPTH_SHADER);
  const shading = createProgram(gl, MODEL_VERTEX_SHADER, SHADING_SHADER, SHADING_SAMPLERS);
  const occlusion = createProgram(gl, COVER_SHADER, OCCLUSION_SHADER, ["depthMap"]);
  const shadowMap = createTarget(gl, gl.DEPTH_COMPONENT24, true);
  const depthMap = createTarget(gl, gl.DEPTH_COMPONENT24), opennessMap = createTarget(gl, gl.R8);
  const vertexBuffers = createMeshBuffers(gl, gl.ARRAY_BUFFER);
  const indexBuffers = createMeshBuffers(gl, gl.ELEMENT_ARRAY_BUFFER);
  const textures = createTextures(gl), vertexArray = gl.createVertexArray();
  const noTexture = { width: 1, height: 1, data: new Uint8ClampedArray(4) };
  ATTRIBUTE_SIZES.forEach((_, location) => gl.vertexAttrib3f(location, 1, 1, 1));

  /** Uploads the items, and returns the function that draws any of them. */
  function upload(items: readonly Item[]): (program: Program, chosen: readonly Item[], projection: number[]) => void {
    gl.bindVertexArray(vertexArray);
    const changing = items.filter(({ model }) => !model.isStatic);
    vertexBuffers.refill(changing.flatMap(({ attributes }) => attributes));
    indexBuffers.refill(changing.map(({ model }) => model.mesh.indices));
    const bound: (Float32Array | undefined | null)[] = ATTRIBUTE_SIZES.map(() => null);
    return (program, chosen, projection) => {
      program.use();
      gl.uniformMatrix4fv(program.uniform("projection"), false, projection);
      const modelUniform = program.uniform("model");
      let isTwoSided: boolean | undefined, isMirrored: boolean | undefined;
      for (
        const { model: { mesh: { indices }, texture, doubleSided = false }, placement, uniforms, attributes } of chosen
      ) {
        attributes.forEach((array, location) => {
          if (array === bound[location]) return;
          bound[location] = array;
          if (!array) return gl.disableVertexAttribArray(location);
          gl.enableVertexAttribArray(location);
          gl.vertexAttribPointer(location, ATTRIBUTE_SIZES[location], gl.FLOAT, false, 0, vertexBuffers.bind(array));
        });
        if (texture && program === shading) bindTexture(gl, 0, textures.get(texture));
        if (doubleSided !== isTwoSided) gl[doubleSided ? "disable" : "enable"](gl.CULL_FACE);
        if (placement.isMirrored !== isMirrored) gl.frontFace(placement.isMirrored ? gl.CW : gl.CCW);
        isTwoSided = doubleSided, isMirrored = placement.isMirrored;
        gl.uniform4fv(modelUniform, uniforms);
        const type = indices.BYTES_PER_ELEMENT === 2 ? gl.UNSIGNED_SHORT : gl.UNSIGNED_INT;
        gl.drawElements(gl.TRIANGLES, indices.length, type, indexBuffers.bind(indices));
      }
    };
  }

  /** Turns the depths in `depthMap`, which has this size, into `opennessMap`. */
  function measureOpenness(width: number, height: number, near: number, focalLength: number, radius: number): void {
    opennessMap.begin(width, height);
    occlusion.use();
    depthMap.bind(0);
    gl.uniform2i(occlusion.uniform("size"), width, height);
    for (const [name, value] of Object.entries({ near, focalLength, radius })) {
      gl.uniform1f(occlusion.uniform(name), value);
    }
    gl.disable(gl.CULL_FACE);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  return (context, camera, models, lighting) => {
    const { viewport, focalLength } = camera, near = NEAR_SHARE * camera.orbit.distance;
    const width = Math.max(1, Math.round(viewport.width)), height = Math.max(1, Math.round(viewport.height));
    // WebGL takes a typed array many times faster than a plain one.
    const uniforms = new Float32Array(FLOATS_PER_MODEL * models.length);
    const items = models.filter(({ mesh }) => mesh.indices.length > 0).map((model, i) =>
      describeModel(model, camera, uniforms.subarray(FLOATS_PER_MODEL * i, FLOATS_PER_MODEL * (i + 1)))
    );
    const solid = items.filter(({ model }) => model.opacity === undefined);
    const clear = items.filter(({ model }) => model.opacity !== undefined);
    const draw = upload(items), light = setUpLight(camera, lighting);
    const projection = perspective(focalLength, width, height, near);
    gl.enable(gl.DEPTH_TEST);
    gl.depthFunc(gl.LESS);
    gl.disable(gl.BLEND);

    const casters = lighting.shadows === false ? [] : items.filter(({ model }) => castsShadow(model));
    const shadowSize = shadowMapSize(viewport), sunView = fitSun(casters, light.sun, light.worldUp, shadowSize);
    if (sunView) {
      shadowMap.begin(shadowSize, shadowSize);
      draw(depthOnly, casters, sunView.matrix);
    }
    if (lighting.occlusion) {
      depthMap.begin(width + 1 >> 1, height + 1 >> 1);
      draw(depthOnly, solid, projection);
      measureOpenness(width + 1 >> 1, height + 1 >> 1, near, focalLength / 2, lighting.occlusion);
    }

    beginPicture(gl, width, height);
    shading.use();
    setLight(gl, shading, light);
    gl.uniform1f(shading.uniform("shadowSize"), sunView ? shadowSize : 0);
    gl.uniform1f(shading.uniform("shadowTexel"), sunView?.texel ?? 0);
    if (sunView) gl.uniformMatrix4fv(shading.uniform("sunProjection"), false, sunView.matrix);
    gl.uniform1i(shading.uniform("occludes"), lighting.occlusion ? 1 : 0);
    bindTexture(gl, 0, textures.get(noTexture));
    shadowMap.bind(1);
    opennessMap.bind(2);
    draw(shading, solid, projection);

    gl.colorMask(false, false, false, false);
    draw(depthOnly, clear, projection);
    gl.colorMask(true, true, true, true);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.depthFunc(gl.EQUAL);
    shading.use();
    gl.uniform1i(shading.uniform("occludes"), 0);
    draw(shading, clear, projection);

    textures.age();
    showPicture(gl, width, height, context, viewport);
  };
}
