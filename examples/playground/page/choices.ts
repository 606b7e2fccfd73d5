// The user's choices, kept in step with the running scene. A choice that the scene refuses is taken back.

import type { Scene } from "../../scene.ts";
import { type Value, withDefaults } from "../../values.ts";
import type { Player } from "../player.ts";
import type { Choices } from "./address.ts";
import { showProblem, showProgress } from "./alerts.ts";
import type { ControlListener } from "./controls.ts";

export interface Chooser extends ControlListener {
  current(): Choices;
  /** The values of the `live` parameters. */
  live(): Record<string, Value>;
  /** Starts the scene from its beginning. */
  restart(): void;
}

/** `changed` is told of every change. It is not `isFinal` while a drag goes on. */
export function createChooser(
  scene: Scene,
  player: () => Player,
  first: Choices,
  changed: (isFinal: boolean) => void,
): Chooser {
  let chosen = first, running = first, starts = 0;

  function live(): Record<string, Value> {
    const values = Object.entries(withDefaults(scene.parameters, chosen.values));
    return Object.fromEntries(values.filter(([name]) => scene.parameters[name].live));
  }

  async function start(carries: boolean): Promise<void> {
    const tried = chosen, ticket = ++starts, values = withDefaults(scene.parameters, tried.values);
    changed(true);
    try {
      const warnings = await player().start(
        { values, seed: tried.seed },
        carries,
        (fraction) => showProgress("start", fraction),
      );
      running = tried;
      if (warnings.length > 0) showProblem(warnings.join(" "));
    } catch (error) {
      if (ticket !== starts) return;
      chosen = { ...running, values: { ...running.values, ...live() } };
      showProblem(error);
      changed(true);
    }
    if (ticket === starts) showProgress("start");
  }

  function choose(choices: Choices): void {
    showProblem("");
    chosen = choices;
    start(true);
  }

  return {
    current: () => chosen,
    live,
    restart: () => start(false),
    setSeed: (seed: number) => choose({ ...chosen, seed }),
    setValue(name: string, value: Value, isFinal: boolean): void {
      const choices = { ...chosen, values: { ...chosen.values, [name]: value } };
      if (!scene.parameters[name].live) return isFinal ? choose(choices) : undefined;
      chosen = choices;
      player().redraw();
      changed(isFinal);
    },
    refuse(problem: unknown): void {
      showProblem(problem);
      changed(true);
    },
  };
}
