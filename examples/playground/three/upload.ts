// @ts-types="@types/three"
import type * as THREE from "three";
import type { Span } from "../../../mod.ts";

/** Marks the spans that the library reports as changed, so that the engine uploads only those. */
export function upload(attribute: THREE.BufferAttribute, spans: readonly Span[]): void {
  for (const { start, count } of spans) {
    attribute.addUpdateRange(start * attribute.itemSize, count * attribute.itemSize);
  }
  if (spans.length > 0) attribute.needsUpdate = true;
}
