import { assert, assertAlmostEquals, assertEquals, assertLess, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import {
  circularOrbit,
  elementsToStateVectors,
  launchBody,
  type OrbitalElements,
  propagateOrbit,
  type StateVectors,
  stateVectorsToElements,
  step,
} from "../../gravity/mod.ts";
import reference from "./data/orbital-elements.json" with { type: "json" };
import { assertSameState } from "./flight/helpers.ts";
import { body, distance, vec } from "./reference.ts";
import { anyVector, assertNear, between } from "./support.ts";

const ORIGIN = vec([]);

function state(position: number[], velocity: number[]): StateVectors {
  return { position: vec(position), velocity: vec(velocity) };
}

Deno.test("all 20 reference orbits convert both ways and round-trip", () => {
  assertEquals(reference.cases.length, 20);
  for (const { name, mu, elements, position, velocity, conventionDependent } of reference.cases) {
    const options = { mu, up: "z" } as const, expected = state(position, velocity);
    const found = stateVectorsToElements(expected, options);
    // Next to a parabola, rounding the eccentricity alone moves the state by this much.
    assertSameState(
      elementsToStateVectors(elements, options),
      expected,
      1e-14 / Math.abs(1 - elements.eccentricity),
      name,
    );
    assertSameState(elementsToStateVectors(found, options), expected, 1e-14, name);
    assertAlmostEquals(found.semiMajorAxis / elements.semiMajorAxis, 1, 1e-9, name);
    for (const key of Object.keys(elements) as (keyof OrbitalElements)[]) {
      if (key === "semiMajorAxis" || (conventionDependent as string[]).includes(key)) continue;
      assertAlmostEquals(found[key], elements[key], 1e-13, `${name}, ${key}`);
    }
  }
});

Deno.test("stateVectorsToElements() reads a retrograde orbit in the reference plane", () => {
  const { semiMajorAxis, eccentricity, ...angles } = stateVectorsToElements(state([1], [0, -1.2]), { up: "z" });
  assertAlmostEquals(semiMajorAxis, 1.785714, 5e-7);
  assertAlmostEquals(eccentricity, 0.44, 1e-15);
  assertEquals(angles, { inclination: Math.PI, ascendingNode: 0, argumentOfPeriapsis: 0, trueAnomaly: 0 });
});

Deno.test("orbits run counter-clockwise about y unless told otherwise", () => {
  assertSameState(elementsToStateVectors({ semiMajorAxis: 1 }), state([1], [0, 0, -1]), 0);
  assertSameState(elementsToStateVectors({ semiMajorAxis: 1, inclination: Math.PI / 2 }), state([1], [0, 1]), 1e-15);
  assertSameState(elementsToStateVectors({ semiMajorAxis: 1 }, { up: "x" }), state([0, 1], [0, 0, 1]), 0);
  assertEquals(stateVectorsToElements(state([1], [0, 0, -1])).inclination, 0);
});

Deno.test("any state that is not a straight fall round-trips, for any up", async () => {
  await fc.assert(
    fc.property(anyVector(3), anyVector(2), anyVector(1), (position, velocity, up) => {
      fc.pre(distance(position, ORIGIN) > 0.01 && distance(up, ORIGIN) > 0.01);
      const elements = stateVectorsToElements({ position, velocity }, { mu: 2, up });
      const semiLatus = elements.semiMajorAxis * (1 - elements.eccentricity ** 2);
      fc.pre(semiLatus > 1e-3);
      assertSameState(elementsToStateVectors(elements, { mu: 2, up }), { position, velocity }, 1e-9);
    }),
    { seed: 3, numRuns: 500 },
  );
});

Deno.test("a parabola has finite elements that round-trip", () => {
  const parabolas = [state([2], [0, 1]), elementsToStateVectors({ periapsis: 3, eccentricity: 1, trueAnomaly: -2 })];
  for (const parabola of parabolas) {
    const elements = stateVectorsToElements(parabola);
    assertAlmostEquals(elements.eccentricity, 1, 1e-15);
    assertSameState(elementsToStateVectors(JSON.parse(JSON.stringify(elements))), parabola, 1e-14);
  }
});

Deno.test("a straight fall has finite elements and its true axis", () => {
  for (
    const [fall, axis] of [[state([2], []), 1], [state([0, 1], [0, 1]), 1], [
      state([0, 0, 1], [0, 0, -2]),
      -0.5,
    ]] as const
  ) {
    const elements = stateVectorsToElements(fall);
    assert(Object.values(elements).every(Number.isFinite));
    assertEquals([elements.semiMajorAxis, elements.eccentricity], [axis, 1]);
  }
  assert(Object.values(stateVectorsToElements(state([2], [1]))).every(Number.isFinite));
});

Deno.test("the orbit functions say what is wrong with their input", () => {
  const cases = [
    [{ semiMajorAxis: -1 }, "positive for an ellipse"],
    [{ semiMajorAxis: 1, eccentricity: 2 }, "negative for a hyperbola"],
    [{ semiMajorAxis: 1, eccentricity: 1 }, "unless periapsis gives the size"],
    [{ semiMajorAxis: 1, periapsis: 1 }, "left out beside periapsis"],
    [{ semiMajorAxis: -1, eccentricity: 2, trueAnomaly: 3 }, "between the asymptotes at ±2.094"],
  ] as const;
  for (const [elements, message] of cases) assertThrows(() => elementsToStateVectors(elements), RangeError, message);
  assertThrows(() => elementsToStateVectors({}), TypeError, "semiMajorAxis must be a number");
  assertThrows(() => stateVectorsToElements(state([], [1])), RangeError, "the length of state.position");
  assertThrows(() => stateVectorsToElements(null as never), TypeError, "state must be an object");
  assertThrows(() => propagateOrbit(state([1], [1e200]), 1), RangeError, "overflows");
  assertThrows(() => propagateOrbit(state([1e-200], [0, 1]), 1e200), RangeError, "overflows");
  assertThrows(() => propagateOrbit(state([1], [0, 1]), 1, { mu: 0 }), RangeError, "mu must be finite and positive");
});

Deno.test("propagateOrbit() agrees with the adaptive integrator on every conic, forward and back", async () => {
  const eccentricities = fc.constantFrom(0, 0.3, 0.9, 0.999, 1 - 1e-12, 1, 1 + 1e-12, 1.001, 2, 50);
  await fc.assert(
    fc.property(eccentricities, between(-1.5, 1.5), between(-40, 40), (eccentricity, trueAnomaly, dt) => {
      const start = elementsToStateVectors({ periapsis: 0.7, eccentricity, trueAnomaly, inclination: 1 }, { mu: 3 });
      const [, expected] = step([body(3), { mass: 0, ...start }], dt, { integrator: "adaptive" });
      assertSameState(propagateOrbit(start, dt, { mu: 3 }), expected, 1e-11);
    }),
    { seed: 4, numRuns: 150 },
  );
});

Deno.test("propagateOrbit() crosses any span of time", () => {
  const ellipse = elementsToStateVectors({ semiMajorAxis: 1, eccentricity: 0.5, trueAnomaly: 1 });
  assertEquals(propagateOrbit(ellipse, 0), ellipse);
  assertSameState(propagateOrbit(ellipse, 2e6 * Math.PI), ellipse, 1e-7);
  assertAlmostEquals(distance(propagateOrbit(state([1], [0, 2]), 1e200).position, ORIGIN) / 1e200, Math.SQRT2, 1e-12);
  assertNear(propagateOrbit(state([1], [0, 1e9]), 1).position, [1, 1e9], 1e-5);
  // Far out on a parabola, r³ = 9 mu t² / 2.
  assertAlmostEquals(distance(propagateOrbit(state([2], [0, 1]), 1e18).position, ORIGIN) / Math.cbrt(4.5e36), 1, 1e-3);
});

Deno.test("propagateOrbit() flies past from any distance, forward and back", () => {
  // With a = −1, hyperbolic anomaly H is reached at the time e sinh H − H.
  for (const e of [1, 1.0001, 1.5, 300]) {
    const minor = Math.sqrt(e * e - 1), timeAt = (h: number) => e * Math.sinh(h) - h;
    const stateAt = (h: number) => {
      const rate = 1 / (e * Math.cosh(h) - 1);
      return state([e - Math.cosh(h), minor * Math.sinh(h)], [-Math.sinh(h) * rate, minor * Math.cosh(h) * rate]);
    };
    for (const [from, to] of [[-5, 5], [-12, 12], [-12, -11], [-12, -11.9], [-20, 19], [12, -30]]) {
      // Rounding the start shifts the aim by this much.
      const share = 1e-13 + (e > 1 ? 1e-15 * Math.cosh(from) : 0);
      assertSameState(propagateOrbit(stateAt(from), timeAt(to) - timeAt(from)), stateAt(to), share, `${e} ${from}`);
    }
  }
  assertSameState(propagateOrbit(state([1], [-1e9]), 1), state([1e9 - 1], [1e9]), 1e-13);
  assertSameState(propagateOrbit(state([-1, 1], [1e140]), 3e-140), state([2, 1], [1e140]), 1e-14);
});

Deno.test("propagateOrbit() lets a body fall straight in and come back", () => {
  // From rest at 2, the fall takes π, and passes 1 at π / 2 + 1.
  assertSameState(propagateOrbit(state([2], []), Math.PI / 2 + 1), state([1], [-1]), 1e-14);
  assertSameState(propagateOrbit(state([2], []), 1.5 * Math.PI - 1), state([1], [1]), 1e-14);
});

Deno.test("circularOrbit() stays circular with two masses, softening, a moving parent or a pinned one", () => {
  const law = { g: 0.3, softening: 0.8 };
  for (const pinned of [false, true]) {
    const parent = { ...body(5, [1, 2, 3], [-1, 0.5]), pinned };
    let pair = [parent, circularOrbit(parent, 2, { ...law, mass: 4, phase: 1, inclination: 2, up: vec([1, 1]) })];
    for (let i = 0; i < 10; i++) {
      pair = step(pair, 1.3, { ...law, integrator: "adaptive" });
      assertLess(Math.abs(distance(pair[0].position, pair[1].position) - 2), 1e-12);
    }
  }
});

Deno.test("circularOrbit() shares its angles with the elements", () => {
  for (const up of [undefined, "z"] as const) {
    const expected = elementsToStateVectors({ semiMajorAxis: 2, trueAnomaly: 4, inclination: 0.5 }, { up });
    assertSameState(circularOrbit(body(1), 2, { phase: 4, inclination: 0.5, up }), expected, 1e-15);
  }
});

Deno.test("launchBody() adds speed along the body's own forward direction", () => {
  const ship = { ...body(0, [1], [0, 3]), name: "Ada", rotation: { x: 0, y: 2, z: 0, w: 2 } };
  assertNear(launchBody(ship, 5).velocity, [-5, 3]);
  assertNear(launchBody(ship, 5, { forward: vec([0, 0, 9]) }).velocity, [5, 3]);
  assertEquals(launchBody(ship, 0), ship);
  assertThrows(() => launchBody(body(1) as never, 1), TypeError, "body.rotation must be an object { x, y, z, w }");
});
