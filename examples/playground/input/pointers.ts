// Turns the mouse and fingers into gestures for a scene, and into moves of its camera.

/// <reference lib="dom" />

import { clamp } from "../../draw/math.ts";
import type { Scene } from "../../scene.ts";
import type { Gesture, Timeline } from "./timeline.ts";
import type { View } from "./view.ts";

/** In shares of the canvas. */
interface Place {
  readonly x: number;
  readonly y: number;
}

/** A button or finger that is down. It `plays` the scene, or else it moves the camera. */
interface Contact extends Place {
  readonly id: number;
  readonly plays: boolean;
}

export function watchPointers(canvas: HTMLCanvasElement, scene: Scene, timeline: Timeline, view: View): void {
  const contacts = new Map<number, Contact>(), takesPointer = scene.pointerHint !== undefined;
  const idOf = ({ pointerType, pointerId }: PointerEvent): number => pointerType === "touch" ? pointerId + 1 : 0;

  function locate({ clientX, clientY }: MouseEvent): Place {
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

  function zoomAt(factor: number, place: Place): void {
    const focus = { ...place, width: canvas.clientWidth, height: canvas.clientHeight };
    view.zoom(factor, scene.zoomsToPointer ? focus : undefined);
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
    if (!before) return;
    view.turn((now.x - before.x) / contacts.size, (now.y - before.y) / contacts.size);
    const [a, b] = contacts.values();
    if (b) zoomAt(spreadBefore / spread(), { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  };
  canvas.onpointerup = (event) => lift("release", event);
  canvas.onpointercancel = (event) => lift("cancel", event);
  if (!scene.orbit && !takesPointer) return;
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onwheel = (event) => {
    if (scene.orbit) event.preventDefault();
    zoomAt(Math.exp(clamp(event.deltaY, -100, 100) / 600), locate(event));
  };
}
