import { type CloudOptions, type CloudType, generateClouds } from "../../noise/mod.ts";
import { encodePng } from "../draw/png.ts";
import { defineScene } from "../scene.ts";
import { drawSky, layOut } from "./clouds/panels.ts";

const TYPES = ["cumulus", "storm", "cirrus", "altocumulus", "stratus", "classic"] as const;

const SUNSET = {
  sun: { x: -1, y: -0.6, z: 0.4 },
  color: { r: 1, g: 0.78, b: 0.56 },
  shadeColor: { r: 0.24, g: 0.19, b: 0.34 },
};

export default defineScene({
  title: "Clouds",
  about: "Six types of tileable cloud, made anew for every frame as they drift and change.",
  pointerHint: "Drag to move the sun.",
  parameters: {
    type: { about: "The type of cloud", value: "all", choices: ["all", ...TYPES] },
    cover: { about: "The share of the sky with cloud; 0 leaves each type its own", value: 0, min: 0, max: 1 },
    scale: { about: "How much sky a texture shows", value: 5, min: 1, max: 20 },
    wind: { about: "Widths a second", value: 0.02, min: -0.2, max: 0.2 },
    evolution: { about: "How fast shapes change", value: 2, min: 0, max: 20 },
    sunset: { about: "Light the clouds low and warm", value: false },
  },
  still: 42,

  init({ values, seed }): CloudOptions {
    const { cover, scale, wind, evolution, sunset } = values;
    return { seed, cover: cover || undefined, scale, evolution, wind: { x: wind, y: 0 }, ...sunset && SUNSET };
  },

  step(weather, { time, pointer, width, height }) {
    if (!pointer?.held) return { ...weather, time };
    return { ...weather, time, sun: { x: pointer.x / width - 0.5, y: 0.5 - pointer.y / height, z: 0.1 } };
  },

  draw(context, weather, { values, width, height }) {
    const types: readonly CloudType[] = values.type === "all" ? TYPES : [values.type];
    layOut(types.length, width, height).forEach((panel, i) => {
      const clouds = generateClouds({ ...weather, type: types[i], ...panel.resolution });
      drawSky(context, panel, clouds, types[i], values.sunset);
    });
  },

  async files(weather, { values }) {
    const type = values.type === "all" ? "cumulus" : values.type;
    return { "clouds-texture.png": await encodePng(generateClouds({ ...weather, type, width: 512 })) };
  },
});
