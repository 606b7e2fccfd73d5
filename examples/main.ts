// `deno task examples`: renders scenes to PNG and GIF files, with a gallery page.

import { loadScene, SCENE_NAMES } from "./catalog.ts";
import { HELP, parseRequest, type Request } from "./cli/arguments.ts";
import { runCommand } from "./cli/command.ts";
import { fromCaller, writeInto } from "./cli/files.ts";
import { type Exhibit, galleryPage } from "./cli/gallery.ts";
import { filmAll } from "./cli/pool.ts";
import { checkSettingNames, listParameters, valuesFor } from "./cli/settings.ts";
import type { Scene } from "./scene.ts";

async function render(scenes: ReadonlyMap<string, Scene>, request: Request): Promise<void> {
  const { seed, width, height, at, animate, settings } = request;
  checkSettingNames(scenes, settings);
  const jobs = [...scenes].map(([name, scene]) => {
    return { name, values: valuesFor(scene, settings), seed, width, height, at, animate };
  });
  const folder = fromCaller(request.out);
  writeInto(folder, {});

  console.log(`Rendering ${jobs.length} scene${jobs.length === 1 ? "" : "s"} at ${width}x${height}`);
  const exhibits = new Map<string, Exhibit>();
  let finished = 0;
  await filmAll(jobs, ({ name }, outcome, seconds) => {
    const counter = `[${++finished}/${jobs.length}] ${name}`.padEnd(22);
    if ("problem" in outcome) {
      console.error(`${counter} failed. ${outcome.problem}`);
      Deno.exitCode = 1;
      return;
    }
    writeInto(folder, outcome.files);
    const { title, about } = scenes.get(name)!, files = Object.keys(outcome.files);
    exhibits.set(name, { name, title, about, files });
    console.log(`${counter} ${seconds.toFixed(1).padStart(4)} s  ${files.join(", ")}`);
  });
  if (exhibits.size === 0) return;
  const page = galleryPage(jobs.flatMap(({ name }) => exhibits.get(name) ?? []));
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
