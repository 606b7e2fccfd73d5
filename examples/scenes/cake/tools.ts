// What the user holds over the cake, and what to tell them when it can do no more.

import type { Cream, CreamNozzle } from "../../../cream/mod.ts";
import { hex } from "../../draw/color.ts";
import { addScaled, attach, turn, vec3 } from "../../draw/math.ts";
import type { Model } from "../../draw/render.ts";
import { capsule, sphere } from "../../draw/shapes.ts";
import { canModels } from "../cream/models.ts";
import { KNIFE } from "./models.ts";

export const TOOLS = ["cream", "sauce", "spoon", "knife"] as const;
type Tool = typeof TOOLS[number];

const UP = vec3(0, 1, 0), STEEL = { color: hex(0xd4d9e2), gloss: 0.9 };
const SPOON: Model[] = [
  { mesh: sphere(1), pose: { position: vec3(0, 0, 0), scale: vec3(0.022, 0.006, 0.016) }, ...STEEL },
  {
    mesh: capsule(0.003, 0.11),
    pose: { position: vec3(0.065, 0.03, 0), rotation: turn(vec3(0, 0, 1), -1.05) },
    ...STEEL,
  },
];

/** The tool, at the nozzle's place. The knife leaves the hand while it `isCutting`. */
export function toolModels(tool: Tool, nozzle: CreamNozzle, isCutting: boolean): Model[] {
  if (tool === "cream" || tool === "sauce") return canModels(nozzle);
  const pose = { position: addScaled(nozzle.position, UP, -0.025), rotation: turn(UP, 0) };
  const parts = tool === "spoon" ? SPOON : isCutting ? [] : KNIFE;
  return parts.map((part) => ({ ...part, pose: attach(pose, part.pose!) }));
}

/** Why the tool does nothing, or else an empty text. */
export function describeObstacle(tool: Tool, isSpraying: boolean, cream: Cream, isServed: boolean): string {
  if (tool === "knife" && isServed) return "The slice is served. Restart for a new cake.";
  const isStopped = isSpraying && !cream.strands.some(({ feed }) => feed);
  return isStopped ? "No more fits here. Move on, or spoon some away." : "";
}
