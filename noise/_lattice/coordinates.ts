// Checks of a sampler's coordinates, which allocate nothing unless they fail.

import { checkBetween } from "../../_internal/check.ts";

// Engines fold a private constant into the checks, but look an exported one up each time.
const LIMIT = 1e15;

/** The largest coordinate. A double's steps are an eighth of a cell there. */
export const MAX_COORDINATE = LIMIT;

function isCoordinate(value: number): boolean {
  return typeof value === "number" && Math.abs(value) <= LIMIT;
}

function refuse(action: string, x: number, y: number, z: number, w: number): void {
  checkBetween(action, { x, y, z, w }, -LIMIT, LIMIT);
}

export function checkPoint2(action: string, x: number, y: number): void {
  if (!(isCoordinate(x) && isCoordinate(y))) refuse(action, x, y, 0, 0);
}

export function checkPoint3(action: string, x: number, y: number, z: number): void {
  if (!(isCoordinate(x) && isCoordinate(y) && isCoordinate(z))) refuse(action, x, y, z, 0);
}

export function checkPoint4(action: string, x: number, y: number, z: number, w: number): void {
  if (!(isCoordinate(x) && isCoordinate(y) && isCoordinate(z) && isCoordinate(w))) refuse(action, x, y, z, w);
}
