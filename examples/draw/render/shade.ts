// The colour of one triangle at one pixel: wrapped sunlight, light from the sky and the ground, and a highlight.

import { toLinear } from "../color.ts";
import type { Pixels } from "../pixels.ts";
import { type Geometry, LAYOUT } from "./geometry.ts";
import type { Light } from "./light.ts";
import { DEFAULT_GLOSS } from "./model.ts";
import { type ShadowMap, sunlightAt } from "./shadow.ts";

/** What shading needs to know of a model. */
interface Material {
  readonly gloss: number;
  readonly sharpness: number;
  readonly softness: number;
  readonly texture: Pixels | undefined;
}

export interface Shader extends Geometry, Light {
  readonly shadowMap: ShadowMap | undefined;
  readonly materials: readonly Material[];
  /** What `shade` reads: the x and y of the pixel's ray at z = 1, and how open to the sky the pixel is. */
  readonly probe: Float64Array;
  /** What `shade` writes: red, green and blue light, and opacity. */
  readonly shaded: Float64Array;
}

const { NORMAL, COLOR, GLOW, UV, OPACITY } = LAYOUT;
const probe = new Float64Array(3), shaded = new Float64Array(4);
const BYTE_TO_LIGHT = Float32Array.from({ length: 256 }, (_, byte) => toLinear(byte / 255));

/** Multiplies `shaded` by a bilinear sample of a repeating texture. */
function applyTexture({ width, height, data }: Pixels, u: number, v: number): void {
  const x = (u - Math.floor(u) + 1) * width - 0.5, y = (v - Math.floor(v) + 1) * height - 0.5;
  const column = x | 0, row = y | 0, fx = x - column, fy = y - row;
  const left = 4 * (column % width), right = 4 * ((column + 1) % width);
  const top = 4 * width * (row % height), bottom = 4 * width * ((row + 1) % height);
  for (let c = 0; c < 3; c++) {
    const upper = data[top + left + c] * (1 - fx) + data[top + right + c] * fx;
    const lower = data[bottom + left + c] * (1 - fx) + data[bottom + right + c] * fx;
    shaded[c] *= BYTE_TO_LIGHT[upper + (lower - upper) * fy + 0.5 | 0];
  }
}

export function createShader({ vertices, triangles, models }: Geometry, light: Light, shadowMap?: ShadowMap): Shader {
  const materials = models.map(({ gloss = DEFAULT_GLOSS, softness = 0, texture }) => {
    return { gloss, sharpness: 2 ** (2 + 7 * gloss), softness, texture };
  });
  return { vertices, triangles, models, materials, probe, shaded, shadowMap, ...light };
}

