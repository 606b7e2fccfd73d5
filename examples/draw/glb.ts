// Writes models as a binary glTF file.

import { Document, WebIO } from "@gltf-transform/core";
import { toLinear } from "./color.ts";
import type { Model } from "./render/model.ts";

/** Keeps each model's pose, colours and gloss. Textures and glow are left out. */
export function encodeGlb(models: readonly Model[]): Promise<Uint8Array> {
  const document = new Document();
  const buffer = document.createBuffer();
  const scene = document.createScene();
  document.getRoot().setDefaultScene(scene);

  const accessor = (type: "SCALAR" | "VEC2" | "VEC3", array: Float32Array | Uint16Array | Uint32Array) => {
    // The glTF writer would store NaN without a word.
    if (!array.every(Number.isFinite)) throw new RangeError("Cannot write GLB: a mesh holds NaN or Infinity");
    return document.createAccessor().setBuffer(buffer).setType(type).setArray(array.slice());
  };

  for (const { mesh, pose, color = { r: 1, g: 1, b: 1 }, colors, gloss = 0.3 } of models) {
    if (mesh.indices.length === 0) continue;
    const material = document.createMaterial()
      .setBaseColorFactor([toLinear(color.r), toLinear(color.g), toLinear(color.b), 1])
      .setMetallicFactor(0)
      .setRoughnessFactor(1 - gloss);
    const primitive = document.createPrimitive()
      .setMaterial(material)
      .setIndices(accessor("SCALAR", mesh.indices))
      .setAttribute("POSITION", accessor("VEC3", mesh.positions))
      .setAttribute("NORMAL", accessor("VEC3", mesh.normals));
    if (mesh.uvs) primitive.setAttribute("TEXCOORD_0", accessor("VEC2", mesh.uvs));
    if (colors) primitive.setAttribute("COLOR_0", accessor("VEC3", colors.map((c) => Math.min(1, toLinear(c)))));

    const node = document.createNode().setMesh(document.createMesh().addPrimitive(primitive));
    if (pose) {
      const { position, rotation, scale = 1 } = pose;
      node.setTranslation([position.x, position.y, position.z]);
      if (rotation) node.setRotation([rotation.x, rotation.y, rotation.z, rotation.w]);
      node.setScale(typeof scale === "number" ? [scale, scale, scale] : [scale.x, scale.y, scale.z]);
    }
    scene.addChild(node);
  }
  return new WebIO().writeBinary(document);
}
