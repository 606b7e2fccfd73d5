// Runs in the browser.

/// <reference lib="dom" />

import { buildLookGlsl } from "../../../tint/mod.ts";
import { type Job, lightingArguments } from "./job.ts";

function link(gl: WebGL2RenderingContext, job: Job): WebGLProgram {
  const { vertex, fragment } = buildLookGlsl(job.options), program = gl.createProgram();
  const stages = [
    [gl.VERTEX_SHADER, `${vertex} in vec4 corner; void main() { passLook(); gl_Position = corner; }`],
    [
      gl.FRAGMENT_SHADER,
      `${fragment} out vec4 pixel;
      void main() { pixel = vec4(shadeLook(${lightingArguments("vec3", job)}), lookToSurface(vec3(1)).shininess); }`,
    ],
  ] as const;
  for (const [stage, source] of stages) {
    const shader = gl.createShader(stage)!;
    gl.shaderSource(shader, `#version 300 es\nprecision highp float;\n${source}`);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) {
      throw new Error(`Cannot compile: ${gl.getShaderInfoLog(shader)}`);
    }
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
    throw new Error(`Cannot link: ${gl.getProgramInfoLog(program)}`);
  }
  return program;
}

function bindAttribute(gl: WebGL2RenderingContext, location: number, data: Float32Array | Uint8Array): void {
  const isBytes = data instanceof Uint8Array;
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, data, gl.STATIC_DRAW);
  gl.enableVertexAttribArray(location);
  gl.vertexAttribPointer(location, 4, isBytes ? gl.UNSIGNED_BYTE : gl.FLOAT, isBytes, 0, 0);
}

export function drawWithWebGl(job: Job): Float32Array {
  const { width, height } = job, gl = new OffscreenCanvas(width, height).getContext("webgl2");
  if (!gl?.getExtension("EXT_color_buffer_float")) throw new Error("Cannot get a WebGL2 context that draws floats");
  const target = gl.createRenderbuffer();
  gl.bindRenderbuffer(gl.RENDERBUFFER, target);
  gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA32F, width, height);
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, target);

  const program = link(gl, job);
  gl.useProgram(program);
  bindAttribute(gl, gl.getAttribLocation(program, "corner"), Float32Array.from(job.corners));
  bindAttribute(gl, gl.getAttribLocation(program, "look"), Uint8Array.from(job.bytes));
  gl.drawArrays(gl.TRIANGLES, 0, job.corners.length / 4);

  const pixels = new Float32Array(4 * width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.FLOAT, pixels);
  return pixels;
}
