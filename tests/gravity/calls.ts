import {
  createTrail,
  extendTrail,
  generateDiscGalaxy,
  generatePlummerSphere,
  generateRing,
} from "../../gravity/mod.ts";
import type { Call, Calls } from "../_support/tables.ts";
import { flightCalls, meanAnomalyCalls, wisdomHolmanCall } from "./flight_calls.ts";
import { motionCalls } from "./motion_calls.ts";
import { body, vec } from "./reference.ts";
import { INTEGRATORS } from "./support.ts";

const bodies = () => [
  { ...body(2, [0.1, 0.2, 0.3], [0.1, 0, -0.1]), radius: 0.5, pinned: false },
  { ...body(1, [0.8, 0.3, 0.2], [-1, 0.4, 0.6]), radius: 0.3, thrust: vec([0.1, 0.2, 0.3]) },
];
const swarm = () => generatePlummerSphere({ count: 2 });
const law = () => ({ g: 1.5, softening: 0.1 });
const swarmOptions = () => ({ ...law(), theta: 0.5, integrator: "yoshida4", substeps: 2 });
const stateVectors = () => ({ position: vec([1, 0.2, 0.3]), velocity: vec([0.1, 0.9, 0.4]) });
const orbitOptions = () => ({ mu: 2, up: vec([0.1, 1, 0.2]) });
const angles = () => ({ inclination: 1, ascendingNode: 2, argumentOfPeriapsis: 3, trueAnomaly: 0.5 });
const seeded = () => ({
  count: 5,
  seed: 1,
  mass: 2,
  radius: 3,
  g: 1.5,
  position: vec([1, 2, 3]),
  velocity: vec([3, 2, 1]),
  precision: "float32",
});

function forEachIntegrator(more: object): Call[] {
  return INTEGRATORS.map((integrator) => ({
    // The short dt keeps the adaptive integrator prompt when a mass or g is made huge.
    args: () => [bodies(), 1e-6, { ...law(), integrator, substeps: 2, ...more }],
  }));
}

export const calls: Calls = {
  ...motionCalls,
  ...flightCalls,
  step: [...forEachIntegrator({}), wisdomHolmanCall],
  stepWithCollisions: ["merge", "bounce"].flatMap((response) => forEachIntegrator({ response, restitution: 0.5 })),
  predictPaths: [{
    args: () => [bodies(), 0.2, { ...law(), integrator: "euler", substeps: 2, steps: 3, relativeTo: 0 }],
  }],
  bodyAccelerations: [{ args: () => [bodies(), law()] }],
  totalEnergy: [{ args: () => [bodies(), law()] }],
  totalMomentum: [{ args: () => [bodies()] }],
  totalAngularMomentum: [{ args: () => [bodies()] }],
  centerOfMass: [{ args: () => [bodies()] }],
  launchBody: [{
    args: () => [{ ...bodies()[1], rotation: { x: 0, y: 0.6, z: 0, w: 0.8 } }, 2, { forward: vec([0, 0, -1]) }],
  }],
  createTrail: [{ args: () => [{ capacity: 4, spacing: 0.1, precision: "float64" }] }],
  extendTrail: [{ args: () => [extendTrail(createTrail(), vec([])), vec([1, 2, 3])] }],
  stepSwarm: [swarm, () => generateDiscGalaxy({ count: 9, coreShare: 1 })].map((make) => ({
    args: () => [make(), 0.1, swarmOptions()],
  })),
  stepSwarmInto: [{ args: () => [swarm(), swarm(), 0.1, swarmOptions()] }],
  stepSwarmWithCollisions: [
    { args: () => [{ ...swarm(), radii: Float32Array.of(9, 0.1) }, 0.1, swarmOptions()] },
    { args: () => [generateRing([bodies()[0]], { count: 20, innerRadius: 0.4 }), 0.1, law()] },
  ],
  generateRing: [{
    args: () => [[bodies()[0]], {
      ...law(),
      ...{ count: 5, seed: 1, innerRadius: 1, outerRadius: 2, thickness: 0.1, mass: 0.1, particleRadius: 0.1 },
      ...{ up: vec([1, 1]), precision: "float32" },
    }],
  }],
  swarmAccelerations: [{ args: () => [swarm(), { ...law(), theta: 0.5 }] }],
  bodiesToSwarm: [{ args: () => [[bodies()[0]], { precision: "float32", withRadii: true }] }],
  swarmToBodies: [{ args: () => [swarm()] }],
  generatePlummerSphere: [{ args: () => [seeded()] }],
  generateDiscGalaxy: [{
    args: () => [{ ...seeded(), coreShare: 0.7, thickness: 0.1, softening: 0.1, up: vec([1, 1]) }],
  }],
  circularOrbit: [{ args: () => [bodies()[0], 2, { ...law(), mass: 1, phase: 1, inclination: 0.5, up: "z" }] }],
  elementsToStateVectors: [
    ...meanAnomalyCalls,
    { args: () => [{ semiMajorAxis: 2, eccentricity: 0.3, ...angles() }, orbitOptions()] },
    { args: () => [{ periapsis: 2, eccentricity: 1, ...angles() }, orbitOptions()] },
  ],
  stateVectorsToElements: [{ args: () => [stateVectors(), orbitOptions()] }],
  propagateOrbit: [{ args: () => [stateVectors(), 3, orbitOptions()] }],
};
