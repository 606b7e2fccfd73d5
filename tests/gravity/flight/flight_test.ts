import { assert, assertAlmostEquals, assertEquals, assertGreater, assertLess, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { add, cross, length, normalize, scale, subtract } from "../../../_internal/vec3.ts";
import {
  describeOrbit,
  elementsToStateVectors,
  findSphereOfInfluence,
  type FlightEvent,
  type FlightPlan,
  getRailBodies,
  predictFlight,
  predictPaths,
  propagateOrbit,
  type Rails,
  type Ship,
  solveLambert,
  step,
  stepFlight,
} from "../../../gravity/mod.ts";
import { assertSameState, only, pointsOf, sharpestTurn, shipAt, typesOf } from "./helpers.ts";
import { body, distance, vec } from "../reference.ts";
import { DAY, EARTH, MARS, plainCoast, plainFlight, SOLAR, voyageToMars } from "./solar_rails.ts";
import { assertNear, between } from "../support.ts";

const POINT: Rails = { bodies: [{ mass: 1 }] }, EMPTY: Rails = { bodies: [{ mass: 0 }] };
const CIRCLING = shipAt([1], [0, 0, -1]);
const WITH_MOON: Rails = {
  bodies: [
    { mass: 1, radius: 0.5, spin: vec([0, 0.05]) },
    {
      mass: 0.02,
      radius: 0.1,
      spin: vec([0.1, 0.2]),
      orbit: { semiMajorAxis: 10, eccentricity: 0.05, meanAnomaly: 1.9 },
    },
  ],
};
const TO_MOON = { burns: [{ time: 0.1, prograde: 0.345, normal: 0.01 }], target: 1 };

Deno.test("a coasting ship follows its conic, and reports each apsis on time", () => {
  for (const eccentricity of [1e-4, 0.5, 0.99, 1, 3]) {
    const start = elementsToStateVectors({ periapsis: 1, eccentricity, inclination: 1, trueAnomaly: -1 });
    const { period, timeToPeriapsis } = describeOrbit(start), span = eccentricity < 1 ? 2.25 * period : 100;
    const { state, events } = predictFlight({ time: 0, parent: 0, ...start }, POINT, span);
    assertSameState(state, propagateOrbit(start, span), 1e-10);
    assertEquals(events.length, eccentricity < 1 ? 5 : 1);
    events.forEach(({ type, time }, i) => {
      assertEquals(type, i % 2 ? "apoapsis" : "periapsis");
      assertAlmostEquals(time, timeToPeriapsis + (i && i * period / 2), 1e-8 * span);
    });
  }
});

Deno.test("a circular orbit has no apsides, and keeps its place for a thousand turns", () => {
  const { state, events } = stepFlight(CIRCLING, POINT, 2000 * Math.PI);
  assertEquals(events, []);
  assertSameState(state, CIRCLING, 1e-8);
});

Deno.test("a flight past a moon agrees with the adaptive integrator on three free bodies", () => {
  const { state, events } = predictFlight(CIRCLING, WITH_MOON, 70, TO_MOON), start = only(events, "burnEnd")[0];
  assertEquals(only(events, "sphere").map(({ from, parent }) => [from, parent]), [[0, 1], [1, 0]]);
  const free = [...getRailBodies(WITH_MOON, start.time), {
    mass: 0,
    position: start.position,
    velocity: start.velocity,
  }];
  for (const point of [...events.filter(({ time }) => time > start.time), state]) {
    const after = step(free, point.time - start.time, { integrator: "adaptive" }), parent = after[point.parent];
    const expected = {
      position: subtract(after[2].position, parent.position),
      velocity: subtract(after[2].velocity, parent.velocity),
    };
    assertSameState(point, expected, 1e-9);
  }
});

Deno.test("a 260-day voyage among 20 bodies is within 200 m of a plain integration", () => {
  const { ship, burns } = voyageToMars(), { state, events } = predictFlight(ship, SOLAR, 260 * DAY, { burns });
  const spheres = only(events, "sphere");
  assertEquals(spheres.map(({ parent }) => parent), [0, MARS]);
  assertLess(distance(plainFlight(SOLAR, ship, state.time, burns, spheres, 6e-3).position, state.position), 200);
});

Deno.test("distant moons do not shorten the steps of a long cruise", () => {
  const { endedBy } = predictFlight(shipAt([1e11], [0, 1e4, 5e4]), SOLAR, 3650 * DAY, { maxPoints: 1500 });
  assertEquals(endedBy, "duration");
});

Deno.test("a low orbit feels the tides of the Moon and Sun, and not their whole pull", () => {
  const { mu } = getRailBodies(SOLAR, 0)[EARTH], start = elementsToStateVectors({ semiMajorAxis: 7e6 }, { mu });
  const ship = { time: 0, parent: EARTH, ...start }, { position } = stepFlight(ship, SOLAR, 6000).state;
  assertNear(position, plainCoast(SOLAR, ship, 6000, 4e-3).position, 1e-2);
  const shift = distance(position, propagateOrbit(start, 6000, { mu }).position);
  assert(shift > 0.1 && shift < 30, `${shift}`);
});

Deno.test("flying a plan gives the predicted bits and events, however time is divided, and through JSON", async () => {
  const plans: FlightPlan[] = [
    TO_MOON,
    { burns: [{ time: 1, duration: 3, prograde: 0.2 }, { time: 2, duration: 4, radial: 0.1, x: 0.05 }], target: 1 },
    { burns: [{ time: 2, prograde: -0.6 }] },
    { thrust: { prograde: 0.01 } },
  ];
  await fc.assert(
    fc.property(
      fc.constantFrom(...plans),
      fc.array(between(0, 1), { minLength: 20, maxLength: 60 }),
      (plan, shares) => {
        const predicted = predictFlight(CIRCLING, WITH_MOON, 60, plan),
          end = predicted.state.time,
          events: FlightEvent[] = [];
        const stops = [...shares.map((share) => share * end), ...predicted.events.map(({ time }) => time), end];
        let ship: Ship = CIRCLING;
        for (const stop of stops.sort((a, b) => a - b)) {
          // The date can land a last digit off its aim, and must not pass the end.
          while (ship.time < stop) {
            const flown = stepFlight(
              JSON.parse(JSON.stringify(ship)),
              WITH_MOON,
              Math.min(stop - ship.time, ship.time || stop),
              plan,
            );
            ship = flown.state;
            events.push(...flown.events);
          }
        }
        assertEquals(JSON.stringify([ship, events]), JSON.stringify([predicted.state, predicted.events]));
      },
    ),
    { seed: 1, numRuns: 24 },
  );
});

Deno.test("a ship or a plan that is changed in mid-step goes on from where the ship is", () => {
  const { state } = stepFlight(CIRCLING, POINT, 0.1), { anchor, ...plain } = state;
  assertEquals(anchor?.time, 0);
  assertEquals(stepFlight(state, POINT, 0).state, state);
  const velocity = vec([0, 1]);
  assertEquals(stepFlight({ ...state, velocity }, POINT, 1), stepFlight({ ...plain, velocity }, POINT, 1));
  for (
    const plan of [{ thrust: { y: 1 } }, { burns: [{ time: 0.1, normal: 1 }] }, { burns: [{ time: 0.05, normal: 1 }] }]
  ) {
    assertEquals(stepFlight(state, POINT, 1, plan), stepFlight(plain, POINT, 1, plan));
  }
});

Deno.test("burns go prograde, normal, radial, vertical and along the axes", () => {
  const ship = shipAt([2], [0.3, 0, -0.4]);
  const cases = [
    [{ prograde: 1 }, [0.6, 0, -0.8]],
    [{ normal: 1 }, [0, 1]],
    [{ radial: 1 }, [0.8, 0, 0.6]],
    [{ vertical: 1 }, [1]],
    [{ x: 1, y: 2, z: 3, prograde: -5 }, [-2, 2, 7]],
  ] as const;
  for (const [parts, change] of cases) {
    const [before, after] = stepFlight(ship, POINT, 1e-3, { burns: [{ time: 0, ...parts }] }).events;
    assertEquals([before.type, after.type], ["burnStart", "burnEnd"]);
    assertNear(subtract(after.velocity, before.velocity), change);
  }
  const changeOf = (from: Ship, parts: object) =>
    subtract(stepFlight(from, POINT, 1e-3, { burns: [{ time: 0, ...parts }] }).events[1].velocity, from.velocity);
  assertNear(changeOf(shipAt([2], []), { prograde: 1, normal: 2 }), [1, 2]);
  assertAlmostEquals(length(changeOf(shipAt([0, 2], [0, 1]), { normal: 3, radial: 4 })), 5);
});

Deno.test("a burn fires once, as the ship moves on from its date", () => {
  const plan = { burns: [{ time: -1, x: 5 }, { time: 1, x: 1 }] }, there = stepFlight(shipAt([1], []), EMPTY, 1, plan);
  assertEquals([there.events, there.state.velocity], [[], vec([])]);
  const past = stepFlight(there.state, EMPTY, 1, plan);
  assertEquals(only(past.events, "burnStart").map(({ burn }) => burn), [1]);
  assertNear(stepFlight(past.state, EMPTY, 1, plan).state.position, [3]);
});

Deno.test("lasting burns spread their change evenly, add up, and agree with a body's thrust", () => {
  const burns = [{ time: 1, duration: 2, x: 0.2 }, { time: 0, duration: 4, y: 0.2 }];
  const { state, events } = stepFlight(CIRCLING, POINT, 4, { burns });
  const ends = events.filter((event) => "burn" in event).map(({ type, burn, time }) => `${type} ${burn} ${time}`);
  assertEquals(ends, ["burnStart 1 0", "burnStart 0 1", "burnEnd 0 3", "burnEnd 1 4"]);
  let ship = body(0, [1], [0, 0, -1]);
  for (const [dt, x] of [[1, 0], [2, 0.1], [1, 0]]) {
    ship = step([body(1), { ...ship, thrust: vec([x, 0.05]) }], dt, { integrator: "adaptive" })[1];
  }
  assertSameState(state, ship, 1e-12);
});

Deno.test("thrust follows the motion", () => {
  // In a slow spiral, the circular speed falls by the change of velocity spent (Edelbaum).
  const spiral = stepFlight(CIRCLING, POINT, 2000, { thrust: { prograde: 1e-4 } }).state;
  assertAlmostEquals(describeOrbit(spiral).period, 2 * Math.PI / 0.8 ** 3, 1e-4);
  // Thrust at right angles to the velocity does no work, and normal thrust holds a circle up as well.
  for (const thrust of [{ normal: 0.05 }, { radial: 0.05 }]) {
    assertAlmostEquals(describeOrbit(stepFlight(CIRCLING, POINT, 20, { thrust }).state).period, 2 * Math.PI, 1e-10);
  }
  // Against the motion, it brings a ship to rest after v² / 2a, and holds it there.
  const braked = stepFlight(shipAt([10], [0, 2]), EMPTY, 3, { thrust: { prograde: -1 } }).state;
  assertNear(braked.position, [10, 2], 1e-4);
  assertLess(length(braked.velocity), 1e-4);
});

Deno.test("thrust that has stopped a ship, or stood its path upright, holds it so in few steps", () => {
  const hover = predictFlight(shipAt([1], [0.1, 0.2]), POINT, 100, { thrust: { prograde: -2 }, maxPoints: 5000 });
  assertEquals(hover.endedBy, "duration");
  assertLess(length(hover.state.velocity), 1e-4);
  assertAlmostEquals(length(hover.state.position), 1, 0.03);
  const upright = predictFlight(shipAt([1], [2, 0.2]), POINT, 100, { thrust: { radial: 1 }, maxPoints: 500 });
  assertEquals(upright.endedBy, "duration");
  assertLess(length(cross(normalize(upright.state.position), normalize(upright.state.velocity))), 1e-3);
  // It does no work on the way, so the speed far out is that of the hyperbola.
  assertAlmostEquals(length(upright.state.velocity) ** 2 - 2 / length(upright.state.position), 2.04, 1e-6);
  assertGreater(stepFlight(shipAt([1], [2]), POINT, 1, { thrust: { radial: -1 } }).state.velocity.z ** 2, 0.1);
});

Deno.test("any mix of thrust that stops a ship holds it where tiny plain steps do", () => {
  const start = shipAt([0.6, 0.8], [0.02, -0.01, 0.03]), duration = 0.3, count = 30_000, h = duration / count;
  const thrusts = [
    { radial: -8, vertical: 3, x: -1 },
    { prograde: 0.9, radial: -5.6, x: 4.2 },
    { prograde: -1.4, normal: -1.3 },
    { prograde: -3.5, radial: 7.2, x: 5.6 },
    { normal: 5.5, radial: -4, x: 4.4 },
    { normal: 4.2, radial: -1.6, x: -2.5 },
  ];
  for (const thrust of thrusts) {
    const { prograde = 0, normal = 0, radial = 0, vertical = 0, x = 0 } = thrust;
    let { position, velocity } = start;
    for (let i = 0; i < count; i++) {
      const forward = normalize(velocity), pole = normalize(cross(position, velocity));
      const parts = [
        scale(normalize(position), vertical - 1 / length(position) ** 2),
        scale(forward, prograde),
        scale(pole, normal),
        scale(cross(forward, pole), radial),
        vec([x]),
      ];
      velocity = add(velocity, scale(parts.reduce(add), h));
      position = add(position, scale(velocity, h));
    }
    const { state, endedBy } = predictFlight(start, POINT, duration, { thrust, maxPoints: 3000, maxTurn: 1 });
    assertEquals(endedBy, "duration", JSON.stringify(thrust));
    assertNear(state.position, position, 2e-4, JSON.stringify(thrust));
  }
});

Deno.test("a ship changes parent at the edge of a sphere, and its path is continuous there", () => {
  const { events, legs } = predictFlight(CIRCLING, WITH_MOON, 70, { ...TO_MOON, relativeTo: 0 });
  assertEquals(legs.map(({ parent }) => parent), [0, 1, 0]);
  only(events, "sphere").forEach(({ time, parent, position }, i) => {
    const bodies = getRailBodies(WITH_MOON, time), world = add(position, bodies[parent].position);
    assertAlmostEquals(distance(world, bodies[1].position) / bodies[1].influence, 1, 2e-9);
    assertEquals([legs[i].times.at(-1), legs[i + 1].times[0]], [time, time]);
    for (const point of [pointsOf(legs[i].points).at(-1)!, pointsOf(legs[i + 1].points)[0]]) assertNear(point, world);
  });
  for (const { parent, points, times } of legs) {
    pointsOf(points).slice(1, -1).forEach((point, i) =>
      assertEquals(findSphereOfInfluence(WITH_MOON, point, times[i + 1]), parent)
    );
  }
});

Deno.test("a ship that is given the wrong parent is handed to the right one", () => {
  const moon = getRailBodies(WITH_MOON, 0)[1];
  const ship = { ...CIRCLING, position: add(moon.position, vec([1])), velocity: moon.velocity };
  const [event] = stepFlight(ship, WITH_MOON, 0.1).events;
  assertEquals([event.type, event.time, event.parent], ["sphere", 0, 1]);
  assertNear(event.position, [1]);
});

Deno.test("the closest approach is the least distance, and a target does not change the path", () => {
  const station = { mass: 0, orbit: { semiMajorAxis: 0.3, eccentricity: 0.2, inclination: 1 } };
  const rails = { bodies: [...POINT.bodies, station] },
    start = elementsToStateVectors({ semiMajorAxis: 4, eccentricity: 0.4, meanAnomaly: -1 });
  const ship = { time: 0, parent: 0, ...start },
    { state, events, closest } = predictFlight(ship, rails, 20, { target: 1 });
  const gaps = Array.from(
    { length: 4001 },
    (_, i) => distance(propagateOrbit(start, i / 200).position, getRailBodies(rails, i / 200)[1].position),
  );
  const dips = gaps.filter((gap, i) => gap < gaps[i - 1] && gap < gaps[i + 1]), approaches = only(events, "approach");
  assertGreater(dips.length, 15);
  assertEquals(approaches.length, dips.length);
  approaches.forEach(({ distance }, i) => assertAlmostEquals(distance, dips[i], 1e-4));
  assertAlmostEquals(closest!.distance, Math.min(...gaps), 1e-4);
  assertEquals(predictFlight(ship, rails, 20).state, state);
  assertEquals(predictFlight(ship, rails, 0.01, { target: 1 }).closest!.time, gaps[2] < gaps[0] ? 0.01 : 0);
});

Deno.test("a burn from solveLambert() meets a station", () => {
  const rails = { bodies: [{ mass: 1 }, { mass: 0, orbit: { semiMajorAxis: 3, inclination: 0.3, meanAnomaly: 1 } }] };
  const there = getRailBodies(rails, 7)[1], { departure, arrival } = solveLambert(CIRCLING.position, there.position, 7);
  const burns = [{ time: 0, ...subtract(departure, CIRCLING.velocity) }];
  const { time, distance: miss, speed } = predictFlight(CIRCLING, rails, 9, { burns, target: 1 }).closest!;
  assertAlmostEquals(time, 7, 1e-9);
  assertLess(miss, 1e-9);
  assertAlmostEquals(speed, distance(arrival, there.velocity), 1e-9);
});

Deno.test("a path is dense where it bends, holds its events, and ends at maxPoints", () => {
  const start = elementsToStateVectors({ semiMajorAxis: 10, eccentricity: 0.95, meanAnomaly: -1 }),
    ship = { time: 0, parent: 0, ...start };
  for (const maxTurn of [0.01, 0.05]) {
    const { legs: [{ points, times }], events, endedBy } = predictFlight(ship, POINT, 150, { maxTurn });
    pointsOf(points).forEach((point, i) => assertNear(point, propagateOrbit(start, times[i]).position, 1e-8));
    assertLess(sharpestTurn(pointsOf(points)), maxTurn);
    assertLess(times.length, 2 * 2 * Math.PI / maxTurn);
    assertEquals([times[0], times.at(-1), endedBy], [0, 150, "duration"]);
    assert(events.length === 2 && events.every(({ time }) => times.includes(time)));
  }
  const { legs: [{ times }], state, endedBy } = predictFlight(CIRCLING, POINT, 1e12, { maxPoints: 1000 });
  assertEquals([endedBy, times.at(-1)], ["maxPoints", state.time]);
  assertAlmostEquals(times.length, 1005, 5);
});

Deno.test("a ship that falls straight down ends its path at the surface, and predictPaths() points there", () => {
  // From rest at 2, the fall takes π, and passes 1 at π / 2 + 1.
  const { state, events, legs, endedBy } = predictFlight(shipAt([2], []), { bodies: [{ mass: 1, radius: 1 }] }, 10);
  assertEquals([typesOf(events), endedBy, state.landed], [["impact"], "impact", true]);
  assertAlmostEquals(state.time, Math.PI / 2 + 1, 1e-9);
  assertAlmostEquals(only(events, "impact")[0].speed, 1, 1e-8);
  assertNear(pointsOf(legs[0].points).at(-1)!, [1], 1e-10);
  for (const way of [1, -1]) {
    assertThrows(
      () => predictPaths([{ ...body(1), radius: 1 }, body(0, [2])], way * 0.1, { integrator: "adaptive" }),
      RangeError,
      `collide at time ${way * 3.14159265}; set softening, or use predictFlight`,
    );
  }
});

Deno.test("a flight refuses what it cannot do, and says why", () => {
  assertThrows(() => stepFlight(shipAt([2], []), POINT, 4), RangeError, "give that body a radius");
  assertThrows(() => stepFlight({ ...CIRCLING, time: 1e17 }, WITH_MOON, 100), RangeError, "use smaller dates");
  assertThrows(() => stepFlight(CIRCLING, POINT, 1e9), RangeError, "needs more than 10000000 steps");
  assertThrows(() => stepFlight(CIRCLING, POINT, -1), RangeError, "dt must be finite and not negative");
  assertThrows(() => stepFlight({ ...CIRCLING, parent: 1 }, POINT, 1), RangeError, "ship.parent must be an index");
  assertThrows(
    () => stepFlight(CIRCLING, POINT, 1, { burns: [{ time: 0, radial: NaN }] }),
    RangeError,
    "burns[0].radial",
  );
});
