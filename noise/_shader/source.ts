// Puts a shader together: the tables, an octave of each type in use, the fractals, and the user's own functions.

import { planField, type PlannedFractal } from "../_field/octaves.ts";
import type { Field, Fractal } from "../_field/options.ts";
import { writeCellular } from "./cellular.ts";
import { type Context, createContext, NO_LINE, when } from "./context.ts";
import { type Binding, float, type Language, uint } from "./languages.ts";
import { writeLattice, writeLocate, writeTables } from "./lattice.ts";
import { writePerlin, writeSimplex, writeSlopes, writeValue, writeWhite } from "./smooth.ts";
import { isTiled, listRows, packStarts, type Row } from "./starts.ts";

/** A shader's options, checked. */
export interface Shader {
  readonly field: Field;
  readonly name: string;
  /** Of the user's points. The noise may have one more. */
  readonly dimensions: 2 | 3;
  readonly hasGradient: boolean;
  /** Where the starts come from, unless they are constants. */
  readonly uniform?: Binding;
}

const BODIES = { simplex: writeSimplex, perlin: writePerlin, value: writeValue, white: writeWhite };

/** The function, named for its type, that gives the octave of row `n` with its derivatives for each sample. */
function writeOctave(context: Context, starts: string, { type, cellular }: Fractal): string {
  const { vec, Result, result, valueOf, gradientOf } = context;
  return `
${Result} $${type}(${vec} p, ${vec} push, int n) {
${writeLocate(context, starts, type === "simplex")}
${type === "cellular" ? writeCellular(context, cellular) : BODIES[type](context)}
  return ${result(valueOf("noise"), `${gradientOf("noise")} * frequency`)};
}
`;
}

/** Folds `noise` about the middle of its range. */
function writeFold({ result, valueOf, gradientOf }: Context, { type, fractal }: Fractal): string {
  const lowest = type === "cellular" ? 0 : -1, isRidged = fractal === "ridged";
  const value = isRidged ? "1.0 - abs(folded)" : `abs(folded) + ${float(lowest)}`;
  return `    float folded = 2.0 * ${valueOf("noise")} - ${float(1 + lowest)};
    noise = ${result(value, `${gradientOf("noise")} * sign(folded) * ${isRidged ? "-2.0" : "2.0"}`)};`;
}

/** A function that sums a fractal's octaves, which begin at row `first`. */
function writeFractal(context: Context, name: string, { noise, octaves, base }: PlannedFractal): string {
  const { vec, Result, result } = context;
  const loop = `  for (int n = first; n < first + ${octaves.length}; n++) {
    ${Result} noise = $${noise.type}(p, push, n);
${when(noise.fractal !== "fbm", writeFold(context, noise))}
    sum += $weights[n] * noise;
  }`;
  return `
${Result} ${name}(${vec} p, ${vec} push, int first) {
  ${Result} sum = ${result(float(base), `${vec}(0.0)`)};
${when(octaves.length > 0, loop)}
  return sum;
}
`;
}

/** The whole field at `p`. The chain rule carries the warp's derivatives into the noise's. */
function writeField(context: Context, { warp }: Field, warps: readonly PlannedFractal[]): string {
  const { vec, Result, result, valueOf, gradientOf } = context, opening = `\n${Result} $field(${vec} p) {`;
  if (!warp) return `${opening}\n  return $fractal(p, ${vec}(0.0), 0);\n}\n`;
  const axes = [...context.xyz], count = warps[0].octaves.length, amplitude = float(warp.amplitude);
  const pushed = axes.map((axis, i) => `noise.${"yzw"[i]} * ${gradientOf(axis)}`).join(" + ");
  return `${writeFractal(context, "$warp", warps[0])}${opening}
${axes.map((axis, i) => `  ${Result} ${axis} = ${amplitude} * $warp(p, ${vec}(0.0), ${i * count});`).join("\n")}
  ${Result} noise = $fractal(p, ${vec}(${axes.map(valueOf).join(", ")}), ${axes.length * count});
  return ${result(valueOf("noise"), `${gradientOf("noise")} + ${pushed}`)};
}
`;
}

function writeEntries({ valueOf, ...context }: Context, { name, dimensions, hasGradient }: Shader): string {
  const isSlice = dimensions < context.dimensions, call = `$field(${isSlice ? "vec3(p, 0.0)" : "p"})`;
  const gradient = `
// The noise at p, then its derivatives.
vec${dimensions + 1} ${name}Gradient(vec${dimensions} p) {
  return ${call}${isSlice ? ".xyz" : ""};
}`;
  return `
// The noise at p, which is in samples from the origin.
float ${name}(vec${dimensions} p) {
  return ${valueOf(call)};
}
${when(hasGradient, gradient)}
`;
}

function writeStarts({ table, uniform }: Language, shader: Shader, name: string, rows: readonly Row[]): string {
  const words = packStarts(shader.field, rows), vectors: string[] = [];
  for (let i = 0; i < words.length; i += 4) {
    vectors.push(`uvec4(${Array.from(words.subarray(i, i + 4), uint).join(", ")})`);
  }
  return shader.uniform ? uniform("uvec4", name, vectors.length, shader.uniform) : table("uvec4", name, vectors);
}

export function writeShader(language: Language, shader: Shader): string {
  const { field, name } = shader, plan = planField(field), rows = listRows(plan), starts = `${name}Origin`;
  const context = createContext(language, field.dimensions, isTiled(field), shader.hasGradient);
  const inUse = [...plan.warps, plan.main].filter(({ octaves }) => octaves.length > 0);
  const byType = new Map(inUse.map(({ noise }) => [noise.type, noise]));
  const source = [
    writeStarts(language, shader, starts, rows),
    rows.length > 0 ? writeTables(context, rows) + writeLattice(context, starts) : "\n",
    byType.has("simplex") || byType.has("perlin") ? writeSlopes(context) : "",
    ...[...byType.values()].map((noise) => writeOctave(context, starts, noise)),
    writeFractal(context, "$fractal", plan.main),
    writeField(context, field, plan.warps),
    writeEntries(context, shader),
  ].join("");
  return language.translate(source.replaceAll(`${NO_LINE}\n`, "").replaceAll("$", `${name}_`));
}