/** Shades the triangle at offset `owner`, along the ray in `probe`, into `shaded`. */
export function shade(shader: Shader, owner: number): void {
  const { vertices: v, triangles, sun, worldUp: up, sunColor, skyColor: sky, groundColor: ground, shadowMap } = shader;
  const { gloss, sharpness, softness, texture } = shader.materials[triangles[owner + 3]];
  const { fadeNear, fadeFar } = shader;

  // Each corner's weight is the volume that the ray spans with the opposite edge.
  const a = triangles[owner], b = triangles[owner + 1], c = triangles[owner + 2];
  const rayX = probe[0], rayY = probe[1], open = probe[2];
  const ax = v[a] - rayX * v[a + 2], ay = v[a + 1] - rayY * v[a + 2];
  const bx = v[b] - rayX * v[b + 2], by = v[b + 1] - rayY * v[b + 2];
  const cx = v[c] - rayX * v[c + 2], cy = v[c + 1] - rayY * v[c + 2];
  let wa = bx * cy - by * cx, wb = cx * ay - cy * ax, wc = ax * by - ay * bx;
  const toUnit = 1 / (wa + wb + wc || 1);
  wa *= toUnit, wb *= toUnit, wc = 1 - wa - wb;

  const z = wa * v[a + 2] + wb * v[b + 2] + wc * v[c + 2];
  let nx = wa * v[a + NORMAL] + wb * v[b + NORMAL] + wc * v[c + NORMAL];
  let ny = wa * v[a + NORMAL + 1] + wb * v[b + NORMAL + 1] + wc * v[c + NORMAL + 1];
  let nz = wa * v[a + NORMAL + 2] + wb * v[b + NORMAL + 2] + wc * v[c + NORMAL + 2];
  const toNormal = (toUnit < 0 ? -1 : 1) / (Math.sqrt(nx * nx + ny * ny + nz * nz) || 1);
  nx *= toNormal, ny *= toNormal, nz *= toNormal;
  for (let i = 0; i < 3; i++) shaded[i] = wa * v[a + COLOR + i] + wb * v[b + COLOR + i] + wc * v[c + COLOR + i];
  if (texture) {
    const textureU = wa * v[a + UV] + wb * v[b + UV] + wc * v[c + UV];
    applyTexture(texture, textureU, wa * v[a + UV + 1] + wb * v[b + UV + 1] + wc * v[c + UV + 1]);
  }

  // The shadow is looked up a little off the surface, or the surface would shade itself in stripes.
  const facing = nx * sun.x + ny * sun.y + nz * sun.z;
  let reached = facing > 0 ? 1 : 0;
  if (shadowMap && facing > 0) {
    const lift = shadowMap.texel * (2.5 - 1.5 * facing);
    reached = sunlightAt(shadowMap, rayX * z + nx * lift, rayY * z + ny * lift, z + nz * lift);
  }
  const direct = reached * facing * (1 - 0.45 * softness) * (0.6 + 0.4 * open);
  // Light that scatters inside comes out warm, and reaches around the form and into shadows.
  const scattered = softness * 0.22 * (1 + facing) * (0.5 + 0.5 * open);
  const skyShare = (0.5 + 0.5 * (nx * up.x + ny * up.y + nz * up.z)) * open, groundShare = open - skyShare;

  // A Blinn highlight, by Schlick's stand-in for the power, and a sheen of sky at grazing angles.
  const toEye = -1 / Math.sqrt(rayX * rayX + rayY * rayY + 1);
  const hx = sun.x + rayX * toEye, hy = sun.y + rayY * toEye, hz = sun.z + toEye;
  const aligned = Math.max(0, nx * hx + ny * hy + nz * hz) / Math.sqrt(hx * hx + hy * hy + hz * hz + 1e-9);
  const lobe = aligned / (aligned + sharpness / 2 * (1 - aligned));
  const highlight = gloss * gloss * lobe * lobe * reached * Math.min(1, 4 * facing);
  const grazing = 1 - Math.min(1, Math.abs((nx * rayX + ny * rayY + nz) * toEye));
  const sheen = gloss * gloss * open * (0.04 + grazing * grazing * grazing * grazing);

  shaded[0] = shaded[0] * (sunColor.r * (direct + scattered) + sky.r * skyShare + ground.r * groundShare) +
    sunColor.r * highlight + sky.r * sheen;
  shaded[1] = shaded[1] * (sunColor.g * (direct + 0.88 * scattered) + sky.g * skyShare + ground.g * groundShare) +
    sunColor.g * highlight + sky.g * sheen;
  shaded[2] = shaded[2] * (sunColor.b * (direct + 0.7 * scattered) + sky.b * skyShare + ground.b * groundShare) +
    sunColor.b * highlight + sky.b * sheen;
  for (let i = 0; i < 3; i++) shaded[i] += wa * v[a + GLOW + i] + wb * v[b + GLOW + i] + wc * v[c + GLOW + i];

  const opacity = wa * v[a + OPACITY] + wb * v[b + OPACITY] + wc * v[c + OPACITY];
  const faded = z > fadeNear ? Math.min(1, (z - fadeNear) / (fadeFar - fadeNear)) : 0;
  shaded[3] = Math.max(0, Math.min(1, opacity)) * (1 - faded * faded * (3 - 2 * faded));
}
