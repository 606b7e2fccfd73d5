import { assert, assertAlmostEquals, assertEquals, assertGreater, assertLess, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import * as portable from "../../../_internal/portable_trig.ts";
import { cross, dot, length, normalize, subtract } from "../../../_internal/vec3.ts";
import { orbitThrough, stateAfter } from "../../../gravity/_orbit/kepler.ts";
import {
  buildOrbitLine,
  describeOrbit,
  elementsToStateVectors,
  propagateOrbit,
  type StateVectors,
  stateVectorsToElements,
} from "../../../gravity/mod.ts";
import { assertSameState, pointsOf, sharpestTurn } from "./helpers.ts";
import { vec } from "../reference.ts";
import { anyVector, assertNear, between } from "../support.ts";

const TURN = 2 * Math.PI, DEGREE = Math.PI / 180;

function state(position: number[], velocity: number[]): StateVectors {
  return { position: vec(position), velocity: vec(velocity) };
}

Deno.test("the portable trigonometry agrees with the engine's", () => {
  for (let i = -2000; i <= 2000; i++) {
    const x = Math.sinh(i / 60), angle = i / 300;
    assertAlmostEquals(portable.asinh(x), Math.asinh(x), 1e-15 * Math.abs(Math.asinh(x)));
    for (const run of [1, -3, 1e-9, 0]) {
      assertAlmostEquals(portable.atan2(x, run), Math.atan2(x, run), 1e-15 * Math.abs(Math.atan2(x, run)));
    }
    assertAlmostEquals(portable.sin(angle), Math.sin(angle), 2e-15);
    assertAlmostEquals(portable.cos(angle), Math.cos(angle), 2e-15);
  }
});

Deno.test("the portable Kepler step agrees with propagateOrbit() on every conic, over any time", async () => {
  const eccentricities = fc.constantFrom(0, 0.01, 0.3, 0.9, 0.999, 1 - 1e-12, 1, 1 + 1e-12, 1.001, 2, 50);
  await fc.assert(
    fc.property(eccentricities, between(-1.5, 1.5), between(-9, 2), fc.boolean(), (e, trueAnomaly, power, back) => {
      const start = elementsToStateVectors({ periapsis: 0.7, eccentricity: e, trueAnomaly, inclination: 1 }, { mu: 3 });
      const dt = (back ? -1 : 1) * 10 ** power, orbit = orbitThrough(start.position, start.velocity, 3);
      assertSameState(stateAfter(orbit, dt), propagateOrbit(start, dt, { mu: 3 }), power < 0 ? 1e-13 : 1e-11);
    }),
    { seed: 1, numRuns: 3000 },
  );
  assertAlmostEquals(
    length(stateAfter(orbitThrough(vec([1]), vec([0, 2]), 1), 1e100).position) / 1e100,
    Math.SQRT2,
    1e-12,
  );
  // From rest at 2, the fall takes π, and passes 1 at π / 2 + 1.
  assertSameState(stateAfter(orbitThrough(vec([2]), vec([]), 1), 1.5 * Math.PI - 1), state([1], [1]), 1e-14);
});

Deno.test("meanAnomaly puts Ceres where JPL Horizons has it", () => {
  // Solution JPL#48 at 2020-01-01 TDB, in AU and days. The elements are ecliptic, and the vectors equatorial.
  const options = { mu: 2.9591220828411951e-4, up: "z" } as const, tilt = 84_381.448 / 3600 * DEGREE;
  const ceres = elementsToStateVectors({
    semiMajorAxis: 2.769289292143484,
    eccentricity: 0.07687465013145245,
    inclination: 10.59127767086216 * DEGREE,
    ascendingNode: 80.3011901917491 * DEGREE,
    argumentOfPeriapsis: 73.80896808746482 * DEGREE,
    meanAnomaly: 130.3159688200986 * DEGREE,
  }, options);
  const ecliptic = (x: number, y: number, z: number) =>
    vec([x, y * Math.cos(tilt) + z * Math.sin(tilt), z * Math.cos(tilt) - y * Math.sin(tilt)]);
  assertNear(ceres.position, ecliptic(1.007608869613381, -2.390064275223502, -1.332124522752402), 1e-10);
  assertNear(ceres.velocity, ecliptic(9.201724467227128e-3, 3.370381135398406e-3, -2.850337057661093e-4), 1e-12);

  const { period, periapsis, apoapsis, meanAnomaly, timeToPeriapsis } = describeOrbit(ceres, options);
  assertAlmostEquals(periapsis, 2.556401146697176, 1e-13);
  assertAlmostEquals(apoapsis, 2.982177437589792, 1e-13);
  assertAlmostEquals(period / 365.25, 4.60851, 1e-5);
  assertAlmostEquals(meanAnomaly / DEGREE, 130.3159688200986, 1e-11);
  assertAlmostEquals(2_458_849.5 + timeToPeriapsis - period, 2_458_240.1791309435, 1e-7);
});

Deno.test("meanAnomaly solves Kepler's equation on ellipses and hyperbolas", () => {
  for (const e of [0, 0.2, 0.95, 0.999999, 1.000001, 1.5, 40]) {
    for (const anomaly of [-3, -0.4, 0, 1e-2, 2, 9]) {
      const [sin, cos, axis] = e < 1 ? [Math.sin, Math.cos, 1] : [Math.sinh, Math.cosh, -1];
      const meanAnomaly = axis * (anomaly - e * sin(anomaly));
      const { position } = elementsToStateVectors({ semiMajorAxis: axis, eccentricity: e, meanAnomaly }, { up: "z" });
      const expected = vec([axis * (cos(anomaly) - e), Math.sqrt(Math.abs((1 - e) * (1 + e))) * sin(anomaly)]);
      assertNear(position, expected, 1e-13 * (1 + length(expected)), `${e} ${anomaly}`);
    }
  }
});

Deno.test("meanAnomaly gives way to trueAnomaly, and is refused on a parabola", () => {
  const elements = { semiMajorAxis: 2, eccentricity: 0.5, trueAnomaly: 1 };
  assertEquals(elementsToStateVectors({ ...elements, meanAnomaly: 3 }), elementsToStateVectors(elements));
  assertThrows(() => elementsToStateVectors({ periapsis: 1, eccentricity: 1, meanAnomaly: 1 }), RangeError, "parabola");
  assertThrows(() => elementsToStateVectors({ periapsis: 1, meanAnomaly: NaN }), RangeError, "elements.meanAnomaly");
});

Deno.test("describeOrbit() gives the times at which the apsides are reached", async () => {
  await fc.assert(
    fc.property(anyVector(3), anyVector(2), (position, velocity) => {
      fc.pre(length(cross(position, velocity)) > 0.1);
      const start = { position, velocity }, options = { mu: 2 }, orbit = describeOrbit(start, options);
      const distanceAfter = (time: number) => length(propagateOrbit(start, time, options).position);
      assertAlmostEquals(distanceAfter(orbit.timeToPeriapsis) / orbit.periapsis, 1, 1e-9);
      const { trueAnomaly: _, ...elements } = stateVectorsToElements(start, options);
      assertSameState(elementsToStateVectors({ ...elements, meanAnomaly: orbit.meanAnomaly }, options), start, 1e-8);
      if (orbit.eccentricity > 1) {
        assertEquals([orbit.period, orbit.apoapsis, orbit.timeToApoapsis], [Infinity, Infinity, Infinity]);
        assertEquals(orbit.timeToPeriapsis < 0, dot(position, velocity) > 0);
        return;
      }
      assertAlmostEquals(distanceAfter(orbit.timeToApoapsis) / orbit.apoapsis, 1, 1e-9);
      assertAlmostEquals(orbit.period / Math.sqrt(elements.semiMajorAxis ** 3 / 2), TURN, 1e-8);
      assertAlmostEquals(Math.abs(orbit.timeToApoapsis - orbit.timeToPeriapsis) / orbit.period, 0.5, 1e-9);
      assert(orbit.timeToPeriapsis >= 0 && orbit.timeToPeriapsis < orbit.period);
    }),
    { seed: 2, numRuns: 500 },
  );
});

Deno.test("describeOrbit() agrees with the elements on circles and next to them", () => {
  for (const eccentricity of [0, 1e-15, 1e-13, 1e-9]) {
    for (const inclination of [0, 1, Math.PI]) {
      const start = elementsToStateVectors({
        semiMajorAxis: 3,
        eccentricity,
        inclination,
        ascendingNode: 2,
        trueAnomaly: 4,
      });
      const { trueAnomaly } = stateVectorsToElements(start);
      assertAlmostEquals(describeOrbit(start).meanAnomaly, trueAnomaly, 1e-8);
    }
  }
});

Deno.test("describeOrbit() takes a straight fall and a parabola", () => {
  const fall = describeOrbit(state([2], []));
  assertEquals([fall.periapsis, fall.eccentricity], [0, 1]);
  assertAlmostEquals(fall.timeToApoapsis, 0, 1e-14);
  assertAlmostEquals(fall.apoapsis, 2, 1e-15);
  assertAlmostEquals(fall.timeToPeriapsis, Math.PI, 1e-14);
  // Barker's equation: a quarter turn from periapsis takes 2/3 √(p³).
  for (
    const start of [
      state([1], [-1, 1]),
      elementsToStateVectors({ periapsis: 0.5, eccentricity: 1, trueAnomaly: -TURN / 4 }),
    ]
  ) {
    assertAlmostEquals(describeOrbit(start).timeToPeriapsis, 2 / 3, 1e-14);
    assertAlmostEquals(describeOrbit(start).periapsis, 0.5, 1e-15);
  }
});

Deno.test("buildOrbitLine() stays on the conic, runs the body's way, and turns by no more than maxTurn", () => {
  for (const eccentricity of [0, 0.5, 0.9999, 1, 1.0001, 5]) {
    for (const maxTurn of [0.01, 0.05]) {
      const elements = { periapsis: 2, eccentricity, inclination: 1, ascendingNode: 2, argumentOfPeriapsis: 3 };
      const start = elementsToStateVectors({ ...elements, trueAnomaly: 1 }, { mu: 7 });
      const apse = normalize(elementsToStateVectors(elements).position), pole = cross(start.position, start.velocity);
      const points = pointsOf(buildOrbitLine(start, { mu: 7, maxTurn }));
      points.forEach((point, i) => {
        assertAlmostEquals(
          length(point) + eccentricity * dot(point, apse),
          2 * (1 + eccentricity),
          1e-12 * length(point),
        );
        if (i > 0) assertGreater(dot(cross(points[i - 1], point), pole), 0);
      });
      assertLess(sharpestTurn(points), maxTurn);
      assertLess(points.length, 2 * TURN / maxTurn + 33);
      assertAlmostEquals(Math.min(...points.map(length)), 2, 1e-12);
      if (eccentricity < 1) assertEquals(points.at(-1), points[0]);
      else assertAlmostEquals(length(points[0]) / length(start.position), 10, 1e-12);
    }
  }
});

Deno.test("buildOrbitLine() is dense at the ends of a narrow ellipse, and sparse along its sides", () => {
  const points = pointsOf(buildOrbitLine(elementsToStateVectors({ semiMajorAxis: 1, eccentricity: 0.99 })));
  const gaps = points.slice(1).map((point, i) => length(subtract(point, points[i])));
  assertGreater(Math.max(...gaps) / gaps[gaps.length / 2], 100);
});

Deno.test("buildOrbitLine() stops at maxDistance, and draws a straight fall", () => {
  const start = elementsToStateVectors({ semiMajorAxis: 4, eccentricity: 0.5 });
  const clipped = pointsOf(buildOrbitLine(start, { maxDistance: 5 }));
  for (const end of [clipped[0], clipped.at(-1)!]) assertAlmostEquals(length(end), 5, 1e-13);
  assertEquals(buildOrbitLine(start, { maxDistance: 7 }), buildOrbitLine(start));
  assertEquals(buildOrbitLine(start, { maxDistance: Infinity }), buildOrbitLine(start));
  assertEquals(buildOrbitLine(start, { maxDistance: 1 }).length, 0);
  const heights = pointsOf(buildOrbitLine(state([0, 1], [0, 1]))).map(({ y }) => y);
  assertAlmostEquals(Math.max(...heights), 2, 1e-14);
  assertAlmostEquals(Math.min(...heights), 0, 1e-14);
});

Deno.test("an orbit too large to time is refused", () => {
  const slow = { position: { x: 1e300, y: 0, z: 0 }, velocity: { x: 0, y: 0, z: 1e-150 } };
  assertThrows(() => describeOrbit(slow), RangeError, "the orbit's");
  const vast = { position: { x: 1e205, y: 0, z: 0 }, velocity: { x: 0, y: 0, z: Math.sqrt(1.9e-205) } };
  assertThrows(() => describeOrbit(vast), RangeError, "the orbit's period");
});
