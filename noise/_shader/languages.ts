// The shader is written once, in the part of GLSL ES 3.00 that WGSL can say line for line: one variable to a
// declaration, braces on every block, no `?:`, no assignment to a parameter or a swizzle, and vectors on both sides of
// a bitwise operator. A language gives what the two spell differently, and turns the rest into its own syntax.

/** Where WGSL finds a uniform. */
export interface Binding {
  readonly group: number;
  readonly binding: number;
}

export interface Language {
  /** Declares a constant array. */
  table(type: string, name: string, rows: readonly string[]): string;
  /** Declares a uniform array. */
  uniform(type: string, name: string, length: number, binding: Binding): string;
  /** The same bits, as a vector of floats or of unsigned integers. */
  bitcast(type: string, value: string): string;
  translate(source: string): string;
}

const TYPE = String.raw`(?:float|u?int|[iu]?vec[234])`;
const WGSL_SCALARS: Readonly<Record<string, string>> = { float: "f32", int: "i32", uint: "u32" };

function listRows(rows: readonly string[]): string {
  return `\n  ${rows.join(",\n  ")}\n`;
}

export const GLSL: Language = {
  table: (type, name, rows) => `const ${type} ${name}[${rows.length}] = ${type}[](${listRows(rows)});`,
  uniform: (type, name, length) => `uniform ${type} ${name}[${length}];`,
  bitcast: (type, value) => `${type.startsWith("u") ? "floatBitsToUint" : "uintBitsToFloat"}(${value})`,
  // A fragment shader's integers may have 16 bits by default, and its own defaults are the user's to set.
  translate: (source) => source.replace(new RegExp(String.raw`\b${TYPE} \w`, "g"), "highp $&"),
};

export const WGSL: Language = {
  // wgpu copies a `const` array wherever it is indexed, which takes ten times as long to compile.
  table: (type, name, rows) => `var<private> ${name} = array<${type}, ${rows.length}>(${listRows(rows)});`,
  uniform: (type, name, length, { group, binding }) =>
    `@group(${group}) @binding(${binding}) var<uniform> ${name}: array<${type}, ${length}>;`,
  bitcast: (type, value) => `bitcast<${type}>(${value})`,
  translate: (source) =>
    source
      .replace(new RegExp(String.raw`^(${TYPE}) (\w+)\((.*)\) \{$`, "gm"), "fn $2($3) -> $1 {")
      .replace(new RegExp(String.raw`\b(${TYPE}) (\w+) =`, "g"), "var $2: $1 =")
      .replace(new RegExp(String.raw`\b(${TYPE}) (\w+)(?=[,)])`, "g"), "$2: $1")
      .replace(/\b([iu]?)(vec[234])\b/g, (_, kind, vector) => vector + (kind || "f"))
      .replace(/\b(float|u?int)\b/g, (scalar) => WGSL_SCALARS[scalar]),
};

/** The shortest literal that reads back as the float nearest to `value`. */
export function float(value: number): string {
  let digits = 1;
  while (Math.fround(Number(value.toPrecision(digits))) !== Math.fround(value)) digits++;
  const text = Math.fround(value) === 0 ? "0" : String(Number(value.toPrecision(digits)));
  return /[.e]/.test(text) ? text : `${text}.0`;
}

export function uint(value: number): string {
  return `${value >>> 0}u`;
}
