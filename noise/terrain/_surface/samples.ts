// From places in the world to samples, and the heights and slopes there.

import type { Vec3 } from "../../../_internal/types.ts";
import { modulo } from "../_erode/grid.ts";
import { readSample, type Surface } from "./read_terrain.ts";

/** Where a coordinate lies along an axis of `samples`, in cells. Outside, it wraps around or stops at the edge. */
function toCells({ cellSize, wrap }: Surface, offset: number, samples: number): number {
  const cells = offset / cellSize + (samples - 1) / 2;
  return Math.max(0, Math.min(samples - 1, wrap ? modulo(cells, samples - 1) || 0 : cells));
}

export function toColumn(surface: Surface, x: number): number {
  return toCells(surface, x - (surface.center?.x ?? 0), surface.width);
}

export function toRow(surface: Surface, z: number): number {
  return toCells(surface, z - (surface.center?.z ?? 0), surface.height);
}

/** Whether the ground is known one sample past the edges. */
export function isSeamless({ wrap, surroundings }: Surface): boolean {
  return Boolean(wrap || surroundings);
}

/** The height of a sample. A seamless surface may be asked for one just outside an edge. */
export function heightAt(action: string, surface: Surface, x: number, z: number): number {
  const { width, height, heights, surroundings } = surface;
  if (x >= 0 && z >= 0 && x < width && z < height) return readSample(action, "heights", heights, z * width + x);
  if (!surroundings) return heightAt(action, surface, modulo(x, width - 1), modulo(z, height - 1));
  return surroundings.border[z < 0 ? x : z === height ? width + x : (x < 0 ? 2 : 3) * width + z];
}

/** The rise over run along x at a sample, by central differences, which are one-sided at a plain edge. */
export function slopeAlongX(action: string, surface: Surface, x: number, z: number): number {
  const past = isSeamless(surface) ? 1 : 0;
  const left = Math.max(-past, x - 1), right = Math.min(surface.width - 1 + past, x + 1);
  return (heightAt(action, surface, right, z) - heightAt(action, surface, left, z)) /
    ((right - left) * surface.cellSize);
}

export function slopeAlongZ(action: string, surface: Surface, x: number, z: number): number {
  const past = isSeamless(surface) ? 1 : 0;
  const up = Math.max(-past, z - 1), down = Math.min(surface.height - 1 + past, z + 1);
  return (heightAt(action, surface, x, down) - heightAt(action, surface, x, up)) / ((down - up) * surface.cellSize);
}

/** The upward unit normal of ground with these slopes. */
export function toNormal(slopeX: number, slopeZ: number): Vec3 {
  const length = Math.sqrt(slopeX * slopeX + 1 + slopeZ * slopeZ);
  return { x: -slopeX / length, y: 1 / length, z: -slopeZ / length };
}
