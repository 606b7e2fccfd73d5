// The core of every touchable widget: it merges the strokes of all pointers into one press, one look and one cap.

import type { Stepped } from "../../_internal/types.ts";
import type { Context } from "../_input/context.ts";
import { isEngaged, reportHit } from "../_input/feedback.ts";
import { whileOpening } from "../_input/memory.ts";
import { readStep, runStep } from "../_input/step.ts";
import { advanceSpring } from "../_motion/spring.ts";
import { clamp, plain } from "../_numbers.ts";
import { readWidget, type WidgetKind } from "../_read_state.ts";
import type { WidgetTouch } from "../face.ts";
import type { WidgetInput, WidgetPressEvent, WidgetStep } from "../input.ts";
import { bidsOfFace } from "./bid.ts";
import { covers, type Face, isDragged, isInside, lastTouch, sight } from "./sight.ts";
import { type Drag, type Stroke, sweep, sweepLost } from "./sweep.ts";

/** A cap is at rest within this fraction of its travel. */
const CAP_PRECISION = 1e-9;

/** How the pointer in charge dragged the widget during a step. */
export interface LeadDrag extends Drag {
  /** Whether the widget was free when the step began. */
  readonly fresh: boolean;
  /** How the last pointer left, if none holds the widget any more. */
  readonly ending?: WidgetPressEvent;
  readonly pointer: string | number;
}

export interface FaceStep<Widget> {
  readonly state: Widget;
  readonly events: WidgetPressEvent[];
  readonly lead?: LeadDrag;
  /** What every pointer did. */
  readonly strokes: readonly Stroke[];
}

/** The public step of a widget that has one face and holds no others. */
export function stepFace<State extends Face & { kind: WidgetKind }, Event extends { type: string }, F>(
  action: string,
  kind: State["kind"],
  state: State,
  input: WidgetInput<F>,
  advance: (state: State, context: Context) => Stepped<State, Event>,
): WidgetStep<State, Event, F> {
  return runStep(readWidget(action, "state", state, [kind]), readStep(action, input), advance, bidsOfFace);
}

export function advanceFace<Widget extends Face>(face: Widget, context: Context): FaceStep<Widget> {
  const { probes, enabled, remembersAll } = context;
  if (probes.length === 0 && isAtRest(face, enabled)) return { state: face, events: [], strokes: [] };
  const strokes = sweepAll(face, context);
  const events = mergeEdges(face, strokes);
  const touches = strokes.flatMap(({ touch }) => touch && (remembersAll || isWorthKeeping(touch)) ? touch : []);
  const pressing = touches.filter(({ phase }) => phase === "press");
  const holder = (pressing.find(({ id }) => id === face.holder) ?? pressing[0])?.id ?? null;
  const pressed = holder !== null;
  const engaged = enabled ? touches.filter(isEngaged) : [];
  const proximity = engaged.reduce((most, touch) => Math.max(most, proximityOf(face, touch)), 0);
  const look = !enabled ? "disabled" : pressed ? "pressed" : engaged.length > 0 ? "hover" : "idle";
  const state = { ...face, ...advanceCap(face, touches, context.dt), look, pressed, proximity, holder, touches };

  const lead = strokes.find(({ id, drag }) => drag && id === (face.holder ?? holder ?? id));
  if (!lead?.drag) return { state, events, strokes };
  const ending = pressed ? undefined : events.at(-1);
  return { state, events, strokes, lead: { ...lead.drag, fresh: face.holder === null, ending, pointer: lead.id } };
}

/**
 * Whether a face inside a panel has to remember a pointer itself. Its panel knows those that are away, unless they were
 * lost before that was made.
 */
export function isWorthKeeping({ phase, lostSteps }: WidgetTouch): boolean {
  return phase !== "away" || lostSteps !== undefined;
}

/** Whether a step with no pointers would leave the face as it is. */
export function isAtRest(face: Face, enabled: boolean): boolean {
  return face.touches?.length === 0 && face.depth === 0 && face.depthVelocity === 0 &&
    face.look === (enabled ? "idle" : "disabled");
}

function sweepAll(face: Face, context: Context): Stroke[] {
  const { probes, dt, enabled, hidden } = context;
  const strokes: Stroke[] = [], seen = new Set<string | number>();
  for (const probe of probes) {
    const to = sight(face, probe);
    if (!to) continue;
    const from = lastTouch(face, probe), stroke = sweep(face, from, to, enabled), { touch } = stroke;
    const isMet = to.ray && !to.barred &&
      (covers(face, to) && !to.hoverOnly || touch?.phase === "hover" || isInside(touch));
    if (isMet) reportHit(context, to.id, to.range);
    const openFor = whileOpening(from, to.grip, dt);
    strokes.push(touch && openFor !== undefined ? { ...stroke, touch: { ...touch, openFor } } : stroke);
    seen.add(to.id);
  }
  for (const touch of face.touches) if (!seen.has(touch.id)) strokes.push(sweepLost(touch, dt, enabled && !hidden));
  return strokes;
}

/** The widget is pressed from when the first pointer presses until the last one stops. */
function mergeEdges(face: Face, strokes: readonly Stroke[]): WidgetPressEvent[] {
  // At one instant presses come first and releases last, so that neither a handover nor a deliberate lift is lost.
  const order = ["press", "cancel", "release"];
  const edges = strokes.flatMap(({ edges }) => edges)
    .sort((a, b) => a.time - b.time || order.indexOf(a.type) - order.indexOf(b.type));
  let pressing = face.touches.filter(({ phase }) => phase === "press").length;
  const events: WidgetPressEvent[] = [];
  for (const { type, pointer } of edges) {
    if (type === "press" ? pressing++ === 0 : --pressing === 0) events.push({ type, pointer });
  }
  return events;
}

function proximityOf(face: Face, { phase, depth }: WidgetTouch): number {
  return phase === "press" ? 1 : clamp(1 + depth / face.hoverDistance, 0, 1);
}

/** The cap stays with the deepest finger that pushes it, and springs back when there is none. */
function advanceCap(face: Face, touches: readonly WidgetTouch[], dt: number): Pick<Face, "depth" | "depthVelocity"> {
  const pushes = ({ phase, grip, ray }: WidgetTouch) =>
    (phase === "touch" || phase === "press") && (ray || !grip || !isDragged(face));
  const depths = touches.filter(pushes).map(({ depth }) => depth);
  if (depths.length > 0) return { depth: Math.min(Math.max(...depths), face.travel), depthVelocity: 0 };
  const { offset, velocity } = advanceSpring(
    { offset: face.depth, velocity: face.depthVelocity },
    2 * Math.PI * face.springFrequency,
    face.springDamping,
    dt,
    CAP_PRECISION * face.travel,
  );
  return { depth: plain(offset), depthVelocity: plain(velocity) };
}
