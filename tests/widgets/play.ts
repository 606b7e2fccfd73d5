// Plays scripted pointers to a widget. Scripts are in millimetres, and depth grows into the face.

import type {
  AnyWidgetValue,
  FingerPointer,
  PanelInput,
  Quat,
  Stepped,
  Vec3,
  WidgetEvent,
  WidgetPointer,
} from "../../widgets/mod.ts";

export const MM = 0.001;
export const DT = 1 / 60;
export const LONG_THROW = { width: 0.05, height: 0.05, pressDepth: 0.025, releaseDepth: 0.02 };

/** A lone finger's depth, one pointer, several, or a whole input. */
export type Frame = number | WidgetPointer | WidgetPointer[] | Partial<PanelInput>;

export interface Played<State> {
  readonly state: State;
  /** The state after each frame. */
  readonly states: State[];
  readonly events: WidgetEvent<AnyWidgetValue>[];
  /** Each event as its type, after its target if it has one. */
  readonly log: string[];
}

export function at(x: number, y = 0, z = 0): { position: Vec3 } {
  return { position: { x: x * MM, y: y * MM, z: z * MM } };
}

export function finger(
  depth: number,
  x = 0,
  y = 0,
  id: string | number = "a",
): { id: string | number; position: Vec3 } {
  return { id, ...at(x, y, -depth) };
}

/** A hand that can grab, with its fingertip at a place. */
export function hand(grip: boolean, x = 0, y = 0, z = 0, id = "right", rotation = turn("z", 0)): FingerPointer {
  return { id, ...at(x, y, z), grip, rotation };
}

export function turn(axis: "x" | "y" | "z", angle: number): Quat {
  return { x: 0, y: 0, z: 0, [axis]: Math.sin(angle / 2), w: Math.cos(angle / 2) };
}

/** A ray from an eye off to one side, through a point of the plane z = 0. */
export function ray(pressed: boolean, x = 0, y = 0): WidgetPointer {
  const origin = { x: 0.3, y: 0.2, z: 1 };
  return { id: "ray", origin, direction: { x: x * MM - origin.x, y: y * MM - origin.y, z: -1 }, pressed };
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Frames with no pointer. */
export function idle(seconds: number, dt = DT): Frame[] {
  return times(Math.round(seconds / dt), () => ({ dt }));
}

function toInput(frame: Frame): PanelInput {
  if (typeof frame === "number") return toInput(finger(frame));
  if (Array.isArray(frame)) return { pointers: frame, dt: DT };
  return "id" in frame ? toInput([frame]) : { pointers: [], dt: DT, ...frame };
}

export function play<State>(
  step: NoInfer<(state: State, input: PanelInput) => Stepped<State, WidgetEvent<AnyWidgetValue>>>,
  state: State,
  frames: readonly Frame[],
): Played<State> {
  const states: State[] = [], events: WidgetEvent<AnyWidgetValue>[] = [];
  for (const frame of frames) {
    const stepped = step(state, toInput(frame));
    states.push(state = stepped.state);
    events.push(...stepped.events);
  }
  return { state, states, events, log: events.map(({ type, target }) => target ? `${target} ${type}` : type) };
}

export function valuesOf({ events }: Played<unknown>): unknown[] {
  return events.flatMap((event) => event.type === "change" ? [event.value] : []);
}

export function withoutChanges({ log }: Played<unknown>): string[] {
  return log.filter((entry) => !entry.endsWith("change"));
}
