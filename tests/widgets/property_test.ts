// Random finger paths, checked against invariants and against a plain model of a button.

import { assert, assertAlmostEquals, assertEquals, assertGreater } from "@std/assert";
import * as fc from "fast-check";
import { rotate } from "../../_internal/quat.ts";
import { add } from "../../_internal/vec3.ts";
import * as w from "../../widgets/mod.ts";
import { createDesk } from "./desk.ts";
import { finger, idle, LONG_THROW, play, ray, times, withoutChanges } from "./play.ts";

const SEED = 20;
type Place = readonly [depth: number, x: number, y: number];

/** Whole millimetres plus an odd fraction, so that no path grazes a threshold within rounding. */
const mm = (min: number, max: number, fraction: number) => fc.integer({ min, max }).map((n) => n + fraction);
const placeWithin = (reach: number): fc.Arbitrary<Place> =>
  fc.tuple(mm(-30, 45, 0.317), mm(-reach, reach, 0.113), mm(-reach, reach, 0.271));
const pathWithin = (reach: number) => fc.array(placeWithin(reach), { minLength: 10, maxLength: 30 });
const toFrames = (path: readonly Place[]) => path.map((place) => finger(...place));

/** The same path, with each stroke cut into `parts`. */
function subdivide(path: readonly Place[], parts: number): Place[] {
  const between = (a: Place, b: Place, t: number) => a.map((from, i) => from + (b[i] - from) * t) as unknown as Place;
  return path.flatMap((to, i) => i === 0 ? [to] : times(parts, (part) => between(path[i - 1], to, (part + 1) / parts)));
}

/** A `LONG_THROW` button that knows nothing of sweeping, and so needs a path in very fine steps. */
function modelLog(path: readonly Place[]): string[] {
  const log: string[] = [];
  let inFront = false, armed = false, down = false;
  for (const [depth, x, y] of path) {
    const offCenter = Math.max(Math.abs(x), Math.abs(y));
    armed = depth > 0 && (inFront ? offCenter <= 25 : armed && offCenter <= 30);
    inFront = depth <= 0;
    const next: boolean = armed && (down ? depth >= 20 : depth > 25);
    if (next !== down) log.push(next ? "press" : armed ? "release" : "cancel");
    down = next;
  }
  return log;
}

Deno.test("A button's events on any path are those of a finely sampled model", async () => {
  const seen = new Set<string>();
  const property = fc.property(pathWithin(38), (path) => {
    const { log } = play(w.stepButton, w.createButton(LONG_THROW), toFrames(path));
    assertEquals(log, modelLog(subdivide(path, 1000)));
    for (const type of log) seen.add(type);
  });
  await fc.assert(property, { seed: SEED, numRuns: 100 });
  assertEquals(seen.size, 3);
});

Deno.test("Two fingers give a button the same events at any frame rate", async () => {
  const property = fc.property(pathWithin(34), pathWithin(34), fc.integer({ min: 2, max: 7 }), (a, b, parts) => {
    const eventsAt = (parts: number) => {
      const first = subdivide(a, parts), second = subdivide(b, parts).slice(0, first.length);
      const frames = second.map((place, i) => [finger(...first[i], 1), finger(...place, 2)]);
      return play(w.stepButton, w.createButton(LONG_THROW), frames).events;
    };
    assertEquals(eventsAt(parts), eventsAt(1));
  });
  await fc.assert(property, { seed: SEED, numRuns: 200 });
});

Deno.test("A slider and an endless dial end any path on the same value at any frame rate", async () => {
  const property = fc.property(pathWithin(45), (path) => {
    const [coarse, fine] = [1, 5].map((parts) => toFrames(subdivide(path, parts)));
    const slider = w.createSlider({ value: 0.5 }), dial = w.createDial({ endless: true });
    assertAlmostEquals(
      play(w.stepSlider, slider, coarse).state.value,
      play(w.stepSlider, slider, fine).state.value,
      1e-9,
    );
    assertAlmostEquals(play(w.stepDial, dial, coarse).state.value, play(w.stepDial, dial, fine).state.value, 1e-9);
  });
  await fc.assert(property, { seed: SEED, numRuns: 150 });
});

Deno.test("A panel gives the same presses under any moving pose as at rest", async () => {
  const part = mm(-9, 9, 0.5), far = fc.integer({ min: -1e6, max: 1e6 }), stretch = fc.constantFrom(-2, 0.25, 1, 3);
  const pose = fc.record({
    position: fc.record({ x: far, y: far, z: far }),
    rotation: fc.tuple(part, part, part, part).map((parts) => {
      const [x, y, z, w] = parts.map((value) => value / Math.hypot(...parts));
      return { x, y, z, w };
    }),
    scale: fc.record({ x: stretch, y: stretch, z: stretch }),
  });
  const property = fc.property(
    fc.array(fc.tuple(placeWithin(120), pose), { minLength: 15, maxLength: 30 }),
    (steps) => {
      const moving = steps.map(([place, pose]) => {
        const { x, y, z } = finger(...place).position, { position, rotation, scale } = pose;
        const tip = add(position, rotate(rotation, { x: x * scale.x, y: y * scale.y, z: z * scale.z }));
        return { pointers: [{ id: "a", position: tip }], pose };
      });
      const still = toFrames(steps.map(([place]) => place));
      const [actual, expected] = [moving, still].map((frames) =>
        withoutChanges(play(w.stepPanel, createDesk(), frames))
      );
      assertEquals(actual, expected);
    },
  );
  await fc.assert(property, { seed: SEED, numRuns: 50 });
});

