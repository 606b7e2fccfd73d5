// The smallest scene, to copy. It is not in the catalog.

import { simplex2 } from "../../noise/mod.ts";
import { fillBackdrop, hex } from "../draw/color.ts";
import { drawModels } from "../draw/render.ts";
import { sphere } from "../draw/shapes.ts";
import { defineScene } from "../scene.ts";

const mesh = sphere(0.5);

export default defineScene({
  title: "Hover",
  about: "A ball bobs on noise.",
  parameters: { pace: { about: "Bobs a second", value: 1, min: 0, max: 5, live: true } },
  orbit: { distance: 6, yaw: 0, pitch: 0.3 },
  init: () => ({ y: 0 }),
  step: (_, { time, seed, values }) => ({ y: simplex2(time * values.pace, 0, seed) }),
  draw(context, { y }, { camera }) {
    fillBackdrop(context, "#123");
    drawModels(context, camera, [{ mesh, pose: { position: { x: 0, y, z: 0 } }, color: hex(0xff8844) }]);
  },
});
