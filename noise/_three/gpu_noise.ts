// A field of noise as three.js draws it: source for either renderer, and the origin and seed as values that can change.
//
// TSL calls the library's own shader, in GLSL or in WGSL as the renderer's back end needs. So there is no third copy of
// the mathematics, and every renderer draws the noise of the CPU.

import { readObject, wrongType } from "../../_internal/check.ts";
import { hashInteger } from "../../_internal/hash.ts";
import type { Three } from "../../_internal/three/api.ts";
import type { Node, Tsl } from "../../_internal/three/tsl.ts";
import { planField } from "../_field/octaves.ts";
import { type Field, readDimensions, readField } from "../_field/options.ts";
import { GLSL, type Language, WGSL } from "../_shader/languages.ts";
import { writeShader } from "../_shader/source.ts";
import { listRows, packStarts } from "../_shader/starts.ts";
import type { NoiseOptions, NoisePointsOptions } from "../types.ts";

/** What can change in a noise on the GPU without recompiling. What is left out stays as it is. */
export type NoiseChanges = Pick<NoiseOptions, "origin" | "seed">;

interface Builder {
  readonly renderer: { readonly backend: { readonly isWebGPUBackend?: boolean } };
}

type NativeFunction = (...args: Node[]) => Node;

/** The part of TSL that takes native source. */
interface NativeTsl {
  Fn(build: (args: Node[], builder: Builder) => Node): NativeFunction;
  code(source: string): Node;
  glslFn(source: string, includes: Node[]): NativeFunction;
  wgslFn(source: string, includes: Node[]): NativeFunction;
  uniform(value: object, type: string): Node;
}

interface Vector4 {
  fromArray(array: ArrayLike<number>, offset: number): Vector4;
}

export interface GpuNoise {
  /** Of a point. */
  readonly dimensions: 2 | 3;
  /** The contents of the uniform. They are changed in place. */
  readonly words: Uint32Array;
  /** Defines `name`, the uniform `${name}Origin` and, if asked, `${name}Gradient`. */
  glsl(name: string, hasGradient: boolean): string;
  /** The value at a position, or a `vec4` of the value and its derivatives. */
  node(tsl: Tsl, position: Node, hasGradient: boolean): Node;
  move(action: string, changes: NoiseChanges): void;
}

/** TSL names its own uniforms, so the starts arrive as arguments, and are copied to a variable that the noise reads. */
const WITHOUT_UNIFORM: Readonly<Record<"glsl" | "wgsl", Language>> = {
  glsl: { ...GLSL, uniform: (type, name, length) => `${type} ${name}[${length}];` },
  wgsl: { ...WGSL, uniform: (type, name, length) => `var<private> ${name}: array<${type}, ${length}>;` },
};

/** The functions that each shader already has, by name. Equal noises share one, which must be defined only once. */
const defined = new WeakMap<Builder, Map<string, NativeFunction>>();

function writeSource(language: Language, field: Field, dimensions: 2 | 3, name: string, hasGradient: boolean): string {
  return writeShader(language, { field, dimensions, name, hasGradient, uniform: { group: 0, binding: 0 } });
}

/** The function that TSL calls. three.js parses its first line, and takes no precision there. */
function writeCaller(isWgsl: boolean, name: string, dimensions: 2 | 3, starts: number, hasGradient: boolean): string {
  const rows = Array.from({ length: starts }, (_, n) => n);
  const result = hasGradient ? `vec4(${name}Gradient(p)${dimensions === 2 ? ", 0.0" : ""})` : `${name}(p)`;
  const source = `${hasGradient ? "vec4" : "float"} ${name}Call(vec${dimensions} p, ${
    rows.map((n) => `uvec4 start${n}`).join(", ")
  }) {
${rows.map((n) => `  ${name}Origin[${n}] = start${n};`).join("\n")}
  return ${result};
}`;
  return isWgsl ? WGSL.translate(source) : source;
}

/** A name that is the same for the same source, so that three.js can reuse a compiled program. */
function nameOf(source: string): string {
  let hash = 0;
  for (let i = 0; i < source.length; i++) hash = hashInteger(hash, source.charCodeAt(i));
  return `noise${hash >>> 0}`;
}

export function createGpuNoise(action: string, three: Three, options: NoisePointsOptions): GpuNoise {
  const dimensions = readDimensions(action, options), field = readField(action, options, dimensions === 3);
  const words = packStarts(field, listRows(planField(field)));
  const { Vector4 } = three as unknown as { Vector4: new () => Vector4 };
  const vectors = Array.from({ length: words.length / 4 }, (_, n) => new Vector4().fromArray(words, 4 * n));
  let current = field, uniforms: Node[] | undefined;

  function node(tsl: Tsl, position: Node, hasGradient: boolean): Node {
    const native = tsl as unknown as NativeTsl,
      starts = uniforms ??= vectors.map((vector) => native.uniform(vector, "uvec4"));
    const name = nameOf(writeSource(GLSL, field, dimensions, "noise", hasGradient));
    return native.Fn(([place], builder) => {
      const functions = defined.get(builder) ?? new Map<string, NativeFunction>();
      if (!functions.has(name)) {
        const isWgsl = builder.renderer.backend.isWebGPUBackend === true;
        const noise = native.code(
          writeSource(WITHOUT_UNIFORM[isWgsl ? "wgsl" : "glsl"], field, dimensions, name, hasGradient),
        );
        const caller = writeCaller(isWgsl, name, dimensions, starts.length, hasGradient);
        defined.set(
          builder,
          functions.set(name, isWgsl ? native.wgslFn(caller, [noise]) : native.glslFn(caller, [noise])),
        );
      }
      return functions.get(name)!(place, ...starts);
    })(position);
  }

  function move(action: string, changes: NoiseChanges): void {
    const { origin, seed } = readObject(action, "changes", changes);
    const read = readField(action, { origin, seed }, false);
    if (read.dimensions > field.dimensions) {
      throw wrongType(action, "origin.z", "left out, since the noise is 2D", origin?.z);
    }
    current = {
      ...current,
      origin: origin === undefined ? current.origin : read.origin,
      key: seed === undefined ? current.key : read.key,
    };
    words.set(packStarts(current, listRows(planField(current))));
    vectors.forEach((vector, n) => vector.fromArray(words, 4 * n));
  }

  const glsl = (name: string, hasGradient: boolean): string => writeSource(GLSL, field, dimensions, name, hasGradient);
  return { dimensions, words, glsl, node, move };
}
