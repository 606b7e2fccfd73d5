// A moon clears a gap in a ring. The manual: docs/swarms.md
import { circularOrbit, generateRing, stepSwarmWithCollisions } from "@playstd/kit/gravity";

const count = 100_000;
const mass = 8; // In millionths of the planet's.
const seed = 0;

const planet = { mass: 1, radius: 0.5, position: { x: 0, y: 0, z: 0 }, velocity: { x: 0, y: 0, z: 0 } };
const moon = { ...circularOrbit(planet, 1.42, { mass: 1e-6 * mass }), radius: 0.08 };
let ring = generateRing([planet, moon], { count, seed, innerRadius: 0.8, outerRadius: 2.05, precision: "float32" });

const period = 2 * Math.PI * 1.42 ** 1.5;
for (let orbit = 1; orbit <= 3; orbit++) {
  const { state, events } = stepSwarmWithCollisions(ring, period, { substeps: 70 });
  ring = state; // Draw ring.positions as points.
  console.log(`In orbit ${orbit} the moon swept up ${events.length} particles, and ${ring.masses.length - 2} are left`);
}
