// How each kind of widget looks. Every moving part is read from its state: `depth`, `offset`, `angle`, `shift`.

import type { Rgb } from "../../../mod.ts";
import type {
  AnyWidget,
  Button,
  Dial,
  PanelItem,
  RadioGroup,
  ScrollPanel,
  Slider,
  Toggle,
} from "../../../widgets/mod.ts";
import { add, turn, vec3 } from "../../draw/math.ts";
import type { Model } from "../../draw/render.ts";
import { handleModels, keyboardModels, leverModels, padModels, pianoModels } from "./hand_controls.ts";
import { cropped, disc, label, type Line, lit, placed, slab, strokes } from "./parts.ts";
import { ALARM, cap, CAPTION, caption, INK, KEY, PLATE, tinted, UNLIT, WELL, well } from "./style.ts";
import { COLORS } from "./synth.ts";

const ICONS: Record<string, Line> = {
  sine: Array.from({ length: 17 }, (_, i) => [0.0015 * (i - 8), 0.007 * Math.sin(Math.PI * i / 8)]),
  saw: [[-0.012, -0.007], [0, 0.007], [0, -0.007], [0.012, 0.007], [0.012, -0.007]],
  square: [[-0.012, 0], [-0.012, 0.007], [0, 0.007], [0, -0.007], [0.012, -0.007], [0.012, 0]],
};

function buttonModels(button: Button, accent: Rgb): Model[] {
  const radius = button.width / 2;
  return [
    disc(vec3(0, 0, PLATE + 0.0005), radius + 0.004, 0.004, WELL),
    disc(vec3(0, 0, -button.depth), radius, 0.022, tinted(button, ALARM, accent)),
  ];
}

function toggleModels(toggle: Toggle, accent: Rgb): Model[] {
  const lamp = slab(vec3(0, 0.008, 0.0008 - toggle.depth), 0.024, 0.007, 0.002, toggle.value ? accent : UNLIT, 0.001);
  return [
    well(toggle.width + 0.005, toggle.height + 0.005),
    cap(toggle, tinted(toggle, KEY, accent)),
    toggle.value ? lit(lamp) : lamp,
    label(vec3(0, -0.007, -toggle.depth), toggle.value ? "ON" : "OFF", INK),
  ];
}

function radioModels(group: RadioGroup, accent: Rgb): Model[] {
  return group.items.flatMap(({ id, widget, pose }) =>
    placed([
      well(widget.width + 0.005, widget.height + 0.005),
      cap(widget, id === group.value ? accent : tinted(widget, KEY, accent)),
      strokes(vec3(0, 0, -widget.depth), [ICONS[id]], 0.002, INK),
    ], pose.position)
  );
}

function sliderModels(slider: Slider, accent: Rgb): Model[] {
  const run = slider.width - slider.handleLength, steps = (slider.max - slider.min) / slider.step;
  const ticks = Array.from({ length: steps + 1 }, (_, i): Line => {
    const x = (i / steps - 0.5) * run;
    return [[x, -0.011], [x, i % 2 ? -0.014 : -0.018]];
  });
  const front = vec3(slider.offset, 0, -slider.depth);
  return [
    well(slider.width, 0.011),
    strokes(vec3(0, 0, PLATE), ticks, 0.0012, CAPTION),
    lit(strokes(vec3(0, 0, PLATE + 0.0005), [[[-slider.width / 2 + 0.005, 0], [slider.offset, 0]]], 0.005, accent)),
    slab(front, slider.handleLength, slider.height, 0.02, tinted(slider, KEY, accent)),
    strokes(front, [[[0, -0.012], [0, 0.012]]], 0.002, INK),
  ];
}

function dialModels(dial: Dial, accent: Rgb): Model[] {
  const detents = (dial.max - dial.min) / dial.step, ring = dial.radius + 0.012, front = vec3(0, 0, -dial.depth);
  const lamps = Array.from({ length: detents + 1 }, (_, i) => {
    const bearing = (i / detents - 0.5) * dial.sweep, isOn = dial.min + i * dial.step <= dial.value;
    const place = vec3(ring * Math.sin(bearing), ring * Math.cos(bearing), PLATE + 0.002);
    return isOn ? lit(disc(place, 0.0034, 0.003, accent)) : disc(place, 0.0034, 0.003, WELL);
  });
  const pointer = strokes(front, [[[0, 0.012], [0, dial.radius - 0.008]]], 0.004, INK);
  return [
    ...lamps,
    disc(vec3(0, 0, PLATE + 0.002), dial.radius + 0.004, 0.004, WELL),
    disc(front, dial.radius, 0.02, tinted(dial, KEY, accent)),
    ...placed([pointer], vec3(0, 0, 0), turn(vec3(0, 0, 1), dial.angle)),
  ];
}

function listModels(list: ScrollPanel<AnyWidget>, accent: Rgb): Model[] {
  const limit = list.height / 2;
  const rows = list.items.flatMap(({ id, widget, pose }, row) => {
    const position = add(pose.position, list.shift), { rgb } = COLORS[row];
    if (widget.kind !== "button" || Math.abs(position.y) >= limit + widget.height / 2) return [];
    const isChosen = rgb === accent, isWhole = Math.abs(position.y) <= limit - widget.height / 2, z = -widget.depth;
    return placed([
      cap(widget, isChosen ? accent : tinted(widget, UNLIT, accent)),
      slab(vec3(-0.036, 0, z + 0.0008), 0.016, 0.016, 0.002, isChosen ? INK : rgb, 0.001),
      label(vec3(-0.018, 0, z), id, isChosen ? INK : KEY, "left", 0.011),
    ], position).map((model) => isWhole ? model : cropped(model, limit));
  });
  const thumb = list.height * list.height / (list.height + list.max);
  const top = limit - list.value / list.max * (list.height - thumb), x = list.width / 2 + 0.006;
  const bar = cropped(strokes(vec3(x, 0, PLATE), [[[0, top], [0, top - thumb]]], 0.003, accent), limit);
  return [well(list.width, list.height + 0.004), lit(bar), ...rows];
}

/** A widget and its caption, in the widget's own frame. */
export function widgetModels(id: string, widget: AnyWidget, accent: Rgb): Model[] {
  switch (widget.kind) {
    case "button":
      return [...buttonModels(widget, accent), caption(id, -0.037)];
    case "toggle":
      return [...toggleModels(widget, accent), caption(id, -0.035)];
    case "radioGroup":
      return [...radioModels(widget, accent), caption(id, -0.035)];
    case "slider":
      return [...sliderModels(widget, accent), caption(`${id} ${widget.value.toFixed(1)}`, -0.034)];
    case "dial":
      return [...dialModels(widget, accent), caption(`${id} ${widget.value}`, -0.064)];
    case "scrollPanel":
      return [...listModels(widget, accent), caption("colour", -0.125)];
    case "lever":
      return [...leverModels(widget, accent), caption(id, -0.062)];
    case "xyPad":
      return [...padModels(widget, accent), caption(id, -0.062)];
    case "keyboard":
      return widget.slide ? pianoModels(widget, accent) : keyboardModels(widget, accent);
    case "handle": {
      const { position, rotation, scale } = widget.value;
      return placed([...handleModels(widget, accent), ...itemModels(widget.items, accent)], position, rotation, scale);
    }
    case "panel":
      return itemModels(widget.items, accent);
  }
}

function itemModels(items: readonly PanelItem<AnyWidget>[], accent: Rgb): Model[] {
  return items.flatMap(({ id, widget, pose }) =>
    placed(widgetModels(id, widget, accent), pose.position, pose.rotation)
  );
}
