// Draws the cockpit's models in three.js, with a dot for each fingertip and a line and a cursor for each ray.

// @ts-types="@types/three"
import * as THREE from "three";
import type { Vec3, WidgetHit } from "../../../widgets/mod.ts";
import type { XrPointer } from "../../../widgets/webxr.ts";
import { hex } from "../../draw/color.ts";
import { cross, turn, vec3 } from "../../draw/math.ts";
import type { Model } from "../../draw/render.ts";
import { cylinder, sphere } from "../../draw/shapes.ts";

type Part = THREE.Mesh<THREE.BufferGeometry, THREE.MeshLambertMaterial>;

interface View {
  readonly camera: THREE.PerspectiveCamera;
  draw(models: readonly Model[], hands: readonly XrPointer[], hits: readonly WidgetHit[]): void;
}

const BALL = sphere(1, 12), ROD = cylinder(1, 1, 6), BLACK = hex(0), OPEN = hex(0xdfe6f5), CLOSED = hex(0xffb53d);

function pointerModels(hands: readonly XrPointer[], hits: readonly WidgetHit[]): Model[] {
  const dot = (position: Vec3, scale: number, glow = OPEN): Model => ({
    mesh: BALL,
    pose: { position, scale },
    color: BLACK,
    glow,
  });
  const parts = hands.filter(({ tracked }) => tracked).flatMap((pointer): Model[] => {
    const glow = pointer.grip ? CLOSED : OPEN;
    if ("position" in pointer) return [dot(pointer.position, pointer.radius, glow)];
    // A ray that meets nothing, or yields to its finger, is only a stub.
    const { origin, direction } = pointer, reach = hits.find((hit) => hit.pointer === pointer.id)?.distance ?? 0.04;
    const position = new THREE.Vector3().copy(origin).addScaledVector(direction, reach / 2);
    const rotation = turn(cross(vec3(0, 1, 0), direction), Math.acos(THREE.MathUtils.clamp(direction.y, -1, 1)));
    return [{ mesh: ROD, pose: { position, rotation, scale: vec3(0.0008, reach, 0.0008) }, color: BLACK, glow }];
  });
  return [...parts, ...hits.map(({ point, distance }) => dot(point, 0.002 + 0.003 * distance, CLOSED))];
}

function geometryOf({ positions, normals, indices }: Model["mesh"]): THREE.BufferGeometry {
  return new THREE.BufferGeometry()
    .setAttribute("position", new THREE.BufferAttribute(positions, 3))
    .setAttribute("normal", new THREE.BufferAttribute(normals, 3))
    .setIndex(new THREE.BufferAttribute(indices, 1));
}

function dress(part: Part, { pose, color = hex(0xffffff), glow = BLACK }: Model): void {
  const { position = vec3(0, 0, 0), rotation = { x: 0, y: 0, z: 0, w: 1 }, scale = 1 } = pose ?? {};
  part.position.copy(position);
  part.quaternion.copy(rotation);
  part.scale.copy(typeof scale === "number" ? vec3(scale, scale, scale) : scale);
  part.material.color.setRGB(color.r, color.g, color.b, THREE.SRGBColorSpace);
  if ("r" in glow) part.material.emissive.setRGB(glow.r, glow.g, glow.b, THREE.SRGBColorSpace);
}

export function createView(renderer: THREE.WebGLRenderer, eyes: { from: Vec3; toward: Vec3 }): View {
  const camera = new THREE.PerspectiveCamera(50, 1, 0.03, 30), canvas = renderer.domElement;
  const sun = new THREE.DirectionalLight(0xfff4e4, 2.1);
  const floor = new THREE.PolarGridHelper(4, 16, 8, 64, 0x2c3654, 0x2c3654);
  sun.position.set(-0.5, 0.8, 0.6);
  floor.position.y = -1.5;
  const scene = new THREE.Scene().add(sun, floor, new THREE.HemisphereLight(0xcfdcff, 0x6a6470, 1.6));
  scene.background = new THREE.Color(0x141927);

  // A headset moves the camera and sizes the canvas, so both are put back when it is taken off.
  const fit = (): void => {
    if (renderer.xr.isPresenting) return;
    renderer.setPixelRatio(Math.min(2, devicePixelRatio));
    renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
    const aspect = canvas.clientWidth / canvas.clientHeight;
    Object.assign(camera, { aspect, fov: 50, zoom: Math.min(1, aspect / 1.7) }).updateProjectionMatrix();
    camera.position.copy(eyes.from);
    camera.lookAt(eyes.toward.x, eyes.toward.y, eyes.toward.z);
  };
  new ResizeObserver(fit).observe(canvas);
  renderer.xr.addEventListener("sessionend", fit);

  const parts: Part[] = [];
  let geometries = new Map<Model["mesh"], THREE.BufferGeometry>();
  function draw(models: readonly Model[], hands: readonly XrPointer[], hits: readonly WidgetHit[]): void {
    const all = [...models, ...pointerModels(hands, hits)], used: typeof geometries = new Map();
    all.forEach((model, index) => {
      if (!parts[index]) scene.add(parts[index] = new THREE.Mesh(undefined, new THREE.MeshLambertMaterial()));
      parts[index].geometry = used.get(model.mesh) ?? geometries.get(model.mesh) ?? geometryOf(model.mesh);
      used.set(model.mesh, parts[index].geometry);
      dress(parts[index], model);
    });
    parts.forEach((part, index) => part.visible = index < all.length);
    for (const [mesh, geometry] of geometries) if (!used.has(mesh)) geometry.dispose();
    geometries = used;
    renderer.render(scene, camera);
  }
  return { camera, draw };
}
