// The playground page: picks a scene from the URL, and joins its controls, its player and its program.

import { loadScene, SCENE_NAMES } from "../catalog.ts";
import type { Scene } from "../scene.ts";
import { withDefaults } from "../values.ts";
import { byId, element } from "./dom.ts";
import { createController } from "./input/controller.ts";
import { watchKeys } from "./input/keys.ts";
import { watchPointers } from "./input/pointers.ts";
import { isSwitchOn, readAddress, writeAddress } from "./page/address.ts";
import { showProblem, showProgress } from "./page/alerts.ts";
import { createChooser } from "./page/choices.ts";
import { createCodePanel } from "./page/code.ts";
import { createControls } from "./page/controls.ts";
import { describeScene } from "./page/describe.ts";
import { download } from "./page/download.ts";
import { createTiming } from "./page/timing.ts";
import { createPlayer, type Player } from "./player.ts";

/** During a drag the address waits for a lull this long, since browsers limit how often it may change. */
const LULL_MS = 200;
const SHORTCUTS: Record<string, string | undefined> = { p: "pause", ".": "step", r: "restart" };

const canvas = byId<HTMLCanvasElement>("canvas");

function listScenes(current: string): void {
  byId("scenes").append(
    ...SCENE_NAMES.map((to) => element("a", { href: `?scene=${to}`, ariaCurrent: to === current ? "page" : null }, to)),
  );
  document.querySelector("[aria-current]")?.scrollIntoView({ inline: "center", block: "nearest" });
}

async function saveFiles(player: Player): Promise<void> {
  const button = byId<HTMLButtonElement>("save");
  Object.assign(button, { disabled: true, textContent: "Saving…" });
  try {
    for (const [name, bytes] of Object.entries(await player.files())) download(name, bytes);
  } finally {
    Object.assign(button, { disabled: false, textContent: "Save files" });
  }
}

function run(name: string, scene: Scene, query: URLSearchParams): string[] {
  // A reload keeps the user's Play, even where they have asked for less motion.
  const prefersStill = matchMedia("(prefers-reduced-motion: reduce)").matches && !history.state?.hasOpened;
  const switches = { paused: isSwitchOn(query, "paused") || prefersStill, software: isSwitchOn(query, "software") };
  const { choices, problems } = readAddress(query, scene.parameters);
  const chooser = createChooser(scene, () => player, choices, showChoices);
  const showControls = createControls(byId("parameters"), scene, chooser), showCode = createCodePanel(name);
  const showTiming = createTiming(byId("timing"), canvas);
  const controller = createController((notice) => {
    byId("notice").textContent = notice;
    byId("connect").hidden = controller.profile !== undefined;
  });
  const player: Player = createPlayer({
    canvas,
    name,
    scene,
    controller,
    usesGpu: !switches.software,
    live: chooser.live,
    failed: (error) => showProblem(`The scene has stopped, and Restart runs it again. ${(error as Error).message}`),
    shown(report): void {
      showTiming(report);
      showProgress("background", report.progress);
      byId("demo").hidden = player.timeline.isDemo();
      for (const [key, value] of Object.entries(report.adjusted)) chooser.setValue(key, value, false);
    },
  });

  let lull: ReturnType<typeof setTimeout> | undefined;
  function showChoices(isFinal: boolean): void {
    const choices = chooser.current(), address = writeAddress(name, scene.parameters, choices, switches);
    const showAddress = (): void => history.replaceState({ hasOpened: true }, "", address);
    showControls(choices);
    showCode({ ...withDefaults(scene.parameters, choices.values), seed: choices.seed });
    clearTimeout(lull);
    if (isFinal) showAddress();
    else lull = setTimeout(showAddress, LULL_MS);
  }

  function setPaused(paused: boolean): void {
    player.setPaused(switches.paused = paused);
    byId("pause").textContent = paused ? "Play" : "Pause";
    showChoices(true);
  }

  function restart(isDemo: boolean): void {
    showProblem("");
    player.timeline.reset(isDemo);
    player.view.reset();
    chooser.restart();
  }

  byId("pause").onclick = () => setPaused(!switches.paused);
  byId("step").onclick = () => {
    if (!switches.paused) setPaused(true);
    player.step();
  };
  byId("restart").onclick = () => restart(player.timeline.isDemo());
  byId("demo").onclick = () => {
    setPaused(false);
    restart(true);
    canvas.focus({ preventScroll: true });
  };
  byId("save").onclick = () => saveFiles(player).catch(showProblem);
  byId("connect").onclick = () => {
    showProblem("");
    controller.connect().then(player.timeline.takeOver, showProblem);
  };
  canvas.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
    const button = byId(SHORTCUTS[key.toLowerCase()] ?? "");
    if (button && !button.hidden && !(ctrlKey || metaKey || altKey)) button.click();
  });
  watchPointers(canvas, scene, player.timeline, player.view);
  watchKeys(canvas, byId("cursor"), scene, player.timeline, player.view);
  setPaused(switches.paused);
  chooser.restart();
  return problems;
}

async function open(query: URLSearchParams): Promise<void> {
  const asked = query.get("scene") ?? SCENE_NAMES[0], name = SCENE_NAMES.includes(asked) ? asked : SCENE_NAMES[0];
  listScenes(name);
  // Following the link would add an entry to the history, to which Back would return with an outdated address.
  byId("skip").onclick = (event) => {
    event.preventDefault();
    canvas.focus();
  };
  const scene = await loadScene(name);
  describeScene(scene);
  const problems = run(name, scene, query);
  showProblem(name === asked ? problems.join(" ") : `Cannot find scene "${asked}", so this is ${name}.`);
}

open(new URLSearchParams(location.search)).catch(showProblem);
