// `deno task examples`: renders scenes to PNG and GIF files, with a gallery page.

import { loadScene, SCENE_NAMES } from "./catalog.ts";
import { HELP, parseRequest, type Request } from "./cli/arguments.ts";
import { runCommand } from "./cli/command.ts";
import { fromCaller, namesIn, writeInto } from "./cli/files.ts";
import { type Exhibit, galleryPage } from "./cli/gallery.ts";
import { filmAll } from "./cli/pool.ts";
import { checkSettingNames, listParameters, valuesFor } from "./cli/settings.ts";
import type { Scene } from "./scene.ts";

/** The scenes just written, and those that earlier runs left in the folder. */
async function listExhibits(folder: string, written: ReadonlyMap<string, string[]>): Promise<Exhibit[]> {
  const present = namesIn(folder);
  return await Promise.all(
    SCENE_NAMES.filter((name) => present.includes(`${name}.png`)).map(async (name) => {
      const { title, about } = await loadScene(name);
      const files = written.get(name) ??
        present.filter((file) => file.startsWith(`${name}.`) || file.startsWith(`${name}-`));
      return { name, title, about, files };
    }),
  );
}

async function render(scenes: ReadonlyMap<string, Scene>, request: Request): Promise<void> {
  const { seed, width, height, at, animate, settings } = request;
  checkSettingNames(scenes, settings);
  const jobs = [...scenes].map(([name, scene]) => {
    return { name, values: valuesFor(name, scene, settings), seed, width, height, at, animate };
  });
  const folder = fromCaller(request.out);
  writeInto(folder, {});

  console.log(`Rendering ${jobs.length} scene${jobs.length === 1 ? "" : "s"} at ${width}x${height}`);
  const written = new Map<string, string[]>();
  let finished = 0;
  await filmAll(jobs, ({ name }, outcome, seconds) => {
    const counter = `[${++finished}/${jobs.length}] ${name}`.padEnd(22);
    if ("problem" in outcome) {
      console.error(`${counter} failed. ${outcome.problem}`);
      Deno.exitCode = 1;
      return;
    }
    writeInto(folder, outcome.files);
    const files = Object.keys(outcome.files);
    written.set(name, files);
    console.log(`${counter} ${seconds.toFixed(1).padStart(4)} s  ${files.join(", ")}`);
  });
  if (written.size === 0) return;
  const page = galleryPage(await listExhibits(folder, written));
  writeInto(folder, { "index.html": new TextEncoder().encode(page) });
  console.log(`The files are in ${folder}; open index.html there for the gallery.`);
}

async function main(): Promise<void> {
  const request = parseRequest(Deno.args);
  if (request.help) return console.log(`${HELP}\n\nScenes: ${SCENE_NAMES.join(", ")}`);
  const scenes = new Map<string, Scene>();
  for (const name of request.scenes.length > 0 ? request.scenes : SCENE_NAMES) scenes.set(name, await loadScene(name));
  if (!request.list) return await render(scenes, request);
  for (const [name, scene] of scenes) console.log([`${name}: ${scene.about}`, ...listParameters(scene)].join("\n"));
}

await runCommand(main);
