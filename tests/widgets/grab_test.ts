// Grabbing faces: sliders, dials, levers and pads.

import { assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import * as w from "../../widgets/mod.ts";
import { at, finger, hand, idle, play, ray, times, turn, valuesOf, withoutChanges } from "./play.ts";

const slider = w.createSlider({ width: 0.22, handleLength: 0.02, min: -100, max: 100, value: 0 });

Deno.test("A pinch in front of a slider or behind it drags it from anywhere, and not as it closes or opens", () => {
  for (const z of [30, -30]) {
    const played = play(w.stepSlider, slider, [
      hand(false, -9, 0, z),
      hand(true, 0, 0, z),
      hand(true, 30, 200, 300),
      hand(false, 50),
    ]);
    assertEquals(played.log, ["press", "change", "release"]);
    assertAlmostEquals(played.state.value, 30);
    assertEquals(played.states.map(({ look, depth }) => [look, depth]).slice(0, 3), [["hover", 0], ["pressed", 0], [
      "pressed",
      0,
    ]]);
  }
});

Deno.test("A grip grabs nothing that is out of reach, that it comes to closed, or that is only clicked", () => {
  assertEquals(
    play(w.stepSlider, slider, [hand(false, 0, 0, 60), hand(true, 0, 0, 60), hand(true, 0, 0, -20)]).log,
    [],
  );
  assertEquals(play(w.stepSlider, slider, [hand(true), hand(true, 20)]).log, []);
  assertEquals(
    play(w.stepButton, w.createButton(), [hand(false, 0, 0, 10), hand(true, 0, 0, 10), hand(true, 0, 0, -30)]).log,
    [],
  );
});

Deno.test("A finger that springs forward as its pinch opens pokes nothing for a quarter of a second, paused or not", () => {
  const panel = w.createPanel({
    items: [{ id: "fader", widget: slider }, { id: "eject", widget: w.createButton(), pose: at(0, 200) }],
  });
  for (const [frames, dt, pokes] of [[0, 1 / 60, 0], [12, 1 / 60, 0], [17, 1 / 60, 1], [102, 0, 1]]) {
    const opening = (
      y: number,
    ) => [
      hand(false, 0, 0, 10),
      hand(true, 0, 0, 10),
      ...times(frames, () => ({ pointers: [hand(false, 0, y, 100)], dt })),
      hand(false, 0, y, -20),
    ];
    assertEquals(play(w.stepSlider, slider, opening(0)).log.length, 2 + pokes);
    assertEquals(play(w.stepPanel, panel, opening(200)).log.length, 2 + pokes);
  }
});

Deno.test("A finger that presses a slider and then pinches keeps it, with one press", () => {
  const frames = [
    hand(false, 0, 0, 10),
    hand(false, 0, 0, -10),
    hand(true, 5, 0, -10),
    hand(true, 25, 0, 90),
    hand(false, 25, 0, 90),
  ];
  const played = play(w.stepSlider, slider, frames);
  assertEquals(withoutChanges(played), ["press", "release"]);
  assertAlmostEquals(played.state.value, 20);
});

Deno.test("A ray's grip drags a slider, and does not click a button", () => {
  const frames = [[false, 0], [true, 0], [true, 40], [false, 40]].map(([grip, x]) => ({
    ...ray(false, x as number),
    grip: grip as boolean,
  }));
  assertAlmostEquals(play(w.stepSlider, slider, frames).state.value, 40);
  assertEquals(play(w.stepButton, w.createButton(), frames).log, []);
});

Deno.test("A grip turns a dial as far as the wrist twists, near or on a ray, and through many turns", () => {
  const dial = w.createDial({ endless: true, max: 2 * Math.PI });
  const near = (grip: boolean, angle: number) => hand(grip, 45, 10 * angle, 10, "right", turn("z", angle));
  const far = (grip: boolean, angle: number) => ({ ...ray(false, 20, 10 * angle), grip, rotation: turn("z", angle) });
  for (const pointer of [near, far]) {
    const frames = [pointer(false, 0.5), ...times(11, (i) => pointer(true, 1 - i)), pointer(false, -5)];
    assertAlmostEquals(play(w.stepDial, dial, frames).state.value, 10);
    const mirrored = frames.map((one) => ({ pointers: [one], pose: { ...at(0), scale: { x: -1, y: 1, z: 1 } } }));
    assertAlmostEquals(play(w.stepDial, dial, mirrored).state.value, -10);
  }
});

Deno.test("A wrist that only tilts leaves a dial alone, and a grip with no rotation circles it", () => {
  const dial = w.createDial({ endless: true, max: 360 });
  assertEquals(
    play(w.stepDial, dial, [hand(false), hand(true), hand(true, 0, 0, 0, "right", turn("x", 1))]).state.value,
    0,
  );
  const circling = [[false, 0, 30], [true, 0, 30], [true, 30, 0]] as const;
  assertAlmostEquals(
    play(w.stepDial, dial, circling.map(([grip, x, y]) => ({ id: 0, grip, ...at(x, y) }))).state.value,
    90,
  );
});

Deno.test("A pinch drags a list, unless it closes on a slider in it", () => {
  const list = w.createScrollPanel({ contentLength: 1, items: [{ id: "trim", widget: w.createSlider() }] });
  const drag = (y: number) =>
    play(w.stepScrollPanel, list, [hand(false, 0, y, 10), hand(true, 0, y, 10), hand(true, 18, y + 60, 10)]);
  assertAlmostEquals(drag(-70).state.value, 0.05);
  assertEquals(drag(0).log, ["trim press", "trim change"]);
});

/** A hand on the arc of a default lever, `degrees` from upright toward +y. */
function onArc(grip: boolean, degrees: number, radius = 100): w.FingerPointer {
  return hand(grip, 0, radius * Math.sin(degrees * Math.PI / 180), radius * Math.cos(degrees * Math.PI / 180));
}

const DEGREES = { min: -45, max: 45, value: 0 };

Deno.test("stepLever() follows a hand around its pivot at any radius, and waits at its ends", () => {
  const frames = [onArc(false, 0), onArc(true, 0), onArc(true, 30, 250), onArc(true, 80), onArc(true, -20, 60)];
  const { states } = play(w.stepLever, w.createLever(DEGREES), frames);
  [0, 0, 30, 45, -20].forEach((degrees, i) => {
    assertAlmostEquals(states[i].value, degrees);
    assertAlmostEquals(states[i].angle, -degrees * Math.PI / 180);
  });
});

Deno.test("stepLever() is taken at its knob, and nowhere else on the arc", () => {
  const lever = w.createLever({ ...DEGREES, value: 40 });
  assertEquals(play(w.stepLever, lever, [onArc(false, -30), onArc(true, -30)]).log, []);
  assertEquals(play(w.stepLever, lever, [onArc(false, 40), onArc(true, 40)]).log, ["press"]);
  assertEquals(play(w.stepLever, lever, [onArc(false, 40, 900), onArc(false, 40, 110)]).log, ["press"]);
});

Deno.test("stepLever() is clicked at its knob from a low angle, and dragged through the point that a ray grazes", () => {
  const origin = at(0, -500, 400).position;
  const aim = (pressed: boolean, y: number, z: number) => ({
    id: 0,
    origin,
    direction: at(0, y + 500, z - 400).position,
    pressed,
  });
  const frames = [aim(false, 70.7, 70.7), ...times(30, (i) => aim(true, 70.7 - 5 * i, 70.7))];
  const values = valuesOf(play(w.stepLever, w.createLever({ ...DEGREES, value: 45 }), frames)) as number[];
  assertEquals([values.length, values.toSorted((a, b) => b - a)], [29, values]);
  assertEquals(play(w.stepLever, w.createLever({ ...DEGREES, value: -45 }), frames.slice(0, 2)).log, []);
});

Deno.test("stepLever() catches in a detent, holds it through a tremor, and settles into it", () => {
  const lever = w.createLever({ ...DEGREES, detents: [20] });
  // 4 mm of this arc are 2.3°.
  const played = play(w.stepLever, lever, [
    onArc(false, 0),
    ...[0, 17, 18, 17.4, 22.5, 24, 21].map((to) => onArc(true, to)),
  ]);
  assertEquals((valuesOf(played) as number[]).map(Math.round), [17, 20, 24, 20]);
  const { value, angle } = play(w.stepLever, played.state, [onArc(false, 21), ...idle(1)]).state;
  assertEquals(value, 20);
  assertAlmostEquals(angle, -20 * Math.PI / 180);
});

Deno.test("stepLever() with snap or a step has no other values", () => {
  const sweep = [onArc(false, -45), ...times(91, (i) => onArc(true, i - 45))], start = { ...DEGREES, value: -45 };
  assertEquals(valuesOf(play(w.stepLever, w.createLever({ ...start, detents: [-45, 10, 30], snap: true }), sweep)), [
    10,
    30,
  ]);
  assertEquals(valuesOf(play(w.stepLever, w.createLever({ ...start, step: 30 }), sweep)), [-15, 15, 45]);
  assertEquals(w.setWidgetValue(w.createLever({ detents: [0, 0.9], snap: true }), 0.6).value, 0.9);
  assertThrows(() => w.createLever({ snap: true }), RangeError, "detents must be at least one value");
  assertThrows(() => w.createLever({ step: 0.5, detents: [1] }), RangeError, "step must be 0 where there are detents");
});

// The handle runs 50 mm each way.
const PAD = { width: 0.12, height: 0.12, handleSize: 0.02 };
const push = (...places: [number, number][]) => [-10, 10, ...places.map(([x, y]) => finger(10, x, y))];

function assertValue({ value }: w.XyPad, x: number, y: number, tolerance = 1e-9): void {
  assertAlmostEquals(value.x, x, tolerance);
  assertAlmostEquals(value.y, y, tolerance);
}

Deno.test("stepXyPad() follows a finger along both axes, within a square or a circle, and stays where it is left", () => {
  const pad = w.createXyPad(PAD),
    { state } = play(w.stepXyPad, pad, [...push([25, -10]), finger(-10, 25, -10), ...idle(1)]);
  assertValue(state, 0.5, -0.2);
  assertAlmostEquals(state.offset.x, 0.025);
  assertValue(play(w.stepXyPad, pad, push([300, 400])).state, 1, 1);
  assertValue(play(w.stepXyPad, pad, push([300, 400], [40, 0])).state, 0.8, 0);
  assertValue(play(w.stepXyPad, w.createXyPad({ ...PAD, round: true }), push([300, 400])).state, 0.6, 0.8);
});

Deno.test("stepXyPad() comes to a press beside the handle only with jump", () => {
  const poke = [finger(-10, 40, 20), finger(10, 40, 20)];
  assertValue(play(w.stepXyPad, w.createXyPad(PAD), poke).state, 0, 0);
  assertValue(play(w.stepXyPad, w.createXyPad({ ...PAD, jump: true }), poke).state, 0.8, 0.4);
});

Deno.test("stepXyPad() with a spring returns on the curve of a critically damped one, after a release or a cancel", () => {
  const held =
    play(w.stepXyPad, w.createXyPad({ ...PAD, spring: true }), [hand(false), hand(true), hand(true, 500)]).state;
  const phase = 2 * Math.PI * 8 * 0.05;
  for (const ending of [{ pointers: [hand(false, 500)] }, { enabled: false }]) {
    for (const count of [1, 10]) {
      const { state } = play(w.stepXyPad, held, times(count, () => ({ ...ending, dt: 0.05 / count })));
      assertValue(state, (1 + phase) * Math.exp(-phase), 0);
      assertEquals(valuesOf(play(w.stepXyPad, state, idle(1))).at(-1), { x: 0, y: 0 });
    }
  }
});

Deno.test("stepXyPad() stays 0 in its dead zone, and rises from there to 1", () => {
  const pad = w.createXyPad({ ...PAD, deadZone: 0.2 });
  assertEquals(play(w.stepXyPad, pad, push([9, 0])).log, ["press"]);
  assertValue(play(w.stepXyPad, pad, push([30, 0])).state, 0.5, 0);
  const set = w.setWidgetValue(pad, { x: 0.5, y: 0 });
  assertAlmostEquals(set.offset.x, 0.03);
  assertEquals(play(w.stepXyPad, set, push()).log, ["press"]);
});
