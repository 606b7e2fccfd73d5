// Checks a border, and a body in it, where they enter.

import {
  checkBetween,
  checkObject,
  fieldOf,
  isObject,
  itemOf,
  readArray,
  readNumber,
  readObject,
  readPositive,
  readVec3,
  readVersion,
  wrongValue,
} from "../../_internal/check.ts";
import type { Vec3 } from "../../_internal/types.ts";
import type { Border, BorderBody, BorderCorner } from "./types.ts";
import { signedArea } from "./walls.ts";

export const FARTHEST = 1e15;
const MOST_CORNERS = 2000;

function isCoordinate(value: unknown): boolean {
  return typeof value === "number" && Math.abs(value) <= FARTHEST;
}

/** Checks the list called `name`, and each corner in it. */
export function checkCorners(action: string, name: string, corners: readonly BorderCorner[]): void {
  readArray(action, name, corners, MOST_CORNERS);
  for (let i = 0; i < corners.length; i++) {
    if (isObject(corners[i]) && isCoordinate(corners[i].x) && isCoordinate(corners[i].z)) continue;
    const { x, z } = readObject(action, itemOf(name, i), corners[i]);
    readNumber(action, fieldOf(itemOf(name, i), "x"), x, -FARTHEST, FARTHEST);
    readNumber(action, fieldOf(itemOf(name, i), "z"), z, -FARTHEST, FARTHEST);
  }
}

/** The reader of borders. Only `createBorder` looks for walls that cross, since that takes every pair of them. */
export function readBorder(action: string, border: Border): Border {
  readVersion(action, "border", border);
  const { corners, restitution, glowDistance } = border;
  checkCorners(action, "border.corners", corners);
  readNumber(action, "border.restitution", restitution, 0, 1);
  readPositive(action, "border.glowDistance", glowDistance);
  if (corners.length < 3) throw wrongValue(action, "border.corners.length", "3 or more", corners.length);
  const repeated = corners.findIndex(({ x, z }, i) => {
    const next = corners[(i + 1) % corners.length];
    return next.x === x && next.z === z;
  });
  if (repeated >= 0) throw wrongValue(action, `border.corners[${repeated}]`, "apart from the next", corners[repeated]);
  if (signedArea(corners) === 0) throw wrongValue(action, "the area inside border.corners", "positive", 0);
  return border;
}

export function readBorderBody(
  action: string,
  body: Omit<BorderBody, "velocity">,
): { position: Vec3; radius: number } {
  checkObject(action, { body });
  const { radius = 0 } = body;
  checkBetween(action, { "body.radius": radius }, 0, FARTHEST);
  return { position: readVec3(action, "body.position", body.position, 1e100), radius };
}
