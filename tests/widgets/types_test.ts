// `deno check` runs these: a program that uses only the basic widgets never meets the types of the others.

import { assertEquals } from "@std/assert";
import * as w from "../../widgets/mod.ts";

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

/** Compiles only where the two types are one. */
function same<A, B>(_proof: Same<A, B>): void {}

const input = { pointers: [], dt: 0 };

/** Has no default, so it compiles only while these are all the kinds. */
function kindsIn(widget: w.Widget): string[] {
  switch (widget.kind) {
    case "button":
    case "toggle":
    case "radioGroup":
    case "slider":
    case "dial":
      return [widget.kind];
    case "scrollPanel":
    case "panel":
      return widget.items.flatMap((item) => kindsIn(item.widget));
  }
}

Deno.test("Panels of basic widgets have the basic types", () => {
  const list = w.createScrollPanel({ contentLength: 1, items: [{ id: "row", widget: w.createToggle() }] });
  const panel = w.createPanel({
    items: w.layOutItems([{ id: "list", widget: list }, { id: "gain", widget: w.createDial() }]),
  });
  const stepped = w.stepPanel(panel, input), scrolled = w.stepScrollPanel(list, input);
  const loaded = w.stepPanel(JSON.parse(JSON.stringify(panel)), JSON.parse(JSON.stringify(input)));
  const values = w.getPanelValues(w.setPanelValues(panel, { gain: 1 })), found = w.getWidget(panel, "list");
  same<w.WidgetValue, boolean | number | string>(true);
  same<typeof panel, w.Panel>(true);
  same<typeof stepped, w.Stepped<w.Panel, w.WidgetEvent>>(true);
  same<typeof loaded, typeof stepped>(true);
  same<typeof scrolled, w.Stepped<w.ScrollPanel, w.WidgetEvent>>(true);
  same<typeof values, Record<string, w.WidgetValue>>(true);
  same<typeof found, w.Widget>(true);
  assertEquals([stepped.state, loaded.state, found].map(kindsIn), [["toggle", "dial"], ["toggle", "dial"], ["toggle"]]);

  same<ReturnType<typeof w.createPanel>, w.Panel>(true);
  same<ReturnType<typeof w.createScrollPanel>, w.ScrollPanel>(true);
  same<ReturnType<typeof w.stepPanel>, typeof stepped>(true);
  same<ReturnType<typeof w.stepScrollPanel>, typeof scrolled>(true);
  same<ReturnType<typeof w.stepSlider>, w.Stepped<w.Slider, w.WidgetEvent<number>>>(true);
  same<ReturnType<typeof w.getPanelValues>, typeof values>(true);
  same<ReturnType<typeof w.getWidget>, w.Widget>(true);
});

Deno.test("Any other widget, at any depth, widens its panel's types with no annotation", () => {
  const list = w.createScrollPanel({ contentLength: 1, items: [{ id: "stick", widget: w.createXyPad() }] });
  const panel = w.createPanel({
    items: w.layOutItems([{ id: "list", widget: list }, { id: "fire", widget: w.createButton() }]),
  });
  const stepped = w.stepPanel(panel, input), stick = w.getWidget(panel, "stick", "xyPad");
  const values = w.getPanelValues(w.setPanelValues(panel, { stick: { x: 1, y: 0 } }));
  same<typeof stepped, w.Stepped<w.Panel<w.AnyWidget>, w.WidgetEvent<w.AnyWidgetValue>>>(true);
  same<typeof stick, w.XyPad>(true);
  same<typeof values, Record<string, w.AnyWidgetValue>>(true);
  // @ts-expect-error It holds more than a `Panel` can.
  const _narrow: w.Panel = panel;
  assertEquals(values, { list: 0, stick: { x: 1, y: 0 } });
});

Deno.test("Only a step that may have feedback has its types", () => {
  const button = w.createButton(), feedback = input.dt === 0;
  const on = w.stepButton(button, { ...input, feedback: true }), maybe = w.stepButton(button, { ...input, feedback });
  same<typeof on, w.WidgetFeedbackStep<w.Button, w.WidgetPressEvent>>(true);
  same<typeof maybe, typeof on | w.Stepped<w.Button, w.WidgetPressEvent>>(true);
  assertEquals([on.hits, maybe], [[], on]);
});
