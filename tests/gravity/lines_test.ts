import { assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import { circularOrbit, createTrail, extendTrail, predictPaths, step, type Trail } from "../../gravity/mod.ts";
import { bodiesOf, body, distance, PROBLEMS, vec } from "./reference.ts";
import { assertNear, INTEGRATORS } from "./support.ts";

const pointOf = (path: Float64Array, k: number) => vec([...path.subarray(3 * k, 3 * k + 3)]);

for (const integrator of INTEGRATORS) {
  Deno.test(`predictPaths() with ${integrator} has at point k exactly k calls of step()`, () => {
    const options = { integrator, substeps: 2, g: 1.1, softening: 0.01 };
    const extras = [{ ...body(0, [2], [0, 1]), thrust: vec([0, 0, 0.1]) }, { ...body(1, [9], [1]), pinned: true }];
    let bodies = [...bodiesOf(PROBLEMS.figureEight), ...extras];
    const paths = predictPaths(bodies, 0.07, { ...options, steps: 30 });
    assertEquals(paths.map(({ length }) => length), Array(5).fill(93));
    for (let k = 0; k <= 30; k++, bodies = step(bodies, 0.07, options)) {
      assertEquals(paths.map((path) => pointOf(path, k)), bodies.map(({ position }) => position));
    }
  });
}

Deno.test("predictPaths() relative to a planet closes a moon's path around it", () => {
  const planet = body(1, [5, 6], [30]), moon = circularOrbit(planet, 1, { mass: 0.1 });
  const [own, path] = predictPaths([planet, moon], 0.1, { relativeTo: 0, integrator: "adaptive" });
  assertEquals(pointOf(path, 0), moon.position);
  for (let k = 0; k <= 256; k++) {
    assertNear(pointOf(own, k), planet.position);
    assertAlmostEquals(distance(pointOf(path, k), planet.position), 1, 1e-9);
  }
});

Deno.test("predictPaths() takes no bodies, and refuses a wrong index or too many points", () => {
  assertEquals(predictPaths([], 1), []);
  assertThrows(
    () => predictPaths([body(1)], 1, { relativeTo: 1 }),
    RangeError,
    "relativeTo must be a whole number from 0 to 0",
  );
  assertThrows(
    () => predictPaths([body(1), body(1)], 1, { steps: 5e6 }),
    RangeError,
    "steps must be a whole number from 0 to 4999999",
  );
  const parting = [body(0, [], [1e308]), body(0, [], [-1e308])];
  assertThrows(() => predictPaths(parting, 1, { steps: 1, relativeTo: 0 }), RangeError, "path of body 1 overflows");
});

const extend = (trail: Trail, xs: number[]) => xs.reduce((now, x) => extendTrail(now, vec([x])), trail);
const xsOf = ({ points }: Trail) => [...points].filter((_, i) => i % 3 === 0);

Deno.test("extendTrail() keeps the newest points, oldest first", () => {
  const trail = extend(createTrail({ capacity: 3 }), [1, 2]);
  assertEquals(xsOf(extend(trail, [3, 4, 4, 5])), [4, 4, 5]);
  assertEquals(xsOf(trail), [1, 2]);
});

Deno.test("extendTrail() keeps its spacing, while its head follows the body", () => {
  const creep = Array.from({ length: 11 }, (_, i) => i / 4);
  assertEquals(xsOf(extend(createTrail({ spacing: 1 }), creep)), [0, 1, 2, 2.5]);
});

Deno.test("a trail continues identically from a clone, and names what it cannot read", () => {
  const trail = extend(createTrail({ capacity: 4, spacing: 1.5 }), [1, 2, 3, 4, 5]);
  assertEquals(extend(structuredClone(trail), [6, 7, 8]), extend(trail, [6, 7, 8]));
  assertThrows(() => extend(JSON.parse(JSON.stringify(trail)), [1]), TypeError, "trail.points must be a Float32Array");
  assertThrows(() => extend({ ...trail, version: 2 as never }, [1]), RangeError, "trail.version must be 1");
  assertThrows(() => extend(trail, [1e39]), RangeError, "position.x must be within");
});
