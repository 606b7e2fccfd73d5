import type { StateVectors } from "../../gravity/mod.ts";
import type { Replays } from "../_support/tables.ts";

const ZERO = { x: 0, y: 0, z: 0 };
const RAILS = {
  bodies: [
    { mass: 1000, radius: 5 },
    {
      mass: 1,
      radius: 0.5,
      spin: { x: 0.01, y: 0.1, z: 0 },
      orbit: { semiMajorAxis: 400, eccentricity: 0.1, meanAnomaly: 2 },
    },
    { mass: 0.02, radius: 0.1, parent: 1, orbit: { semiMajorAxis: 5, inclination: 0.1, trueAnomaly: 2 } },
    { mass: 1e-3, orbit: { periapsis: 90, eccentricity: 1.5, inclination: 2, meanAnomaly: -3 } },
  ],
};

function numbersOf({ position: p, velocity: v }: StateVectors): number[] {
  return [p.x, p.y, p.z, v.x, v.y, v.z];
}

export const flightReplays: Replays = {
  "mean anomalies, and orbits' figures and lines": {
    hash: "d15c2447",
    run: (kit) =>
      [0, 0.3, 0.99, 4].flatMap((eccentricity) => {
        const state = kit.elementsToStateVectors({
          periapsis: 2,
          eccentricity,
          inclination: 1,
          ascendingNode: 2,
          meanAnomaly: 4,
        });
        return [
          ...numbersOf(state),
          ...Object.values(kit.describeOrbit(state)),
          ...kit.buildOrbitLine(state, { maxTurn: 0.3 }),
        ];
      }),
  },
  "Lambert's problem": {
    hash: "f7ffe296",
    run: (kit) =>
      [[0.1, 0], [4, 0], [60, 2]].flatMap(([time, revolutions]) =>
        [false, true].flatMap((retrograde) => {
          const { departure, arrival } = kit.solveLambert({ x: 1, y: 0.2, z: 0 }, { x: -1, y: 0, z: 2 }, time, {
            revolutions,
            retrograde,
          });
          return numbersOf({ position: departure, velocity: arrival });
        })
      ),
  },
  "wisdom-holman": {
    hash: "821ffb51",
    run: (kit) =>
      [5, 20].flatMap((count) => {
        const sun = { mass: 1, position: ZERO, velocity: ZERO };
        const planets = Array.from({ length: count }, (_, i) =>
          kit.circularOrbit(sun, 1 + i, { mass: 1e-4, phase: i, inclination: i / 50 }));
        return kit.step([...planets, sun], 100, { integrator: "wisdom-holman", substeps: 300 }).flatMap(numbersOf);
      }),
  },
  "rails, and a flight from the ground": {
    hash: "f671d580",
    run: (kit) => {
      const ship = { time: 0, parent: 1, position: { x: 0.5, y: 0, z: 0 }, velocity: ZERO, landed: true };
      const burns = [{ time: 1, duration: 0.1, vertical: 1.5 }, { time: 1.5, z: -1.1 }, {
        time: 20,
        duration: 5,
        prograde: 0.5,
        normal: 0.1,
        radial: 0.1,
      }];
      const { state, events, legs } = kit.predictFlight(ship, RAILS, 300, { burns, target: 2 });
      return [
        ...[state, ...events, ...kit.getRailBodies(RAILS, 1e4)].flatMap(numbersOf),
        ...legs.flatMap(({ times }) => [...times]),
      ];
    },
  },
};
