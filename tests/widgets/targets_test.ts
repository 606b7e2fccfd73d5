// One target at a time, and what a step says about it.

import { assert, assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import * as w from "../../widgets/mod.ts";
import { at, DT, finger, type Frame, hand, idle, play, ray, times } from "./play.ts";

const button = w.createButton();
const straight = (pressed: boolean, x = 0, z = 1000) => ({
  id: "ray",
  origin: at(x, 0, z).position,
  direction: { x: 0, y: 0, z: -2 * Math.sign(z) },
  pressed,
});
const click = (x = 0, z = 1000) => [false, true, false].map((pressed) => straight(pressed, x, z));
const keys = [{ id: "a", widget: button, pose: at(-30) }, { id: "b", widget: button, pose: at(30) }];
const behind = { id: "eject", widget: w.createButton({ width: 0.4 }), pose: at(0, 0, -50) };
const stacked = (backing: w.PanelOptions["backing"]) =>
  w.createPanel({ items: [{ id: "keys", widget: w.createPanel({ items: keys, backing }) }, behind] });

/** Plays with feedback, and gives each event as its target and its type, or what it ticked at. */
function hear(widget: w.AnyWidget, frames: Frame[]): string[] {
  const panel = widget.kind === "panel" ? widget : w.createPanel({ items: [{ id: "it", widget }] });
  const { events } = play((state, input) => w.stepPanel(state, { ...input, feedback: true }) as never, panel, frames);
  return (events as unknown as w.WidgetFeedbackEvent[]).filter(({ type }) => type as string !== "change").map((
    { target, type, at },
  ) => `${target} ${at ?? type}`);
}

Deno.test("A backing stops a ray or a finger between the keys, and none beside the panel", () => {
  for (const frames of [click(), [-20, 90, -20], [-20, 20, 40, 90, -20]]) {
    assertEquals(play(w.stepPanel, stacked(false), frames).log, ["eject press", "eject release"]);
    assertEquals(play(w.stepPanel, stacked(true), frames).log, []);
  }
  assertEquals(play(w.stepPanel, stacked(true), click(30)).log, ["b press", "b release"]);
  assertEquals(play(w.stepPanel, stacked(true), click(70)).log, ["eject press", "eject release"]);
  assertEquals(play(w.stepPanel, stacked({ width: 0.2, height: 0.1 }), click(70)).log, []);
});

Deno.test("A backing stops a finger that slides off a key, a ray from behind, and what lies behind it in its own panel", () => {
  assertEquals(play(w.stepPanel, stacked(true), [finger(-20, 30), finger(20, 30), 20, 90]).log, [
    "b press",
    "b cancel",
  ]);
  const facingBack = { ...behind, pose: { ...at(0, 0, 50), rotation: { x: 0, y: 1, z: 0, w: 0 } } };
  const logWith = (backing: boolean) =>
    play(w.stepPanel, w.createPanel({ items: [stacked(backing).items[0], facingBack] }), click(0, -1000)).log;
  assertEquals([logWith(false).length, logWith(true).length], [2, 0]);
  assertEquals(
    play(w.stepPanel, w.createPanel({ items: [...keys, behind], backing: { width: 0.2, height: 0.1 } }), click()).log,
    [],
  );
});

Deno.test("poses moves panels that share the pointers, each at its own speed", () => {
  const frames = [-900, -900, 30, -20].map((depth, i) => ({
    pointers: [finger(depth, 1e5 * i + 30)],
    poses: { keys: at(1e5 * i) },
  }));
  const { log, state } = play(w.stepPanel, stacked(true), [...frames, ...idle(1)]);
  assertEquals([log, state.items[0].pose.position.x], [["b press", "b release"], 300]);
  assertThrows(
    () => w.stepPanel(state, { pointers: [], dt: 0, poses: { key: at(0) } }),
    RangeError,
    "each key of poses must be the id",
  );
});

Deno.test("A hand's ray yields while its finger is near a widget, unless the ray holds something already", () => {
  const both = (
    pressed: boolean,
    depth: number,
    name = "right",
  ) => [{ ...straight(pressed, 100), hand: "right" }, { ...finger(depth, -30), hand: name }];
  const logOf = (frames: Frame[]) => play(w.stepPanel, stacked(true), frames).log;
  assertEquals(logOf([both(false, -20), both(true, -20), both(true, -200)]), []);
  assertEquals(logOf([both(false, -200), both(true, -200)]), ["eject press"]);
  assertEquals(logOf([both(false, -20, "left"), both(true, -20, "left")]), ["eject press"]);
  assertEquals(logOf([both(false, -200), both(true, -200), both(true, -20), both(true, 20), both(false, 20)]), [
    "eject press",
    "eject release",
  ]);
});

Deno.test("A panel visits only what is near, and a far finger still presses in one step", () => {
  const items = w.layOutItems(times(2000, (i) => ({ id: `${i}`, widget: button })), { columns: 50 });
  const panel = w.createPanel({ items }),
    far = play(w.stepPanel, panel, [times(10, (id) => finger(-1000, 25, 25, id))]).state;
  assert(far.items === panel.items);
  const { state, log } = play(w.stepPanel, far, [finger(30, 25, 25, 3)]);
  assertEquals([log, state.items.filter((item, i) => item !== panel.items[i]).length], [["975 press"], 1]);
});

Deno.test("Hovers come and go for each pointer, around its presses, and the old one goes first", () => {
  assertEquals(hear(stacked(true), [ray(false, 30), ray(false, -30), ray(true, -30), ...idle(0.1)]), [
    "b hover",
    "b unhover",
    "a hover",
    "a press",
    "a cancel",
    "a unhover",
  ]);
  assertEquals(hear(button, [-900, 30, -900]), ["it hover", "it press", "it release", "it unhover"]);
  assertEquals(hear(button, [-20, { pointers: [finger(-20)], enabled: false }, -20]), [
    "it hover",
    "it unhover",
    "it hover",
  ]);
  const { events } = w.stepRadioGroup(w.createRadioGroup({ choices: ["only"] }), {
    pointers: [finger(-20), ray(false)],
    dt: DT,
    feedback: true,
  });
  assertEquals(events, ["a", "ray"].map((pointer) => ({ type: "hover" as const, pointer, choice: "only" })));
  assertEquals(w.stepButton(button, { pointers: [finger(-20)], dt: DT, feedback: true }).events, [{
    type: "hover",
    pointer: "a",
  }]);
});

Deno.test("Ticks come at each detent and once at an end, however a hand trembles there", () => {
  const ticks = (widget: w.AnyWidget, ys: number[], z = 0) =>
    hear(widget, [hand(false, 0, 0, z), ...[0, ...ys].map((y) => hand(true, 0, y, z))]).slice(2).map((entry) =>
      entry.slice(3)
    );
  const rattle = (y: number) => [y + 0.5, y - 0.5, y + 0.5, y - 0.5, y - 20, y + 0.5];
  assertEquals(ticks(w.createSlider({ axis: "y", value: 0.5 }), rattle(90)), ["end", "end"]);
  assertEquals(ticks(w.createSlider({ axis: "y", value: 0.5, step: 0.25 }), [22, 23, 22, 45, 90, 200]), [
    "detent",
    "end",
  ]);
  assertEquals(ticks(w.createXyPad(), rattle(40)), ["end", "end"]);
  assertEquals(ticks(w.createHandle({ maxPosition: at(900, 60, 900).position }), rattle(60)), ["end", "end"]);
  assertEquals(ticks(w.createLever({ value: 0.5, detents: [0.6, 0.8] }), [16, 17, 15, 80, 200], 100), [
    "detent",
    "detent",
    "end",
  ]);
  assertEquals(ticks(w.createScrollPanel({ contentLength: 0.3, snap: 0.05 }), [20, 34, 36, 34, 60, 130]).slice(-2), [
    "detent",
    "end",
  ]);
});

Deno.test("A dial that coasts ticks with no pointer", () => {
  const spun = play(w.stepDial, w.createDial({ step: 0.1, coast: 0.5 }), [
    finger(-10, 0, 30),
    finger(7, 0, 30),
    finger(7, 15, 26),
    finger(0, 26, 15),
  ]).state;
  assertEquals(w.stepDial(spun, { pointers: [], dt: 0.1, feedback: true }).events.at(-1), {
    type: "tick",
    at: "detent",
  });
});

Deno.test("A ray's hit is its target, point and distance in the world, on a key, a backing, a handle or nothing", () => {
  const hitsAt = (panel: w.Panel<w.AnyWidget>, x: number) =>
    w.stepPanel(panel, {
      pointers: [straight(false, x), finger(-10)],
      dt: DT,
      pose: { ...at(0, 0, 100), scale: 2 },
      feedback: true,
    }).hits;
  const crate = w.createPanel({ items: [{ id: "crate", widget: w.createHandle() }] });
  for (
    const [panel, x, target, z] of [[stacked(true), 60, "b", 0.1], [stacked(true), 0, "keys", 0.1], [
      stacked(true),
      300,
      "eject",
      0,
    ], [crate, 0, "crate", 0.2]] as const
  ) {
    const [hit, ...others] = hitsAt(panel, x);
    assertEquals([hit.pointer, hit.target, hit.point.x, others], ["ray", target, x / 1000, []]);
    assertAlmostEquals(hit.point.z, z, 1e-5);
    assertAlmostEquals(hit.distance, 1 - z, 1e-5);
  }
  assertEquals(hitsAt(stacked(true), 900), []);
  assertEquals(Object.keys(w.stepPanel(crate, { pointers: [straight(false)], dt: DT })), ["state", "events"]);
});
