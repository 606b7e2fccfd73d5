// Exposes starlight with WebGL2. Each point is added to each layer as a Gaussian spot, as wide as blurring would make
// it.

import type { Rect } from "../camera.ts";
import type { Layer } from "../starlight/layers.ts";
import { createStream } from "./uploads.ts";
import { beginPicture, COVER_SHADER, createProgram, createTarget, type Gl, showPicture } from "./webgl.ts";

export type StarlightRenderer = (
  context: CanvasDrawImage,
  viewport: Rect,
  spots: Float32Array,
  colors: Float32Array,
  layers: readonly Layer[],
) => void;

const SPOT_VERTEX_SHADER = `
layout(location = 0) in vec2 spot;
layout(location = 1) in vec3 color;
uniform vec4 layer; // Its width, height and cell, and the variance of a spot.
flat out vec3 light, center;

void main() {
  center = vec3(spot / layer.z, layer.w);
  light = color / (6.2832 * layer.w);
  gl_PointSize = ceil(6.0 * sqrt(layer.w));
  gl_Position = vec4(2.0 * center.xy / layer.xy - 1.0, 0, 1);
}`;

const SPOT_SHADER = `
flat in vec3 light, center;
out vec4 result;

void main() {
  vec2 offset = gl_FragCoord.xy - center.xy;
  result = vec4(light * exp(-0.5 * dot(offset, offset) / center.z), 0);
}`;

const DEVELOP_SHADER = `
uniform sampler2D exposure;
uniform vec4 layer; // Its cell, gain and ceiling, and the picture's height.
out vec4 result;

void main() {
  vec2 texel = vec2(gl_FragCoord.x, layer.w - gl_FragCoord.y) / layer.x;
  vec3 light = layer.y * texture(exposure, texel / vec2(textureSize(exposure, 0))).rgb;
  result = vec4(layer.z * light / (1.0 + (light.r + light.g + light.b) / 2.4), 1);
}`;

export function createStarlightRenderer(gl: Gl): StarlightRenderer | undefined {
  if (!gl.getExtension("EXT_color_buffer_float") && !gl.getExtension("EXT_color_buffer_half_float")) return undefined;
  const spotting = createProgram(gl, SPOT_VERTEX_SHADER, SPOT_SHADER);
  const developing = createProgram(gl, COVER_SHADER, DEVELOP_SHADER, ["exposure"]);
  const { upload } = createStream(gl, gl.ARRAY_BUFFER), vertexArray = gl.createVertexArray();
  const exposures: ReturnType<typeof createTarget>[] = [];

  return (context, viewport, spots, colors, layers) => {
    const width = Math.max(1, Math.round(viewport.width)), height = Math.max(1, Math.round(viewport.height));
    gl.bindVertexArray(vertexArray);
    const offsets = upload([spots, colors]);
    [spots, colors].forEach((array, location) => {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, 2 + location, gl.FLOAT, false, 0, offsets.get(array)!);
    });
    gl.disable(gl.DEPTH_TEST);
    gl.disable(gl.CULL_FACE);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE);

    spotting.use();
    layers.forEach((layer, i) => {
      (exposures[i] ??= createTarget(gl, gl.RGBA16F)).begin(layer.width, layer.height);
      // Sharing among four texels has a variance of 1/6, and each blur adds 1/2.
      gl.uniform4f(spotting.uniform("layer"), layer.width, layer.height, layer.cell, 1 / 6 + layer.blurs / 2);
      gl.drawArrays(gl.POINTS, 0, spots.length / 2);
    });

    beginPicture(gl, width, height);
    gl.bindVertexArray(null);
    developing.use();
    layers.forEach(({ cell, gain, ceiling }, i) => {
      exposures[i].bind(0);
      gl.uniform4f(developing.uniform("layer"), cell, gain, ceiling, height);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    });
    showPicture(gl, width, height, context, viewport);
  };
}
