// Where each octave's lattice lies at the origin. This is worked out in doubles, so a shader's floats need only cover
// the way from the origin to a point. It is all that a shader knows of the origin and the seed.

import { SKEW_2, SKEW_3 } from "../_constants.ts";
import type { Octave, Plan } from "../_field/octaves.ts";
import type { Field } from "../_field/options.ts";
import type { NoiseType } from "../types.ts";

/** Of a cell. It puts a point on a border of white noise in the cell that begins there, however floats round. */
const WHITE_NUDGE = 1e-6;

/** An octave, as a row of a shader's tables. */
export interface Row extends Octave {
  readonly type: NoiseType;
}

/** The octaves of the warp along each axis, then those of the noise itself. */
export function listRows({ main, warps }: Plan): Row[] {
  return [...warps, main].flatMap(({ noise, octaves }) => octaves.map((octave) => ({ ...octave, type: noise.type })));
}

export function isTiled({ tile, dimensions }: Field): boolean {
  return tile.slice(0, dimensions).some((size) => size > 0);
}

function modulo(value: number, period: number): number {
  return period === 0 ? value : value - period * Math.floor(value / period);
}

function startOf(field: Field, { type, axes }: Row): number[] {
  const start = axes.map(({ frequency, shift, period }, axis) =>
    modulo(modulo(field.origin[axis], field.tile[axis]) * frequency + shift, period)
  );
  if (type === "white") return start.map((coordinate) => coordinate + WHITE_NUDGE);
  if (type !== "simplex" || isTiled(field)) return start;
  const skew = start.reduce((sum, coordinate) => sum + coordinate) * (field.dimensions === 2 ? SKEW_2 : SKEW_3);
  return start.map((coordinate) => coordinate + skew);
}

/**
 * Two vectors of four words for each row: the cell, modulo 2^32, and the key; then the fraction of the cell, in units
 * of 2^−32. A shader's array cannot be empty, so there is always one pair.
 */
export function packStarts(field: Field, rows: readonly Row[]): Uint32Array<ArrayBuffer> {
  const words = new Uint32Array(8 * Math.max(1, rows.length));
  rows.forEach((row, n) => {
    startOf(field, row).forEach((coordinate, axis) => {
      const cell = Math.floor(coordinate);
      words[8 * n + axis] = cell;
      words[8 * n + 4 + axis] = Math.min((coordinate - cell) * 0x100000000, 0xffffffff);
    });
    words[8 * n + 3] = row.key;
  });
  return words;
}
