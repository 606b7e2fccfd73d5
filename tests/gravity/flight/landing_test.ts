import { assert, assertAlmostEquals, assertEquals, assertGreater, assertLess } from "@std/assert";
import { rotate } from "../../../_internal/quat.ts";
import { length, subtract } from "../../../_internal/vec3.ts";
import {
  carryBody,
  elementsToStateVectors,
  predictFlight,
  type Rails,
  type Ship,
  step,
  stepFlight,
} from "../../../gravity/mod.ts";
import { only, shipAt, typesOf } from "./helpers.ts";
import { body, vec } from "../reference.ts";
import { DAY, SOLAR } from "./solar_rails.ts";
import { assertNear, repeat } from "../support.ts";

const STILL: Rails = { bodies: [{ mass: 1, radius: 1 }] };
const TURNING: Rails = { bodies: [{ mass: 1, radius: 1, spin: vec([0, 0.1]) }] };
const PARKED: Ship = { ...shipAt([1], []), landed: true };
const UNTURNED = { x: 0, y: 0, z: 0, w: 1 };

Deno.test("a landed ship turns with the ground, for any time and in any number of calls", () => {
  const ship = { ...PARKED, position: vec([0.6, 0.8]), rotation: UNTURNED, name: "Eagle" };
  const once = stepFlight(ship, TURNING, 5 * Math.PI);
  assertEquals([once.events, once.state.name], [[], "Eagle"]);
  assertNear(once.state.position, [0, 0.8, -0.6]);
  assertNear(once.state.velocity, [-0.06]);
  assertNear(rotate(once.state.rotation, vec([1])), [0, 0, -1]);

  const often = repeat(4096, ship, (now) => stepFlight(now, TURNING, 2 ** 30).state),
    long = stepFlight(ship, TURNING, 2 ** 42).state;
  assertEquals(often.position, long.position);
  assertAlmostEquals(length(long.position), 1, 1e-15);
  assertEquals(predictFlight(ship, TURNING, 1e12).legs, []);
});

Deno.test("a landed ship keeps a height above the surface, and is raised from below it", () => {
  const restingAt = (position: number[], radius = 0) =>
    stepFlight({ ...PARKED, position: vec(position), radius }, STILL, 1).state.position;
  assertNear(restingAt([1.5]), [1.5]);
  assertNear(restingAt([0.1], 0.25), [1.25]);
  assertNear(restingAt([]), [0, 1]);
  const { events, endedBy } = predictFlight(shipAt([0.5], [0, 1]), STILL, 1);
  assertEquals([typesOf(events), events[0].time, endedBy], [["impact"], 0, "impact"]);
});

Deno.test("an impact's speed is over the turning ground, and a graze is not missed", () => {
  const graze = (periapsis: number) =>
    stepFlight(
      { time: 0, parent: 0, ...elementsToStateVectors({ periapsis, eccentricity: 3, trueAnomaly: -1.5 }) },
      TURNING,
      9,
    );
  assertEquals(typesOf(graze(1 + 1e-9).events), ["periapsis"]);
  const { state, events } = graze(1 - 1e-9);
  assertEquals([typesOf(events), state.landed], [["impact"], true]);
  assertAlmostEquals(only(events, "impact")[0].speed, 2 - 0.1, 1e-6);
});

Deno.test("no speed carries a ship through a small body, with or without mass", () => {
  for (const mass of [0, 1e-12]) {
    const rails = { bodies: [{ mass: 1 }, { mass, radius: 1e-4, orbit: { semiMajorAxis: 100 } }] };
    const { state, endedBy } = predictFlight(shipAt([100, 50], [0, -1e6, -0.1]), rails, 1);
    assertEquals([endedBy, state.parent], ["impact", 1]);
    assertNear(state.position, [0, 1e-4], 1e-9);
    const { events } = stepFlight(state, rails, 1, { burns: [{ time: 0.5, vertical: 1 }] });
    assertEquals(typesOf(events).filter((type) => !type.startsWith("burn")), ["liftoff", "sphere"]);
  }
});

Deno.test("a ship lifts off only when its engine beats its weight", () => {
  // The spin takes 0.01 off the weight of 1.
  const after = (vertical: number) => stepFlight(PARKED, TURNING, 1, { thrust: { vertical } });
  assertEquals([after(0.989).events, after(0.989).state.landed], [[], true]);
  assertEquals([typesOf(after(0.991).events), after(0.991).state.landed], [["liftoff"], false]);
  const rested = stepFlight(PARKED, STILL, 100).state;
  const thrust = { vertical: 2, prograde: 1 };
  assertAlmostEquals(stepFlight(rested, STILL, 0.01, { thrust }).state.position.x, 1.0001, 1e-8);
});

