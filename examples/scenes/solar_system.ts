import { createTrail, extendTrail, stepWithCollisions } from "../../gravity/mod.ts";
import { length } from "../draw/math.ts";
import { defineScene } from "../scene.ts";
import planets from "./solar_system/bodies.json" with { type: "json" };
import { centered, fitChart } from "./solar_system/chart.ts";
import { drawSky, type Sky } from "./solar_system/draw.ts";
import { aimedVelocity, gripPlanet } from "./solar_system/fling.ts";
import { readBodies, toContents } from "./solar_system/read_bodies.ts";
import sample from "./solar_system/sample.json" with { type: "json" };

/** Trail points a frame, so that Mercury's stays round. */
const POINTS_PER_FRAME = 2;

function advance(sky: Sky, dt: number): Sky {
  const { state } = stepWithCollisions(sky.bodies, dt, { g: sky.g, integrator: "adaptive" });
  return { ...sky, bodies: state.map((body) => ({ ...body, trail: extendTrail(body.trail, body.position) })) };
}

function charted(sky: Sky, squeeze: boolean): Sky {
  return squeeze ? sky : { ...sky, chart: { ...sky.chart, squeezed: false } };
}

export default defineScene({
  title: "The solar system",
  about: "The Sun and eight planets, from NASA's figures for September 2020, or any bodies from your own JSON file.",
  pointerHint: "Drag from a planet to fling it into a new orbit.",
  parameters: {
    speed: {
      about: "Radians a second that the innermost planet turns; a fast moon slows it",
      value: 8,
      min: 0,
      max: 30,
      live: true,
    },
    squeeze: { about: "Draw distances on a logarithmic scale, if they range widely", value: true, live: true },
    bodies: {
      about: "Your own bodies, each with a mass, a position and a velocity",
      accept: ".json",
      sample: JSON.stringify(sample, null, 2),
    },
  },
  seeded: false,
  orbit: { distance: 2.75, yaw: -0.6, pitch: 0.7, target: { x: 0, y: -0.2, z: 0 }, aspect: 1.45 },
  still: 17.2,
  clip: [17, 20],

  init({ values, warn }): Sky {
    const contents = values.bodies ? readBodies(values.bodies) : toContents(planets);
    if (contents.hint) warn(`${values.bodies?.name} ${contents.hint}`);
    const start = centered(contents.bodies), chart = fitChart(start, contents.g);
    const bodies = start.map((body) => ({
      // With a radius, however small, bodies that hit each other head on merge.
      radius: 1e-7 * chart.near,
      ...body,
      trail: createTrail({ capacity: 70, spacing: 0.04 * Math.max(length(body.position), chart.near) }),
    }));
    return { g: contents.g, chart, bodies };
  },

  step(sky, { values, dt, camera, pointer }) {
    const shown = charted(sky, values.squeeze);
    const grip = pointer?.pressed ? gripPlanet(sky.bodies, shown.chart, camera, pointer) : sky.grip;
    if (pointer && grip) {
      // Time stands still while a planet is aimed.
      const planet = { ...sky.bodies[grip.index], velocity: aimedVelocity(grip, shown, camera, pointer) };
      return { ...sky, grip: pointer.held ? grip : undefined, bodies: sky.bodies.with(grip.index, planet) };
    }
    for (let i = 0; dt > 0 && i < POINTS_PER_FRAME; i++) {
      sky = advance(sky, values.speed * sky.chart.beat * dt / POINTS_PER_FRAME);
    }
    return sky;
  },

  draw: (context, sky, { camera, values, pointer }) => drawSky(context, camera, charted(sky, values.squeeze), pointer),
});
