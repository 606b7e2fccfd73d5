// Runs in the browser: draws an exhibit with one renderer, and reports what it saw.

/// <reference lib="dom" />

// @ts-types="@types/three"
import type * as THREE from "three";
import type { Exhibit, Three } from "./exhibit.ts";
import { exhibits } from "./exhibits/mod.ts";
import { countUploads } from "./uploads.ts";
import { HEIGHT, type RendererName, type Report, WIDTH } from "./report.ts";

// The two renderers are used alike, but share no type.
// deno-lint-ignore no-explicit-any
type Renderer = any;

export interface Namespaces {
  readonly classic: Three;
  readonly webgpu: Three & { WebGPURenderer: Renderer };
}

async function createRenderer({ classic, webgpu }: Namespaces, name: RendererName): Promise<Renderer> {
  if (name === "WebGLRenderer") return new classic.WebGLRenderer();
  const forceWebGL = name === "WebGPURenderer on WebGL", renderer = new webgpu.WebGPURenderer({ forceWebGL });
  await renderer.init();
  if (!forceWebGL && !renderer.backend.isWebGPUBackend) throw new Error("Cannot test WebGPU: the browser has none");
  return renderer;
}

function createScene(three: Three, hasFloor: boolean): THREE.Scene {
  const sun = Object.assign(new three.DirectionalLight(0xffffff, 2.5), { castShadow: true });
  sun.position.set(-6, 9, 4);
  Object.assign(sun.shadow.camera, { left: -8, right: 8, top: 8, bottom: -8 });
  Object.assign(sun.shadow, { normalBias: 0.05 }).mapSize.setScalar(1024);
  const floor = new three.Mesh(
    new three.PlaneGeometry(12, 10).rotateX(-Math.PI / 2),
    new three.MeshLambertMaterial({ color: 0x808890 }),
  );
  Object.assign(floor, { receiveShadow: true, visible: hasFloor });
  return Object.assign(new three.Scene().add(sun, new three.AmbientLight(0xffffff, 0.5), floor), {
    background: new three.Color(0x101828),
  });
}

/** Sets up a renderer and a scene. It draws to a linear target, where all three renderers blend alike. */
async function openStage(namespaces: Namespaces, name: RendererName, exhibit: Exhibit, three: Three) {
  const renderer = await createRenderer(namespaces, name), scene = createScene(three, !exhibit.hasNoFloor);
  const camera = new three.PerspectiveCamera(40, WIDTH / HEIGHT, 0.5, 5000);
  camera.position.set(0, 5, 9);
  camera.lookAt(0, 0, 0);
  const target = new three.WebGLRenderTarget(WIDTH, HEIGHT);
  renderer.shadowMap.enabled = true;
  renderer.setRenderTarget(target);

  async function draw(): Promise<void> {
    // `WebGPURenderer` draws shadows once for each animation frame.
    await new Promise(requestAnimationFrame);
    renderer.render(scene, camera);
  }
  async function capture(): Promise<string> {
    await draw();
    const pixels: Uint8Array = name === "WebGLRenderer"
      ? await renderer.readRenderTargetPixelsAsync(target, 0, 0, WIDTH, HEIGHT, new Uint8Array(4 * WIDTH * HEIGHT))
      : await renderer.readRenderTargetPixelsAsync(target, 0, 0, WIDTH, HEIGHT);
    const rows = Array.from({ length: HEIGHT }, (_, y) => pixels.subarray(4 * WIDTH * y, 4 * WIDTH * (y + 1)));
    if (name !== "WebGPURenderer on WebGPU") rows.reverse();
    return btoa(rows.map((row) => String.fromCharCode(...row)).join(""));
  }
  const memory = () => ({ ...renderer.info.memory, compiled: renderer.info.programs?.length ?? 0 });
  return { renderer, scene, camera, draw, capture, memory };
}

export async function examine(
  namespaces: Namespaces,
  name: RendererName,
  title: string,
  rounds: number,
): Promise<Report> {
  const three = name === "WebGLRenderer" ? namespaces.classic : namespaces.webgpu, exhibit = exhibits[title];
  const { renderer, scene, camera, draw, capture, memory } = await openStage(namespaces, name, exhibit, three);
  const empty = await capture();
  const shown = await exhibit.show(three, camera);
  scene.add(shown.object);
  const firstBytes = await countUploads(draw), first = await capture();
  const idleBytes = await countUploads(() => (shown.idle(), draw()));
  const changeBytes = await countUploads(async () => (await shown.change(), draw())), changed = await capture();

  const meshes: THREE.Mesh<THREE.BufferGeometry, THREE.Material>[] = [];
  shown.object.traverse((object) => void ("material" in object && meshes.push(object as never)));
  const originals = meshes.map(({ material }) => material);
  for (const mesh of meshes) mesh.material = mesh.material.clone().clone();
  const cloned = await capture();

  // The first object stays meanwhile, so that its programs need not be compiled in every round.
  const memoryBefore = memory();
  shown.object.visible = false;
  for (let round = 0; round < rounds; round++) {
    const { object, change } = await exhibit.show(three, camera);
    scene.add(object);
    await change();
    await draw();
    object.dispose();
  }
  const memoryAfter = memory();
  meshes.forEach((mesh, i) => (mesh.material.dispose(), mesh.material = originals[i]));
  shown.object.visible = true;
  shown.object.dispose();
  const gone = await capture(), geometriesLeft = renderer.info.memory.geometries;
  renderer.dispose();
  return {
    images: { empty, first, changed, cloned, gone },
    firstBytes,
    idleBytes,
    changeBytes,
    memoryBefore,
    memoryAfter,
    geometriesLeft,
  };
}

/** The error from drawing with `WebGPURenderer` what was made with classic three.js. */
export async function mismatch(namespaces: Namespaces, title: string): Promise<string> {
  const { scene, camera, draw } = await openStage(
    namespaces,
    "WebGPURenderer on WebGL",
    exhibits[title],
    namespaces.webgpu,
  );
  scene.add((await exhibits[title].show(namespaces.classic, camera)).object);
  return await draw().then(() => "none", String);
}
