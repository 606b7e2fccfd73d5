// A scene's lighting, made ready for shading.

import type { Rgb, Vec3 } from "../../../tint/mod.ts";
import type { Camera } from "../camera.ts";
import { hex, toLinear } from "../color.ts";
import { normalize, vec3 } from "../math.ts";
import { toView } from "./geometry.ts";
import type { Lighting } from "./model.ts";

/** The lighting of one frame. Directions are in view space, and colours are amounts of light. */
export interface Light {
  readonly sun: Vec3;
  readonly worldUp: Vec3;
  readonly sunColor: Rgb;
  readonly skyColor: Rgb;
  readonly groundColor: Rgb;
  readonly fadeNear: number;
  readonly fadeFar: number;
}

function toLight({ r, g, b }: Rgb): Rgb {
  return { r: toLinear(r), g: toLinear(g), b: toLinear(b) };
}

export function setUpLight(camera: Camera, lighting: Lighting): Light {
  const { sunColor = hex(0xfff4e2), skyColor = hex(0xa4b0c4), groundColor = hex(0x80746a) } = lighting;
  const [fadeNear, fadeFar] = lighting.fade ?? [Infinity, Infinity];
  return {
    sun: toView(camera, normalize(lighting.sun ?? vec3(-0.55, 0.75, 0.45))),
    worldUp: toView(camera, vec3(0, 1, 0)),
    sunColor: toLight(sunColor),
    skyColor: toLight(skyColor),
    groundColor: toLight(groundColor),
    fadeNear,
    fadeFar,
  };
}
