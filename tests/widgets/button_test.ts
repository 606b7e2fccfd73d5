import { assertAlmostEquals, assertEquals } from "@std/assert";
import { createButton, type Pose, stepButton, type WidgetPointer } from "../../widgets/mod.ts";
import { finger, type Frame, idle, LONG_THROW, MM, play, times } from "./play.ts";

const button = createButton(LONG_THROW);
const logOf = (frames: Frame[]) => play(stepButton, button, frames).log;
const CLICK = ["press", "release"];
const disabled = (depth: number) => ({ pointers: [finger(depth)], enabled: false });
const pair = (a: number, b: number) => [finger(a, -10, 0, "a"), finger(b, 10, 0, "b")];

const PATHS: [behaviour: string, frames: Frame[], events: string[]][] = [
  ["presses once for a finger that trembles between the depths", [-10, 26, 24, 26, 21, 26, 19], CLICK],
  ["presses once for a finger that goes right through and back", [-10, 30, 120, 30, -10], CLICK],
  ["ignores a finger that enters from behind", [120, 30, -10], []],
  ["ignores a finger that slides in from the side", [finger(-10, 60), finger(30, 60), 30, 40, -10], []],
  ["ignores a finger that slides in shallow and then pushes", [finger(-10, 60), finger(5, 60), 5, 30, -10], []],
  ["ignores a finger that is first seen inside", [5, 30, -10], []],
  ["catches a poke that passes through in one frame", [-40, 80], ["press"]],
  ["ignores a fast poke whose crossing misses the face", [finger(-40, 60), finger(80, 0)], []],
  ["ignores a finger that leaves the face before it is deep enough", [finger(-1, 20), finger(30, 80)], []],
  ["presses and cancels for a poke that goes on through the side", [finger(-10, -20), finger(90, 60)], [
    "press",
    "cancel",
  ]],
  ["releases a finger that lifts before it passes the edge", [-10, 30, finger(-30, 100)], CLICK],
  ["cancels a finger that passes the edge before it lifts", [-10, 100, finger(10, 100)], ["press", "cancel"]],
  ["needs a finger past pressDepth, and under releaseDepth", [-10, 25, 20, 25.1, 20, 25.1], ["press"]],
  ["presses again without the finger leaving the cap", [-10, 26, 19, 26, 19], [...CLICK, ...CLICK]],
  ["forgives a finger just past the edge", [-10, 30, finger(30, 29), finger(30, 0, -29), -10], CLICK],
  ["stays pressed until both fingers are out", [pair(-10, -10), pair(30, 30), pair(-10, 30), pair(-10, 21)], ["press"]],
  ["releases once when both fingers are out", [pair(-10, -10), pair(30, 30), pair(-10, 30), pair(-10, -10)], CLICK],
  ["hands over between fingers whose presses overlap in one frame", [pair(-10, -10), pair(90, 24), pair(0, 60)], [
    "press",
  ]],
  ["tells two presses that do not overlap in one frame", [pair(-10, -10), pair(26, -10), pair(-10, 26)], [
    ...CLICK,
    "press",
  ]],
  ["stays pressed when one of two fingers is lost", [pair(-10, -10), pair(30, 30), ...times(9, () => 30), -10], CLICK],
  ["rides out a short loss of tracking", [-10, 30, ...idle(5 / 60), 30, ...idle(5 / 60), -10], CLICK],
  ["catches a poke during a short loss of tracking", [-10, [], 30], ["press"]],
  ["ignores a finger that reappears inside after a long loss", [-10, ...idle(0.2), 30], []],
  ["ignores a finger that went in while it was disabled", [disabled(-10), disabled(10), 30, -10], []],
  ["counts the first of two pointers with one id", [-10, [finger(30), finger(-10)]], ["press"]],
];

for (const [behaviour, frames, events] of PATHS) {
  Deno.test(`stepButton() ${behaviour}`, () => assertEquals(logOf(frames), events));
}

const INTERRUPTIONS: Record<string, Frame[]> = {
  "disabled": [disabled(30)],
  "disabled and lost": [{ enabled: false }],
  "lost": idle(0.1),
  "NaN": times(6, () => finger(NaN)),
  "slid off the side": [finger(30, 31)],
  "slid off the bottom": [finger(30, 0, -31)],
};

for (const [name, frames] of Object.entries(INTERRUPTIONS)) {
  Deno.test(`stepButton() cancels when ${name}, and presses again only from the front`, () => {
    const interrupted = play(stepButton, button, [-10, 30, ...frames]);
    assertEquals(interrupted.log, ["press", "cancel"]);
    const lingering = play(stepButton, interrupted.state, [30, 40, 10, 30, 1, 30]);
    assertEquals(lingering.log, []);
    assertEquals(play(stepButton, lingering.state, [-10, 30, -10]).log, CLICK);
  });
}

Deno.test("stepButton() waits 0.1 s for a lost finger at any frame rate", () => {
  for (const rate of [30, 60, 90, 120, 1000]) {
    const { states } = play(stepButton, button, [-10, 30, ...idle(0.2, 1 / rate)]);
    assertEquals(states.slice(2).findIndex(({ pressed }) => !pressed) + 1, rate / 10);
  }
});

