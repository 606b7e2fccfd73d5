// Twenty bodies with roughly the figures of the Sun, its planets and their larger moons, in SI units; a voyage to Mars
// among them; and a plain integrator of the same equations to hold flights to.

import { add, addScaled, cross, length, normalize, scale, subtract } from "../../../_internal/vec3.ts";
import {
  type Burn,
  elementsToStateVectors,
  type FlightPoint,
  G_SI,
  getRailBodies,
  propagateOrbit,
  type Rails,
  solveLambert,
  type StateVectors,
  stepFlight,
  type Vec3,
} from "../../../gravity/mod.ts";
import { vec } from "../reference.ts";

export const DAY = 86_400, EARTH = 3, MARS = 4, MOON = 9;

/** Parent, mass, radius, semi-major axis, eccentricity, inclination and mean anomaly. */
const TABLE = [
  [0, 3.301e23, 2.44e6, 5.791e10, 0.2056, 0.122, 3.05],
  [0, 4.867e24, 6.052e6, 1.0821e11, 0.0068, 0.059, 0.88],
  [0, 5.972e24, 6.371e6, 1.496e11, 0.0167, 0, 0],
  [0, 6.417e23, 3.39e6, 2.2794e11, 0.0934, 0.032, 0.72],
  [0, 1.898e27, 6.99e7, 7.785e11, 0.0489, 0.023, 0.35],
  [0, 5.683e26, 5.82e7, 1.4335e12, 0.0565, 0.043, 5.53],
  [0, 8.681e25, 2.54e7, 2.871e12, 0.0457, 0.013, 2.48],
  [0, 1.024e26, 2.46e7, 4.498e12, 0.0113, 0.031, 4.47],
  [3, 7.346e22, 1.737e6, 3.844e8, 0.0549, 0.09, 2.36],
  [4, 1.066e16, 1.1e4, 9.376e6, 0.0151, 0.45, 1],
  [4, 1.476e15, 6.2e3, 2.346e7, 0.0003, 0.48, 2],
  [5, 8.932e22, 1.822e6, 4.217e8, 0.0041, 0.04, 3],
  [5, 4.8e22, 1.561e6, 6.709e8, 0.009, 0.03, 4],
  [5, 1.482e23, 2.634e6, 1.0704e9, 0.0013, 0.04, 5],
  [5, 1.076e23, 2.41e6, 1.8827e9, 0.0074, 0.03, 6],
  [6, 2.307e21, 7.6e5, 5.271e8, 0.0013, 0.49, 1],
  [6, 1.345e23, 2.575e6, 1.2219e9, 0.0288, 0.48, 2],
  [7, 3.4e21, 7.9e5, 4.359e8, 0.0011, 1.71, 3],
  [8, 2.139e22, 1.353e6, 3.548e8, 0, 2.27, 4],
];

export const SOLAR: Rails = {
  g: G_SI,
  bodies: [
    { mass: 1.9885e30, radius: 6.957e8 },
    ...TABLE.map(([parent, mass, radius, semiMajorAxis, eccentricity, inclination, meanAnomaly]) => ({
      parent,
      mass,
      radius,
      spin: vec([0, 7.292e-5]),
      orbit: { semiMajorAxis, eccentricity, inclination, meanAnomaly },
    })),
  ],
};

/** A ship in a low orbit, and the burns that leave the Earth and then aim it past Mars in 260 days. */
export function voyageToMars(): { ship: FlightPoint; burns: Burn[] } {
  const { 0: sun, [EARTH]: earth } = getRailBodies(SOLAR, 0), mars = getRailBodies(SOLAR, 258 * DAY)[MARS];
  const excess = subtract(solveLambert(earth.position, mars.position, 258 * DAY, sun).departure, earth.velocity);
  // The hyperbola whose asymptote has that velocity.
  const height = 6.7e6, eccentricity = 1 + height * length(excess) ** 2 / earth.mu, cos = -1 / eccentricity;
  const out = normalize(excess), left = normalize(cross(vec([0, 1]), out)), sin = Math.sqrt(1 - cos * cos);
  const speed = Math.sqrt(earth.mu / height);
  const ship = {
    time: 0,
    parent: EARTH,
    position: scale(addScaled(scale(out, cos), left, -sin), height),
    velocity: scale(addScaled(scale(out, sin), left, cos), speed),
  };
  const burns = [{ time: 0, prograde: speed * (Math.sqrt(1 + eccentricity) - 1) }];
  const { time, position, velocity } = stepFlight(ship, SOLAR, 60 * DAY, { burns }).state;
  const { departure } = solveLambert(position, mars.position, 198 * DAY, sun);
  return { ship, burns: [...burns, { time, ...subtract(departure, velocity) }] };
}

