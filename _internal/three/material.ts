// Adds shading to one of three.js's own materials, which so keeps its textures, lights, shadows and fog.

import type { Material, Object3D, Shader, Three } from "./api.ts";
import type { Tsl } from "./tsl.ts";

/** The same shading in the two forms that the renderers take. */
export interface Shading {
  /** Differs whenever the code does. three.js shares one program among materials whose keys are alike. */
  readonly key: string;
  /** Edits the GLSL of `WebGLRenderer`. */
  glsl(shader: Shader): void;
  /** Sets the material's nodes for `WebGPURenderer`. */
  nodes(material: Material, tsl: Tsl): void;
}

type Method = (this: Material, ...args: never[]) => unknown;

/**
 * Has `after` run on what a method returns. `WebGPURenderer` copies a classic material's fields to a node material, so
 * an inherited method is looked up only when it is called.
 */
export function afterMethod<Result>(
  material: Material,
  name: string,
  after: (result: Result, ...args: never[]) => unknown,
): void {
  const own = Object.hasOwn(material, name) ? material[name] as Method : undefined;
  material[name] = function (this: Material, ...args: never[]): unknown {
    return after((own ?? Object.getPrototypeOf(this)[name]).apply(this, args), ...args);
  };
}

/** A clone with the hooks and nodes of the original too, which three.js leaves out. */
export function cloneMaterial(material: Material): Material {
  const clone: Material = Object.getPrototypeOf(material).clone.call(material);
  for (const [field, value] of Object.entries(material)) {
    if (typeof value === "function" || field.endsWith("Node")) clone[field] = value;
  }
  return clone;
}

/** Adds shading to `material`, and to any clone of it. */
export function addShading(three: Three, material: Material, shading: Shading): Material {
  afterMethod(material, "customProgramCacheKey", (key: string) => key + shading.key);
  afterMethod(material, "onBeforeCompile", (_, shader: Shader) => shading.glsl(shader));
  if (three.TSL) shading.nodes(material, three.TSL);
  material.clone = function (this: Material): Material {
    return cloneMaterial(this);
  };
  return material;
}

/** Puts `code` after one of three.js's shader chunks. */
export function afterChunk(source: string, chunk: string, code: string): string {
  const line = `#include <${chunk}>`;
  if (!source.includes(line)) throw new TypeError(`Cannot shade this material: its shader has no ${line}`);
  return source.replace(line, () => `${line}\n${code}`);
}

/** With classic three.js there are no nodes, and `WebGPURenderer` would draw the object plain without a word. */
export function requireMatchingRenderer(three: Three, object: Object3D): void {
  if (three.TSL) return;
  object.onBeforeRender = ({ isWebGPURenderer }) => {
    if (!isWebGPURenderer) return;
    throw new TypeError('Cannot draw with WebGPURenderer: the object must be made with THREE from "three/webgpu"');
  };
}
