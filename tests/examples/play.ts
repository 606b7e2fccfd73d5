// Plays a scene as the playground does, with no browser: through its timeline and its run.

import { createTimeline, type Gesture } from "../../examples/playground/input/timeline.ts";
import { beginRun, carryRun, frameOf, stepRun } from "../../examples/playground/stage/run.ts";
import type { Parameters, Scene } from "../../examples/scene.ts";
import { type Value, withDefaults } from "../../examples/values.ts";

export const WIDTH = 640, HEIGHT = 360;

/** Places are in pixels. Gestures take effect in the next `wait`, and `wait(0)` is a frame while paused. */
export async function play<P extends Parameters, State, Job, Result>(
  typed: Scene<P, State, Job, Result>,
  chosen: Record<string, Value> = {},
  { seed = 0, width = WIDTH, height = HEIGHT } = {},
) {
  const scene = typed as unknown as Scene, timeline = createTimeline(), warnings: string[] = [];
  const shot = { width, height, orbit: scene.orbit };
  async function begin(chosen: Record<string, Value>, seed: number) {
    const values = withDefaults(scene.parameters, chosen), warn = (message: string) => warnings.push(message);
    return beginRun(values, seed, await scene.init({ values, seed, progress() {}, warn }));
  }
  let run = await begin(chosen, seed);
  const gesture = (type: Gesture["type"]) => ({ x, y }: { x: number; y: number }, id = 0) =>
    timeline.add({ type, id, time: 0, x: x / width, y: y / height });

  return {
    warnings,
    state: () => run.state as State,
    frame: () => frameOf(run, shot),
    takeOver: timeline.takeOver,
    press: gesture("press"),
    move: gesture("move"),
    release: gesture("release"),
    cancel: gesture("cancel"),
    click(place: { x: number; y: number }) {
      this.press(place);
      this.release(place);
    },
    wait(seconds: number, dt = 1 / 60) {
      for (let frame = 0; frame < Math.max(1, Math.round(seconds / dt)); frame++) {
        for (const moment of timeline.take(0, 1, seconds && dt)) run = stepRun(scene, run, moment, shot);
      }
    },
    finishJobs() {
      const { background } = scene;
      for (let job; (job = background?.next(run.state, frameOf(run, shot))) !== undefined;) {
        run = { ...run, state: background!.take(run.state, background!.run(job), job) };
      }
    },
    async set(name: string, value: Value) {
      const values = { ...run.values, [name]: value } as typeof run.values;
      run = scene.parameters[name].live
        ? { ...run, values }
        : carryRun(scene, run, await begin(values, run.seed), shot);
    },
    async setSeed(seed: number) {
      run = carryRun(scene, run, await begin(run.values, seed), shot);
    },
  };
}
