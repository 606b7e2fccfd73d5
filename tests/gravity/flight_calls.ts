import type { Call, Calls } from "../_support/tables.ts";
import { body, vec } from "./reference.ts";

const turn = () => ({ x: 0, y: 0.6, z: 0, w: 0.8 });
const stateVectors = () => ({ position: vec([1, 0.2, 0.3]), velocity: vec([0.1, 0.9, 0.4]) });
const orbitOptions = () => ({ mu: 2, up: vec([0.1, 1, 0.2]) });
const elements = () => ({ semiMajorAxis: 4, eccentricity: 0.3, inclination: 1, meanAnomaly: 2 });
const rails = (orbit: object = elements()) => ({
  g: 1.5,
  up: "z",
  bodies: [
    { mass: 1, radius: 0.5, spin: vec([0, 0.1, 0.2]), rotation: turn() },
    { mass: 0.1, radius: 0.1, parent: 0, orbit, influence: 0.5 },
  ],
});
const push = () => ({ x: 0.1, y: 0.2, z: 0.3, prograde: 0.1, normal: 0.2, radial: 0.1, vertical: 3 });
const ship = (landed: boolean) => ({
  time: 1,
  parent: 0,
  ...stateVectors(),
  landed,
  radius: 0.01,
  rotation: turn(),
  anchor: { time: 0.9, ...stateVectors() },
});
const plan = () => ({ burns: [{ time: 1, duration: 2, ...push() }], thrust: push(), target: 1 });
const OPEN = "An open orbit has no period, and the first body's sphere of influence no edge";

export const flightCalls: Calls = {
  describeOrbit: [{ args: () => [stateVectors(), orbitOptions()], infinite: OPEN }],
  buildOrbitLine: [{ args: () => [stateVectors(), { ...orbitOptions(), maxTurn: 0.5, maxDistance: 1 }] }],
  solveLambert: [0, 1].map((revolutions) => ({
    args: () => [vec([1, 0.2, 0.3]), vec([-1, 2, 0.5]), 30, {
      ...orbitOptions(),
      retrograde: true,
      revolutions,
      ellipse: "larger",
    }],
  })),
  getRailBodies: [elements, stateVectors].map((orbit) => ({
    args: () => [rails(orbit()), 2, { relativeTo: 1 }],
    infinite: OPEN,
  })),
  findSphereOfInfluence: [{ args: () => [rails(), vec([1, 2, 3]), 2, { relativeTo: 1 }] }],
  stepFlight: [false, true].map((landed) => ({ args: () => [ship(landed), rails(), 0.1, plan()] })),
  predictFlight: [{
    args: () => [ship(false), rails(), 0.1, { ...plan(), relativeTo: 1, maxTurn: 0.5, maxPoints: 50 }],
  }],
  carryBody: [{
    args: () => [{ ...body(0, [1]), rotation: turn() }, body(1), { ...body(1, [0.1], [1]), spin: vec([0, 1]) }, 0.1],
  }],
};

/** Calls to add to those of `elementsToStateVectors`. */
export const meanAnomalyCalls: Call[] = [0.3, 2].map((eccentricity) => ({
  args: () => [{ periapsis: 2, eccentricity, meanAnomaly: 2 }, orbitOptions()],
}));

/** A call to add to those of `step`. */
export const wisdomHolmanCall: Call = {
  args: () => [[body(1), body(0.1, [1], [0, 1]), body(0, [0, 3], [0.5])], 0.5, {
    g: 1.5,
    softening: 0.1,
    integrator: "wisdom-holman",
    substeps: 2,
  }],
};
