import { wrongType } from "../../_internal/check.ts";
import { readThree, readThreeValue } from "../../_internal/three/api.ts";
import type { Node } from "../../_internal/three/tsl.ts";
import type { ThreeLibrary } from "../../_internal/three/types.ts";
import type { NoisePointsOptions } from "../types.ts";
import { createGpuNoise, type NoiseChanges } from "./gpu_noise.ts";

/** three.js with its nodes, as from `import * as THREE from "three/webgpu"`. */
export interface ThreeNodeLibrary extends ThreeLibrary {
  /** `THREE.TSL`. The nodes of the noise take their types from two of its own. */
  readonly TSL: { readonly time: object; readonly diffuseColor: object };
}

/** A noise for TSL. */
export interface NoiseNodes<Float, Vector4> {
  /** The noise at a `vec3`, or at a `vec2` with `dimensions: 2`, in samples from the origin. */
  at(position: object): Float;
  /** The noise in `.x`, and its derivatives in `.yzw`, of which the last is 0 with `dimensions: 2`. */
  gradientAt(position: object): Vector4;
  /** Changes the origin or the seed, without recompiling. */
  update(changes: NoiseChanges): void;
}

/**
 * Returns the noise of `sampleNoise` as TSL nodes, which work on both back ends of `WebGPURenderer`. For a shader chunk
 * of `WebGLRenderer`, use `buildNoiseGlsl`.
 *
 * @example Cracked paint
 * ```ts
 * // @ts-types="@types/three/build/three.webgpu.d.ts"
 * import * as THREE from "three/webgpu";
 * import { createNoiseNodes } from "@playstd/kit/noise/three";
 *
 * const cracks = createNoiseNodes(THREE, { type: "cellular", cellular: "edge", frequency: 4 });
 * const material = new THREE.MeshStandardNodeMaterial();
 * material.colorNode = THREE.TSL.vec3(cracks.at(THREE.TSL.positionWorld).smoothstep(0, 0.05));
 * cracks.update({ seed: 2 });
 * ```
 */
export function createNoiseNodes<Three extends ThreeNodeLibrary>(
  THREE: Three,
  options: NoisePointsOptions = {},
): NoiseNodes<Three["TSL"]["time"], Three["TSL"]["diffuseColor"]> {
  const action = "create noise nodes", three = readThree(action, THREE), tsl = three.TSL;
  if (!tsl) throw wrongType(action, "THREE", 'from "three/webgpu", which has TSL', THREE);
  const noise = createGpuNoise(action, three, options);
  const sample = (position: object, hasGradient: boolean): Node =>
    noise.node(tsl, readThreeValue<Node>("sample noise nodes", "position", position, "Node"), hasGradient);
  return {
    at: (position) => sample(position, false),
    gradientAt: (position) => sample(position, true),
    update: (changes) => noise.move("update noise nodes", changes),
  };
}
