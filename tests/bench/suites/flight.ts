import { add } from "../../../_internal/vec3.ts";
import { G_SI, getRailBodies, predictFlight, predictPaths, step } from "../../../gravity/mod.ts";
import { bodiesOf, distance, PROBLEMS, worstMiss } from "../../gravity/reference.ts";
import { DAY, EARTH, MARS, plainFlight, SOLAR, voyageToMars } from "../../gravity/flight/solar_rails.ts";
import type { Comparison } from "../comparison.ts";

export const comparisons: Comparison[] = [
  {
    name: "Wisdom-Holman, the solar system for 100 years",
    peer: '"adaptive"',
    atLeast: 12,
    prepare() {
      const bodies = bodiesOf(PROBLEMS.solarSystem), { t, positions } = PROBLEMS.solarSystem.checkpoints.at(-1)!;
      // Twenty steps for each of Mercury's years, as the manual advises.
      const ours = () => step(bodies, t, { integrator: "wisdom-holman", substeps: 8300 });
      return {
        ours,
        theirs: () => step(bodies, t, { integrator: "adaptive" }),
        note: () => `our worst planet is ${worstMiss(ours(), positions).toPrecision(2)} AU off (at most 1e-5)`,
      };
    },
  },
  {
    name: "a ship's 260-day path among 20 bodies on rails",
    peer: 'predictPaths, "adaptive"',
    atLeast: 100,
    prepare() {
      const { ship, burns } = voyageToMars();
      const ours = () => predictFlight(ship, SOLAR, 260 * DAY, { burns, target: MARS });
      const { state, events } = ours(), leaving = events.find(({ type }) => type === "burnEnd")!;
      const bodies = getRailBodies(SOLAR, 0), { position, velocity } = bodies[EARTH];
      const free = [...bodies, {
        mass: 0,
        position: add(position, leaving.position),
        velocity: add(velocity, leaving.velocity),
      }];
      return {
        ours,
        theirs: () => predictPaths(free, state.time / 256, { g: G_SI, integrator: "adaptive", steps: 256 }),
        note() {
          const plain = plainFlight(
            SOLAR,
            ship,
            state.time,
            burns,
            events.filter(({ type }) => type === "sphere"),
            1e-3,
          );
          return `we end ${
            distance(plain.position, state.position).toPrecision(2)
          } m from a fine Runge-Kutta run (at most 1,000)`;
        },
      };
    },
  },
];
