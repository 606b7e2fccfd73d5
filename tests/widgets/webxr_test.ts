// The adapter on frames made by hand. tests/browser/webxr.browser.ts runs it on Meta's emulator.

import { assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import * as w from "../../widgets/mod.ts";
import {
  getXrPointers,
  pulseXrHaptics,
  type XrFrame,
  type XrPointer,
  type XrPose,
  type XrSource,
} from "../../widgets/webxr.ts";
import { at, DT, turn } from "./play.ts";

/** A space, which here simply holds its pose: a place in millimetres and a turn about z. */
interface Space {
  place?: readonly [x: number, y: number, z: number, angle?: number];
}

function poseOf({ place }: Space): XrPose | null {
  if (!place) return null;
  const { position } = at(place[0], place[1], place[2]),
    angle = place[3] ?? 0,
    c = Math.cos(angle),
    s = Math.sin(angle);
  const matrix = [c, s, 0, 0, -s, c, 0, 0, 0, 0, 1, 0, position.x, position.y, position.z, 1];
  return { transform: { position, orientation: turn("z", angle), matrix } };
}

function frameOf(inputSources: XrSource[], visibilityState = "visible"): XrFrame {
  return { session: { inputSources, visibilityState }, getPose: poseOf, getJointPose: poseOf };
}

function sourceOf(targetRayMode: string, more: Partial<XrSource> = {}): XrSource & { targetRaySpace: Space } {
  return { handedness: "right", targetRayMode, profiles: [], ...more, targetRaySpace: { place: [0, 0, 500] } };
}

function createHand(profiles = ["generic-hand-select"]) {
  const joints = new Map(["wrist", "index-finger-tip", "thumb-tip"].map((name): [string, Space] => [name, {}]));
  const source = sourceOf("tracked-pointer", { hand: joints, profiles });
  /** Puts the pinch at a place, with the index finger `gap` to the right of the thumb. */
  const put = (x: number, z: number, gap: number): XrSource => {
    joints.get("wrist")!.place = [x, -100, z];
    joints.get("thumb-tip")!.place = [x, 0, z];
    joints.get("index-finger-tip")!.place = [x + gap, 0, z];
    return source;
  };
  return { source, joints, put };
}

/** A game with one widget. */
function createGame(widget: w.Widget) {
  let panel = w.createPanel({ items: [{ id: "it", widget }] }), pointers: XrPointer[] = [];
  const log: string[] = [];
  const step = (...sources: XrSource[]) => {
    pointers = getXrPointers(frameOf(sources), {}, pointers);
    const { state, events } = w.stepPanel(panel, { pointers, dt: DT });
    panel = state;
    log.push(...events.flatMap((event) => event.type === "change" ? [] : `${event.type} by ${event.pointer}`));
    return pointers;
  };
  return { step, log, value: () => w.getPanelValues(panel).it as number };
}

const ruler = w.createSlider({ width: 0.22, handleLength: 0.02, min: -100, max: 100, value: 0 });

Deno.test("A pinch closes at 2 cm and opens at 3 cm, and the opening fingers drag nothing", () => {
  const { put } = createHand(), { step, log, value } = createGame(ruler);
  const grips = [[0, 60], [0, 21], [0, 19], [0, 21], [40, 10], [40, 29], [40, 31], [40, 21]].map(([x, gap]) =>
    step(put(x, 20, gap))[0].grip
  );
  assertEquals(grips, [false, false, true, true, true, true, false, false]);
  assertEquals(log, ["press by right hand tip", "release by right hand tip"]);
  assertAlmostEquals(value(), 40);
});

Deno.test("A closed pinch goes around with the wrist", () => {
  const { put, joints, source } = createHand(), { step } = createGame(ruler);
  step(put(0, 300, 0));
  joints.get("wrist")!.place = [0, -100, 300, Math.PI / 2];
  const { position } = step(source)[0] as w.FingerPointer;
  assertAlmostEquals(position.x, -0.1);
  assertAlmostEquals(position.y, -0.1);
});

Deno.test("A hand that is lost for a moment keeps its pinch, and one that stays lost cancels", () => {
  for (const [frames, ending] of [[3, []], [6, ["cancel by right hand tip"]]] as const) {
    const { put, joints, source } = createHand(), { step, log } = createGame(ruler);
    for (const gap of [60, 10]) step(put(0, 20, gap));
    joints.get("thumb-tip")!.place = undefined;
    for (let i = 0; i < frames; i++) assertEquals(step(source).map(({ tracked }) => tracked), [false, false]);
    step(put(0, 20, 25));
    assertEquals(log, ["press by right hand tip", ...ending]);
  }
});

Deno.test("A tap presses and releases, however short, and the next one has another id", () => {
  for (const [mode, frames] of [["transient-pointer", 1], ["transient-pointer", 4], ["screen", 2]] as const) {
    const tap = sourceOf(mode, { gripSpace: mode === "screen" ? null : { place: [0, 0, 0] } });
    const { step, log } = createGame(w.createButton());
    for (let i = 0; i < frames; i++) step(tap);
    for (let i = 0; i < 3; i++) step();
    assertEquals([log, step()], [["press by right tap ray", "release by right tap ray"], []]);
    step(tap);
    assertEquals(step(sourceOf(mode)).map(({ id }) => id), ["right tap 2 ray", "right tap ray"]);
  }
});

Deno.test("A hand that cannot select has no ray, so that its tap does not press twice", () => {
  assertEquals(createGame(ruler).step(createHand([]).put(0, 300, 60)).map(({ id }) => id), ["right hand tip"]);
});

Deno.test("With a gaze, the eyes aim and the pinching hand drags, wherever they then look", () => {
  const { put } = createHand(),
    gaze = sourceOf("gaze", { handedness: "none" }),
    { step, log, value } = createGame(ruler);
  for (const gap of [60, 10]) step(gaze, put(300, 300, gap));
  gaze.targetRaySpace.place = [-90, 0, 500];
  for (const gap of [10, 60, 60]) step(gaze, put(330, 300, gap));
  assertEquals(log, ["press by right hand ray", "release by right hand ray"]);
  assertAlmostEquals(value(), 30);
  assertEquals(step(gaze).map(({ id }) => id), ["none gaze ray"]);
});

Deno.test("A session behind a system menu has no pointers", () => {
  assertEquals(getXrPointers(frameOf([sourceOf("tracked-pointer")], "visible-blurred"), {}, []), []);
});

Deno.test("pulseXrHaptics() plays the strongest pulse of a frame on each motor, and ignores one that refuses", async () => {
  const played: unknown[] = [];
  const pulse = (...args: unknown[]) => (played.push(args), Promise.reject(new Error("Asleep")));
  const sources = [
    sourceOf("tracked-pointer", { gamepad: { buttons: [], hapticActuators: [{ pulse }] } }),
    sourceOf("tracked-pointer", {
      handedness: "left",
      gamepad: { buttons: [], vibrationActuator: { playEffect: pulse } },
    }),
    createHand().put(0, 0, 60),
  ];
  const pointers = getXrPointers(frameOf(sources), {}, []),
    events = [
      { type: "hover", pointer: "right controller ray" },
      { type: "tick", at: "end", pointer: "right controller tip" },
      { type: "press", pointer: "left controller ray" },
      { type: "press", pointer: "right hand tip" },
      { type: "change" },
    ];
  pulseXrHaptics(pointers, events, { strength: 0 });
  pulseXrHaptics(pointers, events, { strength: 0.5 });
  await Promise.resolve();
  assertEquals(played, [[0.4, 25], ["dual-rumble", { duration: 20, strongMagnitude: 0.3, weakMagnitude: 0.3 }]]);
});

Deno.test("The adapter names a wrong argument", () => {
  assertThrows(() => getXrPointers(undefined as never, {}, []), TypeError, "frame must be an XRFrame");
  assertThrows(() => getXrPointers(frameOf([]), null as never, []), TypeError, "space must be");
  assertThrows(() => getXrPointers(frameOf([]), {}, undefined as never), TypeError, "previous must be");
  assertThrows(() => pulseXrHaptics([], [], { strength: 2 }), RangeError, "strength must be from 0 to 1");
});
