import { assert, assertAlmostEquals, assertEquals, assertGreater, assertLess, assertStrictEquals } from "@std/assert";
import {
  createButton,
  createPanel,
  createRadioGroup,
  createScrollPanel,
  createSlider,
  createToggle,
  getWidget,
  type ScrollPanelOptions,
  setWidgetValue,
  stepScrollPanel,
  type Widget,
} from "../../widgets/mod.ts";
import { at, DT, finger, type Frame, idle, LONG_THROW, MM, play, ray, times, withoutChanges } from "./play.ts";

const run = (frames: Frame[], options: Partial<ScrollPanelOptions> = {}) =>
  play(stepScrollPanel, createScrollPanel({ contentLength: 1.2, ...options }), frames);
const holding = (widget: Widget, pose = at(0)) => ({ items: [{ id: "item", widget, pose }] });
const drag = (...ys: number[]) => [finger(-10, 0, ys[0]), ...ys.map((y) => finger(30, 0, y))];
const millimetres = ({ value }: { value: number }) => Math.round(value / MM);

/** Half a second at 0.3 m/s, which scrolls 0.14 m, ending in an instant lift. */
const FLING = [...drag(...times(31, (frame) => 5 * frame - 75)), { pointers: [finger(-10, 0, 75)], dt: 0 }];

Deno.test("stepScrollPanel() cancels the button that a drag starts on, and scrolls without a jump", () => {
  const played = run([...drag(0, 4, 8, 12, 16, 60), finger(-10, 0, 60)], holding(createButton(LONG_THROW)));
  assertEquals(withoutChanges(played), ["item press", "item cancel", "press", "release"]);
  assertEquals(played.states.slice(1, -1).map(millimetres), [0, 0, 0, 2, 6, 50]);
  assertEquals(played.states.map(({ look }) => look).join(), "hover,hover,hover,hover,pressed,pressed,pressed,hover");
});

Deno.test("stepScrollPanel() leaves a poke to its item, even a wobbling or a slanting one", () => {
  const slant = [...times(10, (i) => finger(4 * i - 4, 0, 3 * i - 15)), finger(-4, 0, -15)];
  for (const frames of [[...drag(0, 6, -6, 3), finger(-10, 0, 3)], slant, [slant[0], slant[9], slant[10]]]) {
    assertEquals(run(frames, holding(createButton(LONG_THROW))).log, ["item press", "item release"]);
  }
});

Deno.test("stepScrollPanel() starts a drag that sinks a little as it goes", () => {
  // The finger leaves its square in depth at y = 2, and the next square at y = 12.
  const { state } = run([finger(-1), finger(14), finger(34, 0, 40)]);
  assertAlmostEquals(state.value, 28 * MM);
});

Deno.test("stepScrollPanel() makes toggles and radio groups change on release, at any depth", () => {
  const radio = createRadioGroup({ choices: ["a", "b", "c"] });
  for (const widget of [createToggle(), radio]) {
    for (const items of [holding(widget).items, [{ id: "inner", widget: createPanel(holding(widget)) }]]) {
      assertEquals(run([-10, 30, -10], { items }).log, ["item press", "item release", "item change"]);
      assert(!run([...drag(0, 40), finger(-10, 0, 40)], { items }).log.includes("item change"));
    }
  }
});

Deno.test("stepScrollPanel() leaves a slider its finger, even outside the window", () => {
  const items = [{ id: "inner", widget: createPanel(holding(createSlider({ axis: "y" }))) }];
  const { state, log } = run(drag(0, 90, 300, 90), { items });
  assertEquals([state.value, log.includes("item cancel")], [0, false]);
  assertAlmostEquals(getWidget(state, "item", "slider").value, 0.5);
});

Deno.test("stepScrollPanel() gives a drag to the inner panel that runs its way", () => {
  const valuesAfter = (axis: "x" | "y", ...moves: [number, number][]) => {
    const frames = [-10, 30, ...moves.map(([x, y]) => finger(30, x, y))];
    const { state } = run(frames, holding(createScrollPanel({ axis, contentLength: 1 })));
    return [state, getWidget(state, "item", "scrollPanel")].map(millimetres);
  };
  assertEquals(valuesAfter("x", [-40, 0], [-40, 40]), [0, 30]);
  assertEquals(valuesAfter("x", [0, 40], [-40, 40]), [30, 0]);
  assertEquals(valuesAfter("y", [0, 40]), [0, 30]);
});

