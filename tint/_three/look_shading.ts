// The shading of looks, spliced into a three.js material as GLSL and as TSL.

import { checkObject, wrongType } from "../../_internal/check.ts";
import { type Material, readThreeValue, type Shader, type Three } from "../../_internal/three/api.ts";
import { addShading, afterChunk, afterMethod, cloneMaterial } from "../../_internal/three/material.ts";
import type { Node, Tsl } from "../../_internal/three/tsl.ts";
import type { Rgb } from "../../_internal/types.ts";
import { readLayout, type Slots, slotsOf } from "../_looks/layout.ts";
import { readTinting, type Tinting } from "../_looks/palette.ts";
import { DARKEST_GLOW, floatLiteral, FULL_GLOW, SOOT } from "../_looks/shading.ts";
import { buildLookGlsl, type LookGlsl, type LookShaderOptions } from "../look_glsl.ts";

/** The roughness of a look at full shininess. */
const POLISHED_ROUGHNESS = 0.2;
const COMPONENTS = ["x", "y", "z", "w"] as const;

function spliceGlsl(shader: Shader, { vertex, fragment }: LookGlsl): void {
  shader.vertexShader = vertex + afterChunk(shader.vertexShader, "begin_vertex", "passLook();");
  shader.fragmentShader = fragment + afterChunk(
    shader.fragmentShader,
    "emissivemap_fragment",
    `LookSurface lookSurface = lookToSurface(diffuseColor.rgb);
    diffuseColor.rgb = lookSurface.color;
    totalEmissiveRadiance += lookSurface.glow;
    #ifdef STANDARD
    roughnessFactor = mix(roughnessFactor, ${floatLiteral(POLISHED_ROUGHNESS)}, lookSurface.shininess);
    #endif`,
  );
}

/** The colour of a tint byte, which is a whole float here. */
function tintNode(three: Three, tsl: Tsl, byte: Node, { palette, strength }: Tinting): Node {
  // Half a unit keeps a quotient that should be whole from falling just short.
  const wrap = (value: Node, period: number): Node => value.sub(value.add(0.5).div(period).floor().mul(period));
  const hue = palette
    ? tsl.uniformArray(palette.map(({ r, g, b }) => new three.Vector3(r, g, b)), "vec3")
      .element(tsl.int(wrap(byte.sub(1), palette.length)))
    : tsl.vec3(byte, wrap(byte.mul(2), 255), wrap(byte.mul(4), 255)).div(255);
  return tsl.mix(tsl.vec3(1), hue, byte.min(1).mul(strength));
}

function spliceNodes(three: Three, material: Material, tsl: Tsl, slots: Slots, tinting: Tinting): void {
  const look = tsl.attribute("look", "vec4"), colorOf = ({ r, g, b }: Rgb): Node => tsl.vec3(r, g, b);
  // Multisampling reads past a triangle's edge, and so past 0 and 1.
  const level = (slot: number): Node => look[COMPONENTS[slot]].clamp(0, 1);
  const byte = tsl.varying(look[COMPONENTS[slots.tint]].mul(255).round()).setInterpolation("flat");
  const intact = level(slots.damage).oneMinus().mul(level(slots.damage).oneMinus());
  const heat2 = level(slots.heat).mul(level(slots.heat)), heat4 = heat2.mul(heat2);
  const glow = tsl.property("vec3", "lookGlow"), base = tsl.diffuseColor.rgb;
  const grain = tsl.mix(DARKEST_GLOW, 1, base.r.max(base.g).max(base.b));
  const scorched = tsl.mix(colorOf(SOOT), base.mul(tintNode(three, tsl, byte, tinting)), intact);

  // Only after this step does the base colour hold the map and the vertex colours.
  afterMethod(material, "setupDiffuseColor", () => {
    glow.assign(colorOf(FULL_GLOW).mul(tsl.vec3(heat2, heat4, heat4.mul(heat4))).mul(grain));
    base.assign(scorched);
  });
  const roughness = material.roughnessNode as Node | null ?? tsl.materialRoughness;
  material.emissiveNode = glow.add(material.emissiveNode as Node | null ?? tsl.materialEmissive);
  if ("roughness" in material) {
    material.roughnessNode = tsl.mix(roughness, POLISHED_ROUGHNESS, level(slots.shininess).mul(intact));
  }
}

/** Returns a copy of the material in `options`, or a new standard one, that reads the attribute `look`. */
export function toLookMaterial(
  action: string,
  three: Three,
  options: LookShaderOptions & { readonly material?: unknown },
): Material {
  checkObject(action, { options });
  const slots = slotsOf(readLayout(action, options)), tinting = readTinting(action, options);
  const base = options.material === undefined
    ? new three.MeshStandardMaterial()
    : readThreeValue<Material>(action, "material", options.material, "Material");
  if (!("emissive" in base)) throw wrongType(action, "material", "a lit one, such as MeshStandardMaterial", base.type);
  const glsl = buildLookGlsl(options);
  return addShading(three, cloneMaterial(base), {
    key: glsl.vertex + glsl.fragment,
    glsl: (shader) => spliceGlsl(shader, glsl),
    nodes: (material, tsl) => spliceNodes(three, material, tsl, slots, tinting),
  });
}