Deno.test("stepButton() takes whatever a tracker reports as a lost finger", () => {
  const faults = [
    { position: null },
    { position: { x: Infinity, y: 0, z: 0 } },
    { position: { x: 0, y: 0, z: -1e300 } },
    { position: { x: 0, y: "0", z: -0.03 } },
    { ...finger(30), radius: NaN },
    { ...finger(30), radius: -1 },
  ];
  for (const fault of faults) {
    assertEquals(logOf([-10, 30, ...times(6, () => ({ id: "a", ...fault }) as WidgetPointer)]), ["press", "cancel"]);
  }
});

Deno.test("stepButton() names the first finger in and the last one out", () => {
  const { events } = play(stepButton, button, [pair(-10, -10), pair(30, 90), pair(15, -90)]);
  assertEquals(events, [{ type: "press", pointer: "b" }, { type: "release", pointer: "a" }]);
});

Deno.test("stepButton() measures depth at the finger's leading surface", () => {
  const fat = (depth: number) => ({ ...finger(depth), radius: 10 * MM });
  assertEquals(logOf([fat(-20), fat(14)]), []);
  assertEquals(logOf([fat(-20), fat(16), fat(11), fat(9)]), CLICK);
});

Deno.test("stepButton() gives the same events 1e9 m out, at 100 m a frame and tumbling, as at rest", () => {
  const depths = [-10, 26, 24, 26, 21, 26, 19, -10, 30, 120, 30, -10];
  const frames = depths.map((depth, frame) => {
    const angle = 0.7 * frame, position = { x: 1e9 + 100 * frame, y: -1e9, z: 1e9 - 100 * frame };
    const rotation = { x: 0, y: Math.sin(angle / 2), z: 0, w: Math.cos(angle / 2) };
    const tip = {
      x: position.x - depth * MM * Math.sin(angle),
      y: position.y,
      z: position.z - depth * MM * Math.cos(angle),
    };
    return { pointers: [{ id: "a", position: tip }], pose: { position, rotation } };
  });
  const moving = play(stepButton, button, frames), still = play(stepButton, button, depths);
  assertEquals(moving.log, [...CLICK, ...CLICK]);
  moving.states.forEach(({ pressed, depth }, frame) => {
    assertEquals(pressed, still.states[frame].pressed);
    assertAlmostEquals(depth, still.states[frame].depth, 1e-6);
  });
});

Deno.test("stepButton() is pressed by moving onto a still finger", () => {
  const frames = [-10, 30, -10].map((z) => ({ pointers: [finger(0)], pose: { position: { x: 0, y: 0, z: z * MM } } }));
  assertEquals(logOf(frames), CLICK);
});

function scaled(scale: Pose["scale"], pointers: WidgetPointer[]): Frame[] {
  return pointers.map((pointer) => ({ pointers: [pointer], pose: { position: { x: 0, y: 0, z: 0 }, scale } }));
}

Deno.test("stepButton() scales its face and its thresholds with the pose", () => {
  const scale = { x: 2, y: 1, z: 0.5 };
  const poke = (depths: number[], x = 0, y = 0) => logOf(scaled(scale, depths.map((depth) => finger(depth, x, y))));
  assertEquals(poke([-5, 12.4]), []);
  assertEquals(poke([-5, 12.6, 10.1]), ["press"]);
  assertEquals(poke([-5, 12.6, 9.9]), CLICK);
  assertEquals(poke([-5, 20], 49), ["press"]);
  assertEquals(poke([-5, 20], 51), []);
  assertEquals(poke([-5, 20], 0, 26), []);
  assertEquals(logOf(scaled(scale, [-20, 2.4].map((depth) => ({ ...finger(depth), radius: 10 * MM })))), []);
  assertEquals(logOf(scaled(scale, [-20, 2.6].map((depth) => ({ ...finger(depth), radius: 10 * MM })))), ["press"]);
});

Deno.test("stepButton() faces the other way when mirrored", () => {
  assertEquals(logOf(scaled({ x: 1, y: 1, z: -1 }, [finger(10), finger(-30), finger(10)])), CLICK);
});

Deno.test("stepButton() at scale 0 loses its fingers and holds no NaN", () => {
  for (const scale of [0, { x: 0, y: 1, z: 1 }, { x: 1, y: 1, z: 0 }]) {
    const frames = scaled(scale, times(9, (frame) => finger([-10, 0, 30][frame % 3])));
    const { log, states } = play(stepButton, button, [-10, 30, ...frames]);
    assertEquals(log, ["press", "cancel"]);
    assertEquals(JSON.parse(JSON.stringify(states)), states);
  }
});

Deno.test("stepButton() hovers with a proximity that rises to 1 at the face", () => {
  const { states } = play(stepButton, button, [-60, -40, -10, 10, 30, disabled(30), 30, finger(-10, 40), -10]);
  assertEquals(states.map(({ look, proximity }) => `${look} ${proximity.toFixed(1)}`), [
    "idle 0.0",
    "hover 0.2",
    "hover 0.8",
    "hover 1.0",
    "pressed 1.0",
    "disabled 0.0",
    "idle 0.0",
    "idle 0.0",
    "hover 0.8",
  ]);
  assertEquals(play(stepButton, button, [120, 30]).state.look, "idle");
});
