import { assert, assertEquals, assertGreater, assertNotEquals } from "@std/assert";
import { orbitCamera } from "../../../examples/draw/camera.ts";
import type { Pointer } from "../../../examples/scene.ts";
import voyage from "../../../examples/scenes/voyage.ts";
import { flyButton, markerOf } from "../../../examples/scenes/voyage/controls.ts";
import { repeat } from "../support.ts";

type State = Awaited<ReturnType<typeof voyage.init>>;

const width = 960, height = 540, camera = orbitCamera(voyage.orbit!, { x: 0, y: 0, width, height });
const IDLE = { id: 0, x: 0, y: 0, held: false, pressed: false, released: false, cancelled: false };

function start(target: "Ash" | "Rust") {
  const values = { target, brake: true, warp: 20_000 };
  const step = (state: State, pointer: Partial<Pointer>) =>
    voyage.step!(state, {
      values,
      seed: 0,
      time: 1,
      dt: 1 / 60,
      width,
      height,
      camera,
      pointer: { ...IDLE, ...pointer },
    });
  const drag = (state: State, from: { x: number; y: number }, dx: number, dy: number, cancelled = false) => {
    const to = { x: from.x + dx, y: from.y + dy },
      pressed = step(state, { x: from.x, y: from.y, held: true, pressed: true });
    return step(step(pressed, { ...to, held: true }), { ...to, released: !cancelled, cancelled });
  };
  return { state: voyage.init({ values, seed: 0, progress() {}, warn() {} }) as State, step, drag };
}

for (const target of ["Ash", "Rust"] as const) {
  Deno.test(`the voyage reaches ${target} and stays there, and a later burn leaves it`, () => {
    const { state, step, drag } = start(target);
    assertEquals(step(state, {}).ship.time, 0);
    const held = drag(
      repeat(250, drag(state, flyButton(camera), 5, 5), (now) => step(now, {})),
      flyButton(camera),
      5,
      5,
    );
    assertEquals([held.ship.parent, held.ship.landed, held.isFlying], [state.target, false, false]);
    const { path, departure } = drag(held, { x: 500, y: 20 }, 300, 0).plan;
    assertGreater(departure.time, held.ship.time);
    assert(path.events.some(({ type }) => type === "sphere" || type === "impact"));
  });
}

Deno.test("dragging in the voyage changes the burn and its path, and a cancelled drag does not", () => {
  const { state, drag } = start("Rust"), { departure, path } = state.plan;
  const marker = markerOf(camera, state.ship, departure)!, away = { x: 800, y: 100 };
  const pulled = drag(state, away, 60 * marker.prograde.x, 60 * marker.prograde.y).plan;
  assertGreater(pulled.departure.prograde, departure.prograde + 10);
  assertNotEquals(pulled.path.closest!.distance, path.closest!.distance);
  const slid = drag(state, marker, 30 * marker.prograde.x, 30 * marker.prograde.y).plan.departure;
  assertEquals(slid.prograde, departure.prograde);
  assertNotEquals(slid.time, departure.time);
  assertEquals(drag(state, away, 60, 60, true).plan, state.plan);
});

Deno.test("turning the voyage's brake off keeps the user's burn, and so does another target", () => {
  const { state, drag } = start("Rust"), edited = drag(state, { x: 800, y: 100 }, 5, 0), other = start("Ash").state;
  const { departure, burns } = voyage.carry!(edited, { ...state, brake: false }, undefined as never).plan;
  assertEquals([edited.plan.burns.length, burns.length, departure], [2, 1, edited.plan.departure]);
  const { plan, target } = voyage.carry!(edited, other, undefined as never);
  assertEquals([plan.departure, target], [edited.plan.departure, other.target]);
});
