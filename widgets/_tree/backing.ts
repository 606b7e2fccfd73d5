// The rectangle behind a panel's items, which stops the pointers that pass between them.

import { readObject, readVec3, wrongType } from "../../_internal/check.ts";
import type { Vec3 } from "../../_internal/types.ts";
import { vec3 } from "../../_internal/vec3.ts";
import { advanceFace } from "../_face/advance.ts";
import { CLICK_DEPTH, createFace } from "../_face/create.ts";
import type { Context } from "../_input/context.ts";
import { enterShift, type Probe } from "../_input/probe.ts";
import { checkSize, plainVec3 } from "../_numbers.ts";
import type { WidgetFaceOptions } from "../face.ts";
import { boundsOfItems } from "./bounds.ts";
import type { AnyItem, PanelBacking } from "./types.ts";

/** Metres by which a fitted backing is larger than its items, on each side. */
const MARGIN = 0.01;
/** Metres by which it lies behind its centre, so that rounding cannot put it ahead of a face in the same plane. */
const SETBACK = 1e-6;

interface Rectangle {
  readonly width: number;
  readonly height: number;
  readonly center?: Vec3;
}

/** Checks a caller's backing, or fits one behind the items. */
export function readBacking(
  action: string,
  given: true | Rectangle,
  items: readonly AnyItem[],
  feel: WidgetFaceOptions = {},
): PanelBacking {
  if (given !== true && typeof given !== "object") throw wrongType(action, "backing", "true, false or a size", given);
  const { width, height, center = vec3(0, 0, 0) } = given === true ? fit(items) : readObject(action, "backing", given);
  checkSize(action, { "backing.width": width, "backing.height": height });
  const face = createFace(action, { width, height }, feel, CLICK_DEPTH);
  return { kind: "backing", ...face, center: plainVec3(readVec3(action, "backing.center", center)) };
}

function fit(items: readonly AnyItem[]): Rectangle {
  const { min, max } = boundsOfItems(items);
  return {
    width: max.x - min.x + 2 * MARGIN,
    height: max.y - min.y + 2 * MARGIN,
    center: vec3((min.x + max.x) / 2, (min.y + max.y) / 2, min.z),
  };
}

export function enterBacking({ center }: PanelBacking, probe: Probe): Probe {
  return enterShift(probe, vec3(center.x, center.y, center.z - SETBACK));
}

/** A backing follows every pointer that its panel wins, so that it still stops a finger that slides off a key. */
export function advanceBacking(backing: PanelBacking, context: Context): PanelBacking {
  const probes = context.probes.map((probe) => enterBacking(backing, probe));
  return advanceFace(backing, { ...context, probes, remembersAll: false }).state;
}
