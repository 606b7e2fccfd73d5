// The core of every touchable widget: it merges the strokes of all pointers into one press, one look and one cap.

import { checkBetween, checkFinite, wrongValue } from "../_internal/check.ts";
import { checkSize, clamp, LONGEST, plain } from "./_numbers.ts";
import { sight } from "./_probe.ts";
import { advanceSpring } from "./_spring.ts";
import type { Context } from "./_step.ts";
import { type Drag, type Face, findTouch, type Stroke, sweep, sweepLost } from "./_sweep.ts";
import type { WidgetFace, WidgetFaceOptions, WidgetTouch } from "./face.ts";
import type { WidgetPressEvent } from "./input.ts";

/** The default `pressDepth` of what is clicked, and of what is dragged. */
export const CLICK_DEPTH = 0.01;
export const GRIP_DEPTH = CLICK_DEPTH / 2;

/** A cap is at rest within this fraction of its travel. */
const CAP_PRECISION = 1e-9;

/** How the pointer in charge held the widget during a step. */
export interface Grip extends Drag {
  /** Whether the widget was free when the step began. */
  readonly fresh: boolean;
  /** How the last pointer left, if none holds the widget any more. */
  readonly ending?: WidgetPressEvent;
  readonly pointer: string | number;
}

interface FaceStep<Widget> {
  readonly state: Widget;
  readonly events: WidgetPressEvent[];
  readonly grip?: Grip;
  /** What every pointer did. */
  readonly strokes: readonly Stroke[];
}

/** Checks the shared options, and returns a face at rest. */
export function createFace(
  action: string,
  size: { readonly width: number; readonly height: number },
  options: WidgetFaceOptions,
  defaultDepth: number,
): WidgetFace {
  const { pressDepth = defaultDepth, hoverDistance = 0.05, edgeMargin = 0.005 } = options;
  checkSize(action, { ...size, pressDepth, hoverDistance });
  const { releaseDepth = pressDepth / 2, travel = 1.25 * pressDepth, springFrequency = 8, springDamping = 1 } = options;
  checkFinite(action, { releaseDepth });
  if (releaseDepth < 0 || releaseDepth >= pressDepth) {
    throw wrongValue(action, "releaseDepth", `at least 0 and less than pressDepth (${pressDepth})`, releaseDepth);
  }
  checkBetween(action, { travel }, pressDepth, 2 * LONGEST);
  checkBetween(action, { edgeMargin }, 0, LONGEST);
  checkBetween(action, { springFrequency }, 0.01, 1000);
  checkBetween(action, { springDamping }, 0.01, 100);
  return {
    version: 1,
    ...size,
    pressDepth,
    releaseDepth: plain(releaseDepth),
    travel,
    hoverDistance,
    edgeMargin: plain(edgeMargin),
    springFrequency,
    springDamping,
    look: "idle",
    pressed: false,
    proximity: 0,
    depth: 0,
    depthVelocity: 0,
    holder: null,
    touches: [],
  };
}

export function advanceFace<Widget extends Face>(face: Widget, context: Context): FaceStep<Widget> {
  if (context.probes.length === 0 && isAtRest(face, context.enabled)) return { state: face, events: [], strokes: [] };
  const strokes = sweepAll(face, context);
  const events = mergeEdges(face, strokes);
  const touches = strokes.flatMap(({ touch }) => touch ?? []);
  const pressing = touches.filter(({ phase }) => phase === "press");
  const holder = (pressing.find(({ id }) => id === face.holder) ?? pressing[0])?.id ?? null;
  const pressed = holder !== null;
  const proximity = context.enabled ? Math.max(0, ...touches.map((touch) => proximityOf(face, touch))) : 0;
  const look = !context.enabled ? "disabled" : pressed ? "pressed" : proximity > 0 ? "hover" : "idle";
  const state = { ...face, ...advanceCap(face, touches, context.dt), look, pressed, proximity, holder, touches };

  const lead = strokes.find(({ id, drag }) => drag && id === (face.holder ?? holder ?? id));
  if (!lead?.drag) return { state, events, strokes };
  const ending = pressed ? undefined : events.at(-1);
  return { state, events, strokes, grip: { ...lead.drag, fresh: face.holder === null, ending, pointer: lead.id } };
}

/** Whether a step with no pointers would leave the face as it is. */
export function isAtRest(face: Face, enabled: boolean): boolean {
  return face.touches.length === 0 && face.depth === 0 && face.depthVelocity === 0 &&
    face.look === (enabled ? "idle" : "disabled");
}

function sweepAll(face: Face, { probes, dt, enabled, hidden }: Context): Stroke[] {
  const sightings = probes.flatMap((probe) => sight(face, probe) ?? []);
  const lost = face.touches.filter((touch) => !sightings.some(({ id }) => id === touch.id));
  return [
    ...sightings.map((sighting) => sweep(face, findTouch(face, sighting.id), sighting, enabled)),
    ...lost.map((touch) => sweepLost(touch, dt, enabled && !hidden)),
  ];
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
  return phase === "away" || phase === "spent" ? 0 : clamp(1 + depth / face.hoverDistance, 0, 1);
}

/** The cap stays with the deepest finger on it, and springs back when there is none. */
function advanceCap(face: Face, touches: readonly WidgetTouch[], dt: number): Pick<Face, "depth" | "depthVelocity"> {
  const depths = touches.filter(({ phase }) => phase === "touch" || phase === "press").map(({ depth }) => depth);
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
