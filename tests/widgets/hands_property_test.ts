// Two random hands, each a finger and a ray, in a cockpit of every control.

import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { multiply, rotate } from "../../_internal/quat.ts";
import { add } from "../../_internal/vec3.ts";
import * as w from "../../widgets/mod.ts";
import { createCockpit } from "./cockpit.ts";
import { at, idle, play, times, turn } from "./play.ts";

function randomFrom(seed: number): () => number {
  let state = seed * 7919 + 1;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Hands that wander, leap, twist, pinch, vanish and turn NaN, while parts of the cockpit are disabled or moved. */
function randomInputs(seed: number, frames = 120): w.PanelInput[] {
  const random = randomFrom(seed), within = (size: number) => size * (2 * random() - 1);
  const pick = <T>(...choices: T[]) => choices[Math.floor(random() * choices.length)];
  const parts = times(4, () => ({ x: within(140), y: within(140), z: 30, closed: false, gone: 0 }));
  return times(frames, () => {
    const pointers = parts.flatMap((part, index): w.WidgetPointer[] => {
      const share = pick(0, 0.03, 0.03, 0.2, 0.2, 1), name = index < 2 ? "left" : "right";
      part.x += (within(140) - part.x) * share;
      part.y += (within(140) - part.y) * share;
      part.z = pick(part.z, part.z + within(4), within(40), within(40), 200);
      if (random() < 0.2) part.closed = !part.closed;
      if (random() < 0.02) part.gone = pick(1, 3, 12);
      const isGone = part.gone-- > 0, { x, y, z, closed } = part;
      if (isGone && random() < 0.5) return [];
      const base = { id: index, hand: seed % 2 ? name : undefined, rotation: turn(pick("x", "z"), within(0.3)) };
      const { position } = at(isGone ? NaN : x, y, index % 2 ? 600 : z);
      if (index % 2 === 0) return [{ ...base, position, grip: closed, radius: 0.005 }];
      const grip = closed && seed % 3 > 0, pressed = closed && seed % 3 < 2;
      return [{ ...base, origin: position, direction: { x: 0.01, y: 0.02, z: -1 }, pressed, grip }];
    });
    const disabled = random() < 0.04 ? pick(["dash"], ["tablet", "keys"], ["crate", "piano", "throttle", "wifi"]) : [];
    const poses = random() < 0.1 ? { dash: at(within(10), 90) } : undefined;
    return { pointers, disabled, poses, enabled: random() > 0.01, dt: pick(0, 1 / 90, 1 / 90, 1 / 60, 0.06) };
  });
}

function pressedIn(items: readonly w.PanelItem<w.AnyWidget>[], prefix = ""): string[] {
  return items.flatMap(({ id, widget }) => [
    ..."pressed" in widget && widget.pressed ? [prefix + id] : [],
    ..."items" in widget ? pressedIn(widget.items, widget.kind === "keyboard" ? `${id} ` : "") : [],
  ]);
}

Deno.test("Every press, grab and hover ends exactly once under random hands, and events tell the state", () => {
  const seen = new Set<string>();
  for (let seed = 0; seed < 60; seed++) {
    let cockpit = createCockpit();
    const down = new Set<string>(), hovering = new Set<string>(), values = w.getPanelValues(cockpit);
    for (const input of [...randomInputs(seed), { pointers: [], dt: 0.1 }, { pointers: [], dt: 60 }]) {
      const { state, events, hits } = w.stepPanel(cockpit, { ...input, feedback: true });
      for (const event of events) {
        seen.add(`${event.target} ${event.type}`);
        if (event.type === "change") values[event.target!] = event.value;
        if (event.type === "change" || event.type === "tick") continue;
        const name = [event.target, event.key].join(" ").trim(), visit = `${name} by ${event.pointer}`;
        const isHover = event.type === "hover" || event.type === "unhover";
        const [open, entry] = isHover ? [hovering, visit] : [down, name],
          begins = ["hover", "press"].includes(event.type);
        assertEquals(open.has(entry), !begins, `Seed ${seed}: ${event.type} of ${visit}`);
        open[begins ? "add" : "delete"](entry);
        assert(isHover || hovering.has(visit), `Seed ${seed}: ${event.type} of ${visit} with no hover`);
      }
      cockpit = state;
      assertEquals(new Set(pressedIn(cockpit.items)), down);
      assertEquals(w.getPanelValues(cockpit), values);
      assert(down.size <= 4 && hits.length <= 2, "One pointer has two targets");
    }
    assertEquals([down.size, hovering.size, cockpit.traces], [0, 0, undefined]);
    assert(play(w.stepPanel, cockpit, idle(0.05)).state.items === cockpit.items, "It did not come to rest");
  }
  for (const target of ["gain", "stick", "list", "trim", "tablet", "wifi", "crate", "keys", "piano", "throttle"]) {
    assertEquals(["press", "release", "cancel", "change"].filter((type) => !seen.has(`${target} ${type}`)), [], target);
  }
});

Deno.test("Feedback adds events, and changes none", () => {
  for (let seed = 0; seed < 8; seed++) {
    let cockpit = createCockpit();
    const inputs = randomInputs(seed),
      heard = inputs.flatMap((input) => {
        const { state, events } = w.stepPanel(cockpit, { ...input, feedback: true });
        cockpit = state;
        return events.filter(({ type }) => !["hover", "unhover", "tick"].includes(type));
      });
    assertEquals(heard, play(w.stepPanel, createCockpit(), inputs).events);
  }
});

Deno.test("A cockpit saved through JSON at every frame carries on identically", () => {
  for (let seed = 0; seed < 4; seed++) {
    let kept = createCockpit(), saved = kept;
    for (const input of randomInputs(seed, 80)) {
      const [a, b] = [kept, saved].map((state) => w.stepPanel(state, { ...input, feedback: true }));
      [kept, saved] = [a.state, JSON.parse(JSON.stringify(b.state))];
      assertEquals([saved, b.events, b.hits], [kept, a.events, a.hits]);
    }
  }
});

Deno.test("A tumbling cockpit at orbital speed gives the presses, the grabs and the throws of one at rest", () => {
  for (let seed = 0; seed < 10; seed++) {
    const still = randomInputs(seed);
    const orbiting = still.map((input, frame) => {
      const rotation = multiply(turn("y", 0.3 * frame), turn("x", 0.1 * frame));
      const position = { x: 6.8e6, y: 0, z: 7700 / 90 * frame },
        out = (point: w.Vec3) => add(position, rotate(rotation, point));
      const pointers = input.pointers.map((pointer) => ({
        ...pointer,
        rotation: multiply(rotation, pointer.rotation!),
        ..."origin" in pointer
          ? { origin: out(pointer.origin), direction: rotate(rotation, pointer.direction) }
          : { position: out(pointer.position) },
      }));
      return { ...input, pointers, pose: { position, rotation } };
    });
    const [actual, expected] = [orbiting, still].map((inputs) =>
      play(w.stepPanel, createCockpit(), inputs).events.filter((event) =>
        event.type !== "change"
      ) as w.WidgetPressEvent[]
    );
    const summary = ({ type, target, pointer, key }: w.WidgetPressEvent) => [type, target, pointer, key];
    assertEquals(actual.map(summary), expected.map(summary));
    actual.forEach(({ velocity }, i) => assertAlmostEquals(velocity?.x ?? 0, expected[i].velocity?.x ?? 0, 1e-4));
  }
});
