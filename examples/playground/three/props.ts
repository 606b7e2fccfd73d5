// A thousand props, each with its own tint, heat and damage, in one geometry with one material.

// @ts-types="@types/three"
import * as THREE from "three";
import * as tint from "../../../tint/mod.ts";
import { randomAt, turn, vec3 } from "../../draw/math.ts";
import { buildBarrel, buildCrate, buildExplosiveBarrel } from "../../scenes/props/meshes.ts";
import { upload } from "./upload.ts";

const COUNT = 1000, GOLDEN_ANGLE = 2.399963;

/** A standard material, which keeps its lights and fog, with the look's shading spliced in. */
function createMaterial(): THREE.Material {
  const { vertex, fragment } = tint.buildLookGlsl();
  const material = new THREE.MeshStandardMaterial({ vertexColors: true });
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = vertex + shader.vertexShader.replace("#include <begin_vertex>", "$&\npassLook();");
    shader.fragmentShader = fragment + shader.fragmentShader.replace(
      "#include <emissivemap_fragment>",
      `$&
      LookSurface surface = lookToSurface(diffuseColor.rgb);
      diffuseColor.rgb = surface.color;
      totalEmissiveRadiance += surface.glow;
      roughnessFactor = mix(roughnessFactor, 0.2, surface.shininess);`,
    );
  };
  return material;
}

export function createYard(): { object: THREE.Object3D; update(dt: number): void; blast(center: tint.Vec3): void } {
  const crate = buildCrate(), meshes = [crate, crate, crate, buildBarrel(), buildExplosiveBarrel()];
  // A sunflower's spiral spreads the props evenly around the plate.
  const batch = tint.buildBatch(Array.from({ length: COUNT }, (_, id) => {
    const reach = 1.15 * Math.sqrt(id + 35), scale = 0.8 + 0.5 * randomAt(1, id);
    const mesh = meshes[Math.floor(randomAt(2, id) * meshes.length)];
    const position = vec3(reach * Math.cos(GOLDEN_ANGLE * id), scale / 2, reach * Math.sin(GOLDEN_ANGLE * id));
    const look = { tint: tint.pickTint(id), shininess: mesh === crate ? 0 : 0.8 };
    return { mesh, position, rotation: turn(vec3(0, 1, 0), id), scale, look };
  }));
  const packed = tint.packLooks(batch.looks), look = new THREE.BufferAttribute(packed.bytes, 4, true);
  const geometry = new THREE.BufferGeometry()
    .setIndex(new THREE.BufferAttribute(batch.indices, 1))
    .setAttribute("position", new THREE.BufferAttribute(batch.positions, 3))
    .setAttribute("normal", new THREE.BufferAttribute(batch.normals, 3))
    .setAttribute("color", new THREE.BufferAttribute(batch.colors, 3))
    .setAttribute("look", look);

  return {
    object: new THREE.Mesh(geometry, createMaterial()),
    blast(center: tint.Vec3): void {
      tint.paintLooksInto(batch.looks, batch.positions, { center, radius: 6, heat: 1.2, damage: 0.9 });
    },
    update(dt: number): void {
      tint.coolLooksInto(batch.looks, dt);
      upload(look, tint.packLooksInto(packed, batch.looks).changed);
    },
  };
}
