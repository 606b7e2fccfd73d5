// A mouse, or the fingers on a screen, as rays.

// @ts-types="@types/three"
import * as THREE from "three";
import type { RayPointer } from "../../../widgets/mod.ts";

/** Returns a function that gives the pointers for each step since it was last called: one at least. */
export function watchMouse(canvas: HTMLCanvasElement, camera: THREE.Camera): () => RayPointer[][] {
  const rays = new Map<number, RayPointer>(), steps: RayPointer[][] = [], raycaster = new THREE.Raycaster();
  const aim = ({ pointerId: id, offsetX, offsetY }: PointerEvent, pressed = rays.get(id)?.pressed ?? false): void => {
    const onScreen = new THREE.Vector2(2 * offsetX / canvas.clientWidth - 1, 1 - 2 * offsetY / canvas.clientHeight);
    raycaster.setFromCamera(onScreen, camera);
    rays.set(id, { id, ...raycaster.ray.clone(), pressed });
  };
  const step = (event: PointerEvent, pressed: boolean): void => {
    aim(event, pressed);
    steps.push([...rays.values()]);
  };

  canvas.onpointermove = (event) => aim(event);
  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    // A ray must be seen up before it can press, and a touch screen never shows it so.
    step(event, false);
    step(event, true);
  };
  canvas.onpointerup = (event) => step(event, false);
  canvas.onpointerleave = canvas.onpointercancel = ({ pointerId }) => void rays.delete(pointerId);
  return () => [...steps.splice(0), [...rays.values()]];
}
