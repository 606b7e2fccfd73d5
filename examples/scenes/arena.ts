import { createBorder, getBorderGlows, steerInAir, stepWithinBorder, type Vec3 } from "../../gravity/mod.ts";
import { hitLevel, rayThrough } from "../draw/camera.ts";
import { defineScene } from "../scene.ts";
import { type Buggy, CORNERS, drive, park, touchGround } from "./arena/buggy.ts";
import { drawArena } from "./arena/draw.ts";

const SECONDS_PER_GHOST = 0.3;

export default defineScene({
  title: "Air control and a force field",
  about: "A buggy is thrown sideways by a jump, levels itself in the air, and runs into a border that glows.",
  pointerHint: "Hold to drive toward the pointer, and let go to stop.",
  parameters: {
    leveling: { about: "How firmly the buggy turns upright", value: 1.6, min: 0, max: 4, live: true },
    restitution: { about: "0 slides along the walls, and 1 bounces", value: 0.5, min: 0, max: 1 },
  },
  seeded: false,
  orbit: { target: { x: -1.8, y: 0.3, z: 0 }, distance: 35, yaw: -0.3, pitch: 0.48, aspect: 16 / 9 },
  still: 2.65,
  clip: [0.3, 3.7],

  init: ({ values: { restitution } }) => ({
    border: createBorder(CORNERS, { restitution, glowDistance: 7 }),
    buggy: park(),
    ghosts: [] as Buggy[],
    hit: undefined as { point: Vec3; time: number } | undefined,
  }),

  carry: (previous, { border }) => ({ ...previous, border }),

  step({ border, buggy, ghosts, hit }, { dt, time, values: { leveling }, pointer, camera }) {
    if (dt === 0) return { border, buggy, ghosts, hit };
    const aim = pointer?.held ? hitLevel(rayThrough(camera, pointer.x, pointer.y)) : undefined;
    const goal = pointer ? aim ?? "stop" : "course";
    const steered = steerInAir(drive(buggy, dt, goal), { dt, grounded: buggy.grounded }, { leveling, response: 0.18 });
    const { state, events } = stepWithinBorder(steered, { dt, border });
    const moved = touchGround(state, dt), impact = events.find(({ speed }) => speed > 3);

    if (hit && time - hit.time > 1) hit = undefined, ghosts = [];
    if (buggy.grounded && !moved.grounded) ghosts = [];
    if (!moved.grounded && moved.airTime >= ghosts.length * SECONDS_PER_GHOST) ghosts = [...ghosts, moved];
    return { border, buggy: moved, ghosts, hit: impact ? { point: impact.point, time } : hit };
  },

  draw(context, { border, buggy, ghosts, hit }, { camera, time }) {
    const ripple = hit && { point: hit.point, age: time - hit.time };
    drawArena(context, camera, { buggy, ghosts, glows: getBorderGlows(border, buggy), ripple });
  },
});
