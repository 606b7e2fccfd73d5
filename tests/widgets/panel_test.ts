import { assertEquals } from "@std/assert";
import {
  createButton,
  createPanel,
  createRadioGroup,
  createScrollPanel,
  createSlider,
  getWidget,
  type Panel,
  type Pose,
  stepPanel,
} from "../../widgets/mod.ts";
import { at, finger, idle, MM, play, ray } from "./play.ts";

function buttons(poses: Record<string, Pose>): Panel {
  return createPanel({ items: Object.entries(poses).map(([id, pose]) => ({ id, widget: createButton(), pose })) });
}

const row = buttons({ left: at(-20), right: at(20) });
const stack = buttons({ front: at(0, 0, 20), back: at(0) });
const looksOf = (panel: Panel) => panel.items.map(({ id }) => getWidget(panel, id, "button").look);

Deno.test("stepPanel() lets two fingers work two widgets at once", () => {
  const both = (depth: number) => [finger(depth, -20, 0, 1), finger(depth, 20, 0, 2)];
  assertEquals(play(stepPanel, row, [both(-10), both(30)]).events, [
    { type: "press", pointer: 1, target: "left" },
    { type: "press", pointer: 2, target: "right" },
  ]);
});

Deno.test("stepPanel() does not press the neighbour that a finger slides onto", () => {
  const frames = [finger(-10, -20), finger(30, -20), finger(30, 20), finger(40, 20), finger(-10, 20), finger(30, 20)];
  assertEquals(play(stepPanel, row, frames).log, ["left press", "left cancel", "right press"]);
});

Deno.test("stepPanel() gives a pointer to the face in front, however fast it goes through both", () => {
  for (const frames of [[-30, 60, -30], [-30, -15, -5, 5, 60, -30], [ray(false), ray(true), ray(false)]]) {
    assertEquals(play(stepPanel, stack, frames).log, ["front press", "front release"]);
  }
  assertEquals(looksOf(play(stepPanel, stack, [-30]).state), ["hover", "idle"]);
});

Deno.test("stepPanel() gives a pointer to the later of two faces that coincide", () => {
  assertEquals(play(stepPanel, buttons({ under: at(0), over: at(0) }), [-10, 30]).log, ["over press"]);
});

Deno.test("stepPanel() keeps a lost finger with its owner", () => {
  assertEquals(play(stepPanel, stack, [-30, -5, ...idle(0.05), 30, -30]).log, ["front press", "front release"]);
});

Deno.test("stepPanel() does not let a finger through a disabled widget", () => {
  const frames = [-30, -15, -5, 30, -30].map((depth) => ({ pointers: [finger(depth)], disabled: ["front"] }));
  const { log, state } = play(stepPanel, stack, frames);
  assertEquals([log, looksOf(state)], [[], ["disabled", "idle"]]);
});

Deno.test("stepPanel() disables an item at any depth, an inner panel, or everything", () => {
  const outer = createPanel({ items: [{ id: "inner", widget: row }] });
  for (const input of [{ disabled: ["left"] }, { disabled: ["inner"] }, { enabled: false }]) {
    const frames = [finger(-10, -20), finger(30, -20), { pointers: [finger(30, -20)], ...input }];
    assertEquals(play(stepPanel, outer, frames).log, ["left press", "left cancel"]);
  }
});

Deno.test("stepPanel() keeps a slider's finger from a button that it drags through", () => {
  const panel = createPanel({
    items: [{ id: "fader", widget: createSlider() }, { id: "eject", widget: createButton(), pose: at(0, 60, -20) }],
  });
  const { log } = play(stepPanel, panel, [-10, 10, finger(10, 0, 60), finger(40, 0, 60), finger(-10, 0, 60)]);
  assertEquals(log, ["fader press", "fader release"]);
});

Deno.test("stepPanel() names a scroll panel, its rows and a radio group's choices", () => {
  const list = createScrollPanel({ contentLength: 1, items: [{ id: "row", widget: createButton() }] });
  const gears = createRadioGroup({ choices: ["low", "high"], changeOn: "release" });
  const panel = createPanel({ items: [{ id: "list", widget: list }, { id: "gears", widget: gears, pose: at(200) }] });
  assertEquals(play(stepPanel, panel, [-10, 30, finger(30, 0, 40)]).log, [
    "row press",
    "row cancel",
    "list press",
    "list change",
  ]);
  assertEquals(play(stepPanel, panel, [finger(-10, 225), finger(30, 225)]).events, [
    { type: "press", pointer: "a", choice: "high", target: "gears" },
  ]);
});

Deno.test("stepPanel() composes turned and unevenly scaled poses, for a fingertip's radius too", () => {
  // The button faces +x, where the panel is stretched fourfold: it rests at x = 400 mm and presses at 360 mm.
  const panel = buttons({ side: { ...at(100), rotation: { x: 0, y: 1, z: 0, w: 1 } } });
  const pose = { ...at(0), scale: { x: 4, y: 1, z: 1 } };
  const reach = (x: number) => ({ pointers: [{ ...finger(0, x + 10), radius: 10 * MM }], pose });
  assertEquals(play(stepPanel, panel, [reach(401), reach(361)]).log, []);
  assertEquals(play(stepPanel, panel, [reach(401), reach(359)]).log, ["side press"]);
});

Deno.test("createPanel() copies the poses it is given, through getters too", () => {
  const position = { x: 0.1, y: 0, z: 0 };
  const rotation = Object.create({ x: 0, y: 0, z: 0, w: 2 });
  const panel = buttons({ only: { position, rotation, scale: 2 } });
  position.x = 5;
  assertEquals(panel.items[0].pose, {
    position: { x: 0.1, y: 0, z: 0 },
    rotation: { x: 0, y: 0, z: 0, w: 1 },
    scale: { x: 2, y: 2, z: 2 },
  });
});
