import { assertAlmostEquals, assertEquals, assertStrictEquals } from "@std/assert";
import * as widgets from "../../widgets/mod.ts";
import { createDesk } from "./desk.ts";
import { finger, idle, play } from "./play.ts";

const { getPanelValues, setPanelValues, setWidgetValue, stepSlider } = widgets;

Deno.test("setPanelValues() brings values into range and onto steps, at any depth, with no events after", () => {
  const panel = setPanelValues(createDesk(), {
    list: 0.05,
    row: true,
    trim: 7,
    gain: 0.3,
    volume: -0.44,
    gear: "high",
  });
  const expected = { list: 0.05, row: true, trim: 1, gain: 0.25, volume: -0.4, gear: "high", mute: false };
  assertEquals(getPanelValues(panel), expected);
  assertEquals(play(widgets.stepPanel, panel, idle(0.5)).log, []);
  assertEquals(setPanelValues(createDesk(), expected), panel);
});

Deno.test("setWidgetValue() moves the part that is drawn", () => {
  assertAlmostEquals(setWidgetValue(widgets.createSlider(), 1).offset, 0.09);
  assertEquals(setWidgetValue(widgets.createDial(), 0.5).angle, 0);
  assertEquals(setWidgetValue(widgets.createScrollPanel({ contentLength: 1.2 }), 5).shift.y, 1);
});

Deno.test("setWidgetValue() under a finger lets the drag carry on from there", () => {
  const held = play(stepSlider, widgets.createSlider({ max: 180, step: 1 }), [-10, 10, finger(10, 30)]).state;
  const { state, log } = play(stepSlider, setWidgetValue(held, 100), [finger(10, 35), finger(-10, 35)]);
  assertEquals([state.value, log], [105, ["change", "release"]]);
});

Deno.test("setWidgetValue() with the present value does not hold back a drag between steps", () => {
  const held = play(stepSlider, widgets.createSlider({ step: 0.5 }), [-10, 10, finger(10, 30)]).state;
  assertStrictEquals(setWidgetValue(held, 0), held);
  assertStrictEquals(setWidgetValue(held, 0.01), held);
});

Deno.test("Ids such as __proto__ and constructor are ordinary", () => {
  const items = ["__proto__", "constructor"].map((id) => ({ id, widget: widgets.createToggle() }));
  const panel = setPanelValues(widgets.createPanel({ items }), JSON.parse('{ "__proto__": true }'));
  assertEquals(Object.entries(getPanelValues(panel)), [["__proto__", true], ["constructor", false]]);
});
