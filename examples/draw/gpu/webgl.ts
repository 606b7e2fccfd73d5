// The WebGL2 chores that the GPU's renderers share: programs, textures to draw into, and handing over the picture.

/// <reference lib="dom" />

import type { Rect } from "../camera.ts";

export type Gl = WebGL2RenderingContext;

export interface Program {
  use(): void;
  uniform(name: string): WebGLUniformLocation | null;
}

const PREAMBLE = `#version 300 es
precision highp float;
precision highp sampler2D;
precision highp sampler2DShadow;
`;

/** The vertex shader of a pass over every pixel. Draw three vertices with it. */
export const COVER_SHADER = `
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0, 1); }`;

/** `samplers` are given the texture units from 0 up, in order. */
export function createProgram(gl: Gl, vertex: string, fragment: string, samplers: readonly string[] = []): Program {
  const program = gl.createProgram();
  const shaders = ([[gl.VERTEX_SHADER, vertex], [gl.FRAGMENT_SHADER, fragment]] as const).map(([type, source]) => {
    const shader = gl.createShader(type)!;
    gl.shaderSource(shader, PREAMBLE + source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return shader;
  });
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
    const logs = [...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(program)];
    throw new Error(`Cannot compile a shader: ${logs.join("")}`);
  }
  gl.useProgram(program);
  samplers.forEach((name, unit) => gl.uniform1i(gl.getUniformLocation(program, name), unit));

  const locations = new Map<string, WebGLUniformLocation | null>();
  return {
    use: () => gl.useProgram(program),
    uniform(name: string): WebGLUniformLocation | null {
      if (!locations.has(name)) locations.set(name, gl.getUniformLocation(program, name));
      return locations.get(name)!;
    },
  };
}

export function bindTexture(gl: Gl, unit: number, texture: WebGLTexture | null): void {
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(gl.TEXTURE_2D, texture);
}

/** A texture to draw into. It only ever grows, so a pass may fill just its corner: read it in texels. */
export interface Target {
  /** Clears it, and sends what is drawn next to a corner of this size. */
  begin(width: number, height: number): void;
  bind(unit: number): void;
}

/** A depth texture that `compares` is read as a `sampler2DShadow`. */
export function createTarget(gl: Gl, format: GLenum, compares = false): Target {
  const framebuffer = gl.createFramebuffer(), isDepth = format === gl.DEPTH_COMPONENT24;
  let texture: WebGLTexture | null = null, columns = 0, rows = 0;

  function begin(width: number, height: number): void {
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    if (width > columns || height > rows) {
      columns = Math.max(columns, width), rows = Math.max(rows, height);
      gl.deleteTexture(texture);
      gl.bindTexture(gl.TEXTURE_2D, texture = gl.createTexture());
      gl.texStorage2D(gl.TEXTURE_2D, 1, format, columns, rows);
      const filter = isDepth && !compares ? gl.NEAREST : gl.LINEAR;
      for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) gl.texParameteri(gl.TEXTURE_2D, name, filter);
      for (const name of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) {
        gl.texParameteri(gl.TEXTURE_2D, name, gl.CLAMP_TO_EDGE);
      }
      if (compares) gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
      const attachment = isDepth ? gl.DEPTH_ATTACHMENT : gl.COLOR_ATTACHMENT0;
      gl.framebufferTexture2D(gl.FRAMEBUFFER, attachment, gl.TEXTURE_2D, texture, 0);
    }
    gl.viewport(0, 0, width, height);
    gl.clear(isDepth ? gl.DEPTH_BUFFER_BIT : gl.COLOR_BUFFER_BIT);
  }

  // A program must find a texture of the right kind in each of its samplers, even in one that it will not read.
  begin(1, 1);
  return { begin, bind: (unit) => bindTexture(gl, unit, texture) };
}

/** Clears the GPU's own canvas, and sends what is drawn next to a corner of this size. */
export function beginPicture(gl: Gl, width: number, height: number): void {
  const { canvas } = gl;
  if (width > canvas.width) canvas.width = width;
  if (height > canvas.height) canvas.height = height;
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.viewport(0, 0, width, height);
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
}

/** Blends that corner over `rect` of a scene's canvas. */
export function showPicture(gl: Gl, width: number, height: number, context: CanvasDrawImage, rect: Rect): void {
  context.drawImage(gl.canvas, 0, gl.canvas.height - height, width, height, rect.x, rect.y, rect.width, rect.height);
}
