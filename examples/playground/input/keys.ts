// Turns the keyboard into gestures for a scene, and into moves of its camera.

/// <reference lib="dom" />

import { clamp } from "../../draw/math.ts";
import type { Scene } from "../../scene.ts";
import type { Gesture, Timeline } from "./timeline.ts";
import type { View } from "./view.ts";

const ARROWS: Record<string, { x: number; y: number } | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const ZOOM_KEYS: Record<string, number | undefined> = { "+": 1 / 1.1, "=": 1 / 1.1, "-": 1.1 };
const PRESS_KEYS = [" ", "Enter"];
/** The share of the canvas that one key press moves across. */
const KEY_STRIDE = 0.02;

/** `cursor` marks the pointer while the keyboard drives it. */
export function watchKeys(
  canvas: HTMLElement,
  cursor: HTMLElement,
  scene: Scene,
  timeline: Timeline,
  view: View,
): void {
  const takesPointer = scene.pointerHint !== undefined;
  let x = 0.5, y = 0.5, isDown = false;

  function report(type: Gesture["type"], { timeStamp }: Event): void {
    if (type !== "move") isDown = type === "press";
    timeline.takeOver();
    timeline.add({ type, id: 0, x, y, time: timeStamp });
    Object.assign(cursor.style, { left: `${100 * x}%`, top: `${100 * y}%` });
    cursor.hidden = false;
  }

  canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key], zoom = ZOOM_KEYS[event.key];
    if (takesPointer && PRESS_KEYS.includes(event.key)) {
      if (!isDown) report("press", event);
    } else if (takesPointer && arrow && !(event.shiftKey && scene.orbit)) {
      x = clamp(x + KEY_STRIDE * arrow.x), y = clamp(y + KEY_STRIDE * arrow.y);
      report("move", event);
    } else if (scene.orbit && arrow) {
      view.turn(KEY_STRIDE * arrow.x, KEY_STRIDE * arrow.y);
    } else if (scene.orbit && zoom) {
      const focus = { x, y, width: canvas.clientWidth, height: canvas.clientHeight };
      view.zoom(zoom, scene.zoomsToPointer ? focus : undefined);
    } else return;
    event.preventDefault();
  });
  canvas.addEventListener("keyup", (event) => isDown && PRESS_KEYS.includes(event.key) && report("release", event));
  canvas.addEventListener("blur", (event) => {
    if (isDown) report("cancel", event);
    cursor.hidden = true;
  });
  canvas.addEventListener("pointerdown", () => cursor.hidden = true);
}
