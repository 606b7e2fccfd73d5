// The noise as source for a shader, and the uniform that moves it. `_shader/` writes the source.

import { readBoolean, readInteger, readString, wrongValue } from "../_internal/check.ts";
import { planField } from "./_field/octaves.ts";
import { readDimensions, readField } from "./_field/options.ts";
import { GLSL, WGSL } from "./_shader/languages.ts";
import { type Shader, writeShader } from "./_shader/source.ts";
import { listRows, packStarts } from "./_shader/starts.ts";
import type { NoisePointsOptions } from "./types.ts";

const ACTION = "build a noise shader";
/** Both languages keep double underscores for themselves, and GLSL some prefixes. Helpers add `_` and a word. */
const NAME = /^(?!(gl|webgl)(_|$))[A-Za-z](_?[A-Za-z0-9]){0,63}$/;
const NAME_RULE = "an identifier of up to 64 letters and digits, with single underscores between them, " +
  "whose first word is not gl or webgl";
const MAX_BINDING = 0xffff;

/** Options for {@linkcode buildNoiseGlsl}, {@linkcode buildNoiseWgsl} and {@linkcode buildNoiseUniform}. */
export interface NoiseShaderOptions extends NoisePointsOptions {
  /**
   * The name of the function. Every other name in the source begins with it, so several noises can share a shader.
   * @default {"noiseAt"}
   */
  readonly name?: string;
  /**
   * Whether the origin and the seed come from a uniform, named `name` + `"Origin"`, so that they can change without
   * recompiling. {@linkcode buildNoiseUniform} gives its contents.
   * @default {false}
   */
  readonly uniform?: boolean;
  /**
   * The uniform's `@group` in WGSL.
   * @default {0}
   */
  readonly group?: number;
  /**
   * The uniform's `@binding` in WGSL.
   * @default {0}
   */
  readonly binding?: number;
}

function readShader(options: NoiseShaderOptions): Shader {
  const dimensions = readDimensions(ACTION, options);
  const { name = "noiseAt", gradient = false, uniform = false, group = 0, binding = 0 } = options;
  if (!NAME.test(readString(ACTION, "name", name))) {
    throw wrongValue(ACTION, "name", NAME_RULE, name);
  }
  readInteger(ACTION, "group", group, 0, MAX_BINDING);
  readInteger(ACTION, "binding", binding, 0, MAX_BINDING);
  return {
    field: readField(ACTION, options, dimensions === 3),
    name,
    dimensions,
    hasGradient: readBoolean(ACTION, "gradient", gradient),
    uniform: readBoolean(ACTION, "uniform", uniform) ? { group, binding } : undefined,
  };
}

/**
 * Returns GLSL ES 3.00 source, for WebGL2, that defines `float noiseAt(vec3 p)`: the noise that {@linkcode sampleNoise}
 * gives at `p` for the same options, within 1e-3 for a thousand lattice cells around `origin`. With `dimensions: 2` it
 * takes a `vec2`. With `gradient: true` there is also `noiseAtGradient(p)`, a vector of the value and its derivatives.
 *
 * @example Ground that the vertex shader raises
 * ```ts
 * import { buildNoiseGlsl } from "@playstd/kit/noise";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const vertexShader = `#version 300 es
 *   ${buildNoiseGlsl({ name: "ground", dimensions: 2, seed: 7, octaves: 5 })}
 *   uniform mat4 viewProjection;
 *   in vec2 place;
 *   void main() {
 *     gl_Position = viewProjection * vec4(place.x, 20.0 * ground(place), place.y, 1.0);
 *   }`;
 * assertStringIncludes(vertexShader, "float ground(");
 * ```
 */
export function buildNoiseGlsl(options: NoiseShaderOptions = {}): string {
  return writeShader(GLSL, readShader(options));
}

/**
 * Returns WGSL source, for WebGPU, that defines `fn noiseAt(p: vec3f) -> f32`. It is the noise of
 * {@linkcode buildNoiseGlsl}, with the same options.
 *
 * @example Particles that drift uphill
 * ```ts
 * import { buildNoiseWgsl } from "@playstd/kit/noise";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const code = `${buildNoiseWgsl({ octaves: 3, gradient: true })}
 *   @group(0) @binding(0) var<storage, read_write> particles: array<vec3f>;
 *   @compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u) {
 *     particles[id.x] += noiseAtGradient(particles[id.x]).yzw;
 *   }`;
 * assertStringIncludes(code, "fn noiseAtGradient(p: vec3f) -> vec4f");
 * ```
 */
export function buildNoiseWgsl(options: NoiseShaderOptions = {}): string {
  return writeShader(WGSL, readShader(options));
}

/**
 * Returns the contents of the uniform `noiseAtOrigin`, an array of `uvec4`, for a shader built with `uniform: true`.
 * Pass the shader's own options with another `origin` or `seed`. A shader whose `p` counts from an origin near the
 * camera is as exact at any distance as it is at home.
 *
 * @example A thousand kilometres out
 * ```ts
 * import { buildNoiseGlsl, buildNoiseUniform } from "@playstd/kit/noise";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const land = { dimensions: 2, octaves: 5, uniform: true } as const;
 * const words = buildNoiseUniform({ ...land, origin: { x: 1e6, y: 0 } }); // for gl.uniform4uiv
 * assertStringIncludes(buildNoiseGlsl(land), `uvec4 noiseAtOrigin[${words.length / 4}]`);
 * ```
 */
export function buildNoiseUniform(options: NoiseShaderOptions = {}): Uint32Array<ArrayBuffer> {
  const { field } = readShader(options);
  return packStarts(field, listRows(planField(field)));
}
