import { buildCreamMesh, createCream, createCreamMesh, stepCream } from "../../cream/mod.ts";
import { fillBackdrop } from "../draw/color.ts";
import { vec3 } from "../draw/math.ts";
import { drawModels } from "../draw/render.ts";
import { drawText, labelSize } from "../draw/text.ts";
import { defineScene } from "../scene.ts";
import { followRecipe, RECIPE_SECONDS } from "./cream/hand.ts";
import { meshInUse } from "./cream/live_mesh.ts";
import { canModels, creamModel, LIGHTING, sundaeModels, TABLE } from "./cream/models.ts";
import { COLLIDERS } from "./cream/tub.ts";
import { backAway, followPointer, type Hand } from "./cream/user_hand.ts";

const RINGS_A_SEGMENT = 3;

export default defineScene({
  title: "Whipped cream",
  about: "A can pipes swirls over scoops in a tub, and only the cream that still moves is meshed again.",
  pointerHint: "Hold to spray.",
  parameters: {
    radius: { about: "The strand's radius, in millimetres", value: 10, min: 6, max: 13 },
    stickiness: { about: "From a slippery rope to cream", value: 1, min: 0, max: 1 },
    starPoints: { about: "Points of the nozzle's star", value: 5, min: 3, max: 10, step: 1 },
  },
  orbit: { target: vec3(0, 0.128, 0), distance: 0.64, yaw: 0, pitch: 0.36 },
  still: 7.92,
  clip: [6.3, 9.3],

  init({ values: { radius, stickiness, starPoints }, seed }) {
    const empty = createCream({ radius: radius / 1000, stickiness, budget: 2000, whenFull: "stop", dropBelow: -1 });
    const mesh = createCreamMesh(empty, { starPoints, subdivisions: RINGS_A_SEGMENT });
    const hand: Hand = { nozzle: followRecipe(0, empty.settings.radius), rise: 0 };
    return { empty, cream: empty, mesh, hand, sundae: sundaeModels(seed) };
  },

  carry: ({ cream, hand }, fresh) => ({ ...fresh, hand, cream: { ...cream, settings: fresh.cream.settings } }),

  step(state, { dt, time, pointer, camera }) {
    const hand = pointer
      ? followPointer(state.hand, pointer, camera, state.cream, dt)
      : { nozzle: followRecipe(time % RECIPE_SECONDS, state.cream.settings.radius), rise: 0 };
    const startsAgain = !pointer && time % RECIPE_SECONDS < dt;
    const before = startsAgain ? state.empty : state.cream;
    return { ...state, hand, cream: stepCream(before, { dt, nozzle: hand.nozzle, colliders: COLLIDERS }).state };
  },

  draw(context, { cream, mesh, hand, sundae }, frame) {
    const camera = backAway(frame.camera, hand.rise), size = labelSize(context);
    const models = [TABLE, ...sundae, creamModel(meshInUse(mesh, cream)), ...canModels(hand.nozzle)];
    const fade = [camera.orbit.distance + 0.15, camera.orbit.distance + 0.7] as const;
    fillBackdrop(context, "#1d5f68", "#3f9c9c");
    drawModels(context, camera, models, { ...LIGHTING, fade });
    drawText(context, hand.obstacle ?? "", 1.5 * size, frame.height - 1.5 * size, { size, halo: "#1d5f68" });
  },

  async files({ cream, sundae }, { values: { starPoints } }) {
    const { encodeGlb } = await import("../draw/glb.ts");
    const mesh = buildCreamMesh(cream, { starPoints, subdivisions: RINGS_A_SEGMENT });
    return { "cream.glb": await encodeGlb([...sundae, creamModel(mesh)]) };
  },
});
