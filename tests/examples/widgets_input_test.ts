// Quick gestures on the widgets scene, where their place and time matter most.

import { assertEquals, assertNotEquals } from "@std/assert";
import { project } from "../../examples/draw/camera.ts";
import { add, rotate, vec3 } from "../../examples/draw/math.ts";
import widgets from "../../examples/scenes/widgets.ts";
import { getPanelValues } from "../../widgets/mod.ts";
import { play } from "./play.ts";

async function start() {
  const scene = await play(widgets, { sway: 0 });
  /** The pixel of a place on the panel. */
  const at = (x: number, y: number) => {
    const { position, rotation } = scene.state().pose;
    return project(scene.frame().camera, add(position, rotate(rotation, vec3(x, y, 0))))!;
  };
  return { scene, at, values: () => getPanelValues(scene.state().panel) };
}

const ECHO = [0.073, -0.008] as const, SAW = [-0.037, -0.008] as const, PING = [0.222, 0.096] as const;

Deno.test("a slider stays where it was let go, though the mouse moves on within the frame", async () => {
  const pitches = [];
  for (const movesOn of [false, true]) {
    const { scene, at, values } = await start();
    scene.press(at(-0.07, -0.083));
    scene.release(at(-0.035, -0.083));
    if (movesOn) scene.move(at(0.07, -0.083));
    scene.wait(0.5);
    pitches.push(values().pitch);
  }
  assertEquals(pitches, [4, 4]);
});

Deno.test("three clicks while paused hit three buttons, and the values outlast a change of parameter", async () => {
  const { scene, at, values } = await start();
  for (const [x, y] of [ECHO, SAW, PING]) scene.click(at(x, y));
  scene.wait(0);
  await scene.set("damping", 1);
  scene.wait(15, 1 / 20);
  assertEquals([values().echo, values().wave, scene.state().pingedAt], [true, "saw", 0]);
});

Deno.test("a tap picks a row, and neither a flick nor a cancelled touch does", async () => {
  const { scene, at } = await start(), first = scene.state().color;
  scene.press(at(-0.19, -0.036));
  scene.cancel(at(-0.19, -0.036));
  scene.wait(0.2);
  scene.press(at(-0.19, -0.036));
  scene.release(at(-0.19, 0.03));
  scene.wait(2);
  assertEquals(scene.state().color, first);
  scene.click(at(-0.19, -0.036));
  scene.wait(0.2);
  assertNotEquals(scene.state().color, first);
});
