import { addCreamStrand, buildCreamMesh, createCream, stepCream, type Vec3 } from "../../cream/mod.ts";
import { hitLevel, rayThrough } from "../draw/camera.ts";
import { hex } from "../draw/color.ts";
import { addScaled, clamp, length, smoothstep, subtract, turn, vec3 } from "../draw/math.ts";
import { drawModels, type Lighting } from "../draw/render.ts";
import { drawText, labelSize } from "../draw/text.ts";
import { defineScene } from "../scene.ts";
import { CARGO, CLOUDS, fillSky, QUAY, SEA, SHORE } from "./crane/harbor.ts";
import { CRANE, CRATE, JIB, TOWER, TROLLEY } from "./crane/models.ts";
import { ORIGIN, UP, upTo } from "./crane/parts.ts";
import { createMoorings, placeShip, SHIP, stepMoorings } from "./crane/ship.ts";

const LINKS = 24, ROPE_RADIUS = 0.05;
/** How high the hook is while the crate stands on the ground, and the lengths of rope that lower and raise it. */
const HOOK_HEIGHT = CRANE.crate + CRANE.sling, LOWERED = CRANE.height - HOOK_HEIGHT + 0.05, RAISED = 2.8;
const ROPE_STYLE = { starPoints: 3, innerRatio: 0.75, twist: 14, wobble: 0, subdivisions: 4 };
const LIGHTING: Lighting = { sun: vec3(-0.15, 0.62, 0.75), sunColor: hex(0xfff0d8), fade: [70, 330] };

/** The jib's angle, the trolley's distance along it, and the rope's length. */
interface Controls {
  readonly angle: number;
  readonly reach: number;
  readonly length: number;
}

/** Lifts the crate from the quay, sets it down on the ship, and brings it back. */
function demo(time: number): Controls {
  const phase = time % 17, isThere = phase > 3 === (time % 34 < 17);
  return { angle: isThere ? -0.1 : -1.45, reach: isThere ? 6.3 : 4, length: phase < 10 ? RAISED : LOWERED };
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
  about: "A winch lifts a heavy crate onto a moored ship, and its 10 kg of rope reports the force on the trolley.",
  pointerHint: "Hold where the crate should go to lower it there, and let go to lift it.",
  seeded: false,
  parameters: {
    mass: { about: "The crate's mass, in kilograms", value: 1000, min: 10, max: 20000, live: true },
  },
  orbit: { target: vec3(2.2, 3.3, 0.8), distance: 19, yaw: -0.5, pitch: 0.17 },
  still: 6.5,
  clip: [3, 7],

  init() {
    const controls = { ...demo(0), length: LOWERED - 0.1 }, top = trolleyAt(controls);
    const points = Array.from({ length: LINKS + 1 }, (_, i) => addScaled(top, UP, -controls.length * i / LINKS));
    const empty = createCream({
      radius: ROPE_RADIUS,
      mass: 10 / (LINKS + 1),
      stickiness: 0,
      taper: 0,
      bendStiffness: 0.2,
    });
    return { rope: addCreamStrand(empty, points), moorings: createMoorings(), wanted: controls, controls };
  },

  step(state, { dt, time, pointer, camera, values: { mass } }) {
    const ground = pointer && hitLevel(rayThrough(camera, pointer.x, pointer.y));
    const target = !pointer ? demo(time) : {
      angle: ground ? clamp(Math.atan2(-ground.z, ground.x), -1.8, 0.3) : state.wanted.angle,
      reach: ground ? clamp(length(ground), 2, CRANE.jib - 0.3) : state.wanted.reach,
      length: pointer.held ? LOWERED : RAISED,
    };
    // Easing twice keeps the motors from jerking.
    const wanted = steer(state.wanted, target, dt, 1.3), controls = steer(state.controls, wanted, dt, 1.3);
    const { state: rope } = stepCream(state.rope, {
      dt,
      pins: [{ sphere: 0, position: trolleyAt(controls), length: controls.length }],
      loads: [{ sphere: LINKS, mass, drag: 0.25 }],
      colliders: [{ type: "plane", point: vec3(0, HOOK_HEIGHT - ROPE_RADIUS, 0) }],
    });
    return { rope, moorings: stepMoorings(state.moorings, dt, time), wanted, controls };
  },

  draw(context, { rope, moorings, controls }, { camera, time }) {
    const top = trolleyAt(controls), hook = rope.loads[0]?.position ?? addScaled(top, UP, -controls.length);
    const slewed = turn(UP, controls.angle);
    // In the air the crate hangs in line with the rope.
    const lean = smoothstep(0, 0.5, hook.y - HOOK_HEIGHT);
    const tilt = upTo(addScaled(vec3(0, 1 - lean, 0), subtract(top, hook), lean / controls.length));
    fillSky(context, camera);
    drawModels(context, camera, [
      SEA,
      SHORE,
      CLOUDS,
      QUAY,
      CARGO,
      TOWER,
      { ...SHIP, pose: placeShip(time) },
      { ...JIB, pose: { position: ORIGIN, rotation: slewed } },
      { ...TROLLEY, pose: { position: top, rotation: slewed } },
      { ...CRATE, pose: { position: hook, rotation: tilt } },
      { mesh: buildCreamMesh(rope, ROPE_STYLE), color: hex(0x3c414a), gloss: 0.6 },
      { mesh: buildCreamMesh(moorings, ROPE_STYLE), color: hex(0xf0dfb4), gloss: 0.1 },
    ], LIGHTING);

    const size = labelSize(context), kilonewtons = length(rope.pins[0]?.force ?? ORIGIN) / 1000;
    const label = `${kilonewtons.toFixed(1)} kN on ${controls.length.toFixed(1)} m of rope`;
    drawText(context, label, 1.5 * size, 2.5 * size, { size, halo: "#2c5f94" });
  },
});
