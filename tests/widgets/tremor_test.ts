// What a real finger does that it does not mean: it slants, trembles and goes missing.

import { assert, assertAlmostEquals, assertEquals, assertLess } from "@std/assert";
import * as w from "../../widgets/mod.ts";
import { at, finger, type Frame, hand, idle, play, ray, times, turn } from "./play.ts";

const SLANT = Math.tan(20 * Math.PI / 180);

/** Up to half a millimetre either way, with no pattern. */
const jitter = (frame: number, axis: number) => (Math.sin(frame * 12.9898 + axis * 78.233) * 43758.5453 % 1) / 2;

const alone = (widget: w.AnyWidget) => w.createPanel({ items: [{ id: "it", widget }] });

/** Each with a place to press, the direction in which a drag moves it, and its value as a share of its range. */
const DRAGGED: Record<
  string,
  [widget: w.AnyWidget, x: number, y: number, top: number, read: (widget: never) => number]
> = {
  slider: [w.createSlider({ axis: "y", value: 0.5 }), 0, 0, 0, ({ value }: w.Slider) => value],
  dial: [w.createDial({ value: 0.5, coast: 0.5 }), -30, 0, 0, ({ value }: w.Dial) => value],
  pad: [w.createXyPad({ width: 0.2, height: 0.2, handleSize: 0.02 }), 0, 0, 0, ({ value }: w.XyPad) => value.y / 2],
  lever: [w.createLever({ value: 0.5, length: 0.3, sweep: 0.6 }), 0, 0, 320, ({ value }: w.Lever) => value],
  "scroll panel": [
    w.createScrollPanel({ contentLength: 0.4, value: 0.05 }),
    0,
    0,
    0,
    ({ value }: w.ScrollPanel) => value / 0.2,
  ],
};

for (const [name, [widget, x, y, top, read]] of Object.entries(DRAGGED)) {
  Deno.test(`A finger 3 cm deep in a ${name}, withdrawn 20° off the normal, moves it by under 1% at any speed`, () => {
    for (const [frames, shake] of [[1, 0], [3, 0], [12, 0], [100, 0], [8, 1], [30, 1]]) {
      const drag = [-10, 30].map((depth) => finger(depth - top, x, y - 15));
      const held = play(w.stepPanel, alone(widget), [...drag, ...times(30, () => finger(30 - top, x, y))]).state;
      const out = times(frames, (i) => {
        const risen = 40 * (i + 1) / frames;
        return finger(
          30 - top - risen + shake * jitter(i, 0),
          x + shake * jitter(i, 1),
          y + SLANT * risen + shake * jitter(i, 2),
        );
      });
      const { states, log } = play(w.stepPanel, held, [...out, ...idle(1)]);
      const moved = states.map((state) =>
        Math.abs(read(state.items[0].widget as never) - read(held.items[0].widget as never))
      );
      assert(log.includes("it release"));
      assertLess(moved.at(-1)!, shake ? 0.01 : 1e-4, `${frames} frames`);
      assertLess(Math.max(...moved), shake ? 0.02 : 0.01, `${frames} frames, on the way`);
    }
  });
}

Deno.test("A slow withdrawal with half a millimetre of jitter moves a slider by under 1%, in each of 200 tries", () => {
  for (let attempt = 0; attempt < 200; attempt++) {
    const shaky = (frame: number, depth: number, x: number) =>
      finger(depth + jitter(100 * attempt + frame, 0), x + jitter(100 * attempt + frame, 1));
    const drag = times(20, (i) => shaky(i, 30, Math.min(i, 12) * (1 + attempt / 200)));
    const held = play(w.stepSlider, w.createSlider({ value: 0.5 }), [-10, ...drag]).state;
    const out = times(60, (i) => shaky(20 + i, 30 - i / 2, 12 * (1 + attempt / 200) + SLANT * i / 2));
    assertAlmostEquals(play(w.stepSlider, held, out).state.value, held.value, 0.01, `Try ${attempt}`);
  }
});

Deno.test("A finger that goes in at a slant does not move a slider either, and still drags it in full", () => {
  for (const frames of [1, 40]) {
    const path = times(frames + 1, (i) => finger(-10 + 40 * i / frames, SLANT * 40 * i / frames));
    const poked = play(w.stepSlider, w.createSlider({ value: 0.5 }), path).state;
    assertAlmostEquals(poked.value, 0.5, 1e-9);
    const { value } = play(w.stepSlider, poked, times(45, (i) => finger(30, SLANT * 40 + i + 1))).state;
    assertAlmostEquals(value, 0.75, 0.005);
  }
});

Deno.test("A trembling finger that drags a slider slowly loses none of its way", () => {
  const drag = times(300, (i) => finger(10 + jitter(i, 0), 0.3 * i + jitter(i, 1), jitter(i, 2)));
  assertAlmostEquals(play(w.stepSlider, w.createSlider(), [-10, 10, ...drag]).state.value, 0.5, 0.005);
});

function looksIn({ items }: { items: readonly w.PanelItem<w.AnyWidget>[] }): string[] {
  return items.flatMap((
    { widget },
  ) => [..."look" in widget ? [widget.look] : [], ..."items" in widget ? looksIn(widget) : []]);
}

