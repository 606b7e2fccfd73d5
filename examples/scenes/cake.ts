import {
  buildCollisionMesh,
  type Cream,
  type CreamCollider,
  type CreamNozzle,
  createCream,
  createCreamMesh,
  cutCream,
  raycastCream,
  removeCream,
  stepCream,
  type Vec3,
} from "../../cream/mod.ts";
import { hitLevel, type Ray, rayThrough } from "../draw/camera.ts";
import { fillBackdrop, hex } from "../draw/color.ts";
import { addScaled, attach, clamp, length, rotate, smoothstep, subtract, turn, vec3 } from "../draw/math.ts";
import { drawModels } from "../draw/render.ts";
import { drawText, labelSize } from "../draw/text.ts";
import { defineScene } from "../scene.ts";
import { CAKE, cakeModel, GOLD_RIM, KNIFE, STAND } from "./cake/models.ts";
import {
  angleAt,
  CUTS,
  FIRST_ANGLE,
  followRecipe,
  PIPING_SECONDS,
  placeKnife,
  SAUCE,
  SECONDS_A_TURN,
  SERVED,
} from "./cake/recipe.ts";
import { describeObstacle, toolModels, TOOLS } from "./cake/tools.ts";
import { meshInUse } from "./cream/live_mesh.ts";
import { canModels, creamModel, LIGHTING, TABLE } from "./cream/models.ts";

const ORIGIN = vec3(0, 0, 0), UP = vec3(0, 1, 0);
const DEMO_SECONDS = PIPING_SECONDS + SERVED + 3;
const FLOOR = vec3(0, -CAKE.standHeight, 0);

/** The poses of the turntable and of the slice, so many seconds into serving. */
function placeCake(angle: number, serving: number) {
  const table = { position: ORIGIN, rotation: turn(UP, angle) };
  const out = rotate(turn(UP, CAKE.sliceAngle / 2), vec3(0.07 * smoothstep(CUTS[1] + 0.5, SERVED, serving), 0, 0));
  return { table, slice: { ...table, position: rotate(table.rotation, out) } };
}

/** The cream that the pointer shows, unless the cake's top hides it, or else the level of that top. */
function aim(cream: Cream, ray: Ray): Vec3 {
  const top = hitLevel(ray, CAKE.height) ?? ORIGIN, isOnCake = Math.hypot(top.x, top.z) < CAKE.radius;
  const maxDistance = isOnCake ? length(subtract(top, ray.origin)) : Infinity;
  const { x, y, z } = raycastCream(cream, ray, { stuckOnly: true, maxDistance })?.point ?? top;
  return vec3(clamp(x, -0.25, 0.25), Math.min(y, 0.3), clamp(z, -0.25, 0.25));
}

