// Turns the mouse, fingers and the keyboard into gestures for a scene, and into moves of its camera.

/// <reference lib="dom" />

import { clamp } from "../../draw/math.ts";
import type { Scene } from "../../scene.ts";
import type { Gesture, Timeline } from "./timeline.ts";
import type { View } from "./view.ts";

interface Place {
  readonly x: number;
  readonly y: number;
}

/** A button or finger that is down. It `plays` the scene, or else it moves the camera. */
interface Contact extends Place {
  readonly id: number;
  readonly plays: boolean;
}

const ARROWS: Record<string, Place | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const ZOOM_KEYS: Record<string, number | undefined> = { "+": 1 / 1.1, "=": 1 / 1.1, "-": 1.1 };
const PRESS_KEYS = [" ", "Enter"];
/** The share of the canvas that one key press moves across. */
const KEY_STRIDE = 0.02;

export function watchPointers(canvas: HTMLCanvasElement, scene: Scene, timeline: Timeline, view: View): void {
  const contacts = new Map<number, Contact>(), takesPointer = scene.pointerHint !== undefined;
  const idOf = ({ pointerType, pointerId }: PointerEvent): number => pointerType === "touch" ? pointerId + 1 : 0;

  function locate({ clientX, clientY }: PointerEvent): Place {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return { x: (clientX - left) / width, y: (clientY - top) / height };
  }

  function report(type: Gesture["type"], { id, x, y }: Omit<Contact, "plays">, { timeStamp }: Event): void {
    timeline.add({ type, id, x, y, time: timeStamp });
  }

  /** The pixels between two fingers. */
  function spread(): number {
    const [a, b] = contacts.values();
    return b ? 1 + Math.hypot((a.x - b.x) * canvas.clientWidth, (a.y - b.y) * canvas.clientHeight) : 1;
  }

  function lift(type: "release" | "cancel", event: PointerEvent): void {
    const contact = contacts.get(idOf(event));
    // A cancelled event has no place of its own.
    if (contact?.plays) report(type, type === "release" ? { ...contact, ...locate(event) } : contact, event);
    contacts.delete(idOf(event));
  }

  // A swipe up or down scrolls the page, unless the scene has a use for it.
  canvas.style.touchAction = takesPointer ? "none" : scene.orbit ? "pan-y" : "auto";
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    const joins = contacts.size > 0 && !scene.multiTouch;
    for (const contact of joins && scene.orbit ? contacts.values() : []) {
      if (contact.plays) report("cancel", contact, event);
      contacts.set(contact.id, { ...contact, plays: false });
    }
    const plays = takesPointer && !joins && event.button === 0 && !event.shiftKey;
    const contact = { id: idOf(event), ...locate(event), plays };
    contacts.set(contact.id, contact);
    if (plays) report("press", contact, event);
  };
  canvas.onpointermove = (event) => {
    const now = { id: idOf(event), ...locate(event) }, before = contacts.get(now.id), spreadBefore = spread();
    if (before) contacts.set(now.id, { ...before, ...now });
    if (before?.plays || contacts.size === 0) return report("move", now, event);
    if (before) {
      view.move((now.x - before.x) / contacts.size, (now.y - before.y) / contacts.size, spreadBefore / spread());
    }
  };
  canvas.onpointerup = (event) => lift("release", event);
  canvas.onpointercancel = (event) => lift("cancel", event);
  if (!scene.orbit && !takesPointer) return;
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onwheel = (event) => {
    if (scene.orbit) event.preventDefault();
    view.move(0, 0, Math.exp(clamp(event.deltaY, -100, 100) / 600));
  };
}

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
    } else if (scene.orbit && (arrow || zoom)) {
      view.move(KEY_STRIDE * (arrow?.x ?? 0), KEY_STRIDE * (arrow?.y ?? 0), zoom);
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

/** How to work a scene, in words. */
export function describeInput({ pointerHint, orbit, multiTouch, step }: Scene): string {
  const pinches = !(pointerHint && multiTouch);
  const turners = pointerHint
    ? `A right drag${pinches ? ", two fingers" : ""} or Shift with the arrows`
    : "A drag or the arrows";
  return [
    pointerHint && "The arrows and Space work as a pointer.",
    orbit && `${turners} turn the camera; the wheel, ${pinches ? "a pinch, " : ""}+ and − zoom.`,
    step ? "P pauses, . steps and R restarts." : "R restarts.",
  ].filter(Boolean).join(" ");
}
