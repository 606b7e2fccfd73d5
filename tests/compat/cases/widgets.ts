import type * as Kit from "../../../mod.ts";
import type { Save, Saves } from "../saves.ts";

type Library = typeof Kit;
type Frame = Kit.WidgetPointer[];

/** Millimetres, with depth growing into the face. */
const at = (x: number, y = 0, z = 0) => ({ position: { x: x / 1000, y: y / 1000, z: z / 1000 } });
const finger = (depth: number, x = 0, y = 0, id = "index") => ({ id, ...at(x, y, -depth) });
const ray = (pressed: boolean, x = 0, y = 0) => ({
  id: 7,
  origin: at(x, y, 500).position,
  direction: { x: 0, y: 0, z: -1 },
  pressed,
});
const alone = (...places: [depth: number, x?: number, y?: number][]): Frame[] => places.map((p) => [finger(...p)]);
const idle = (count: number): Frame[] => Array.from({ length: count }, () => []);

const STEPS = {
  button: "stepButton",
  toggle: "stepToggle",
  radioGroup: "stepRadioGroup",
  slider: "stepSlider",
  dial: "stepDial",
  scrollPanel: "stepScrollPanel",
  panel: "stepPanel",
} as const;

/** What a program draws. */
function picture(widget: Kit.Widget): unknown[] {
  const fields = ["look", "pressed", "proximity", "depth", "holder", "value", "offset", "angle", "shift"];
  const parts = "items" in widget ? widget.items.map((item) => picture(item.widget)) : [];
  return [...fields.filter((field) => field in widget).map((field) => Reflect.get(widget, field)), ...parts];
}

function run(kit: Library, state: Kit.Widget, frames: Frame[]) {
  const step = kit[STEPS[state.kind as keyof typeof STEPS]] as typeof kit.stepPanel;
  const seen = frames.map((pointers) => {
    const stepped = step(state as Kit.Panel, { pointers, dt: 1 / 60 });
    return [stepped.events, picture(state = stepped.state)];
  });
  return { state, seen };
}

function save(create: (kit: Library) => Kit.Widget, before: Frame[], after: Frame[]): Save<Kit.Widget> {
  return {
    play: (kit) => run(kit, create(kit), before).state,
    resume: (kit, state) => run(kit, state, after).seen,
    tolerance: 1e-12,
  };
}

const button = (kit: Library) => kit.createButton({ width: 0.06, height: 0.03, springDamping: 0.3 });
const slider = (kit: Library) => kit.createSlider({ min: -1, max: 3, step: 0.25, value: 1 });
const dial = (kit: Library) => kit.createDial({ max: 20, step: 1, value: 3, coast: 0.2 });
const gears = (kit: Library) => kit.createRadioGroup({ choices: ["low", "mid", "high"], changeOn: "release" });

function list(kit: Library): Kit.ScrollPanel {
  const items = [0, 1, 2, 3].map((row) => ({
    id: `row ${row}`,
    widget: kit.createToggle({ width: 0.1 }),
    pose: at(0, 25 - 50 * row, 12),
  }));
  return kit.createScrollPanel({ width: 0.12, height: 0.1, contentLength: 0.4, snap: 0.05, items });
}

function desk(kit: Library): Kit.Panel {
  const inner = kit.createPanel({ items: [{ id: "fire", widget: button(kit), pose: { ...at(0, 30), scale: 2 } }] });
  return kit.createPanel({
    items: [
      { id: "volume", widget: slider(kit) },
      { id: "gain", widget: dial(kit), pose: at(200) },
      { id: "inner", widget: inner, pose: at(-300) },
      { id: "gears", widget: gears(kit), pose: at(0, -100) },
    ],
  });
}

const DRAG_UP = alone([-30, 0, -20], [10, 0, -20], [10, 0, -5], [10, 0, 10], [10, 0, 25]);
const CIRCLE = alone([-10, 0, 30], [7, 0, 30], [7, 10, 28], [7, 20, 22], [7, 26, 15]);

/** Two fingers that move either flat or straight in depth, and a ray, all of which leap about the desk. */
function wander(count: number): Frame[] {
  let seed = 17;
  const within = (size: number) => size * ((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 31 - 1);
  const spots = [[0, 0], [200, 0], [-300, 30], [0, -100]], places = [[0, 0, 0], [0, 0, 0], [0, 0, 0]];
  return Array.from({ length: count }, () =>
    places.map((place, index) => {
      const [x, y] = spots[Math.floor(2 + within(2))];
      if (within(1) > 0.3) [place[1], place[2]] = [x + within(60), y + within(30)];
      else place[0] = within(1) > 0.8 ? -900 : within(40);
      return index === 2 ? ray(place[0] > 0, place[1], place[2]) : finger(place[0], place[1], place[2], `${index}`);
    }));
}

export const saves: Saves = {
  "panel-under-random-hands": {
    play: (kit) => run(kit, desk(kit), wander(50)).state,
    resume: (kit, state: Kit.Widget) => run(kit, state, wander(600).slice(50)).seen.map(([events]) => events),
    tolerance: 1e-12,
  },
  "pressed-button": save(button, alone([-10, 25], [11, 25]), alone([7, 33], [3, 20], [12, 20], [12, 0, 25], [-20])),
  "bouncing-button": save(button, [[ray(false)], [ray(true)], [ray(false)]], idle(10)),
  "button-that-lost-its-finger": save(button, [...alone([-10], [11]), ...idle(3)], idle(5)),
  "pressed-toggle": save((kit) => kit.createToggle({ changeOn: "release" }), alone([-10], [20]), alone([-10], [20])),
  "pressed-radio-group": save(gears, alone([-10, 50], [20, 50]), alone([-300, 50], [20, -50], [-10, -50])),
  "dragged-slider": save(slider, alone([-10], [7], [7, 31]), [...alone([7, 150], [7, 52], [-10, 52]), ...idle(10)]),
  "dragged-dial": save(dial, CIRCLE, [...alone([7, 30, 0], [0, 28, -20]), ...idle(10)]),
  "flung-dial": save(dial, [...CIRCLE, ...alone([0, 30, -5]), ...idle(2)], idle(30)),
  "list-with-a-pressed-row": save(list, alone([-30, 0, 25], [0, 0, 25]), alone([0, 0, 30], [0, 0, 45], [-30, 0, 45])),
  "dragged-list": save(list, DRAG_UP, [...alone([10, 0, 40], [-5, 0, 70]), ...idle(10)]),
  "flung-list": save(list, [...DRAG_UP, ...alone([-5, 0, 60]), ...idle(2)], [...idle(10), ...alone([-30], [10], [10])]),
  "panel-in-three-hands": save(desk, [
    [finger(-10), ray(false, 200, 30), finger(-900, -300, 30, "far")],
    [finger(7), ray(true, 200, 30), finger(-900, -300, 30, "far")],
    [finger(7, 20), ray(true, 220, 20), finger(-900, -300, 30, "far")],
  ], [
    [finger(7, 50), ray(true, 230, 0), finger(40, -300, 30, "far")],
    [finger(-10, 50), ray(false, 230, -10), finger(-40, -300, 30, "far")],
    [finger(-10, 50, -100), ray(false, 0, -100)],
    [finger(20, 50, -100), ray(true, 0, -100)],
    ...idle(8),
  ]),
};