/** Every body's position, by `propagateOrbit`. */
function plainRails({ bodies, g = 1, up }: Rails): (time: number) => Vec3[] {
  const orbits = bodies.slice(1).map(({ mass, parent = 0, orbit }) => {
    const options = { mu: g * (mass + bodies[parent].mass), up };
    return { parent, options, start: "position" in orbit! ? orbit : elementsToStateVectors(orbit!, options) };
  });
  return (time) => {
    const positions = [vec([])];
    for (const { parent, options, start } of orbits) {
      positions.push(add(positions[parent], propagateOrbit(start, time, options).position));
    }
    return positions;
  };
}

/** Coasts about one parent by classical Runge-Kutta, in steps that are `share` of the time to pass the nearest body. */
export function plainCoast(rails: Rails, start: FlightPoint, until: number, share: number): StateVectors {
  const positionsAt = plainRails(rails), { bodies, g = 1 } = rails, { parent } = start;
  const pull = (offset: Vec3, body: number) => scale(offset, g * bodies[body].mass / length(offset) ** 3);
  const gravity = (places: Vec3[], point: Vec3) =>
    places.reduce((sum, place, body) => {
      const fromParent = subtract(place, places[parent]), direct = add(sum, pull(subtract(fromParent, point), body));
      return body === parent ? direct : subtract(direct, pull(fromParent, body));
    }, vec([]));
  let { time, position: r, velocity: v } = start, now = positionsAt(time);
  while (time < until) {
    const nearest = Math.min(...now.map((place) => length(subtract(subtract(place, now[parent]), r))));
    const h = Math.min(share * nearest / length(v), until - time);
    const middle = positionsAt(time + h / 2), end = positionsAt(time + h);
    const a1 = gravity(now, r), v2 = addScaled(v, a1, h / 2);
    const a2 = gravity(middle, addScaled(r, v, h / 2)), v3 = addScaled(v, a2, h / 2);
    const a3 = gravity(middle, addScaled(r, v2, h / 2)), v4 = addScaled(v, a3, h);
    const a4 = gravity(end, addScaled(r, v3, h));
    r = addScaled(r, addScaled(add(v, v4), add(v2, v3), 2), h / 6);
    v = addScaled(v, addScaled(add(a1, a4), add(a2, a3), 2), h / 6);
    [time, now] = [time + h, end];
  }
  return { position: r, velocity: v };
}

/** Flies instant burns along the world's axes or prograde, and changes parent on the dates that `spheres` give. */
export function plainFlight(
  rails: Rails,
  ship: FlightPoint,
  until: number,
  burns: readonly Burn[],
  spheres: readonly FlightPoint[],
  share: number,
): FlightPoint {
  for (const stop of [...burns, ...spheres, { time: until }].sort((a, b) => a.time - b.time)) {
    ship = { ...ship, time: stop.time, ...plainCoast(rails, ship, stop.time, share) };
    if ("parent" in stop) {
      const { parent } = stop as FlightPoint,
        old = getRailBodies(rails, stop.time, { relativeTo: parent })[ship.parent];
      ship = {
        ...ship,
        parent,
        position: add(ship.position, old.position),
        velocity: add(ship.velocity, old.velocity),
      };
    } else {
      const { x = 0, y = 0, z = 0, prograde = 0 } = stop as Burn;
      ship = { ...ship, velocity: addScaled(add(ship.velocity, { x, y, z }), normalize(ship.velocity), prograde) };
    }
  }
  return ship;
}
