// Where one or two hands take a handle. Its rotation and its scale follow the changes of each step, and its position
// then brings the point that is held back under the hand, so that it never drifts away.

import { type Name, spell, wrongValue } from "../../_internal/check.ts";
import { multiply, rotate } from "../../_internal/quat.ts";
import type { Quat, Vec3 } from "../../_internal/types.ts";
import { add, addScaled, dot, length, normalize, scale, subtract, vec3 } from "../../_internal/vec3.ts";
import { readPose, UNTURNED } from "../_input/pose.ts";
import { pointInto } from "../_input/probe.ts";
import { clamp, plain, plainQuat, plainVec3 } from "../_numbers.ts";
import { swingBetween, turnAbout, turnBetween, twistAbout, unitQuat } from "../_rotations.ts";
import type { HandlePose, WidgetPose } from "../input.ts";
import { AXES, poseOfHandle, tremorOfHandle } from "./reach.ts";
import type { HandleBody, HandleTouch } from "./types.ts";

/** One hand, at the start and at the end of a step. */
export type Move = readonly [from: HandleTouch, to: HandleTouch];

function axisOf({ turn }: HandleBody): Vec3 | undefined {
  return turn === "free" || turn === "none" ? undefined : { ...vec3(0, 0, 0), [turn]: 1 };
}

function mean(vectors: readonly Vec3[]): Vec3 {
  return scale(vectors.reduce(add), 1 / vectors.length);
}

function withinBox({ minPosition, maxPosition }: HandleBody, position: Vec3): Vec3 {
  const [x, y, z] = AXES.map((axis) => clamp(position[axis], minPosition[axis], maxPosition[axis]));
  return { x, y, z };
}

/**
 * Lets each hand take hold anew of the point that it is at, so that nothing jumps when the hands or the value change.
 */
export function takeHold<Body extends HandleBody>(handle: Body): Body {
  const pose = poseOfHandle(handle);
  const touches = handle.touches.map((touch) => ({ ...touch, offset: plainVec3(pointInto(pose, touch.point)) }));
  return { ...handle, touches, pull: { angle: handle.angle, scale: handle.value.scale } };
}

/** The handle after its hands have moved. */
export function carry<Body extends HandleBody>(handle: Body, moves: readonly Move[]): Body {
  const { value, pinned, minAngle, maxAngle, minScale, maxScale } = handle, axis = axisOf(handle);
  const turn = handle.turn === "none" ? UNTURNED : turnOf(handle, moves, axis);
  const pull = {
    angle: axis ? plain(handle.pull.angle + twistAbout(turn, axis)) : 0,
    scale: handle.pull.scale * stretchOf(handle, moves),
  };
  const angle = clamp(pull.angle, minAngle, maxAngle), size = clamp(pull.scale, minScale, maxScale);
  const allowed = axis ? turnAbout(axis, angle - handle.angle) : turn;
  const isUnturned = allowed.x === 0 && allowed.y === 0 && allowed.z === 0;
  const rotation = isUnturned ? value.rotation : plainQuat(unitQuat(multiply(allowed, value.rotation)));
  const held = rotate(rotation, mean(moves.map(([, { offset }]) => offset)));
  const position = pinned
    ? value.position
    : withinBox(handle, addScaled(mean(moves.map(([, { point }]) => point)), held, -size));
  const next = { position, rotation, scale: size };
  return { ...handle, value: isSamePose(next, value) ? value : next, angle, pull };
}

/** One hand turns it by the wrist, or swings it if it is pinned. Two turn it by the line between them. */
function turnOf(handle: HandleBody, [first, second]: readonly Move[], axis?: Vec3): Quat {
  const wristOf = ([from, to]: Move) =>
    from.rotation && to.rotation ? turnBetween(from.rotation, to.rotation) : UNTURNED;
  if (!second && !handle.pinned) return wristOf(first);
  const [from, to] = [0, 1].map((end) => {
    const line = subtract(first[end].point, second ? second[end].point : handle.value.position);
    return axis ? addScaled(line, axis, -dot(line, axis)) : line;
  });
  if (Math.min(length(from), length(to)) < tremorOfHandle(handle)) return UNTURNED;
  const swing = swingBetween(from, to);
  if (!second || axis) return swing;
  // The line cannot tell a roll about itself, so that comes from the wrists.
  const line = normalize(to), roll = (twistAbout(wristOf(first), line) + twistAbout(wristOf(second), line)) / 2;
  return multiply(turnAbout(line, roll), swing);
}

/**
 * Hands that are nearer to each other than the reach count as that far apart, so that meeting does not shrink it to
 * nothing.
 */
function stretchOf({ reach }: HandleBody, [first, second]: readonly Move[]): number {
  if (!second) return 1;
  const [from, to] = [0, 1].map((end) => Math.max(reach, length(subtract(first[end].point, second[end].point))));
  return to / from;
}

function isSamePose(a: HandlePose, b: HandlePose): boolean {
  return a.scale === b.scale && a.rotation.w === b.rotation.w &&
    AXES.every((axis) => a.position[axis] === b.position[axis] && a.rotation[axis] === b.rotation[axis]);
}

/** The limits that a handle is at. One that it was at counts until it has clearly left it. */
export function findStops(handle: HandleBody): HandleBody["stops"] {
  const { value, minPosition, maxPosition } = handle, radius = length(handle.center) + length(handle.size) / 2;
  const ranges = [
    ...AXES.map((axis) => [axis, value.position[axis], minPosition[axis], maxPosition[axis], 1] as const),
    ["angle", handle.angle, handle.minAngle, handle.maxAngle, radius * value.scale] as const,
    ["scale", value.scale, handle.minScale, handle.maxScale, radius] as const,
  ];
  return ranges.flatMap(([name, at, min, max, metres]) => {
    const slack = handle.stops.includes(name) ? tremorOfHandle(handle) : 0;
    return min < max && Math.min(at - min, max - at) * metres <= slack ? name : [];
  });
}

/** The handle at a caller's pose, brought within its limits. Hands that hold it carry on from there. */
export function restHandle<Body extends HandleBody>(action: string, name: Name, handle: Body, given: WidgetPose): Body {
  const { position, rotation, scale: { x, y, z } } = readPose(action, name, given), axis = axisOf(handle);
  if (!(x > 0 && x === y && x === z)) {
    throw wrongValue(action, `${spell(name)}.scale`, "positive, and the same along every axis", x === y ? z : y);
  }
  if (isSamePose({ position, rotation: given.rotation ?? rotation, scale: x }, handle.value)) return handle;
  // Of the angles that give this rotation, take the nearest to the present one.
  const twist = axis ? twistAbout(rotation, axis) : 0;
  const wanted = twist + 2 * Math.PI * Math.round((handle.angle - twist) / (2 * Math.PI));
  const angle = clamp(wanted, handle.minAngle, handle.maxAngle);
  const value = {
    position: withinBox(handle, position),
    rotation: axis && angle !== wanted ? plainQuat(multiply(turnAbout(axis, angle - wanted), rotation)) : rotation,
    scale: clamp(x, handle.minScale, handle.maxScale),
  };
  const moved = takeHold({ ...handle, value, angle });
  return { ...moved, stops: findStops(moved) };
}
