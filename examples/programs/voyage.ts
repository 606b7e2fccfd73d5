// Plans a transfer to a moon, brakes into orbit there, and flies the plan under time warp. The manual: docs/flight.md
import {
  type Burn,
  elementsToStateVectors,
  G_SI,
  getRailBodies,
  predictFlight,
  type Ship,
  solveLambert,
  stepFlight,
} from "@playstd/kit/gravity";

const target = "Rust";
const brake = true;
const warp = 7000; // Seconds of flight in each second.

const moons = {
  Ash: { mass: 5e20, radius: 1.8e5, orbit: { semiMajorAxis: 9e6, meanAnomaly: 1.4 } },
  Rust: { mass: 1e21, radius: 4.5e5, orbit: { semiMajorAxis: 1.8e7, meanAnomaly: 1.7 } },
};
const bodies = [{ name: "Home", mass: 5.3e22, radius: 9e5 }, { name: target, ...moons[target] }];
const HOUR = 3600, trip = { Ash: 6, Rust: 14 }[target] * HOUR;
const rails = { g: G_SI, bodies }, [home, moon] = getRailBodies(rails, trip);
let ship: Ship = { time: 0, parent: 0, ...elementsToStateVectors({ semiMajorAxis: 2.4e6 }, { mu: home.mu }) };

// Aim a little beyond where the moon will be.
const aim = { x: 1.12 * moon.position.x, y: 0, z: 1.12 * moon.position.z };
const { departure } = solveLambert(ship.position, aim, trip, { mu: home.mu });
const burns: Burn[] = [{ time: 0, x: departure.x - ship.velocity.x, z: departure.z - ship.velocity.z }];

const { time, speed, distance } = predictFlight(ship, rails, 1.4 * trip, { burns, target: 1 }).closest!;
if (brake) burns.push({ time: time - 150, duration: 300, prograde: Math.sqrt(moon.mu / distance) - speed });

while (ship.time < time + 3 * HOUR) {
  const { state, events } = stepFlight(ship, rails, warp / 60, { burns });
  for (const { time, type, parent } of events) {
    console.log(`${(time / HOUR).toFixed(2)} h: ${type}, ${bodies[parent].name}`);
  }
  ship = state;
}