export default defineScene({
  title: "A cake on a turntable",
  about: "Cream and thin sauce stick to a turning model of triangles, and a slice is cut and drawn out with its share.",
  pointerHint: "Hold to pipe or to spoon. With the knife, click to serve the slice.",
  seeded: false,
  parameters: {
    tool: { about: "What the pointer does", value: "cream", choices: TOOLS, live: true },
    radius: { about: "The cream's radius, in millimetres", value: 6, min: 5, max: 9 },
  },
  orbit: { target: vec3(0.015, 0.024, 0.035), distance: 0.56, yaw: 0, pitch: 0.55 },
  still: PIPING_SECONDS + SERVED,
  clip: [PIPING_SECONDS - 1, PIPING_SECONDS + SERVED],

  init({ values: { radius } }) {
    const empty = createCream({ radius: radius / 1000, budget: 2500, whenFull: "stop", dropBelow: -1 });
    const parts = [cakeModel(CAKE.sliceAngle, 2 * Math.PI), cakeModel(0, CAKE.sliceAngle)];
    const meshes = parts.map(({ mesh }) => buildCollisionMesh(mesh)),
      nozzle: CreamNozzle = followRecipe(0, empty.settings.radius);
    return {
      empty,
      cream: empty,
      mesh: createCreamMesh(empty, { subdivisions: 3 }),
      parts,
      meshes,
      nozzle,
      angle: FIRST_ANGLE,
      serving: 0,
    };
  },

  carry({ cream, nozzle, angle, serving }, fresh) {
    return { ...fresh, nozzle, angle, serving, cream: { ...cream, settings: fresh.cream.settings } };
  },

  step(state, { dt, time, pointer, camera, values: { tool } }) {
    let { cream, angle, serving, nozzle } = state;
    const demoTime = time % DEMO_SECONDS;
    if (!pointer && demoTime < dt) [cream, angle, serving] = [state.empty, FIRST_ANGLE, 0];
    if (pointer) {
      const target = aim(cream, rayThrough(camera, pointer.x, pointer.y));
      const position = addScaled(
        nozzle.position,
        subtract(addScaled(target, UP, 0.045), nozzle.position),
        pointer.pressed ? 1 : 1 - Math.exp(-9 * dt),
      );
      nozzle = {
        position,
        spraying: pointer.held && !pointer.pressed && (tool === "cream" || tool === "sauce"),
        ...tool === "sauce" && SAUCE,
      };
      if (pointer.held && tool === "spoon") {
        cream = removeCream(cream, { type: "sphere", center: target, radius: 0.02 }).state;
      }
    } else nozzle = followRecipe(demoTime, cream.settings.radius);

    // The table stands still while the slice is served.
    const startsServing = pointer ? pointer.released && tool === "knife" : demoTime > PIPING_SECONDS;
    const isServing = serving < SERVED && (serving > 0 || startsServing);
    // A click while paused takes no time, and must still begin it.
    if (isServing) serving += dt || Number.EPSILON;
    else if (pointer) angle += 0.4 * 2 * Math.PI / SECONDS_A_TURN * dt;
    if (!pointer) angle = angleAt(demoTime);
    CUTS.forEach((moment, side) => {
      if (state.serving >= moment || serving < moment) return;
      const pose = { position: ORIGIN, rotation: turn(UP, angle + side * CAKE.sliceAngle) };
      cream = cutCream(cream, { type: "box", center: vec3(0.1, 0.1, 0), size: vec3(0.2, 0.4, 0), pose }).state;
    });

    const { table, slice } = placeCake(angle, serving);
    const colliders: CreamCollider[] = [
      { type: "plane", point: FLOOR },
      { type: "cylinder", start: vec3(0, -0.006, 0), end: ORIGIN, radius: CAKE.standRadius, id: "stand", pose: table },
      { type: "mesh", mesh: state.meshes[0], id: "cake", pose: table },
      { type: "mesh", mesh: state.meshes[1], id: "slice", pose: slice },
    ];
    return { ...state, angle, serving, nozzle, cream: stepCream(cream, { dt, nozzle, colliders }).state };
  },

  draw(context, { cream, mesh, parts, nozzle, angle, serving }, { camera, pointer, dt, height, values: { tool } }) {
    const { table, slice } = placeCake(angle, serving), inUse = meshInUse(mesh, cream), knife = placeKnife(serving);
    const knifePose = { position: knife.position, rotation: turn(UP, angle + knife.angle) };
    const isCutting = serving > 0 && serving < SERVED;
    const models = [
      { ...TABLE, color: hex(0x6f9bd8), pose: { position: FLOOR } },
      STAND,
      GOLD_RIM,
      { ...parts[0], pose: table },
      { ...parts[1], pose: slice },
      { ...creamModel(inUse), colors: inUse.colors },
      ...pointer ? toolModels(tool, nozzle, isCutting) : serving === 0 ? canModels(nozzle) : [],
      ...isCutting ? KNIFE.map((part) => ({ ...part, pose: attach(knifePose, part.pose!) })) : [],
    ];
    fillBackdrop(context, "#27437f", "#5c86c8");
    drawModels(context, camera, models, {
      ...LIGHTING,
      fade: [camera.orbit.distance + 0.25, camera.orbit.distance + 0.9],
    });
    const obstacle = pointer
        ? describeObstacle(tool, dt > 0 && nozzle.spraying === true, cream, serving >= SERVED)
        : "",
      size = labelSize(context);
    drawText(context, obstacle, 1.5 * size, height - 1.5 * size, { size, halo: "#27437f" });
  },
});
