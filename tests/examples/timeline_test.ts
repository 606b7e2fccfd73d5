import { assertAlmostEquals, assertEquals } from "@std/assert";
import { createTimeline, type Gesture } from "../../examples/playground/input/timeline.ts";

/** The steps of a frame that runs from 0 to 16 ms, for gestures given as type, time, x and finger. */
function stepsOf(gestures: [Gesture["type"], number, number, number?][], dt = 0.016) {
  const timeline = createTimeline();
  for (const [type, time, x, id = 0] of gestures) timeline.add({ type, time, x, y: 0, id });
  return timeline.take(0, 16, dt);
}

Deno.test("a press and a release each keep their place and their time within a frame", () => {
  const steps = stepsOf([["press", 4, 0.1], ["move", 6, 0.3], ["release", 8, 0.4], ["move", 12, 0.7]]);
  assertEquals(steps.map(({ pointer: p }) => [p!.x, p!.pressed, p!.held, p!.released]), [
    [0.1, true, true, false],
    [0.4, false, true, false],
    [0.4, false, false, true],
    [0.7, false, false, false],
  ]);
  [0.004, 0.004, 0, 0.008].forEach((dt, i) => assertAlmostEquals(steps[i].dt, dt));
});

Deno.test("clicks while paused each land in their own place, and take no time", () => {
  const steps = stepsOf([0.2, 0.5, 0.8].flatMap((x) => [["press", 1, x], ["release", 2, x]] as const) as never, 0);
  assertEquals(steps.filter(({ pointer }) => pointer!.released).map(({ pointer }) => pointer!.x), [0.2, 0.5, 0.8]);
  assertEquals(steps.filter(({ dt }) => dt !== 0), []);
  assertEquals(stepsOf([], 0), []);
});

Deno.test("gestures from outside the frame's time stay within its dt", () => {
  const steps = stepsOf([["press", -50, 0], ["release", 99, 0]]);
  assertEquals(steps.map(({ dt }) => dt), [0, 0.016, 0]);
});

Deno.test("a cancelled touch is not released", () => {
  const pointers = stepsOf([["press", 1, 0.5], ["cancel", 2, 0.5], ["release", 3, 0.5]]).map(({ pointer }) => pointer!);
  assertEquals([pointers.filter((p) => p.cancelled).length, pointers.filter((p) => p.released).length], [1, 0]);
});

Deno.test("each finger is held until it lifts", () => {
  const steps = stepsOf([["press", 1, 0.2, 1], ["press", 2, 0.8, 2], ["release", 3, 0.2, 1]]);
  const held = steps.map(({ pointers }) => pointers!.filter(({ held }) => held).map(({ x }) => x));
  assertEquals(held, [[0.2], [0.2, 0.8], [0.2, 0.8], [0.8], [0.8]]);
});

Deno.test("the demo outlasts a passing mouse, ends at a press, and returns only when asked", () => {
  const timeline = createTimeline(), at = { id: 0, time: 0, x: 0, y: 0 };
  const hasPointer = () => timeline.take(0, 16, 0.016).at(-1)!.pointer !== undefined;
  timeline.add({ type: "move", ...at });
  assertEquals(hasPointer(), false);
  timeline.add({ type: "press", ...at });
  timeline.add({ type: "release", ...at });
  assertEquals(Array.from({ length: 5000 }, hasPointer).includes(false), false);
  timeline.reset(true);
  assertEquals(hasPointer(), false);
});

Deno.test("a reset lets go, and leaves the pointer where it last was, though no frame has seen it there", () => {
  const timeline = createTimeline();
  timeline.add({ type: "press", id: 0, time: 0, x: 0.1, y: 0.1 });
  timeline.take(0, 1, 0);
  timeline.add({ type: "move", id: 0, time: 1, x: 0.7, y: 0.2 });
  timeline.reset(false);
  const { x, y, held } = timeline.rest().pointer!;
  assertEquals([x, y, held], [0.7, 0.2, false]);
});
