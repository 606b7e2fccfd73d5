import type { Body, Swarm } from "../../gravity/mod.ts";
import type { Replay, Replays } from "../_support/tables.ts";
import { flightReplays } from "./flight_replays.ts";

type Kit = Parameters<Replay["run"]>[0];

const INTEGRATORS = ["leapfrog", "euler", "yoshida4", "adaptive"] as const;

function numbersOf({ masses, positions, velocities }: Swarm): number[] {
  return [...masses, ...positions, ...velocities];
}

function motionOf(bodies: readonly Body[]): number[] {
  return bodies.flatMap((
    { mass, radius = 0, position: p, velocity: v },
  ) => [mass, radius, p.x, p.y, p.z, v.x, v.y, v.z]);
}

/** A small cluster, with a pinned body and a ship under thrust. */
function cluster(kit: Kit): Body[] {
  const [anchor, ...stars] = kit.swarmToBodies(kit.generatePlummerSphere({ count: 11, seed: 3, precision: "float64" }));
  const ship = { ...kit.circularOrbit(anchor, 0.5, { phase: 1, inclination: 2 }), thrust: { x: 0.1, y: 0, z: 0 } };
  return [{ ...anchor, pinned: true }, ship, ...stars];
}

export const replays: Replays = {
  ...flightReplays,
  "every integrator": {
    hash: "7df8675b",
    run: (kit) =>
      INTEGRATORS.flatMap((integrator) =>
        motionOf(kit.step(cluster(kit), 5, { integrator, substeps: 200, softening: 0.02 }))
      ),
  },
  "merges and bounces": {
    hash: "a106f351",
    run: (kit) =>
      (["merge", "bounce"] as const).flatMap((response) =>
        INTEGRATORS.flatMap((integrator) => {
          const balls = cluster(kit).map((body) => ({ ...body, radius: 0.2 }));
          const { state, events } = kit.stepWithCollisions(balls, 3, {
            integrator,
            substeps: 50,
            response,
            restitution: 0.9,
          });
          return [...motionOf(state), ...events.map(({ time }) => time)];
        })
      ),
  },
  "a Plummer sphere": {
    hash: "8474e465",
    run: (kit) => numbersOf(kit.generatePlummerSphere({ count: 300, seed: -7, precision: "float64" })),
  },
  "a disc galaxy": {
    hash: "c4029bf6",
    run: (kit) =>
      numbersOf(kit.generateDiscGalaxy({ count: 300, seed: 7, up: { x: 1, y: 2, z: 3 }, precision: "float64" })),
  },
  "swarm steps, exact and by the tree": {
    hash: "cf269f48",
    run: (kit) =>
      (["float32", "float64"] as const).flatMap((precision) =>
        [0, 0.5].flatMap((theta) => {
          const galaxy = kit.generateDiscGalaxy({ count: 1501, coreShare: 0.3, precision });
          return numbersOf(kit.stepSwarm(galaxy, 0.05, { theta, softening: 0.05, substeps: 3 }));
        })
      ),
  },
  "a ring that loses particles, and a disc that accretes": {
    hash: "016e8ca7",
    run: (kit) =>
      (["float32", "float64"] as const).flatMap((precision) =>
        [{}, { mass: 0.01, particleRadius: 0.01 }].flatMap((particles) => {
          const planet = { mass: 1, radius: 0.6, position: { x: 1, y: 2, z: 3 }, velocity: { x: 0.1, y: 0, z: 0 } };
          const moon = { ...kit.circularOrbit(planet, 1.1, { mass: 0.001 }), radius: 0.1 };
          const ring = kit.generateRing([planet, moon], {
            count: 1501,
            seed: 2,
            thickness: 0.03,
            precision,
            ...particles,
          });
          const { state, events } = kit.stepSwarmWithCollisions(ring, 0.5, { substeps: 5 });
          return [...numbersOf(state), ...state.radii, ...events.map(({ time }) => time)];
        })
      ),
  },
  "a clump that is smaller than the softening": {
    hash: "39941ff7",
    run: (
      kit,
    ) => [...kit.swarmAccelerations(kit.generatePlummerSphere({ count: 6000, radius: 1e-3 }), { softening: 0.05 })],
  },
  "rocks that come to rest": {
    hash: "e83da269",
    run: (kit) =>
      INTEGRATORS.flatMap((integrator) =>
        [4, 20].flatMap((count) => {
          const rocks = kit.swarmToBodies(
            kit.generatePlummerSphere({ count, radius: 0.3, g: 0, precision: "float64" }),
          );
          const options = { integrator, substeps: 100, response: "bounce", restitution: 0.2 } as const;
          return motionOf(kit.stepWithCollisions(rocks.map((rock) => ({ ...rock, radius: 0.1 })), 2, options).state);
        })
      ),
  },
};