Deno.test("stepScrollPanel() moves its items with the content, and hides those outside the window", () => {
  const options = holding(createButton(), at(0, -110));
  const poke = (y: number) => [-10, 30, -10].map((depth) => finger(depth, 0, y));
  assertEquals(run(poke(-95), options).log, ["item press", "item release"]);
  assertEquals(run(poke(-105), options).log, []);
  assertEquals(run([finger(-1, 0, -110), finger(30, 0, -95)], options).log, []);
  assertEquals(run([ray(false, 0, -105), ray(true, 0, -105)], options).log, []);
  assertEquals(getWidget(run([finger(-5, 0, -105)], options).state, "item", "button").look, "idle");
  assertEquals(run(poke(0), { ...options, value: 0.11 }).log, ["item press", "item release"]);
});

Deno.test("stepScrollPanel() cancels an item that is scrolled out of sight, and then leaves it be", () => {
  const held = run([-10, 30], holding(createButton())).state;
  const away = play(stepScrollPanel, setWidgetValue(held, 1), [30, ...times(60, () => -10)]);
  assertEquals(away.log, ["item cancel"]);
  assertStrictEquals(away.state.items[0], away.states.at(-2)!.items[0]);
  assertEquals(play(stepScrollPanel, setWidgetValue(away.state, 0), [-10, 30]).log, ["item press"]);
});

Deno.test("stepScrollPanel() reaches the part in sight of a large item whose origin is far outside", () => {
  const widget = createPanel(holding(createButton(), at(0, 200)));
  const items = [{ id: "inner", widget, pose: { ...at(0, -600), scale: 3 } }];
  assertEquals(run([-10, 90], { items }).log, ["item press"]);
});

Deno.test("stepScrollPanel() presses an item that stands proud of its surface", () => {
  assertEquals(run([-40, -5, -40], holding(createButton(), at(0, 0, 20))).log, ["item press", "item release"]);
});

Deno.test("stepScrollPanel() scrolls from an item that a finger presses without reaching the panel", () => {
  const cases = [[createToggle(), 20, -8], [createToggle({ pressDepth: 0.003 }), 0, 4]] as const;
  for (const [toggle, z, depth] of cases) {
    const nested = createPanel(holding(toggle, at(0, 0, z)));
    for (const options of [holding(toggle, at(0, 0, z)), { items: [{ id: "inner", widget: nested }] }]) {
      const path = [-40, ...[0, 4, 12, 18].map((y) => finger(depth, 0, y)), finger(-40, 0, 18)];
      const dragged = run(path, { ...options, coast: 0 });
      assertEquals(withoutChanges(dragged), ["item press", "item cancel", "press", "release"]);
      assertEquals(dragged.states.map(millimetres), [0, 0, 0, 2, 8, 8]);
      assertAlmostEquals(dragged.state.touches[0].depth, -40 * MM);
      assertEquals(run([-40, depth, depth, -40, -40], options).log, ["item press", "item release", "item change"]);
    }
  }
});

Deno.test("stepScrollPanel() lets go of a proud item's finger where that item would", () => {
  // The item releases 15 mm in front of the panel.
  const frames = [-40, -8, ...[-8, -14.9, -15.1].map((depth) => finger(depth, 0, 18))];
  const { states } = run(frames, holding(createButton(), at(0, 0, 20)));
  assertEquals(states.map(({ pressed }) => pressed), [false, false, true, true, false]);
});

Deno.test("stepScrollPanel() follows the finger that drags while another rests on it, whichever came first", () => {
  const both = (resting: number, depth: number, y = 0) => [finger(resting, -80, -80, "rest"), finger(depth, 0, y)];
  for (const first of [both(12, -10), both(-10, 12)]) {
    const frames = [
      both(-10, -10),
      first,
      ...[0, 12, 18].map((y) => both(12, 12, y)),
      both(12, -10, 18),
      both(-10, -10),
    ];
    const played = run(frames, { ...holding(createToggle()), coast: 0 });
    assertEquals(withoutChanges(played), ["item press", "item cancel", "press", "release"]);
    assertEquals([millimetres(played.state), getWidget(played.state, "item", "toggle").value], [8, false]);
  }
});

