import { type CloudOptions, generateClouds } from "../../noise/mod.ts";
import { fillBackdrop } from "../draw/color.ts";
import { clamp } from "../draw/math.ts";
import type { Pixels } from "../draw/pixels.ts";
import { encodePng } from "../draw/png.ts";
import { defineScene } from "../scene.ts";
import { drawSky, layOut } from "./clouds/panels.ts";

const TYPES = ["cumulus", "storm", "cirrus", "altocumulus", "stratus", "classic"] as const;

const SUNSET = { color: { r: 1, g: 0.78, b: 0.56 }, shadeColor: { r: 0.24, g: 0.19, b: 0.34 } };

/** The textures on the screen, and the options that made each. */
interface Sky {
  readonly orders: readonly CloudOptions[];
  readonly textures: readonly Pixels[];
}

export default defineScene({
  title: "Clouds",
  about: "Six types of tileable cloud, made anew as they drift and change.",
  pointerHint: 'Drag to move the sun, which lights every type but "classic".',
  parameters: {
    type: { about: "The type of cloud", value: "all", choices: ["all", ...TYPES], live: true },
    cover: {
      about: "The share of the sky with cloud; 0 leaves each type its own",
      value: 0,
      min: 0,
      max: 1,
      live: true,
    },
    scale: { about: "How much sky a texture shows", value: 5, min: 1, max: 20, live: true },
    wind: { about: "Widths a second", value: 0.02, min: -0.2, max: 0.2, live: true },
    evolution: { about: "How fast shapes change", value: 2, min: 0, max: 20, live: true },
    sunX: { about: "The sun, from the left to the right", value: -0.5, min: -1, max: 1, live: true },
    sunY: { about: "The sun, from below to above", value: 0.8, min: -1, max: 1, live: true },
    sunset: { about: "Give the light and the sky the colours of dusk", value: false, live: true },
  },
  still: 42,

  init: (): Sky => ({ orders: [], textures: [] }),
  // The sky depends on the time and the values alone.
  step: (sky) => sky,

  adjust({ pointer, width, height }) {
    if (!pointer?.held) return undefined;
    const round = (value: number): number => Math.round(100 * clamp(value, -1, 1)) / 100;
    return { sunX: round(2 * pointer.x / width - 1), sunY: round(1 - 2 * pointer.y / height) };
  },

  background: {
    onlyDrawn: true,
    next(sky, { values, seed, time, width, height }): CloudOptions[] | undefined {
      const { cover, scale, wind, evolution, sunX, sunY, sunset } = values;
      const light = { sun: { x: sunX, y: sunY, z: 0.3 }, ...sunset && SUNSET };
      const weather = { seed, time, cover: cover || undefined, scale, evolution, wind: { x: wind, y: 0 }, ...light };
      const types = values.type === "all" ? TYPES : [values.type];
      const orders = layOut(types.length, width, height).map((panel, i) => ({
        ...weather,
        type: types[i],
        ...panel.resolution,
      }));
      return JSON.stringify(orders) === JSON.stringify(sky.orders) ? undefined : orders;
    },
    run: (orders): Pixels[] => orders.map((order) => generateClouds(order)),
    take: (_, textures, orders) => ({ orders, textures }),
  },

  draw(context, { orders, textures }, { width, height }) {
    if (orders.length === 0) return fillBackdrop(context, "#2f6cc2");
    layOut(orders.length, width, height).forEach((panel, i) => {
      drawSky(context, panel, textures[i], orders[i].type!, orders[i].color !== undefined);
    });
  },

  async files({ orders, textures }) {
    const names = orders.map(({ type }, i) => `clouds-${i === 0 ? "texture" : type}.png`);
    return Object.fromEntries(
      await Promise.all(textures.map(async (pixels, i) => [names[i], await encodePng(pixels)])),
    );
  },
});
