import { assertEquals, assertGreater } from "@std/assert";
import { loadScene, SCENE_NAMES } from "../../examples/catalog.ts";
import { RESERVED_KEYS } from "../../examples/playground/page/address.ts";
import { isFileParameter, parseValue } from "../../examples/values.ts";
import { granted } from "../_support/permissions.ts";
import { extremesOf } from "./extremes.ts";
import { play } from "./play.ts";

const ignore = !granted("ffi", "env", "sys", "read");

for (const name of SCENE_NAMES) {
  Deno.test(`the ${name} scene's defaults are valid, and its parameters fit in a URL`, async () => {
    const { parameters } = await loadScene(name);
    for (const [key, parameter] of Object.entries(parameters)) {
      assertEquals(RESERVED_KEYS.includes(key), false, key);
      if (parameter.needs) assertEquals(isFileParameter(parameters[parameter.needs]), true, key);
      if (!isFileParameter(parameter)) assertEquals(parseValue(key, parameter, `${parameter.value}`), parameter.value);
    }
  });

  Deno.test(`the ${name} scene draws with its parameters at either end`, { ignore }, async () => {
    const { film } = await import("../../examples/cli/film.ts");
    const { files: _, ...scene } = await loadScene(name);
    // A slow scene would take a minute at its largest.
    for (const end of scene.slow ? ["min"] as const : ["min", "max"] as const) {
      const values = extremesOf(scene.parameters, end);
      const files = await film(scene, { name, values, seed: -7, width: 90, height: 120, at: 0.1, animate: false });
      // A picture of one colour packs into about 400 bytes.
      assertGreater(files[`${name}.png`].length, 800, end);
    }
  });

  Deno.test(`the ${name} scene takes input while paused, and heeds the seed if it offers one`, { ignore }, async () => {
    const { createContext } = await import("../../examples/cli/canvas.ts");
    const scene = await loadScene(name), size = { width: 160, height: 90 };
    const pictures = await Promise.all([0, 1].map(async (seed) => {
      const run = await play(scene, scene.slow ? extremesOf(scene.parameters, "min") : {}, { seed, ...size });
      run.finishJobs();
      if (scene.pointerHint) {
        run.press({ x: 80, y: 50 });
        run.release({ x: 90, y: 45 });
        run.wait(0);
        // In the kitchen the seed picks the food, which this pad tosses.
        if (name === "kitchen") run.click({ x: 131, y: 53 });
      }
      run.wait(name === "midi" ? 6 : 0.5, 1 / 20);
      run.finishJobs();
      const context = createContext(size.width, size.height);
      scene.draw(context, run.state(), run.frame());
      return context.getImageData(0, 0, size.width, size.height).data;
    }));
    assertEquals(pictures[0].some((byte, i) => byte !== pictures[1][i]), scene.seeded !== false);
  });
}
