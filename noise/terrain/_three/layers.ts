// How a terrain's six layers look in three.js: each is a colour, blended at the vertices, or a texture.

import { checkObject, isObject, readPositive, readRgb } from "../../../_internal/check.ts";
import type { Material, Shader, Three } from "../../../_internal/three/api.ts";
import { addShading, afterChunk } from "../../../_internal/three/material.ts";
import type { Node, Tsl } from "../../../_internal/three/tsl.ts";
import type { Rgb } from "../../../_internal/types.ts";
import type { TerrainWeights, TerrainWeightsOptions } from "../get_terrain_weights.ts";

/** Any texture of three.js. */
export interface TerrainTexture {
  /** What three.js marks its textures with. */
  readonly isTexture: boolean;
}

/** How a terrain looks. */
export interface TerrainLayerOptions extends TerrainWeightsOptions {
  /**
   * A linear colour, such as a three.js `Color`, or a texture, for any of the layers. Textures are set to repeat.
   * @default {natural colours}
   */
  readonly layers?: { readonly [Layer in keyof TerrainWeights]?: Rgb | TerrainTexture };
  /**
   * The metres of ground that one repeat of a texture covers.
   * @default {16}
   */
  readonly textureSize?: number;
}

/** All that a patch's arrays depend on, as plain data that a worker can be sent. */
export interface Paint {
  /** For each of `LAYERS`, its colour, or `null` where it has a texture. */
  readonly colors: readonly (Rgb | null)[];
  readonly textureSize: number;
  readonly weights: TerrainWeightsOptions;
}

export interface Look {
  readonly paint: Paint;
  readonly material: Material;
  readonly waterMaterial: Material;
}

export const LAYERS = ["water", "snow", "rock", "gravel", "silt", "grass"] as const;
/** The attributes that hold the weights, three layers to each. */
export const WEIGHT_ATTRIBUTES = ["terrainWeights0", "terrainWeights1"] as const;

const COLORS: Record<typeof LAYERS[number], Rgb> = {
  water: { r: 0.05, g: 0.2, b: 0.34 },
  snow: { r: 0.88, g: 0.9, b: 0.95 },
  rock: { r: 0.22, g: 0.2, b: 0.18 },
  gravel: { r: 0.21, g: 0.22, b: 0.11 },
  silt: { r: 0.22, g: 0.3, b: 0.07 },
  grass: { r: 0.1, g: 0.21, b: 0.04 },
};
const WATER = { roughness: 0.25, transparent: true, opacity: 0.75 };

export function createLook(action: string, three: Three, options: TerrainLayerOptions): Look {
  checkObject(action, { options });
  const { layers = {}, textureSize = 16, snowLine, rockAngle, riverFlow } = options;
  checkObject(action, { layers });
  readPositive(action, "textureSize", textureSize);
  const given = LAYERS.map((layer) => layers[layer] ?? COLORS[layer]);
  const colors = given.map((look, n) =>
    isObject(look) && "isTexture" in look ? null : readRgb(action, `layers.${LAYERS[n]}`, look as Rgb)
  );
  const textures = new Map(given.flatMap((look, n) => colors[n] ? [] : [[n, look as object]]));

  const material = new three.MeshStandardMaterial({ roughness: 1, vertexColors: textures.size === 0 });
  if (textures.size > 0) blendTextures(three, material, textures);
  const waterMaterial = new three.MeshStandardMaterial({
    ...WATER,
    color: new three.Color().copy(colors[0] ?? COLORS.water),
  });
  return { paint: { colors, textureSize, weights: { snowLine, rockAngle, riverFlow } }, material, waterMaterial };
}

/** Adds each texture, times its layer's weight, to the blend of the layers that are colours. */
function blendTextures(three: Three, material: Material, textures: ReadonlyMap<number, object>): void {
  for (const texture of textures.values() as Iterable<Record<string, unknown>>) {
    if (texture.wrapS === three.RepeatWrapping && texture.wrapT === three.RepeatWrapping) continue;
    // One that is still loading is uploaded when its image arrives.
    Object.assign(texture, {
      wrapS: three.RepeatWrapping,
      wrapT: three.RepeatWrapping,
      needsUpdate: Boolean(texture.image),
    });
  }
  const weightOf = (n: number) => [WEIGHT_ATTRIBUTES[Math.floor(n / 3)], (["x", "y", "z"] as const)[n % 3]] as const;

  function glsl(shader: Shader): void {
    const inputs = [
      ["vec3", "terrainColor"],
      ["vec2", "terrainUv"],
      ...WEIGHT_ATTRIBUTES.map((name) => ["vec3", name]),
    ];
    const declare = (kind: string, prefix: string) =>
      inputs.map(([type, name]) => `${kind} ${type} ${prefix}${name};\n`).join("");
    let samplers = "", sum = "v_terrainColor";
    for (const [n, texture] of textures) {
      shader.uniforms[`terrainLayer${n}`] = { value: texture };
      samplers += `uniform sampler2D terrainLayer${n};\n`;
      sum += ` + v_${weightOf(n).join(".")} * texture2D(terrainLayer${n}, v_terrainUv).rgb`;
    }
    shader.vertexShader = declare("attribute", "") + declare("varying", "v_") +
      afterChunk(shader.vertexShader, "begin_vertex", inputs.map(([, name]) => `v_${name} = ${name};`).join("\n"));
    shader.fragmentShader = samplers + declare("varying", "v_") +
      afterChunk(shader.fragmentShader, "color_fragment", `diffuseColor.rgb *= ${sum};`);
  }
  function nodes(target: Material, tsl: Tsl): void {
    let sum = tsl.attribute("terrainColor", "vec3");
    for (const [n, texture] of textures) {
      const [name, part] = weightOf(n);
      sum = sum.add(
        tsl.texture(texture, tsl.attribute("terrainUv", "vec2")).rgb.mul(tsl.attribute(name, "vec3")[part]),
      );
    }
    target.colorNode = sum.mul((tsl as Tsl & { materialColor: Node }).materialColor.rgb);
  }
  addShading(three, material, { key: `terrain ${[...textures.keys()]}`, glsl, nodes });
}
