// Renders the pictures that the README and docs/ show: scenes by name, and the gallery of them all.

import { Canvas, loadImage } from "@napi-rs/canvas";
import { loadScene, SCENE_NAMES } from "../examples/catalog.ts";
import { film } from "../examples/cli/film.ts";
import { withDefaults } from "../examples/values.ts";
import { ROOT } from "./modules.ts";

const WIDTH = 1120, HEIGHT = 630, COLUMNS = 4, QUALITY = 90;
const DOCS = new URL("docs/", ROOT);

const manual = [...Deno.readDirSync(DOCS)].filter(({ isFile }) => isFile)
  .map(({ name }) => Deno.readTextFileSync(new URL(name, DOCS))).join("\n");

async function save(name: string, canvas: Canvas): Promise<void> {
  await Deno.writeFile(new URL(`images/${name}.jpg`, DOCS), await canvas.encode("jpeg", QUALITY));
  console.log(`docs/images/${name}.jpg`);
}

Deno.mkdirSync(new URL("images", DOCS), { recursive: true });
const tile = { width: 400, height: 225 };
const gallery = new Canvas(COLUMNS * tile.width, Math.ceil(SCENE_NAMES.length / COLUMNS) * tile.height);
const sheet = gallery.getContext("2d");
sheet.imageSmoothingQuality = "high";
for (const [i, name] of SCENE_NAMES.entries()) {
  const scene = await loadScene(name), values = withDefaults(scene.parameters, {});
  const files = await film(scene, {
    name,
    values,
    seed: 0,
    width: WIDTH,
    height: HEIGHT,
    at: undefined,
    animate: false,
  });
  const image = await loadImage(files[`${name}.png`]), picture = new Canvas(WIDTH, HEIGHT);
  picture.getContext("2d").drawImage(image, 0, 0);
  if (manual.includes(`images/${name}.jpg`)) await save(name, picture);
  sheet.drawImage(image, i % COLUMNS * tile.width, Math.floor(i / COLUMNS) * tile.height, tile.width, tile.height);
}
await save("gallery", gallery);
