// Renders the pictures that the README and docs/ show: scenes by name, and the gallery of them all.

import { Canvas, loadImage } from "@napi-rs/canvas";
import { loadScene, SCENE_NAMES } from "../examples/catalog.ts";
import { film } from "../examples/cli/film.ts";
import { withDefaults } from "../examples/values.ts";
import { ROOT } from "./modules.ts";

const WIDTH = 1120, HEIGHT = 630, COLUMNS = 5, QUALITY = 84;
/** It takes two cells each way, in the corner of the gallery. */
const FEATURED = "planet";
const DOCS = new URL("docs/", ROOT);

const manual = [...Deno.readDirSync(DOCS)].filter(({ isFile }) => isFile)
  .map(({ name }) => Deno.readTextFileSync(new URL(name, DOCS))).join("\n");

async function save(name: string, canvas: Canvas): Promise<void> {
  await Deno.writeFile(new URL(`images/${name}.jpg`, DOCS), await canvas.encode("jpeg", QUALITY));
  console.log(`docs/images/${name}.jpg`);
}

Deno.mkdirSync(new URL("images", DOCS), { recursive: true });
const tile = { width: 352, height: 198 }, rows = Math.ceil((SCENE_NAMES.length + 3) / COLUMNS);
const freeCells = Array.from({ length: COLUMNS * rows }, (_, i) => [i % COLUMNS, Math.floor(i / COLUMNS)])
  .filter(([column, row]) => column > 1 || row > 1);
const gallery = new Canvas(COLUMNS * tile.width, rows * tile.height);
const sheet = gallery.getContext("2d");
sheet.imageSmoothingQuality = "high";
for (const name of SCENE_NAMES) {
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
  const [column, row, cells = 1] = name === FEATURED ? [0, 0, 2] : freeCells.shift()!;
  sheet.drawImage(image, column * tile.width, row * tile.height, cells * tile.width, cells * tile.height);
}
await save("gallery", gallery);
