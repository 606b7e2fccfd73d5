import {
  bodiesToSwarm,
  elementsToStateVectors,
  generateDiscGalaxy,
  stepSwarm,
  type Swarm,
  swarmToBodies,
} from "../../gravity/mod.ts";
import { scale, vec3 } from "../draw/math.ts";
import { drawNight } from "../draw/space.ts";
import { drawStarlight } from "../draw/starlight.ts";
import { defineScene } from "../scene.ts";
import { paintStars } from "./galaxies/paint.ts";

const softening = 0.14;
/** The stars are stepped at this rate in the background, and drawn coasting in between. */
const STEPS_PER_SECOND = 20, DT = 0.06;
const STEPS_BEFORE_REPLAY = 24 * STEPS_PER_SECOND;
/** Where steps take long, the stars coast no further than this many steps ahead, and so slow down. */
const LONGEST_COAST = 2;
/** How far apart the cores start, and how far apart their orbit would take them. */
const START = 2.8, APOAPSIS = 4.4;

function createEncounter(count: number, periapsis: number, tilt: number, seed: number): Swarm {
  // The two cores fall inward on an ellipse, so that they stay in the picture and meet again.
  const eccentricity = (APOAPSIS - periapsis) / (APOAPSIS + periapsis);
  const trueAnomaly = -Math.acos((periapsis * (1 + eccentricity) / START - 1) / eccentricity);
  const { position, velocity } = elementsToStateVectors({ periapsis, eccentricity, trueAnomaly }, { mu: 2 });
  const discs = [-0.5, 0.5].map((side, i) =>
    generateDiscGalaxy({
      count,
      softening,
      seed: seed + i,
      position: scale(position, side),
      velocity: scale(velocity, side),
      up: vec3(i * Math.sin(tilt), i ? Math.cos(tilt) : 1, 0),
    })
  );
  return bodiesToSwarm(discs.flatMap(swarmToBodies), { precision: "float32" });
}

export default defineScene({
  title: "Two galaxies",
  about: "Two discs of stars pass through one another. Every star pulls on every other, and tides draw out tails.",
  parameters: {
    count: { about: "Stars in each galaxy", value: 10_000, min: 100, max: 30_000, step: 1 },
    approach: { about: "How near the cores are aimed, in radii of a disc", value: 1.1, min: 0.1, max: 2.5 },
    tilt: { about: "The second disc's tilt, in radians", value: 0.6, min: 0, max: 3.14 },
    theta: { about: "Accuracy traded for speed", value: 1, min: 0.25, max: 2, live: true },
  },
  orbit: { distance: 8, yaw: 0.9, pitch: 1.05 },
  still: 3.5,
  clip: [0.4, 4],

  init({ values: { count, approach, tilt }, seed }) {
    const start = createEncounter(count, approach, tilt, seed);
    // `clock` is the moment to show, and `steps` the moment of `swarm`. Both count steps.
    return { start, swarm: start, steps: 0, clock: 0, colors: paintStars(start) };
  },

  step: (state, { dt }) => ({
    ...state,
    clock: Math.min(state.clock + dt * STEPS_PER_SECOND, state.steps + LONGEST_COAST),
  }),

  background: {
    next: ({ swarm, steps, clock }, { values: { theta } }) => clock >= steps + 1 ? { swarm, theta } : undefined,
    run: ({ swarm, theta }) => stepSwarm(swarm, DT, { softening, theta }),
    take: (state, swarm: Swarm) =>
      state.steps < STEPS_BEFORE_REPLAY
        ? { ...state, swarm, steps: state.steps + 1 }
        : { ...state, swarm: state.start, steps: 0, clock: 0 },
  },

  draw(context, { swarm, steps, clock, colors }, { camera }) {
    drawNight(context, 160);
    drawStarlight(context, camera, { ...swarm, colors, lead: (clock - steps) * DT });
  },
});
