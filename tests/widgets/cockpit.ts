import * as widgets from "../../widgets/mod.ts";
import { at } from "./play.ts";

/** A crowded panel of everything that can be grabbed or typed on, all within 150 mm of its origin. */
export function createCockpit(): widgets.Panel<widgets.AnyWidget> {
  const rows = [["a", "b"], ["Shift", "Backspace"]];
  const tablet = widgets.createHandle({
    size: { x: 0.1, y: 0.04, z: 0.03 },
    value: at(-10, 0, 10),
    minPosition: at(-40, -20, -20).position,
    maxPosition: at(40, 20, 30).position,
    minScale: 0.8,
    maxScale: 1.25,
    turn: "z",
    minAngle: -0.5,
    maxAngle: 0.5,
    items: [{ id: "wifi", widget: widgets.createToggle(), pose: at(75) }],
  });
  const list = widgets.createScrollPanel({
    width: 0.09,
    height: 0.09,
    contentLength: 0.2,
    snap: 0.03,
    items: [{ id: "row", widget: widgets.createButton(), pose: at(0, 20, 12) }, {
      id: "trim",
      widget: widgets.createSlider({ width: 0.08 }),
      pose: at(0, -30),
    }],
  });
  const dash = widgets.createPanel({
    backing: true,
    items: widgets.layOutItems([
      { id: "gain", widget: widgets.createDial({ step: 0.125, coast: 0.2 }) },
      { id: "stick", widget: widgets.createXyPad({ spring: true, deadZone: 0.1 }) },
      { id: "list", widget: list },
    ]),
  });
  return widgets.createPanel({
    items: [
      { id: "dash", widget: dash, pose: at(0, 90) },
      { id: "tablet", widget: tablet },
      { id: "crate", widget: widgets.createHandle({ size: at(40, 40, 40).position }), pose: at(-120, 0) },
      { id: "keys", widget: widgets.createKeyboard({ rows, keyWidth: 0.04 }), pose: at(-100, -90) },
      { id: "piano", widget: widgets.createKeyboard({ rows, keyWidth: 0.04, slide: true }), pose: at(100, -90) },
      {
        id: "throttle",
        widget: widgets.createLever({ radius: 0.04, length: 0.06, detents: [0.3] }),
        pose: at(0, -80, -60),
      },
    ],
  });
}
