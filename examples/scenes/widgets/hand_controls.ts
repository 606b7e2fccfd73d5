// How levers, joysticks, keyboards and handles look, read from `angle`, `offset`, `caret` and `look`.

import type { Rgb } from "../../../mod.ts";
import type { Handle, Keyboard, Lever, XyPad } from "../../../widgets/mod.ts";
import { mixColors } from "../../draw/color.ts";
import { turn, vec3 } from "../../draw/math.ts";
import type { Model } from "../../draw/render.ts";
import { traceText } from "../../draw/text.ts";
import { ball, disc, label, type Line, lit, placed, slab, strokes } from "./parts.ts";
import { ALARM, BODY, cap, CAPTION, INK, KEY, PLATE, tinted, UNLIT, WELL, well } from "./style.ts";

const LABELS: Record<string, string> = { Space: "", ArrowLeft: "<", ArrowRight: ">", Backspace: "del", Shift: "shift" };

export function leverModels(lever: Lever, accent: Rgb): Model[] {
  const { min, max, length, sweep } = lever;
  const marks = [min, ...lever.detents, max].map((value): Line => {
    const y = length * Math.sin(((value - min) / (max - min) - 0.5) * sweep);
    return [[0.012, y], [0.02, y]];
  });
  const arm = [
    slab(vec3(0, 0, length), 0.007, 0.007, length + 0.01, CAPTION, 0.003),
    ball(vec3(0, 0, length), lever.radius, tinted(lever, ALARM, accent)),
  ];
  return [
    well(0.016, 0.08),
    strokes(vec3(0, 0, PLATE), marks, 0.0016, CAPTION),
    ball(vec3(0, 0, PLATE + 0.002), 0.011, UNLIT),
    ...placed(arm, vec3(0, 0, 0), turn(vec3(1, 0, 0), lever.angle)),
  ];
}

export function padModels(pad: XyPad, accent: Rgb): Model[] {
  const { x, y } = pad.offset, floor = vec3(0, 0, PLATE + 0.001), arm = pad.width / 2 - 0.006;
  return [
    { ...disc(floor, pad.width / 2, 0.004, WELL), gloss: 0.1 },
    strokes(floor, [[[-arm, 0], [arm, 0]], [[0, -arm], [0, arm]]], 0.001, UNLIT),
    lit(strokes(vec3(0, 0, floor.z + 0.0003), [[[0, 0], [x, y]]], 0.005, accent)),
    disc(vec3(x, y, -pad.depth), pad.handleSize / 2, 0.02, tinted(pad, KEY, accent)),
  ];
}

export function pianoModels({ items, backing }: Keyboard, accent: Rgb): Model[] {
  const keys = items.flatMap(({ id, widget, pose }) =>
    placed([cap(widget, tinted(widget, KEY, accent)), label(vec3(0, -0.034, -widget.depth), id, INK)], pose.position)
  );
  return [well(backing.width - 0.012, backing.height - 0.012), ...keys];
}

export function keyboardModels({ items, backing, value, caret, shift }: Keyboard, accent: Rgb): Model[] {
  const keys = items.flatMap(({ id, widget, pose, text, shifted }) => {
    const color = id === "Shift" && shift !== "off" ? accent : tinted(widget, text ? KEY : CAPTION, accent);
    const legend = LABELS[id] ?? (shift === "off" ? text : shifted), front = vec3(0, 0, -widget.depth);
    const key = slab(front, widget.width, widget.height, 0.014, color, 0.003);
    return placed(legend ? [key, label(front, legend, INK)] : [key], pose.position);
  });
  const field = vec3(0, backing.height / 2 + 0.016, PLATE + 0.001), size = 0.017;
  const start = vec3(0.02 - backing.width / 2, field.y - size / 2, field.z + 0.0002);
  // The bar of a "|" after the text so far shows where the caret is.
  const x = traceText(`${value.slice(0, caret)}|`, { size, align: "left" }).at(-1)![0][0] - size / 8;
  return [
    slab(vec3(0, 0.022, PLATE), backing.width, backing.height + 0.044, 0.01, BODY),
    slab(field, backing.width - 0.02, 0.036, 0.002, WELL, 0.001),
    lit(strokes(start, [...traceText(value, { size, align: "left" })], 0.0022, KEY)),
    lit(strokes(start, [[[x, -0.004], [x, size + 0.004]]], 0.002, accent)),
    ...keys,
  ];
}

export function handleModels({ center, size, look }: Handle, accent: Rgb): Model[] {
  const color = mixColors(CAPTION, accent, look === "pressed" ? 1 : look === "hover" ? 0.5 : 0);
  return [slab(vec3(center.x, center.y, center.z + size.z / 2), size.x, size.y, size.z, color, 0.008)];
}