Deno.test("thrust that follows the motion does not make a ship hop on still ground", () => {
  const thrusts = [
    { prograde: 3 },
    { prograde: 3, y: 0.5 },
    { prograde: 2, normal: 1 },
    { prograde: 3, radial: -2 },
    { vertical: 2, prograde: -3 },
    { vertical: 2, radial: -3 },
    { x: 2, y: 5, radial: -2 },
  ];
  for (const thrust of thrusts) {
    const { state, events } = stepFlight(PARKED, STILL, 1, { thrust });
    assertEquals([events, state.landed], [[], true], JSON.stringify(thrust));
  }
});

Deno.test("thrust that can never lift a landed ship costs nothing at any time warp", () => {
  // The ship is at a latitude of 53°, where 0.6 of a thrust along x and 0.8 of one along the axis can point up.
  const ship = { ...PARKED, position: vec([0.6, 0.8]) }, idle = stepFlight(ship, TURNING, 1e12);
  for (const thrust of [{ z: 1.6 }, { y: 1.2 }, { x: 3, y: -1.1 }]) {
    assertEquals(stepFlight(ship, TURNING, 1e12, { thrust }), idle);
  }
  assertEquals(stepFlight(ship, TURNING, 63, { thrust: { z: 1.7 } }).events[0].type, "liftoff");
});

Deno.test("an instant burn lifts a ship if it points up, or along the ground at orbital speed", () => {
  const lifts = (parts: object) =>
    typesOf(stepFlight(PARKED, TURNING, 0.1, { burns: [{ time: 0, ...parts }] }).events).includes("liftoff");
  assertEquals([{ vertical: 1e-3 }, { vertical: -1 }, { prograde: 0.89 }, { prograde: 0.91 }].map(lifts), [
    true,
    false,
    false,
    true,
  ]);
  assertNear(stepFlight(PARKED, STILL, 1, { burns: [{ time: 0, y: 0.5 }] }).state.velocity, []);
  // From 1 at speed 1, the climb to 2 and the fall each take π / 2 + 1.
  assertAlmostEquals(
    predictFlight(PARKED, STILL, 99, { burns: [{ time: 7, vertical: 1 }] }).state.time,
    7 + Math.PI + 2,
    1e-9,
  );
});

Deno.test("thrust that is fixed in space lifts a ship once the ground has turned toward it", () => {
  // It is 60° from the vertical after a twelfth of a turn, where half of 1.98 is the weight.
  const plan = { thrust: { z: -1.98 } }, { events, state } = stepFlight(PARKED, TURNING, 8, plan);
  assertAlmostEquals(only(events, "liftoff")[0].time, 10 * Math.PI / 6 + 0.05, 0.05);
  assertEquals(repeat(64, PARKED, (now) => stepFlight(now, TURNING, 1 / 8, plan).state), state);
});

Deno.test("a lander that holds retrograde sets down gently on the Moon, frame by frame", () => {
  let ship: Ship = { time: 3000 * DAY, parent: 9, position: vec([0, 1.737e6 + 500]), velocity: vec([30, -20]) };
  const speeds = [];
  for (let frame = 0; frame < 1500; frame++) {
    const height = length(ship.position) - 1.737e6, isFast = length(ship.velocity) > 1 + height / 10;
    const { state, events } = stepFlight(ship, SOLAR, 1 / 20, { thrust: { prograde: isFast ? -5 : 0 } });
    speeds.push(...only(events, "impact").map(({ speed }) => speed));
    ship = state;
  }
  assert(ship.landed && speeds.length === 1);
  assertLess(speeds[0], 1.5);
});

Deno.test("carryBody() keeps a body on a moving, turning one, from which it can take off", () => {
  let bodies = [body(100), { ...body(1, [50], [0, 0, -1.4]), spin: vec([0, 0.5]) }];
  let rover = { ...body(0, [51]), rotation: UNTURNED, name: "rover" };
  for (let i = 0; i < 101; i++) {
    const next = step(bodies, Math.PI, { integrator: "adaptive" });
    [rover, bodies] = [carryBody(rover, bodies[1], next[1], Math.PI), next];
  }
  assertNear(subtract(rover.position, bodies[1].position), [0, 0, -1], 1e-11);
  assertNear(subtract(rover.velocity, bodies[1].velocity), [-0.5], 1e-11);
  assertNear(rotate(rover.rotation, vec([1])), [0, 0, -1]);
  const [, planet, rocket] = step([...bodies, { ...rover, thrust: vec([0, 0, -3]) }], 1, { integrator: "adaptive" });
  assertGreater(length(subtract(rocket.position, planet.position)), 2);

  const pinned = { ...body(1, [], [5]), pinned: true };
  assertEquals(carryBody(body(0, [1]), pinned, pinned, 1), body(0, [1]));
});
