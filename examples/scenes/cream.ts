import { buildCreamMesh, createCream, createCreamMesh, stepCream, updateCreamMeshInto } from "../../cream/mod.ts";
import { fillBackdrop } from "../draw/color.ts";
import { vec3 } from "../draw/math.ts";
import { drawModels } from "../draw/render.ts";
import { defineScene } from "../scene.ts";
import { followPointer, followRecipe, RECIPE_SECONDS } from "./cream/hand.ts";
import { canModels, creamModel, LIGHTING, sundaeModels, TABLE } from "./cream/models.ts";
import { COLLIDERS } from "./cream/tub.ts";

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
    const empty = createCream({ radius: radius / 1000, stickiness, budget: 800, dropBelow: -1 });
    const mesh = createCreamMesh(empty, { starPoints, subdivisions: RINGS_A_SEGMENT });
    return { empty, cream: empty, mesh, nozzle: followRecipe(0, empty.settings.radius), sundae: sundaeModels(seed) };
  },

  step(state, { dt, time, pointer, camera }) {
    const nozzle = pointer
      ? followPointer(state.nozzle, pointer, camera, state.cream, dt)
      : followRecipe(time % RECIPE_SECONDS, state.cream.settings.radius);
    const startsAgain = !pointer && time % RECIPE_SECONDS < dt;
    const before = startsAgain ? state.empty : state.cream;
    return { ...state, nozzle, cream: stepCream(before, { dt, nozzle, colliders: COLLIDERS }).state };
  },

  draw(context, { cream, mesh, nozzle, sundae }, { camera }) {
    const { positions, normals, indices, vertexCount, indexCount } = updateCreamMeshInto(mesh, cream);
    const inUse = {
      positions: positions.subarray(0, 3 * vertexCount),
      normals: normals.subarray(0, 3 * vertexCount),
      indices: indices.subarray(0, indexCount),
    };
    const fade = [camera.orbit.distance + 0.15, camera.orbit.distance + 0.7] as const;
    fillBackdrop(context, "#1d5f68", "#3f9c9c");
    drawModels(context, camera, [TABLE, ...sundae, creamModel(inUse), ...canModels(nozzle)], { ...LIGHTING, fade });
  },

  async files({ cream, sundae }, { values: { starPoints } }) {
    const { encodeGlb } = await import("../draw/glb.ts");
    const mesh = buildCreamMesh(cream, { starPoints, subdivisions: RINGS_A_SEGMENT });
    return { "cream.glb": await encodeGlb([...sundae, creamModel(mesh)]) };
  },
});
