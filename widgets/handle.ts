import {
  checkBetween,
  checkBoolean,
  checkChoice,
  checkObject,
  readNumber,
  readVec3,
  wrongValue,
} from "../_internal/check.ts";
import type { Vec3 } from "../_internal/types.ts";
import { vec3 } from "../_internal/vec3.ts";
import { restHandle } from "./_handle/carry.ts";
import { AXES } from "./_handle/reach.ts";
import type { HandleBody, HandleLimits } from "./_handle/types.ts";
import { UNTURNED } from "./_input/pose.ts";
import { FURTHEST } from "./_input/probe.ts";
import { checkSize, LONGEST, plain, plainVec3 } from "./_numbers.ts";
import { advanceHandle } from "./_tree/advance.ts";
import { readItems } from "./_tree/read_items.ts";
import { stepGroup } from "./_tree/step.ts";
import type { AnyWidget, Handle, PanelItemOptions } from "./_tree/types.ts";
import type { AnyWidgetValue, PanelInput, WidgetEvent, WidgetPose, WidgetStep } from "./input.ts";

export type { Handle, HandleBody, HandleLimits };

/** Options for {@linkcode createHandle}. */
export interface HandleOptions extends HandleLimits {
  /**
   * The size of the box that is grabbed, in its own metres.
   * @default {{ x: 0.1, y: 0.1, z: 0.1 }}
   */
  readonly size?: Vec3;
  /**
   * The middle of that box, such as a bar under a panel, or the edge of a door whose hinge is the origin.
   * @default {{ x: 0, y: 0, z: 0 }}
   */
  readonly center?: Vec3;
  /**
   * How far from the box a finger can grab it, in metres. This does not grow with the handle's scale.
   * @default {0.03}
   */
  readonly reach?: number;
  /**
   * Where it starts in the frame that it is placed in, which is brought within the limits. Its scale is uniform.
   * @default {{ position: { x: 0, y: 0, z: 0 } }}
   */
  readonly value?: WidgetPose;
  /**
   * The widgets that ride on it.
   * @default {[]}
   */
  readonly items?: readonly PanelItemOptions<AnyWidget>[];
}

/**
 * Creates a handle: a box that one hand moves and turns, and two also scale. Draw any object at its `value`, or give it
 * `items` to carry.
 *
 * @example A door that opens by a quarter turn
 * ```ts
 * import { createHandle } from "@playstd/kit/widgets";
 * import { assertEquals } from "@std/assert";
 *
 * const knob = { x: 0.8, y: 1, z: 0 };
 * const door = createHandle({ center: knob, pinned: true, turn: "y", minAngle: 0, maxAngle: Math.PI / 2 });
 * assertEquals(door.angle, 0);
 * ```
 */
export function createHandle(options: HandleOptions = {}): Handle {
  const action = "create handle";
  checkObject(action, { options });
  const { center = vec3(0, 0, 0), reach = 0.03, value = { position: vec3(0, 0, 0) }, items = [] } = options;
  const size = readVec3(action, "size", options.size === undefined ? vec3(0.1, 0.1, 0.1) : options.size);
  checkSize(action, { "size.x": size.x, "size.y": size.y, "size.z": size.z, reach });
  const unplaced: Handle = {
    version: 1,
    kind: "handle",
    size,
    center: plainVec3(readVec3(action, "center", center, LONGEST)),
    reach,
    ...readLimits(action, options),
    // No pose has a scale of 0, so the first one always counts as new.
    value: { position: vec3(0, 0, 0), rotation: UNTURNED, scale: 0 },
    angle: 0,
    look: "idle",
    pressed: false,
    velocity: vec3(0, 0, 0),
    angularVelocity: vec3(0, 0, 0),
    pull: { angle: 0, scale: 1 },
    stops: [],
    touches: [],
    items: readItems(action, items),
  };
  return restHandle(action, "value", unplaced, value);
}

function readLimits(action: string, limits: HandleLimits): Required<HandleLimits> {
  const { pinned = false, turn = "free", minAngle = -FURTHEST, maxAngle = FURTHEST, minScale = 0.01, maxScale = 100 } =
    limits;
  const minPosition = readCorner(action, "minPosition", limits.minPosition, -FURTHEST);
  const maxPosition = readCorner(action, "maxPosition", limits.maxPosition, FURTHEST);
  for (const axis of AXES) readNumber(action, `maxPosition.${axis}`, maxPosition[axis], minPosition[axis]);
  checkBoolean(action, { pinned });
  checkChoice(action, { turn }, ["free", "none", ...AXES]);
  checkBetween(action, { minAngle }, -FURTHEST, FURTHEST);
  checkBetween(action, { maxAngle }, minAngle, FURTHEST);
  if ((turn === "free" || turn === "none") && (minAngle > -FURTHEST || maxAngle < FURTHEST)) {
    throw wrongValue(action, "turn", `"x", "y" or "z" where an angle is limited`, turn);
  }
  checkSize(action, { minScale });
  checkBetween(action, { maxScale }, minScale, LONGEST);
  return {
    minPosition,
    maxPosition,
    pinned,
    turn,
    minAngle: plain(minAngle),
    maxAngle: plain(maxAngle),
    minScale,
    maxScale,
  };
}

/** Infinity stands for no limit. JSON cannot hold it, so it is stored as the furthest that a pointer can be. */
function readCorner(action: string, name: string, given: Vec3 | undefined, unlimited: number): Vec3 {
  if (given === undefined) return vec3(unlimited, unlimited, unlimited);
  const [x, y, z] = AXES.map((axis) => given?.[axis] === unlimited * Infinity ? unlimited : given?.[axis]);
  return plainVec3(readVec3(action, name, typeof given === "object" && given ? { x, y, z } : given, FURTHEST));
}

/**
 * Moves a handle and its items on by one frame. The input's `pose` is the frame that its value is in, such as a
 * cockpit. It reports a `"press"` when the first hand closes on it, a `"change"` with each new pose, and a `"release"`
 * with its `velocity` and `angularVelocity` when the last hand opens.
 *
 * @example Carrying a crate 30 cm to the right
 * ```ts
 * import { createHandle, stepHandle } from "@playstd/kit/widgets";
 * import { assertAlmostEquals } from "@std/assert";
 *
 * let crate = createHandle();
 * for (const [x, grip] of [[0.05, false], [0.05, true], [0.35, true], [0.35, false]] as const) {
 *   crate = stepHandle(crate, { pointers: [{ id: "right", position: { x, y: 0, z: 0 }, grip }], dt: 1 / 90 }).state;
 * }
 * assertAlmostEquals(crate.value.position.x, 0.3);
 * ```
 */
export function stepHandle<const Feedback = false>(
  state: Handle,
  input: PanelInput<Feedback>,
): WidgetStep<Handle, WidgetEvent<AnyWidgetValue>, Feedback> {
  return stepGroup("step handle", "handle", state, input, advanceHandle);
}
