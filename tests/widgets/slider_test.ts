import { assertAlmostEquals, assertEquals } from "@std/assert";
import { createSlider, type SliderOptions, stepSlider } from "../../widgets/mod.ts";
import { finger, type Frame, idle, MM, play, times, valuesOf } from "./play.ts";

// The handle runs 200 mm, so the value is its offset in millimetres.
const RULER = { width: 0.22, handleLength: 0.02, min: -100, max: 100, value: 0 };
const drag = (...xs: number[]) => [finger(-10, xs[0]), ...xs.map((x) => finger(10, x))];
const run = (frames: Frame[], options: SliderOptions = {}) =>
  play(stepSlider, createSlider({ ...RULER, ...options }), frames);

Deno.test("stepSlider() does not jump when it is grabbed off-centre", () => {
  for (const x of [8, -70]) {
    assertEquals(run(drag(x)).log, ["press"]);
    const { state } = run(drag(x, x + 30));
    assertAlmostEquals(state.value, 30);
    assertAlmostEquals(state.offset, 30 * MM);
  }
});

Deno.test("stepSlider() with jump comes to a press beside the handle, but not to one on it", () => {
  assertAlmostEquals(run(drag(-70, -60), { jump: true }).state.value, -60);
  assertEquals(run(drag(-70), { jump: true }).log, ["press", "change"]);
  assertEquals(run(drag(8), { jump: true }).state.value, 0);
});

Deno.test("stepSlider() counts only the part of a path that is pressed", () => {
  // The grip begins at 5 mm, halfway down the first stroke, and ends at 2.5 mm, halfway up the second.
  const played = run([finger(0, 0), finger(10, 20), finger(-5, 60)]);
  assertEquals(played.log, ["press", "change", "change", "release"]);
  assertAlmostEquals(played.state.value, 30);
});

Deno.test("stepSlider() waits at its end until the finger comes back to the handle", () => {
  assertEquals(run(drag(0, 500, 150, 90), { step: 1 }).states.map(({ value }) => value), [0, 0, 100, 100, 90]);
  const { state } = run([...drag(0, 500), finger(-10, 500), ...drag(0, -10)], { step: 1 });
  assertEquals(state.value, 90);
});

Deno.test("stepSlider() keeps a finger that drifts off its face", () => {
  const played = run([...drag(0), finger(10, 40, 90), finger(-10, 40, 90)], { step: 1 });
  assertEquals([played.log, played.state.value], [["press", "change", "release"], 40]);
});

Deno.test("stepSlider() gives steps as they are written, and reaches a max between steps", () => {
  const played = run(drag(...times(201, (x) => x - 100)), { min: -0.3, max: 0.35, step: 0.1, value: -0.3 });
  assertEquals(valuesOf(played), [-0.2, -0.1, 0, 0.1, 0.2, 0.3, 0.35]);
  assertEquals(createSlider({ step: 1 / 3, value: 0.7 }).value, 2 / 3);
});

Deno.test("stepSlider() does not rattle between two steps", () => {
  assertEquals(valuesOf(run(drag(0, 9, 11, 9, 11, 13, 9, 11, 7), { step: 20 })), [20, 0]);
});

Deno.test("stepSlider() settles the handle on the step that it showed", () => {
  const held = run(drag(0, 11), { step: 20 });
  assertAlmostEquals(held.state.offset, 11 * MM);
  const { state, log } = play(stepSlider, held.state, [finger(-10, 11), ...idle(2)]);
  assertEquals([log, state.value, state.offset], [["release"], 0, 0]);
});

Deno.test("stepSlider() stays put after a fast drag, a cancel or a lost finger", () => {
  for (const ending of [[finger(-10, 60)], [{ enabled: false }], []]) {
    assertAlmostEquals(run([...drag(0, 30, 60), ...ending, ...idle(1)]).state.value, 60);
  }
});

Deno.test("stepSlider() follows its first finger, and passes to the second without a jump", () => {
  const both = (a: number, aX: number, b: number, bX: number) => [finger(b, bX, 0, "b"), finger(a, aX)];
  const played = run([
    both(-10, 0, -10, 80),
    both(10, 0, -10, 80),
    both(10, 10, 10, 80),
    both(10, 20, 10, 50),
    both(-10, 20, 10, 50),
    both(-10, 20, 10, 55),
  ], { step: 1 });
  assertEquals([valuesOf(played), played.state.pressed], [[10, 20, 25], true]);
});

Deno.test("stepSlider() answers a second finger at once after the first went far past an end", () => {
  const both = (a: number, aX: number, b: number, bX: number) => [finger(a, aX), finger(b, bX, 0, "b")];
  const frames = [both(-10, 0, -10, 90), both(10, 0, -10, 90), both(10, 400, 10, 90), both(-10, 400, 10, 90)];
  assertAlmostEquals(run([...frames, both(-10, 400, 10, 60)]).state.value, 70);
});

Deno.test("createSlider() takes one step that spans its range, however that rounds", () => {
  assertEquals(createSlider({ min: 0.1, max: 0.3, step: 0.2, value: 0.25 }).value, 0.3);
});

Deno.test("stepSlider() rises upward on the y axis", () => {
  const { state } = play(stepSlider, createSlider({ axis: "y" }), [-10, 10, finger(10, 15, 90)]);
  assertAlmostEquals(state.value, 0.5);
});
