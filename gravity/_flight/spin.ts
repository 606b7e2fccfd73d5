// How a spinning body turns, and how that moves what rests on it.

import { cos, sin } from "../../_internal/portable_trig.ts";
import { multiply, rotate } from "../../_internal/quat.ts";
import type { Quat, Vec3 } from "../../_internal/types.ts";
import { cross, length, normalize, scale } from "../../_internal/vec3.ts";
import { overflow } from "../_bodies/system.ts";
import type { StateVectors } from "../_orbit/types.ts";

/** The rotation that the angular velocity `spin` makes in `time`. */
function turnOf(spin: Vec3, time: number): Quat {
  const half = length(spin) * time / 2, { x, y, z } = scale(normalize(spin), sin(half));
  return { x, y, z, w: cos(half) };
}

/** What `rotation` has become after `time`. */
export function rotationAfter(action: string, rotation: Quat, spin: Vec3, time: number): Quat {
  const turned = multiply(turnOf(spin, time), rotation);
  if (Number.isNaN(turned.w)) throw overflow(action, "the angle of a spin");
  return turned;
}

/** Where the point of the ground that is at `position` will be after `time`, and how fast it moves. */
export function groundAfter(position: Vec3, spin: Vec3, time: number): StateVectors {
  const turned = rotate(turnOf(spin, time), position);
  return { position: turned, velocity: cross(spin, turned) };
}
