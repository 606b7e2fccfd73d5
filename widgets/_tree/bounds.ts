// The room that widgets take up, for laying them out and for fitting a backing behind them.

import { rotate } from "../../_internal/quat.ts";
import type { Vec3 } from "../../_internal/types.ts";
import { add, addScaled, vec3 } from "../../_internal/vec3.ts";
import { poseOfHandle } from "../_handle/reach.ts";
import type { PanelItemPose } from "../_input/pose.ts";
import type { AnyItem, AnyWidget } from "./types.ts";

/** A box along the axes. */
export interface Bounds {
  readonly min: Vec3;
  readonly max: Vec3;
}

const ORIGIN = { x: 0, y: 0, z: 0 };

function around(center: Vec3, size: Vec3): Bounds {
  return { min: addScaled(center, size, -0.5), max: addScaled(center, size, 0.5) };
}

/** The box that holds all of these. With none, it is the origin. */
function enclose(boxes: readonly Bounds[]): Bounds {
  const each = (pick: typeof Math.min, a: Vec3, b: Vec3) => vec3(pick(a.x, b.x), pick(a.y, b.y), pick(a.z, b.z));
  return boxes.reduce(
    (a, b) => ({ min: each(Math.min, a.min, b.min), max: each(Math.max, a.max, b.max) }),
    boxes[0] ?? around(ORIGIN, ORIGIN),
  );
}

function placeBounds({ min, max }: Bounds, { position, rotation, scale }: PanelItemPose): Bounds {
  return enclose(Array.from({ length: 8 }, (_, i) => {
    const corner = vec3(
      (i & 1 ? max : min).x * scale.x,
      (i & 2 ? max : min).y * scale.y,
      (i & 4 ? max : min).z * scale.z,
    );
    const point = add(position, rotate(rotation, corner));
    return { min: point, max: point };
  }));
}

/** The bounds of some items, in their panel's frame. */
export function boundsOfItems(items: readonly AnyItem[]): Bounds {
  return enclose(items.map(({ widget, pose }) => placeBounds(boundsOfWidget(widget), pose)));
}

function boundsOfWidget(widget: AnyWidget): Bounds {
  if (widget.kind === "lever") {
    const swing = 2 * widget.length * Math.sin(widget.sweep / 2);
    return around(ORIGIN, vec3(widget.width, swing + widget.height, 0));
  }
  if ("width" in widget) return around(ORIGIN, vec3(widget.width, widget.height, 0));
  const parts = widget.items.length > 0 ? [boundsOfItems(widget.items)] : [];
  if (widget.kind === "handle") {
    return placeBounds(enclose([...parts, around(widget.center, widget.size)]), poseOfHandle(widget));
  }
  const backing = widget.kind === "radioGroup" ? undefined : widget.backing;
  return enclose(backing ? [...parts, around(backing.center, vec3(backing.width, backing.height, 0))] : parts);
}
