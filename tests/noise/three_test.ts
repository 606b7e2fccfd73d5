// What the three.js adapter does without a renderer. `tests/browser/three.browser.ts` draws with it.

import { assert, assertAlmostEquals, assertEquals, assertLess, assertStringIncludes, assertThrows } from "@std/assert";
// @ts-types="@types/three"
import * as THREE from "three";
// @ts-types="@types/three/build/three.webgpu.d.ts"
import * as NODES from "three/webgpu";
import { buildNoiseUniform, generateClouds } from "../../noise/mod.ts";
import { createCloudsObject, createCloudTexture, createNoiseNodes, createNoiseObject } from "../../noise/three.ts";

const SMALL = { width: 32, height: 16, scale: 1 };

function compile(material: THREE.Material, kind: string) {
  const shader = { ...THREE.ShaderLib[kind], uniforms: {} as Record<string, { value: unknown }> };
  material.onBeforeCompile(shader as never, undefined as never);
  return shader;
}

Deno.test("a cloud texture takes linear colours, and holds the clouds' rows from the bottom up", () => {
  const color = new THREE.Color(0xff8040),
    { data } = createCloudTexture(THREE, { ...SMALL, color, shadeColor: color }).image;
  assertEquals([...data!.slice(0, 3)], [255, 128, 64]);
  const rows = createCloudTexture(THREE, SMALL).image.data!, expected = generateClouds(SMALL).data;
  for (const y of [0, 5, 15]) {
    assertEquals([...rows.slice(128 * y, 128 * (y + 1))], [...expected.slice(128 * (15 - y), 128 * (16 - y))]);
  }
});

Deno.test("a cloud texture keeps its changes, notices a vector that moved, and repaints for nothing else", () => {
  const sun = new THREE.Vector3(1, 0, 0),
    texture = createCloudTexture(THREE, { ...SMALL, sun }),
    first = texture.version;
  texture.update({ sun, time: 0 });
  assertEquals(texture.version, first);
  texture.update({ sun: sun.set(0, 1, 0) });
  assertThrows(() => texture.update({ cover: 2 }), RangeError, "cover must be from 0 to 1");
  texture.update({ time: 9 });
  assertEquals(texture.version, first + 2);
  assertEquals(texture.image.data, createCloudTexture(THREE, { ...SMALL, sun, time: 9 }).image.data);
  assertThrows(() => createCloudTexture(THREE, { projection: "cube", width: 4 }), RangeError, "projection must be");
});

Deno.test("a sky follows the camera within its far distance, and scrolls downwind without repainting", () => {
  const camera = new THREE.PerspectiveCamera(50, 1, 1, 700),
    sky = createCloudsObject(THREE, { ...SMALL, wind: { x: 0.01, y: 0.02 } });
  const map = sky.material.map!, { version } = map;
  new THREE.Group().add(sky).position.set(30, 0, 0);
  camera.position.set(1e6, 5, 0);
  sky.update(camera, { time: 10 });
  assertEquals(sky.getWorldPosition(new THREE.Vector3()).toArray(), [1e6, 5, 0]);
  assertLess(sky.scale.x, 700);
  assertAlmostEquals((map.offset.x + 1) % 1, 0.9);
  assertAlmostEquals((map.offset.y + 1) % 1, 0.8);
  assertEquals(map.version, version);
  assertEquals(new THREE.Raycaster(camera.position, new THREE.Vector3(0.1, 1, 0)).intersectObject(sky), []);
  sky.update(camera, { sun: { x: 1, y: 1, z: 0 } });
  assertEquals(map.version, version + 1);
  let isFreed = false;
  map.addEventListener("dispose", () => isFreed = true);
  sky.dispose();
  assert(isFreed);
});

Deno.test("a noise object's surface and shadows share one uniform, which update() moves", () => {
  const land = { dimensions: 2, seed: 4, octaves: 3, relief: -2 } as const;
  const ground = createNoiseObject(THREE, new THREE.PlaneGeometry(10, 10), land);
  const shaders = [compile(ground.material.clone(), "standard"), compile(ground.customDepthMaterial!, "depth")];
  ground.update({ origin: { x: 1e9, y: 3 } });
  ground.update({});
  for (const { uniforms, vertexShader } of shaders) {
    assertEquals(uniforms.reliefNoiseOrigin.value, buildNoiseUniform({ ...land, origin: { x: 1e9, y: 3 } }));
    assertStringIncludes(vertexShader, "-2.0 * reliefNoise(position.xz)");
  }
  assertEquals(ground.geometry.boundingBox!.max.toArray(), [7, 7, 2]);
  assertThrows(() => ground.update({ origin: { x: 0, y: 0, z: 1 } }), TypeError, "origin.z must be left out");
  let isFreed = false;
  ground.customDepthMaterial!.addEventListener("dispose", () => isFreed = true);
  ground.dispose();
  assert(isFreed);
});

Deno.test("noise with no relief only colours, even an unlit material", () => {
  const material = new THREE.MeshBasicMaterial(), box = createNoiseObject(THREE, new THREE.BoxGeometry(), { material });
  const { vertexShader, fragmentShader } = compile(box.material, "basic");
  assert(!vertexShader.includes("reliefNoise") && !box.customDepthMaterial);
  assertStringIncludes(fragmentShader, "surfaceNoiseGradient(vNoisePlace)");
  assertThrows(() => createNoiseObject(THREE, new THREE.BufferGeometry()), TypeError, "geometry.attributes.position");
});

/** The vertex and fragment source that `WebGPURenderer` would compile for a mesh. */
function buildNodes(mesh: object, forceWebGL: boolean): string[] {
  const canvas = { style: {}, addEventListener() {} };
  // deno-lint-ignore no-explicit-any
  const renderer: any = new NODES.WebGPURenderer({ canvas: canvas as never, forceWebGL });
  Object.assign(renderer, { hasFeature: () => false, _bindings: { getSharedBindGroup: (group: object) => group } })
    .backend.renderer = renderer;
  const builder = renderer.backend.createNodeBuilder(mesh, renderer);
  Object.assign(builder, { scene: new NODES.Scene(), camera: new NODES.PerspectiveCamera() }).build();
  return [builder.vertexShader, builder.fragmentShader];
}

Deno.test("nodes bring the back end's own language, and define equal noises once", () => {
  const [first, second] = [1, 2].map((seed) => createNoiseNodes(NODES, { seed, dimensions: 2 })),
    place = NODES.TSL.uv();
  const material = new NODES.MeshBasicNodeMaterial();
  material.colorNode = NODES.TSL.vec3(first.at(place), second.at(place), first.gradientAt(place).y);
  second.update({ seed: 3 });
  const rock = createNoiseObject(NODES, new NODES.BoxGeometry(), {
    relief: 1,
    material: new NODES.MeshBasicNodeMaterial(),
  });
  for (const forceWebGL of [false, true]) {
    const definition = forceWebGL ? /uint noise\d+_hash\(/g : /fn noise\d+_hash\(/g;
    const count = (mesh: object) => buildNodes(mesh, forceWebGL).map((source) => source.match(definition)?.length ?? 0);
    assertEquals(count(new NODES.Mesh(new NODES.PlaneGeometry(), material)), [0, 2]);
    assertEquals(count(rock), [1, 1]);
  }
  assertThrows(() => createNoiseNodes(THREE as never), TypeError, 'THREE must be from "three/webgpu"');
  assertThrows(() => first.at({ x: 1, y: 2 }), TypeError, "position must be a three.js Node");
});
