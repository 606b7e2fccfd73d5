// One step of a handle: which hands keep it, where they take it, who else takes hold, and how it is let go.

import type { Stepped, Vec3 } from "../../_internal/types.ts";
import { addScaled, length, subtract, vec3 } from "../../_internal/vec3.ts";
import type { Context } from "../_input/context.ts";
import { reportHit, reportTick } from "../_input/feedback.ts";
import { whileLost } from "../_input/memory.ts";
import { FURTHEST, isRay, isTracked, type Probe } from "../_input/probe.ts";
import { smoothVelocity, withChange } from "../_motion/motion.ts";
import { plainQuat, plainVec3 } from "../_numbers.ts";
import { rotationVector, turnBetween } from "../_rotations.ts";
import type { HandlePose, WidgetEvent, WidgetPressEvent } from "../input.ts";
import { carry, findStops, type Move, takeHold } from "./carry.ts";
import { approach, AXES, closes, findHandleTouch, isClosed } from "./reach.ts";
import type { HandleBody, HandleTouch } from "./types.ts";

const MOST_HANDS = 2;

export function advanceHandleBody<Body extends HandleBody>(
  handle: Body,
  context: Context,
): Stepped<Body, WidgetEvent<HandlePose>> {
  const { moves, endings } = followHolders(handle, context);
  const carried = moveWith(handle, moves, endings.length > 0, context.dt);
  const { grabs, hovers } = findNewcomers(handle, context, MOST_HANDS - moves.length);
  const holders = [...carried.touches, ...grabs], pressed = holders.length > 0;
  const held = grabs.length > 0 ? takeHold({ ...carried, touches: holders }) : carried;

  // It is pressed from when the first hand closes until the last one opens, so passing it on makes no event.
  const events: WidgetPressEvent[] = [];
  if (pressed && !handle.pressed) events.push({ type: "press", pointer: holders[0].id });
  if (handle.pressed && !pressed) {
    const ending = endings.find(({ type }) => type === "release") ?? endings[0];
    const { velocity, angularVelocity } = handle;
    events.push(ending.type === "release" ? { ...ending, velocity, angularVelocity } : ending);
  }
  const stops = findStops(held);
  if (stops.some((stop) => !handle.stops.includes(stop))) reportTick(context, "end", holders[0]?.id ?? null);
  const state: Body = {
    ...held,
    ...!pressed && { velocity: vec3(0, 0, 0), angularVelocity: vec3(0, 0, 0) },
    touches: [...held.touches, ...hovers],
    look: !context.enabled ? "disabled" : pressed ? "pressed" : hovers.length > 0 ? "hover" : "idle",
    pressed,
    stops,
  };
  return { state, events: withChange(events, handle.value, state.value) };
}

/** Where a pointer is, unless it is lost. A ray's point lies `distance` metres along it. */
function touchOf(
  probe: Probe,
  phase: HandleTouch["phase"],
  distance = 0,
  offset = vec3(0, 0, 0),
): HandleTouch | undefined {
  const { id, rotation, vectors: [direction] } = probe, ray = isRay(probe);
  const point = plainVec3(ray ? addScaled(probe.point, direction, distance / length(direction)) : probe.point);
  if (!isTracked(probe) || !(length(point) < FURTHEST)) return undefined;
  return {
    id,
    phase,
    point,
    offset,
    lostFor: 0,
    ...ray && { distance },
    ...rotation && { rotation: plainQuat(rotation) },
  };
}

/** The moves of the hands that still hold the handle, and how the others left. */
function followHolders(handle: HandleBody, context: Context): { moves: Move[]; endings: WidgetPressEvent[] } {
  const { probes, dt, enabled, hidden } = context;
  const moves: Move[] = [], endings: WidgetPressEvent[] = [];
  for (const from of handle.touches.filter(({ phase }) => phase === "press")) {
    const probe = probes.find(({ id }) => id === from.id),
      seen = probe && touchOf(probe, "press", from.distance, from.offset);
    const isTaken = seen && (probe.barred || isRay(probe) !== (from.distance !== undefined));
    const to = seen ?? whileLost(from, dt);
    if (!to || isTaken || !enabled || hidden) endings.push({ type: "cancel", pointer: from.id });
    else if (seen && !isClosed(probe)) endings.push({ type: "release", pointer: from.id });
    else {
      moves.push([from, to]);
      if (seen && isRay(probe)) reportHit(context, from.id, from.distance! / length(probe.vectors[0]));
    }
  }
  return { moves, endings };
}

/** The handle where its hands take it, with only those as its touches. */
function moveWith<Body extends HandleBody>(
  handle: Body,
  moves: readonly Move[],
  hasLostAHand: boolean,
  dt: number,
): Body {
  const kept = { ...handle, touches: moves.map(([from]) => from) }, start = hasLostAHand ? takeHold(kept) : kept;
  const steps = moves.map(([from, to], index): Move => [from, { ...to, offset: start.touches[index].offset }]);
  const moved = { ...steps.some(hasMoved) ? carry(start, steps) : start, touches: steps.map(([, to]) => to) };

  // A hand that comes back has covered its way in all the time that it was lost.
  const seen = steps.filter(([, to]) => to.lostSteps === undefined);
  if (seen.length === 0) return moved;
  const seconds = dt + Math.max(...seen.map(([from]) => from.lostFor));
  const smooth = (velocity: Vec3, change: Vec3): Vec3 => {
    const [x, y, z] = AXES.map((axis) => smoothVelocity(velocity[axis], change[axis], seconds));
    return { x, y, z };
  };
  const from = handle.value, to = moved.value;
  return {
    ...moved,
    velocity: smooth(handle.velocity, subtract(to.position, from.position)),
    angularVelocity: smooth(
      handle.angularVelocity,
      from === to ? vec3(0, 0, 0) : rotationVector(turnBetween(from.rotation, to.rotation)),
    ),
  };
}

function hasMoved([from, to]: Move): boolean {
  return AXES.some((axis) => from.point[axis] !== to.point[axis] || from.rotation?.[axis] !== to.rotation?.[axis]);
}

/** The pointers that close on the handle, as far as there is room for them, and those that hover over it. */
function findNewcomers(
  handle: HandleBody,
  context: Context,
  room: number,
): { grabs: HandleTouch[]; hovers: HandleTouch[] } {
  const { probes, dt, enabled, hidden } = context;
  const grabs: HandleTouch[] = [], hovers: HandleTouch[] = [];
  for (const probe of probes) {
    const before = findHandleTouch(handle, probe), ray = isRay(probe);
    if (probe.barred || before?.phase === "press" && isClosed(probe)) continue;
    const range = approach(handle, probe, before);
    if (range === undefined) continue;
    if (ray) reportHit(context, probe.id, range);
    const touch = touchOf(probe, isClosed(probe) ? "press" : "hover", ray ? range * length(probe.vectors[0]) : 0);
    if (touch?.phase === "hover") hovers.push(touch);
    else if (touch && enabled && grabs.length < room && closes(probe, before)) grabs.push(touch);
  }
  for (const touch of enabled && !hidden ? handle.touches : []) {
    const isLost = touch.phase === "hover" && !probes.some((probe) => probe.id === touch.id && isTracked(probe));
    const waiting = isLost ? whileLost(touch, dt) : undefined;
    if (waiting) hovers.push(waiting);
  }
  return { grabs, hovers };
}
