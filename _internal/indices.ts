// The width of a mesh's indices.

import type { Mesh } from "./types.ts";

/** WebGL 2 and WebGPU keep the index 65,535 for restarting a strip, so the last usable one is 65,534. */
const MOST_16_BIT_VERTICES = 65535;

/** Returns `indexCount` zeros, in the narrowest type that can index `vertexCount` vertices. */
export function createIndices(vertexCount: number, indexCount: number): Mesh["indices"] {
  return vertexCount > MOST_16_BIT_VERTICES ? new Uint32Array(indexCount) : new Uint16Array(indexCount);
}
