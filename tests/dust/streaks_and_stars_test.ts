import { assert, assertAlmostEquals, assertEquals, assertGreater } from "@std/assert";
import { buildDustStreaks, buildDustStreaksInto, generateDust, generateStars } from "../../dust/mod.ts";

const options = { density: 20 }, dust = generateDust({ x: 20, y: 20, z: 20 }, options);

Deno.test("a streak runs from its speck to where the camera saw it an exposure ago", () => {
  const { positions, opacities } = buildDustStreaks(dust, { x: 10, y: -20, z: 40 }, { exposure: 0.1 });
  const earlier = generateDust({ x: 19, y: 22, z: 16 }, options);
  dust.positions.forEach((head, i) => {
    const at = 6 * Math.floor(i / 3) + i % 3;
    assertEquals(positions[at], head);
    assertAlmostEquals(positions[at + 3], earlier.positions[i], 1e-5);
  });
  assertEquals([...opacities], [...dust.opacities].flatMap((opacity) => [opacity, 0]));
});

Deno.test("streaks have no length at rest, and stop growing at maxLength", () => {
  const streaks = buildDustStreaks(dust, { x: 0, y: 0, z: 0 }, { maxLength: 0 });
  const lengthOf = ({ positions: p }: typeof streaks) => Math.hypot(p[3] - p[0], p[4] - p[1], p[5] - p[2]);
  assertEquals(lengthOf(streaks), 0);
  assertAlmostEquals(
    lengthOf(buildDustStreaksInto(streaks, dust, { x: 3e8, y: 4e8, z: 0 }, { maxLength: 5 })),
    5,
    1e-5,
  );
});

Deno.test("stars without a band cover the sphere evenly", () => {
  const { directions } = generateStars({ count: 20_000, band: 0 });
  for (let axis = 0; axis < 3; axis++) {
    const parts = directions.filter((_, i) => i % 3 === axis);
    // A cap of height h holds h / 2 of a sphere.
    for (const edge of [-0.9, 0, 0.5]) {
      assertAlmostEquals(parts.filter((part) => part > edge).length / 20_000, (1 - edge) / 2, 0.012);
    }
  }
});

Deno.test("a band crowds stars around y = 0", () => {
  const heights = generateStars({ band: 1 }).directions.filter((_, i) => i % 3 === 1);
  assertGreater(heights.filter((y) => Math.abs(y) < 0.25).length / heights.length, 0.9);
});

Deno.test("four times the brightness makes stars eight times as rare", () => {
  const { brightnesses, colors } = generateStars({ count: 20_000 });
  assertAlmostEquals(brightnesses.filter((light) => light > 0.16).length / 20_000, 1 / 8, 0.008);
  assert([...brightnesses, ...colors].every((value) => value > 0 && value <= 1));
});

Deno.test("more stars add to the same sky, and another seed gives another", () => {
  const few = generateStars({ count: 10 }).directions;
  assertEquals(generateStars({ count: 99 }).directions.slice(0, 30), few);
  assert(generateStars({ count: 10, seed: 1 }).directions.every((part, i) => part !== few[i]));
});
