// Keeps what pointers do between two frames, and deals it out as steps: each press and release at its own place and
// time.

import type { Pointer } from "../../scene.ts";

/** Something that a pointer did. `time` is in milliseconds, and x and y are shares of the canvas. */
export interface Gesture {
  readonly type: "move" | "press" | "release" | "cancel";
  readonly id: number;
  readonly time: number;
  readonly x: number;
  readonly y: number;
}

/** One step of a scene. Its pointers, too, are placed in shares of the canvas, and are absent during the demo. */
export interface Moment {
  readonly dt: number;
  readonly pointer?: Pointer;
  readonly pointers?: readonly Pointer[];
}

export interface Timeline {
  /** Any gesture but a move ends the demo. During the demo a move is dropped. */
  add(gesture: Gesture): void;
  /** Ends the demo. */
  takeOver(): void;
  isDemo(): boolean;
  /** Forgets all gestures, and whatever is held, but not where the pointer is. */
  reset(isDemo: boolean): void;
  /** The steps that cover the clock's `from` to `to` in `dt` seconds. With no time and no gesture there is none. */
  take(from: number, to: number, dt: number): Moment[];
  /** A step in which no time passes, and no pointer does anything. */
  rest(): Moment;
}

const RESTING: Pointer = { id: 0, x: 0.5, y: 0.5, held: false, pressed: false, released: false, cancelled: false };

export function createTimeline(): Timeline {
  let waiting: Gesture[] = [], isDemo = true, latest = RESTING;
  const down = new Map<number, Pointer>();

  /** Returns the pointer as the gesture's own step sees it. */
  function apply({ type, id, x, y }: Gesture): Pointer {
    const wasHeld = down.has(id), held = type === "press" || type === "move" && wasHeld;
    latest = { ...RESTING, id, x, y, held };
    if (held) down.set(id, latest);
    else down.delete(id);
    const released = wasHeld && type === "release", cancelled = wasHeld && type === "cancel";
    return { ...latest, pressed: held && !wasHeld, released, cancelled };
  }

  function momentOf(dt: number, pointer: Pointer): Moment {
    return isDemo ? { dt } : { dt, pointer, pointers: [...new Map(down).set(pointer.id, pointer).values()] };
  }

  return {
    add(gesture: Gesture): void {
      if (gesture.type !== "move") isDemo = false;
      if (isDemo) return;
      // A drag ends where it is let go, so the scene must see it held there.
      if (gesture.type === "release") waiting.push({ ...gesture, type: "move" });
      waiting.push(gesture);
    },
    takeOver: () => isDemo = false,
    isDemo: () => isDemo,
    rest: () => momentOf(0, latest),
    reset(demo: boolean): void {
      const { id, x, y } = waiting.at(-1) ?? latest;
      waiting = [], isDemo = demo, latest = { ...RESTING, id, x, y };
      down.clear();
    },
    take(from: number, to: number, dt: number): Moment[] {
      const gestures = waiting.splice(0), moments: Moment[] = [];
      let spent = 0;
      gestures.forEach((gesture, i) => {
        const pointer = apply(gesture), next = gestures.at(i + 1);
        // Of a run of moves, only the last gets a step. At the end of a frame, it takes the time that is left.
        if (gesture.type === "move" && next?.type === "move") return;
        const share = gesture.type === "move" && !next ? 1 : Math.min(1, (gesture.time - from) / (to - from) || 0);
        const until = Math.max(spent, Math.max(0, share) * dt);
        moments.push(momentOf(until - spent, pointer));
        spent = until;
      });
      return spent < dt ? [...moments, momentOf(dt - spent, latest)] : moments;
    },
  };
}