const button = w.createButton(),
  shaky = (depth: number, x: number, y = 0) => (i: number) =>
    finger(depth + jitter(i, 0), x + jitter(i, 1), y + jitter(i, 2));
const pair = w.createPanel({ items: [-20, 20].map((x) => ({ id: `${x}`, widget: button, pose: at(x) })) });
const sliders = w.createPanel({
  items: w.layOutItems(["a", "b"].map((id) => ({ id, widget: w.createSlider() })), { columns: 1 }),
});
const list = w.createScrollPanel({ contentLength: 1, items: [{ id: "row", widget: button, pose: at(0, -100) }] });
const STILL: Record<string, [w.AnyWidget, (frame: number) => Frame]> = {
  "a finger at a face's edge": [button, shaky(-20, 20)],
  "a finger at hoverDistance": [button, shaky(-50, 0)],
  "a finger on a face's very edge": [button, shaky(0, 20)],
  "a finger at the edge of a face with no margin": [w.createButton({ edgeMargin: 0 }), shaky(-20, 20)],
  "a finger at a dial's rim": [w.createDial(), shaky(-20, 40)],
  "a finger between two buttons": [pair, shaky(-20, 0)],
  "a finger at the edge of a list's window": [list, shaky(-20, 0, -100)],
  "a hand at the edge of one of two sliders": [sliders, (i) => hand(false, 0, 5 + jitter(i, 0), 20)],
  "a hand between two sliders": [sliders, (i) => hand(false, 0, jitter(i, 0), 20)],
  "a ray at a face's edge": [button, (i) => ray(false, 20 + jitter(i, 0))],
  "a ray between two buttons": [pair, (i) => ray(false, jitter(i, 0))],
  "a hand at a handle's reach": [w.createHandle(), (i) => hand(false, 80 + jitter(i, 0))],
  "a ray at a handle's edge": [
    w.createHandle(),
    (i) => ({
      ...at(0),
      id: 0,
      origin: at(50 + jitter(i, 0), 0, 500).position,
      direction: at(0, 0, -1).position,
      pressed: false,
    }),
  ],
};

for (const [name, [widget, frameAt]] of Object.entries(STILL)) {
  Deno.test(`Half a millimetre of jitter changes a look once, for ${name}`, () => {
    const looks = [alone(widget), ...play(w.stepPanel, alone(widget), times(300, frameAt)).states].map(looksIn);
    const changes = looks[0].map((_, face) =>
      looks.filter((all, i) => i > 0 && all[face] !== looks[i - 1][face]).length
    );
    assertEquals(Math.max(...changes), 1);
  });
}

Deno.test("A button on top of a pad takes the hover from it", () => {
  const panel = w.createPanel({ items: [{ id: "pad", widget: w.createXyPad() }, { id: "fire", widget: button }] });
  for (const frames of [[finger(-20, 40), finger(-20)], [ray(false, 40), ray(false)]]) {
    assertEquals(looksIn(play(w.stepPanel, panel, frames).state), ["idle", "hover"]);
  }
});

Deno.test("A pose's orientation is its rotation, wherever a pose or a pointer is given", () => {
  // As on an XRRigidTransform, the fields are inherited.
  const facingX: w.WidgetPose = Object.create({ ...at(0), orientation: turn("y", Math.PI / 2) });
  const poke = [20, -20].map((x) => [{ id: 0, ...at(x) }]);
  assertEquals(play(w.stepButton, button, poke.map((pointers) => ({ pointers, pose: facingX }))).log, ["press"]);
  const placed = w.createPanel({ items: [{ id: "it", widget: button, pose: facingX }] });
  assertEquals(play(w.stepPanel, placed, poke).log, ["it press"]);
  assertEquals(play(w.stepPanel, alone(button), poke.map((pointers) => ({ pointers, poses: { it: facingX } }))).log, [
    "it press",
  ]);
  assertAlmostEquals(w.createHandle({ value: facingX }).value.rotation.y, Math.SQRT1_2);
  const twisted = [0, 0, 1].map((angle, i) => ({ id: 0, ...at(0), grip: i > 0, orientation: turn("z", angle) }));
  assertAlmostEquals(play(w.stepDial, w.createDial({ endless: true }), twisted).state.angle, 1);
});

Deno.test("A paused game cancels and forgets a pointer that has gone within 100 steps, and not at once", () => {
  const grab = [hand(false, 0, 0, 10), hand(true, 0, 0, 10)];
  for (const [widget, press] of [[button, [-10, 30]], [w.createSlider(), grab], [w.createHandle(), grab]] as const) {
    for (const dt of [0, 1e-9]) {
      const paused = times(50, () => ({ dt })), halfway = play(w.stepPanel, alone(widget), [...press, ...paused]);
      const { log, state } = play(w.stepPanel, halfway.state, paused);
      assertEquals([halfway.log, log], [["it press"], ["it cancel"]]);
      assertEquals([state.traces, (state.items[0].widget as w.Button).touches], [undefined, []]);
    }
  }
  const taps = times(500, (id) => ({ pointers: [finger(-10, 0, 0, id)], dt: 0 }));
  assertEquals(play(w.stepButton, button, taps).state.touches.length, 100);
});
