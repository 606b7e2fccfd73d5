// An item in a panel does not store pointers that are away from it, and has to act as if it did.

import { assertEquals, assertThrows } from "@std/assert";
import * as w from "../../widgets/mod.ts";
import { at, finger, type Frame, play, ray, times } from "./play.ts";

const button = w.createButton();
const panelOf = (widget: w.Widget) => w.createPanel({ items: [{ id: "it", widget }] });
const FAR = finger(-900), DEEP = finger(20);

Deno.test("A ray that turns away from a panel and back clicks as it does on a lone button", () => {
  const away = (pressed: boolean) => ({ ...ray(pressed), direction: at(0, 0, 1).position });
  const cases: [Frame[], string[]][] = [
    [[ray(false, 500), ...times(5, () => away(false)), ray(true)], ["press"]],
    [[ray(false, 500), ...times(6, () => away(false)), ray(true)], []],
    [[ray(false, 500), ray(true, 600), away(false), ray(true)], []],
  ];
  for (const [frames, log] of cases) {
    assertEquals(play(w.stepButton, button, frames).log, log);
    assertEquals(
      play(w.stepPanel, panelOf(button), [FAR, FAR, ...frames.map(beside)]).events.map(({ type }) => type),
      log,
    );
  }
});

Deno.test("An item that is disabled while a ray is turned away from it forgets that ray", () => {
  const away = (x: number) => ({ ...ray(false), direction: at(x, 0, 1).position });
  for (const [disabled, log] of [[[], ["it press"]], [["it"], []]]) {
    const frames = [FAR, beside(ray(false, 500)), { pointers: [away(0)], disabled }, away(1), ray(true)];
    assertEquals(play(w.stepPanel, panelOf(button), frames).log, log);
  }
});

Deno.test("A saved ray with no direction is an error that names the field", () => {
  const { state } = play(w.stepPanel, panelOf(button), [ray(false)]);
  const damaged: w.Panel = { ...state, traces: [{ ...state.traces![0], vectors: [] }] };
  assertThrows(() => play(w.stepPanel, damaged, [ray(true)]), TypeError, "state.traces[0].vectors[0]");
});

Deno.test("A damaged item is named in a panel's first step too", () => {
  const panel = panelOf(button), [item] = panel.items;
  for (const widget of [null, { ...panel, items: 3 }]) {
    const damaged: w.Panel = { ...panel, items: [{ ...item, widget: widget as never }] };
    assertThrows(() => play(w.stepPanel, damaged, [FAR]), TypeError, 'items["it"].widget');
  }
});

/** The same frame with a far finger too, so that no step is a panel's first with pointers. */
function beside(frame: Frame): Frame {
  return [frame as w.WidgetPointer, FAR];
}

Deno.test("An item that is disabled or moved while a finger is lost forgets that finger, and no other item does", () => {
  const panel = w.createPanel({
    items: [{ id: "it", widget: button }, { id: "other", widget: button, pose: at(100) }],
  });
  const logAfter = (gap: Frame) => play(w.stepPanel, panel, [FAR, FAR, gap, [], DEEP]).log;
  assertEquals([{ disabled: ["it"] }, { poses: { it: at(1) } }, { disabled: ["other"] }].map(logAfter), [[], [], [
    "it press",
  ]]);
});

Deno.test("A finger's path is taken from where a list's content stood when the finger was last seen", () => {
  const items = [{ id: "top", widget: button, pose: at(0, 50) }, { id: "low", widget: button, pose: at(0, -130) }];
  // The content rises by 5 cm, so to it a finger that comes straight in at y sinks from y to y − 5 cm.
  const list = w.createScrollPanel({
    contentLength: 1,
    items: [...items, { id: "new", widget: button, pose: at(0, -141) }],
  });
  for (const gap of [[], [[], []]]) {
    const logAt = (y: number, depth: number) => {
      const seen = play(w.stepPanel, panelOf(list), [finger(-900, 0, y), finger(-900, 0, y)]).state;
      const { state, log } = play(w.stepPanel, w.setPanelValues(seen, { it: 0.05 }), [...gap, finger(depth, 0, y)]);
      assertEquals(w.getWidget(state, "it", "scrollPanel").lastShifts, undefined);
      return log;
    };
    assertEquals([logAt(50, 9000).slice(0, 1), logAt(50, 20)], [["top press"], []]);
    assertEquals(logAt(-91, 20), ["low press"], "A row that was out of sight has not seen the finger");
  }
});

Deno.test("A panel that is built anew from its items in every frame takes a fast poke", () => {
  let panel = panelOf(button);
  const log = [FAR, [], DEEP].flatMap((frame) => {
    const played = play(w.stepPanel, w.createPanel({ items: panel.items }), [frame]);
    panel = played.state;
    return played.log;
  });
  assertEquals(log, ["it press"]);
});

Deno.test("So does one that is built from the items of a panel that was just disabled", () => {
  const { items } = play(w.stepPanel, panelOf(button), [FAR, FAR, { pointers: [FAR], enabled: false }]).state;
  assertEquals(play(w.stepPanel, w.createPanel({ items }), [DEEP]).log, ["it press"]);
});

Deno.test("Items then come to rest again, and those of a large panel never store a far finger", () => {
  for (const enabled of [true, false]) {
    const { states } = play(w.stepPanel, panelOf(button), times(3, () => ({ pointers: [FAR], enabled })));
    assertEquals([states[2].items === states[1].items, w.getWidget(states[2], "it", "button").touches], [true, []]);
  }
  const large = w.createPanel({ items: times(201, (i) => ({ id: `${i}`, widget: button })) });
  assertEquals(play(w.stepPanel, large, [times(10, (id) => finger(-900, 0, 0, id))]).state.items === large.items, true);
});
