import { assert, assertAlmostEquals, assertEquals, assertGreater } from "@std/assert";
import { createDial, type DialOptions, stepDial } from "../../widgets/mod.ts";
import { DT, finger, type Frame, idle, play, times, valuesOf } from "./play.ts";

const DEGREE = Math.PI / 180;
// In both, the value is the clockwise turn in degrees.
const STOPPED = { max: 270 };
const ENDLESS = { max: 360, endless: true };

/** A finger at a compass bearing. */
const on = (bearing: number, depth = 10) =>
  finger(depth, 30 * Math.sin(bearing * DEGREE), 30 * Math.cos(bearing * DEGREE));
const circle = (...bearings: number[]) => [on(bearings[0], -10), ...bearings.map((bearing) => on(bearing))];
const run = (options: DialOptions, frames: Frame[]) => play(stepDial, createDial(options), frames);
const rounded = (options: DialOptions, frames: Frame[]) =>
  run(options, frames).states.slice(1).map(({ value }) => Math.round(value));

/** Half a second at 300° a second, ending in an instant lift. */
const SPIN = [...circle(...times(31, (frame) => 5 * frame)), { pointers: [on(150, -10)], dt: 0 }];

Deno.test("stepDial() neither jumps when gripped nor wraps at 180°", () => {
  assertEquals(rounded(STOPPED, circle(170, 179, 181, 260, 275, 350, 370)), [0, 9, 11, 90, 105, 180, 200]);
});

Deno.test("stepDial() stays at a stop however far it is forced, and turns back at once", () => {
  const forced = circle(...times(10, (turn) => 90 * turn), 800);
  assertEquals(rounded(STOPPED, forced), [0, 90, 180, 270, 270, 270, 270, 270, 270, 270, 260]);
  assertEquals(rounded(STOPPED, circle(0, -90, -180, -270, -360, -350)), [0, 0, 0, 0, 0, 10]);
});

Deno.test("stepDial() counts on for ever when endless", () => {
  const { state } = run(ENDLESS, circle(...times(13, (turn) => -90 * turn)));
  assertAlmostEquals(state.value, -1080);
  assertAlmostEquals(state.angle, 6 * Math.PI);
});

Deno.test("createDial() points straight up midway between its stops", () => {
  assertEquals([0, 135, 270].map((value) => createDial({ ...STOPPED, value }).angle / DEGREE), [135, 0, -135]);
});

Deno.test("stepDial() does not flip when a finger crosses its centre", () => {
  for (const xs of [[-30, 30], [-30, -1, 0, 1, 30]]) {
    const { state } = run(ENDLESS, [finger(-10, -30, 0.01), ...xs.map((x) => finger(10, x, 0.01))]);
    assertAlmostEquals(state.value, 0, 0.2);
  }
});

Deno.test("stepDial() has a round face", () => {
  assertEquals(run({}, [finger(-10, 30, 30), finger(10, 30, 30)]).log, []);
  assertEquals(run({}, [finger(-10, 39), finger(10, 39)]).log, ["press"]);
});

Deno.test("stepDial() clicks through its detents, and settles in one", () => {
  const played = run({ ...STOPPED, step: 30 }, [...circle(0, 14, 16, 14, 20, 50, 70), on(70, -10), ...idle(2)]);
  assertEquals(valuesOf(played), [30, 60]);
  assertAlmostEquals(played.state.angle, 75 * DEGREE);
});

Deno.test("stepDial() spins on by its speed times coast, the same at any frame rate", () => {
  for (const dt of [DT, 0.25, 1]) {
    const { state } = run({ ...ENDLESS, coast: 0.5 }, [...SPIN, ...idle(1, dt)]);
    assertAlmostEquals(state.value, 150 + 300 * 0.5 * (1 - Math.exp(-2)), 1e-4);
  }
  assertAlmostEquals(run(ENDLESS, [...SPIN, ...idle(1)]).state.value, 150);
});

Deno.test("stepDial() spins into a detent without turning back", () => {
  for (const [step, last] of [[40, 320], [70, 280]]) {
    const { state, states } = run({ ...ENDLESS, step, coast: 0.52 }, [...SPIN, ...idle(10, 0.05)]);
    assertEquals([state.value, state.motion.position, state.motion.velocity], [last, last, 0]);
    assert(states.every(({ angle }, frame) => frame === 0 || angle <= states[frame - 1].angle));
  }
});

Deno.test("stepDial() stops dead when it spins into a stop", () => {
  const { state, states } = run({ ...STOPPED, coast: 1 }, [...SPIN, ...idle(1)]);
  assertEquals([state.value, state.motion.velocity], [270, 0]);
  assertEquals(Math.max(...states.map(({ motion }) => motion.position)), 270);
});

Deno.test("stepDial() is stopped by a finger, and not spun by one that paused or was cancelled", () => {
  const options = { ...ENDLESS, coast: 1 };
  const caught = run(options, [...SPIN, ...idle(0.2), ...circle(0)]).state;
  assertGreater(caught.value, 190);
  assertEquals(play(stepDial, caught, [on(0), on(0, -10), ...idle(1)]).log, ["release"]);
  for (const ending of [[...times(15, () => on(150)), on(150, -10)], [{ enabled: false }]]) {
    assertAlmostEquals(run(options, [...SPIN.slice(0, -1), ...ending, ...idle(1)]).state.value, 150);
  }
});
