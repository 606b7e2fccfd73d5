import { buildStrandMesh, type Vec3 } from "../../cream/mod.ts";
import { fillBackdrop, hex } from "../draw/color.ts";
import { vec3 } from "../draw/math.ts";
import { drawModels, type Model } from "../draw/render.ts";
import { lathe, plane } from "../draw/shapes.ts";
import { defineScene } from "../scene.ts";
import { HANDWRITING, stripes } from "./strand/decoration.ts";

function sample(count: number, at: (t: number) => Vec3): Vec3[] {
  return Array.from({ length: count }, (_, i) => at(i / count));
}

/** A spiral that narrows as it rises, and ends in a peak. */
const SWIRL = sample(50, (t) => {
  const width = 0.5 * (1 - t) ** 0.8, angle = 9.5 * Math.PI * t + 2.2;
  return vec3(width * Math.sin(angle), 0.7 + t + 0.25 * t ** 16, width * Math.cos(angle));
});

const TREFOIL = sample(24, (t) => {
  const angle = 2 * Math.PI * t;
  const x = Math.sin(angle) + 2 * Math.sin(2 * angle), y = 2 * Math.cos(2 * angle) - Math.cos(angle);
  return vec3(-0.27 * x, 0.88 + 0.27 * y, 0.27 * Math.sin(3 * angle));
});

export default defineScene({
  title: "Strands",
  about: "One function makes a swirl of varying radius, a closed knot and handwriting, each from a few dozen points.",
  parameters: {
    starPoints: { about: "Points of the star", value: 5, min: 2, max: 12, step: 1 },
    innerRatio: { about: "The depth of its valleys; 1 is round", value: 0.6, min: 0.2, max: 1 },
    twist: { about: "Radians of turn in each radius of length", value: 0.2, min: -0.6, max: 0.6 },
    wobble: { about: "Radians of sine wave on top of the twist", value: 0.12, min: 0, max: 0.6 },
  },
  seeded: false,
  orbit: { target: vec3(0, 0.68, 0.45), distance: 5.3, yaw: 0, pitch: 0.45 },

  init({ values }): Model[] {
    const style = (radius: number) => ({ ...values, radius, twist: values.twist / radius });
    const swirl = buildStrandMesh(SWIRL, {
      ...style(0.15),
      radius: SWIRL.map((_, i) => 0.17 - 0.0009 * i),
      taper: 0.4,
    });
    const knot = buildStrandMesh(TREFOIL, { ...style(0.17), closed: true });
    const word = buildStrandMesh(HANDWRITING, style(0.052));
    const paperCase = buildStrandMesh([0, 0, 0, 0, 0.62, 0], {
      radius: [0.48, 0.68],
      starPoints: 30,
      innerRatio: 0.94,
      creaseAngle: 0,
      twist: 0,
      wobble: 0,
      taper: 0,
    });

    const cupcake = { position: vec3(-1.05, 0, -0.25) }, creamy = { gloss: 0.35, softness: 1 };
    return [
      { mesh: plane(40, 40), color: hex(0x5b3a6e), gloss: 0.1, castsShadow: false },
      { mesh: paperCase, pose: cupcake, color: hex(0x62c6c0) },
      { mesh: lathe([[0.62, 0.6], [0.6, 0.68], [0.4, 0.8], [0, 0.85]]), pose: cupcake, color: hex(0x6b3b24) },
      { mesh: swirl, pose: cupcake, color: hex(0xfff6e4), ...creamy },
      { mesh: knot, pose: { position: vec3(0.95, 0, -0.25) }, texture: stripes(values.starPoints), ...creamy },
      { mesh: word, color: hex(0xffd98a), ...creamy },
    ];
  },

  draw(context, models, { camera }) {
    fillBackdrop(context, "#2a1a3a", "#4a2f5c");
    drawModels(context, camera, models, {
      skyColor: hex(0xb8b0c0),
      groundColor: hex(0xa08c90),
      occlusion: 0.15,
      fade: [camera.orbit.distance + 1.5, camera.orbit.distance + 6],
    });
  },
});
