// Making a face from a caller's options.

import { checkBetween, checkFinite, wrongValue } from "../../_internal/check.ts";
import { checkSize, LONGEST, plain } from "../_numbers.ts";
import type { WidgetFace, WidgetFaceOptions } from "../face.ts";

/** The default `pressDepth` of what is clicked, and of what is dragged. */
export const CLICK_DEPTH = 0.01;
export const DRAG_DEPTH = CLICK_DEPTH / 2;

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
