// Two planets circle the Sun, in AU and solar masses, so that a year is 2π. The manual: docs/gravity.md
import { circularOrbit, createTrail, extendTrail, stepWithCollisions } from "@playstd/kit/gravity";

const speed = 8; // Radians a second that Mercury turns.

const sun = { mass: 1, radius: 0.05, position: { x: 0, y: 0, z: 0 }, velocity: { x: 0, y: 0, z: 0 } };
let bodies = [
  { ...sun, name: "Sun" },
  { ...circularOrbit(sun, 0.39, { mass: 1.7e-7 }), radius: 2e-5, name: "Mercury" },
  { ...circularOrbit(sun, 5.2, { mass: 9.5e-4 }), radius: 5e-4, name: "Jupiter" },
].map((body) => ({ ...body, trail: createTrail({ capacity: 70 }) }));

// By Kepler's third law, an orbit of radius r takes r ** 1.5 for each radian.
const dt = speed * 0.39 ** 1.5 / 60;
for (let frame = 0; frame < 600; frame++) {
  const { state } = stepWithCollisions(bodies, dt, { integrator: "adaptive" });
  bodies = state.map((body) => ({ ...body, trail: extendTrail(body.trail, body.position) }));
}
for (const { name, position } of bodies) console.log(name, position);
