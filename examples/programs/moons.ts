// A heavy outer moon bends the path of an inner one. The manual: docs/gravity.md
import { circularOrbit, step } from "@playstd/kit/gravity";

const mass = 550;

const g = 0.01;
const planet = { mass: 4000, position: { x: 0, y: 0, z: 0 }, velocity: { x: 0, y: 0, z: 0 } };
let bodies = [planet, circularOrbit(planet, 1.9, { g, mass: 1, phase: 2 }), circularOrbit(planet, 3.9, { g, mass })];

for (let second = 1; second <= 10; second++) {
  bodies = step(bodies, 1, { g, integrator: "adaptive" });
  const [center, moon] = bodies.map(({ position }) => position);
  const distance = Math.hypot(moon.x - center.x, moon.y - center.y, moon.z - center.z);
  console.log(`After ${second} s the inner moon is ${distance.toFixed(3)} from the planet`);
}