/** Frames of two fingers and a ray that wander, leap, vanish and turn NaN, while parts of the desk are disabled. */
function chaos(pointerCount: number): fc.Arbitrary<w.PanelInput[]> {
  const wholePlace = fc.tuple(mm(-30, 40, 0), mm(-120, 120, 0), mm(-120, 120, 0));
  const move = fc.record({
    toward: wholePlace,
    share: fc.constantFrom(0, 0.05, 0.2, 1),
    fault: fc.constantFrom("gone", "NaN", ...times(14, () => "none")),
  });
  const frame = fc.record({
    moves: fc.array(move, { minLength: pointerCount, maxLength: pointerCount }),
    dt: fc.constantFrom(0, 1 / 90, 1 / 60, 1 / 60, 0.06, 0.5),
    disabled: fc.constantFrom(["list"], ["row", "gain"], ["fire", "gear", "volume"], ...times(15, () => [])),
  });
  return fc.array(frame, { minLength: 40, maxLength: 50 }).map((frames) => {
    const places = frames[0].moves.map(({ toward: [, x, y] }) => [x, y]);
    return frames.map(({ moves, dt, disabled }) => {
      const pointers = moves.flatMap(({ toward: [depth, ...toward], share, fault }, id) => {
        const [x, y] = places[id] = places[id].map((from, axis) => from + (toward[axis] - from) * share);
        if (fault !== "none") return fault === "gone" ? [] : finger(NaN, x, y, id);
        return id === 2 ? ray(depth > 0, x, y) : finger(depth, x, y, id);
      });
      return { pointers, dt, disabled };
    });
  });
}

/** Every face of a panel, under the name that its events go by. */
function facesOf({ items }: w.Panel | w.ScrollPanel): [string, w.WidgetFace][] {
  return items.flatMap(({ id, widget }): [string, w.WidgetFace][] => {
    if (widget.kind === "panel") return facesOf(widget);
    if (widget.kind === "radioGroup") return widget.items.map((choice) => [`${id} ${choice.id}`, choice.widget]);
    return widget.kind === "scrollPanel" ? [[id, widget], ...facesOf(widget)] : [[id, widget]];
  });
}

function checkRanges(desk: w.Panel): void {
  const list = w.getWidget(desk, "list", "scrollPanel"), gain = w.getWidget(desk, "gain", "dial");
  const volume = w.getWidget(desk, "volume", "slider");
  assert(list.value > -list.stretch && list.value < list.max + list.stretch, "The list left its stretch");
  assert(Number.isInteger(gain.value * 8) && Math.abs(gain.angle) <= gain.sweep / 2, "The dial left its detents");
  assert(Math.abs(volume.value) <= 1 && volume.value === Number(volume.value.toFixed(1)), "The slider left its steps");
  for (const [name, { depth, travel, proximity }] of facesOf(desk)) {
    assert(Math.abs(depth) <= travel && proximity >= 0 && proximity <= 1, name);
  }
}

for (const pointerCount of [1, 3]) {
  Deno.test(`Every press ends exactly once, and events tell the state, with ${pointerCount} pointers`, async () => {
    const seen = new Set<string>();
    const property = fc.property(chaos(pointerCount), (inputs) => {
      let desk = createDesk();
      const down = new Set<string>(), values = w.getPanelValues(desk);
      for (const input of [...inputs, { pointers: [], dt: 0.1 }, { pointers: [], dt: 60 }]) {
        const { state, events } = w.stepPanel(desk, input);
        for (const event of events) {
          seen.add(`${event.target} ${event.type}`);
          if (event.type === "change") values[event.target!] = event.value;
          else {
            const name = [event.target, event.choice].join(" ").trim();
            assertEquals(down.delete(name), event.type !== "press", `${event.type} of ${name}`);
            if (event.type === "press") down.add(name);
          }
        }
        checkRanges(desk = state);
        assertEquals(new Set(facesOf(desk).filter(([, face]) => face.pressed).map(([name]) => name)), down);
        assertEquals(w.getPanelValues(desk), values);
        assert(down.size <= pointerCount, "One pointer holds two widgets");
      }
      assertEquals([down.size, facesOf(desk).flatMap(([, face]) => face.touches)], [0, []]);
      assertEquals(play(w.stepPanel, desk, idle(0.05)).state, desk);
    });
    await fc.assert(property, { seed: SEED, numRuns: 100 });
    // Eight widgets press, release and cancel, and seven of them change.
    assertGreater(seen.size, 28);
  });
}

Deno.test("A panel saved through JSON or structuredClone at any frame carries on identically", async () => {
  const property = fc.property(chaos(3), (inputs) => {
    const { states, events } = play(w.stepPanel, createDesk(), inputs);
    for (const save of [structuredClone, (state: w.Panel) => JSON.parse(JSON.stringify(state))]) {
      const resumed = play((state, input) => w.stepPanel(save(state), input), createDesk(), inputs);
      assertEquals([resumed.states.map((state) => save(state)), resumed.events], [states, events]);
    }
  });
  await fc.assert(property, { seed: SEED, numRuns: 10 });
});
