// The page that puts the three.js adapters in one scene, and shows the code of each part.

// @ts-types="@types/three"
import * as THREE from "three";
// @ts-types="@types/three/examples/jsm/controls/OrbitControls.d.ts"
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { byId } from "./dom.ts";
import { showProblem } from "./page/alerts.ts";
import { showFile } from "./page/code.ts";
import { addClouds } from "./three/clouds.ts";
import { addCream } from "./three/cream.ts";
import { addDust } from "./three/dust.ts";
import { addLand } from "./three/land.ts";
import { addProps } from "./three/props.ts";

const SKY = 0x8fbcec, LONGEST_STEP = 1 / 20;
/** A press that moves farther than this many pixels turns the camera, and is no click. */
const CLICK_SLOP = 4;
const NO_WEBGL =
  "This page needs WebGL 2, which this browser lacks or has switched off. Turn on hardware acceleration " +
  "in its settings, or go back to the playground, whose scenes run without it.";

function createScene(): { scene: THREE.Scene; sun: THREE.Vector3 } {
  const sun = Object.assign(new THREE.DirectionalLight(0xfff2dc, 2.6), { castShadow: true });
  sun.position.set(-45, 50, 40);
  Object.assign(sun.shadow.camera, { left: -45, right: 45, top: 45, bottom: -45 });
  Object.assign(sun.shadow, { normalBias: 0.08 }).mapSize.setScalar(2048);
  const scene = new THREE.Scene().add(sun, new THREE.HemisphereLight(0xcfe2f7, 0x7d7458, 1.2));
  scene.background = new THREE.Color(SKY);
  scene.fog = new THREE.Fog(SKY, 100, 2200);
  return { scene, sun: sun.position };
}

function run(canvas: HTMLCanvasElement, context: WebGL2RenderingContext): void {
  const renderer = new THREE.WebGLRenderer({ canvas, context });
  renderer.shadowMap.enabled = true;
  const camera = new THREE.PerspectiveCamera(50, 1, 0.5, 3000), controls = new OrbitControls(camera, canvas);
  camera.position.set(15, 8, 24);
  controls.target.set(0, 6.5, 0);
  Object.assign(controls, { maxPolarAngle: 1.6, minDistance: 8, maxDistance: 90 }).listenToKeyEvents(canvas);

  const { scene, sun } = createScene(), props = addProps(scene);
  addLand(scene);
  const updates = [props.update, addCream(scene), addClouds(scene, camera, sun), addDust(scene, camera)];

  const raycaster = new THREE.Raycaster(), pressedAt = new THREE.Vector2();
  canvas.onpointerdown = ({ offsetX, offsetY }) => pressedAt.set(offsetX, offsetY);
  canvas.onclick = ({ offsetX: x, offsetY: y }) => {
    if (pressedAt.distanceTo({ x, y }) > CLICK_SLOP) return;
    raycaster.setFromCamera(new THREE.Vector2(2 * x / canvas.clientWidth - 1, 1 - 2 * y / canvas.clientHeight), camera);
    const [hit] = raycaster.intersectObjects(scene.children);
    if (hit) props.scorch(hit.point);
  };
  byId("blast").onclick = () => props.scorch(camera.position.clone().setY(0).setLength(10));

  let isPaused = false, last = performance.now();
  byId("pause").onclick = () => {
    isPaused = !isPaused;
    byId("pause").textContent = isPaused ? "Play" : "Pause";
  };
  new ResizeObserver(() => {
    renderer.setPixelRatio(Math.min(2, devicePixelRatio));
    renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
    camera.aspect = canvas.clientWidth / canvas.clientHeight;
    camera.updateProjectionMatrix();
  }).observe(canvas);

  renderer.setAnimationLoop((now) => {
    const dt = isPaused ? 0 : THREE.MathUtils.clamp((now - last) / 1000, 0, LONGEST_STEP);
    last = now;
    controls.update();
    for (const update of updates) update(dt);
    renderer.render(scene, camera);
    byId("timing").textContent = `${renderer.info.render.calls} draw calls`;
  });
}

const part = byId<HTMLSelectElement>("part"), canvas = byId<HTMLCanvasElement>("canvas");
part.onchange = () => showFile(`three/${part.value}`);
showFile(`three/${part.value}`);

const context = canvas.getContext("webgl2", { antialias: true, alpha: false });
if (context) run(canvas, context);
else showProblem(NO_WEBGL);
