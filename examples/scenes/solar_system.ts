import { createTrail, extendTrail, stepWithCollisions } from "../../gravity/mod.ts";
import { length } from "../draw/math.ts";
import { defineScene } from "../scene.ts";
import planets from "./solar_system/bodies.json" with { type: "json" };
import { centered, fitChart } from "./solar_system/chart.ts";
import { drawSky, type Sky } from "./solar_system/draw.ts";
import { aimedVelocity, pickPlanet } from "./solar_system/fling.ts";
import { readBodies, toContents } from "./solar_system/read_bodies.ts";

/** Trail points a frame, so that Mercury's stays round. */
const POINTS_PER_FRAME = 2;

function advance(sky: Sky, dt: number): Sky {
  const { state } = stepWithCollisions(sky.bodies, dt, { g: sky.g, integrator: "adaptive" });
  return { ...sky, bodies: state.map((body) => ({ ...body, trail: extendTrail(body.trail, body.position) })) };
}

export default defineScene({
  title: "The solar system",
  about: "The Sun and eight planets, from NASA's figures for September 2020, or any bodies from your own JSON file.",
  pointerHint: "Drag from a planet to fling it into a new orbit.",
  parameters: {
    speed: { about: "Radians a second that the innermost orbit turns", value: 8, min: 0, max: 30 },
    squeeze: { about: "Draw distances on a logarithmic scale", value: true },
    bodies: { about: "Your own bodies, each with a mass, a position and a velocity", accept: ".json" },
  },
  orbit: { distance: 2.75, yaw: -0.6, pitch: 0.7, target: { x: 0, y: -0.2, z: 0 } },
  still: 17.2,
  clip: [17, 20],

  init({ values }): Sky {
    const contents = values.bodies ? readBodies(values.bodies) : toContents(planets);
    const start = centered(contents.bodies), chart = fitChart(start, contents.g, values.squeeze);
    const bodies = start.map((body) => ({
      // With a radius, however small, bodies that hit each other head on merge.
      radius: 1e-7 * chart.near,
      ...body,
      trail: createTrail({ capacity: 70, spacing: 0.04 * Math.max(length(body.position), chart.near) }),
    }));
    return { g: contents.g, chart, bodies, held: -1 };
  },

  step(sky, { values, dt, camera, pointer }) {
    const held = !pointer?.held ? -1 : pointer.pressed ? pickPlanet(sky.bodies, sky.chart, camera, pointer) : sky.held;
    if (pointer && held >= 0) {
      // Time stands still while a planet is aimed.
      const planet = sky.bodies[held], velocity = aimedVelocity(planet, sky, camera, pointer);
      return { ...sky, held, bodies: sky.bodies.with(held, { ...planet, velocity }) };
    }
    for (let i = 0; i < POINTS_PER_FRAME; i++) {
      sky = advance(sky, values.speed * sky.chart.beat * dt / POINTS_PER_FRAME);
    }
    return { ...sky, held };
  },

  draw: (context, sky, { camera }) => drawSky(context, camera, sky),
});
