import {
  bodiesToSwarm,
  elementsToStateVectors,
  generateDiscGalaxy,
  stepSwarm,
  type Swarm,
  swarmToBodies,
} from "../../gravity/mod.ts";
import { scale, vec3 } from "../draw/math.ts";
import { defineScene } from "../scene.ts";
import { drawGalaxies, paintStars } from "./galaxies/draw.ts";

const softening = 0.14;
/** The stars are stepped at this rate, whatever the frame rate, and drawn coasting in between. */
const STEPS_PER_SECOND = 20, DT = 0.06;
const SECONDS_BEFORE_REPLAY = 24;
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
  about:
    "Two discs of 10,000 stars pass through one another. Every star pulls on every other, and tides draw out tails.",
  parameters: {
    count: { about: "Stars in each galaxy", value: 10_000, min: 100, max: 30_000, step: 1 },
    approach: { about: "How near the cores are aimed, in radii of a disc", value: 1.1, min: 0.1, max: 2.5 },
    tilt: { about: "The second disc's tilt, in radians", value: 0.6, min: 0, max: 3.14 },
    theta: { about: "Accuracy traded for speed", value: 1, min: 0.25, max: 2 },
  },
  orbit: { distance: 8, yaw: 0.9, pitch: 1.05 },
  still: 3.5,
  clip: [0.4, 4],

  init({ values: { count, approach, tilt }, seed }) {
    const start = createEncounter(count, approach, tilt, seed);
    return { start, swarm: start, steps: 0, colors: paintStars(start) };
  },

  step(state, { values: { theta }, time }) {
    const steps = Math.floor(time * STEPS_PER_SECOND);
    if (steps === state.steps) return state;
    const isReplay = steps % (SECONDS_BEFORE_REPLAY * STEPS_PER_SECOND) === 0;
    return { ...state, steps, swarm: isReplay ? state.start : stepSwarm(state.swarm, DT, { softening, theta }) };
  },

  draw(context, { swarm, steps, colors }, { camera, time }) {
    drawGalaxies(context, camera, swarm, colors, (time * STEPS_PER_SECOND - steps) * DT);
  },
});
