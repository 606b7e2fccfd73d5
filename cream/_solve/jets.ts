// Checks a step's nozzles. A jet is a nozzle that is spraying, with its defaults filled in.

import {
  fieldOf,
  itemOf,
  type Name,
  readArray,
  readBoolean,
  readDirection,
  readNumber,
  readObject,
  readVec3,
} from "../../_internal/check.ts";
import type { Rgb, Vec3 } from "../../_internal/types.ts";
import { vec3 } from "../../_internal/vec3.ts";
import { LARGEST } from "../_limits.ts";
import { type Material, readColor, readOwnMaterial, type Settings } from "../_state/material.ts";
import type { CreamInput, CreamNozzle } from "../cream_input.ts";

const MOST_NOZZLES = 256;
const DEFAULT_RADII_A_SECOND = 30;
const MOST_SEGMENTS_A_SECOND = 4000;

export interface Jet {
  readonly position: Vec3;
  readonly direction: Vec3;
  readonly speed: number;
  readonly color: Rgb;
  readonly fade: number;
  readonly material: Material | null;
}

/** Those that are not spraying become null. */
export function readJets(action: string, nozzle: CreamInput["nozzle"], settings: Settings): (Jet | null)[] {
  if (!Array.isArray(nozzle)) return [readJet(action, "nozzle", nozzle as CreamNozzle | undefined, settings)];
  readArray(action, "nozzle", nozzle, MOST_NOZZLES);
  return Array.from(nozzle, (each, i) => readJet(action, itemOf("nozzle", i), each, settings));
}

function readJet(action: string, name: Name, nozzle: CreamNozzle | undefined, settings: Settings): Jet | null {
  if (nozzle === undefined) return null;
  const material = readOwnMaterial(
    action,
    fieldOf(name, "material"),
    readObject(action, name, nozzle).material,
    settings,
  );
  const { radius, spacing } = material ?? settings;
  const { direction = vec3(0, -1, 0), speed = DEFAULT_RADII_A_SECOND * radius, spraying = true, fade = 0 } = nozzle;
  const jet = {
    position: readVec3(action, fieldOf(name, "position"), nozzle.position, LARGEST),
    direction: readDirection(action, fieldOf(name, "direction"), direction),
    speed: readNumber(action, fieldOf(name, "speed"), speed, 0, MOST_SEGMENTS_A_SECOND * spacing),
    color: readColor(action, fieldOf(name, "color"), nozzle.color),
    fade: readNumber(action, fieldOf(name, "fade"), fade, 0, LARGEST),
    material,
  };
  return readBoolean(action, fieldOf(name, "spraying"), spraying) ? jet : null;
}
