// Two discs of stars fall toward one another, and every star pulls on every other. The manual: docs/swarms.md
import { bodiesToSwarm, generateDiscGalaxy, stepSwarm, swarmToBodies } from "@playstd/kit/gravity";

const count = 10000;
const approach = 1.1;
const tilt = 0.6;
const theta = 1;
const seed = 0;

const softening = 0.14;
const discs = [-1, 1].map((side, i) =>
  generateDiscGalaxy({
    count,
    softening,
    seed: seed + i,
    position: { x: 1.4 * side, y: 0, z: approach * side },
    velocity: { x: -0.35 * side, y: 0, z: 0 },
    up: { x: Math.sin(i * tilt), y: Math.cos(i * tilt), z: 0 },
  })
);

let swarm = bodiesToSwarm(discs.flatMap(swarmToBodies), { precision: "float32" });
for (let i = 0; i < 10; i++) swarm = stepSwarm(swarm, 0.06, { softening, theta });

// `positions` is x, y and z for each star, ready for a buffer of points.
console.log(`${swarm.masses.length} stars; the first is at`, swarm.positions.subarray(0, 3));
