import { type Body, createTrail, extendTrail, step, totalEnergy, type Trail } from "../../gravity/mod.ts";
import type { Rgb } from "../../tint/mod.ts";
import { css, hex } from "../draw/color.ts";
import { length, scale, vec3 } from "../draw/math.ts";
import { drawLine, drawNight, drawStar, drawTrail, FAINT_INK, toPoints } from "../draw/space.ts";
import { drawText, labelSize } from "../draw/text.ts";
import { defineScene } from "../scene.ts";

// Simó's starting values for the orbit of Moore, Chenciner and Montgomery.
const OUTER = vec3(0.97000436, -0.24308753, 0), THROUGH = vec3(-0.93240737, -0.86473146, 0);

type Star = Body & { readonly color: Rgb; readonly trail: Trail };

function start(nudge: number): { stars: Star[]; energy: number } {
  const trail = createTrail({ capacity: 900 });
  const stars = [
    {
      color: hex(0xffb45e),
      mass: 1 + nudge,
      position: vec3(0, 0, 0),
      velocity: scale(THROUGH, 1 / (1 + nudge)),
      trail,
    },
    { color: hex(0x5fb4ff), mass: 1, position: OUTER, velocity: scale(THROUGH, -0.5), trail },
    { color: hex(0xff6fae), mass: 1, position: scale(OUTER, -1), velocity: scale(THROUGH, -0.5), trail },
  ];
  return { stars, energy: totalEnergy(stars) };
}

export default defineScene({
  title: "The figure eight",
  about: "Three equal stars chase each other along one curve, and the energy shows how well each integrator keeps it.",
  parameters: {
    integrator: { about: "How to step", value: "adaptive", choices: ["adaptive", "yoshida4", "leapfrog", "euler"] },
    nudge: { about: "Extra mass for one star", value: 0, min: 0, max: 0.2 },
  },
  seeded: false,
  orbit: { distance: 3.05, yaw: 0, pitch: 0, fieldOfView: 0.62 },
  still: 6.6,
  clip: [4.2, 8.4],

  init: ({ values }) => start(values.nudge),

  step({ stars, energy }, { values: { integrator, nudge }, dt }) {
    // A nudge or a crude integrator ends with a star thrown out.
    if (stars.some(({ position }) => length(position) > 4)) return start(nudge);
    const moved = step(stars, 1.5 * dt, { integrator });
    return { energy, stars: moved.map((star) => ({ ...star, trail: extendTrail(star.trail, star.position) })) };
  },

  draw(context, { stars, energy }, { camera, values, height }) {
    drawNight(context);
    for (const { trail, color } of stars) drawLine(context, camera, toPoints(trail.points), css(color, 0.14), 1);
    for (const { trail, color } of stars) {
      const recent = toPoints(trail.points.subarray(-3 * 80));
      drawTrail(context, camera, recent, color, 4);
    }
    for (const { position, color } of stars) drawStar(context, camera, position, 0.055, color);
    const size = labelSize(context), drift = Math.abs(totalEnergy(stars) / energy - 1).toExponential(0);
    drawText(context, `${values.integrator}: energy error ${drift}`, 1.5 * size, height - 1.5 * size, {
      size,
      color: FAINT_INK,
    });
  },
});
