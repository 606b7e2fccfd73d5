import {
  centerOfMass,
  circularOrbit,
  generateRing,
  stepSwarmWithCollisions,
  type SwarmWithRadii,
} from "../../gravity/mod.ts";
import { subtract, vec3 } from "../draw/math.ts";
import { defineScene } from "../scene.ts";
import { drawRings } from "./rings/draw.ts";

const innerRadius = 0.8, outerRadius = 2.05;
/** Each moon's distance, its radius, and its mass as a multiple of the `mass` parameter. */
const MOONS = [
  { distance: 1.02, radius: 0.04, share: 0.15 },
  { distance: 1.42, radius: 0.08, share: 1 },
  { distance: 1.8, radius: 0.055, share: 0.3 },
];
/** The middle moon's period, and the longest substep. The innermost particles take 30 of those for an orbit. */
const ORBIT = 2 * Math.PI * MOONS[1].distance ** 1.5, LONGEST_STEP = 0.15;

function createRing(count: number, moonMass: number, seed: number): SwarmWithRadii<Float32Array> {
  const planet = { mass: 1, radius: 0.5, position: vec3(0, 0, 0), velocity: vec3(0, 0, 0) };
  const moons = MOONS.map(({ distance, radius, share }, i) => {
    return { ...circularOrbit(planet, distance, { mass: 1e-6 * moonMass * share, phase: 2.2 * i }), radius };
  });
  // Seen from the centre of mass, the system stays in the picture, and near the origin, as Float32 needs.
  const { velocity } = centerOfMass([planet, ...moons]);
  const bodies = [planet, ...moons].map((body) => ({ ...body, velocity: subtract(body.velocity, velocity) }));
  return generateRing(bodies, { count, seed, innerRadius, outerRadius, thickness: 0.001, precision: "float32" });
}

function advance(swarm: SwarmWithRadii<Float32Array>, orbits: number): SwarmWithRadii<Float32Array> {
  const dt = orbits * ORBIT;
  return stepSwarmWithCollisions(swarm, dt, { substeps: Math.max(1, Math.ceil(dt / LONGEST_STEP)) }).state;
}

export default defineScene({
  title: "Rings",
  about: "Three moons clear gaps in a ring of particles. Those that share a moon's orbit stay, as a ringlet.",
  parameters: {
    count: { about: "Particles in the ring", value: 100_000, min: 1000, max: 300_000, step: 1 },
    mass: { about: "The middle moon's mass, in millionths of the planet's", value: 8, min: 0.1, max: 500 },
    age: { about: "Its orbits before the start; at 0 the ring is whole", value: 32, min: 0, max: 100, step: 1 },
    speed: { about: "Its orbits in a second", value: 0.15, min: 0, max: 2, live: true },
  },
  orbit: { target: vec3(0, -0.25, 0), distance: 5.6, yaw: 0.4, pitch: 0.68 },
  still: 1,
  slow: true,

  init({ values: { count, mass, age }, seed, progress }) {
    let swarm = createRing(count, mass, seed);
    for (let orbit = 0; orbit < age; progress(++orbit / age)) swarm = advance(swarm, 1);
    return { swarm, count, orbits: age };
  },

  step: ({ swarm, count, orbits }, { values: { speed }, dt }) => ({
    swarm: advance(swarm, speed * dt),
    count,
    orbits: orbits + speed * dt,
  }),

  draw: (context, state, { camera }) => drawRings(context, camera, { ...state, innerRadius, outerRadius }),
});
