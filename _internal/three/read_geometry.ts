// Reads a three.js geometry into plain arrays, whether its attributes are interleaved, quantised or neither.

import type { Geometry } from "./api.ts";

/** The first `width` numbers of each vertex's attribute, or nothing if the geometry lacks it. */
export function readAttribute(geometry: Geometry, name: string, width: number): Float32Array | undefined {
  const attribute = geometry.attributes[name];
  if (!attribute) return undefined;
  const values = new Float32Array(width * attribute.count);
  for (let i = 0; i < attribute.count; i++) {
    values[width * i] = attribute.getX(i);
    values[width * i + 1] = attribute.getY(i);
    if (width > 2) values[width * i + 2] = attribute.getZ(i);
  }
  return values;
}

export function readIndices({ index }: Geometry): Uint32Array | undefined {
  return index ? Uint32Array.from(index.array) : undefined;
}
