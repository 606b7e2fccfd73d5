// Every scene, in the gallery's order. A scene's file is its name in snake case, and is loaded when first wanted.

import type { Scene } from "./scene.ts";

const LOADERS: Record<string, () => Promise<{ default: unknown }>> = {
  "solar-system": () => import("./scenes/solar_system.ts"),
  "moons": () => import("./scenes/moons.ts"),
  "voyage": () => import("./scenes/voyage.ts"),
  "figure-eight": () => import("./scenes/figure_eight.ts"),
  "galaxies": () => import("./scenes/galaxies.ts"),
  "rings": () => import("./scenes/rings.ts"),
  "noise": () => import("./scenes/noise.ts"),
  "clouds": () => import("./scenes/clouds.ts"),
  "planet": () => import("./scenes/planet.ts"),
  "terrain": () => import("./scenes/terrain.ts"),
  "endless": () => import("./scenes/endless.ts"),
  "strand": () => import("./scenes/strand.ts"),
  "cream": () => import("./scenes/cream.ts"),
  "cake": () => import("./scenes/cake.ts"),
  "crane": () => import("./scenes/crane.ts"),
  "midi": () => import("./scenes/midi.ts"),
  "widgets": () => import("./scenes/widgets.ts"),
  "messenger": () => import("./scenes/messenger.ts"),
  "props": () => import("./scenes/props.ts"),
  "arena": () => import("./scenes/arena.ts"),
  "dust": () => import("./scenes/dust.ts"),
  "kitchen": () => import("./scenes/kitchen.ts"),
};

export const SCENE_NAMES: readonly string[] = Object.keys(LOADERS);

export async function loadScene(name: string): Promise<Scene> {
  if (!SCENE_NAMES.includes(name)) {
    throw new RangeError(`Cannot find scene "${name}": choose from ${SCENE_NAMES.join(", ")}`);
  }
  const scene = (await LOADERS[name]()).default;
  if (!scene) throw new RangeError(`Cannot load scene "${name}": its file needs \`export default defineScene(…)\``);
  return scene as Scene;
}
