// Runs the manual's recipe for Babylon.js, word for word, and holds its pixels to the TypeScript shading.

import { assertAlmostEquals, assertEquals } from "@std/assert";
import { toFileUrl } from "@std/path";
import { ROOT } from "../../_tools/modules.ts";
import { lookToSurface } from "../../tint/mod.ts";
import { temporaryFolder } from "../_support/deno.ts";
import { bundleForBrowser, watchErrors, withModulePage } from "./chromium.ts";

const LOOKS = [{ tint: 0 }, { tint: 70 }, { tint: 200, damage: 0.4 }, { damage: 1, heat: 0.7 }];
const REPAINTED = { tint: 130, damage: 0.2 };

/** A square for each look, which faces the camera and a light. It returns the middle pixels, before and after a change. */
const PAGE = `
import { DirectionalLight, Engine, FreeCamera, Scene, Vector3 } from "@babylonjs/core";
import { buildBatch, setLooksInto } from "@playstd/kit/tint";

export async function draw(looks, repainted) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 8 * looks.length, height: 8 });
  const engine = new Engine(canvas, false, { preserveDrawingBuffer: true }), scene = new Scene(engine);
  scene.useRightHandedSystem = true;
  const camera = new FreeCamera("eye", new Vector3(0, 0, 5), scene);
  camera.setTarget(Vector3.Zero());
  Object.assign(camera, { mode: 1, orthoLeft: 0, orthoRight: looks.length, orthoBottom: 0, orthoTop: 1 });
  new DirectionalLight("sun", new Vector3(0, 0, -1), scene).intensity = Math.PI / 2;
  const mesh = { positions: [0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0], indices: [0, 1, 2, 0, 2, 3] };
  const batch = buildBatch(looks.map((look, x) => ({ mesh, look, position: { x, y: 0, z: 0 } })));
  drawBatch(scene, batch).material.specularIntensity = 0;
  await scene.whenReadyAsync();
  const read = () => (scene.render(), Promise.all(looks.map(async (_, i) => [...await engine.readPixels(8 * i + 4, 4, 1, 1)])));
  const before = await read();
  setLooksInto(batch.looks, repainted, { span: batch.ranges[1].vertices });
  return [before, await read()];
}`;

Deno.test("the manual's recipe draws looks in Babylon.js, and uploads a change", async () => {
  const recipe = Deno.readTextFileSync(new URL("docs/engines.md", ROOT)).match(/## Babylon[^]*?```js\n([^]*?)```/)![1];
  using folder = temporaryFolder();
  Deno.writeTextFileSync(`${folder.path}/page.js`, recipe + PAGE);
  const code = await bundleForBrowser(toFileUrl(`${folder.path}/page.js`));
  const frames = await withModulePage(code, async (page) => {
    const errors = watchErrors(page), args = JSON.stringify([LOOKS, REPAINTED]);
    const frames = await page.evaluate<number[][][]>(`import("/module.js").then((it) => it.draw(...${args}))`);
    assertEquals(errors, []);
    return frames;
  });
  [LOOKS, LOOKS.with(1, REPAINTED)].forEach((looks, frame) =>
    looks.forEach((look, i) => {
      const { color, glow } = lookToSurface(look);
      // A light of π / 2 shows a matt surface at half its own colour, and Babylon.js writes a gamma of 2.2.
      (["r", "g", "b"] as const).forEach((channel, c) =>
        assertAlmostEquals(frames[frame][i][c], 255 * (color[channel] / 2 + glow[channel]) ** (1 / 2.2), 4)
      );
    })
  );
});
