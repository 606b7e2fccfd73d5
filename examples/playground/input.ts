// Turns the mouse, fingers and the keyboard into a scene's pointer and its camera's orbit.

import type { Orbit } from "../draw/camera.ts";
import { clamp } from "../draw/math.ts";
import type { Pointer, Scene } from "../scene.ts";

export interface Input {
  /** Puts the camera where a scene starts it. */
  resetView(scene: Scene): void;
  /** Forgets the pointer, and any press that still waits. */
  resetPointer(): void;
  orbit(): Orbit | undefined;
  /** The pointer for one step, on a canvas of this size. */
  takePointer(width: number, height: number): Pointer | undefined;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOM_KEYS: Record<string, number> = { "+": 1 / 1.1, "=": 1 / 1.1, "-": 1.1 };
/** The share of the canvas that one key press moves across. */
const KEY_STRIDE = 0.02;
const RADIANS_PER_CANVAS = 4, STEEPEST_PITCH = 1.55, MOST_ZOOM = 20;
/** A scene goes back to playing by itself after this many steps without input. */
const IDLE_STEPS = 600;
/** A finger presses only after this long, or when it lifts, in case a second one joins it to turn the camera. */
const SECOND_FINGER_MS = 80;

/** `viewChanged` is called when the camera moves. `cursor` marks the pointer while the keyboard drives it. */
export function watchInput(canvas: HTMLCanvasElement, cursor: HTMLElement, viewChanged: () => void): Input {
  let home: Orbit | undefined, orbit: Orbit | undefined, takesPointer = false;
  // The pointer, as shares of the canvas. Presses and releases wait in line, so that a quick tap is not lost.
  let x = 0.5, y = 0.5, idleSteps = Infinity, isDown = false, held = false, edges: boolean[] = [];
  let waitingPress: ReturnType<typeof setTimeout> | undefined;
  const touches = new Map<number, { x: number; y: number }>();

  function setDown(down: boolean): void {
    clearTimeout(waitingPress);
    waitingPress = undefined;
    if (down === isDown) return;
    edges.push(isDown = down);
    idleSteps = 0;
  }

  function moveCamera(across: number, down: number, zoom = 1): void {
    if (!orbit || !home) return;
    orbit = {
      ...orbit,
      yaw: orbit.yaw - across * RADIANS_PER_CANVAS,
      pitch: clamp(orbit.pitch + down * RADIANS_PER_CANVAS / 2, -STEEPEST_PITCH, STEEPEST_PITCH),
      distance: clamp(orbit.distance * zoom, home.distance / MOST_ZOOM, home.distance * MOST_ZOOM),
    };
    viewChanged();
  }

  function locate(event: PointerEvent): { x: number; y: number } {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return { x: (event.clientX - left) / width, y: (event.clientY - top) / height };
  }

  function spread(): number {
    const [a, b] = touches.values();
    return b ? Math.hypot(a.x - b.x, a.y - b.y) + 0.01 : 1;
  }

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    touches.set(event.pointerId, locate(event));
    ({ x, y } = locate(event));
    cursor.hidden = true;
    const presses = takesPointer && touches.size === 1 && event.button === 0 && !event.shiftKey;
    if (presses && event.pointerType === "touch") waitingPress = setTimeout(setDown, SECOND_FINGER_MS, true);
    else setDown(presses);
  };
  canvas.onpointermove = (event) => {
    const now = locate(event), before = touches.get(event.pointerId);
    if (before && !isDown && !waitingPress) {
      const spreadBefore = spread();
      touches.set(event.pointerId, now);
      moveCamera((now.x - before.x) / touches.size, (now.y - before.y) / touches.size, spreadBefore / spread());
      return;
    }
    if (before) touches.set(event.pointerId, now);
    ({ x, y } = now);
    if (idleSteps < IDLE_STEPS) idleSteps = 0;
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => {
    touches.delete(event.pointerId);
    if (waitingPress) setDown(true);
    setDown(false);
  };
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onwheel = (event) => {
    if (orbit) event.preventDefault();
    moveCamera(0, 0, Math.exp(clamp(event.deltaY, -100, 100) / 600));
  };

  canvas.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [across, down] = ARROWS[event.key]?.map((sign) => sign * KEY_STRIDE) ?? [0, 0];
    const presses = event.key === " " || event.key === "Enter";
    if (!(event.key in ARROWS || event.key in ZOOM_KEYS || presses && takesPointer)) return;
    event.preventDefault();
    if (event.key in ZOOM_KEYS || !presses && (event.shiftKey || !takesPointer)) {
      return moveCamera(across, down, ZOOM_KEYS[event.key]);
    }
    x = clamp(x + across), y = clamp(y + down), idleSteps = 0;
    if (presses) setDown(true);
    cursor.hidden = false;
    Object.assign(cursor.style, { left: `${100 * x}%`, top: `${100 * y}%` });
  };
  canvas.onkeyup = (event) => (event.key === " " || event.key === "Enter") && setDown(false);
  canvas.onblur = () => setDown(false);

  return {
    resetView(scene: Scene): void {
      home = orbit = scene.orbit;
      takesPointer = scene.pointerHint !== undefined;
    },
    resetPointer(): void {
      idleSteps = Infinity, isDown = held = false, edges = [];
      cursor.hidden = true;
    },
    orbit: () => orbit,
    takePointer(width: number, height: number): Pointer | undefined {
      const edge = edges.shift();
      held = edge ?? held;
      if (!held && idleSteps++ >= IDLE_STEPS) return undefined;
      return {
        id: 0,
        x: x * width,
        y: y * height,
        held,
        pressed: edge === true,
        released: edge === false,
        cancelled: false,
      };
    },
  };
}

/** How to work a scene, in words. */
export function describeInput({ pointerHint, orbit }: Scene): string {
  const camera = pointerHint
    ? "Right-drag, Shift with the arrows, or two fingers turn the camera"
    : "Dragging or the arrows turn the camera";
  return [
    pointerHint && "The arrows and Space work as a pointer.",
    orbit && `${camera}; the wheel, a pinch, + and − zoom.`,
    "P pauses, . steps and R restarts.",
  ].filter(Boolean).join(" ");
}
