// The playground page: picks a scene from the URL, and runs it.

import { loadScene, SCENE_NAMES } from "../catalog.ts";
import type { Scene } from "../scene.ts";
import { withDefaults } from "../values.ts";
import { type Choices, readAddress, writeAddress } from "./address.ts";
import type { Controller } from "./controller.ts";
import { showControls } from "./controls.ts";
import { byId, element } from "./dom.ts";
import { describeInput, watchInput } from "./input.ts";
import { createPlayer, type Player } from "./player.ts";
import { showSource } from "./source.ts";
import { startScene } from "./start.ts";

const LONGEST_STEP = 1 / 20, SINGLE_STEP = 1 / 60;
/** A still picture is drawn again at full resolution once it has not changed for this long. */
const SETTLE_MS = 250;

const canvas = byId<HTMLCanvasElement>("canvas"), progress = byId<HTMLProgressElement>("progress");
const input = watchInput(canvas, byId("cursor"), () => isStale = true);
let player: Player | undefined, controller: Controller | undefined, starting = new AbortController();
let isPaused = false, isStale = false, sharpenAt = Infinity, lastTick = 0;

function showProblem(problem: unknown): void {
  byId("problem").textContent = problem instanceof Error ? problem.message : String(problem);
}

/** A scene that throws is stopped, with its message on the page. */
function play(action: (player: Player) => void): void {
  if (!player) return;
  try {
    action(player);
    byId("timing").textContent = player.timing();
  } catch (error) {
    player = undefined;
    showProblem(error);
    console.error(error);
  }
}

function setPaused(paused: boolean): void {
  isPaused = paused;
  byId("pause").textContent = paused ? "Play" : "Pause";
}

async function restart(name: string, scene: Scene, choices: Choices): Promise<void> {
  starting.abort();
  const { signal } = starting = new AbortController();
  const order = { name, seed: choices.seed, values: withDefaults(scene.parameters, choices.values) };
  canvas.ariaBusy = "true";
  try {
    const state = await startScene(scene, order, (value) => Object.assign(progress, { value, hidden: false }), signal);
    if (signal.aborted) return;
    input.resetPointer();
    player = createPlayer(canvas, input, scene, order, state);
    play(({ draw }) => draw(false));
  } catch (error) {
    if (signal.aborted) return;
    showProblem(error);
    // A file that was refused would otherwise fail every later start.
    for (const picker of document.querySelectorAll<HTMLInputElement>('[type="file"]')) {
      picker.value = "";
      delete choices.values[picker.name];
    }
  }
  progress.hidden = true;
  canvas.ariaBusy = "false";
}

function tick(scene: Scene, now: number): void {
  const moves = scene.step !== undefined && !isPaused, dt = Math.min(LONGEST_STEP, (now - lastTick) / 1000);
  lastTick = now;
  if (moves && dt > 0) play(({ step }) => step(dt, controller));
  if (moves || isStale || now > sharpenAt) play(({ draw }) => draw(moves || isStale));
  sharpenAt = moves || isStale ? now + SETTLE_MS : now > sharpenAt ? Infinity : sharpenAt;
  isStale = false;
  requestAnimationFrame((next) => tick(scene, next));
}

async function saveFiles(): Promise<void> {
  for (const [download, bytes] of Object.entries(await player?.files() ?? {})) {
    const href = URL.createObjectURL(new Blob([bytes.slice()]));
    element("a", { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}

async function connect(): Promise<void> {
  controller = await (await import("./controller.ts")).connectController();
  showProblem("");
  byId("connect").hidden = true;
  byId("notice").textContent = `Playing with your ${controller.profile.name}.`;
}

function wireButtons(scene: Scene, startAgain: () => void): void {
  byId("pause").onclick = () => setPaused(!isPaused);
  byId("step").onclick = () => {
    setPaused(true);
    play(({ step }) => step(SINGLE_STEP, controller));
    sharpenAt = 0;
  };
  byId("restart").onclick = () => {
    input.resetView(scene);
    startAgain();
  };
  byId("save").onclick = () => saveFiles().catch(showProblem);
  byId("connect").onclick = () => connect().catch(showProblem);
  byId("connect").hidden = !scene.lights;
  byId("save").hidden = !scene.files;
  byId("pause").hidden = byId("step").hidden = !scene.step;
  canvas.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    const button = { p: "pause", ".": "step", r: "restart" }[key.toLowerCase()];
    if (button && !ctrlKey && !metaKey) byId(button).click();
  });
}

async function describe(name: string, scene: Scene): Promise<void> {
  const file = `${name.replaceAll("-", "_")}.ts`;
  document.title = `${scene.title} · playstd`;
  byId("title").textContent = scene.title;
  byId("about").textContent = scene.about;
  byId("invitation").textContent = scene.pointerHint ?? "";
  byId("hint").textContent = describeInput(scene);
  byId("path").textContent = `examples/scenes/${file}`;
  showSource(byId("source"), await (await fetch(`source/${file}.txt`)).text());
}

async function open(query: URLSearchParams): Promise<void> {
  const name = query.get("scene") ?? SCENE_NAMES[0];
  byId("scenes").append(
    ...SCENE_NAMES.map((to) => element("a", { href: `?scene=${to}`, ariaCurrent: to === name ? "page" : null }, to)),
  );
  document.querySelector("[aria-current]")?.scrollIntoView({ inline: "center", block: "nearest" });
  const scene = await loadScene(name);
  const { choices, problems } = readAddress(query, scene.parameters);
  const startAgain = (): void => {
    showProblem("");
    history.replaceState(null, "", writeAddress(name, scene.parameters, choices) + (isPaused ? "&paused" : ""));
    restart(name, scene, choices);
  };
  showProblem(problems.join(" "));
  showControls(byId("parameters"), scene.parameters, choices, startAgain);
  wireButtons(scene, startAgain);
  setPaused(query.has("paused") || matchMedia("(prefers-reduced-motion: reduce)").matches);
  input.resetView(scene);
  addEventListener("resize", () => isStale = true);
  tick(scene, lastTick = performance.now());
  await Promise.all([describe(name, scene), restart(name, scene, choices)]);
}

open(new URLSearchParams(location.search)).catch(showProblem);
