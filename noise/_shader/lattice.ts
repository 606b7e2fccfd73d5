// The part of a shader that finds a point's cell on an octave's lattice, and the random bits of a lattice point.
//
// A float holds a coordinate of a thousand cells to 6e-5, and each octave doubles that. So position × frequency is
// taken in two parts, after Dekker: the top 12 bits of each multiply exactly, and the rest is small.

import * as constants from "../_constants.ts";
import { type Context, sumOf, when } from "./context.ts";
import { float, uint } from "./languages.ts";
import type { Row } from "./starts.ts";

const TOP_12_BITS = 0xfffff000;

function topBits(value: number): number {
  const floats = Float32Array.of(value);
  new Uint32Array(floats.buffer)[0] &= TOP_12_BITS;
  return floats[0];
}

function vector(type: string, parts: readonly number[]): string {
  return `${type}(${parts.map(float).join(", ")})`;
}

/** Each row's weight, its frequencies in a high and a low part, and what else its lattice needs. */
export function writeTables(context: Context, rows: readonly Row[]): string {
  const { language: { table }, dimensions, isTiled, vec, ivec } = context;
  const frequencies = rows.map(({ axes }) => axes.map(({ frequency }) => frequency));
  const skews = frequencies.map(([frequency]) => frequency * (dimensions === 2 ? constants.SKEW_2 : constants.SKEW_3));
  const periods = rows.map(({ axes }) => `${ivec}(${axes.map(({ period }) => period).join(", ")})`);
  const isSkewed = !isTiled && rows.some(({ type }) => type === "simplex");
  return `
${table("float", "$weights", rows.map(({ weight }) => float(weight)))}
${table(vec, "$highs", frequencies.map((row) => vector(vec, row.map(topBits))))}
${table(vec, "$lows", frequencies.map((row) => vector(vec, row.map((value) => value - topBits(value)))))}
${when(isSkewed, table("vec2", "$skews", skews.map((skew) => vector("vec2", [topBits(skew), skew - topBits(skew)]))))}
${when(isTiled, table(ivec, "$periods", periods))}
`;
}

function writeWrap({ ivec, uvec }: Context): string {
  return `
// A true modulo, which changes nothing where the period is 0.
${ivec} $wrap(${ivec} cell, ${ivec} period) {
  ${ivec} below = cell >> ${uvec}(31u);
  ${ivec} divisor = max(period, ${ivec}(1));
  return (((cell ^ below) % divisor) ^ below) + (below & divisor) + cell * (divisor - period);
}`;
}

/** The functions that every type of noise uses. `starts` is the array that `packStarts` fills. */
export function writeLattice(context: Context, starts: string): string {
  const { language: { bitcast }, dimensions, isTiled, vec, ivec, uvec } = context;
  const { PRIME_X, PRIME_Y, PRIME_Z, FIRST_MIXER, SECOND_MIXER, FIRST_SHIFT, SECOND_SHIFT, Z_SHIFT } = constants;
  const primes = [PRIME_X, PRIME_Y, PRIME_Z].slice(0, dimensions).map(uint).join(", ");
  return `
uint $scramble(uint first, uint second) {
  uint bits = (first ^ (first >> ${uint(FIRST_SHIFT)})) * ${uint(FIRST_MIXER)};
  return (bits ^ (bits >> ${uint(SECOND_SHIFT)}) ^ second) * ${uint(SECOND_MIXER)};
}

uint $hash(${ivec} cell, int n) {
  ${uvec} words = ${uvec}(cell);
  ${uvec} spread = words * ${uvec}(${primes});
  uint second = words.y${dimensions === 3 ? ` + (words.z << ${uint(Z_SHIFT)})` : ""};
  return $scramble(${starts}[2 * n].w + ${sumOf(context, "spread")}, second);
}
${when(isTiled, writeWrap(context))}

${vec} $top(${vec} p) {
  return ${bitcast(vec, `${bitcast(uvec, "p")} & ${uvec}(${uint(TOP_12_BITS)})`)};
}

// p × (high + low) is the sum of these two.
${ivec} $whole(${vec} p, ${vec} high) {
  return ${ivec}(floor($top(p) * high));
}

${vec} $rest(${vec} p, ${vec} high, ${vec} low) {
  ${vec} top = $top(p);
  return fract(top * high) + ((p - top) * high + p * low);
}
`;
}

function writeSkew(context: Context): string {
  const { dimensions, isTiled, vec, ivec } = context;
  if (isTiled) {
    return dimensions === 2
      ? `  cell = ivec2(cell.x + cell.y, 2 * cell.y);\n  f = vec2(f.x + f.y, 2.0 * f.y);`
      : `  cell = cell.yzx + cell.zxy;\n  f = f.yzx + f.zxy;`;
  }
  return `  ${ivec} wholeSkew = $whole(p, ${vec}($skews[n].x));
  ${vec} restOfSkew = $rest(p, ${vec}($skews[n].x), ${vec}($skews[n].y)) + push * ($skews[n].x + $skews[n].y);
  cell += ${sumOf(context, "wholeSkew")};
  f += ${sumOf(context, "restOfSkew")};`;
}

/** Lines that find the `cell` and the fraction `f` of it, on the lattice of row `n`, for `p` moved by `push`. */
export function writeLocate(context: Context, starts: string, isSimplex: boolean): string {
  const { vec, ivec, xyz } = context;
  return `  ${vec} frequency = $highs[n] + $lows[n];
  ${ivec} cell = ${ivec}(${starts}[2 * n].${xyz}) + $whole(p, $highs[n]);
  ${vec} f = ${vec}(${starts}[2 * n + 1].${xyz}) / 4294967296.0 + $rest(p, $highs[n], $lows[n]) + push * frequency;
${when(isSimplex, writeSkew(context))}
  cell += ${ivec}(floor(f));
  f -= floor(f);`;
}

/** The hash of a point of a square lattice. */
export function hashOf({ isTiled }: Context, cell: string): string {
  return `$hash(${isTiled ? `$wrap(${cell}, $periods[n])` : cell}, n)`;
}
