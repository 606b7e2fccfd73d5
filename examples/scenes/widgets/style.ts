// The colours and the parts that the widgets' looks share.

import type { Rgb } from "../../../mod.ts";
import type { WidgetFace } from "../../../widgets/mod.ts";
import { hex, mixColors } from "../../draw/color.ts";
import { vec3 } from "../../draw/math.ts";
import type { Model } from "../../draw/render.ts";
import { label, slab } from "./parts.ts";

/** The z of the plate that the widgets stand on, just under the end of a button's travel. */
export const PLATE = -0.014;
export const WELL = hex(0x11141c);
export const BODY = hex(0x333b52),
  KEY = hex(0xe9e7e2),
  INK = hex(0x2b303d),
  UNLIT = hex(0x4a5266),
  CAPTION = hex(0xb9c2d6),
  ALARM = hex(0xf0523f);

/** A cap takes on the accent as a finger nears it, and more when it is pressed. */
export function tinted(face: WidgetFace, color: Rgb, accent: Rgb): Rgb {
  return mixColors(color, accent, face.look === "pressed" ? 0.6 : 0.35 * face.proximity);
}

export function well(width: number, height: number): Model {
  return { ...slab(vec3(0, 0, PLATE + 0.0005), width, height, 0.001, WELL, 0), gloss: 0.1 };
}

export function caption(text: string, y: number): Model {
  return label(vec3(0, y, PLATE), text.toUpperCase(), CAPTION, "center", 0.008);
}

export function cap(face: WidgetFace, color: Rgb): Model {
  return slab(vec3(0, 0, -face.depth), face.width, face.height, 0.022, color);
}
