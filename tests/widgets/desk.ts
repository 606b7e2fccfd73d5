import * as widgets from "../../widgets/mod.ts";
import { at } from "./play.ts";

/** A crowded panel of every kind of widget, all within 120 mm of its origin. */
export function createDesk(): widgets.Panel {
  const list = widgets.createScrollPanel({
    width: 0.12,
    height: 0.12,
    contentLength: 0.25,
    snap: 0.04,
    items: [
      { id: "row", widget: widgets.createToggle({ width: 0.12 }), pose: at(0, 40, 12) },
      { id: "trim", widget: widgets.createSlider({ width: 0.1 }), pose: at(0, -60) },
    ],
  });
  const items = [
    { id: "list", widget: list, pose: at(-60, 60) },
    { id: "gain", widget: widgets.createDial({ radius: 0.06, coast: 0.3, step: 0.125 }), pose: at(60, 60) },
    { id: "volume", widget: widgets.createSlider({ min: -1, step: 0.1, jump: true }), pose: at(0, -20) },
    { id: "gear", widget: widgets.createRadioGroup({ choices: ["low", "high"], height: 0.08 }), pose: at(-60, -80) },
    { id: "mute", widget: widgets.createToggle({ width: 0.08, height: 0.08 }), pose: at(60, -80) },
    { id: "fire", widget: widgets.createButton({ width: 0.08, springDamping: 0.3 }), pose: at(20, -60, 15) },
  ];
  return widgets.createPanel({ items });
}
