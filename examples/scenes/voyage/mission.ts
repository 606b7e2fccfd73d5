// The worlds of the voyage, and the planning of a flight among them. Units are metres, kilograms and seconds.

import {
  type Burn,
  describeOrbit,
  elementsToStateVectors,
  type FlightPrediction,
  G_SI,
  getRailBodies,
  predictFlight,
  propagateOrbit,
  type Ship,
  solveLambert,
} from "../../../gravity/mod.ts";
import { cross, dot, length, normalize, scale, subtract, vec3 } from "../../draw/math.ts";

export const HOUR = 3600;
/** The furthest past the burn that the path is drawn. */
const HORIZON = 40 * HOUR;
/** How long the burn at the target lasts. */
const BRAKING = 300;

export const RAILS = {
  g: G_SI,
  bodies: [
    { name: "Home", color: 0x4f9dff, mass: 5.3e22, radius: 9e5, spin: vec3(0, 2e-4, 0) },
    {
      name: "Ash",
      color: 0xc9c4bd,
      mass: 5e20,
      radius: 1.8e5,
      orbit: { semiMajorAxis: 9e6, eccentricity: 0.04, meanAnomaly: 3.6 },
    },
    {
      name: "Rust",
      color: 0xff8f5e,
      mass: 1e21,
      radius: 4.5e5,
      orbit: { semiMajorAxis: 1.8e7, eccentricity: 0.06, inclination: 0.04, meanAnomaly: -0.3 },
    },
  ],
};

export type Departure = Required<Pick<Burn, "time" | "prograde" | "normal" | "radial">>;

export interface Plan {
  /** The burn that the user drags. */
  readonly departure: Departure;
  /** That burn, and the one that brakes into orbit at the target, if the path gets there. */
  readonly burns: readonly Burn[];
  /** The whole flight as seen from the planet, and each leg as seen from its own body. */
  readonly path: FlightPrediction;
  readonly legs: FlightPrediction["legs"];
}

export function parkedShip(): Ship {
  return { time: 0, parent: 0, ...elementsToStateVectors({ semiMajorAxis: 2.4e6 }, getRailBodies(RAILS, 0)[0]) };
}

/** Lambert's problem leaves out the moon's own pull, so this aims ever wider until the path clears the moon. */
export function findTransfer(ship: Ship, target: number): Departure {
  for (let miss = 0.6;; miss += 0.1) {
    const burn = cheapestBurn(ship, target, miss), { path } = makePlan(ship, burn, target, true);
    if (path.closest!.distance > 2 * RAILS.bodies[target].radius) return burn;
  }
}

/** Tries dates to leave and lengths of trip, aiming short of the target by `miss` times the radius of its sphere. */
function cheapestBurn(ship: Ship, target: number, miss: number): Departure {
  const { mu } = getRailBodies(RAILS, 0)[0], { period } = describeOrbit(ship, { mu });
  let best = { time: 0, prograde: Infinity, normal: 0, radial: 0 };
  for (let time = period / 8; time < 1.125 * period; time += period / 48) {
    const { position, velocity } = propagateOrbit(ship, time, { mu });
    const prograde = normalize(velocity), normal = normalize(cross(position, velocity));
    for (let trip = 3 * HOUR; trip < 16 * HOUR; trip += HOUR / 2) {
      const moon = getRailBodies(RAILS, time + trip)[target];
      const aim = scale(moon.position, 1 - miss * moon.influence / length(moon.position));
      const change = subtract(solveLambert(position, aim, trip, { mu }).departure, velocity);
      if (length(change) > Math.hypot(best.prograde, best.normal, best.radial)) continue;
      best = {
        time,
        prograde: dot(change, prograde),
        normal: dot(change, normal),
        radial: dot(change, cross(prograde, normal)),
      };
    }
  }
  return best;
}

/** Predicts the flight. With `brake`, it adds a burn that rounds off the orbit at the target's periapsis. */
export function makePlan(ship: Ship, departure: Departure, target: number, brake: boolean): Plan {
  const burns: Burn[] = [departure], start = Math.max(departure.time, ship.time);
  const { events } = predictFlight(ship, RAILS, start + HORIZON - ship.time, { burns, maxPoints: 500 });
  const coming = events.filter(({ time }) => time > start);
  const arrival = coming.findIndex(({ type, parent }) => type === "sphere" && parent === target);
  const next = brake && arrival >= 0 ? coming[arrival + 1] : undefined, lowest = next?.type === "periapsis" && next;
  if (!lowest) {
    // The path is drawn until it has come back round to the planet.
    const back = coming.find(({ type, parent, time }) => type === "periapsis" && parent === 0 && time > start + HOUR);
    return predict(ship, { departure, burns }, target, back?.time ?? start + HORIZON, 0);
  }
  const radius = length(lowest.position), speed = Math.sqrt(getRailBodies(RAILS, 0)[target].mu / radius);
  burns.push({ time: lowest.time - BRAKING / 2, duration: BRAKING, prograde: speed - length(lowest.velocity) });
  return predict(ship, { departure, burns }, target, lowest.time + BRAKING, 2 * Math.PI * radius / speed);
}

/** Draws the path further ahead, with the same burns. */
export function extendPlan(ship: Ship, plan: Plan, target: number): Plan {
  return predict(ship, plan, target, ship.time + lapOf(ship), 0);
}

/** The time of one orbit, or of a good stretch of a path that is not one. */
export function lapOf(ship: Ship): number {
  return ship.landed ? HOUR : Math.min(describeOrbit(ship, getRailBodies(RAILS, 0)[ship.parent]).period, HORIZON);
}

/** The map's path runs until `end`, and the close view's for `more` time. */
function predict(
  ship: Ship,
  { departure, burns }: Pick<Plan, "departure" | "burns">,
  target: number,
  end: number,
  more: number,
): Plan {
  const path = predictFlight(ship, RAILS, end - ship.time, { burns, target, relativeTo: 0, maxPoints: 2000 });
  const isReached = path.legs.some(({ parent }) => parent === target);
  const legs = isReached ? predictFlight(ship, RAILS, end + more - ship.time, { burns, maxPoints: 2000 }).legs : [];
  return { departure, burns, path, legs };
}
