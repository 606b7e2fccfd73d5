import { assert, assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import { rotate } from "../../_internal/quat.ts";
import { add, scale } from "../../_internal/vec3.ts";
import * as w from "../../widgets/mod.ts";
import { at, DT, finger, type Frame, hand, idle, play, times, turn, withoutChanges } from "./play.ts";

const run = (frames: Frame[], options?: w.HandleOptions) => play(w.stepHandle, w.createHandle(options), frames);
const take = (x = 0, y = 0, z = 0) => [hand(false, x, y, z), hand(true, x, y, z)];
const left = (grip: boolean, x = 0, y = 0, z = 0) => hand(grip, x, y, z, "left");
const takeBoth = [false, true].map((grip) => [left(grip, -50), hand(grip, 50)]);

function assertNear(actual: object, expected: object, tolerance = 1e-9): void {
  for (const [key, value] of Object.entries(expected)) {
    assertAlmostEquals(Reflect.get(actual, key), value, tolerance, key);
  }
}

function assertAt(point: w.Vec3, x: number, y = 0, z = 0): void {
  assertNear(point, at(x, y, z).position);
}

Deno.test("stepHandle() keeps the point that one hand holds in that hand, however it turns", () => {
  const wrist = (i: number) => turn((["x", "y", "z"] as const)[i % 3], i);
  const frames = times(50, (i) => hand(true, 7 * i, 100 * Math.sin(i), -3 * i, "right", wrist(i)));
  const { value } = run([...take(40, 20), ...frames]).state;
  assertNear(add(value.position, rotate(value.rotation, at(40, 20).position)), frames[49].position);
  assertNear(rotate(value.rotation, at(1000).position), rotate(wrist(49), at(1000).position));
});

Deno.test("stepHandle() is grabbed only by a grip that closes within reach", () => {
  assertEquals(run(take(79)).log, ["press"]);
  for (
    const frames of [take(85), [hand(true), hand(true, 5)], [hand(false, 200), hand(true, 200), hand(true)], [-80, 0]]
  ) {
    assertEquals(run(frames).log, []);
  }
  assertEquals(run([hand(false, 900), hand(true)]).log, ["press"]);
});

Deno.test("stepHandle() turns and scales between two hands, and keeps both points in them", () => {
  const { value } = run([...takeBoth, [left(true, 300, -100), hand(true, 300, 100)]]).state;
  assertAlmostEquals(value.scale, 2);
  assertNear(value.rotation, turn("z", Math.PI / 2));
  assertAt(add(value.position, rotate(value.rotation, scale(at(50).position, value.scale))), 300, 100);
});

Deno.test("stepHandle() rolls about the line between two hands with their wrists", () => {
  const rolled = [hand(true, -50, 0, 0, "left", turn("x", 0.8)), hand(true, 50, 0, 0, "right", turn("x", 0.8))];
  assertNear(run([...takeBoth, rolled]).state.value.rotation, turn("x", 0.8));
});

Deno.test("stepHandle() survives two hands that meet and cross", () => {
  const { value } = run([...takeBoth, ...[20, 0, -20, 0, 50].map((x) => [left(true, -x), hand(true, x)])]).state;
  assertAlmostEquals(value.scale, 1);
});

Deno.test("stepHandle() passes from hand to hand with no jump and no event, even in one step", () => {
  const carried = [...take(50), [hand(true, 150), left(false, 60, 30)]];
  const overlap = [[hand(true, 150), left(true, 60, 30)], [hand(false, 170), left(true, 60, 30)]];
  for (const passing of [overlap, overlap.slice(1)]) {
    const played = run([...carried, ...passing, left(true, 60, 130), left(false, 60, 130)]);
    assertEquals(played.log, ["press", "change", "change", "release"]);
    assertAt(played.state.value.position, 100, 100);
  }
});

Deno.test("stepHandle() does not jump when one of two hands lets go at a limit, and a third hand does nothing", () => {
  const stretched = [left(true, -200), hand(true, 200)], third = (grip: boolean, y = 0) => hand(grip, 0, y, 0, "third");
  const frames = [...takeBoth, [...stretched, third(false)], [...stretched, third(true)], [
    left(false, -200),
    hand(true, 210),
    third(true, 90),
  ]];
  const { value } = run(frames, { maxScale: 2 }).state;
  assertEquals(value.scale, 2);
  assertAt(value.position, 10);
});

Deno.test("stepHandle() gives the velocity of a throw at any frame rate, through a dropout too, and 0 once held still", () => {
  for (const [dt, lost] of [[1 / 30, -1], [1 / 120, -1], [1 / 90, 40]]) {
    const swing = times(Math.round(0.5 / dt), (i) => ({
      pointers: i >= lost && i < lost + 3 && lost > 0
        ? []
        : [hand(true, 2000 * dt * (i + 1), 0, 0, "right", turn("y", 3 * dt * (i + 1)))],
      dt,
    }));
    const thrown = run([...take(), ...swing, hand(false, 1000)]).events.at(-1) as w.WidgetPressEvent;
    assertNear(thrown.velocity!, { x: 2, y: 0, z: 0 }, 1e-5);
    assertNear(thrown.angularVelocity!, { x: 0, y: 3, z: 0 }, 1e-5);
    const placed = run([...take(), ...swing, ...times(30, () => swing.at(-1)!), hand(false)]).events.at(
      -1,
    ) as w.WidgetPressEvent;
    assertNear(placed.velocity!, { x: 0, y: 0, z: 0 }, 1e-3);
  }
});

Deno.test("stepHandle() cancels, where it is and with no throw, when its hand is lost or it is disabled", () => {
  for (const ending of [idle(0.1), [{ pointers: [hand(true, 90)], enabled: false }]]) {
    const { events, state } = run([...take(), hand(true, 50), ...ending]);
    assertEquals(events.at(-1), { type: "cancel", pointer: "right" });
    assertAt(state.value.position, 50);
  }
});

Deno.test("stepHandle() stays in its box, and waits there for the hand to come back", () => {
  const rail = { minPosition: { x: -Infinity, y: 0, z: 0 }, maxPosition: at(100).position, turn: "none" } as const;
  const { states } = run([...take(), ...[300, 150, 60].map((x) => hand(true, x, 70, 0, "right", turn("z", 1)))], rail);
  [100, 100, 60].forEach((x, i) => assertAt(states[2 + i].value.position, x));
  assertEquals(states[4].value.rotation, turn("z", 0));
});

Deno.test("stepHandle() swings a door about its hinge between its limits, and a wheel through many turns", () => {
  const around = (angle: number) => hand(true, 800 * Math.cos(angle), 50 * angle, -800 * Math.sin(angle));
  const door = { center: at(800).position, pinned: true, turn: "y" } as const;
  const { states } = run([...take(800), ...[1, 2, 1.2, -1].map(around)], { ...door, minAngle: 0, maxAngle: 1.5 });
  [1, 1.5, 1.2, 0].forEach((angle, i) => {
    assertNear(states[2 + i].value.rotation, turn("y", angle));
    assertAt(states[2 + i].value.position, 0);
  });
  assertAlmostEquals(run([...take(800), ...times(20, (i) => around(i + 1))], door).state.angle, 20);
});

Deno.test("stepHandle() is carried at the end of a ray, by a mouse too", () => {
  const aim = (pressed: boolean, x: number, z: number) => ({
    id: 0,
    origin: at(0, 0, 1000).position,
    direction: { x, y: 0, z },
    pressed,
  });
  const played = run([aim(false, 0, -3), aim(true, 0, -3), aim(true, 2, 0), aim(false, 2, 0)]);
  assertEquals(played.log, ["press", "change", "release"]);
  assertAt(played.state.value.position, 950, 0, 950);
  assertEquals(run([aim(false, 0, 1), aim(true, 0, 1)]).log, []);
});

const TABLET = {
  size: at(200, 200, 20).position,
  items: [{ id: "ok", widget: w.createButton() }, {
    id: "fader",
    widget: w.createSlider({ width: 0.1 }),
    pose: at(0, 70),
  }],
};

Deno.test("A handle's items ride on it, and one hand presses them while the other carries", () => {
  const frames = [
    ...take(-90),
    ...[[100, -20], [200, 30], [300, -20]].map(([x, depth]) => [hand(true, x - 90), finger(depth, x)]),
  ];
  assertEquals(withoutChanges(run(frames, TABLET)), ["press", "ok press", "ok release"]);
});

Deno.test("A pinch or a click on one of a handle's items works that item, and not the handle", () => {
  assertEquals(run(take(0, 70, 5), TABLET).log, ["fader press"]);
  const click = [false, true].map((pressed) => ({
    id: 0,
    origin: at(0, 0, 500).position,
    direction: { x: 0, y: 0, z: -1 },
    pressed,
  }));
  assertEquals(run(click, TABLET).log, ["ok press"]);
});

Deno.test("setWidgetValue() moves a handle within its limits, and a hand carries on from there", () => {
  const held = run(take(), { maxPosition: at(500, 500, 500).position, turn: "z", maxAngle: 1 }).state;
  assert(w.setWidgetValue(held, structuredClone(held.value)) === held);
  const set = w.setWidgetValue(held, { ...at(900), rotation: turn("z", 2) });
  assertNear(set.value.rotation, turn("z", 1));
  assertAt(w.stepHandle(set, { pointers: [hand(true, -20)], dt: DT }).state.value.position, 480);
  assertThrows(
    () => w.setWidgetValue(held, { ...at(0), scale: { x: 1, y: 2, z: 1 } }),
    RangeError,
    "value.scale must be",
  );
  assertThrows(() => w.createHandle({ maxAngle: 1 }), RangeError, `turn must be "x", "y" or "z"`);
});
