import { assertAlmostEquals, assertEquals } from "@std/assert";
import { createButton, createSlider, stepButton, stepSlider } from "../../widgets/mod.ts";
import { at, finger, type Frame, play, ray, times } from "./play.ts";

const logOf = (frames: Frame[]) => play(stepButton, createButton(), frames).log;
const CLICK = ["press", "release"];

Deno.test("A ray hovers, pushes the cap home, and clicks", () => {
  const { states, log } = play(stepButton, createButton(), [ray(false, 30), ray(false), ray(true), ray(false)]);
  assertEquals([log, states.map(({ look }) => look)], [CLICK, ["idle", "hover", "pressed", "hover"]]);
  assertEquals(states[2].depth, states[2].travel);
});

Deno.test("A ray that moves and clicks in one frame clicks where it ends up", () => {
  assertEquals(logOf([ray(false, 500), ray(true), ray(false)]), CLICK);
  assertEquals(logOf([ray(false), ray(true, 30)]), []);
  assertEquals(logOf([ray(false), ray(true), ray(false, 30)]), ["press", "cancel"]);
});

Deno.test("A ray that is already down presses nothing", () => {
  assertEquals(logOf([ray(true), ray(true), ray(false)]), []);
  assertEquals(logOf([ray(false, 90), ray(true, 90), ray(true), ray(false)]), []);
  assertEquals(logOf([ray(false), ray(true), ray(true, 90), ray(true), ray(false)]), ["press", "cancel"]);
});

Deno.test("A ray from behind, along the plane, pointing away or of no length is lost", () => {
  for (const [z, towardZ] of [[-1, 1], [-1, -1], [1, 0], [1, 1], [1, NaN]]) {
    const stray = (pressed: boolean) => ({
      id: "ray",
      origin: { x: 0, y: 0, z },
      direction: { x: 0, y: 0, z: towardZ },
      pressed,
    });
    assertEquals(logOf([stray(false), stray(true)]), []);
    assertEquals(logOf([ray(false), ray(true), ...times(6, () => stray(true))]), ["press", "cancel"]);
  }
});

Deno.test("A hand that changes between ray and finger under one id starts afresh", () => {
  assertEquals(logOf([ray(false), finger(30, 0, 0, "ray")]), []);
  assertEquals(logOf([ray(false), ray(true), finger(30, 0, 0, "ray")]), ["press", "cancel"]);
});

Deno.test("A finger with an empty origin is still a finger", () => {
  for (const origin of [undefined, null]) {
    assertEquals(logOf([-10, 30, -10].map((depth) => ({ ...finger(depth), origin }))), CLICK);
  }
});

Deno.test("A ray drags a scaled slider by as much as it moves on the face", () => {
  const pose = { ...at(0), scale: { x: 2, y: 1, z: 0.1 } };
  const frames = [ray(false, -100), ray(true, -100), ray(true, 0, 200), ray(false, 80)];
  const { state } = play(stepSlider, createSlider(), frames.map((pointer) => ({ pointers: [pointer], pose })));
  assertAlmostEquals(state.value, 0.5);
});
