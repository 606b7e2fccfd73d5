// The page that shows the library's outputs in a real engine.

// @ts-types="@types/three"
import * as THREE from "three";
// @ts-types="@types/three/examples/jsm/controls/OrbitControls.d.ts"
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { byId } from "./dom.ts";
import { createSky } from "./three/clouds.ts";
import { createPiping } from "./three/cream.ts";
import { createMotes } from "./three/dust.ts";
import { createYard } from "./three/props.ts";

const HAZE = 0xbcd8f2, LONGEST_STEP = 1 / 20;

function run(canvas: HTMLCanvasElement): void {
  const renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
  const camera = new THREE.PerspectiveCamera(50, 1, 0.5, 2000);
  const controls = new OrbitControls(camera, canvas);
  camera.position.set(15, 9, 24);
  controls.target.set(0, 4.5, 0);
  Object.assign(controls, { maxPolarAngle: 1.6, minDistance: 8, maxDistance: 90 });
  controls.listenToKeyEvents(canvas);

  const sky = createSky(HAZE), piping = createPiping(), motes = createMotes(camera), yard = createYard();
  const sun = new THREE.DirectionalLight(0xfff2dc, 2.4);
  sun.position.set(-4, 7, 5);
  const ground = new THREE.Mesh(
    new THREE.CircleGeometry(900).rotateX(-Math.PI / 2),
    new THREE.MeshLambertMaterial({ color: 0x66894a }),
  );
  const scene = new THREE.Scene()
    .add(
      sky.object,
      piping.object,
      motes.object,
      yard.object,
      ground,
      sun,
      new THREE.HemisphereLight(HAZE, 0x7d7458, 1.3),
    );
  scene.fog = new THREE.Fog(HAZE, 40, 300);

  const raycaster = new THREE.Raycaster();
  let pressedAt = new THREE.Vector2();
  canvas.onpointerdown = ({ offsetX, offsetY }) => pressedAt = new THREE.Vector2(offsetX, offsetY);
  canvas.onclick = ({ offsetX: x, offsetY: y }) => {
    if (pressedAt.distanceTo({ x, y }) > 4) return;
    raycaster.setFromCamera(new THREE.Vector2(2 * x / canvas.clientWidth - 1, 1 - 2 * y / canvas.clientHeight), camera);
    const [hit] = raycaster.intersectObjects([yard.object, ground]);
    if (hit) yard.blast(hit.point);
  };
  byId("blast").onclick = () => yard.blast(camera.position.clone().setY(0).setLength(10));

  new ResizeObserver(() => {
    renderer.setPixelRatio(Math.min(2, devicePixelRatio));
    renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
    camera.aspect = canvas.clientWidth / canvas.clientHeight;
    camera.updateProjectionMatrix();
  }).observe(canvas);

  let last = performance.now();
  renderer.setAnimationLoop((now) => {
    const dt = THREE.MathUtils.clamp((now - last) / 1000, 0, LONGEST_STEP);
    last = now;
    controls.update();
    for (const part of [sky, motes, yard]) part.update(dt);
    const { uploaded, total } = piping.update(dt);
    renderer.render(scene, camera);
    byId("timing").textContent =
      `${renderer.info.render.calls} draw calls in all · ${uploaded} of ${total} cream vertices uploaded`;
  });
}

try {
  run(byId<HTMLCanvasElement>("canvas"));
} catch (error) {
  byId("problem").textContent = (error as Error).message;
  throw error;
}
