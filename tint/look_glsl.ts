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
import type { LookLayoutOptions, TintOptions } from "./_looks/types.ts";

/** What a shader has built in: the order of the bytes, and how a tint becomes a colour. */
export interface LookShaderOptions extends LookLayoutOptions, TintOptions {}

/** GLSL ES 3.0 to put above each stage's `main`, after its `#version` and `precision` lines. */
export interface LookGlsl {
  /** Declares the attribute `in vec4 look`, and `void passLook()` for `main` to call. */
  readonly vertex: string;
  /**
   * Declares `LookSurface lookToSurface(vec3 baseColor)`, with the fields `color`, `glow` and `shininess`, and
   * `vec3 shadeLook(vec3 baseColor, vec3 normal, vec3 toLight, vec3 toEye)`.
   */
  readonly fragment: string;
}

function hueFunction({ palette }: Tinting): string {
  if (!palette) {
    return `vec3 lookHue(uint tint) {
  return vec3(tint, 2u * tint % 255u, 4u * tint % 255u) / 255.0;
}`;
  }
  return `const vec3 LOOK_PALETTE[${palette.length}] = vec3[](
  ${palette.map((color) => colorLiteral("vec3", color)).join(",\n  ")}
);

vec3 lookHue(uint tint) {
  return LOOK_PALETTE[(tint - 1u) % ${palette.length}u];
}`;
}

function fragmentStage(tinting: Tinting): string {
  return `in vec3 vLookLevels;
flat in uint vLookTint;

struct LookSurface {
  vec3 color;
  vec3 glow;
  float shininess;
};

${hueFunction(tinting)}

vec3 tintFromByte(uint tint) {
  return tint == 0u ? vec3(1.0) : mix(vec3(1.0), lookHue(tint), ${floatLiteral(tinting.strength)});
}

LookSurface lookToSurface(vec3 baseColor) {
  // Multisampling reads past a triangle's edge, and so past 0 and 1.
  vec3 levels = clamp(vLookLevels, 0.0, 1.0);
  float intact = (1.0 - levels.y) * (1.0 - levels.y);
  float heat2 = levels.x * levels.x, heat4 = heat2 * heat2;
  float grain = mix(${floatLiteral(DARKEST_GLOW)}, 1.0, max(baseColor.r, max(baseColor.g, baseColor.b)));
  return LookSurface(
    mix(${colorLiteral("vec3", SOOT)}, baseColor * tintFromByte(vLookTint), intact),
    grain * ${colorLiteral("vec3", FULL_GLOW)} * vec3(heat2, heat4, heat4 * heat4),
    levels.z * intact
  );
}

vec3 shadeLook(vec3 baseColor, vec3 normal, vec3 toLight, vec3 toEye) {
  LookSurface surface = lookToSurface(baseColor);
  vec3 n = normalize(normal), l = normalize(toLight), halfway = l + normalize(toEye);
  float facing = max(dot(n, l), 0.0);
  float alignment = max(dot(n, halfway) / max(length(halfway), ${floatLiteral(TINY)}), ${floatLiteral(TINY)});
  float exponent = mix(${floatLiteral(MATT_EXPONENT)}, ${floatLiteral(POLISHED_EXPONENT)}, surface.shininess);
  float highlight = surface.shininess * facing * pow(alignment, exponent);
  return surface.color * mix(${floatLiteral(AMBIENT)}, 1.0, facing) + highlight + surface.glow;
}
`;
}

/**
 * Returns the shading of {@linkcode lookToSurface} and {@linkcode shadeLook} as GLSL ES 3.0, for WebGL2.
 *
 * Bind the packed bytes to the attribute `look` as four normalised unsigned bytes, per vertex or per instance. They
 * must not go in as vertex colours, which an engine interpolates and multiplies into the colour. Heat, damage and shininess are interpolated,
 * and the tint is passed `flat`.
 *
 * @example
 * ```ts
 * import { buildLookGlsl } from "@playstd/kit/tint";
 * import { assertStringIncludes } from "@std/assert";
 *
 * const vertexShader = `#version 300 es
 * ${buildLookGlsl().vertex}
 * in vec4 position;
 * void main() {
 *   passLook();
 *   gl_Position = position;
 * }`;
 * assertStringIncludes(vertexShader, "in vec4 look;");
 * ```
 */
export function buildLookGlsl(options: LookShaderOptions = {}): LookGlsl {
  const action = "build GLSL";
  const { heat, damage, tint, shininess } = slotsOf(readLayout(action, options));
  const vertex = `in vec4 look;
out vec3 vLookLevels;
flat out uint vLookTint;

void passLook() {
  vLookLevels = vec3(look[${heat}], look[${damage}], look[${shininess}]);
  vLookTint = uint(look[${tint}] * 255.0 + 0.5);
}
`;
  return { vertex, fragment: fragmentStage(readTinting(action, options)) };
}
