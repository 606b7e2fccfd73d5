import type { Attitude, Body, Border, BorderBody, OrbitalElements, Swarm, Trail } from "../../../mod.ts";
import type { Save, Saves } from "../saves.ts";

const rest = { x: 0, y: 0, z: 0 };

function repeat<State>(times: number, state: State, next: (state: State, frame: number) => State): State {
  for (let frame = 0; frame < times; frame++) state = next(state, frame);
  return state;
}

function spiral(frame: number) {
  return { x: frame / 8, y: (frame * frame) % 7 / 16, z: -frame / 32 };
}

function bodiesUnder(integrator: "leapfrog" | "euler" | "yoshida4" | "adaptive"): Save<Body[]> {
  const options = { integrator, g: 1.5, softening: 0.01 };
  return {
    play(kit) {
      const sun = { name: "sun", mass: 100, position: rest, velocity: { x: 1, y: 2, z: 3 }, pinned: true };
      const planet = { name: "planet", ...kit.circularOrbit(sun, 5, { mass: 1, inclination: 0.3 }), radius: 0.1 };
      const ship = { name: "ship", ...kit.circularOrbit(sun, 8, { phase: 2 }), thrust: { x: 0, y: 0.1, z: 0.2 } };
      return repeat<Body[]>(40, [sun, planet, ship], (now) => kit.step(now, 1 / 60, options));
    },
    resume: (kit, bodies) => repeat(60, bodies, (now) => kit.step(now, 1 / 60, options)),
  };
}

function rocksThat(response: "merge" | "bounce"): Save<Body[]> {
  const options = { response, restitution: 0.9, integrator: "adaptive" } as const;
  return {
    play(kit) {
      const rocks = kit.swarmToBodies(kit.generatePlummerSphere({ count: 16, seed: 3, precision: "float64" }));
      return kit.stepWithCollisions(rocks.map((rock) => ({ ...rock, radius: 0.15 })), 0.5, options).state;
    },
    resume: (kit, rocks) => kit.stepWithCollisions(rocks, 4, options),
  };
}

function galaxyIn(precision: "float32" | "float64"): Save<Swarm> {
  return {
    play: (kit) => kit.stepSwarm(kit.generateDiscGalaxy({ count: 300, precision }), 0.2, { softening: 0.05 }),
    resume: (kit, swarm) => kit.stepSwarm(swarm, 0.2, { softening: 0.05, substeps: 10 }).positions,
  };
}

export const saves: Saves = {
  "bodies-leapfrog": bodiesUnder("leapfrog"),
  "bodies-euler": bodiesUnder("euler"),
  "bodies-yoshida4": bodiesUnder("yoshida4"),
  "bodies-adaptive": bodiesUnder("adaptive"),
  "merging-rocks": rocksThat("merge"),
  "bouncing-rocks": rocksThat("bounce"),
  "resting-ball": {
    play: (kit) =>
      repeat<Body[]>(120, [
        { mass: 10, radius: 1, position: rest, velocity: rest },
        { mass: 1, radius: 0.1, position: { x: 0.6, y: 1.2, z: 0.3 }, velocity: rest },
      ], (now) => kit.stepWithCollisions(now, 1 / 60, { response: "bounce", restitution: 0.3 }).state),
    resume: (kit, bodies: Body[]) =>
      kit.stepWithCollisions(bodies, 2, { response: "bounce", restitution: 0.3, substeps: 120 }).state
        .map(({ position }) => position),
    // The release kept the ball hopping, a little above where it now lies.
    tolerance: 1e-3,
  },
  "float32-galaxy": galaxyIn("float32"),
  "float64-galaxy": galaxyIn("float64"),
  "ring-of-particles": {
    play: (kit) => kit.stepSwarm(kit.generateDiscGalaxy({ count: 401, coreShare: 1 }), 0.1, { softening: 0.05 }),
    resume: (kit, swarm: Swarm) => kit.stepSwarm(swarm, 0.2, { softening: 0.05, substeps: 10 }).positions,
  },
  "full-trail": {
    play: (kit) =>
      repeat(40, kit.createTrail({ capacity: 12, spacing: 0.3 }), (now, i) => kit.extendTrail(now, spiral(i))),
    resume: (kit, trail: Trail) => repeat(9, trail, (now, i) => kit.extendTrail(now, spiral(40 + i))),
  },
  "orbital-elements": {
    play: (kit) => kit.stateVectorsToElements({ position: spiral(9), velocity: { x: 0.1, y: 0.4, z: -0.8 } }),
    resume: (kit, elements: OrbitalElements) => kit.propagateOrbit(kit.elementsToStateVectors(elements), 2),
    tolerance: 1e-12,
  },
  "ball-in-a-yard": {
    play(kit) {
      const corners = [[0, 0], [20, 0], [20, 10], [8, 10], [8, 16], [0, 16]].map(([x, z]) => ({ x, z }));
      const border = kit.createBorder(corners, { restitution: 0.8, glowDistance: 6 });
      const ball = { position: { x: 3, y: 1, z: 4 }, velocity: { x: 30, y: 0, z: 17 }, radius: 0.5 };
      return { border, ball: kit.stepWithinBorder(ball, { dt: 1, border }).state };
    },
    resume(kit, { border, ball }: { border: Border; ball: BorderBody }) {
      const stepped = kit.stepWithinBorder(ball, { dt: 3, border });
      return { ...stepped, glows: kit.getBorderGlows(border, stepped.state) };
    },
  },
  "tumbling-buggy": {
    play: (kit) =>
      kit.steerInAir({ rotation: { x: 0.6, y: 0, z: 0, w: 0.8 }, angularVelocity: spiral(20) }, { dt: 0.1, yaw: 1 }),
    resume: (kit, buggy: Attitude) => kit.steerInAir(buggy, { dt: 0.5, pitch: -0.5 }, { leveling: 1 }),
  },
};
