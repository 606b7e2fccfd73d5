import { assertEquals, assertGreater } from "@std/assert";
import { loadScene, SCENE_NAMES } from "../../examples/catalog.ts";
import { RESERVED_KEYS } from "../../examples/playground/page/address.ts";
import type { Parameter } from "../../examples/scene.ts";
import { isFileParameter, parseValue, withDefaults } from "../../examples/values.ts";
import { granted } from "../_support/permissions.ts";

function extreme(parameter: Parameter, end: "min" | "max") {
  if (isFileParameter(parameter)) return undefined;
  if ("choices" in parameter) return parameter.choices.at(end === "min" ? 0 : -1);
  return "min" in parameter ? parameter[end] : end === "max";
}

for (const name of SCENE_NAMES) {
  Deno.test(`the ${name} scene's defaults are valid, and its parameters fit in a URL`, async () => {
    for (const [key, parameter] of Object.entries((await loadScene(name)).parameters)) {
      assertEquals(RESERVED_KEYS.includes(key), false, key);
      if (!isFileParameter(parameter)) assertEquals(parseValue(key, parameter, `${parameter.value}`), parameter.value);
    }
  });

  Deno.test(`the ${name} scene draws with its parameters at either end`, {
    ignore: !granted("ffi", "env", "sys", "read"),
  }, async () => {
    const { film } = await import("../../examples/cli/film.ts");
    const { files: _, ...scene } = await loadScene(name);
    // A slow scene would take a minute at its largest.
    for (const end of scene.slow ? ["min"] as const : ["min", "max"] as const) {
      const chosen = Object.entries(scene.parameters).map(([key, parameter]) => [key, extreme(parameter, end)]);
      const values = withDefaults(scene.parameters, Object.fromEntries(chosen));
      const files = await film(scene, { name, values, seed: -7, width: 90, height: 120, at: 0.1, animate: false });
      // A picture of one colour packs into about 400 bytes.
      assertGreater(files[`${name}.png`].length, 800, end);
    }
  });
}