Deno.test("stepScrollPanel() shifts its content with the finger on either axis", () => {
  assertEquals(createScrollPanel({ contentLength: 1, value: 0.3 }).shift, { x: 0, y: 0.3, z: 0 });
  assertAlmostEquals(run([-10, 30, finger(30, -60, 40)], { axis: "x" }).state.shift.x, -0.05);
});

Deno.test("stepScrollPanel() coasts by its speed times coast, the same at any frame rate", () => {
  for (const dt of [DT, 0.1, 0.5]) {
    const { state } = run([...FLING, ...idle(0.5, dt)], { coast: 0.25 });
    assertAlmostEquals(state.value, 0.14 + 0.3 * 0.25 * (1 - Math.exp(-2)), 1e-6);
  }
  assertAlmostEquals(run([...FLING, ...idle(1)], { coast: 0 }).state.value, 0.14);
});

Deno.test("stepScrollPanel() is caught by a finger without pressing what passes under it", () => {
  const caught = run([...FLING, -10, 30], holding(createButton({ height: 1 })));
  const rest = play(stepScrollPanel, caught.state, [30, 30, -10, ...idle(1)]);
  assertEquals(withoutChanges(caught), ["item press", "item cancel", "press", "release", "press"]);
  assertEquals(rest.log, ["release"]);
});

Deno.test("stepScrollPanel() stretches past an end ever less, gives it back, and springs home", () => {
  const { states } = run(drag(0, -60, -210, -1e6, -60, 10), { stretch: 0.05 });
  assertEquals(states.slice(2).map(millimetres), [-25, -40, -50, -25, 20]);
  const home = play(stepScrollPanel, states[2], [finger(-10, 0, -60), ...idle(2)]);
  assertEquals([home.state.value, home.states.every(({ value }) => value <= 0)], [0, true]);
  assertEquals(run(drag(0, -60, -50), { stretch: 0 }).states.map(millimetres), [0, 0, 0, 10]);
});

Deno.test("stepScrollPanel() bounces off the end that it coasts into, the same at any frame rate", () => {
  const short = { contentLength: 0.36 };
  const { state, states } = run([...FLING, ...idle(2)], short);
  assertEquals(state.value, state.max);
  assertGreater(Math.max(...states.map(({ value }) => value)), state.max + 3 * MM);
  const [fine, coarse] = [0.001, 0.2].map((dt) => run([...FLING, ...idle(0.2, dt)], short).state.value);
  assertAlmostEquals(fine, coarse, 1e-9);
  const stiff = run([...FLING, ...idle(1)], { ...short, stretch: 0.002 });
  assertLess(Math.max(...stiff.states.map(({ value }) => value)), state.max + 0.002);
});

Deno.test("stepScrollPanel() snaps to the stop nearest to where it would have come to rest", () => {
  const settled = (frames: Frame[], options = {}) => run([...frames, ...idle(8, 0.1)], { snap: 0.1, ...options }).state;
  const placed = (y: number) => [...drag(0, ...times(30, () => y)), finger(-10, 0, y)];
  assertEquals([55, 65].map((y) => settled(placed(y)).value), [0, 0.1]);
  assertEquals(settled(FLING).value, 0.2);
  assertEquals(settled(FLING, { coast: 1 }).value, 0.4);
  const last = settled(placed(140), { contentLength: 0.34 });
  assertEquals(last.value, last.max);
});

Deno.test("stepScrollPanel() ends a drag that is lost or disabled with a cancel, and does not coast", () => {
  for (const ending of [[], [{ enabled: false }]]) {
    const played = run([...FLING.slice(0, -1), ...ending, ...idle(1)]);
    assertEquals(withoutChanges(played), ["press", "cancel"]);
    assertAlmostEquals(played.state.value, 0.14);
  }
});

Deno.test("stepScrollPanel() is dragged and clicked through a ray", () => {
  const options = holding(createToggle());
  assertEquals(run([ray(false), ray(true), ray(false)], options).log, ["item press", "item release", "item change"]);
  const dragged = run([ray(false), ray(true), ray(true, 0, 300)], options);
  assertEquals([dragged.log, millimetres(dragged.state)], [["item press", "item cancel", "press", "change"], 290]);
});
