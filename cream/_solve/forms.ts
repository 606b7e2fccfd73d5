// Describes a still capsule, cylinder or box to the kernel, in the world's coordinates.

import { rotate } from "../../_internal/quat.ts";
import type { Vec3 } from "../../_internal/types.ts";
import { length, scale } from "../../_internal/vec3.ts";
import { BOX, CAPSULE, CYLINDER, hasTriangles, type Shape } from "../_colliders/shapes.ts";
import { applyPose, type Rigid } from "../_state/poses.ts";
import { loadVector, storeVector } from "../_state/sphere.ts";
import * as layout from "./_kernel.generated.ts";

/** Fills in the form at offset `at`. Its kind is left as it is for any other shape. */
export function storeForm(forms: Float64Array, at: number, shape: Shape, pose: Rigid | null): void {
  const s = shape.numbers, origin = loadVector(s, 1);
  const storeAxis = (field: number, axis: Vec3) =>
    storeVector(forms, at + field, pose ? rotate(pose.rotation, axis) : axis);
  if (s[0] === BOX && !hasTriangles(shape)) {
    forms[at + layout.FORM_KIND] = layout.KIND_BOX;
    storeVector(forms, at + layout.FORM_SIZE_U, loadVector(s, 4));
    [layout.FORM_UX, layout.FORM_VX, layout.FORM_WX].forEach((field, i) => storeAxis(field, loadVector(s, 7 + 3 * i)));
  } else if (s[0] === CAPSULE || s[0] === CYLINDER) {
    const axis = loadVector(s, 4), size = length(axis);
    forms[at + layout.FORM_KIND] = s[0] === CAPSULE ? layout.KIND_CAPSULE : layout.KIND_CYLINDER;
    forms[at + layout.FORM_SIZE_U] = s[0] === CAPSULE ? size : s[8];
    forms[at + layout.FORM_SIZE_V] = s[7];
    storeAxis(layout.FORM_UX, scale(axis, size > 0 ? 1 / size : 0));
  } else return;
  storeVector(forms, at + layout.FORM_X, pose ? applyPose(pose, origin) : origin);
}
