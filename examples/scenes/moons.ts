import { centerOfMass, circularOrbit, createTrail, extendTrail, stepWithCollisions } from "../../gravity/mod.ts";
import { hex } from "../draw/color.ts";
import { subtract, vec3 } from "../draw/math.ts";
import { defineScene } from "../scene.ts";
import { drawPanels, INNER_ORBIT, type World } from "./moons/draw.ts";

const g = 0.01;

/** A planet, a light moon, and an outer moon of the given mass. */
function createWorlds(outerMass: number): World[] {
  const planet = { mass: 4000, position: vec3(0, 0, 0), velocity: vec3(0, 0, 0) };
  const trail = createTrail({ capacity: 700, spacing: 0.05 });
  const worlds = [
    { ...planet, radius: 0.42, color: hex(0x5fa8ff), trail },
    { ...circularOrbit(planet, INNER_ORBIT, { g, mass: 1, phase: 2 }), radius: 0.11, color: hex(0x8ff0c0), trail },
    {
      ...circularOrbit(planet, 3.9, { g, mass: outerMass }),
      radius: 0.1 + 0.02 * Math.cbrt(outerMass),
      color: hex(0xffa860),
      trail,
    },
  ];
  // Seen from the centre of mass, the system stays in the picture.
  const center = centerOfMass(worlds);
  return worlds.map((world) => ({
    ...world,
    position: subtract(world.position, center.position),
    velocity: subtract(world.velocity, center.velocity),
  }));
}

function advance(worlds: readonly World[], dt: number): World[] {
  const { state } = stepWithCollisions(worlds, dt, { g, integrator: "adaptive" });
  return state.map((world) => ({ ...world, trail: extendTrail(world.trail, world.position) }));
}

export default defineScene({
  title: "Two moons",
  about: "One system twice. Give the outer moon mass, and it bends the inner one's path and drags the planet.",
  parameters: {
    mass: { about: "The heavy moon's mass, where the planet's is 4,000", value: 550, min: 0, max: 2000 },
  },
  seeded: false,
  orbit: { distance: 15, yaw: 0, pitch: 1.05 },
  still: 13,
  clip: [10, 13.5],

  init: ({ values }) => [0, values.mass].map((mass) => ({ mass, worlds: createWorlds(mass) })),
  step: (panels, { dt }) => panels.map(({ mass, worlds }) => ({ mass, worlds: advance(worlds, dt) })),
  draw: (context, panels, { camera }) => drawPanels(context, camera, panels),
});
