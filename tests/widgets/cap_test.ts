import { assertAlmostEquals, assertEquals, assertLess } from "@std/assert";
import { createButton, stepButton } from "../../widgets/mod.ts";
import { finger, LONG_THROW, MM, play, times } from "./play.ts";

Deno.test("The cap follows the deepest finger within its travel", () => {
  const button = createButton({ ...LONG_THROW, travel: 0.03 });
  const { states } = play(stepButton, button, [-10, 5, 26, 24, 120, 3, [finger(3), finger(-1, 0, 0, "b")], [
    finger(3),
    finger(8, 0, 0, "b"),
  ]]);
  assertEquals(states.map(({ depth }) => Math.round(depth / MM)), [0, 5, 26, 24, 30, 3, 3, 8]);
});

Deno.test("The cap ignores a finger from behind", () => {
  assertEquals(play(stepButton, createButton(), [120, 8, 4]).states.map(({ depth }) => depth), [0, 0, 0]);
});

/** x″ = −2ζωx′ − ω²x from rest at `depth`, by small leapfrog steps. */
function integrate(depth: number, omega: number, zeta: number, seconds: number): number {
  const steps = 200_000, dt = seconds / steps;
  let velocity = -omega * omega * depth * dt / 2;
  for (let i = 0; i < steps; i++) {
    depth += velocity * dt;
    velocity = (velocity * (1 - zeta * omega * dt) - omega * omega * depth * dt) / (1 + zeta * omega * dt);
  }
  return depth;
}

for (const springDamping of [0.2, 1 - 1e-12, 1, 1 + 1e-12, 3]) {
  Deno.test(`The cap returns on the same curve at any frame rate, with a damping of ${springDamping}`, () => {
    const button = createButton({ ...LONG_THROW, springFrequency: 4, springDamping });
    const expected = integrate(0.03, 8 * Math.PI, springDamping, 0.1);
    for (const frames of [1, 3, 9, 100]) {
      const away = times(frames, () => ({ pointers: [finger(-100)], dt: 0.1 / frames }));
      assertAlmostEquals(play(stepButton, button, [-10, 30, ...away]).state.depth, expected, 1e-9);
    }
  });
}

Deno.test("The cap bounces past its rest only when underdamped, and then stops exactly", () => {
  const lowest = (springDamping: number) => {
    const { state, states } = play(stepButton, createButton({ springDamping }), [-10, 30, ...times(180, () => -100)]);
    assertEquals([state.depth, state.depthVelocity], [0, 0]);
    return Math.min(...states.map(({ depth }) => depth));
  };
  assertLess(lowest(0.3), -MM);
  assertEquals(lowest(1), 0);
});

Deno.test("The cap is at rest after a step of any length", () => {
  for (const springDamping of [0.01, 1, 100]) {
    assertEquals(play(stepButton, createButton({ springDamping }), [-10, 30, { dt: 1e308 }]).state.depth, 0);
  }
});
