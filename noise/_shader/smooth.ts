// One octave of simplex, Perlin, value or white noise in a shader. Each function here writes the lines that follow
// `writeLocate`'s, and leaves the noise in `noise`, with its derivatives for each lattice cell.

import * as constants from "../_constants.ts";
import { type Context, sumOf, when } from "./context.ts";
import { float, uint } from "./languages.ts";
import { hashOf } from "./lattice.ts";

/** The function that gives the slope at a lattice point of simplex or Perlin noise. */
export function writeSlopes({ language, dimensions, vec }: Context): string {
  const parts = dimensions === 2 ? constants.CIRCLE_GRADIENTS : constants.CUBE_GRADIENTS, rows: string[] = [];
  for (let i = 0; i < parts.length; i += dimensions) {
    rows.push(`${vec}(${parts.slice(i, i + dimensions).map(float).join(", ")})`);
  }
  return `
${language.table(vec, "$slopes", rows)}

${vec} $slope(uint bits) {
  return $slopes[((bits >> 8u) * ${uint(rows.length)}) >> 24u];
}
`;
}

/** A tiled lattice has its points at whole numbers of half cells, as the kernel's `simplex_corners.ts` explains. */
function hashOfCorner(context: Context): string {
  if (!context.isTiled) return "$hash(at, n)";
  const halves = context.dimensions === 2 ? "ivec2(2 * at.x - at.y, at.y)" : "at.yzx + at.zxy - at";
  return `$hash($wrap(${halves}, 2 * $periods[n]), n)`;
}

/** Takes derivatives by the offsets back through the unskew, and through a tiled lattice's own skew. */
function writeTurn(context: Context, unskew: string): string {
  const turned = context.dimensions === 2 ? "vec2(d.x, d.x + 2.0 * d.y)" : "d.yzx + d.zxy";
  return `  ${context.vec} d = ${context.gradientOf("noise")};
  d -= ${sumOf(context, "d")} * ${unskew};
  noise = ${context.result("noise.x", turned)};`;
}

export function writeSimplex(context: Context): string {
  const { dimensions, vec, ivec, Result, result } = context, isFlat = dimensions === 2;
  const unskew = float(isFlat ? constants.UNSKEW_2 : constants.UNSKEW_3);
  const ranks = isFlat
    ? "vec2(step(f.y, f.x), 1.0 - step(f.y, f.x))"
    : "vec3(wins.x + wins.y, 1.0 - wins.x + wins.z, 2.0 - wins.y - wins.z)";
  return `${when(!isFlat, "  vec3 wins = step(f.yzz, f.xxy);")}
  // Each corner is one more step, along the axis with the next largest fraction.
  ${vec} ranks = ${ranks};
  ${Result} noise = ${Result}(0.0);
  for (int corner = 0; corner <= ${dimensions}; corner++) {
    ${vec} steps = step(${vec}(float(${dimensions} - corner)), ranks);
    ${ivec} at = cell + ${ivec}(steps);
    ${vec} offset = f - steps;
    offset -= ${sumOf(context, "offset")} * ${unskew};
    ${vec} slope = $slope(${hashOfCorner(context)});
    float room = max(${float(constants.BUMP_RADIUS_SQUARED)} - dot(offset, offset), 0.0);
    float ramp = dot(slope, offset);
    noise += room * room * room * ${result("room * ramp", "room * slope - 8.0 * ramp * offset")};
  }
  noise *= ${float(isFlat ? constants.SIMPLEX_SCALE_2 : constants.SIMPLEX_SCALE_3)};
${when(context.isTiled && context.hasGradient, writeTurn(context, unskew))}`;
}

/** A blend of the cell's corners. `corner` sets each one's `height` and `slope` from its `bits` and its `side`. */
function writeBlend(context: Context, corner: string, scale: number): string {
  const { dimensions, vec, ivec, uvec, Result, result } = context;
  const gradient = "others * (shares * slope + (2.0 * side - 1.0) * 30.0 * f * f * (1.0 - f) * (1.0 - f) * height)";
  return `  ${vec} fade = f * f * f * (f * (f * 6.0 - 15.0) + 10.0);
  ${Result} noise = ${Result}(0.0);
  for (int corner = 0; corner < ${1 << dimensions}; corner++) {
    ${ivec} steps = (${ivec}(corner) >> ${uvec}(0u, 1u${dimensions === 3 ? ", 2u" : ""})) & ${ivec}(1);
    ${vec} side = ${vec}(steps);
    uint bits = ${hashOf(context, "cell + steps")};
${corner}
    ${vec} shares = mix(1.0 - fade, fade, side);
    ${vec} others = ${dimensions === 2 ? "shares.yx" : "shares.yzx * shares.zxy"};
    noise += ${result("shares.x * others.x * height", gradient)};
  }
  noise *= ${float(scale)};`;
}

export function writePerlin(context: Context): string {
  const { vec, result, valueOf, gradientOf } = context;
  const corner = `    ${vec} slope = $slope(bits);\n    float height = dot(slope, f - side);`;
  if (context.dimensions === 2) return writeBlend(context, corner, constants.PERLIN_SCALE_2);
  const gain = float(constants.WIDEN_GAIN), value = valueOf("noise");
  return `${writeBlend(context, corner, constants.PERLIN_SCALE_3)}
  float ease = ${float(constants.WIDEN_EASE)} * ${value} * ${value} * ${value} * ${value};
  noise = ${result(`${value} * (${gain} - ease)`, `${gradientOf("noise")} * (${gain} - 5.0 * ease)`)};`;
}

export function writeValue(context: Context): string {
  const slope = when(context.hasGradient, `    ${context.vec} slope = ${context.vec}(0.0);`);
  return writeBlend(context, `${slope}\n    float height = float(int(bits));`, constants.HASH_SCALE);
}

export function writeWhite(context: Context): string {
  const value = `float(int(${hashOf(context, "cell")})) * ${float(constants.HASH_SCALE)}`;
  return `  ${context.Result} noise = ${context.result(value, `${context.vec}(0.0)`)};`;
}
