import type { Rgb } from "../_internal/types.ts";
import { readLayout, slotsOf } from "./_looks/layout.ts";
import { readTinting, type Tinting } from "./_looks/palette.ts";
import {
  AMBIENT,
  colorLiteral,
  DARKEST_GLOW,
  floatLiteral,
  FULL_GLOW,
  MATT_EXPONENT,
  POLISHED_EXPONENT,
  SOOT,
  TINY,
} from "./_looks/shading.ts";
import type { LookShaderOptions } from "./look_glsl.ts";

/**
 * A binary search that returns one of the colours from `start` up to `end`. With 255 of them, Mesa takes seconds over
 * an indexed array and gets a `switch` wrong.
 */
function searchPalette(palette: readonly Rgb[], start: number, end: number, indent: string): string {
  if (end - start === 1) return `${indent}return ${colorLiteral("vec3f", palette[start])};`;
  const middle = (start + end) >> 1;
  return `${indent}if entry < ${middle}u {
${searchPalette(palette, start, middle, `${indent}  `)}
${indent}}
${searchPalette(palette, middle, end, indent)}`;
}

function hueFunction({ palette }: Tinting): string {
  if (!palette) {
    return `fn lookHue(tint: u32) -> vec3f {
  return vec3f(vec3u(tint, 2u * tint % 255u, 4u * tint % 255u)) / 255.0;
}`;
  }
  return `fn lookHue(tint: u32) -> vec3f {
  let entry = (tint - 1u) % ${palette.length}u;
${searchPalette(palette, 0, palette.length, "  ")}
}`;
}

function fragmentFunctions(tinting: Tinting): string {
  return `struct LookSurface {
  color: vec3f,
  glow: vec3f,
  shininess: f32,
}

${hueFunction(tinting)}

fn tintFromByte(tint: u32) -> vec3f {
  return select(mix(vec3f(1.0), lookHue(tint), ${floatLiteral(tinting.strength)}), vec3f(1.0), tint == 0u);
}

fn lookToSurface(interpolated: vec3f, tint: u32, baseColor: vec3f) -> LookSurface {
  // Multisampling reads past a triangle's edge, and so past 0 and 1.
  let levels = saturate(interpolated);
  let intact = (1.0 - levels.y) * (1.0 - levels.y);
  let heat2 = levels.x * levels.x;
  let heat4 = heat2 * heat2;
  let grain = mix(${floatLiteral(DARKEST_GLOW)}, 1.0, max(baseColor.r, max(baseColor.g, baseColor.b)));
  return LookSurface(
    mix(${colorLiteral("vec3f", SOOT)}, baseColor * tintFromByte(tint), intact),
    grain * ${colorLiteral("vec3f", FULL_GLOW)} * vec3f(heat2, heat4, heat4 * heat4),
    levels.z * intact,
  );
}

fn shadeLook(levels: vec3f, tint: u32, baseColor: vec3f, normal: vec3f, toLight: vec3f, toEye: vec3f) -> vec3f {
  let surface = lookToSurface(levels, tint, baseColor);
  let n = normalize(normal);
  let l = normalize(toLight);
  let halfway = l + normalize(toEye);
  let facing = max(dot(n, l), 0.0);
  let alignment = max(dot(n, halfway) / max(length(halfway), ${floatLiteral(TINY)}), ${floatLiteral(TINY)});
  let exponent = mix(${floatLiteral(MATT_EXPONENT)}, ${floatLiteral(POLISHED_EXPONENT)}, surface.shininess);
  let highlight = surface.shininess * facing * pow(alignment, exponent);
  return surface.color * mix(${floatLiteral(AMBIENT)}, 1.0, facing) + highlight + surface.glow;
}
`;
}

/**
 * Returns the shading of {@linkcode lookToSurface} and {@linkcode shadeLook} as WGSL, to add to a WebGPU shader module.
 *
 * Bind the packed bytes as a `unorm8x4` attribute. The vertex stage passes on `lookLevels(look)`, a `vec3f`, and
 * `lookTint(look)`, a `u32` marked `@interpolate(flat)`. The fragment stage calls
 * `lookToSurface(levels, tint, baseColor)` or `shadeLook(levels, tint, baseColor, normal, toLight, toEye)`.
 *
 * @example
 * ```ts
 * import { buildLookWgsl } from "@playstd/kit/tint";
 * import { assertStringIncludes } from "@std/assert";
 *
 * assertStringIncludes(buildLookWgsl({ strength: 0.5 }), "fn lookTint(look: vec4f) -> u32");
 * ```
 */
export function buildLookWgsl(options: LookShaderOptions = {}): string {
  const action = "build WGSL";
  const { heat, damage, tint, shininess } = slotsOf(readLayout(action, options));
  return `fn lookLevels(look: vec4f) -> vec3f {
  return vec3f(look[${heat}], look[${damage}], look[${shininess}]);
}

fn lookTint(look: vec4f) -> u32 {
  return u32(look[${tint}] * 255.0 + 0.5);
}

${fragmentFunctions(readTinting(action, options))}`;
}
