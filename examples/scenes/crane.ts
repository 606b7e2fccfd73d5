import { addCreamStrand, buildCreamMesh, createCream, getCreamSpheres, stepCream, type Vec3 } from "../../cream/mod.ts";
import { hitLevel, project, rayThrough } from "../draw/camera.ts";
import { fillBackdrop, hex } from "../draw/color.ts";
import { addScaled, attach, clamp, length, smoothstep, subtract, turn, vec3 } from "../draw/math.ts";
import { drawModels } from "../draw/render.ts";
import { drawText, labelSize } from "../draw/text.ts";
import { defineScene } from "../scene.ts";
import { CRANE, CRATE, JIB, SITE, TROLLEY, upTo } from "./crane/models.ts";

const LINKS = 24, UP = vec3(0, 1, 0);
/** How high the hook is while the crate stands on the ground, and the lengths of rope that lower and raise it. */
const HOOK_HEIGHT = CRANE.crate + CRANE.sling, LOWERED = CRANE.height - HOOK_HEIGHT + 0.05, RAISED = 3;
const ROPE_STYLE = { starPoints: 3, innerRatio: 0.75, twist: 14, wobble: 0, subdivisions: 4 };

/** The jib's angle, the trolley's distance along it, and the rope's length. */
interface Controls {
  readonly angle: number;
  readonly reach: number;
  readonly length: number;
}

/** Lifts the crate, slews, sets it down, and brings it back. */
function demo(time: number): Controls {
  const phase = time % 17, isThere = phase > 3 === (time % 34 < 17);
  return { angle: isThere ? 0.1 : -1.2, reach: isThere ? 6.6 : 4, length: phase < 10 ? RAISED : LOWERED };
}

function steer(now: Controls, target: Controls, dt: number, seconds: number): Controls {
  const ease = (key: keyof Controls) => now[key] + (target[key] - now[key]) * (1 - Math.exp(-dt / seconds));
  return { angle: ease("angle"), reach: ease("reach"), length: ease("length") };
}

function trolleyAt({ angle, reach }: Controls): Vec3 {
  return vec3(reach * Math.cos(angle), CRANE.height - 0.1, -reach * Math.sin(angle));
}

export default defineScene({
  title: "A crane",
  about: "A winch lifts a crate of a hundred times its rope's mass, and the rope reports the force on the trolley.",
  pointerHint: "Point to steer, and hold to lower.",
  seeded: false,
  parameters: {
    mass: { about: "The crate's mass, in kilograms", value: 1000, min: 10, max: 20000, live: true },
  },
  orbit: { target: vec3(2.2, 4, 0.8), distance: 16, yaw: 0.12, pitch: 0.14 },
  still: 5.9,
  clip: [3, 7],

  init() {
    const controls = { ...demo(0), length: LOWERED - 0.1 }, top = trolleyAt(controls);
    const points = Array.from({ length: LINKS + 1 }, (_, i) => addScaled(top, UP, -controls.length * i / LINKS));
    const empty = createCream({ radius: 0.045, mass: 10 / (LINKS + 1), stickiness: 0, taper: 0, bendStiffness: 0.2 });
    return { rope: addCreamStrand(empty, points), wanted: controls, controls };
  },

  step(state, { dt, time, pointer, camera, values: { mass } }) {
    const ground = pointer && hitLevel(rayThrough(camera, pointer.x, pointer.y));
    const target = !pointer ? demo(time) : {
      angle: ground ? Math.atan2(-ground.z, ground.x) : state.wanted.angle,
      reach: ground ? clamp(length(ground), 2, CRANE.jib - 0.3) : state.wanted.reach,
      length: pointer.held ? LOWERED : RAISED,
    };
    // Easing twice keeps the motors from jerking.
    const wanted = steer(state.wanted, target, dt, 1.3), controls = steer(state.controls, wanted, dt, 1.3);
    const { state: rope } = stepCream(state.rope, {
      dt,
      pins: [{ sphere: 0, position: trolleyAt(controls), length: controls.length }],
      loads: [{ sphere: LINKS, mass }],
      colliders: [{ type: "plane", point: vec3(0, HOOK_HEIGHT - 0.045, 0) }],
    });
    return { rope, wanted, controls };
  },

  draw(context, { rope, controls }, { camera }) {
    const top = trolleyAt(controls), hook = getCreamSpheres(rope.strands[0])[LINKS].position;
    const slewed = { position: vec3(0, 0, 0), rotation: turn(UP, controls.angle) };
    // In the air the crate hangs in line with the rope.
    const lean = smoothstep(0, 0.5, hook.y - HOOK_HEIGHT) / controls.length;
    const hanging = {
      position: hook,
      rotation: upTo(addScaled(vec3(0, 1 - lean * controls.length, 0), subtract(top, hook), lean)),
    };
    fillBackdrop(context, "#6fa8dc", "#e9e2d0");
    drawModels(context, camera, [
      ...SITE,
      ...JIB.map((part) => ({ ...part, pose: attach(slewed, part.pose!) })),
      ...CRATE.map((part) => ({ ...part, pose: attach(hanging, part.pose!) })),
      { ...TROLLEY, pose: { ...TROLLEY.pose, position: top, rotation: slewed.rotation } },
      { mesh: buildCreamMesh(rope, ROPE_STYLE), color: hex(0x4a4f58), gloss: 0.6 },
    ], { sun: vec3(-0.35, 0.8, 0.5), fade: [25, 70] });

    const label = project(camera, addScaled(top, UP, 1.1)), size = labelSize(context);
    const kilonewtons = length(rope.pins[0]?.force ?? vec3(0, 0, 0)) / 1000;
    if (label) {
      drawText(context, `${kilonewtons.toFixed(1)} kN`, label.x, label.y, { size, halo: "#2c4a66" });
    }
  },
});
