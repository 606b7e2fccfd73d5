import { assertEquals } from "@std/assert";
import { createToggle, stepToggle } from "../../widgets/mod.ts";
import { finger, LONG_THROW, play, valuesOf } from "./play.ts";

Deno.test("stepToggle() flips once for each press, however the finger trembles", () => {
  const played = play(stepToggle, createToggle(LONG_THROW), [-10, 26, 24, 26, 21, 26, 19, 30]);
  assertEquals(played.log, ["press", "change", "release", "press", "change"]);
  assertEquals(valuesOf(played), [true, false]);
});

Deno.test("stepToggle() can flip on release, and then a cancel leaves it alone", () => {
  const toggle = createToggle({ value: true, changeOn: "release" });
  const clicked = play(stepToggle, toggle, [-10, 30, -10]);
  assertEquals([clicked.log, clicked.state.value], [["press", "release", "change"], false]);
  const abandoned = play(stepToggle, toggle, [-10, 30, finger(30, 90), -10]);
  assertEquals([abandoned.log, abandoned.state.value], [["press", "cancel"], true]);
});
