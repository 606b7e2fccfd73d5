// The software renderer's shading, occlusion and tone curve in GLSL. The files of `../render/` explain the formulas.

const TO_LINEAR = "vec3 toLinear(vec3 c) { return c * (c * (c * 0.3053 + 0.6822) + 0.0125); }";

/** `model` is laid out by `describeModel`. */
export const MODEL_VERTEX_SHADER = `
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec3 color;
layout(location = 4) in vec3 glow;
layout(location = 5) in float opacity;
uniform vec4 model[7];
uniform mat4 projection;
invariant gl_Position;
centroid out vec3 vPosition, vNormal, vColor, vGlow;
centroid out vec2 vUv;
centroid out float vOpacity;
flat out vec3 vMaterial;
${TO_LINEAR}

void main() {
  mat3 axes = mat3(model[0].xyz, model[1].xyz, model[2].xyz);
  vec3 sizes = vec3(model[0].w, model[1].w, model[2].w);
  vPosition = axes * (position * sizes) + model[3].xyz;
  vNormal = axes * (normal / mix(sizes, vec3(1), equal(sizes, vec3(0))));
  vColor = toLinear(model[4].rgb) * toLinear(color);
  vGlow = toLinear(model[5].rgb) * toLinear(glow);
  vOpacity = model[4].a * opacity;
  vMaterial = model[6].xyz;
  vUv = uv;
  gl_Position = projection * vec4(vPosition, 1);
}`;

export const DEPTH_SHADER = "void main() {}";

export const SHADING_SAMPLERS: readonly string[] = ["colorMap", "shadowMap", "opennessMap"];

export const SHADING_SHADER = `
centroid in vec3 vPosition, vNormal, vColor, vGlow;
centroid in vec2 vUv;
centroid in float vOpacity;
flat in vec3 vMaterial;
uniform sampler2D colorMap, opennessMap;
uniform sampler2DShadow shadowMap;
uniform vec3 sun, worldUp, sunColor, skyColor, groundColor;
uniform mat4 sunProjection;
uniform float shadowSize, shadowTexel; // In texels, and in metres. The size is 0 without shadows.
uniform vec2 fade; // Where it begins, and how fast it goes on.
uniform bool occludes;
out vec4 result;
${TO_LINEAR}

float sunlightAt(vec3 point) {
  vec3 at = 0.5 + 0.5 * (sunProjection * vec4(point + sun * shadowTexel, 1)).xyz;
  vec2 texel = at.xy * shadowSize, size = vec2(textureSize(shadowMap, 0));
  if (min(texel.x, texel.y) < 1.5 || max(texel.x, texel.y) > shadowSize - 1.5) return 1.0;
  float lit = 0.0;
  for (int i = 0; i < 9; i++) {
    lit += textureLod(shadowMap, vec3((texel + vec2(i % 3 - 1, i / 3 - 1)) / size, min(at.z, 1.0)), 0.0);
  }
  return lit / 9.0;
}

vec3 toScreen(vec3 light) {
  light = clamp(light, 0.0, 3.0);
  vec3 shown = mix(light, 1.0 - 0.3 * exp((0.7 - light) / 0.3), step(0.7, light));
  return mix(12.92 * shown, 1.055 * pow(shown, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, shown));
}

void main() {
  float gloss = vMaterial.x, softness = vMaterial.y;
  vec3 base = vColor;
  if (vMaterial.z > 0.0) base *= toLinear(texture(colorMap, vUv).rgb);
  vec3 normal = (gl_FrontFacing ? vNormal : -vNormal) / max(length(vNormal), 1e-20), toEye = -normalize(vPosition);
  vec2 openAt = 0.5 * gl_FragCoord.xy / vec2(textureSize(opennessMap, 0));
  float open = occludes ? textureLod(opennessMap, openAt, 0.0).r : 1.0;

  float facing = dot(normal, sun), reached = facing > 0.0 ? 1.0 : 0.0;
  if (shadowSize > 0.0 && facing > 0.0) reached = sunlightAt(vPosition + normal * shadowTexel * (2.5 - 1.5 * facing));
  float direct = reached * facing * (1.0 - 0.45 * softness) * (0.6 + 0.4 * open);
  vec3 scattered = softness * 0.22 * (1.0 + facing) * (0.5 + 0.5 * open) * vec3(1, 0.88, 0.7);
  vec3 ambient = open * mix(groundColor, skyColor, 0.5 + 0.5 * dot(normal, worldUp));

  float aligned = max(0.0, dot(normal, sun + toEye)) / max(length(sun + toEye), 1e-4);
  float lobe = aligned / (aligned + exp2(1.0 + 7.0 * gloss) * (1.0 - aligned));
  float highlight = gloss * gloss * lobe * lobe * reached * min(1.0, 4.0 * facing);
  float grazing = 1.0 - min(1.0, abs(dot(normal, toEye)));
  float sheen = gloss * gloss * open * (0.04 + grazing * grazing * grazing * grazing);

  vec3 light = base * (sunColor * (direct + scattered) + ambient) + sunColor * highlight + skyColor * sheen + vGlow;
  float alpha = clamp(vOpacity, 0.0, 1.0) * (1.0 - smoothstep(0.0, 1.0, (vPosition.z - fade.x) * fade.y));
  result = vec4(toScreen(light), 1) * alpha;
}`;

/** Reads a depth texture of `size`, and writes how open to the sky each of its texels is. */
export const OCCLUSION_SHADER = `
const int PAIRS = 24;
uniform sampler2D depthMap;
uniform ivec2 size;
uniform float near, focalLength, radius;
out vec4 result;

float nearnessAt(ivec2 texel) { return (1.0 - texelFetch(depthMap, texel, 0).r) / near; }

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  float here = nearnessAt(texel), closed = 0.0;
  for (int tap = 0; tap < PAIRS && here > 0.0; tap++) {
    float share = float(tap + 2) / float(PAIRS + 1), angle = 2.399963 * float(tap);
    ivec2 offset = ivec2(share * radius * here * focalLength * vec2(cos(angle), -sin(angle)));
    if (any(lessThan(texel, abs(offset))) || any(greaterThanEqual(texel + abs(offset), size))) continue;
    float rise = (0.5 * (nearnessAt(texel + offset) + nearnessAt(texel - offset)) - here) / (here * here * radius);
    if (rise > 0.0 && rise < 1.5) closed += rise / (rise + 0.5 * share) * (1.0 - rise / 1.5);
  }
  result = vec4(1.0 - 1.7 * closed / float(PAIRS));
}`;
