import { assertEquals } from "@std/assert";
import { createRadioGroup, stepRadioGroup } from "../../widgets/mod.ts";
import { finger, play, valuesOf } from "./play.ts";

const choices = ["low", "mid", "high"];
const poke = (x: number, y = 0) => [-10, 30, -10].map((depth) => finger(depth, x, y));

Deno.test("stepRadioGroup() selects the pressed choice, and reports only real changes", () => {
  const { events } = play(stepRadioGroup, createRadioGroup({ choices }), [...poke(-50), ...poke(50)]);
  assertEquals(events, [
    { type: "press", pointer: "a", choice: "low" },
    { type: "release", pointer: "a", choice: "low" },
    { type: "press", pointer: "a", choice: "high" },
    { type: "change", value: "high" },
    { type: "release", pointer: "a", choice: "high" },
  ]);
});

Deno.test("stepRadioGroup() runs a column from the top down", () => {
  const group = createRadioGroup({ choices, axis: "y", value: "mid" });
  assertEquals(valuesOf(play(stepRadioGroup, group, [...poke(0, 50), ...poke(0, -50)])), ["low", "high"]);
});

Deno.test("stepRadioGroup() selects nothing more as a finger wipes along it", () => {
  const wipe = [finger(-10), finger(30), finger(30, 50), finger(30, -50), finger(-10, -50)];
  assertEquals(valuesOf(play(stepRadioGroup, createRadioGroup({ choices }), wipe)), ["mid"]);
  assertEquals(play(stepRadioGroup, createRadioGroup({ choices, changeOn: "release" }), wipe).log, ["press", "cancel"]);
});

Deno.test("stepRadioGroup() presses one button when a finger lands on a shared edge", () => {
  const group = createRadioGroup({ choices: ["left", "right"], spacing: 0.04 });
  assertEquals(play(stepRadioGroup, group, poke(0)).log, ["press", "change", "release"]);
});
