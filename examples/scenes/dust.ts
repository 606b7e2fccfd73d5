import {
  buildDustStreaks,
  buildDustStreaksInto,
  generateDust,
  generateDustInto,
  generateStars,
} from "../../dust/mod.ts";
import { add, rotate } from "../draw/math.ts";
import { defineScene } from "../scene.ts";
import { drawFlight, paintStars } from "./dust/draw.ts";
import { fly, takeOff } from "./dust/flight.ts";

const POCKET_SIZE = 160;

export default defineScene({
  title: "Space dust",
  about: "A banking flight through the origin builds to warp speed, past dust that never repeats or runs out.",
  pointerHint: "Hold to steer toward the pointer.",
  parameters: {
    density: { about: "Specks in each pocket", value: 9000, min: 0, max: 20_000, step: 1 },
    topSpeed: { about: "Metres a second at warp", value: 600, min: 0, max: 2000, live: true },
    layout: { about: "Eight pockets, or one that wraps around", value: "pockets", choices: ["pockets", "wrap"] },
  },
  orbit: { target: { x: 0, y: 1.5, z: 0 }, distance: 9, yaw: 0.12, pitch: 0.2, fieldOfView: 1.05 },
  still: 3.7,
  clip: [0.6, 4.8],

  init({ values: { density, layout }, seed }) {
    const ship = takeOff(), options = { seed, density, layout, pocketSize: POCKET_SIZE };
    const dust = generateDust(ship, options), stars = paintStars(generateStars({ seed }));
    return { ship, options, dust, streaks: buildDustStreaks(dust, ship.velocity), stars };
  },

  carry: ({ ship }, fresh) => ({ ...fresh, ship }),

  step: (state, frame) => ({ ...state, ship: fly(state.ship, frame.values.topSpeed, frame) }),

  draw(context, { ship, options, dust, streaks, stars }, { camera }) {
    // The camera rides with the ship. Dust needs only where it is, so the same arrays are filled again each frame.
    generateDustInto(dust, add(ship.position, rotate(ship.rotation, camera.position)), options);
    buildDustStreaksInto(streaks, dust, ship.velocity, { exposure: 0.04, maxLength: POCKET_SIZE / 4 });
    drawFlight(context, camera, { ship, stars, streaks, sizes: dust.sizes });
  },
});
